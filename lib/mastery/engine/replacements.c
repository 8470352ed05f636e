/* Replacement effects, which the action at `ready` meets one at a time. */
#include "mastery/actions/families.h"
#include "mastery/engine/engine.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/expressions.h"
#include "mastery/rules/targets.h"
#include "mastery/state/masteries.h"
#include "mastery/state/terms.h"

static bool cannot_prevent(const struct ability_data *effect, const rbk_event *action) {
    return is_prevention(effect) && action->flags & RBK_FLAG_UNPREVENTABLE;
}

static bool can_apply(const rbk_mastery *table, const struct ability *ability,
                      const rbk_event *action) {
    const struct ability_data *effect = &ability->info;
    if (effect->kind == RBK_ABILITY_LIMIT_INFLUENCE ||
        (effect->kind == RBK_ABILITY_UNPREVENTABLE && action->flags & RBK_FLAG_UNPREVENTABLE))
        return false;
    /* A replacement does not apply to what its own block does. */
    bool is_immediate = runs_at_once(table, effect);
    if ((is_immediate && rbki_is_running_block(table, effect->id)) ||
        (UNLIKELY(COUNT(table, MET)) && rbki_was_met_before_block(table, effect->id)))
        return false;
    /* Unpreventable damage leaves a shield whole, but uses up a prevention of one instance. */
    bool is_used_up = effect->kind != RBK_ABILITY_SHIELD &&
                      (has_limited_uses(effect) || effect->card_counter || is_immediate);
    return !ability->has_replaced && !is_rule_of_attack(effect) &&
           (!cannot_prevent(effect, action) || is_used_up) &&
           (!is_about_entering(effect) || action->to == RBK_ZONE_FIELD) &&
           (!effect->card_counter || counters_on(table, action->card, effect->card_counter));
}

/* A kind of counter makes one replacement, so its rule gives way to a host's own version of it. */
static bool is_served_by_host(const rbk_mastery *table, const struct ability_data *effect) {
    for (uint32_t i = 0; effect->card_counter && is_rule(effect) && i < COUNT(table, SCRATCH);
         i++) {
        const struct ability_data *other = &gathered(table, i)->info;
        if (!is_rule(other) && other->card_counter == effect->card_counter &&
            other->kind == effect->kind)
            return true;
    }
    return false;
}

/* The card or player that an effect diverts an action to. With player 0 there is none. */
static struct party receiver_of(rbk_mastery *table, const struct ability *ability,
                                struct actor actor, const rbk_event *action) {
    const struct node *receiver = argument_of(table, ability->info.statement, ROLE_RECEIVER);
    struct scope scope = scope_of(inquiry_of(table), ability, actor, action);
    struct party party = receiver ? rbki_party(&scope, receiver) : (struct party){0};
    bool is_there = action->kind == RBK_EVENT_MOVE ||
                    (party.card != action->card && find_on_field(table, party.card));
    return is_there && is_playing(table, party.player) ? party : (struct party){0};
}

static bool lacks_receiver(rbk_mastery *table, uint32_t index, const rbk_event *action) {
    const struct ability *ability = gathered(table, index);
    return ability->info.kind == RBK_ABILITY_AMEND &&
           argument_of(table, ability->info.statement, ROLE_RECEIVER) &&
           !receiver_of(table, ability, gathered_actor(table, index), action).player;
}

static void divert(rbk_event *action, struct party receiver) {
    if (!receiver.player)
        return;
    action->player = receiver.player;
    if (action->kind != RBK_EVENT_MOVE) {
        action->card = receiver.card;
        action->mastery = 0;
    }
}

/*
 * If the effects all just say how a card enters, their order cannot matter. This then gives one
 * that comes from a keyword such as Hindered, to be applied without asking.
 */
static struct sorted keyword_on_entering(const rbk_mastery *table, uint32_t count) {
    struct sorted keyword = {0};
    for (uint32_t i = 0; i < count; i++) {
        const struct ability_data *effect = &gathered(table, i)->info;
        if (effect->kind != RBK_ABILITY_ENTER_RESTED && effect->kind != RBK_ABILITY_ENTER_WITH)
            return (struct sorted){0};
        keyword = is_rule(effect) ? *sorted_at(table, i) : keyword;
    }
    return keyword;
}

/*
 * Keeps in SCRATCH the effects that the player may choose among. A prohibition leaves no choice,
 * nor does an effect that makes damage unpreventable, or a prevention that such damage only uses
 * up.
 */
