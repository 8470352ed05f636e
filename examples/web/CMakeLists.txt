# The module is the whole library and no other code, so it exports every public function as it is.
add_executable(rulebook_wasm $<TARGET_OBJECTS:rulebook>)
target_link_options(rulebook_wasm PRIVATE
    -mexec-model=reactor
    # At any other level clang runs a wasm-opt that it finds, which fails on a stripped module.
    -O0
    LINKER:--export-dynamic,--export=malloc,--export=free
    # With the stack lowest, an overflow traps instead of overwriting data.
    LINKER:--stack-first,-z,stack-size=1048576
    $<$<NOT:$<CONFIG:Debug>>:LINKER:--strip-all,--compress-relocations>)
set_target_properties(rulebook_wasm PROPERTIES
    LINKER_LANGUAGE C OUTPUT_NAME rulebook RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

set(site "${PROJECT_BINARY_DIR}/site")

# The npm package, ready for `npm pack`.
configure_file(rulebook/package.json package.json @ONLY)
add_custom_target(rulebook_package ALL
    COMMAND "${CMAKE_COMMAND}" -E copy_directory rulebook declarations "${site}/rulebook"
    COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_FILE:rulebook_wasm>
        "${CMAKE_CURRENT_BINARY_DIR}/package.json" "${site}/rulebook"
    COMMAND "${CMAKE_COMMAND}" -E copy ../../doc/javascript.md "${site}/rulebook/README.md"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)

# The rest of the finished site, which any static host can serve.
add_custom_target(rulebook_site ALL
    COMMAND "${CMAKE_COMMAND}" -E copy_directory page "${site}/page"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory style "${site}/style"
    COMMAND "${CMAKE_COMMAND}" -E copy index.html icon.svg pieces.svg "${site}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
