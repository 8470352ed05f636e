# The library's tests, in folders named as those of lib/ are.
add_subdirectory(core)
add_subdirectory(game)
add_subdirectory(magister)
add_subdirectory(sashay)
add_subdirectory(bots)
add_subdirectory(mastery)
add_subdirectory(duel)
