foreach(name magister opponent card sashay mastery mastery_spell)
    add_executable(quickstart_${name} ${name}.c)
    target_link_libraries(quickstart_${name} PRIVATE rulebook::rulebook)
endforeach()
