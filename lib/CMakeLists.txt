add_library(rulebook rulebook.c)
add_library(rulebook::rulebook ALIAS rulebook)

add_subdirectory(core)
add_subdirectory(mastery)
add_subdirectory(duel)
add_subdirectory(game)
add_subdirectory(magister)
add_subdirectory(sashay)
add_subdirectory(bots)

set(public_headers
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_include_directories(rulebook PUBLIC ${public_headers} PRIVATE .)
target_compile_definitions(rulebook PRIVATE RBKI_VERSION="${PROJECT_VERSION}")
set_target_properties(rulebook PROPERTIES
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
    DEFINE_SYMBOL RBK_EXPORTS
    C_VISIBILITY_PRESET hidden)
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
    set_target_properties(rulebook PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

if(MINGW)
    # GCC cannot align the stack for AVX2 there, so the fast path needs moves that do not mind.
    include(CheckCCompilerFlag)
    check_c_compiler_flag(-Wa,-muse-unaligned-vector-move RULEBOOK_HAS_UNALIGNED_MOVES)
    if(RULEBOOK_HAS_UNALIGNED_MOVES)
        target_compile_options(rulebook PRIVATE -Wa,-muse-unaligned-vector-move)
        target_compile_definitions(rulebook PRIVATE RBKI_UNALIGNED_MOVES)
    endif()
    # The DLL has the name that programs on Windows look for, and needs no other but the system's.
    if(BUILD_SHARED_LIBS)
        set_target_properties(rulebook PROPERTIES PREFIX "")
        target_link_options(rulebook PRIVATE -static-libgcc)
    endif()
endif()

if(BUILD_SHARED_LIBS)
    include(CheckLinkerFlag)
    set(version_script "${PROJECT_SOURCE_DIR}/cmake/rulebook.map")
    set(elf_options "LINKER:--version-script=${version_script},-Bsymbolic-functions")
    check_linker_flag(C "${elf_options}" RULEBOOK_HAS_VERSION_SCRIPT)
    if(RULEBOOK_HAS_VERSION_SCRIPT AND NOT WIN32)
        target_link_options(rulebook PRIVATE "${elf_options}")
        set_target_properties(rulebook PROPERTIES LINK_DEPENDS "${version_script}")
    endif()
endif()

# The archive reuses the shared library's objects, which on Windows would export from their host.
if(BUILD_SHARED_LIBS AND PROJECT_IS_TOP_LEVEL AND NOT WIN32)
    add_library(rulebook_static STATIC $<TARGET_OBJECTS:rulebook>)
    add_library(rulebook::static ALIAS rulebook_static)
    target_include_directories(rulebook_static PUBLIC ${public_headers})
    set_target_properties(rulebook_static PROPERTIES
        OUTPUT_NAME rulebook EXPORT_NAME static LINKER_LANGUAGE C)
endif()
