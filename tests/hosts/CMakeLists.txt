rulebook_test(card_game card_game)
rulebook_test(simulator simulator)

function(expect_output name pattern)
    add_test(NAME quickstart.${name} COMMAND quickstart_${name} ${ARGN})
    set_tests_properties(quickstart.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${pattern}")
endfunction()

expect_output(mastery "Shifting Currents.*\nwest\n$")
expect_output(card_game "Fractured Memories.*Servile Possessions.*wins.\nGames: 1\\." 1)
expect_output(simulator
    "damage 5, sheen 3\n.*deck 5, graveyard 1\n.*damage 5, memory 1\n.*facing west\n$")
