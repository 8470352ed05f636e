# The pages of the bindings are left out, since their own suites run their examples.
foreach(page ../README by-hand cards characteristics combat costs duel effects first-duel
        hidden-cards keywords mastery phrasebook scripts stack turns tutorial writing-cards)
    cmake_path(GET page FILENAME name)
    string(TOLOWER ${name} name)
    add_test(NAME doc.${name} COMMAND "${CMAKE_COMMAND}" "-DPAGE=${PROJECT_SOURCE_DIR}/doc/${page}.md"
        "-DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/${name}"
        "-DSOURCES=${PROJECT_SOURCE_DIR}/examples/quickstart"
        "-DPROGRAMS=$<TARGET_FILE_DIR:quickstart_magister>" "-DRULEBOOK=$<TARGET_FILE:rulebook_cli>"
        -P "${CMAKE_CURRENT_SOURCE_DIR}/examples.cmake")
endforeach()
add_test(NAME doc.references COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/references")
