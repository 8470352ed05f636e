/*
 * A plain referee for the test cards, which knows each of them by name and asks the table only
 * where cards are. It must agree with the duel on every list of plays and attacks.
 */
#include "support/duels.h"
#include "support/test.h"

struct position {
    const rbk_mastery *table;
    uint32_t player;
    bool is_materializing, is_slow_allowed, is_first_turn;
};

struct cards {
    rbk_card items[80];
    size_t count;
};

static struct cards cards_in(const struct position *at, uint32_t player, uint32_t zone) {
    uint32_t ids[80];
    struct cards found;
    assert_ok(rbk_mastery_list_cards(at->table, player, zone, ids, COUNT_OF(ids), &found.count));
    for (size_t i = 0; i < found.count; i++) {
        found.items[i].size = sizeof(rbk_card);
        assert_ok(rbk_mastery_get_card(at->table, ids[i], &found.items[i]));
    }
    return found;
}

static bool is(const struct position *at, const rbk_card *card, const char *name) {
    return card->name == rbk_mastery_find_name(at->table, name);
}

static int32_t count_named(const struct position *at, uint32_t zone, const char *name) {
    struct cards all = cards_in(at, at->player, zone);
    int32_t count = 0;
    for (size_t i = 0; i < all.count; i++)
        count += !name || (is(at, &all.items[i], name) && !(all.items[i].flags & RBK_CARD_RESTED));
    return count;
}

static bool is_there_an_ally(const struct position *at) {
    for (uint32_t player = 1; player <= 2; player++) {
        struct cards field = cards_in(at, player, RBK_ZONE_FIELD);
        for (size_t i = 0; i < field.count; i++)
            if (field.items[i].types[0] == RBK_NAME_ALLY)
                return true;
    }
    return false;
}

static rbk_card champion_of(const struct position *at) {
    rbk_player player = {.size = sizeof player};
    rbk_card champion = {.size = sizeof champion};
    assert_ok(rbk_mastery_get_player(at->table, at->player, &player));
    assert_ok(rbk_mastery_get_card(at->table, player.champion, &champion));
    return champion;
}

static bool is_a_card_activated(const struct position *at) {
    for (uint32_t player = 1; player <= 2; player++) {
        struct cards stack = cards_in(at, player, RBK_ZONE_STACK);
        for (size_t i = 0; i < stack.count; i++)
            if (!(stack.items[i].printed & RBK_PRINTED_MEMORY))
                return true;
    }
    return false;
}

static bool can_activate(const struct position *at, const rbk_card *card) {
    int32_t funds =
        count_named(at, RBK_ZONE_HAND, NULL) - 1 + count_named(at, RBK_ZONE_FIELD, "Sprout");
    if (at->is_materializing || card->cost > funds || is(at, card, "Flood") ||
        (card->speed != RBK_SPEED_FAST && !at->is_slow_allowed))
        return false;
    if (is(at, card, "Swing"))
        return !(champion_of(at).flags & RBK_CARD_RESTED);
    return !is(at, card, "Bind") || is_a_card_activated(at);
}

static bool can_materialize(const struct position *at, const rbk_card *card) {
    int32_t funds =
        count_named(at, RBK_ZONE_MEMORY, NULL) + count_named(at, RBK_ZONE_GRAVEYARD, "Wolf");
    return at->is_materializing && !is(at, card, "Sprout") && card->cost <= funds &&
           (card->types[0] != RBK_NAME_CHAMPION || card->level == champion_of(at).level + 1);
}

static bool can_attack(const struct position *at, const rbk_card *card) {
    return at->is_slow_allowed && !at->is_first_turn && !(card->flags & RBK_CARD_RESTED) &&
           (card->types[0] == RBK_NAME_ALLY ||
            (card->types[0] == RBK_NAME_CHAMPION && count_named(at, RBK_ZONE_FIELD, "Sword")));
}

