# Each example uses the public headers alone.
if(RULEBOOK_BOTS OR RULEBOOK_EXAMPLES OR RULEBOOK_TESTS)
    add_subdirectory(bots)
endif()
if(RULEBOOK_EXAMPLES AND UNIX)
    add_subdirectory(cli)
endif()
