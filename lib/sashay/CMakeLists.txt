target_sources(rulebook PRIVATE describe.c handle.c moves.c position.c repetition.c setup.c views.c)
