/*
 * Observations: what their numbers mean, and that nothing hidden reaches them.
 *
 * usage: test_duel_arrays [DUELS]
 */
#include "support/card_texts.h"
#include "support/duels.h"
#include "support/shipped.h"
#include "support/test.h"

#include <rulebook/duel_arrays.h>

static uint64_t duels = 6;

struct observation {
    int32_t state[RBK_DUEL_STATE_COLUMNS];
    int32_t players[2][RBK_DUEL_PLAYER_COLUMNS];
    int32_t items[RBK_DUEL_USUAL_ITEMS][RBK_DUEL_ITEM_COLUMNS];
    int32_t moves[RBK_DUEL_USUAL_MOVES][RBK_DUEL_MOVE_COLUMNS];
};

static union {
    struct observation arrays;
    int32_t numbers[sizeof(struct observation) / sizeof(int32_t)];
} slots[2];

static const struct observation *observe_in(size_t slot, const rbk_duel *duel, uint32_t viewer) {
    size_t needed;
    memset(&slots[slot], 0x55, sizeof slots[slot]);
    assert_ok(rbk_duel_write_observation(duel, viewer, RBK_DUEL_USUAL_ITEMS, RBK_DUEL_USUAL_MOVES,
                                         slots[slot].numbers, COUNT_OF(slots[slot].numbers),
                                         &needed, NULL));
    assert_int_equal(needed, COUNT_OF(slots[slot].numbers));
    return &slots[slot].arrays;
}

/* The result lasts until the next observation. */
static const struct observation *observe(const rbk_duel *duel, uint32_t viewer) {
    return observe_in(0, duel, viewer);
}

/* Gives the place of the first number that differs, or -1. */
static int first_difference(const rbk_duel *duel, const rbk_duel *other, uint32_t viewer) {
    if (memcmp(observe_in(0, duel, viewer), observe_in(1, other, viewer), sizeof *slots) == 0)
        return -1;
    int place = 0;
    while (slots[0].numbers[place] == slots[1].numbers[place])
        place++;
    return place;
}

static void assert_same_as_view(const rbk_duel *duel, uint32_t viewer) {
    rbk_duel *view = view_for(duel, viewer);
    assert_int_equal(first_difference(duel, view, viewer), -1);
    rbk_duel_free(view);
}

static void assert_moves_are_the_list(const rbk_duel *duel) {
    const struct observation *seen = observe(duel, rbk_duel_turn(duel));
    uint32_t count = rbk_duel_count_moves(duel);
    assert_int_equal(seen->state[RBK_DUEL_STATE_MOVES], count);
    assert_int_equal(seen->moves[count][RBK_DUEL_MOVE_KIND], 0);
    for (uint32_t i = 0; i < count; i++) {
        rbk_duel_move_info info = {.size = sizeof info};
        rbk_card card = {.size = sizeof card};
        const int32_t *move = seen->moves[i], *item = seen->items[move[RBK_DUEL_MOVE_ITEM]];
        assert_ok(rbk_duel_check(duel, rbk_duel_move_at(duel, i), &info, NULL));
        assert_int_equal(move[RBK_DUEL_MOVE_KIND], info.kind);
        if (rbk_mastery_get_card(rbk_duel_table(duel), info.card, &card) == RBK_OK)
            assert_int_equal(item[RBK_DUEL_ITEM_ZONE], card.zone);
        for (uint32_t j = 0; j < i; j++)
            assert_memory_not_equal(move, seen->moves[j], sizeof *seen->moves);
    }
}

