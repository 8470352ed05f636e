/* A host that uses what release 1.2 added. It must keep working with every later library. */
#include "../../1.0/client/check.h"

#include <rulebook/rulebook.h>

static void measure_spaces(void) {
    CHECK(rbk_space_length(" a", 2) == 1);
    CHECK(rbk_space_length("\xc2\xa0", 2) == 2); /* A no-break space. */
    CHECK(rbk_space_length("a ", 2) == 0);
}

static void lay_out_a_free_card(void) {
    static const char text[] = "define card Squire ally cost 2 power 1 life 3";
    rbk_cards *cards;
    rbk_mastery *table;
    OK(rbk_cards_compile(text, strlen(text), 0, NULL, &cards, NULL));
    OK(rbk_mastery_new(NULL, NULL, &table, NULL));

    rbk_card card = {.size = sizeof card, .owner = 1, .cost = RBK_ZERO_STAT};
    uint32_t id;
    OK(rbk_mastery_add_defined_card(table, cards, "Squire", &card, &id, NULL));
    OK(rbk_mastery_get_card(table, id, &card));
    CHECK(card.cost == 0 && card.power == 1);
    CHECK(rbk_mastery_check_no_viewer(table, NULL) == RBK_INVALID_ARGUMENT); /* It is in a deck. */

    rbk_mastery_info info = {.size = sizeof info, .dropped_events = 1};
    OK(rbk_mastery_get_info(table, &info));
    CHECK(info.dropped_events == 0);
    rbk_mastery_free(table);
    rbk_cards_free(cards);
}

static void read_a_scripts_slots(void) {
    static const char text[] = "expect hand of A is none";
    rbk_cards *script;
    char slots[128];
    OK(rbk_cards_compile(text, strlen(text), RBK_CARDS_SCRIPT, NULL, &script, NULL));
    OK(rbk_cards_write_slots(script, 1, slots, sizeof slots, NULL));
    CHECK(strstr(slots, "ZONE\thand\n"));
    rbk_cards_free(script);
}

static void show_a_game_to_nobody_in_particular(void) {
    rbk_game *game;
    OK(rbk_game_new(RBK_SYSTEM_SASHAY, NULL, NULL, &game, NULL));
    CHECK(rbk_game_check_no_viewer(game, NULL) == RBK_INVALID_ARGUMENT);
    OK(rbk_game_resign(game, RBK_WHITE, NULL));
    OK(rbk_game_check_no_viewer(game, NULL));
    rbk_game_free(game);
}

int main(void) {
    show_a_game_to_nobody_in_particular();
    measure_spaces();
    lay_out_a_free_card();
    read_a_scripts_slots();
    return 0;
}