static uint32_t count_uses(const struct position *at, const rbk_card *card) {
    if (at->is_materializing)
        return 0;
    if (is(at, card, "Lamp"))
        return 1U + (!(card->flags & RBK_CARD_RESTED) && is_there_an_ally(at));
    return rbk_mastery_count_counters(at->table, RBK_ON_CARD, card->id,
                                      rbk_mastery_find_name(at->table, "enlighten")) >= 3;
}

static uint32_t count_listed(const rbk_duel *duel, uint32_t kind, uint32_t card) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < rbk_duel_count_moves(duel); i++) {
        rbk_duel_move_info info = {.size = sizeof info};
        assert_ok(rbk_duel_check(duel, rbk_duel_move_at(duel, i), &info, NULL));
        count += info.kind == kind && info.card == card;
    }
    return count;
}

static uint32_t expect(const rbk_duel *duel, uint32_t kind, uint32_t card, uint32_t moves) {
    assert_int_equal(count_listed(duel, kind, card), moves);
    return moves;
}

static void compare(const rbk_duel *duel, const struct position *at) {
    struct cards hand = cards_in(at, at->player, RBK_ZONE_HAND),
                 field = cards_in(at, at->player, RBK_ZONE_FIELD),
                 material = cards_in(at, at->player, RBK_ZONE_MATERIAL);
    uint32_t total = 0;
    bool must_attack = false;
    for (const rbk_card *card = hand.items; card < hand.items + hand.count; card++)
        total += expect(duel, RBK_DUEL_KIND_ACTIVATE, card->id, can_activate(at, card));
    for (const rbk_card *card = material.items; card < material.items + material.count; card++) {
        total += expect(duel, RBK_DUEL_KIND_MATERIALIZE, card->id, can_materialize(at, card));
        total += expect(duel, RBK_DUEL_KIND_RECLAIM, card->id,
                        at->is_materializing && is(at, card, "Sprout"));
    }
    for (const rbk_card *card = field.items; card < field.items + field.count; card++) {
        total += expect(duel, RBK_DUEL_KIND_ATTACK, card->id, can_attack(at, card));
        total += expect(duel, RBK_DUEL_KIND_USE, card->id, count_uses(at, card));
        must_attack |= is(at, card, "Berserker") && can_attack(at, card);
    }
    total += expect(duel, RBK_DUEL_KIND_PASS, 0, !must_attack);
    assert_int_equal(rbk_duel_count_moves(duel), total);
}

static void compare_if_free_to_act(const rbk_duel *duel) {
    struct position at = {.table = rbk_duel_table(duel), .player = rbk_duel_turn(duel)};
    rbk_mastery_info state = {.size = sizeof state};
    rbk_decision decision = {.size = sizeof decision};
    rbk_attack attack = {.size = sizeof attack};
    rbk_turn turn = {.size = sizeof turn};
    assert_ok(rbk_mastery_get_info(at.table, &state));
    assert_ok(rbk_mastery_get_decision(at.table, &decision));
    assert_ok(rbk_mastery_get_attack(at.table, &attack));
    assert_ok(rbk_mastery_get_turn(at.table, &turn));
    at.is_materializing = turn.phase == RBK_PHASE_MATERIALIZE && !decision.kind;
    at.is_first_turn = state.turn == 1;
    at.is_slow_allowed = turn.phase == RBK_PHASE_MAIN && at.player == state.turn_player &&
                         !decision.entry && !attack.id;
    if (decision.kind <= RBK_DECISION_OPPORTUNITY)
        compare(duel, &at);
}

TEST(the_duel_lists_what_the_plain_referee_allows) {
    for (uint64_t seed = 1; seed <= 30; seed++) {
        rbk_duel *duel = new_duel(seed);
        for (uint64_t random = seed; !rbk_duel_result(duel); play_randomly(duel, &random, 1))
            compare_if_free_to_act(duel);
        rbk_duel_free(duel);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_duel_lists_what_the_plain_referee_allows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
