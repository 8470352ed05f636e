/*
 * A card game adds a mastery and two cards of its own invention.
 *
 * Kindling, a mastery: [Vesta Bonus] Whenever an ally you control enters, put an ember counter on
 *   Kindling.
 * Stoker, an ally: On Enter: If Kindling has an ember, you may deal 2 damage to target unit.
 * Ash Ward, an item: Damage to your champion is halved. Activate: Choose 1 or 2. Draw that many.
 */
#include "table.h"

enum {
    GATHER_EMBER = 1,
    STOKE,
    HALVE,
    DRAW
};

typedef struct game {
    rbk_mastery *table;
    rbk_name kindling, ember;
    uint32_t vesta, rival, stoker, ward, drawing;
} game;

static void add_the_mastery(game *g) {
    rbk_mastery *t = g->table;
    g->kindling = name_of(t, "Kindling");
    g->ember = name_of(t, "ember");
    rbk_definition kindling = {
        .size = sizeof kindling, .name = g->kindling, .class_name = RBK_NAME_MAGE};
    OK(rbk_mastery_define(t, &kindling, NULL));
    OK(rbk_mastery_add_ability(t,
                               ABILITY(.kind = RBK_ABILITY_TRIGGERED, .mastery = g->kindling,
                                       .event = RBK_EVENT_ENTER, .subject = RBK_WHO_YOU,
                                       .type = RBK_NAME_ALLY, .needs_bonus = name_of(t, "Vesta"),
                                       .tag = GATHER_EMBER),
                               NULL, NULL));
    CHECK(rbk_mastery_check_deck_card(t, RBK_DECK_MAIN, "Kindling", NULL) == RBK_ILLEGAL_ACTION);
    OK(rbk_mastery_get_definition(t, RBK_NAME_SHIFTING_CURRENTS, &kindling));
    CHECK(kindling.direction == RBK_NORTH);

    OK(rbk_mastery_act(
        t, EVENT(.kind = RBK_EVENT_GAIN_MASTERY, .player = 1, .mastery = g->kindling), NULL));
    step_to(t, RBK_STOP_IDLE);
    rbk_player player = {.size = sizeof player};
    uint32_t ability;
    char name[16];
    OK(rbk_mastery_get_player(t, 1, &player));
    OK(rbk_mastery_write_name(t, player.mastery, name, sizeof name, NULL));
    SAME(name, "Kindling");
    OK(rbk_mastery_list_effects(t, 1, NULL, 0, NULL));
    OK(rbk_mastery_list_mastery_abilities(t, 1, &ability, 1, NULL));
    CHECK(rbk_mastery_ability_is_active(t, ability));
    CHECK(rbk_mastery_has_bonus(t, 1, rbk_mastery_find_name(t, "vesta")));
}

static void add_the_cards(game *g) {
    rbk_mastery *t = g->table;
    g->stoker = add_card(
        t, "Stoker",
        CARD(.owner = 1, .zone = RBK_ZONE_HAND, .types = {RBK_NAME_ALLY}, .power = 4, .life = 3));
    OK(rbk_mastery_add_ability(t,
                               ABILITY(.kind = RBK_ABILITY_TRIGGERED, .holder = g->stoker,
                                       .event = RBK_EVENT_ENTER, .subject = RBK_WHO_SELF,
                                       .flags = RBK_ABILITY_FLAG_OPTIONAL |
                                                RBK_ABILITY_FLAG_TARGETED |
                                                RBK_ABILITY_FLAG_CONDITIONAL,
                                       .tag = STOKE),
                               NULL, NULL));
    g->ward = add_card(t, "Ash Ward", CARD(.owner = 2, .zone = RBK_ZONE_FIELD));
    OK(rbk_mastery_add_ability(t,
                               ABILITY(.kind = RBK_ABILITY_ASK_HOST, .holder = g->ward,
                                       .event = RBK_EVENT_DAMAGE, .subject = RBK_WHO_YOU,
                                       .type = RBK_NAME_CHAMPION, .tag = HALVE),
                               NULL, NULL));
    OK(rbk_mastery_add_ability(t,
                               ABILITY(.kind = RBK_ABILITY_ACTIVATED, .holder = g->ward,
                                       .flags = RBK_ABILITY_FLAG_ONCE_PER_TURN, .tag = DRAW),
                               &g->drawing, NULL));
    for (int i = 0; i < 3; i++)
        add_card(t, "Cinder", CARD(.owner = 2));
    OK(rbk_mastery_shuffle(t, 2, 7, NULL));
    OK(rbk_mastery_set_counters(t, RBK_ON_MASTERY, 1, g->ember, 1, NULL));
    CHECK(rbk_mastery_card_is(t, g->stoker, RBK_NAME_ALLY));
}

