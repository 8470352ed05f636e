rulebook_bench(endings bots_games)
rulebook_bench(ladder bots_games)
rulebook_bench(slices bots_games)
rulebook_bench(duel_slices duel_support)
rulebook_bench(duel_ladder duel_support m)
target_sources(bench_duel_ladder PRIVATE duel_baseline.c)
rulebook_bench(match bots_games m)
target_sources(bench_match PRIVATE engine.c)
target_compile_definitions(bench_match PRIVATE _DEFAULT_SOURCE)

if(TARGET rulebook_cli)
    add_test(NAME bench.match COMMAND bench_match -g 2 -t 1 -p -r quiet-limit=4 magister
        $<TARGET_FILE:rulebook_cli> $<TARGET_FILE:rulebook_cli> uci)
    set_tests_properties(bench.match PROPERTIES PASS_REGULAR_EXPRESSION " in 2 games: ")
endif()

# The tuner reaches the library's private functions, which only the archive lets it.
if(TARGET rulebook_static OR NOT BUILD_SHARED_LIBS)
    foreach(name self_play fit)
        rulebook_bench(${name} $<IF:$<TARGET_EXISTS:rulebook_static>,rulebook_static,rulebook> m)
        target_sources(bench_${name} PRIVATE ../../lib/bots/openings.c)
        target_include_directories(bench_${name} PRIVATE ../../lib "${PROJECT_SOURCE_DIR}/lib")
    endforeach()
endif()