static void keep_applicable(rbk_mastery *table, const rbk_event *action) {
    struct sorted *found = sorted_at(table, 0), forced = {0};
    uint32_t kept = 0;
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++) {
        const struct ability *ability = gathered(table, i);
        if (!can_apply(table, ability, action) || is_served_by_host(table, &ability->info) ||
            lacks_receiver(table, i, action) || (kept && found[kept - 1].key == found[i].key))
            continue;
        if (ability->info.kind == RBK_ABILITY_FORBID) {
            forced = found[i];
            break;
        }
        if (!forced.key && (ability->info.kind == RBK_ABILITY_UNPREVENTABLE ||
                            cannot_prevent(&ability->info, action)))
            forced = found[i];
        found[kept++] = found[i];
    }
    if (!forced.key && kept > 1)
        forced = keyword_on_entering(table, kept);
    if (forced.key)
        found[0] = forced;
    COUNT(table, SCRATCH) = forced.key ? 1 : kept;
}

/* A move carries one kind of counter, so any other kind is added by an action of its own. */
static void enter_with(rbk_mastery *table, rbk_name counter, int32_t amount) {
    rbk_event *move = &action_at(table, table->ready)->info;
    if (!move->counter || !move->amount || move->counter == counter) {
        move->amount =
            as_amount(inquiry_of(table), (int64_t)amount + (move->counter ? move->amount : 0));
        move->counter = counter;
        return;
    }
    rbk_event more = {.kind = RBK_EVENT_ADD_COUNTERS,
                      .card = move->card,
                      .counter = counter,
                      .amount = amount,
                      .cause = RBK_CAUSE_RULES};
    *(struct action *)rbki_insert(table, QUEUE, table->ready + 1, 1) =
        (struct action){.info = more, .marks = ACTION_JOINED};
}

static void change_action(rbk_mastery *table, const struct ability *ability, struct actor actor) {
    const struct ability_data *effect = &ability->info;
    rbk_event *action = &action_at(table, table->ready)->info;
    int64_t amount = action->amount;
    struct inquiry *ask = inquiry_of(table);
    int32_t own = rbki_amount_of(ask, ability, actor, find_card(table, action->card), action);
    action->flags |= RBK_FLAG_REPLACED;
    switch (effect->kind) {
    case RBK_ABILITY_INSTEAD:
    case RBK_ABILITY_FORBID: action->flags |= RBK_FLAG_FAILED; break;
    case RBK_ABILITY_PREVENT:
    case RBK_ABILITY_SHIELD:
        action->amount = effect->amount ? clamp_amount(amount - clamp_amount(own)) : 0;
        break;
    case RBK_ABILITY_PREVENT_ALL_BUT:
        action->amount = clamp_amount(amount < own ? amount : own);
        break;
    case RBK_ABILITY_ADD: action->amount = as_amount(ask, amount + own); break;
    case RBK_ABILITY_MULTIPLY: action->amount = as_amount(ask, amount * own); break;
    case RBK_ABILITY_REDIRECT: action->to = effect->destination; break;
    case RBK_ABILITY_AMEND: divert(action, receiver_of(table, ability, actor, action)); break;
    case RBK_ABILITY_UNPREVENTABLE: action->flags |= RBK_FLAG_UNPREVENTABLE; break;
    case RBK_ABILITY_ENTER_RESTED: action->flags |= RBK_FLAG_RESTED; break;
    case RBK_ABILITY_ENTER_WITH: enter_with(table, effect->counter, as_amount(ask, own)); break;
    default: action->ability = effect->id; break;
    }
}

static struct logged note_replacement(rbk_mastery *table, const struct ability_data *effect,
                                      struct actor actor, const rbk_event *before) {
    rbk_event event = action_at(table, table->ready)->info;
    event.amount = clamp_amount(event.amount) - clamp_amount(before->amount);
    event.to = event.to == before->to ? 0 : event.to;
    event.kind = RBK_EVENT_REPLACE;
    event.from = before->kind;
    event.source = effect->holder || is_given(effect) ? actor.source : 0;
    event.ability = effect->id;
    event.tag = effect->tag;
    event.label = effect->label;
    event.mastery = effect->mastery;
    struct logged noted = rbki_witness(table, &event);
    rbki_note_witnessed(table, &noted);
    return noted;
}

