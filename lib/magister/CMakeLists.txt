target_sources(rulebook PRIVATE
    generator_fast.c generator_plain.c handle.c notation.c outcome.c position.c refusals.c)
