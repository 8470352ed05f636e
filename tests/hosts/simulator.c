/* The example simulator, whose library is a guest, beside a table that runs itself. Both are given
 * the same cards and moves, and must agree about everything after each. */
#include "calls.h"
#include "guest.h"
#include "support/test.h"

static struct game game;
static rbk_mastery *table;
static uint32_t twins[MAX_CARDS];
static struct card *champion, *rival;
static bool accepts;

static const uint16_t TABLE_ZONES[ZONES] = {RBK_ZONE_DECK,      RBK_ZONE_HAND,
                                            RBK_ZONE_MEMORY,    RBK_ZONE_FIELD,
                                            RBK_ZONE_GRAVEYARD, RBK_ZONE_BANISHMENT};

static uint32_t twin(const struct card *card) {
    return twins[card - game.cards];
}

static void decide(rbk_mastery *asking) {
    rbk_decision decision = {.size = sizeof decision};
    assert_ok(rbk_mastery_get_decision(asking, &decision));
    if (accepts || decision.most > 1)
        answer_eagerly(asking);
    else
        assert_ok(rbk_mastery_choose(asking, decision.player, RBK_NO, NULL));
}

static void perform(rbk_event action) {
    action.size = sizeof action;
    if (step(table).kind == RBK_STOP_GAME_OVER)
        return;
    MUST(rbk_mastery_act(table, &action, &error));
    while (step(table).kind == RBK_STOP_DECISION)
        decide(table);
}

static int32_t on_mastery(const rbk_mastery *keeper, uint32_t player, rbk_name counter) {
    return rbk_mastery_count_counters(keeper, RBK_ON_MASTERY, player, counter);
}

static void assert_same_pile(int player, enum zone zone) {
    const struct pile *pile = &game.piles[player][zone];
    uint32_t ids[MAX_CARDS];
    size_t count;
    assert_ok(rbk_mastery_list_cards(table, player + 1, TABLE_ZONES[zone], ids, MAX_CARDS, &count));
    assert_int_equal(pile->count, count);
    for (size_t i = 0; i < count; i++) {
        const struct card *card = pile->cards[i];
        assert_int_equal(twin(card), ids[i]);
        assert_int_equal(card->damage, get_card(table, ids[i]).damage);
        assert_int_equal(
            rbk_mastery_count_counters(game.table, RBK_ON_CARD, card->id, RBK_NAME_SHEEN),
            rbk_mastery_count_counters(table, RBK_ON_CARD, ids[i], RBK_NAME_SHEEN));
    }
}

static void assert_agreement(void) {
    for (int player = 1; player <= PLAYERS; player++) {
        rbk_player guests = get_player(game.table, player), own = get_player(table, player);
        assert_int_equal(game.has_lost[player - 1], own.has_lost);
        assert_int_equal(guests.mastery, own.mastery);
        assert_int_equal(guests.direction, own.direction);
        assert_int_equal(rbk_mastery_count_omens(game.table, player),
                         rbk_mastery_count_omens(table, player));
        for (int counter = RBK_NAME_SHEEN; counter <= RBK_NAME_HAUNT; counter++)
            assert_int_equal(on_mastery(game.table, player, counter),
                             on_mastery(table, player, counter));
        for (enum zone zone = DECK; zone < ZONES; zone++)
            assert_same_pile(player - 1, zone);
    }
}

static struct card *both_put(struct card card) {
    struct card *placed = put_card(&game, card);
    assert_non_null(placed);
    rbk_card copy = {.size = sizeof copy,
                     .name = intern(table, card.name),
                     .owner = card.owner + 1,
                     .zone = TABLE_ZONES[card.zone],
                     .power = card.power,
                     .life = card.life,
                     .subtypes = {card.is_specter ? RBK_NAME_SPECTER : 0}};
    if (card.type != ACTION)
        copy.types[0] = card.type == ALLY ? RBK_NAME_ALLY : RBK_NAME_CHAMPION;
    MUST(rbk_mastery_add_card(table, &copy, &twins[placed - game.cards], &error));
    return placed;
}

static struct card *both_put_ally(int owner, int power, int life, bool is_specter) {
    return both_put((struct card){"Ally", ALLY, is_specter, owner, power, life, .zone = FIELD});
}

static void both_fill(int owner, enum zone zone, int count) {
    for (int i = 0; i < count; i++)
        both_put((struct card){"Filler", .owner = owner, .zone = zone});
}

static void both_gain(int player, rbk_name mastery) {
    gain_mastery(&game, player, mastery);
    perform((rbk_event){.kind = RBK_EVENT_GAIN_MASTERY, .player = player + 1, .mastery = mastery});
}

static void both_add(int player, struct card *card, rbk_name counter, int amount) {
    add_counters(&game, player, card, counter, amount);
    perform((rbk_event){.kind = RBK_EVENT_ADD_COUNTERS,
                        .player = player + 1,
                        .card = card ? twin(card) : 0,
                        .counter = counter,
                        .amount = amount});
}

