foreach(name magister sashay)
    add_executable(quickstart_${name} ${name}.c)
    target_link_libraries(quickstart_${name} PRIVATE rulebook::rulebook)
endforeach()
