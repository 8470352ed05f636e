add_library(mastery_support STATIC
    support/card_texts.c support/host.c support/queries.c support/invariants.c
    support/random_host.c support/random_structs.c support/random_values.c)
target_include_directories(mastery_support PUBLIC .)
target_link_libraries(mastery_support PUBLIC test_support)

add_subdirectory(card_rules)
add_subdirectory(cards)
add_subdirectory(text)
if(TARGET card_game)
    add_subdirectory(hosts)
endif()
foreach(name arguments cards combat effects gone growth guest interruptions limits losers masteries
        properties saves stack views)
    rulebook_test(${name} mastery_support)
endforeach()
