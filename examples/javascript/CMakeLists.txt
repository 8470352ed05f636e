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

# The compiler reckons a call at its cost on a processor, but here it takes three bytes. So only the
# files in which a duel spends most of its time inline, and wasm-opt later inlines what saves room.
foreach(busy "state/(cards|log|pools)" "rules/(sets|activity|stats|funds|ways)"
        "actions/(listing|plans|propose|drafts)" "engine/(steps|queue|gather)")
    list(FILTER sources EXCLUDE REGEX "/${busy}\\.c$")
endforeach()
set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:MinSizeRel>:-fno-inline>)

target_link_options(rulebook_wasm PRIVATE
    -mexec-model=reactor
    # Many files have their own copy of the same small function from a header.
    LINKER:-mllvm,-enable-merge-functions
    # A vector constant takes 18 bytes, so only the code that is written with vectors gets them.
    LINKER:-mllvm,-slp-threshold=1000,-mllvm,-disable-lsr,-mllvm,-enable-pre=false,-mllvm,-enable-load-pre=false,-mllvm,-jump-threading-threshold=0,-mllvm,-enable-gvn-hoist,-mllvm,-disable-licm-promotion
    LINKER:-mllvm,-inline-threshold=-15
    # At any other level clang runs a wasm-opt that it finds, which fails on a stripped module.
    -O0
    LINKER:--export-dynamic,--export=malloc,--export=free
    # With the stack lowest, an overflow traps instead of overwriting data. An address below 1 MiB
    # takes a byte less in the code.
    LINKER:--stack-first,-z,stack-size=786432
    $<$<NOT:$<CONFIG:Debug>>:LINKER:--strip-all,--compress-relocations>)
set_target_properties(rulebook_wasm PROPERTIES
    OUTPUT_NAME rulebook RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(CMAKE_BUILD_TYPE STREQUAL "MinSizeRel")
    find_program(WASM_OPT wasm-opt REQUIRED)
    set(optimize "${WASM_OPT}" --enable-simd --enable-bulk-memory --enable-sign-ext)
    add_custom_command(TARGET rulebook_wasm POST_BUILD
        COMMAND ${optimize}
            # The lowest addresses are the far end of the stack, and the memory starts as zeros.
            --low-memory-unused --zero-filled-memory
            --flatten --rereloop -Oz -Oz --merge-similar-functions -Oz
            $<TARGET_FILE:rulebook_wasm> --emit-text -o rulebook.wat
        # A vector of four equal numbers is shorter as one number, which wasm-opt would undo.
        COMMAND sed -E "s/v128.const i32x4 (0x[0-9a-f]+) \\1 \\1 \\1/i32x4.splat (i32.const \\1)/"
            rulebook.wat > shorter.wat
        COMMAND ${optimize} --shrink-level=2 --const-hoisting --reorder-locals
            --generate-stack-ir --optimize-stack-ir shorter.wat -o $<TARGET_FILE:rulebook_wasm>
        VERBATIM)
endif()

# The npm package, ready for `npm pack`.
set(package "${site}/rulebook")
copy_to_site(src rulebook *.js *.d.ts)
copy_to_site(declarations rulebook *)
configure_file(src/package.json "${package}/package.json" @ONLY)
configure_file("${PROJECT_SOURCE_DIR}/doc/javascript.md" "${package}/README.md" COPYONLY)

# The cards and decks are a module, since every bundler and runtime can load one.
set(shipped "")
foreach(kind cards/*.cards decks/*.txt)
    get_filename_component(folder ${kind} DIRECTORY)
    file(GLOB paths CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/${kind}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
    string(APPEND shipped "export const ${folder} = {\n")
    foreach(path IN LISTS paths)
        get_filename_component(name "${path}" NAME_WE)
        file(READ "${path}" text)
        string(REGEX REPLACE "[\\`$]" "\\\\\\0" text "${text}")
        string(APPEND shipped "'${name}': `${text}`,\n")
    endforeach()
    string(APPEND shipped "};\n")
endforeach()
file(WRITE "${package}/shipped.js" "${shipped}")

add_custom_target(rulebook_package ALL
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different $<TARGET_FILE:rulebook_wasm> "${package}"
    VERBATIM)
