# JavaScript cannot read a C header. write_layout(FILE) reads the public ones for it and writes
# layout.c.in's table, so that no offset or constant is copied by hand.

set(layout_structs error game_info move_info sashay_advice bot_options mastery_options
    mastery_info player card ability event attack entry stop decision)

# The enumerations that have no key function, each by its first constant.
set(layout_enumerations
    RBK_FORMAT_RECORD RBK_MOVE_REQUESTS RBK_MASTERY_GUEST RBK_CARD_TOKEN RBK_ON_CARD
    RBK_FLAG_TOGETHER RBK_WHO_ANY RBK_UNTIL_REMOVED RBK_ABILITY_FLAG_OPTIONAL
    RBK_ENTRY_FLAG_OPTIONAL)

macro(add_line text number)
    string(APPEND LINES "\n    {\"${text}\", ${number}},")
endmacro()

function(write_layout output)
    file(GLOB_RECURSE headers "${PROJECT_SOURCE_DIR}/include/*.h")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
    foreach(header IN LISTS headers)
        file(READ "${header}" text)
        string(REGEX REPLACE "/\\*[^*]*\\*+([^*/][^*]*\\*+)*/" "" text "${text}")
        string(REPLACE ";" "," text "${text}")
        string(APPEND code "${text}")
    endforeach()

    foreach(struct IN LISTS layout_structs)
        if(NOT code MATCHES "struct rbk_${struct} {([^}]*)}")
            message(FATAL_ERROR "No public header defines rbk_${struct}")
        endif()
        string(REGEX MATCHALL "[a-z][^,]*" fields "${CMAKE_MATCH_1}")
        add_line("struct ${struct}" "sizeof(rbk_${struct})")
        foreach(field IN LISTS fields)
            if(NOT field MATCHES "^([a-z0-9_]+) ([a-z_]+)\\[?([0-9]*)\\]?$")
                message(FATAL_ERROR "Cannot read the field \"${field}\" of rbk_${struct}")
            endif()
            add_line("${CMAKE_MATCH_1} ${CMAKE_MATCH_2} ${CMAKE_MATCH_3}"
                "offsetof(rbk_${struct}, ${CMAKE_MATCH_2})")
        endforeach()
    endforeach()

    foreach(first IN LISTS layout_enumerations)
        if(NOT code MATCHES "enum {[ \r\n]*(${first} [^}]*)}")
            message(FATAL_ERROR "No public enumeration starts with ${first}")
        endif()
        string(REGEX MATCHALL "RBK_[A-Z0-9_]+" constants "${CMAKE_MATCH_1}")
        add_line("enum ${first}" "0")
        foreach(constant IN LISTS constants)
            string(REGEX MATCH "^RBK_[A-Z]+_(FLAG_)?(.*)" _ "${constant}")
            string(REPLACE "_" "-" key "${CMAKE_MATCH_2}")
            string(TOLOWER "${key}" key)
            add_line("key ${key}" "${constant}")
        endforeach()
    endforeach()

    configure_file(layout.c.in "${output}" @ONLY)
endfunction()
