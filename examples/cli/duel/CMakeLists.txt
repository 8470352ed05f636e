target_sources(rulebook_cli PRIVATE
    asking.c bot.c decks.c faces.c keeping.c news.c paragraph.c play.c screen.c settings.c stock.c
    turn.c)
add_dependencies(rulebook_cli rulebook_data)

cmake_path(RELATIVE_PATH RULEBOOK_DATA BASE_DIRECTORY "${PROJECT_BINARY_DIR}"
    OUTPUT_VARIABLE data_in_build)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_DATADIR BASE_DIRECTORY "${CMAKE_INSTALL_FULL_BINDIR}"
    OUTPUT_VARIABLE bin_to_data)
set_property(SOURCE stock.c TARGET_DIRECTORY rulebook_cli PROPERTY COMPILE_DEFINITIONS
    DATA_IN_BUILD="${data_in_build}"
    DATA_FROM_PROGRAM="${bin_to_data}/rulebook"
    DATA_INSTALLED="${CMAKE_INSTALL_FULL_DATADIR}/rulebook")
