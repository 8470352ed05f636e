/* Gaining, losing and turning a mastery. */
#include "mastery/actions/abilities.h"
#include "mastery/actions/families.h"
#include "mastery/state/decisions.h"

rbk_status rbki_define_mastery(rbk_mastery *table, const rbk_definition *definition,
                               rbk_error *error) {
    if (rbki_find_mastery(table, definition->name))
        return FAIL(error, RBK_ILLEGAL_ACTION, "already-defined", "'%s' is already a mastery",
                    rbki_name_text(table, definition->name));
    if (COUNT(table, MASTERIES) == RBK_MASTERY_MAX_DEFINITIONS)
        return FAIL_LIMIT(error, "masteries", RBK_MASTERY_MAX_DEFINITIONS);
    TRY(rbki_reserve(table, MASTERIES, 1, error));
    *APPEND(rbk_definition, table, MASTERIES) = *definition;
    return RBK_OK;
}

rbk_status rbki_check_not_mastery(const rbk_mastery *table, uint32_t name, rbk_error *error) {
    if (rbki_find_mastery(table, name))
        return FAIL(error, RBK_ILLEGAL_ACTION, "mastery-card",
                    "%s is a mastery, whose card is in no deck or zone",
                    rbki_name_text(table, name));
    return RBK_OK;
}

rbk_status rbki_make_room_for_mastery(rbk_mastery *table, uint32_t name, rbk_error *error) {
    struct templates templates = rbki_templates_of(table, name);
    uint32_t silences = 0;
    size_t nodes = 0;
    for (uint32_t i = 0; i < templates.count; i++) {
        nodes += count_nodes(clauses_in(templates.of[i]));
        silences += templates.of[i]->info.kind == RBK_ABILITY_SILENCE;
    }
    TRY(rbki_reserve(table, CLAUSES, nodes, error));
    return rbki_make_room_for_abilities(table, templates.count, silences, error);
}

static rbk_status reserve(rbk_mastery *table, const rbk_event *action) {
    /* With reasons, the log gets a line for each kind of counter that goes with the old mastery. */
    if (gives_reasons(table))
        TRY(rbki_reserve(table, LOG, RBK_MASTERY_MAX_COUNTER_KINDS, NULL));
    bool gains = action->kind == RBK_EVENT_GAIN_MASTERY;
    return gains ? rbki_make_room_for_mastery(table, action->mastery, NULL) : RBK_OK;
}

static void announce_loss(rbk_mastery *table, rbk_event *loss) {
    struct holder mastery = rbki_holder(table, RBK_ON_MASTERY, loss->player);
    uint32_t kinds = gives_reasons(table) ? RBK_MASTERY_MAX_COUNTER_KINDS : 0;
    rbki_announce(table, loss);
    for (const struct counters *counters = NULL;
         kinds-- && (counters = rbki_next_counters(table, mastery, counters));) {
        rbk_event lost = *loss;
        lost.kind = RBK_EVENT_COUNTERS_LOST;
        lost.cause_event = loss->id;
        lost.counter = counters->kind;
        lost.amount = counters->count;
        rbki_note(table, &lost);
    }
}

static bool gain(rbk_mastery *table, rbk_event *action) {
    rbk_event loss = *action;
    loss.kind = RBK_EVENT_LOSE_MASTERY;
    loss.mastery = player_of(table, action->player)->info.mastery;
    if (loss.mastery)
        announce_loss(table, &loss);
    rbki_set_mastery(table, action->player, action->mastery);
    return rbki_announce(table, action);
}

const struct action_steps rbki_gain_mastery = {.reserve = reserve, .happen = gain};

static uint16_t lacks_mastery(const rbk_mastery *table, const rbk_event *action) {
    return rbki_holder_in(table, action, 0).id ? 0 : RBK_CAUSE_NO_MASTERY;
}

static rbk_status name_mastery(rbk_mastery *table, struct action *action, uint16_t player) {
    action->info.mastery = player_of(table, player)->info.mastery;
    return RBK_OK;
}

static bool lose(rbk_mastery *table, rbk_event *action) {
    announce_loss(table, action);
    rbki_set_mastery(table, action->player, 0);
    return true;
}

const struct action_steps rbki_lose_mastery = {
    .obstacle = lacks_mastery, .begin = name_mastery, .reserve = reserve, .happen = lose};

static uint32_t open_directions(const rbk_event *turn) {
    uint32_t open = 0, required = turn->flags & TURN_FLAGS;
    for (uint32_t direction = RBK_NORTH; turn->from && direction <= RBK_WEST; direction *= 2)
        if (direction != turn->from && (!turn->to || turn->to & direction) &&
            (rbki_turn_flags(turn->from, direction) & required) == required)
            open |= direction;
    return open;
}

/* Narrows the set `to` to one direction, unless it has to ask first. */
static rbk_status choose_direction(rbk_mastery *table, struct action *action, uint16_t player) {
    rbk_event *turn = &action->info;
    name_mastery(table, action, player);
    turn->from = player_of(table, player)->info.direction;
    uint32_t open = open_directions(turn), chosen = open;
    if (open && (turn->flags & RBK_FLAG_OPTIONAL || open & (open - 1))) {
        if (!rbki_take_answer(table, RBK_DECISION_DIRECTION)) {
            TRY(rbki_reserve_options(table, 4, NULL));
            if (turn->flags & RBK_FLAG_OPTIONAL)
                add_option(table, RBK_NO);
            for (uint32_t direction = RBK_NORTH; direction <= RBK_WEST; direction *= 2)
                if (open & direction)
                    add_option(table, direction);
            return rbki_ask(table, RBK_DECISION_DIRECTION, turn->player, turn->cause_entry);
        }
        chosen = answer_at(table, 0) & open;
    }
    if (open && !chosen) {
        rbk_event declined = *turn;
        declined.kind = RBK_EVENT_DECLINE;
        declined.label = turn->cause_label;
        rbki_note(table, &declined);
    }
    turn->to = (uint16_t)chosen;
    turn->flags &= ~(uint32_t)TURN_FLAGS;
    turn->flags |= chosen ? rbki_turn_flags(turn->from, chosen) : RBK_FLAG_FAILED;
    return RBK_OK;
}

static bool change_direction(rbk_mastery *table, rbk_event *action) {
    rbk_player *player = &player_of(table, action->player)->info;
    if (!player->direction || !is_direction(action->to) || action->to == player->direction)
        return false;
    action->from = player->direction;
    action->flags &= ~(uint32_t)TURN_FLAGS;
    action->flags |= rbki_turn_flags(action->from, action->to);
    player->direction = action->to;
    return rbki_announce(table, action);
}

const struct action_steps rbki_change_direction = {
    .obstacle = lacks_mastery, .begin = choose_direction, .happen = change_direction};
