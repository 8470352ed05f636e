foreach(page README doc/tutorial doc/mastery doc/by-hand)
    cmake_path(GET page FILENAME name)
    string(TOLOWER ${name} name)
    add_test(NAME doc.${name} COMMAND "${CMAKE_COMMAND}" "-DPAGE=${PROJECT_SOURCE_DIR}/${page}.md"
        "-DSOURCES=${PROJECT_SOURCE_DIR}/examples/quickstart"
        "-DPROGRAMS=$<TARGET_FILE_DIR:quickstart_magister>" "-DRULEBOOK=$<TARGET_FILE:rulebook_cli>"
        -P "${CMAKE_CURRENT_SOURCE_DIR}/programs.cmake")
endforeach()
add_test(NAME doc.references COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/references")
