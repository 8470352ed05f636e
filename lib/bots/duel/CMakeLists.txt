target_sources(rulebook PRIVATE calls.c habits.c judge.c search.c)