static void halve_the_damage(rbk_mastery *t) {
    rbk_event damage = {.size = sizeof damage};
    CHECK(step_to(t, RBK_STOP_REPLACE).tag == HALVE);
    OK(rbk_mastery_get_stop_event(t, &damage));
    damage.amount /= 2;
    OK(rbk_mastery_reply(t, &damage, NULL));
}

/* The mastery's trigger is stacked first, so Stoker's resolves first. */
static void order_the_triggers(const game *g) {
    rbk_mastery *t = g->table;
    rbk_decision decision = {.size = sizeof decision};
    rbk_entry entry = {.size = sizeof entry};
    rbk_event cause = {.size = sizeof cause};
    uint32_t options[2];
    size_t count;
    char line[200];
    step_to(t, RBK_STOP_DECISION);
    OK(rbk_mastery_get_decision(t, &decision));
    SAME(rbk_decision_key(decision.kind), "order-triggers");
    OK(rbk_mastery_describe_decision(t, line, sizeof line, NULL));
    OK(rbk_mastery_describe_option(t, 1, line, sizeof line, NULL));
    OK(rbk_mastery_list_waiting(t, options, 2, &count));
    CHECK(count == 2 && decision.least == 2 && decision.most == 2);

    OK(rbk_mastery_list_options(t, options, 2, NULL));
    OK(rbk_mastery_get_entry(t, options[0], &entry));
    SAME(rbk_entry_key(entry.kind), "trigger");
    OK(rbk_mastery_get_entry_event(t, entry.id, &cause));
    CHECK(cause.kind == RBK_EVENT_ENTER && cause.card == g->stoker);
    OK(rbk_mastery_describe_entry(t, entry.id, line, sizeof line, NULL));
    int first = entry.tag != GATHER_EMBER;
    uint32_t order[] = {options[first], options[!first]};
    CHECK(rbk_mastery_answer(t, 2, order, 2, NULL) == RBK_WRONG_PLAYER);
    OK(rbk_mastery_answer(t, 1, order, 2, NULL));
}

