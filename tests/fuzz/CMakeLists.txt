option(RULEBOOK_LIBFUZZER "Link the fuzz targets with libFuzzer, as tests/fuzz/run does" OFF)

add_library(fuzz_support STATIC input.c)
target_include_directories(fuzz_support PUBLIC .)
target_link_libraries(fuzz_support PUBLIC test_support)
if(RULEBOOK_LIBFUZZER)
    target_link_options(fuzz_support INTERFACE -fsanitize=fuzzer)
else()
    target_sources(fuzz_support PRIVATE replay.c)
endif()
add_custom_target(fuzzers)

# rulebook_fuzz(NAME [LIBRARY...]) turns NAME.c into the program fuzz_NAME. Without libFuzzer it is
# the test fuzz.NAME, which replays inputs/NAME: the seeds, and every input that once found a fault.
function(rulebook_fuzz name)
    add_executable(fuzz_${name} ${name}.c)
    target_link_libraries(fuzz_${name} PRIVATE ${ARGN} fuzz_support)
    add_dependencies(fuzzers fuzz_${name})
    if(NOT RULEBOOK_LIBFUZZER)
        file(GLOB inputs CONFIGURE_DEPENDS inputs/${name}/*)
        add_test(NAME fuzz.${name} COMMAND fuzz_${name} ${inputs})
    endif()
endfunction()

add_library(fuzz_games STATIC games.c)
target_link_libraries(fuzz_games PUBLIC fuzz_support)

rulebook_fuzz(game_calls fuzz_games)
rulebook_fuzz(game_record fuzz_games)
rulebook_fuzz(game_save fuzz_games)
rulebook_fuzz(game_text fuzz_games)

if(TARGET rulebook_script)
    rulebook_fuzz(script rulebook_script)
    target_sources(fuzz_script PRIVATE ../../examples/cli/lines.c)
endif()
rulebook_fuzz(card_text mastery_support)
rulebook_fuzz(mastery_calls mastery_support)
rulebook_fuzz(mastery_save mastery_support)
