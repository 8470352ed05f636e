# Gathers the shipped cards and decks in the build folder, laid out as they are installed. The card
# files become one text, since a duel takes all its cards from one.
set(RULEBOOK_DATA "${PROJECT_BINARY_DIR}/share/rulebook")
set(shipped_cards "${RULEBOOK_DATA}/grand-archive.cards")
file(GLOB card_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/cards/*.cards")
file(GLOB deck_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/decks/*.txt")
file(MAKE_DIRECTORY "${RULEBOOK_DATA}")

add_custom_command(OUTPUT "${shipped_cards}"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${RULEBOOK_DATA}/decks"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/examples/decks"
        "${RULEBOOK_DATA}/decks"
    COMMAND "${CMAKE_COMMAND}" -E cat ${card_files} > "${shipped_cards}"
    DEPENDS ${card_files} ${deck_files}
    COMMENT "Gathering the cards and decks"
    VERBATIM)
add_custom_target(rulebook_data ALL DEPENDS "${shipped_cards}")
