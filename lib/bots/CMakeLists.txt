target_sources(rulebook PRIVATE bots.c magister.c sashay.c search.c worlds.c)