static void both_put_omens(int owner, int count) {
    for (int i = 0; i < count; i++) {
        struct card *omen = both_put((struct card){"Omen", .owner = owner, .zone = BANISHMENT});
        both_add(owner, omen, RBK_NAME_OMEN, 1);
    }
}

static void both_attack(struct card *attacker, struct card *defender) {
    attack(&game, attacker, defender);
    perform(
        (rbk_event){.kind = RBK_EVENT_ATTACK, .card = twin(attacker), .target = twin(defender)});
    if (defender->power)
        perform((rbk_event){.kind = RBK_EVENT_RETALIATE, .card = twin(defender)});
    perform((rbk_event){.kind = RBK_EVENT_COMBAT_DAMAGE});
    perform((rbk_event){.kind = RBK_EVENT_END_COMBAT});
    assert_agreement();
}

static void both_cast(int damage, struct card *target) {
    struct card *bolt =
        both_put((struct card){"Bolt", .owner = game.turn_player, .power = damage, .zone = HAND});
    cast(&game, bolt, target);
    rbk_entry entry = {.size = sizeof entry, .kind = RBK_ENTRY_CARD, .source = twin(bolt)};
    rbk_event blow = {
        .size = sizeof blow, .kind = RBK_EVENT_DAMAGE, .card = twin(target), .amount = damage};
    assert_ok(rbk_mastery_push(table, &entry, NULL, NULL));
    assert_int_equal(step(table).kind, RBK_STOP_RESOLVE);
    assert_ok(rbk_mastery_act(table, &blow, NULL));
    assert_ok(rbk_mastery_end_resolution(table, NULL));
    while (step(table).kind == RBK_STOP_DECISION)
        decide(table);
    assert_agreement();
}

static void both_end_turn(void) {
    end_turn(&game);
    perform((rbk_event){.kind = RBK_EVENT_END_PHASE});
    perform((rbk_event){.kind = RBK_EVENT_END_TURN});
    perform((rbk_event){.kind = RBK_EVENT_BEGIN_TURN});
    assert_agreement();
}

static int clear_away(void **state) {
    (void)state;
    rbk_mastery_free(game.table);
    rbk_mastery_free(table);
    game.table = table = NULL;
    return 0;
}

static void seat(const char *name, const char *rivals_name, uint32_t flags) {
    clear_away(NULL);
    game = (struct game){.decide = decide};
    accepts = true;
    invite_guest(&game, flags);
    rbk_mastery_options options = {.size = sizeof options, .flags = RBK_MASTERY_AUTO_PASS | flags};
    assert_ok(rbk_mastery_new(&options, NULL, &table, NULL));
    champion = both_put((struct card){name, CHAMPION, .power = 2, .life = 20, .zone = FIELD});
    rival = both_put((struct card){rivals_name, CHAMPION, .owner = 1, .life = 20, .zone = FIELD});
}

static void start(const char *name, rbk_name mastery, uint32_t flags) {
    seat(name, "Rival", flags);
    both_gain(0, mastery);
}

TEST(a_kill_takes_the_allys_sheen_and_a_spell_does_not) {
    start("Merlin", RBK_NAME_FRACTURED_MEMORIES, 0);
    struct card *killed = both_put_ally(1, 0, 2, false), *burned = both_put_ally(1, 0, 2, false);
    both_add(1, killed, RBK_NAME_SHEEN, 3);
    both_add(1, burned, RBK_NAME_SHEEN, 4);
    both_attack(champion, killed);
    both_cast(2, burned);
    assert_int_equal(game.piles[1][GRAVEYARD].count, 2);
    assert_int_equal(rbk_mastery_count_sheen(game.table, 1), 3);
}

TEST(a_champion_hit_moves_sheen_and_from_three_deals_damage) {
    static const struct {
        int sheen, accepts, moved, damage;
    } CASES[] = {{2, true, 2, 2}, {3, true, 3, 5}, {9, true, 9, 5}, {5, false, 0, 2}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        start("Merlin", RBK_NAME_FRACTURED_MEMORIES, 0);
        accepts = CASES[i].accepts;
        both_add(1, rival, RBK_NAME_SHEEN, CASES[i].sheen);
        both_attack(champion, rival);
        assert_int_equal(rbk_mastery_count_sheen(game.table, 1), CASES[i].moved);
        assert_int_equal(rival->damage, CASES[i].damage);
    }
}

TEST(the_three_damage_can_end_the_game) {
    start("Merlin", RBK_NAME_FRACTURED_MEMORIES, 0);
    both_cast(15, rival);
    both_add(1, rival, RBK_NAME_SHEEN, 3);
    both_attack(champion, rival);
    assert_true(game.has_lost[1]);
}

TEST(only_ones_own_specters_add_haunt) {
    start("Alice", RBK_NAME_PHANTASMAGORIA, 0);
    both_cast(1, both_put_ally(0, 0, 1, false));
    both_cast(1, both_put_ally(1, 0, 1, true));
    assert_int_equal(on_mastery(game.table, 1, RBK_NAME_HAUNT), 0);
    both_cast(1, both_put_ally(0, 0, 1, true));
    assert_int_equal(on_mastery(game.table, 1, RBK_NAME_HAUNT), 1);
}

