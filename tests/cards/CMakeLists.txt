# The cards of examples/cards. Each card file has a script here of the same name.
rulebook_test_scripts()

if(TARGET rulebook_script)
    add_executable(test_clauses clauses.c ../../examples/cli/lines.c)
    target_link_libraries(test_clauses PRIVATE rulebook_script test_support)
    target_compile_definitions(test_clauses PRIVATE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
    file(GLOB card_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/cards/*.cards")
    foreach(path IN LISTS card_files)
        get_filename_component(name "${path}" NAME_WE)
        add_test(NAME cards.${name}.clauses COMMAND test_clauses ${name})
    endforeach()
endif()
