# Defines rulebook::rulebook and, where both kinds of library were built, rulebook::static. Each is
# also a component that find_package may ask for.
include("${CMAKE_CURRENT_LIST_DIR}/rulebook-targets.cmake")

foreach(rulebook_component IN LISTS rulebook_FIND_COMPONENTS)
    if(TARGET rulebook::${rulebook_component})
        set(rulebook_${rulebook_component}_FOUND TRUE)
    else()
        set(rulebook_${rulebook_component}_FOUND FALSE)
        if(rulebook_FIND_REQUIRED_${rulebook_component})
            set(rulebook_FOUND FALSE)
            string(CONCAT rulebook_NOT_FOUND_MESSAGE
                "This copy of rulebook has no component \"${rulebook_component}\". The components "
                "are rulebook and, where it was built beside the shared library, static.")
        endif()
    endif()
endforeach()
unset(rulebook_component)
