add_library(bots_games STATIC match.c openings.c)
target_include_directories(bots_games PUBLIC ..)
target_link_libraries(bots_games PUBLIC rulebook::rulebook)

foreach(name calls magister sashay search)
    rulebook_test(${name} bots_games)
endforeach()

foreach(name duel_play duel_search)
    rulebook_test(${name} duel_support)
endforeach()
