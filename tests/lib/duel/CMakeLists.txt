rulebook_test(decks)

add_library(duel_support STATIC support/duels.c support/shipped.c support/soundness.c)
target_include_directories(duel_support PUBLIC .)
target_link_libraries(duel_support PUBLIC mastery_support)

file(GLOB card_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/cards/*.cards")
file(GLOB deck_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/decks/*.txt")
list(JOIN card_files "\",\"" card_files)
list(JOIN deck_files "\",\"" deck_files)
target_compile_definitions(duel_support PRIVATE
    "CARD_FILES=\"${card_files}\"" "DECK_FILES=\"${deck_files}\"")

foreach(name arguments arrays checker golden history hosts log memory plain_rules properties secrets turns
        shipped_cards)
    rulebook_test(${name} duel_support)
endforeach()
target_sources(test_duel_checker PRIVATE
    checker/history.c checker/rules.c checker/state.c checker/texts.c)

add_subdirectory(scripts)
