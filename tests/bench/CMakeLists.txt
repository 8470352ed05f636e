# rulebook_bench(NAME LIBRARY...) turns NAME.c into the program bench_NAME. `run` runs them all.
function(rulebook_bench name)
    add_executable(bench_${name} ${name}.c)
    target_link_libraries(bench_${name} PRIVATE ${ARGN})
endfunction()

rulebook_bench(length test_support)
rulebook_bench(records test_support)
target_compile_definitions(bench_records PRIVATE _XOPEN_SOURCE=700)
rulebook_bench(table_size test_support)
rulebook_bench(mastery test_support)
rulebook_bench(duels duel_support)
rulebook_bench(card_text rulebook::rulebook)
rulebook_bench(work rulebook::rulebook)

add_executable(bench_interfaces interfaces/tasks.c)
target_link_libraries(bench_interfaces PRIVATE rulebook::rulebook)

# This one reaches the private path through the handle.
rulebook_bench(plies rulebook::rulebook)
target_include_directories(bench_plies PRIVATE "${PROJECT_SOURCE_DIR}/lib")

add_subdirectory(bots)