/* A sample is a twin, which differs in all that its player has not seen. */
TEST(an_observation_is_that_of_the_view_and_of_a_twin) {
    int32_t most_items = 0, most_moves = 0;
    uint32_t kinds = 0;
    for (uint64_t seed = 1; seed <= duels; seed++) {
        rbk_duel *duel = shipped_duel(seed), *twin = clone_of(duel);
        for (uint64_t random = seed; !rbk_duel_result(duel);) {
            uint32_t player = rbk_duel_turn(duel), viewer = rbk_random_below(&random, 3);
            assert_same_as_view(duel, viewer);
            if (viewer && !rbk_random_below(&random, 4)) {
                assert_ok(rbk_duel_sample(duel, viewer, random, twin, NULL));
                assert_int_equal(first_difference(duel, twin, viewer), -1);
            }
            assert_moves_are_the_list(duel);
            const struct observation *seen = observe(duel, player);
            int32_t items = seen->state[RBK_DUEL_STATE_ITEMS];
            int32_t moves = seen->state[RBK_DUEL_STATE_MOVES];
            most_items = items > most_items ? items : most_items;
            most_moves = moves > most_moves ? moves : most_moves;
            for (int32_t i = 0; i < items; i++)
                kinds |= 1U << seen->items[i][RBK_DUEL_ITEM_KIND];
            rbk_duel_move move =
                seed % 3 ? eager_move(duel, &random).move : random_move(duel, &random);
            assert_ok(rbk_duel_play(duel, move, NULL));
        }
        for (uint32_t viewer = 0; viewer <= 2; viewer++)
            assert_same_as_view(duel, viewer);
        rbk_duel_free(duel);
        rbk_duel_free(twin);
    }
    print_message("at most %d items and %d moves\n", (int)most_items, (int)most_moves);
    assert_int_equal(kinds, (2U << RBK_DUEL_ITEM_KIND_KNOWN) - 1);
}

static const char CARDS[] =
    "define card Hero champion life 20\n"
    "define card Wolf ally cost 2 power 2 life 3\n"
    "define card Rock ally cost 9\n"
    "define card Banner ally cost 9 do ability Rally changes power of your allies by 1 in hand\n"
    "define card Boost type Action cost 1 speed fast do\n"
    "    resolves targets 1 ally do\n"
    "        put 2 buff on target\n"
    "        put 1 charge on target\n"
    "        reveal the top 1 of deck\n"
    "    end\n"
    "end\n";

/* Player 1 has a Wolf, and holds Boost, a Rock and one more card. Player 2 has a champion alone. */
static rbk_duel *position_holding(const char *held) {
    rbk_cards *cards = compiled(CARDS);
    rbk_mastery *table;
    rbk_duel *duel;
    assert_ok(rbk_mastery_new(NULL, NULL, &table, NULL));
    lay_defined(table, cards, "Hero", 1, RBK_ZONE_FIELD);
    lay_defined(table, cards, "Wolf", 1, RBK_ZONE_FIELD);
    lay_defined(table, cards, "Hero", 2, RBK_ZONE_FIELD);
    lay_defined(table, cards, "Boost", 1, RBK_ZONE_HAND);
    lay_defined(table, cards, "Rock", 1, RBK_ZONE_HAND);
    lay_defined(table, cards, held, 1, RBK_ZONE_HAND);
    lay_defined(table, cards, "Wolf", 1, RBK_ZONE_DECK);
    assert_ok(rbk_duel_from_table(table, RBK_DUEL_START_MID_GAME, &duel, NULL));
    rbk_mastery_free(table);
    rbk_cards_free(cards);
    return duel;
}

#define assert_row(row, ...)                                                                       \
    assert_memory_equal(row, ((int32_t[COUNT_OF(row)]){__VA_ARGS__}), sizeof(row))
#define ITEM(column) [RBK_DUEL_ITEM_##column]
#define CODE rbk_duel_name_code

