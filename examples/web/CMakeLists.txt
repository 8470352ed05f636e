# The module is the whole library and no other code, so it exports every public function as it is.
# It is compiled apart from librulebook.a, to be a small download.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/lib/*.c")
add_executable(rulebook_wasm ${sources})
foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS C_VISIBILITY_PRESET)
    get_target_property(value rulebook ${property})
    set_target_properties(rulebook_wasm PROPERTIES ${property} "${value}")
endforeach()
target_compile_options(rulebook_wasm PRIVATE -flto -msign-ext)

# Only these files find, play and search moves. In the rest, size comes before speed.
list(FILTER sources EXCLUDE REGEX
    "(_plain|/outcome|/repetition|/bots/(search|tree)|/game/(batch|harness|history|planes|play|queries))\\.c$")
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:MinSizeRel>:-Oz>)

target_link_options(rulebook_wasm PRIVATE
    -mexec-model=reactor
    # Many files have their own copy of the same small function from a header.
    LINKER:-mllvm,-enable-merge-functions
    # At any other level clang runs a wasm-opt that it finds, which fails on a stripped module.
    -O0
    LINKER:--export-dynamic,--export=malloc,--export=free
    # With the stack lowest, an overflow traps instead of overwriting data. An address below 1 MiB
    # takes a byte less in the code.
    LINKER:--stack-first,-z,stack-size=786432
    $<$<NOT:$<CONFIG:Debug>>:LINKER:--strip-all,--compress-relocations>)
set_target_properties(rulebook_wasm PROPERTIES
    OUTPUT_NAME rulebook RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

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
# A static host lists no folder, so the workbench is given the names of the card files.
set(cards "${PROJECT_SOURCE_DIR}/examples/cards")
file(GLOB card_files RELATIVE "${cards}" CONFIGURE_DEPENDS "${cards}/*.cards")
list(JOIN card_files "\n" card_index)
file(WRITE "${site}/cards/index.txt" "${card_index}\n")
add_custom_target(rulebook_site ALL
    COMMAND "${CMAKE_COMMAND}" -E copy_directory page "${site}/page"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${cards}" "${site}/cards"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory style "${site}/style"
    COMMAND "${CMAKE_COMMAND}" -E copy index.html icon.svg pieces.svg "${site}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
