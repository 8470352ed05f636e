add_library(test_program STATIC support/duels.c support/program.c)
target_link_libraries(test_program PUBLIC test_support)
target_compile_definitions(test_program
    PUBLIC _XOPEN_SOURCE=700 _DEFAULT_SOURCE
    PRIVATE PROGRAM_FOLDER="$<TARGET_FILE_DIR:rulebook_cli>")
add_dependencies(test_program rulebook_cli rulebook_uci)

foreach(name analyse files match play play_duel play_mastery referee referee_duel replay script secrets
        storage uci usage)
    rulebook_test(${name} test_program)
endforeach()

add_test(NAME quickstart.magister COMMAND quickstart_magister)
add_test(NAME quickstart.sashay COMMAND quickstart_sashay)
add_test(NAME quickstart.duel COMMAND quickstart_duel)
set_tests_properties(quickstart.duel PROPERTIES PASS_REGULAR_EXPRESSION
    ": Activate .*\nPlayer [12] wins: [^\n]+\n$")
add_test(NAME quickstart.duel_prompt
    COMMAND sh -c "(echo 99; yes 1) | \"$0\"" $<TARGET_FILE:quickstart_duel_prompt>)
set_tests_properties(quickstart.duel_prompt PROPERTIES
    PASS_REGULAR_EXPRESSION "\nYour hand\n.*\nType a number from 1 to .*: the element Umbra is not enabled.*\nPlayer 2 wins: [^\n]+\n"
    FAIL_REGULAR_EXPRESSION "resigns;Player 2 draws [A-Z]")
add_test(NAME quickstart.mastery COMMAND quickstart_mastery)
set_tests_properties(quickstart.mastery PROPERTIES PASS_REGULAR_EXPRESSION
    "Shifting Currents.*\nwest\n$")
set_tests_properties(quickstart.magister PROPERTIES PASS_REGULAR_EXPRESSION
    "^a4a2 is refused: [^\n]+\ngksmb/a1aaa/2a2/AAAAA/G1SMB w\n$")
set_tests_properties(quickstart.sashay PROPERTIES PASS_REGULAR_EXPRESSION
    "^m4m/1d2d1/ddsddd/6/D5/1DDDDD/1D2D1/M4M b\nok\n$")
