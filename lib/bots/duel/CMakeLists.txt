target_sources(rulebook PRIVATE search.c)
