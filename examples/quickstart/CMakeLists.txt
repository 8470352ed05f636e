foreach(name magister opponent card sashay mastery mastery_spell)
    add_executable(quickstart_${name} ${name}.c)
    target_link_libraries(quickstart_${name} PRIVATE rulebook::rulebook)
endforeach()

add_library(host_calls STATIC support/calls.c)
target_include_directories(host_calls PUBLIC support)
target_link_libraries(host_calls PUBLIC rulebook::rulebook)

# Each host is a library and a main, so that the tests can play it too.
add_library(card_game STATIC card_game/game.c)
target_compile_definitions(card_game PUBLIC CARDS_FOLDER="${PROJECT_SOURCE_DIR}/examples/cards")
add_library(simulator STATIC simulator/game.c simulator/guest.c)
foreach(host card_game simulator)
    target_include_directories(${host} PUBLIC ${host})
    target_link_libraries(${host} PUBLIC host_calls)
    add_executable(quickstart_${host} ${host}/main.c)
    target_link_libraries(quickstart_${host} PRIVATE ${host})
endforeach()
