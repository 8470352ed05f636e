#include "mastery/actions.h"
#include "mastery/decisions.h"
#include "mastery/filters.h"
#include "mastery/log.h"
#include "mastery/masteries.h"
#include "mastery/schema.h"
#include "mastery/steps.h"

static bool can_apply(const rbk_mastery *table, const struct terms *ability,
                      const rbk_event *action) {
    for (uint32_t i = 0; i < COUNT(table, REPLACED); i++)
        if (ITEMS(uint32_t, table, REPLACED)[i] == ability->id)
            return false;
    bool prevents = ability->kind == RBK_ABILITY_PREVENT || ability->kind == RBK_ABILITY_SHIELD;
    return !(prevents && action->flags & RBK_FLAG_UNPREVENTABLE) &&
           (!ability->card_counter ||
            rbk_mastery_count_counters(table, RBK_ON_CARD, action->card, ability->card_counter));
}

/* Leaves in SCRATCH those that the player chooses among. A prohibition leaves no choice. */
static void keep_applicable(rbk_mastery *table, const rbk_event *action) {
    uint64_t *keys = ITEMS(uint64_t, table, SCRATCH);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++) {
        const struct terms *ability = &gathered(table, i)->info;
        if (!can_apply(table, ability, action))
            continue;
        if (ability->kind == RBK_ABILITY_FORBID) {
            keys[0] = keys[i];
            kept = 1;
            break;
        }
        keys[kept++] = keys[i];
    }
    COUNT(table, SCRATCH) = kept;
}

static void log_replacement(rbk_mastery *table, const struct ability *ability,
                            const rbk_event *action, const rbk_event *result) {
    rbk_event event = *result;
    event.amount = clamp_amount(result->amount) - clamp_amount(action->amount);
    event.to = result->to == action->to ? 0 : result->to;
    event.kind = RBK_EVENT_REPLACE;
    event.from = action->kind;
    event.source = rbki_match(table, ability, action).source;
    event.ability = ability->info.id;
    event.tag = ability->info.tag;
    event.label = ability->info.label;
    event.mastery = ability->info.mastery;
    rbki_emit(table, &event);
}

static void spend_counter(rbk_mastery *table, const rbk_event *action, rbk_name counter) {
    rbki_change_counters(table, (struct holder){action->card, RBK_ON_CARD}, counter, -1);
    rbki_emit(table, &(rbk_event){.kind = RBK_EVENT_REMOVE_COUNTERS,
                                  .card = action->card,
                                  .player = action->player,
                                  .counter = counter,
                                  .amount = 1,
                                  .cause = RBK_CAUSE_RULES,
                                  .cause_event = table->last_event});
}

static rbk_event as_replaced(rbk_event action, const struct terms *effect) {
    int64_t amount = action.amount;
    action.flags |= RBK_FLAG_REPLACED;
    switch (effect->kind) {
    case RBK_ABILITY_FORBID: action.flags |= RBK_FLAG_FAILED; break;
    case RBK_ABILITY_PREVENT:
    case RBK_ABILITY_SHIELD:
        action.amount = effect->amount ? clamp_amount(amount - effect->amount) : 0;
        break;
    case RBK_ABILITY_ADD: action.amount = clamp_amount(amount + effect->amount); break;
    case RBK_ABILITY_MULTIPLY: action.amount = clamp_amount(amount * effect->amount); break;
    case RBK_ABILITY_REDIRECT: action.to = effect->destination; break;
    default: action.ability = effect->id; break;
    }
    return action;
}

static void replace(rbk_mastery *table, struct ability *ability, struct action *action) {
    struct terms *effect = &ability->info;
    rbk_event before = action->info;
    action->info = as_replaced(before, effect);
    *APPEND(uint32_t, table, REPLACED) = effect->id;
    log_replacement(table, ability, &before, &action->info);
    if (effect->card_counter)
        spend_counter(table, &before, effect->card_counter);
    if (effect->kind == RBK_ABILITY_ASK_HOST) {
        /* Its use is counted at the reply: until then the stop must be able to name it. */
        action->marks |= ACTION_WITH_HOST;
        return;
    }
    rbki_use_ability(table, ability);
    if (effect->kind == RBK_ABILITY_SHIELD) {
        effect->amount = clamp_amount((int64_t)effect->amount - before.amount);
        if (!effect->amount)
            rbki_remove_ability(table, ability);
    }
}

