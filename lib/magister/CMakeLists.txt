target_sources(rulebook PRIVATE
    generator_fast.c generator_plain.c handle.c notation.c outcome.c position.c refusals.c
    several_fast.c several_plain.c)

# GCC would move a position's planes into a vector and out again, which makes each ply wait.
set_source_files_properties(generator_fast.c generator_plain.c TARGET_DIRECTORY rulebook
    PROPERTIES COMPILE_OPTIONS $<$<C_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
