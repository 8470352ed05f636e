# What both programs are made of: the engine, and what it shares with the other commands.
add_library(rulebook_engine OBJECT
    commands.c errors.c files.c games.c lines.c terminal.c
    uci/go.c uci/inbox.c uci/options.c uci/position.c uci/uci.c)
target_include_directories(rulebook_engine PUBLIC .)
target_compile_definitions(rulebook_engine PUBLIC _DEFAULT_SOURCE)
target_link_libraries(rulebook_engine PUBLIC rulebook::rulebook)

add_executable(rulebook_uci uci/main.c)
target_link_libraries(rulebook_uci PRIVATE rulebook_engine)
set_target_properties(rulebook_uci PROPERTIES
    OUTPUT_NAME rulebook-uci RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
configure_file(uci/rulebook-xboard "${PROJECT_BINARY_DIR}" COPYONLY)

add_executable(rulebook_cli
    board.c levels.c main.c narration.c progress.c prompt.c replay.c
    analyse/analyse.c analyse/output.c analyse/review.c
    play/notes.c play/play.c play/rules.c play/session.c play/settings.c play/setup.c
    play/storage.c play/turn.c
    referee/duel.c referee/protocol.c referee/referee.c
    storage/collection.c storage/editor.c storage/locked_file.c storage/shelf.c
    storage/stray_lines.c)
target_link_libraries(rulebook_cli PRIVATE rulebook_engine)
set_target_properties(rulebook_cli PROPERTIES
    OUTPUT_NAME rulebook RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

option(RULEBOOK_LIBEDIT "Edit lines with libedit, where it is installed" ON)
find_path(LIBEDIT_INCLUDE_DIR editline/readline.h)
find_library(LIBEDIT_LIBRARY edit)
if(RULEBOOK_LIBEDIT AND LIBEDIT_INCLUDE_DIR AND LIBEDIT_LIBRARY)
    target_compile_definitions(rulebook_cli PRIVATE HAVE_LIBEDIT)
    target_include_directories(rulebook_cli SYSTEM PRIVATE "${LIBEDIT_INCLUDE_DIR}")
    target_link_libraries(rulebook_cli PRIVATE "${LIBEDIT_LIBRARY}")
endif()

add_subdirectory(duel)
add_subdirectory(mastery)
add_subdirectory(match)
