foreach(name reading tables)
    rulebook_test(${name} mastery_support)
endforeach()
