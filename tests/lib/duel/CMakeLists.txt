rulebook_test(decks)
