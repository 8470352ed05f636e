#include "host.h"

#include "invariants.h"

/* A refusal is printed in its own words. */
#define MUST(call)                                                                                 \
    do {                                                                                           \
        rbk_error error = {.size = sizeof error};                                                  \
        call;                                                                                      \
        assert_string_equal(error.message, "");                                                    \
    } while (0)

rbk_mastery *table;
rbk_stop last_stop;

/* What each tag means. Tag 0 does nothing. */
static struct meaning {
    card_text *text;
    rbk_event action;
} meanings[64];
static uint32_t last_tag;

static uint32_t new_tag(struct meaning meaning) {
    assert_true(++last_tag < COUNT_OF(meanings));
    meanings[last_tag] = meaning;
    return last_tag;
}

uint32_t text_tag(card_text *text) {
    return new_tag((struct meaning){.text = text});
}

uint32_t action_tag(rbk_event action) {
    return new_tag((struct meaning){.action = action});
}

int clear_table(void **state) {
    (void)state;
    rbk_mastery_free(table);
    table = NULL;
    memset(meanings, 0, sizeof meanings);
    last_tag = 0;
    return 0;
}

static void make_table(rbk_mastery_options settings) {
    clear_table(NULL);
    settings.size = sizeof settings;
    MUST(rbk_mastery_new(&settings, NULL, &table, &error));
}

void new_table(uint32_t players, uint32_t flags) {
    make_table((rbk_mastery_options){.players = players, .flags = flags});
}

void become_view(uint32_t viewer) {
    rbk_mastery *view;
    MUST(rbk_mastery_view(table, viewer, &view, &error));
    rbk_mastery_free(table);
    table = view;
}

void reload_table(void) {
    rbk_mastery *loaded = reloaded(table);
    assert_non_null(loaded);
    rbk_mastery_free(table);
    table = loaded;
}

int set_table_up(void **state) {
    (void)state;
    new_table(2, RBK_MASTERY_AUTO_PASS);
    return 0;
}

void start_with(rbk_mastery_options settings, const char *champion_name, rbk_name mastery) {
    make_table(settings);
    for (uint16_t owner = A; owner <= table_state().players; owner++) {
        lay_champion(owner == A ? champion_name : "Rival", owner, RBK_ZONE_FIELD);
        for (int i = 0; i < DECK_SIZE; i++)
            CARD(.owner = owner, .zone = RBK_ZONE_DECK);
    }
    lay_mastery(A, mastery);
}

void start(const char *champion_name, rbk_name mastery) {
    start_with((rbk_mastery_options){0}, champion_name, mastery);
}

void start_as_rai(uint32_t flags) {
    start_with((rbk_mastery_options){.flags = flags}, "Rai", 0);
}

rbk_name name(const char *text) {
    rbk_name interned;
    MUST(rbk_mastery_intern(table, text, &interned, &error));
    return interned;
}

uint32_t lay_card(rbk_card laid) {
    laid.size = sizeof laid;
    laid.owner = laid.owner ? laid.owner : A;
    laid.zone = laid.zone ? laid.zone : RBK_ZONE_FIELD;
    MUST(rbk_mastery_add_card(table, &laid, &laid.id, &error));
    return laid.id;
}

uint32_t lay_ability(rbk_ability ability) {
    ability.size = sizeof ability;
    MUST(rbk_mastery_add_ability(table, &ability, &ability.id, &error));
    return ability.id;
}

uint32_t lay_ally(const char *card_name, uint16_t owner, uint16_t zone) {
    return ALLY(.name = name(card_name), .power = 1, .owner = owner, .zone = zone);
}

uint32_t lay_champion(const char *full_name, uint16_t owner, uint16_t zone) {
    return CARD(.name = name(full_name), .types = {RBK_NAME_CHAMPION}, .power = 2, .life = 20,
                .owner = owner, .zone = zone);
}

uint32_t lay_specter(uint16_t owner) {
    return ALLY(.owner = owner, .subtypes = {RBK_NAME_SPECTER});
}

uint32_t lay_omen(rbk_card laid) {
    laid.zone = RBK_ZONE_BANISHMENT;
    uint32_t id = lay_card(laid);
    lay_counters(id, RBK_NAME_OMEN, 1);
    return id;
}

void lay_omens(int count) {
    for (int i = 0; i < count; i++)
        lay_omen((rbk_card){0});
}

void lay_mastery(uint16_t number, rbk_name mastery) {
    rbk_player laid = {.size = sizeof laid, .mastery = mastery};
    MUST(rbk_mastery_set_player(table, number, &laid, &error));
}

void lay_direction(uint16_t faces) {
    rbk_player laid = player_of(A);
    laid.direction = faces;
    MUST(rbk_mastery_set_player(table, A, &laid, &error));
}

void lay_counters(uint32_t id, rbk_name counter, int32_t count) {
    MUST(rbk_mastery_set_counters(table, id ? RBK_ON_CARD : RBK_ON_MASTERY, id ? id : A, counter,
                                  count, &error));
}

void lay_flags(uint32_t id, uint16_t flags) {
    rbk_card laid = card_of(id);
    laid.flags = flags;
    MUST(rbk_mastery_set_card(table, &laid, &error));
}

