/* Twin duels, which differ only in what one side may not know. */
#include "support/card_texts.h"
#include "support/duels.h"
#include "support/test.h"

static bool have_same_views(const rbk_duel *duel, const rbk_duel *twin, uint32_t viewer) {
    rbk_duel *ours = view_for(duel, viewer), *theirs = view_for(twin, viewer);
    bool is_same = are_same_duels(ours, theirs);
    rbk_duel_free(ours);
    rbk_duel_free(theirs);
    return is_same;
}

TEST(duels_with_other_seeds_look_alike_to_a_spectator_while_both_only_pass) {
    rbk_duel *duel = new_duel(1), *twin = new_duel(2);
    assert_false(have_same_views(duel, twin, 1));
    for (int moves = 0; moves < 60; moves++) {
        assert_true(have_same_views(duel, twin, 0));
        assert_ok(rbk_duel_play_text(duel, "pass", NULL));
        assert_ok(rbk_duel_play_text(twin, "pass", NULL));
    }
    rbk_duel_free(duel);
    rbk_duel_free(twin);
}

static uint32_t count_in(const rbk_duel *duel, uint32_t player, uint32_t zone) {
    return rbk_mastery_count_cards(rbk_duel_table(duel), player, zone);
}

static bool tells_of_a_hidden_card(const char *log) {
    static const char *const SIGNS[] = {
        "banishment",       "looks",          "reveals",      "hand to the graveyard",
        "Foresee resolves", "Sword resolves", "Seek resolves"};
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++)
        if (strstr(log, SIGNS[i]))
            return true;
    return false;
}

/* Two samples for player 1 are twins: they differ in the other hand, both decks and the seed. */
TEST(twins_look_alike_to_a_player_until_a_hidden_card_shows) {
    uint32_t compared = 0;
    for (uint64_t seed = 1; seed <= 75; seed++) {
        rbk_duel *source = new_duel(seed), *duel = clone_of(source), *twin = clone_of(source);
        uint64_t random = seed;
        play_randomly(source, &random, (uint32_t)seed * 3);
        assert_ok(rbk_duel_sample(source, 1, seed, duel, NULL));
        assert_ok(rbk_duel_sample(source, 1, seed + 100, twin, NULL));
        assert_false(have_same_position(duel, twin));
        for (;; compared++) {
            assert_true(have_same_views(duel, twin, 1));
            rbk_duel_move move = random_move(duel, &random);
            rbk_duel_move_info info = {.size = sizeof info};
            if (rbk_duel_turn(duel) == 2)
                move = rbk_duel_move_at(duel, 0);
            if (rbk_duel_check(twin, move, &info, NULL) != RBK_OK ||
                (info.player == 2 && info.kind != RBK_DUEL_KIND_PASS))
                break;
            char log[1 << 12];
            uint32_t last = info_of(duel).last_event, deck = count_in(duel, 1, RBK_ZONE_DECK);
            assert_ok(rbk_duel_play(duel, move, NULL));
            assert_ok(rbk_duel_play(twin, move, NULL));
            assert_ok(rbk_duel_write_log(duel, last, log, sizeof log, NULL));
            if (count_in(duel, 1, RBK_ZONE_DECK) != deck || tells_of_a_hidden_card(log))
                break;
        }
        rbk_duel_free(source);
        rbk_duel_free(duel);
        rbk_duel_free(twin);
    }
    assert_true(compared > 150);
}

/* Player 1 plays a card that a Water card in hand could pay for instead, but pays as usual. */
static rbk_duel *play_tide_holding(const char *other) {
    rbk_cards *cards = compiled(
        "define card Tide type Action cost 0 speed fast do\n"
        "ability Flow waives cost of self do as cost do discard 1 of your Water cards in hand\n"
        "end\n"
        "define card Drop ally element Water cost 9\n"
        "define card Rock ally cost 9\n");
    rbk_mastery *table;
    rbk_duel *duel;
    assert_ok(rbk_mastery_new(NULL, NULL, &table, NULL));
    lay_defined(table, cards, "Tide", 1, RBK_ZONE_HAND);
    lay_defined(table, cards, other, 1, RBK_ZONE_HAND);
    assert_ok(rbk_duel_from_table(table, RBK_DUEL_START_MID_GAME, &duel, NULL));
    assert_ok(rbk_duel_play_text(duel, "activate-1", NULL));
    rbk_mastery_free(table);
    rbk_cards_free(cards);
    return duel;
}

