# Each folder calls only those before it: see doc/architecture.md.
foreach(layer state rules actions effects engine language storage api)
    file(GLOB sources CONFIGURE_DEPENDS ${layer}/*.c)
    target_sources(rulebook PRIVATE ${sources})
endforeach()
