foreach(name magister opponent duel card sashay mastery mastery_spell)
    add_executable(quickstart_${name} ${name}.c)
    target_link_libraries(quickstart_${name} PRIVATE rulebook::rulebook)
endforeach()

target_compile_definitions(quickstart_duel PRIVATE DATA="${RULEBOOK_DATA}")
add_dependencies(quickstart_duel rulebook_data)
