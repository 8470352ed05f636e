#include "card_texts.h"

#include "support/files.h"
#include "support/test.h"

char *sample_text(void) {
    size_t first, second;
    char *actions = read_data("../fuzz/inputs/card_text/actions.txt", &first);
    char *units = read_data("../fuzz/inputs/card_text/units.txt", &second);
    char *both = malloc(first + second + 1);
    assert_non_null(both);
    memcpy(both, actions, first);
    memcpy(both + first, units, second + 1);
    free(actions);
    free(units);
    return both;
}

rbk_cards *compiled(const char *text) {
    rbk_cards *cards = NULL;
    rbk_error error = {.size = sizeof error};
    if (rbk_cards_compile(text, strlen(text), 0, NULL, &cards, &error) != RBK_OK)
        fail_msg("%d:%d: %s", (int)error.line, (int)error.column, error.message);
    return cards;
}

rbk_cards *sample_cards(void) {
    char *text = sample_text();
    rbk_cards *cards = compiled(text);
    free(text);
    return cards;
}

uint32_t lay_defined(rbk_mastery *at, const rbk_cards *cards, const char *card_name, uint16_t owner,
                     uint16_t zone) {
    rbk_card details = {.size = sizeof details, .owner = owner, .zone = zone};
    uint32_t id = 0;
    assert_ok(rbk_mastery_add_defined_card(at, cards, card_name, &details, &id, NULL));
    return id;
}
