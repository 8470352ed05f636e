/* Working out a new entry from a request or an ability, and whether it is allowed. */
#include "mastery/actions/inactive.h"
#include "mastery/actions/stack.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/bills.h"
#include "mastery/rules/combat.h"
#include "mastery/rules/expressions.h"
#include "mastery/rules/links.h"
#include "mastery/rules/modes.h"
#include "mastery/rules/permits.h"
#include "mastery/rules/stats.h"
#include "mastery/rules/targets.h"
#include "mastery/state/masteries.h"
#include "mastery/state/wording.h"

/* An ability's flags of these names have the same values. */
enum {
    SHARED_FLAGS = RBK_ENTRY_FLAG_OPTIONAL | RBK_ENTRY_FLAG_UNNEGATABLE | RBK_ENTRY_FLAG_TARGETED
};

void rbki_give_text(const rbk_mastery *table, struct entry *entry, uint32_t statement) {
    entry->statement = statement;
    entry->info.flags |= RBK_ENTRY_FLAG_BUILT_IN;
    entry->is_retested = argument_of(table, statement, ROLE_IF) != NULL;
    uint16_t modes = 0;
    FOR_EACH_IN_BLOCK(each, table, statement) {
        entry->marks |= statement_at(table, each)->op == DO_COST ? ENTRY_OWES_COST : 0;
        modes += statement_at(table, each)->op == DO_MODE;
    }
    entry->info.modes = modes ? modes : entry->info.modes;
}

static NEVER_INLINE struct restrictions restrictions_of(const rbk_mastery *table,
                                                        const struct ability *ability) {
    rbk_ability fields = rbki_ability_fields(&ability->info, clauses_of(table, ability));
    return (struct restrictions){fields.needs_count,          fields.needs_bonus,
                                 fields.needs_mastery,        fields.needs_counter,
                                 (uint8_t)fields.needs_level, (uint8_t)fields.needs_shared};
}

struct entry rbki_entry_from(const rbk_mastery *table, const struct ability *ability,
                             struct actor actor) {
    const struct ability_data *from = &ability->info;
    struct entry entry = {
        .info = {.ability = from->id,
                 .tag = from->tag,
                 .controller = actor.controller,
                 .flags = from->flags & SHARED_FLAGS,
                 .label = from->label,
                 .mastery = from->mastery,
                 .modes = from->modes,
                 .least_targets = from->targets.least,
                 .most_targets = from->targets.most,
                 .target_who = from->targets.who,
                 .target_zone = from->targets.zone,
                 .target_type = from->targets.type,
                 .target_except = from->targets.except},
        .marks = from->targets.most ? ENTRY_LACKS_TARGETS : 0,
        .origin = from->origin,
    };
    if (table->state.flags & RBK_MASTERY_AUGUST_2026 && ability->roles & ITS_NEEDS)
        entry.needs = restrictions_of(table, ability);
    if (from->flags & RBK_ABILITY_FLAG_SPELL)
        entry.info.flags |= RBK_ENTRY_FLAG_SPELL;
    if (from->statement && from->kind != RBK_ABILITY_STATIC) {
        const struct card *holder = find_card(table, from->holder);
        rbki_give_text(table, &entry, from->statement);
        entry.hidden_from = from->hidden_from;
        if (holder)
            entry.hidden_from |= EVERYONE & ~rbki_visibility(holder).sees_face;
    }
    if (rbki_find_built_in(from->mastery) ||
        (from->label == RBK_NAME_END_OF_SUPPRESSION && from->source && !from->statement))
        entry.info.flags |= RBK_ENTRY_FLAG_BUILT_IN;
    if (is_intercept(table, from))
        entry.info.flags |= RBK_ENTRY_FLAG_BUILT_IN | RBK_ENTRY_FLAG_OPTIONAL;
    if (from->mastery)
        entry.info.mastery_id = player_of(table, from->controller)->info.mastery_id;
    rbki_set_source(table, &entry, actor.source);
    /* The card that made an effect may since have passed through a hidden zone. */
    if (actor.source == from->source && !from->holder && entry.source.alias > ability->timestamp &&
        !(is_player(table, actor.controller) &&
          actor.source == player_of(table, actor.controller)->info.champion))
        entry.source = (struct visibility){0};
    return entry;
}

