/* The duel's bot in positions where any player would know what to do. It is player 1. */
#include "support/card_texts.h"
#include "support/duels.h"
#include "support/shipped.h"
#include "support/test.h"

#include <rulebook/duel_bots.h>

static const char CARDS[] = "define card Novice champion level 0 memory 0 life 15\n"
                            "define card Adept champion level 1 memory 1 life 19\n"
                            "define card Frail champion level 0 memory 0 life 5\n"
                            "define card Pup ally cost 9 power 2 life 2\n"
                            "define card Bear ally cost 9 power 3 life 3\n"
                            "define card Wall ally cost 9 power 4 life 9 do\n has Taunt\nend\n"
                            "define card Straw type Action cost 9 speed slow\n"
                            "define card Cub ally cost 1 power 3 life 3\n"
                            "define card Jab type Attack cost 1 power 3\n"
                            "define card Zap type Action cost 1 speed fast do\n"
                            " resolves targets 1 unit do deal 3 damage to target\nend\n"
                            "define card Feast type Action cost 1 speed slow do\n"
                            " resolves targets 1 ally do put 3 buff on target\nend\n"
                            "define card Folly type Action cost 0 speed fast do\n"
                            " resolves do deal 2 damage to your champion\nend\n"
                            "define card Brute ally cost 9 power 3 life 3 do\n"
                            " on attack do deal 9 damage to your champion\nend\n"
                            "define card Oaf ally cost 9 power 3 life 3 do\n"
                            " on attack do deal 5 damage to your champion\nend\n"
                            "define card Fidget type Item cost 9 do\n"
                            " ability Twiddle is activated do recover 0\nend\n";

static rbk_cards *cards;
static rbk_mastery *table;
static rbk_duel *duel;

static uint32_t lay(const char *name, uint16_t owner, uint16_t zone) {
    return lay_defined(table, cards, name, owner, zone);
}

static int set_up(void **fixture) {
    (void)fixture;
    cards = compiled(CARDS);
    assert_ok(rbk_mastery_new(NULL, NULL, &table, NULL));
    for (uint16_t i = 0; i < 40; i++)
        lay("Straw", 1 + i % 2, RBK_ZONE_DECK);
    lay("Straw", 1, RBK_ZONE_HAND);
    return 0;
}

static int tear_down(void **fixture) {
    (void)fixture;
    rbk_duel_free(duel);
    duel = NULL;
    rbk_mastery_free(table);
    rbk_cards_free(cards);
    return 0;
}

static void lay_champions(const char *first, const char *second) {
    lay(first, 1, RBK_ZONE_FIELD);
    lay(second, 2, RBK_ZONE_FIELD);
}

/* Returns the kind of move that it made. */
static uint32_t let_bot_move(int32_t level, uint64_t seed) {
    rbk_bot_options options = {.size = sizeof options, .level = level, .seed = seed};
    rbk_duel_move move;
    assert_ok(rbk_bot_choose_duel_move(duel, &options, &move, NULL));
    rbk_duel_move_info info = {.size = sizeof info};
    assert_ok(rbk_duel_check(duel, move, &info, NULL));
    assert_ok(rbk_duel_play(duel, move, NULL));
    return info.kind;
}

static uint32_t turn_number(void) {
    rbk_mastery_info info = {.size = sizeof info};
    assert_ok(rbk_mastery_get_info(rbk_duel_table(duel), &info));
    return info.turn;
}

/* Starts afresh from the table, and lets bots play both sides for that many turns. */
static void play_turns(int32_t level, uint32_t turns) {
    rbk_duel_free(duel);
    assert_ok(rbk_duel_from_table(table, RBK_DUEL_START_MID_GAME, &duel, NULL));
    for (uint32_t end = turn_number() + turns; rbk_duel_turn(duel) && turn_number() < end;) {
        let_bot_move(level, 1);
        assert_true(info_of(duel).moves < 40 * turns);
    }
}