/* "When damage is prevented this way": the trigger's amount is the size of the change. */
static void trigger_reflexively(rbk_mastery *table, const struct ability *ability,
                                struct actor actor, const struct logged *replaced) {
    int32_t change = replaced->info.amount;
    if (is_prevention(&ability->info) && !change)
        return;
    if (is_stack_full(table)) {
        rbki_reach_limit(table, RBK_CAUSE_ENTRY_LIMIT);
        return;
    }
    struct entry entry = rbki_entry_from(table, ability, actor);
    entry.info.kind = RBK_ENTRY_REFLEXIVE;
    entry.info.id = next_id(&table->last_entry);
    entry.info.amount = change < 0 ? -change : change;
    entry.info.uses = ability->info.uses + 1;
    entry.trigger = *replaced;
    rbki_count_targets_in_text(inquiry_of(table), &entry);
    rbki_put_entry(table, &entry, end_of_waiting(table));
    rbki_note_entry(table, RBK_EVENT_TRIGGER, &entry, RBK_CAUSE_RULES);
}

/* An action meets each replacement once. */
static void pass_over(rbk_mastery *table, struct ability *ability) {
    ability->has_replaced = true;
    *APPEND(uint32_t, table, REPLACED) = ability->info.id;
}

/*
 * In the block, `it` and the like are the action's. X is its amount, or the size of a change to it.
 */
static void run_block(rbk_mastery *table, const struct ability *ability, struct actor actor,
                      const rbk_event *before, const struct logged *replaced) {
    int32_t change = replaced->info.amount;
    bool is_whole =
        ability->info.kind == RBK_ABILITY_INSTEAD || ability->info.kind == RBK_ABILITY_AMEND;
    struct entry entry = rbki_entry_from(table, ability, actor);
    entry.info.kind = RBK_ENTRY_EFFECT;
    entry.info.flags &= ~RBK_ENTRY_FLAG_OPTIONAL;
    entry.info.id = next_id(&table->last_entry);
    entry.info.amount = is_whole ? before->amount : change < 0 ? -change : change;
    entry.info.uses = ability->info.uses + 1;
    entry.trigger = rbki_witness(table, before);
    entry.trigger.info.id = replaced->info.id;
    rbki_interrupt(table, &entry);
    /* What is done instead is still the same event, which meets each replacement once. */
    if (ability->info.kind == RBK_ABILITY_INSTEAD)
        FOR_EACH_ITEM(uint32_t, met, table, REPLACED)
            if (*met != ability->info.id)
                *APPEND(struct listed_card, table, MET) = (struct listed_card){entry.info.id, *met};
}

static void replace(rbk_mastery *table, struct ability *ability, struct actor actor) {
    struct ability_data *effect = &ability->info;
    rbk_event before = action_at(table, table->ready)->info;
    if (!cannot_prevent(effect, &before))
        change_action(table, ability, actor);
    pass_over(table, ability);
    struct logged replaced = note_replacement(table, effect, actor, &before);
    if (effect->card_counter)
        rbki_spend_counters(table, before.card, effect->card_counter, 1);
    if (runs_at_once(table, effect))
        run_block(table, ability, actor, &before, &replaced);
    if (effect->flags & RBK_ABILITY_FLAG_REFLEXIVE)
        trigger_reflexively(table, ability, actor, &replaced);
    if (effect->kind == RBK_ABILITY_ASK_HOST) {
        /* Its use is counted at the reply: until then the stop must be able to name it. */
        action_at(table, table->ready)->marks |= ACTION_WITH_HOST;
        return;
    }
    if (!lasts_one_batch(effect)) {
        rbki_use_ability(table, ability);
    } else if (!ability->is_batched) {
        ability->is_batched = true;
        *APPEND(uint32_t, table, BATCHED) = effect->id;
    }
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
    struct actor actor = rbki_actor(inquiry_of(table), ability, false);
    table->stop = (rbk_stop){.kind = RBK_STOP_REPLACE,
                             .entry = table->resolving.info.id,
                             .ability = ability->info.id,
                             .source = actor.source,
                             .player = actor.controller,
                             .tag = ability->info.tag,
                             .label = ability->info.label,
                             .stage = action->stage};
}

/* If a replacement's block is a trigger, then `optional` is about that trigger alone. */
static bool needs_consent(const struct ability_data *effect) {
    return effect->flags & RBK_ABILITY_FLAG_OPTIONAL && effect->statement &&
           !(effect->flags & RBK_ABILITY_FLAG_REFLEXIVE);
}

