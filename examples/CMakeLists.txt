# Each example uses the public headers alone.
if(RULEBOOK_EXAMPLES AND UNIX)
    add_subdirectory(cli)
endif()