static void take_back_from_host(struct action *action) {
    action->marks &= ~ACTION_WITH_HOST;
    action->info.ability = 0;
    action->stage = 0;
}

static void hand_to_host(rbk_mastery *table, struct action *action) {
    const struct ability *ability = find_ability(table, action->info.ability);
    if (!ability) {
        take_back_from_host(action);
        return;
    }
    struct wielder wielder = rbki_wielder(table, ability, false);
    table->stop = (rbk_stop){.kind = RBK_STOP_REPLACE,
                             .entry = table->resolving.info.id,
                             .ability = ability->info.id,
                             .source = wielder.source,
                             .player = wielder.controller,
                             .tag = ability->info.tag,
                             .label = ability->info.label,
                             .stage = action->stage};
}

/* Whoever the action happens to chooses which replacement comes next. */
static rbk_status ask_which(rbk_mastery *table, const rbk_event *action) {
    TRY(rbki_reserve(table, OPTIONS, COUNT(table, SCRATCH), NULL));
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++)
        add_option(table, gathered(table, i)->info.id);
    uint16_t player = action->player ? action->player : table->state.turn_player;
    return rbki_ask(table, RBK_DECISION_REPLACEMENT, player, action->cause_entry);
}

rbk_status rbki_replace_action(rbk_mastery *table) {
    if (action_at(table, table->ready)->marks & ACTION_WITH_HOST) {
        hand_to_host(table, action_at(table, table->ready));
        return RBK_OK;
    }
    rbk_event action = action_at(table, table->ready)->info;
    TRY(rbki_gather(table, &action, true));
    keep_applicable(table, &action);
    uint32_t count = COUNT(table, SCRATCH), chosen = 0;
    if (count > 1) {
        if (!rbki_take_answer(table, RBK_DECISION_REPLACEMENT))
            return ask_which(table, &action);
        while (chosen + 1 < count && gathered(table, chosen)->info.id != answer_at(table, 0))
            chosen++;
    }
    if (count)
        replace(table, gathered(table, chosen), action_at(table, table->ready));
    else
        action_at(table, table->ready)->marks |= ACTION_FINAL;
    return RBK_OK;
}

static rbk_status amend(const rbk_mastery *table, rbk_event *action, const rbk_event *theirs,
                        rbk_error *error) {
    rbk_event reply;
    TRY(rbki_read_input(table, &rbki_event_schema, &reply, theirs, error));
    bool turns = action->kind == RBK_EVENT_CHANGE_DIRECTION;
    if (reply.to && reply.to != action->to &&
        !(turns ? is_direction(reply.to) : is_destination(reply.to)))
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range", "the field 'to' cannot be %d",
                    reply.to);
    if (reply.amount < 0 && reply.amount != action->amount)
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range", "an amount cannot be negative");
    action->amount = reply.amount;
    action->to = reply.to ? reply.to : action->to;
    action->flags |= reply.flags & RBK_FLAG_FAILED ? RBK_FLAG_FAILED | RBK_FLAG_REPLACED : 0;
    if (action->kind == RBK_EVENT_MOVE) {
        action->counter = reply.counter;
        action->flags &= ~(uint32_t)RBK_FLAG_FACE_DOWN;
        action->flags |= reply.flags & RBK_FLAG_FACE_DOWN;
    }
    return RBK_OK;
}

rbk_status rbk_mastery_reply(rbk_mastery *table, const rbk_event *action, rbk_error *error) {
    TRY(rbki_check_live(table, error));
    struct action *served = rbki_action_with_host(table);
    if (!served)
        return FAIL_WRONG_STOP(error, table);
    if (action)
        TRY(amend(table, &served->info, action, error));
    struct ability *ability = find_ability(table, served->info.ability);
    if (ability)
        rbki_use_ability(table, ability);
    take_back_from_host(served);
    if (table->stop.kind == RBK_STOP_REQUEST)
        served->marks |= ACTION_SERVED;
    table->stop = (rbk_stop){.kind = RBK_STOP_BUSY};
    return RBK_OK;
}
