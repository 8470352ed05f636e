/* Any text is refused with a place, or else read into rows and faults that agree with each other.
 */
#include "input.h"

#include <rulebook/decks.h>

#include <stdlib.h>
#include <string.h>

static const char CARDS[] = "define card \"Spirit of Fire\" champion level 0 life 15\n"
                            "define card Grail type Regalia Item do has \"Divine Relic\"\n"
                            "define card Seal type Regalia Item do has \"Divine Relic\"\n"
                            "define card \"Xiao Qiao, Keeper\" ally life 1 back Moth\n"
                            "define card Moth ally life 3\n"
                            "define card \"Fool's Errand\" type Action do resolves do draw 1\n"
                            "define card Imp token ally life 1 do on enter do hand off juggle\n"
                            "define card Conjurer type Action do resolves do summon Imp\n";

static void check_rows(const rbk_cards *cards, const rbk_deck *deck) {
    uint32_t copies[RBK_DECK_SIDEBOARD + 1] = {0}, line = 0;
    for (uint32_t i = 0; i < rbk_deck_count_rows(deck); i++) {
        rbk_deck_row row = {.size = sizeof row};
        char name[RBK_MASTERY_MAX_NAME_BYTES + 1];
        REQUIRE(rbk_deck_get_row(deck, i, &row) == RBK_OK);
        REQUIRE(rbk_deck_write_name(deck, i, name, sizeof name, NULL) == RBK_OK);
        REQUIRE(row.definition && row.definition == rbk_cards_find(cards, name));
        REQUIRE(row.part >= RBK_DECK_MAIN && row.part <= RBK_DECK_SIDEBOARD);
        REQUIRE(row.copies && row.line > line);
        copies[row.part] += row.copies;
        line = row.line;
    }
    for (uint32_t part = RBK_DECK_MAIN; part <= RBK_DECK_SIDEBOARD; part++)
        REQUIRE(copies[part] == rbk_deck_count_cards(deck, part));
}

static void check_faults(const rbk_deck *deck) {
    /* These cards are too few for a legal deck. */
    REQUIRE(rbk_deck_count_faults(deck) && rbk_deck_check(deck, NULL) != RBK_OK);
    for (uint32_t i = 0; i < rbk_deck_count_faults(deck); i++) {
        rbk_error fault = {.size = sizeof fault};
        REQUIRE(rbk_deck_get_fault(deck, i, &fault) == RBK_OK);
        REQUIRE(!succeeded(fault.status, &fault));
        REQUIRE(fault.line >= 1 && fault.line <= RBK_LIST_MAX_LINES);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static rbk_cards *cards;
    if (!cards)
        REQUIRE(rbk_cards_compile(CARDS, strlen(CARDS), 0, NULL, &cards, NULL) == RBK_OK);
    rbk_deck *deck;
    rbk_error error = {.size = sizeof error};
    char *text = copy_exactly(data, size);
    rbk_status status = rbk_deck_read(cards, text, size, NULL, &deck, &error);
    free(text);
    if (!succeeded(status, &error)) {
        REQUIRE(error.line && error.column && error.offset <= size);
        return 0;
    }
    check_rows(cards, deck);
    check_faults(deck);
    rbk_deck_free(deck);
    return 0;
}
