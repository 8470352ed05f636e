find_program(RULEBOOK_DOXYGEN doxygen)
if(NOT RULEBOOK_DOXYGEN)
    return()
endif()

find_file(RULEBOOK_DOXYGEN_THEME doxygen-awesome.css
    PATHS ${CMAKE_SYSTEM_PREFIX_PATH} PATH_SUFFIXES share/doxygen-awesome-css)
if(RULEBOOK_DOXYGEN_THEME)
    set(theme "${RULEBOOK_DOXYGEN_THEME}")
endif()

configure_file(Doxyfile.in Doxyfile @ONLY)
add_custom_target(doc
    COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/undocumented.cmake"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${CMAKE_CURRENT_BINARY_DIR}/html"
    COMMAND "${RULEBOOK_DOXYGEN}" "${CMAKE_CURRENT_BINARY_DIR}/Doxyfile"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Writing ${CMAKE_CURRENT_BINARY_DIR}/html/index.html"
    VERBATIM)
