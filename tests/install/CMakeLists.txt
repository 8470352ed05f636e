# A project of its own, which tests/install/run builds outside the tree.
cmake_minimum_required(VERSION 3.21)
project(host LANGUAGES C)

if(FETCH_FROM)
    include(FetchContent)
    FetchContent_Declare(rulebook GIT_REPOSITORY "${FETCH_FROM}" GIT_TAG main)
    FetchContent_MakeAvailable(rulebook)
else()
    find_package(rulebook 1.0 REQUIRED ${COMPONENTS})
    add_executable(static_host host.c)
    target_link_libraries(static_host PRIVATE rulebook::static)
endif()

add_executable(host host.c)
target_link_libraries(host PRIVATE rulebook::rulebook)

add_executable(bot_host bot_host.c)
target_link_libraries(bot_host PRIVATE rulebook::rulebook)
