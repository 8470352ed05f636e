foreach(name magister opponent duel duel_prompt card sashay mastery mastery_spell)
    add_executable(quickstart_${name} ${name}.c)
    target_link_libraries(quickstart_${name} PRIVATE rulebook::rulebook)
endforeach()

foreach(name duel duel_prompt)
    target_compile_definitions(quickstart_${name} PRIVATE DATA="${RULEBOOK_DATA}")
    add_dependencies(quickstart_${name} rulebook_data)
endforeach()
