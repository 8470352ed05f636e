/* What a view remembers is true, and tells nothing of what a player does in secret. */
#include "support/card_texts.h"
#include "support/host.h"
#include "support/invariants.h"

#include <stdio.h>
#include <stdlib.h>

/* In each of these, A's choices and the order that chance gives are all hidden from B. */
static const char *const SECRET_BLOCKS[] = {
    "look at the top 4 of deck\nput the rest on top in any order",
    "look at the top 3 of deck\nmove 1 of the rest to hand\nput the rest on bottom in any order",
    "look at the top 3 of deck\nmove 1 of the rest to deck bottom",
    "look at the top 3 of deck\nmove 1 of the rest to banishment face-down",
    "put 2 of the top 4 of deck on bottom in random order",
    "choose 1 of the top 3 of deck\nmove the chosen to memory",
    "search for 1 of your cards in deck\nmove the chosen to hand\nshuffle",
    "glimpse 3",
    "move 1 of your cards in hand to memory",
    "move 1 of your cards in memory at random to hand",
    "put 2 of your cards in hand on top in any order",
    "move all from graveyard to deck bottom",
    "each player chooses 1 of your cards in hand\nmove the chosen to memory",
    "draw 1",
};

/* These show cards, and so give B something to remember. */
static const char *const OPEN_BLOCKS[] = {
    "reveal the top 3 of deck",
    "reveal the bottom 2 of deck",
    "reveal your cards in hand",
    "reveal 1 of your cards in hand or memory",
    "opponent: look at the top 2 of the deck of opponent",
    "discard 1 of your cards in hand",
    "move 1 of your cards in graveyard to deck",
    "move 1 of your cards in graveyard to hand",
    "look at the top 4 of deck\nreveal 1 of the rest\nmove the revealed to memory",
    "scavenge 3 for ally card",
    "mill 1",
};

static uint32_t next(uint32_t *state, uint32_t bound) {
    *state = *state * 1664525 + 1013904223;
    return (*state >> 16) % bound;
}

static rbk_cards *cards_with_every_block(void) {
    char text[4096] = "define card Fox ally\ndefine card Owl ally\ndefine card Rock\n"
                      "define card Gem\n";
    for (size_t i = 0; i < COUNT_OF(SECRET_BLOCKS) + COUNT_OF(OPEN_BLOCKS); i++) {
        bool is_secret = i < COUNT_OF(SECRET_BLOCKS);
        (void)snprintf(text + strlen(text), sizeof text - strlen(text),
                       "define card Block%zu type Action do resolves do\n%s\nend\n", i,
                       is_secret ? SECRET_BLOCKS[i] : OPEN_BLOCKS[i - COUNT_OF(SECRET_BLOCKS)]);
    }
    return compiled(text);
}

static rbk_mastery *deal(const rbk_cards *cards, uint32_t *state) {
    static const char *const NAMES[] = {"Fox", "Owl", "Rock", "Gem"};
    rbk_mastery *made;
    assert_ok(rbk_mastery_new(SIZED(rbk_mastery_options, .flags = RBK_MASTERY_AUTO_PASS), NULL,
                              &made, NULL));
    for (int i = 0; i < 36; i++)
        lay_defined(made, cards, NAMES[next(state, 4)], A, i < 30 ? RBK_ZONE_DECK : RBK_ZONE_HAND);
    return made;
}

/* Only the number of cards chosen is public, so that is the same for every `state`. */
static void answer_at_random(rbk_mastery *at, uint32_t *state) {
    rbk_decision asked = {.size = sizeof asked};
    uint32_t offered[64];
    size_t count;
    assert_ok(rbk_mastery_get_decision(at, &asked));
    assert_ok(rbk_mastery_list_options(at, offered, COUNT_OF(offered), &count));
    for (size_t i = 0; i < count; i++) {
        size_t other = i + next(state, (uint32_t)(count - i));
        uint32_t taken = offered[other];
        offered[other] = offered[i];
        offered[i] = taken;
    }
    assert_ok(rbk_mastery_answer(at, asked.player, offered, (asked.least + asked.most) / 2, NULL));
}

/* Gives the save of B's view when the block has resolved. */
static save run_block(rbk_mastery *at, const rbk_cards *cards, size_t block, uint32_t *state) {
    char card_name[32];
    rbk_stop stop = {.size = sizeof stop};
    rbk_mastery *view;
    (void)snprintf(card_name, sizeof card_name, "Block%zu", block);
    uint32_t card = lay_defined(at, cards, card_name, A, RBK_ZONE_OUTSIDE);
    assert_ok(rbk_mastery_set_seed(at, next(state, 1000), NULL));
    assert_ok(
        rbk_mastery_push(at, SIZED(rbk_entry, .kind = RBK_ENTRY_CARD, .source = card), NULL, NULL));
    do {
        assert_ok(rbk_mastery_step(at, &stop, NULL));
        assert_string_equal(broken_view(at, A), "");
        assert_string_equal(broken_view(at, B), "");
        if (stop.kind == RBK_STOP_DECISION)
            answer_at_random(at, state);
    } while (stop.kind == RBK_STOP_DECISION);
    assert_ok(rbk_mastery_view(at, B, &view, NULL));
    save seen = save_of(view);
    rbk_mastery_free(view);
    rbk_mastery_clear_events(at);
    return seen;
}

