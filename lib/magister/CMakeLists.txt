target_sources(rulebook PRIVATE board.c handle.c moves.c notation.c position.c refusals.c)