static void play_the_stoker(const game *g) {
    rbk_mastery *t = g->table;
    OK(rbk_mastery_act(t, EVENT(.kind = RBK_EVENT_MOVE, .card = g->stoker, .to = RBK_ZONE_FIELD),
                       NULL));
    CHECK(step_to(t, RBK_STOP_CONFIRM).tag == STOKE);
    OK(rbk_mastery_confirm(t, rbk_mastery_count_counters(t, RBK_ON_MASTERY, 1, g->ember), NULL));
    order_the_triggers(g);
    step_to(t, RBK_STOP_TARGET);
    OK(rbk_mastery_set_target(t, g->rival, NULL));
    OK(rbk_mastery_choose(t, step_to(t, RBK_STOP_DECISION).player, RBK_YES, NULL));

    rbk_entry entry = {.size = sizeof entry};
    rbk_event outcome = {.size = sizeof outcome};
    OK(rbk_mastery_get_entry(t, step_to(t, RBK_STOP_RESOLVE).entry, &entry));
    OK(rbk_mastery_act(t, EVENT(.kind = RBK_EVENT_DAMAGE, .card = entry.target, .amount = 2),
                       NULL));
    halve_the_damage(t);
    CHECK(step_to(t, RBK_STOP_RESOLVE).stage == 1);
    OK(rbk_mastery_get_outcome(t, &outcome));
    CHECK(outcome.amount == 1 && outcome.flags & RBK_FLAG_REPLACED);
    OK(rbk_mastery_end_resolution(t, NULL));

    CHECK(step_to(t, RBK_STOP_RESOLVE).tag == GATHER_EMBER);
    OK(rbk_mastery_act(
        t, EVENT(.kind = RBK_EVENT_ADD_COUNTERS, .player = 1, .counter = g->ember, .amount = 1),
        NULL));
    OK(rbk_mastery_end_resolution(t, NULL));
    step_to(t, RBK_STOP_IDLE);

    uint32_t kind;
    OK(rbk_mastery_list_counters(t, RBK_ON_MASTERY, 1, &kind, 1, NULL));
    CHECK(kind == g->ember && rbk_mastery_count_counters(t, RBK_ON_MASTERY, 1, kind) == 2);
    CHECK(card_of(t, g->rival).damage == 1);
}

static void attack_with_it(const game *g) {
    rbk_mastery *t = g->table;
    rbk_attack attack = {.size = sizeof attack};
    uint32_t defender;
    OK(rbk_mastery_act(t, EVENT(.kind = RBK_EVENT_ATTACK, .card = g->stoker, .target = g->rival),
                       NULL));
    step_to(t, RBK_STOP_IDLE);
    OK(rbk_mastery_get_attack(t, &attack));
    OK(rbk_mastery_list_defenders(t, &defender, 1, NULL));
    CHECK(attack.attacker == g->stoker && attack.power == 4 && defender == g->rival);
    OK(rbk_mastery_act(t, EVENT(.kind = RBK_EVENT_COMBAT_DAMAGE), NULL));
    halve_the_damage(t);
    step_to(t, RBK_STOP_IDLE);
    OK(rbk_mastery_act(t, EVENT(.kind = RBK_EVENT_END_COMBAT), NULL));
    step_to(t, RBK_STOP_IDLE);
    CHECK(card_of(t, g->rival).damage == 3);
}

/* The game is saved in the middle of the question, and goes on from the save. */
static void activate_the_ward(game *g) {
    rbk_mastery *t = g->table;
    const rbk_entry *activation = ENTRY(.kind = RBK_ENTRY_ABILITY, .ability = g->drawing);
    OK(rbk_mastery_check_push(t, activation, NULL));
    OK(rbk_mastery_push(t, activation, NULL, NULL));
    CHECK(step_to(t, RBK_STOP_RESOLVE).tag == DRAW);
    rbk_decision question = {.size = sizeof question, .kind = RBK_DECISION_NUMBERS, .player = 2};
    uint32_t numbers[] = {1, 2}, answer;
    OK(rbk_mastery_ask(t, &question, numbers, 2, NULL));
    step_to(t, RBK_STOP_DECISION);

    size_t size;
    CHECK(rbk_mastery_write_save(t, NULL, 0, &size) == RBK_SHORT_BUFFER);
    void *bytes = malloc(size);
    OK(rbk_mastery_write_save(t, bytes, size, NULL));
    rbk_mastery_free(t);
    OK(rbk_mastery_new(NULL, NULL, &g->table, NULL));
    t = g->table;
    OK(rbk_mastery_load_save(t, bytes, size, NULL));
    free(bytes);

    rbk_stop stop = {.size = sizeof stop};
    OK(rbk_mastery_get_stop(t, &stop));
    OK(rbk_mastery_choose(t, stop.player, 2, NULL));
    step_to(t, RBK_STOP_RESOLVE);
    OK(rbk_mastery_list_answer(t, &answer, 1, NULL));
    rbk_entry entry = {.size = sizeof entry};
    OK(rbk_mastery_set_entry_amount(t, (int32_t)answer, NULL));
    OK(rbk_mastery_get_entry(t, stop.entry, &entry));
    OK(rbk_mastery_act(t, EVENT(.kind = RBK_EVENT_DRAW, .player = 2, .amount = entry.amount),
                       NULL));
    OK(rbk_mastery_end_resolution(t, NULL));
    step_to(t, RBK_STOP_IDLE);
    CHECK(rbk_mastery_count_cards(t, 2, RBK_ZONE_HAND) == 2);
    CHECK(rbk_mastery_check_push(t, activation, NULL) == RBK_ILLEGAL_ACTION);
}

