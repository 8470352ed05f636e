file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
target_sources(rulebook PRIVATE ${sources})