TEST(the_numbers_follow_a_play_and_an_attack) {
    rbk_duel *duel = position_holding("Rock");
    const struct observation *seen = observe(duel, 1);
    assert_row(seen->state, 7, 3, 1, 1, RBK_PHASE_MAIN, 1, 0, RBK_DECISION_OPPORTUNITY, 0, 0, 0, 1,
               1);
    assert_row(seen->players[0], 1, 0, 3, 0, 2, 0, 0, 4);
    assert_row(seen->players[1], 0, 0, 0, 0, 1, 0, 0, 6);
    assert_row(seen->items[0], 0);
    assert_row(seen->items[1], RBK_DUEL_ITEM_KIND_CARD, 1, RBK_ZONE_HAND, CODE("Boost"),
               ITEM(COST) = 1);
    assert_row(seen->items[6], RBK_DUEL_ITEM_KIND_CARD, -1, RBK_ZONE_FIELD, CODE("Hero"),
               ITEM(LIFE) = 20);
    assert_row(seen->moves[0], RBK_DUEL_KIND_PASS);
    assert_row(seen->moves[1], RBK_DUEL_KIND_ACTIVATE, 1, CODE("Boost"));
    assert_row(seen->moves[2], RBK_DUEL_KIND_ATTACK, 5, CODE("Wolf"));

    play_line(duel, "Activate Boost");
    while (info_of(duel).half_made)
        assert_ok(rbk_duel_play(duel, rbk_duel_move_at(duel, 0), NULL));
    seen = observe(duel, 2);
    assert_row(seen->players[1], 1, 0, 1, 1, 2, 0, 0, 2);
    assert_row(seen->items[5], RBK_DUEL_ITEM_KIND_ENTRY, -1, RBK_ZONE_STACK, CODE("Boost"),
               ITEM(PARENT) = 4, ITEM(DETAIL) = RBK_ENTRY_CARD, ITEM(PLACE) = 1);
    assert_row(seen->items[6], RBK_DUEL_ITEM_KIND_TARGET, -1, ITEM(PARENT) = 5, ITEM(TARGET) = 3);
    assert_row(seen->moves[0], 0);

    play_line(duel, "Pass");
    play_line(duel, "Pass");
    play_line(duel, "Attack with Wolf");
    seen = observe(duel, 2);
    assert_int_equal(seen->state[RBK_DUEL_STATE_COMBAT], 1);
    assert_int_equal(seen->state[RBK_DUEL_STATE_POWER], 4);
    assert_int_equal(seen->items[1][RBK_DUEL_ITEM_DEFENDING], 1);
    assert_row(seen->items[3], RBK_DUEL_ITEM_KIND_CARD, -1, RBK_ZONE_FIELD, CODE("Wolf"),
               CODE("buff"), ITEM(AMOUNT) = 2, ITEM(COST) = 2, ITEM(POWER) = 4, ITEM(LIFE) = 5,
               ITEM(RESTED) = 1, ITEM(ATTACKING) = 1);
    assert_row(seen->items[5], RBK_DUEL_ITEM_KIND_COUNTERS, -1, ITEM(LABEL) = CODE("charge"),
               ITEM(PARENT) = 3, ITEM(AMOUNT) = 1);
    assert_row(seen->items[6], RBK_DUEL_ITEM_KIND_KNOWN, -1, RBK_ZONE_DECK, CODE("Wolf"),
               ITEM(PLACE) = 1, ITEM(LAST_PLACE) = 1);

    assert_ok(rbk_duel_resign(duel, 1, NULL));
    assert_int_equal(observe(duel, 1)->state[RBK_DUEL_STATE_WINNER], -1);
    assert_int_equal(observe(duel, 2)->state[RBK_DUEL_STATE_WINNER], 1);
    rbk_duel_free(duel);
}

TEST(neither_a_card_that_works_from_the_hand_nor_a_half_made_play_shows) {
    rbk_duel *duel = position_holding("Banner"), *twin = position_holding("Rock");
    assert_int_equal(observe(duel, 1)->items[5][RBK_DUEL_ITEM_POWER], 3);
    assert_int_equal(first_difference(duel, twin, 2), -1);
    assert_int_equal(first_difference(duel, twin, RBK_MASTERY_SPECTATOR), -1);
    rbk_duel_free(duel);

    duel = clone_of(twin);
    play_line(duel, "Activate Boost");
    assert_true(info_of(duel).half_made);
    assert_int_not_equal(first_difference(duel, twin, 1), -1);
    assert_int_equal(first_difference(duel, twin, 2), -1);
    rbk_duel_free(duel);
    rbk_duel_free(twin);
}

