# The cards of examples/cards. Each card file has a script here of the same name.
rulebook_test_scripts()
