/* A host that runs its own turns, and leaves paying and declaring attacks to the table. */
#include "../../1.0/client/table.h"

static const char CARDS[] =
    "define card Hero champion element Fire level 1 life 20\n"
    "define card Blade type Regalia Weapon memory 0 power 2 durability 2\n"
    "define card Brute ally cost 1 power 1 life 3 do ability Rage compels attack of self\n"
    "define card Wave type Action element Water cost 0\n"
    "define card Charm type Phantasia element Fire cost 1 speed fast do\n"
    "    says \"Clings to an ally.\"\n"
    "    has Link targets 1 ally\n"
    "    on enter do\n"
    "        empower 2\n"
    "        look at opposing cards in hand\n"
    "    end\n"
    "end\n";

static rbk_cards *cards;
static rbk_mastery *table;
static uint32_t ids[8];
static size_t count;
static char text[64];

static uint32_t lay(const char *name, uint16_t owner, uint16_t zone) {
    uint32_t id;
    OK(rbk_mastery_add_defined_card(table, cards, name, &CARD(.owner = owner, .zone = zone), &id,
                                    NULL));
    return id;
}

static void read_a_printed_card(void) {
    rbk_card card = {.size = sizeof card};
    OK(rbk_cards_get_card(cards, rbk_cards_find(cards, "Charm"), &card));
    OK(rbk_cards_spell_name(cards, card.element, text, sizeof text, NULL));
    SAME(text, "Fire");
    OK(rbk_cards_write_summary(cards, rbk_cards_find(cards, "Charm"), text, sizeof text, NULL));
    SAME(text, "Clings to an ally.");
}

static void ask_about_attacks(uint32_t hero, uint32_t brute, uint32_t rival) {
    uint32_t blade = lay("Blade", 1, RBK_ZONE_FIELD);
    step_to(table, RBK_STOP_IDLE);
    OK(rbk_mastery_check_attack(table, hero, blade, rival, NULL, NULL));
    CHECK(rbk_mastery_check_retaliation(table, rival, NULL) == RBK_ILLEGAL_ACTION);
    OK(rbk_mastery_list_attackers(table, ids, COUNT(ids), &count));
    CHECK(count == 2);
    OK(rbk_mastery_list_compelled(table, ids, COUNT(ids), &count));
    CHECK(count == 1 && ids[0] == brute);
    OK(rbk_mastery_list_weapons(table, hero, ids, COUNT(ids), &count));
    CHECK(count == 1 && ids[0] == blade);
    OK(rbk_mastery_list_attack_targets(table, hero, blade, ids, COUNT(ids), &count));
    CHECK(count == 1 && ids[0] == rival);
    OK(rbk_mastery_list_loaded(table, blade, ids, COUNT(ids), &count));
    CHECK(count == 0);
}

static void ask_about_plays(uint32_t charm, uint32_t wave) {
    int32_t reserve;
    uint32_t speed;
    CHECK(rbk_mastery_is_enabled(table, 1, name_of(table, "Fire")) == 1);
    CHECK(rbk_mastery_check_elements(table, 1, wave, NULL) == RBK_ILLEGAL_ACTION);
    OK(rbk_mastery_get_speed(table, charm, 0, &speed));
    OK(rbk_mastery_get_funds(table, 1, charm, &reserve, NULL));
    CHECK(speed == RBK_SPEED_FAST && reserve == 1);
    OK(rbk_mastery_check_play(table, 1, charm, 0, NULL));
    OK(rbk_mastery_list_plays(table, 1, ids, COUNT(ids), &count));
    CHECK(count == 2 && ids[0] == charm);
}

/* Gives the first answer to every decision. The entry's target is read while players pass. */
static void play_out(uint32_t card, uint32_t expected_target) {
    rbk_stop stop = {.size = sizeof stop};
    rbk_decision decision = {.size = sizeof decision};
    rbk_target target = {.size = sizeof target};
    OK(rbk_mastery_play(table, 1, card, 0, NULL));
    while (stop.kind != RBK_STOP_IDLE) {
        OK(rbk_mastery_step(table, &stop, NULL));
        if (stop.kind != RBK_STOP_DECISION)
            continue;
        OK(rbk_mastery_get_decision(table, &decision));
        if (decision.kind == RBK_DECISION_OPPORTUNITY && !target.card)
            OK(rbk_mastery_get_target(table, decision.entry, 0, &target));
        OK(rbk_mastery_list_options(table, ids, COUNT(ids), &count));
        OK(rbk_mastery_choose(table, decision.player, ids[0], NULL));
    }
    CHECK(target.card == expected_target);
}

static void remember_the_hand(void) {
    rbk_mastery *view;
    rbk_known_card known = {.size = sizeof known};
    OK(rbk_mastery_view(table, 1, &view, NULL));
    CHECK(rbk_mastery_count_known_cards(view) == 1);
    OK(rbk_mastery_get_known_card(view, 0, &known));
    CHECK(known.owner == 2 && known.zone == RBK_ZONE_HAND);
    rbk_mastery_free(view);
}

int main(void) {
    rbk_turn turn = {.size = sizeof turn};
    OK(rbk_cards_compile(CARDS, strlen(CARDS), 0, NULL, &cards, NULL));
    OK(rbk_mastery_new(NULL, NULL, &table, NULL));
    OK(rbk_mastery_set_seed(table, 1, NULL));
    read_a_printed_card();
    uint32_t hero = lay("Hero", 1, RBK_ZONE_FIELD), rival = lay("Hero", 2, RBK_ZONE_FIELD);
    uint32_t brute = lay("Brute", 1, RBK_ZONE_FIELD), charm = lay("Charm", 1, RBK_ZONE_HAND);
    uint32_t wave = lay("Wave", 1, RBK_ZONE_HAND);
    lay("Wave", 2, RBK_ZONE_HAND);
    OK(rbk_mastery_get_turn(table, &turn));
    SAME(rbk_phase_key(turn.phase), "main");
    OK(rbk_mastery_write_summary(table, name_of(table, "Charm"), text, sizeof text, NULL));
    SAME(text, "Clings to an ally.");

    ask_about_attacks(hero, brute, rival);
    ask_about_plays(charm, wave);
    play_out(charm, brute);
    CHECK(rbk_mastery_linked_object(table, charm) == brute);
    CHECK(rbk_mastery_empowerment(table, 1) == 2);
    remember_the_hand();
    OK(rbk_mastery_concede(table, 2, NULL));
    step_to(table, RBK_STOP_GAME_OVER);
    rbk_mastery_free(table);
    rbk_cards_free(cards);
    return 0;
}