TEST(too_few_rows_and_other_mistakes_are_refused) {
    rbk_duel *duel = position_holding("Rock"), *view = view_for(duel, 2);
    enum {
        SIZE = 16 + 2 * 11 + 7 * 26 + 3 * 5
    };
    int32_t exact[SIZE];
    size_t needed = 0;
    rbk_error few = {.size = sizeof few};
    assert_status(rbk_duel_write_observation(duel, 1, 7, 3, NULL, 0, &needed, NULL),
                  RBK_SHORT_BUFFER);
    assert_int_equal(needed, SIZE);
    assert_status(rbk_duel_write_observation(duel, 1, 7, 3, exact, SIZE - 1, NULL, NULL),
                  RBK_SHORT_BUFFER);
    assert_ok(rbk_duel_write_observation(duel, 1, 7, 3, exact, SIZE, NULL, NULL));
    for (uint32_t rows = 0; rows < 7; rows++) {
        assert_status(rbk_duel_write_observation(duel, 1, rows, 3, exact, SIZE, NULL, &few),
                      RBK_LIMIT);
        assert_int_equal(few.subject, 7);
    }
    assert_refused(rbk_duel_write_observation(duel, 1, 6, 3, exact, SIZE, NULL, &error), RBK_LIMIT,
                   "too-many-items");
    assert_refused(rbk_duel_write_observation(duel, 1, 7, 2, exact, SIZE, NULL, &error), RBK_LIMIT,
                   "too-many-moves");
    assert_refused(rbk_duel_write_observation(duel, 1, UINT32_MAX, 3, exact, SIZE, NULL, &error),
                   RBK_LIMIT, "too-many-rows");
    assert_refused(rbk_duel_write_observation(duel, 3, 7, 3, exact, SIZE, NULL, &error),
                   RBK_INVALID_ARGUMENT, "no-such-player");
    assert_refused(rbk_duel_write_observation(view, 1, 7, 3, exact, SIZE, NULL, &error), RBK_SECRET,
                   "view");
    assert_status(rbk_duel_write_observation(NULL, 1, 7, 3, exact, SIZE, NULL, NULL),
                  RBK_INVALID_ARGUMENT);
    rbk_duel_free(duel);
    rbk_duel_free(view);
}

TEST(a_name_keeps_its_code_and_no_two_shipped_cards_share_one) {
    static uint32_t definitions[2048];
    static int32_t codes[COUNT_OF(definitions)];
    static char names[COUNT_OF(definitions)][RBK_MASTERY_MAX_NAME_BYTES + 1];
    size_t count;
    /* FNV-1a's published value for "foobar" is 0xBF9CF968. */
    assert_int_equal(CODE("FooBar"), 0xBF9CF968 % 0xFFFFFF + 1);
    assert_int_equal(CODE("") | CODE(NULL), 0);
    assert_ok(
        rbk_cards_list_definitions(shipped_cards(), definitions, COUNT_OF(definitions), &count));
    for (size_t i = 0; i < count; i++) {
        assert_ok(
            rbk_cards_write_name(shipped_cards(), definitions[i], names[i], sizeof *names, NULL));
        codes[i] = CODE(names[i]);
        for (size_t j = 0; j < i; j++)
            if (codes[i] == codes[j])
                assert_string_equal(names[i], names[j]);
    }
}

int main(int count, char **arguments) {
    if (count > 1)
        duels = strtoull(arguments[1], NULL, 10);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_observation_is_that_of_the_view_and_of_a_twin),
        cmocka_unit_test(the_numbers_follow_a_play_and_an_attack),
        cmocka_unit_test(neither_a_card_that_works_from_the_hand_nor_a_half_made_play_shows),
        cmocka_unit_test(too_few_rows_and_other_mistakes_are_refused),
        cmocka_unit_test(a_name_keeps_its_code_and_no_two_shipped_cards_share_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