static rbk_card card(uint32_t id) {
    rbk_card found = {.size = sizeof found};
    assert_ok(rbk_mastery_get_card(rbk_duel_table(duel), id, &found));
    return found;
}

TEST(every_level_finds_a_win_that_takes_a_spell_and_an_attack) {
    lay_champions("Novice", "Frail");
    lay("Pup", 1, RBK_ZONE_FIELD);
    lay("Zap", 1, RBK_ZONE_HAND);
    lay("Bear", 2, RBK_ZONE_FIELD);
    for (int32_t level = RBK_BOT_BEGINNER; level <= RBK_BOT_EXPERT; level++) {
        play_turns(level, 1);
        assert_int_equal(rbk_duel_result(duel), RBK_DUEL_RESULT_PLAYER_1);
    }
}

TEST(no_level_hurts_itself_throws_an_ally_away_or_fidgets) {
    lay_champions("Novice", "Novice");
    uint32_t pup = lay("Pup", 1, RBK_ZONE_FIELD), folly = lay("Folly", 1, RBK_ZONE_HAND);
    lay("Fidget", 1, RBK_ZONE_FIELD);
    lay("Wall", 2, RBK_ZONE_FIELD);
    for (int32_t level = RBK_BOT_BEGINNER; level <= RBK_BOT_EXPERT; level++) {
        play_turns(level, 1);
        assert_int_equal(card(pup).zone, RBK_ZONE_FIELD);
        assert_int_equal(card(folly).zone, RBK_ZONE_HAND);
    }
}

TEST(an_attack_that_would_backfire_does_not_keep_it_from_a_good_one) {
    lay("Frail", 1, RBK_ZONE_FIELD);
    uint32_t victim = lay("Novice", 2, RBK_ZONE_FIELD);
    lay("Brute", 1, RBK_ZONE_FIELD);
    lay("Pup", 1, RBK_ZONE_FIELD);
    for (int32_t level = RBK_BOT_BEGINNER; level <= RBK_BOT_EXPERT; level++) {
        play_turns(level, 1);
        assert_int_equal(rbk_duel_result(duel), RBK_DUEL_RESULT_ONGOING);
        assert_int_equal(card(victim).damage, 2);
    }
}

TEST(good_attacks_do_not_carry_a_bad_one_along) {
    lay_champions("Novice", "Novice");
    uint32_t oaf = lay("Oaf", 1, RBK_ZONE_FIELD), pups[3];
    for (size_t i = 0; i < COUNT_OF(pups); i++)
        pups[i] = lay("Pup", 1, RBK_ZONE_FIELD);
    for (int32_t level = RBK_BOT_BEGINNER; level <= RBK_BOT_EXPERT; level++) {
        play_turns(level, 1);
        assert_false(card(oaf).flags & RBK_CARD_RESTED);
        for (size_t i = 0; i < COUNT_OF(pups); i++)
            assert_true(card(pups[i]).flags & RBK_CARD_RESTED);
    }
}

TEST(every_level_levels_up) {
    lay_champions("Novice", "Novice");
    uint32_t adept = lay("Adept", 1, RBK_ZONE_MATERIAL);
    lay("Straw", 1, RBK_ZONE_MEMORY);
    for (int32_t level = RBK_BOT_BEGINNER; level <= RBK_BOT_EXPERT; level++) {
        play_turns(level, 3);
        assert_int_equal(card(adept).zone, RBK_ZONE_FIELD);
    }
}

TEST(from_medium_up_no_seed_makes_it_forget_an_ally) {
    lay_champions("Novice", "Novice");
    lay("Cub", 1, RBK_ZONE_HAND);
    for (int32_t level = RBK_BOT_MEDIUM; level <= RBK_BOT_EXPERT; level++)
        for (uint64_t seed = 0; seed < 20; seed++) {
            play_turns(level, 0);
            assert_int_equal(let_bot_move(level, seed), RBK_DUEL_KIND_ACTIVATE);
        }
}