TEST(the_opponent_cannot_tell_how_many_questions_a_play_took) {
    rbk_duel *asked = play_tide_holding("Drop"), *unasked = play_tide_holding("Rock");
    assert_ok(rbk_duel_play_text(asked, "option-1", NULL));
    assert_true(have_same_views(asked, unasked, 2));
    rbk_duel_free(asked);
    rbk_duel_free(unasked);
}

static bool is_named(const rbk_mastery *table, uint32_t id, const char *name) {
    rbk_card card = {.size = sizeof card};
    assert_ok(rbk_mastery_get_card(table, id, &card));
    return card.name == rbk_mastery_find_name(table, name);
}

static bool holds(const rbk_duel *world, const rbk_known_card *known, uint32_t zone,
                  const char *name) {
    uint32_t ids[100];
    size_t count = 0;
    if (zone)
        assert_ok(rbk_mastery_list_cards(rbk_duel_table(world), known->owner, zone, ids,
                                         COUNT_OF(ids), &count));
    for (size_t i = 0; i < count; i++)
        if (is_named(rbk_duel_table(world), ids[i], name) &&
            (zone != RBK_ZONE_DECK || (i + 1 >= known->first_place && i < known->last_place)))
            return true;
    return false;
}

TEST(a_sample_has_each_card_that_its_player_remembers_in_its_place) {
    uint32_t facts = 0;
    rbk_duel *duel = new_duel(6), *world = clone_of(duel);
    for (uint64_t random = 6; !rbk_duel_result(duel); play_randomly(duel, &random, 7)) {
        rbk_duel *view = view_for(duel, 1);
        const rbk_mastery *seen = rbk_duel_table(view);
        assert_ok(rbk_duel_sample(duel, 1, random, world, NULL));
        for (uint32_t i = 0; i < rbk_mastery_count_known_cards(seen); i++, facts++) {
            char name[64];
            rbk_known_card known = {.size = sizeof known};
            assert_ok(rbk_mastery_get_known_card(seen, i, &known));
            assert_ok(rbk_mastery_write_name(seen, known.name, name, sizeof name, NULL));
            assert_true(holds(world, &known, known.zone, name) ||
                        holds(world, &known, known.other_zone, name));
        }
        rbk_duel_free(view);
    }
    assert_true(facts > 100);
    rbk_duel_free(duel);
    rbk_duel_free(world);
}

TEST(a_view_tells_only_its_own_moves_list_and_draws) {
    char text[1 << 12];
    rbk_duel *duel = new_duel(1), *view = view_for(duel, 2), *public = view_for(duel, 0), *made;
    assert_status(rbk_duel_list_moves(view, NULL, 0, NULL), RBK_SECRET);
    assert_refused(rbk_duel_check(view, rbk_duel_move_at(duel, 1), NULL, &error), RBK_SECRET,
                   "view");
    assert_refused(rbk_duel_view(view, 1, &made, &error), RBK_SECRET, "view");
    assert_refused(rbk_duel_spectate(view, &made, &error), RBK_SECRET, "view");
    assert_refused(rbk_duel_sample(view, 2, 1, public, &error), RBK_SECRET, "view");
    assert_refused(rbk_duel_resign(view, 2, &error), RBK_SECRET, "view");
    assert_status(rbk_duel_write_deck(view, 1, text, sizeof text, NULL), RBK_SECRET);
    assert_status(rbk_duel_write_deck(public, 2, text, sizeof text, NULL), RBK_SECRET);
    assert_ok(rbk_duel_write_deck(view, 2, text, sizeof text, NULL));
    assert_non_null(strstr(text, "1 Sword\n\nMain Deck\n4 Berserker\n4 Bind\n"));
    assert_ok(rbk_duel_write_log(view, 0, text, sizeof text, NULL));
    assert_non_null(strstr(text, "Player 1 draws 1 card.\n"));
    assert_null(strstr(text, "Player 2 draws 1 card"));
    rbk_duel_free(duel);
    rbk_duel_free(view);
    rbk_duel_free(public);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(duels_with_other_seeds_look_alike_to_a_spectator_while_both_only_pass),
        cmocka_unit_test(twins_look_alike_to_a_player_until_a_hidden_card_shows),
        cmocka_unit_test(the_opponent_cannot_tell_how_many_questions_a_play_took),
        cmocka_unit_test(a_sample_has_each_card_that_its_player_remembers_in_its_place),
        cmocka_unit_test(a_view_tells_only_its_own_moves_list_and_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
