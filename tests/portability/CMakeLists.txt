# Also a project of its own, which needs no CMocka and so builds for every platform.
cmake_minimum_required(VERSION 3.21)
project(rulebook_portability LANGUAGES C)
if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    add_subdirectory(../.. rulebook)
endif()

add_library(stories STATIC game_story.c table_story.c ../lib/mastery/support/random_host.c
    ../lib/mastery/support/random_structs.c ../lib/mastery/support/random_values.c)
target_include_directories(stories PUBLIC . PRIVATE ../lib)
target_link_libraries(stories PUBLIC rulebook::rulebook)

add_executable(digest digest.c bot_duel.c)
target_link_libraries(digest PRIVATE stories)