TEST(what_is_remembered_is_true_and_does_not_depend_on_secret_choices) {
    rbk_cards *cards = cards_with_every_block();
    uint32_t remembered = 0;
    for (uint32_t seed = 0; seed < 24; seed++) {
        uint32_t state = seed;
        rbk_mastery *game = deal(cards, &state), *twin, *view;
        for (int round = 0; round < 8; round++) {
            size_t open = COUNT_OF(SECRET_BLOCKS) + next(&state, COUNT_OF(OPEN_BLOCKS));
            size_t secret = next(&state, COUNT_OF(SECRET_BLOCKS));
            free(run_block(game, cards, open, &state).bytes);
            assert_ok(rbk_mastery_clone(game, &twin, NULL));
            save one = run_block(game, cards, secret, &state);
            save other = run_block(twin, cards, secret, &state);
            if (one.size != other.size || memcmp(one.bytes, other.bytes, one.size) != 0)
                fail_msg("with seed %u, B learns from: %s", (unsigned)seed, SECRET_BLOCKS[secret]);
            assert_ok(rbk_mastery_view(game, B, &view, NULL));
            remembered += rbk_mastery_count_known_cards(view);
            rbk_mastery_free(view);
            rbk_mastery_free(twin);
            free(one.bytes);
            free(other.bytes);
        }
        rbk_mastery_free(game);
    }
    assert_true(remembered > 300);
    rbk_cards_free(cards);
}

static int32_t roll_a_die(rbk_mastery *at, int32_t sides) {
    rbk_event result = {.size = sizeof result};
    assert_ok(rbk_mastery_act(
        at, SIZED(rbk_event, .kind = RBK_EVENT_ROLL, .player = A, .amount = sides), NULL));
    assert_ok(rbk_mastery_step(at, BLANK(rbk_stop), NULL));
    assert_ok(rbk_mastery_get_outcome(at, &result));
    return result.amount;
}

TEST(a_die_is_fair) {
    int counts[7] = {0};
    assert_ok(rbk_mastery_set_seed(table, 1, NULL));
    for (int i = 0; i < 6000; i++)
        counts[roll_a_die(table, 6)]++;
    for (int side = 1; side <= 6; side++)
        assert_in_range(counts[side], 880, 1120);
}

TEST(chance_travels_in_saves_and_is_in_no_view) {
    rbk_mastery *other, *views[2];
    assert_ok(rbk_mastery_clone(table, &other, NULL));
    assert_ok(rbk_mastery_set_seed(table, 1, NULL));
    assert_ok(rbk_mastery_set_seed(other, 2, NULL));
    assert_ok(rbk_mastery_view(table, A, &views[0], NULL));
    assert_ok(rbk_mastery_view(other, A, &views[1], NULL));
    assert_true(are_alike(views[0], views[1]));
    assert_int_equal(rbk_mastery_set_seed(views[0], 1, NULL), RBK_SECRET);
    assert_int_not_equal(roll_a_die(table, 1000000), roll_a_die(other, 1000000));
    rbk_mastery_free(other);
    other = reloaded(table);
    assert_int_equal(roll_a_die(table, 1000000), roll_a_die(other, 1000000));
    rbk_mastery_free(other);
    rbk_mastery_free(views[0]);
    rbk_mastery_free(views[1]);
}

TEST(without_a_seed_chance_follows_the_order_of_the_decks) {
    rbk_mastery *other;
    for (int i = 0; i < 20; i++)
        lay_ally("Fox", A, RBK_ZONE_DECK);
    assert_ok(rbk_mastery_clone(table, &other, NULL));
    assert_ok(rbk_mastery_shuffle(other, A, 1, NULL));
    assert_int_not_equal(roll_a_die(table, 1000000), roll_a_die(other, 1000000));
    rbk_mastery_free(other);
}

TEST(only_a_view_lists_known_cards) {
    uint32_t fox = lay_ally("Fox", A, RBK_ZONE_DECK);
    rbk_known_card known = {.size = sizeof known};
    assert_ok(
        rbk_mastery_act(table, SIZED(rbk_event, .kind = RBK_EVENT_REVEAL, .card = fox), NULL));
    assert_ok(rbk_mastery_step(table, BLANK(rbk_stop), NULL));
    assert_int_equal(rbk_mastery_count_known_cards(table), 0);
    assert_int_equal(rbk_mastery_get_known_card(table, 0, &known), RBK_INVALID_ARGUMENT);
    become_view(B);
    assert_ok(rbk_mastery_get_known_card(table, 0, &known));
    assert_int_equal(known.name, rbk_mastery_find_name(table, "Fox"));
    assert_int_equal(known.last_place, 1);
    assert_int_equal(rbk_mastery_get_known_card(table, 1, &known), RBK_INVALID_ARGUMENT);
    assert_int_equal(rbk_mastery_get_known_card(table, 0, NULL), RBK_INVALID_ARGUMENT);
}

TEST(a_token_that_is_revealed_as_it_vanishes_is_not_remembered) {
    uint32_t token = CARD(.name = name("Wisp"), .flags = RBK_CARD_TOKEN);
    ACT(.kind = RBK_EVENT_MOVE, .card = token, .to = RBK_ZONE_MATERIAL);
    ACT(.kind = RBK_EVENT_REVEAL, .card = token, .flags = RBK_FLAG_TOGETHER);
    run();
    assert_int_equal(count_logged(RBK_EVENT_REVEAL), 1);
    become_view(B);
    assert_int_equal(rbk_mastery_count_known_cards(table), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_remembered_is_true_and_does_not_depend_on_secret_choices),
        table_test(a_die_is_fair),
        table_test(chance_travels_in_saves_and_is_in_no_view),
        table_test(without_a_seed_chance_follows_the_order_of_the_decks),
        table_test(only_a_view_lists_known_cards),
        table_test(a_token_that_is_revealed_as_it_vanishes_is_not_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
