/*
 * A simulator whose table is a guest, beside a table that runs itself. Both are given the same
 * cards and the same random moves, and must agree about everything after each.
 */
#include "support/host.h"
#include "support/simulator.h"

static uint32_t twins[MOST_PIECES];
static bool accepts;

static uint32_t twin(const struct piece *piece) {
    return twins[piece - simulator.pieces];
}

/* Declining is listed first, so the last options say yes and keep every order. */
static void decide(rbk_mastery *asking) {
    rbk_decision asked = {.size = sizeof asked};
    uint32_t offered[MOST_PIECES];
    size_t count;
    assert_ok(rbk_mastery_get_decision(asking, &asked));
    assert_ok(rbk_mastery_list_options(asking, offered, COUNT_OF(offered), &count));
    size_t first = accepts || asked.most > 1 ? count - asked.most : 0;
    assert_ok(rbk_mastery_answer(asking, asked.player, offered + first, asked.most, NULL));
}

static void run_full_table(void) {
    while (hold().kind == RBK_STOP_DECISION)
        decide(table);
}

static void perform(rbk_event action) {
    if (table_state().is_over)
        return;
    propose(action);
    run_full_table();
}

static void assert_same_counters(uint32_t place, uint32_t guests, uint32_t own, rbk_name counter) {
    assert_int_equal(rbk_mastery_count_counters(simulator.guest, place, guests, counter),
                     rbk_mastery_count_counters(table, place, own, counter));
}

static void assert_same_pile(uint16_t player, uint16_t zone) {
    const struct pile *pile = &simulator.piles[player][zone];
    uint32_t ids[MOST_PIECES];
    size_t count;
    assert_ok(rbk_mastery_list_cards(table, player, zone, ids, MOST_PIECES, &count));
    assert_int_equal(pile->count, count);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(twin(pile->pieces[i]), ids[i]);
        assert_int_equal(pile->pieces[i]->card.damage, card_of(ids[i]).damage);
        assert_same_counters(RBK_ON_CARD, pile->pieces[i]->id, ids[i], RBK_NAME_SHEEN);
    }
}

static void assert_agreement(void) {
    static const uint16_t ZONES[] = {RBK_ZONE_DECK,  RBK_ZONE_HAND,      RBK_ZONE_MEMORY,
                                     RBK_ZONE_FIELD, RBK_ZONE_GRAVEYARD, RBK_ZONE_BANISHMENT};
    for (uint32_t player = A; player <= B; player++) {
        rbk_player guests = {.size = sizeof guests}, own = player_of(player);
        assert_ok(rbk_mastery_get_player(simulator.guest, player, &guests));
        assert_int_equal(simulator.has_lost[player], own.has_lost);
        assert_int_equal(guests.mastery, own.mastery);
        assert_int_equal(guests.direction, own.direction);
        assert_int_equal(rbk_mastery_count_omens(simulator.guest, player),
                         rbk_mastery_count_omens(table, player));
        assert_same_counters(RBK_ON_MASTERY, player, player, RBK_NAME_SHEEN);
        assert_same_counters(RBK_ON_MASTERY, player, player, RBK_NAME_HAUNT);
        for (size_t i = 0; i < COUNT_OF(ZONES); i++)
            assert_same_pile(player, ZONES[i]);
    }
}

#define BOTH_LAY(card_name, ...) both_lay(card_name, (rbk_card){__VA_ARGS__})
static struct piece *both_lay(const char *card_name, rbk_card card) {
    struct piece *laid = lay_piece(card_name, card);
    card.name = name(card_name);
    twins[laid - simulator.pieces] = lay_card(card);
    return laid;
}

static void both_add(struct piece *piece, rbk_name counter, int32_t amount) {
    rbk_event adding = {.kind = RBK_EVENT_ADD_COUNTERS, .counter = counter, .amount = amount};
    adding.card = mirror(piece);
    tell_guest(adding);
    adding.card = twin(piece);
    perform(adding);
}

static void both_attack(struct piece *attacker, struct piece *defender) {
    simulate_attack(attacker, defender);
    perform(
        (rbk_event){.kind = RBK_EVENT_ATTACK, .card = twin(attacker), .target = twin(defender)});
    perform((rbk_event){.kind = RBK_EVENT_RETALIATE, .card = twin(defender)});
    perform((rbk_event){.kind = RBK_EVENT_COMBAT_DAMAGE});
    perform((rbk_event){.kind = RBK_EVENT_END_COMBAT});
}

