rulebook_test(names)
rulebook_test(random)
rulebook_test(spaces)

rulebook_test(writer)
target_sources(test_core_writer PRIVATE "${PROJECT_SOURCE_DIR}/lib/core/writer.c")
target_include_directories(test_core_writer PRIVATE "${PROJECT_SOURCE_DIR}/lib")

add_test(NAME core.conversions
    COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/conversions.cmake")
