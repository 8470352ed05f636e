find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_library(test_support STATIC support/allocator.c support/files.c support/snapshot.c)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PRIVATE TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(test_support PUBLIC rulebook::rulebook PkgConfig::CMOCKA)

# rulebook_test(NAME [LIBRARY...]) turns FOLDER/NAME.c into the test FOLDER.NAME.
function(rulebook_test name)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    add_executable(test_${folder}_${name} ${name}.c)
    target_link_libraries(test_${folder}_${name} PRIVATE ${ARGN} test_support)
    add_test(NAME ${folder}.${name} COMMAND test_${folder}_${name})
endfunction()

if(TARGET rulebook_cli)
    add_subdirectory(cli)
endif()
add_subdirectory(core)
add_subdirectory(fuzz)
add_subdirectory(bots)
add_subdirectory(portability)
add_subdirectory(safety)
