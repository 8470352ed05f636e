add_library(rulebook_bots STATIC bots.c magister.c sashay.c search.c worlds.c)
add_library(rulebook::bots ALIAS rulebook_bots)
target_include_directories(rulebook_bots PUBLIC
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(rulebook_bots PUBLIC rulebook::rulebook)
set_target_properties(rulebook_bots PROPERTIES C_VISIBILITY_PRESET hidden)
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
    set_target_properties(rulebook_bots PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
