rulebook_test(notation test_games)
rulebook_test(referee test_games)
rulebook_test(rules test_games)
