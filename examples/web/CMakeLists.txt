include(layout.cmake)
write_layout("${CMAKE_CURRENT_BINARY_DIR}/layout.c")

# The module exports every public function as it is, so there is no C wrapper to keep up.
add_executable(rulebook_wasm "${CMAKE_CURRENT_BINARY_DIR}/layout.c")
target_link_libraries(rulebook_wasm PRIVATE
    -Wl,--whole-archive rulebook::rulebook -Wl,--no-whole-archive)
target_link_options(rulebook_wasm PRIVATE
    -mexec-model=reactor
    LINKER:--export-dynamic,--export=malloc,--export=free
    # With the stack lowest, an overflow traps instead of overwriting data.
    LINKER:--stack-first,-z,stack-size=1048576
    $<$<NOT:$<CONFIG:Debug>>:LINKER:--strip-all,--compress-relocations>)
set_target_properties(rulebook_wasm PROPERTIES
    OUTPUT_NAME rulebook RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# The finished site, which any static host can serve.
set(site "${PROJECT_BINARY_DIR}/site")
add_custom_target(rulebook_site ALL
    COMMAND "${CMAKE_COMMAND}" -E copy_directory page "${site}/page"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory style "${site}/style"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory rulebook "${site}/rulebook"
    COMMAND "${CMAKE_COMMAND}" -E copy index.html icon.svg pieces.svg "${site}"
    COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_FILE:rulebook_wasm> "${site}/rulebook"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