static rbk_status draft_activation(struct inquiry *ask, const rbk_entry *wanted,
                                   struct entry *entry, rbk_error *error) {
    const rbk_mastery *table = ask->table;
    const struct ability *ability = find_ability(table, wanted->ability);
    if (!ability)
        return FAIL_STALE(error, "ability", wanted->ability);
    struct actor actor = rbki_actor_for(ask, ability, wanted->source, false);
    if (ability->info.kind != RBK_ABILITY_ACTIVATED)
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, wanted->ability, "not-activated",
                          "that is not an activated ability");
    if (!actor.controller)
        return rbki_refuse_inactive(ask, ability, wanted, error);
    const struct card *user = find_on_field(table, actor.source);
    if (user && !rbki_obeys(ask, user))
        return rbki_refuse_for(IS_DISOBEDIENT, wanted->ability, error);
    if (is_used_up(table, ability))
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, wanted->ability, "once-per-turn",
                          "that ability has been used this turn");
    if (wanted->controller && wording_of(table, ability->info.statement) & SAYS_ANYONE)
        actor.controller = wanted->controller;

    if (ability->info.flags & RBK_ABILITY_FLAG_SLOW &&
        (!allows_slow_speed(table) || actor.controller != table->state.turn_player))
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, wanted->ability, "slow",
                          "that ability needs your own turn, an empty stack and no combat");
    if (wanted->controller && wanted->controller != actor.controller)
        return FAIL(error, RBK_WRONG_PLAYER, "wrong-player", "that ability is player %d's",
                    actor.controller);
    *entry = rbki_entry_from(table, ability, actor);
    entry->info.uses = ability->info.uses + 1;
    return RBK_OK;
}

struct entry rbki_reflexive_of(const struct entry *parent) {
    const rbk_entry *from = &parent->info;
    return (struct entry){.info = {.source = from->source,
                                   .ability = from->ability,
                                   .uses = from->uses,
                                   .mastery_id = from->mastery_id,
                                   .kind = RBK_ENTRY_REFLEXIVE,
                                   .controller = from->controller,
                                   .source_name = from->source_name,
                                   .mastery = from->mastery},
                          .trigger = parent->trigger,
                          .source = parent->source,
                          .marks = parent->marks & ENTRY_HAS_SECRET_X,
                          .hidden_from = parent->hidden_from};
}

static rbk_status draft_from_source(const rbk_mastery *table, const rbk_entry *wanted,
                                    struct entry *entry, rbk_error *error) {
    const struct card *source = find_card(table, wanted->source);
    bool is_card = wanted->kind == RBK_ENTRY_CARD;
    if (!source && (wanted->source || is_card))
        return FAIL_STALE(error, "card", wanted->source);
    if (is_card && (source->info.zone == RBK_ZONE_STACK || source->info.zone == RBK_ZONE_GONE))
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, wanted->source, "not-playable",
                          "that card is on the stack already, or has left the game");
    uint16_t controller = source ? source->info.controller : table->resolving.info.controller;
    *entry =
        (struct entry){.info.controller = wanted->controller ? wanted->controller : controller};
    rbki_set_source(table, entry, wanted->source);
    if (!entry->info.controller)
        return FAIL(error, RBK_INVALID_ARGUMENT, "missing-field", "an entry needs a controller");
    if (!is_playing(table, entry->info.controller))
        return FAIL_LOST(error, entry->info.controller);
    return RBK_OK;
}

/* Drafts an entry that comes from no activated ability, so that `wanted` says all about it. */
static rbk_status draft_plain(const rbk_mastery *table, const rbk_entry *wanted,
                              struct entry *entry, rbk_error *error) {
    if (wanted->kind != RBK_ENTRY_REFLEXIVE)
        TRY(draft_from_source(table, wanted, entry, error));
    else if (is_resolving(table))
        *entry = rbki_reflexive_of(&table->resolving);
    else
        return FAIL(error, RBK_ILLEGAL_ACTION, "not-resolving",
                    "only a resolution makes a reflexive trigger");
    if (wanted->least_targets > wanted->most_targets)
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range",
                    "an entry cannot need more targets than it may have");

    rbk_entry *info = &entry->info;
    info->tag = wanted->tag;
    info->modes = wanted->modes;
    info->label = wanted->label;
    info->flags = wanted->flags & (SHARED_FLAGS | RBK_ENTRY_FLAG_SPELL);
    info->least_targets = wanted->least_targets;
    info->most_targets = wanted->most_targets;
    info->target_who = wanted->target_who;
    info->target_zone = wanted->target_zone;
    info->target_type = wanted->target_type;
    info->target_except = wanted->target_except;
    entry->marks |= info->most_targets ? ENTRY_LACKS_TARGETS : 0;
    return RBK_OK;
}

