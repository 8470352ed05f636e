# Fails if a string in the library has a conversion that rbki_write_format() does not know. The
# compiler checks formats against printf, so it would let %zu or %02x through.
set(root "${CMAKE_CURRENT_LIST_DIR}/../../..")
file(GLOB_RECURSE sources RELATIVE "${root}" "${root}/lib/*.[ch]")

foreach(source IN LISTS sources)
    file(READ "${root}/${source}" text)
    # Escapes and quotes that open no string go first, and then what CMake's lists would trip over.
    string(REGEX REPLACE "\\\\.|'\"'|[][;]" "_" text "${text}")
    string(REGEX MATCHALL "\"[^\"\n]*\"" strings "${text}")
    list(FILTER strings INCLUDE REGEX "%")
    foreach(string IN LISTS strings)
        set(has_found_format TRUE)
        string(REGEX REPLACE "%([scdu%]|\\.\\*s)" "" rest "${string}")
        if(rest MATCHES "%")
            message(SEND_ERROR "${source}: the writer does not know a conversion of ${string}")
        endif()
    endforeach()
endforeach()
if(NOT has_found_format)
    message(SEND_ERROR "No format was found")
endif()
