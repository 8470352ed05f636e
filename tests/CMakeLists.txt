find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_library(test_support STATIC support/allocator.c support/files.c support/snapshot.c)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PRIVATE TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(test_support PUBLIC rulebook::rulebook PkgConfig::CMOCKA)

add_library(test_games STATIC support/games.c support/grid.c)
target_link_libraries(test_games PUBLIC test_support)

# Sets `test` to the name of the test in FILE: its path from tests/lib or else from tests, with
# dots for slashes and no extension. So lib/mastery/engine/stack.c is mastery.engine.stack.
function(name_test file)
    cmake_path(ABSOLUTE_PATH file)
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    cmake_path(REMOVE_EXTENSION file LAST_ONLY)
    string(REGEX REPLACE "^lib/" "" file "${file}")
    string(REPLACE / . test "${file}")
    set(test "${test}" PARENT_SCOPE)
endfunction()

# rulebook_test(NAME [LIBRARY...]) turns NAME.c into a test. The test game.saves, for one, is the
# program test_game_saves.
function(rulebook_test name)
    name_test(${name}.c)
    string(REPLACE . _ program test_${test})
    add_executable(${program} ${name}.c)
    target_link_libraries(${program} PRIVATE ${ARGN} test_support)
    add_test(NAME ${test} COMMAND ${program})
endfunction()

# Turns each script in or below the current folder into a test, which `rulebook script` runs.
function(rulebook_test_scripts)
    if(NOT TARGET rulebook_cli)
        return()
    endif()
    file(GLOB_RECURSE scripts CONFIGURE_DEPENDS *.txt)
    list(FILTER scripts EXCLUDE REGEX "/CMakeLists\\.txt$")
    foreach(script IN LISTS scripts)
        name_test("${script}")
        add_test(NAME "${test}" COMMAND rulebook_cli script "${script}")
    endforeach()
endfunction()

if(TARGET rulebook_cli)
    add_subdirectory(cli)
    add_subdirectory(doc)
endif()
add_subdirectory(bench)
add_subdirectory(cards)
add_subdirectory(fuzz)
add_subdirectory(growth)
add_subdirectory(lib)
add_subdirectory(portability)
add_subdirectory(safety)