static void show_it_to_a_player(const game *g) {
    rbk_mastery *view;
    rbk_mastery_info state = {.size = sizeof state};
    uint32_t cards[2];
    OK(rbk_mastery_view(g->table, 1, &view, NULL));
    OK(rbk_mastery_get_info(view, &state));
    CHECK(state.is_view && state.viewer == 1 && state.players == 2 && !state.is_over);
    CHECK(rbk_mastery_list_cards(view, 2, RBK_ZONE_HAND, cards, 2, NULL) == RBK_SECRET);
    OK(rbk_mastery_list_cards(view, 1, RBK_ZONE_FIELD, cards, 2, NULL));
    CHECK(rbk_mastery_find_card(g->table, 1, cards[1]) == g->stoker);
    SAME(rbk_zone_key(card_of(view, cards[1]).zone), "field");

    int hits = 0;
    for (uint32_t i = 0; i < rbk_mastery_count_events(view); i++) {
        rbk_event event = {.size = sizeof event};
        char line[200];
        OK(rbk_mastery_get_event(view, i, &event));
        OK(rbk_mastery_describe_event(view, &event, line, sizeof line, NULL));
        hits += strcmp(rbk_event_key(event.kind), "hit") == 0 && event.amount == 2 &&
                strcmp(rbk_cause_key(event.cause), "combat") == 0;
    }
    CHECK(hits == 1);
    rbk_mastery_free(view);
    rbk_mastery_clear_events(g->table);
    CHECK(rbk_mastery_count_events(g->table) == 0);
}

static void try_a_finisher_on_a_copy(const game *g) {
    rbk_mastery *copy;
    rbk_ability ability = {.size = sizeof ability};
    uint32_t abilities[2];
    OK(rbk_mastery_clone(g->table, &copy, NULL));
    OK(rbk_mastery_list_card_abilities(copy, g->ward, abilities, 2, NULL));
    OK(rbk_mastery_get_ability(copy, abilities[0], &ability));
    SAME(rbk_ability_key(ability.kind), "ask-host");
    OK(rbk_mastery_remove_ability(copy, ability.id, NULL));

    OK(rbk_mastery_begin_resolution(copy, ENTRY(.controller = 1, .source = g->vesta), NULL));
    OK(rbk_mastery_act(copy, EVENT(.kind = RBK_EVENT_DAMAGE, .card = g->rival, .amount = 17),
                       NULL));
    OK(rbk_mastery_end_resolution(copy, NULL));
    CHECK(step_to(copy, RBK_STOP_GAME_OVER).player == 1);
    CHECK(card_of(g->table, g->rival).damage == 3);
    rbk_mastery_free(copy);
}

int main(void) {
    game g = {0};
    rbk_mastery_options options = {.size = sizeof options, .flags = RBK_MASTERY_AUTO_PASS};
    OK(rbk_mastery_new(&options, NULL, &g.table, NULL));
    g.vesta = add_champion(g.table, "Vesta, Hearth Keeper", 1);
    g.rival = add_champion(g.table, "Rival", 2);

    add_the_mastery(&g);
    add_the_cards(&g);
    play_the_stoker(&g);
    attack_with_it(&g);
    activate_the_ward(&g);
    show_it_to_a_player(&g);
    try_a_finisher_on_a_copy(&g);
    rbk_mastery_free(g.table);
    return 0;
}
