rulebook_test_scripts()
