cmake_minimum_required(VERSION 3.21)
project(rulebook
    VERSION 1.2.0
    DESCRIPTION "Rules of Magister, Sashay and the masteries of Grand Archive"
    LANGUAGES C)

option(RULEBOOK_EXAMPLES "Build the rulebook program and the other examples" ${PROJECT_IS_TOP_LEVEL})
option(RULEBOOK_TESTS "Build the tests and benchmarks, which need CMocka" OFF)
option(RULEBOOK_INSTALL "Add the install and package rules" ${PROJECT_IS_TOP_LEVEL})

include(GNUInstallDirs)
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

# A parent project makes these choices itself.
if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_SHARED_LIBS "Build the shared library as well as the static one" ON)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
        add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes
            -Wmissing-prototypes -Wvla -Wformat=2 -Wundef -Wwrite-strings)
    endif()
endif()

add_subdirectory(lib)
if(RULEBOOK_EXAMPLES OR RULEBOOK_TESTS OR RULEBOOK_INSTALL)
    include(cmake/data.cmake)
endif()
add_subdirectory(examples)
if(RULEBOOK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(doc)
endif()
if(RULEBOOK_INSTALL)
    include(cmake/install.cmake)
endif()
