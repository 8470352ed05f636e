rulebook_test(names)
rulebook_test(random)