void lay_in_zone(uint32_t id, uint16_t zone) {
    rbk_card laid = card_of(id);
    laid.zone = zone;
    MUST(rbk_mastery_set_card(table, &laid, &error));
}

void propose(rbk_event action) {
    action.size = sizeof action;
    MUST(rbk_mastery_act(table, &action, &error));
}

void report(rbk_event event) {
    event.size = sizeof event;
    MUST(rbk_mastery_report(table, &event, &error));
}

uint32_t push(rbk_entry pushed) {
    pushed.size = sizeof pushed;
    MUST(rbk_mastery_push(table, &pushed, &pushed.id, &error));
    return pushed.id;
}

void ask(rbk_decision question, const uint32_t *offered, size_t count) {
    question.size = sizeof question;
    MUST(rbk_mastery_ask(table, &question, offered, count, &error));
}

void choose(uint32_t option) {
    choose_as(decision().player, option);
}

void choose_as(uint32_t player, uint32_t option) {
    MUST(rbk_mastery_choose(table, player, option, &error));
}

void choose_default(void) {
    static uint32_t offered[RBK_MASTERY_MAX_CARDS];
    assert_ok(rbk_mastery_list_options(table, offered, COUNT_OF(offered), NULL));
    MUST(rbk_mastery_answer(table, decision().player, offered, decision().least, &error));
}

void begin_resolution(uint16_t controller) {
    MUST(rbk_mastery_begin_resolution(table, SIZED(rbk_entry, .controller = controller), &error));
}

void end_resolution(void) {
    MUST(rbk_mastery_end_resolution(table, &error));
}

const char *step(void) {
    last_stop.size = sizeof last_stop;
    MUST(rbk_mastery_step(table, &last_stop, &error));
    return rbk_stop_key(last_stop.kind);
}

static bool carry_out(const rbk_stop *stop) {
    const struct meaning *meaning = &meanings[stop->tag];
    if (meaning->action.kind)
        propose(meaning->action);
    return !meaning->text || meaning->text(stop);
}

rbk_stop hold(void) {
    for (int stops = 0;; stops++) {
        assert_true(stops < 1000);
        step();
        rbk_stop stop = last_stop;
        switch (stop.kind) {
        case RBK_STOP_RESOLVE:
            if (carry_out(&stop))
                end_resolution();
            break;
        case RBK_STOP_CONFIRM: MUST(rbk_mastery_confirm(table, carry_out(&stop), &error)); break;
        case RBK_STOP_TARGET:
        case RBK_STOP_REPLACE: carry_out(&stop); break;
        default: return stop;
        }
    }
}

void resolve_top(void) {
    hold();
    for (int passes = 0; passes < table_state().players; passes++) {
        assert_int_equal(decision().kind, RBK_DECISION_OPPORTUNITY);
        choose(RBK_PASS);
        hold();
    }
}

void run(void) {
    while (hold().kind == RBK_STOP_DECISION && (decision().kind == RBK_DECISION_OPPORTUNITY ||
                                                decision().kind == RBK_DECISION_ORDER_TRIGGERS))
        choose_default();
}

const char *settle(void) {
    uint32_t labels[64];
    size_t count = 0;
    for (step(); last_stop.kind != RBK_STOP_IDLE && last_stop.kind != RBK_STOP_GAME_OVER; step()) {
        rbk_stop stop = last_stop;
        if (stop.kind != RBK_STOP_RESOLVE) {
            assert_string_equal(rbk_stop_key(stop.kind), "decision");
            choose_default();
        } else if (carry_out(&stop)) {
            assert_true(count < COUNT_OF(labels));
            labels[count++] = stop.label;
            end_resolution();
        }
    }
    return names_text(labels, count);
}

void answer(uint32_t option) {
    choose(option);
    run();
}

void cast(card_text *text) {
    PUSH(.kind = RBK_ENTRY_CARD, .source = CARD(.zone = RBK_ZONE_HAND), .tag = text_tag(text));
    run();
}

void turn_to(uint16_t faces) {
    DO(.kind = RBK_EVENT_CHANGE_DIRECTION, .player = A, .to = faces);
}

void destroy(uint32_t id) {
    DO(.kind = RBK_EVENT_MOVE, .card = id, .to = RBK_ZONE_GRAVEYARD);
}

void declare_attack(uint32_t attacker, uint32_t defender) {
    ACT(.kind = RBK_EVENT_ATTACK, .card = attacker, .target = defender);
    hold();
}

void strike(uint32_t attacker, uint32_t defender) {
    declare_attack(attacker, defender);
    run();
    ACT(.kind = RBK_EVENT_COMBAT_DAMAGE);
    hold();
}

void fight(uint32_t attacker, uint32_t defender) {
    strike(attacker, defender);
    run();
    while (decision().kind == RBK_DECISION_YES_NO)
        answer(RBK_YES);
    DO(.kind = RBK_EVENT_END_COMBAT);
}

void hold_sheen_damage(void) {
    lay_counters(champion(B), RBK_NAME_SHEEN, 3);
    strike(champion(A), champion(B));
    resolve_top();
    choose(RBK_YES);
    hold();
    assert_int_equal(top().label, RBK_NAME_SHEEN_DAMAGE);
}