TEST(no_level_wastes_an_attack_card_in_the_first_turn) {
    lay_champions("Novice", "Novice");
    lay("Adept", 1, RBK_ZONE_MATERIAL);
    lay("Cub", 1, RBK_ZONE_HAND);
    lay("Straw", 1, RBK_ZONE_HAND);
    uint32_t jab = lay("Jab", 1, RBK_ZONE_HAND);
    for (uint64_t seed = 0; seed < 40; seed++) {
        rbk_duel_free(duel);
        assert_ok(rbk_duel_from_table(table, RBK_DUEL_START_OPENING, &duel, NULL));
        while (turn_number() == 1)
            let_bot_move(1 + (int32_t)(seed % RBK_BOT_EXPERT), seed);
        assert_int_equal(turn_number(), 2);
        assert_int_not_equal(card(jab).zone, RBK_ZONE_GRAVEYARD);
    }
}

TEST(a_spell_is_aimed_by_what_it_does) {
    lay_champions("Novice", "Novice");
    uint32_t pup = lay("Pup", 1, RBK_ZONE_FIELD);
    lay("Bear", 2, RBK_ZONE_FIELD);
    lay("Feast", 1, RBK_ZONE_HAND);
    play_turns(RBK_BOT_EXPERT, 1);
    rbk_stats stats = {.size = sizeof stats};
    assert_ok(rbk_mastery_get_stats(rbk_duel_table(duel), pup, &stats));
    assert_int_equal(stats.power, 5);
}

TEST(every_level_answers_an_attack_that_would_end_the_game) {
    lay_champions("Novice", "Frail");
    lay("Bear", 1, RBK_ZONE_FIELD);
    lay("Pup", 1, RBK_ZONE_FIELD);
    lay("Zap", 2, RBK_ZONE_HAND);
    lay("Straw", 2, RBK_ZONE_HAND);
    for (int32_t level = RBK_BOT_BEGINNER; level <= RBK_BOT_EXPERT; level++) {
        play_turns(level, 1);
        assert_int_equal(rbk_duel_result(duel), RBK_DUEL_RESULT_ONGOING);
    }
}

TEST(with_a_shipped_deck_it_gains_its_mastery_and_beats_random_moves) {
    for (uint64_t seed = 0; seed < count_shipped_decks(); seed++) {
        const rbk_deck *deck = shipped_deck((uint32_t)seed);
        rbk_duel_free(duel);
        assert_ok(rbk_duel_new(shipped_cards(), deck, deck, seed, NULL, NULL, &duel, NULL));
        bool had_mastery = false;
        for (uint64_t random = seed; rbk_duel_turn(duel);) {
            rbk_player bot = {.size = sizeof bot};
            assert_ok(rbk_mastery_get_player(rbk_duel_table(duel), 1, &bot));
            had_mastery |= bot.mastery != 0;
            if (rbk_duel_turn(duel) == 1)
                let_bot_move(RBK_BOT_MEDIUM, seed);
            else
                play_randomly(duel, &random, 1);
        }
        assert_true(had_mastery);
        assert_int_equal(rbk_duel_result(duel), RBK_DUEL_RESULT_PLAYER_1);
    }
}

#define ON_A_TABLE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_TABLE(every_level_finds_a_win_that_takes_a_spell_and_an_attack),
        ON_A_TABLE(no_level_hurts_itself_throws_an_ally_away_or_fidgets),
        ON_A_TABLE(an_attack_that_would_backfire_does_not_keep_it_from_a_good_one),
        ON_A_TABLE(good_attacks_do_not_carry_a_bad_one_along),
        ON_A_TABLE(every_level_levels_up),
        ON_A_TABLE(from_medium_up_no_seed_makes_it_forget_an_ally),
        ON_A_TABLE(no_level_wastes_an_attack_card_in_the_first_turn),
        ON_A_TABLE(a_spell_is_aimed_by_what_it_does),
        ON_A_TABLE(every_level_answers_an_attack_that_would_end_the_game),
        ON_A_TABLE(with_a_shipped_deck_it_gains_its_mastery_and_beats_random_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
