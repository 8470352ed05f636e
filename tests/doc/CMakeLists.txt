# Taken from the targets, so that a file that is no longer built does not count.
foreach(name magister sashay mastery)
    get_target_property(folder quickstart_${name} SOURCE_DIR)
    get_target_property(source quickstart_${name} SOURCES)
    list(APPEND examples "${folder}/${source}")
endforeach()
add_test(NAME doc.readme COMMAND "${CMAKE_COMMAND}" "-DREADME=${PROJECT_SOURCE_DIR}/README.md"
    "-DEXAMPLES=${examples}" -P "${CMAKE_CURRENT_SOURCE_DIR}/readme.cmake")
