target_sources(rulebook PRIVATE
    describe.c generator_fast.c generator_plain.c handle.c outcome.c position.c refusals.c
    repetition.c setup.c start.c views.c)