/*
 * A card without a `resolves` block is given the Link that says what it targets, or else its
 * definition. Neither has anything to run.
 */
static rbk_status draft_defined_card(struct inquiry *ask, struct entry *entry, uint32_t definition,
                                     rbk_error *error) {
    const rbk_mastery *table = ask->table;
    uint32_t resolves = rbki_find_in_block(table, definition, DO_RESOLVES);
    struct scope scope = scope_of_entry(ask, entry);
    const struct node *condition = argument_of(table, resolves, ROLE_WHILE);
    if (!rbki_holds(&scope, condition))
        return rbki_refuse_for_condition(&scope, condition, error);
    if (resolves)
        TRY(rbki_fill_record(&scope, resolves, &rbki_entry_schema, &entry->info, error));
    uint32_t text = resolves ? resolves : rbki_find_link_text(table, definition);
    rbki_give_text(table, entry, text ? text : definition);
    return RBK_OK;
}

static rbk_status settle_way_to_play(const rbk_mastery *table, const rbk_entry *wanted,
                                     rbk_entry *entry, rbk_error *error) {
    enum {
        EITHER = RBK_ENTRY_FLAG_MATERIALIZED | RBK_ENTRY_FLAG_ACTIVATED
    };
    uint16_t way = wanted->flags & EITHER;
    if (way == EITHER)
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range",
                    "a card is either activated or materialized");
    const struct card *card = find_card(table, wanted->source);
    uint16_t usual = rbki_usual_play(table, card);
    if (usual == RBK_EVENT_BESTOW && !is_unbestowed(card))
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, wanted->source, "not-playable",
                          "that Boon has been bestowed already");
    if (usual == RBK_EVENT_BESTOW)
        way = RBK_ENTRY_FLAG_BESTOWED;
    else if (!way && usual == RBK_EVENT_MATERIALIZE)
        way = RBK_ENTRY_FLAG_MATERIALIZED;
    entry->flags |= way;
    return RBK_OK;
}

/* A mode that is given beforehand may be only the first of several that the text calls for. */
static rbk_status take_given_mode(struct inquiry *ask, uint16_t mode, struct entry *entry,
                                  rbk_error *error) {
    if (entry->info.modes && mode > entry->info.modes)
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range", "there is no mode %d", mode);
    if (has_named_modes(ask->table, entry) && !(rbki_available_modes(ask, entry) >> mode & 1))
        return FAIL(error, RBK_ILLEGAL_ACTION, "no-mode", "mode %d cannot be chosen now", mode);
    add_mode(&entry->info, mode);
    reopen_modes(ask->table, entry);
    return RBK_OK;
}

static rbk_status draft_entry(struct inquiry *ask, const rbk_entry *wanted, struct entry *entry,
                              rbk_error *error) {
    const rbk_mastery *table = ask->table;
    if (wanted->kind == RBK_ENTRY_ABILITY && wanted->ability)
        TRY(draft_activation(ask, wanted, entry, error));
    else
        TRY(draft_plain(table, wanted, entry, error));
    entry->info.amount = wanted->amount;
    if (wanted->kind == RBK_ENTRY_CARD)
        TRY(settle_way_to_play(table, wanted, &entry->info, error));
    bool is_untagged_card = wanted->kind == RBK_ENTRY_CARD && !wanted->tag;
    if (is_untagged_card && find_card(table, wanted->source)->definition)
        TRY(draft_defined_card(ask, entry, find_card(table, wanted->source)->definition, error));
    entry->info.kind = wanted->kind;
    if (wanted->mode)
        TRY(take_given_mode(ask, wanted->mode, entry, error));
    rbki_count_targets_in_text(ask, entry);
    if (wanted->target && !find_card(table, wanted->target))
        return FAIL_STALE(error, "card", wanted->target);
    rbki_set_target(table, entry, wanted->target);
    return RBK_OK;
}

