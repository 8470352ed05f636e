add_library(mastery_support STATIC support/invariants.c support/random_host.c)
target_include_directories(mastery_support PUBLIC .)
target_link_libraries(mastery_support PUBLIC test_support)

rulebook_test(properties mastery_support)
add_subdirectory(cards)
if(TARGET card_game)
    add_subdirectory(hosts)
endif()
