add_library(bots_match STATIC match.c)
target_link_libraries(bots_match PUBLIC rulebook::rulebook)

rulebook_test(calls bots_match)
rulebook_test(magister bots_match)
rulebook_test(sashay bots_match)

add_executable(bots_ladder ladder.c tree_search.c)
target_link_libraries(bots_ladder PRIVATE bots_match m)