/* Applies a gathered replacement. While its player is asked, the action holds the ability's id. */
static void offer(rbk_mastery *table, uint32_t index) {
    struct actor actor = gathered_actor(table, index);
    bool is_optional = needs_consent(&gathered(table, index)->info);
    action_at(table, table->ready)->cleared_at = 0; /* It may become another action. */
    if (is_optional && !rbki_take_answer(table, RBK_DECISION_YES_NO)) {
        const struct ability_data *effect = &gathered(table, index)->info;
        action_at(table, table->ready)->info.ability = effect->id;
        rbki_ask_yes_no(table, actor.controller, 0, effect->label);
        table->decision.card = find_on_field(table, actor.source) ? actor.source : 0;
        return;
    }
    if (is_optional)
        action_at(table, table->ready)->info.ability = 0;
    if (is_optional && !answer_at(table, 0))
        pass_over(table, gathered(table, index));
    else
        replace(table, gathered(table, index), actor);
}

/* Nothing may fail once an answer has been taken, so this comes first. */
static rbk_status reserve_for_texts(rbk_mastery *table) {
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++) {
        if (runs_at_once(table, &gathered(table, i)->info))
            TRY(rbki_reserve(table, INTERRUPTIONS, 1, NULL));
        if (gathered(table, i)->info.kind == RBK_ABILITY_INSTEAD)
            TRY(rbki_reserve(table, MET, COUNT(table, REPLACED), NULL));
        if (lasts_one_batch(&gathered(table, i)->info))
            TRY(rbki_reserve(table, BATCHED, 1, NULL));
        if (needs_consent(&gathered(table, i)->info))
            TRY(rbki_reserve_options(table, 2, NULL));
    }
    return RBK_OK;
}

rbk_status rbki_replace_action(rbk_mastery *table) {
    if (action_at(table, table->ready)->marks & ACTION_WITH_HOST) {
        hand_to_host(table, action_at(table, table->ready));
        return RBK_OK;
    }
    rbk_event action = action_at(table, table->ready)->info;
    TRY(rbki_gather(table, &action, GATHER_REPLACEMENTS));
    if (COUNT(table, SCRATCH)) {
        keep_applicable(table, &action);
        TRY(reserve_for_texts(table));
    }
    bool was_asked = table->answered == RBK_DECISION_YES_NO;
    uint32_t count = COUNT(table, SCRATCH), chosen = 0;
    /* The player to whom the action happens chooses which replacement comes next. */
    if (count > 1 && !was_asked && !rbki_take_answer(table, RBK_DECISION_REPLACEMENT)) {
        TRY(rbki_reserve_options(table, count, NULL));
        for (uint32_t i = 0; i < count; i++)
            add_option(table, gathered(table, i)->info.id);
        uint16_t player = action.player ? action.player : table->state.turn_player;
        return rbki_ask(table, RBK_DECISION_REPLACEMENT, player, action.cause_entry);
    }
    while (chosen + 1 < count &&
           gathered(table, chosen)->info.id != (was_asked ? action.ability : answer_at(table, 0)))
        chosen++;
    if (count)
        offer(table, chosen);
    else
        action_at(table, table->ready)->marks |= ACTION_FINAL;
    return RBK_OK;
}

static rbk_status amend(rbk_event *action, const rbk_event *reply, rbk_error *error) {
    bool is_a_turn = kind_of(action->kind)->to == RBK_HOLDS_DIRECTION;
    if (reply->to && reply->to != action->to &&
        !(is_a_turn ? is_direction(reply->to) : is_destination(reply->to)))
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range", "the field 'to' cannot be %d",
                    reply->to);
    if (reply->amount < 0 && reply->amount != action->amount)
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range", "an amount cannot be negative");
    action->amount = reply->amount;
    action->to = reply->to ? reply->to : action->to;
    action->flags |= has_failed(reply) ? RBK_FLAG_FAILED | RBK_FLAG_REPLACED : 0;
    if (action->kind == RBK_EVENT_MOVE) {
        action->counter = reply->counter;
        action->flags &= ~(uint32_t)RBK_FLAG_FACE_DOWN;
        action->flags |= reply->flags & RBK_FLAG_FACE_DOWN;
    }
    return RBK_OK;
}

rbk_status rbki_take_reply(rbk_mastery *table, const rbk_event *reply, rbk_error *error) {
    struct action *served = action_with_host(table);
    if (reply)
        TRY(amend(&served->info, reply, error));
    struct ability *ability = find_ability(table, served->info.ability);
    if (ability)
        rbki_use_ability(table, ability);
    take_back_from_host(served);
    if (table->stop.kind != RBK_STOP_REPLACE)
        served->marks |= ACTION_SERVED;
    table->stop = (rbk_stop){.kind = RBK_STOP_BUSY};
    return RBK_OK;
}
