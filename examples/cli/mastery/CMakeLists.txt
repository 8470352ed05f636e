# Running a script is a library of its own, so that it can be fuzzed without the program.
add_library(rulebook_script OBJECT
    checks.c definitions.c duel.c flow.c items.c layout.c names.c program.c questions.c session.c story.c
    ../duels.c ../tables.c)
target_include_directories(rulebook_script PUBLIC ..)
target_compile_definitions(rulebook_script PUBLIC _DEFAULT_SOURCE)
target_link_libraries(rulebook_script PUBLIC rulebook::rulebook)

target_sources(rulebook_cli PRIVATE help.c play.c ready.c saving.c script.c)
target_link_libraries(rulebook_cli PRIVATE rulebook_script)
