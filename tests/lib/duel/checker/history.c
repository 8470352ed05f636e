#include "history.h"

#include "support/test.h"

history past;

/* The top of the stack at the latest pass, since the log names an entry only once it has gone. */
static rbk_entry top;
static uint32_t top_target_player;

void watch(const rbk_mastery *new_table) {
    table = new_table;
    past = (history){.turn = turn_number(), .turn_player = turn_player(), .holder = turn_player()};
    top = (rbk_entry){0};
}

card_facts *facts_of(uint32_t card) {
    for (size_t i = 0; i < past.card_count; i++)
        if (past.cards[i].card == card)
            return &past.cards[i];
    assert_true(past.card_count < COUNT_OF(past.cards));
    past.cards[past.card_count] = (card_facts){.card = card};
    return &past.cards[past.card_count++];
}

void note_pass(void) {
    pile entries = stack();
    top = entries.count ? entry_of(entries.cards[0]) : (rbk_entry){0};
    top_target_player =
        top.target && is(top.target, "Champion") ? card_of(top.target).controller : 0;
    past.holder = opponent(past.holder);
    if (++past.passes < 2)
        return;
    past.passes = 0;
    past.holder = past.turn_player;
    if (!entries.count && is_in_combat())
        past.combat_windows++;
    else if (!entries.count)
        past.windows++;
}

static void give_opportunity(uint32_t player) {
    past.holder = player;
    past.passes = 0;
}

/* Notes the lasting effects of the entry that has begun to resolve. */
static void note_resolution(void) {
    bool is_card = top.kind == RBK_ENTRY_CARD, is_ability = top.kind == RBK_ENTRY_ABILITY;
    if (is_ability && spells(top.source_name, "Ducal Seal"))
        past.this_turn.attack_tax += 3;
    if (is_ability && spells(top.source_name, "Tariff Ring"))
        past.this_turn.attack_tax += 2;
    if (is_card && spells(top.source_name, "Eminent Lethargy"))
        past.this_turn.attack_tax += 2;
    if (is_card && spells(top.source_name, "Fiery Interference"))
        past.this_turn.cannot_recover[top_target_player] = true;
    if (is_card && spells(top.source_name, "Peaceful Reunion")) {
        past.truces[top.controller][top.controller] = true;
        past.truces[top.controller][top_target_player] = true;
    }
    if (spells(top.source_name, "Candlelight Hourglass") && counters(top.source, "charge") >= 2)
        facts_of(top.source)->is_charged = true;
}

static bool is_on_field(uint32_t id) {
    rbk_card card = {.size = sizeof card};
    return rbk_mastery_get_card(table, id, &card) == RBK_OK && card.zone == RBK_ZONE_FIELD;
}

static void note_move(const rbk_event *move) {
    *facts_of(move->card) = (card_facts){.card = move->card};
    for (size_t i = 0; i < past.card_count; i++)
        if (past.cards[i].banished_by == move->card)
            past.cards[i].banished_by = 0;
    if (move->flags & RBK_FLAG_SUPPRESSED && is(move->card, "Ally"))
        past.this_turn.was_ally_suppressed = true;
    if (!top.id || move->cause_entry != top.id || top.kind != RBK_ENTRY_TRIGGER)
        return;
    if (move->from == RBK_ZONE_FIELD && spells(top.source_name, "Dream Fairy") &&
        is_on_field(top.source))
        facts_of(top.source)->banned_name = move->card_name;
    if (move->to == RBK_ZONE_BANISHMENT && move->from != RBK_ZONE_FIELD && is_on_field(top.source))
        facts_of(move->card)->banished_by = top.source;
    if (move->from == RBK_ZONE_MEMORY && spells(top.source_name, "Merlin, Brilliant Vestige") &&
        move->to == RBK_ZONE_BANISHMENT)
        facts_of(move->card)->lent_until = past.turn + 1;
}

static const char *begin_phase(uint32_t next) {
    bool has_window = past.phase == RBK_PHASE_RECOLLECTION || past.phase == RBK_PHASE_MAIN ||
                      past.phase == RBK_PHASE_END;
    if (past.windows != has_window)
        return "recollection, main and end have one window each, and the other phases none";
    /* The first two turns begin late, and Resolute Stand skips a draw phase. */
    uint32_t due = past.phase % RBK_PHASE_END + 1;
    if (past.turn <= 2 && due == RBK_PHASE_WAKE_UP)
        due = past.turn == 1 ? RBK_PHASE_MAIN : RBK_PHASE_DRAW;
    if (due == RBK_PHASE_DRAW && past.draws_to_skip[past.turn_player] > 0) {
        past.draws_to_skip[past.turn_player]--;
        due++;
    }
    if (next != due)
        return "the phases come in order";
    past.phase = next;
    past.windows = 0;
    give_opportunity(past.turn_player);
    return NULL;
}

static uint32_t phase_labeled(rbk_name label) {
    int32_t found = RBK_PHASE_WAKE_UP;
    while (found < RBK_PHASE_OTHER && !spells(label, rbk_phase_key(found)))
        found++;
    return (uint32_t)found;
}

static const char *note(const rbk_event *event) {
    switch (event->kind) {
    case RBK_EVENT_BEGIN_TURN:
        if (past.phase && event->player != opponent(past.turn_player))
            return "the players take turns";
        past.turn += past.phase != 0;
        past.turn_player = event->player;
        past.this_turn = (turn_facts){0};
        memset(past.truces[event->player], 0, sizeof past.truces[0]);
        break;
    case RBK_EVENT_BEGIN_PHASE: return begin_phase(phase_labeled(event->label));
    case RBK_EVENT_END_PHASE: return begin_phase(RBK_PHASE_END);
    case RBK_EVENT_SKIP_PHASE: past.draws_to_skip[event->player]++; break;
    case RBK_EVENT_MATERIALIZE:
        past.this_turn.has_materialized = true;
        give_opportunity(event->player);
        break;
    case RBK_EVENT_ACTIVATE:
        /* Its player keeps Opportunity even if abilities trigger on the play. */
        if (!event->from && spells(event->card_name, "Merlin, Amethyst's Glow"))
            facts_of(event->card)->is_spent = true;
        give_opportunity(event->player);
        break;
    case RBK_EVENT_RESOLVE:
        if (event->entry == top.id)
            note_resolution();
        break;
    case RBK_EVENT_FINISH: give_opportunity(past.turn_player); break;
    case RBK_EVENT_NEGATE:
        if (event->from && !(event->flags & RBK_FLAG_MATERIALIZED))
            past.this_turn.was_negated[event->player] = true;
        break;
    case RBK_EVENT_ATTACK:
        past.this_turn.has_attacked = true;
        past.combat_windows = 0;
        give_opportunity(past.turn_player);
        break;
    case RBK_EVENT_COMBAT_DAMAGE:
        return past.combat_windows == 2 ? NULL : "two windows come before combat damage";
    case RBK_EVENT_MOVE: note_move(event); break;
    default: break;
    }
    return NULL;
}

const char *catch_up(void) {
    rbk_event event = {.size = sizeof event};
    assert_ok(rbk_mastery_get_event(table, 0, &event));
    uint32_t oldest = event.id, count = rbk_mastery_count_events(table);
    for (uint32_t i = past.last_event ? past.last_event + 1 - oldest : 0; i < count; i++) {
        assert_ok(rbk_mastery_get_event(table, i, &event));
        past.last_event = event.id;
        const char *broken = note(&event);
        if (broken)
            return broken;
    }
    return NULL;
}
