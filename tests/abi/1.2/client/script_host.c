/* A host that runs a script's `card` command without parsing it. */
#include "../../1.0/client/table.h"

int main(void) {
    static const char SCRIPT[] = "card Orb cost 2";
    rbk_cards *script;
    rbk_mastery *table;
    rbk_event meanings = {.size = sizeof meanings};
    rbk_card card = {.size = sizeof card, .owner = 1};
    char lines[64];
    uint32_t id;
    OK(rbk_cards_compile(SCRIPT, strlen(SCRIPT), RBK_CARDS_SCRIPT, NULL, &script, NULL));
    OK(rbk_mastery_new(NULL, NULL, &table, NULL));
    OK(rbk_cards_write_slots(script, 1, lines, sizeof lines, NULL));
    SAME(lines, "\tcard\nNAME\tOrb\n\tcost\n\t2\n");
    OK(rbk_mastery_intern(table, "Orb", &card.name, NULL));
    OK(rbk_mastery_fill_card(table, script, 1, &meanings, &card, &card, NULL));
    OK(rbk_mastery_add_card(table, &card, &id, NULL));
    CHECK(card_of(table, id).cost == 2);
    rbk_mastery_free(table);
    rbk_cards_free(script);
    return 0;
}