static void both_cast(struct piece *target) {
    struct piece *bolt =
        BOTH_LAY("Bolt", .owner = simulator.turn_player, .power = 2, .zone = RBK_ZONE_HAND);
    simulate_spell(bolt, target);
    PUSH(.kind = RBK_ENTRY_CARD, .source = twin(bolt));
    step_to("resolve");
    ACT(.kind = RBK_EVENT_DAMAGE, .card = twin(target), .amount = 2);
    end_resolution();
    run_full_table();
}

static void both_end_turn(void) {
    simulate_end_of_turn();
    perform((rbk_event){.kind = RBK_EVENT_END_PHASE});
    perform((rbk_event){.kind = RBK_EVENT_END_TURN});
    perform((rbk_event){.kind = RBK_EVENT_BEGIN_TURN});
}

static struct piece *any_unit(uint64_t *random, uint32_t player) {
    const struct pile *field = &simulator.piles[player][RBK_ZONE_FIELD];
    return field->pieces[rbk_random_below(random, field->count)];
}

static void make_any_move(uint64_t *random) {
    uint16_t player = simulator.turn_player;
    int32_t size = (int32_t)rbk_random_below(random, 3) + 1;
    struct piece *own = any_unit(random, player), *enemy = any_unit(random, 3 - player);
    accepts = rbk_random_below(random, 4);
    switch (rbk_random_below(random, 8)) {
    case 0:
        BOTH_LAY("Ally", .owner = player, .zone = RBK_ZONE_FIELD, .types = {RBK_NAME_ALLY},
                 .subtypes = {size > 1 ? RBK_NAME_SPECTER : 0}, .power = size, .life = 2);
        break;
    case 1: both_add(enemy, RBK_NAME_SHEEN, size); break;
    case 2:
        while (--size)
            both_add(BOTH_LAY("Omen", .owner = player, .zone = RBK_ZONE_BANISHMENT), RBK_NAME_OMEN,
                     1);
        break;
    case 3: both_cast(size > 1 ? own : enemy); break;
    case 4:
    case 5: both_attack(own, enemy); break;
    default: both_end_turn(); break;
    }
}

static void seat(uint16_t player, uint32_t pick) {
    static const char *const CHAMPIONS[] = {"Merlin", "Alice", "Ciel", "Kongming"};
    rbk_event gain = {.kind = RBK_EVENT_GAIN_MASTERY,
                      .player = player,
                      .mastery = (rbk_name)(RBK_NAME_FRACTURED_MEMORIES + pick)};
    BOTH_LAY(CHAMPIONS[pick], .owner = player, .zone = RBK_ZONE_FIELD, .types = {RBK_NAME_CHAMPION},
             .power = player == A ? 2 : 1, .life = 20);
    for (int i = 0; i < 4; i++)
        BOTH_LAY("Filler", .owner = player, .zone = RBK_ZONE_DECK);
    tell_guest(gain);
    perform(gain);
}

TEST(random_games_agree_for_every_pair_of_masteries) {
    uint32_t takings = 0, draws = 0, mills = 0, turnings = 0;
    for (uint32_t round = 0; round < 160; round++) {
        uint64_t random = round;
        uint32_t flags = round % 5 ? 0 : RBK_MASTERY_MAY_2026;
        open_simulator(flags, decide);
        new_table(2, RBK_MASTERY_AUTO_PASS | flags);
        seat(A, round % 4);
        seat(B, round / 4 % 4);
        while (simulator.piece_count < MOST_PIECES - 2 && !has_simulation_ended()) {
            make_any_move(&random);
            assert_agreement();
        }
        takings += count_logged(RBK_EVENT_MOVE_COUNTERS);
        draws += count_logged(RBK_EVENT_DRAW);
        mills += count_logged(RBK_EVENT_MILL);
        turnings += count_logged(RBK_EVENT_CHANGE_DIRECTION);
        rbk_mastery_free(simulator.guest);
    }
    /* Only a mastery does each of these, so all four have been at work. */
    assert_true(takings && draws && mills && turnings);
}

int main(void) {
    const struct CMUnitTest tests[] = {table_test(random_games_agree_for_every_pair_of_masteries)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