rbk_status rbki_draft_entry(struct inquiry *ask, const rbk_entry *wanted, struct entry *entry,
                            rbk_error *error) {
    return rbki_unless_limited(ask, draft_entry(ask, wanted, entry, error), error);
}

static rbk_status check_choices(struct inquiry *ask, const struct entry *entry, rbk_error *error) {
    const rbk_entry *info = &entry->info;
    const struct card *target = find_card(ask->table, info->target);
    bool lacks_named_mode = !info->mode && has_named_modes(ask->table, entry);
    if (target && lacks_named_mode && !info->most_targets)
        return FAIL(error, RBK_ILLEGAL_ACTION, "no-mode", "say which mode that target is for");
    if (info->most_targets && target && !rbki_is_legal_target(ask, entry, target))
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, info->target, "illegal-target",
                          "that card is not a legal target");
    if ((!target && !is_activation(info)) || rbki_has_enough_targets(ask, entry))
        return RBK_OK;
    if (lacks_named_mode)
        return FAIL(error, RBK_ILLEGAL_ACTION, "no-mode", "none of its modes can be chosen now");
    return FAIL(error, RBK_ILLEGAL_ACTION, "too-few-targets", "that needs %d legal target%s",
                info->least_targets, info->least_targets == 1 ? "" : "s");
}

static rbk_status draft_push(struct inquiry *ask, const rbk_entry *wanted, struct entry *entry,
                             rbk_error *error) {
    const rbk_mastery *table = ask->table;
    const rbk_entry *info = &entry->info;
    if (!wanted->kind || wanted->kind == RBK_ENTRY_EFFECT)
        return FAIL(error, RBK_INVALID_ARGUMENT, "missing-field",
                    "an entry is a card, an ability, a trigger or a reflexive trigger");
    TRY(draft_entry(ask, wanted, entry, error));
    if (is_activation(wanted) && table->decision.kind && table->decision.player != info->controller)
        return FAIL(error, RBK_WRONG_PLAYER, "wrong-player", "player %d has Opportunity",
                    table->decision.player);
    if (is_activation(wanted) && !is_resolving(table) && is_interdicted(ask))
        return FAIL(error, RBK_ILLEGAL_ACTION, "interdiction",
                    "nobody has Opportunity while a card with Interdiction is on the stack");
    if (wanted->kind == RBK_ENTRY_CARD &&
        rbki_is_play_forbidden(ask, find_card(table, wanted->source), info->controller,
                               stacking_kind(info)))
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, wanted->source, "forbidden",
                          "an effect forbids playing that card");
    if (info->most_targets || info->modes)
        TRY(check_choices(ask, entry, error));
    return is_stack_full(table) ? FAIL_LIMIT(error, "entries", RBK_MASTERY_MAX_ENTRIES) : RBK_OK;
}

rbk_status rbki_draft_unpaid_push(struct inquiry *ask, const rbk_entry *wanted, struct entry *entry,
                                  rbk_error *error) {
    return rbki_unless_limited(ask, draft_push(ask, wanted, entry, error), error);
}

/*
 * The host answers for the price, but the table runs the text's own cost, so that must be payable.
 */
static NEVER_INLINE rbk_status check_own_cost(struct inquiry *ask, const struct entry *entry,
                                              rbk_error *error) {
    uint32_t cost = rbki_find_in_block(ask->table, entry->statement, DO_COST);
    struct bill bill = {.scope = scope_of_entry(ask, entry),
                        .debt.player = entry->info.controller,
                        .costs = &cost,
                        .cost_count = 1};
    if (entry->info.kind == RBK_ENTRY_CARD)
        bill.debt.card = find_card(ask->table, entry->info.source);
    return is_guest(ask->table) ? RBK_OK : rbki_check_bill(&bill, error);
}

rbk_status rbki_draft_push(struct inquiry *ask, const rbk_entry *wanted, struct entry *entry,
                           rbk_error *error) {
    rbk_status status = draft_push(ask, wanted, entry, error);
    if (status == RBK_OK && entry->marks & ENTRY_OWES_COST)
        status = check_own_cost(ask, entry, error);
    return rbki_unless_limited(ask, status, error);
}
