add_subdirectory(duel)

target_sources(rulebook PRIVATE
    bots.c findings.c levels.c magister_fast.c magister_plain.c magister_weights.c root.c
    sashay_fast.c sashay_plain.c sashay_weights.c score.c search.c setup.c tree.c)

# GCC would move a position's planes into a vector and out again, which makes each node wait.
set_source_files_properties(magister_fast.c sashay_fast.c TARGET_DIRECTORY rulebook
    PROPERTIES COMPILE_OPTIONS $<$<C_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
