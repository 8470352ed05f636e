find_package(Threads REQUIRED)

add_library(safety_sweep STATIC arguments.c sweep.c)
target_link_libraries(safety_sweep PUBLIC duel_support)

rulebook_test(allocation)
rulebook_test(bad_arguments safety_sweep)
rulebook_test(bad_duel_arguments safety_sweep)
rulebook_test(limits)
rulebook_test(threads stories mastery_support Threads::Threads)
add_test(NAME safety.swept COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/swept.cmake")

# The limits must hold in 512 MiB and ten seconds of processor time, which instrumented builds exceed.
if(NOT CMAKE_C_FLAGS MATCHES "-fsanitize|--coverage")
    add_test(NAME safety.capped_limits COMMAND
        sh -c "ulimit -v 524288 && ulimit -t 10 && exec \"$0\"" $<TARGET_FILE:test_safety_limits>)
endif()
