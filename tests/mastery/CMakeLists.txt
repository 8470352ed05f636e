add_library(mastery_support STATIC
    support/host.c support/queries.c support/invariants.c support/random_host.c)
target_include_directories(mastery_support PUBLIC .)
target_link_libraries(mastery_support PUBLIC test_support)

add_subdirectory(cards)
if(TARGET card_game)
    add_subdirectory(hosts)
endif()
foreach(name arguments cards combat effects guest limits masteries properties saves stack views)
    rulebook_test(${name} mastery_support)
endforeach()