TEST(the_graveyard_is_recycled_and_haunt_mills) {
    static const struct {
        uint32_t flags;
        int accepts, deck, graveyard, haunt, graveyard_after;
    } CASES[] = {
        {0, true, 3, 2, 1, 1},
        {0, false, 3, 2, 1, 2},
        {0, true, 4, 0, 3, 3},
        {0, true, 1, 1, 0, 0},
        {0, true, 1, 1, 5, 2},
        {RBK_MASTERY_MAY_2026, true, 3, 2, 1, 1},
        {RBK_MASTERY_MAY_2026, true, 4, 0, 3, 0},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        start("Alice", RBK_NAME_PHANTASMAGORIA, CASES[i].flags);
        accepts = CASES[i].accepts;
        both_fill(0, DECK, CASES[i].deck);
        both_fill(0, GRAVEYARD, CASES[i].graveyard);
        both_add(0, NULL, RBK_NAME_HAUNT, CASES[i].haunt);
        both_end_turn();
        assert_int_equal(game.piles[0][GRAVEYARD].count, CASES[i].graveyard_after);
        assert_false(is_over(&game));
    }
}

TEST(omens_add_power_to_each_of_the_champions_attacks) {
    static const int POWER[] = {2, 3, 3, 4, 4, 5, 5};
    for (int omens = 0; omens <= 6; omens++) {
        start("Ciel", RBK_NAME_SERVILE_POSSESSIONS, 0);
        both_fill(0, DECK, 2);
        both_put_omens(0, omens);
        both_attack(champion, rival);
        both_attack(both_put_ally(0, 1, 1, false), rival);
        both_attack(champion, rival);
        assert_int_equal(rival->damage, 2 * POWER[omens] + 1);
        assert_int_equal(game.piles[0][MEMORY].count, omens >= 5 ? 2 : 0);
    }
}

TEST(a_draw_from_nothing_loses_before_combat_damage) {
    start("Ciel", RBK_NAME_SERVILE_POSSESSIONS, 0);
    both_put_omens(0, 5);
    both_attack(champion, rival);
    assert_true(game.has_lost[0]);
    assert_int_equal(rival->damage, 0);
}

TEST(the_currents_turn_in_their_players_end_phase_if_accepted) {
    start("Kongming", RBK_NAME_SHIFTING_CURRENTS, 0);
    both_end_turn();
    assert_int_equal(get_player(game.table, 1).direction, RBK_WEST);
    both_end_turn();
    accepts = false;
    both_end_turn();
    assert_int_equal(get_player(game.table, 1).direction, RBK_WEST);
}

static struct card *any_unit(uint64_t *seed, int player) {
    const struct pile *field = &game.piles[player][FIELD];
    return field->cards[rbk_random_below(seed, field->count)];
}

static void make_any_move(uint64_t *seed) {
    int player = game.turn_player, size = (int)rbk_random_below(seed, 3) + 1;
    struct card *own = any_unit(seed, player), *enemy = any_unit(seed, 1 - player);
    accepts = rbk_random_below(seed, 4);
    switch (rbk_random_below(seed, 8)) {
    case 0: both_put_ally(player, size, 2, size > 1); break;
    case 1: both_add(1 - player, enemy, RBK_NAME_SHEEN, size); break;
    case 2: both_put_omens(player, size - 1); break;
    case 3: both_cast(2, size > 1 ? own : enemy); break;
    case 4:
    case 5: both_attack(own, enemy); break;
    default: both_end_turn(); break;
    }
}

TEST(random_games_agree_for_every_pair_of_masteries) {
    static const char *const NAMES[] = {"Merlin", "Alice", "Ciel", "Kongming"};
    for (uint64_t round = 0; round < 160; round++) {
        uint64_t seed = round, picks[PLAYERS] = {round % 4, round / 4 % 4};
        seat(NAMES[picks[0]], NAMES[picks[1]], round % 5 ? 0 : RBK_MASTERY_MAY_2026);
        for (int player = 0; player < PLAYERS; player++) {
            both_gain(player, RBK_NAME_FRACTURED_MEMORIES + picks[player]);
            both_fill(player, DECK, 4);
        }
        while (game.card_count < MAX_CARDS - 2 && !is_over(&game))
            make_any_move(&seed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_takes_the_allys_sheen_and_a_spell_does_not),
        cmocka_unit_test(a_champion_hit_moves_sheen_and_from_three_deals_damage),
        cmocka_unit_test(the_three_damage_can_end_the_game),
        cmocka_unit_test(only_ones_own_specters_add_haunt),
        cmocka_unit_test(the_graveyard_is_recycled_and_haunt_mills),
        cmocka_unit_test(omens_add_power_to_each_of_the_champions_attacks),
        cmocka_unit_test(a_draw_from_nothing_loses_before_combat_damage),
        cmocka_unit_test(the_currents_turn_in_their_players_end_phase_if_accepted),
        cmocka_unit_test(random_games_agree_for_every_pair_of_masteries),
    };
    return cmocka_run_group_tests(tests, NULL, clear_away);
}
