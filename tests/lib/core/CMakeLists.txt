rulebook_test(names)
rulebook_test(random)
rulebook_test(spaces)

if(TARGET rulebook_static OR NOT BUILD_SHARED_LIBS)
    rulebook_test(writer $<TARGET_NAME_IF_EXISTS:rulebook_static>)
    target_include_directories(test_core_writer PRIVATE "${PROJECT_SOURCE_DIR}/lib")
endif()

add_test(NAME core.conversions
    COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/conversions.cmake")
