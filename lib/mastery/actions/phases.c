/* Beginning a phase, what the wake up phase does, and the effects that skip, move and add them. */
#include "mastery/rules/phases.h"
#include "mastery/actions/families.h"
#include "mastery/state/names.h"

/* The turn moves on even if an effect forbids the phase, so this comes before any replacement. */
static rbk_status reach_phase(rbk_mastery *table, struct action *action, uint16_t player) {
    (void)player;
    uint8_t phase = phase_about(table, &action->info);
    if (phase == RBK_PHASE_OTHER || !action->info.player)
        return RBK_OK;
    table->turn.phase_reached = phase;
    table->turn.is_past_main |= phase == RBK_PHASE_MAIN;
    uint16_t *skips = &player_of(table, action->info.player)->skips[phase - 1];
    if (*skips && !is_report(&action->info)) {
        --*skips;
        action->info.flags |= RBK_FLAG_FAILED;
    }
    return RBK_OK;
}

static bool begin_phase(rbk_mastery *table, rbk_event *action) {
    table->turn.phase = phase_about(table, action);
    rbki_announce(table, action);
    if (table->turn.phase == RBK_PHASE_RECOLLECTION)
        rbki_charge_objects(table, action);
    return true;
}

const struct action_steps rbki_begin_phase = {.is_for_turn_player = true,
                                              .begin = reach_phase,
                                              .reserve = rbki_reserve_for_charging,
                                              .happen = begin_phase};

static rbk_status check_phase(const rbk_mastery *table, const rbk_event *action, rbk_error *error) {
    if (rbki_phase_called(table, action->label) != RBK_PHASE_OTHER)
        return RBK_OK;
    return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range", "'%s' is not a phase",
                rbki_name_text(table, action->label));
}

/* Skips and extra turns both add up, until each is used. */
static bool owe(rbk_mastery *table, rbk_event *action) {
    struct player *player = player_of(table, action->player);
    uint16_t *owed = action->kind == RBK_EVENT_EXTRA_TURN
                         ? &player->extra_turns
                         : &player->skips[phase_about(table, action) - 1];
    if (!within_limit(table, *owed < UINT16_MAX, RBK_CAUSE_AMOUNT_LIMIT))
        return false;
    ++*owed;
    return rbki_announce(table, action);
}

const struct action_steps rbki_skip_phase = {.check = check_phase, .happen = owe};
const struct action_steps rbki_extra_turn = {.happen = owe};

static bool distort_time(rbk_mastery *table, rbk_event *action) {
    if (table->turn.is_distorted)
        return false;
    table->turn.is_distorted = true;
    return rbki_announce(table, action);
}

const struct action_steps rbki_distort_time = {.happen = distort_time};

static rbk_status split_waking(rbk_mastery *table) {
    uint16_t player = action_at(table, table->ready)->info.player;
    uint32_t count = 0;
    FOR_EACH_CARD(card, table, player, RBK_ZONE_FIELD)
        count += (card->info.flags & RBK_CARD_RESTED) != 0;
    TRY(rbki_reserve(table, QUEUE, count, NULL));
    struct action *part = rbki_split_action(table, count, ACTION_JOINED);
    FOR_EACH_CARD(card, table, player, RBK_ZONE_FIELD) {
        if (card->info.flags & RBK_CARD_RESTED) {
            part->info.kind = RBK_EVENT_WAKE;
            part++->info.card = card->info.id;
        }
    }
    return RBK_OK;
}

static bool sum_up_waking(rbk_mastery *table, rbk_event *whole) {
    whole->amount = table->tally;
    return whole->amount && rbki_announce(table, whole);
}

const struct action_steps rbki_wake_all = {.split = split_waking, .sum_up = sum_up_waking};
