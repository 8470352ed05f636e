/* The entries that a host adds. */
#include "mastery/actions.h"
#include "mastery/cards.h"
#include "mastery/log.h"
#include "mastery/schema.h"
#include "mastery/stack.h"

static rbk_status check_activation(const rbk_mastery *table, const struct ability *ability,
                                   struct wielder wielder, rbk_error *error) {
    uint32_t id = ability->info.id;
    if (ability->info.kind != RBK_ABILITY_ACTIVATED)
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, id, "not-activated",
                          "that is not an activated ability");
    if (!wielder.controller)
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, id, "inactive",
                          "that ability is locked, lost or not in its zone");
    if (is_used_up(table, ability))
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, id, "once-per-turn",
                          "that ability has been used this turn");
    bool is_calm = !COUNT(table, ENTRIES) && !table->resolving.info.id && !table->attack.id;
    if (ability->info.flags & RBK_ABILITY_FLAG_SLOW &&
        (!is_calm || wielder.controller != table->state.turn_player))
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, id, "slow",
                          "that ability needs your own turn, an empty stack and no combat");
    return RBK_OK;
}

static rbk_status draft_activation(const rbk_mastery *table, const rbk_entry *wanted,
                                   struct entry *entry, rbk_error *error) {
    const struct ability *ability = find_ability(table, wanted->ability);
    if (!ability)
        return FAIL_STALE(error, "ability", wanted->ability);
    struct wielder wielder = rbki_wielder(table, ability, false);
    TRY(check_activation(table, ability, wielder, error));
    if (wanted->controller && wanted->controller != wielder.controller)
        return FAIL(error, RBK_WRONG_PLAYER, "wrong-player", "that ability is player %d's",
                    wielder.controller);
    *entry = rbki_entry_from(table, &ability->info, wielder);
    entry->info.uses = ability->info.uses + 1;
    return RBK_OK;
}

static rbk_status draft_plain(const rbk_mastery *table, const rbk_entry *wanted,
                              struct entry *entry, rbk_error *error) {
    const struct entry *parent = &table->resolving;
    const struct card *source = find_card(table, wanted->source);
    if (wanted->kind == RBK_ENTRY_REFLEXIVE) {
        if (!parent->info.id)
            return FAIL(error, RBK_ILLEGAL_ACTION, "not-resolving",
                        "only a resolution makes a reflexive trigger");
        *entry = (struct entry){parent->info, parent->trigger, .source = parent->source};
        entry->info.flags &= table->is_room_made ? RBK_ENTRY_FLAG_BUILT_IN : 0;
    } else {
        if (!source && (wanted->source || wanted->kind == RBK_ENTRY_CARD))
            return FAIL_STALE(error, "card", wanted->source);
        *entry = (struct entry){.info.controller = wanted->controller};
        if (!wanted->controller)
            entry->info.controller = source ? source->info.controller : parent->info.controller;
        rbki_set_source(table, entry, wanted->source);
    }
    if (wanted->kind == RBK_ENTRY_CARD &&
        (source->info.zone == RBK_ZONE_STACK || source->info.zone == RBK_ZONE_GONE))
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, wanted->source, "not-playable",
                          "that card is on the stack already, or has left the game");
    entry->info.tag = wanted->tag;
    entry->info.modes = wanted->modes;
    entry->info.label = wanted->label;
    entry->info.flags |= wanted->flags & HOSTS_ENTRY_FLAGS;
    return RBK_OK;
}

/* Works out the entry that a host asks for, and changes nothing. */
static rbk_status draft(const rbk_mastery *table, const rbk_entry *wanted, struct entry *entry,
                        rbk_error *error) {
    if (wanted->kind == RBK_ENTRY_ABILITY && wanted->ability)
        TRY(draft_activation(table, wanted, entry, error));
    else
        TRY(draft_plain(table, wanted, entry, error));
    uint16_t controller = entry->info.controller;
    if (!controller)
        return FAIL(error, RBK_INVALID_ARGUMENT, "missing-field", "an entry needs a controller");
    if (!is_playing(table, controller))
        return FAIL(error, RBK_ILLEGAL_ACTION, "player-lost", "player %d has lost", controller);
    const struct card *target = find_card(table, wanted->target);
    if (wanted->target && !target)
        return FAIL_STALE(error, "card", wanted->target);
    if (entry->info.modes && wanted->mode > entry->info.modes)
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range", "there is no mode %d",
                    wanted->mode);
    entry->target = rbki_sight(target);
    entry->info.target = wanted->target;
    entry->info.kind = wanted->kind;
    entry->info.amount = wanted->amount;
    entry->info.mode = wanted->mode;
    return RBK_OK;
}

static void activate(rbk_mastery *table, struct entry *entry) {
    if (entry->info.kind == RBK_ENTRY_CARD) {
        rbk_event move = {.kind = RBK_EVENT_MOVE, .card = entry->info.source, .to = RBK_ZONE_STACK};
        rbki_blame_host(table, &move);
        rbki_carry_out_move(table, &move);
        rbki_set_source(table, entry, move.card);
    }
    if (entry->info.ability)
        rbki_use_ability(table, find_ability(table, entry->info.ability));
    rbki_put_entry(table, entry, table->stacked++);
    rbki_log_entry(table, RBK_EVENT_ACTIVATE, entry, RBK_CAUSE_HOST);
    if (!table->resolving.info.id)
        table->opportunity = entry->info.controller;
}

static bool is_response(const rbk_entry *entry) {
    return entry->kind == RBK_ENTRY_CARD || entry->kind == RBK_ENTRY_ABILITY;
}

static rbk_status draft_push(const rbk_mastery *table, const rbk_entry *theirs, struct entry *entry,
                             rbk_error *error) {
    rbk_entry wanted;
    TRY(rbki_read_input(table, &rbki_entry_schema, &wanted, theirs, error));
    if (!wanted.kind || wanted.kind == RBK_ENTRY_EFFECT)
        return FAIL(error, RBK_INVALID_ARGUMENT, "missing-field",
                    "an entry is a card, an ability, a trigger or a reflexive trigger");
    TRY(draft(table, &wanted, entry, error));
    if (is_response(&wanted) && table->decision.kind &&
        table->decision.player != entry->info.controller)
        return FAIL(error, RBK_WRONG_PLAYER, "wrong-player", "player %d has Opportunity",
                    table->decision.player);
    return is_stack_full(table) ? FAIL_LIMIT(error, "entries", RBK_MASTERY_MAX_ENTRIES) : RBK_OK;
}

rbk_status rbk_mastery_check_push(const rbk_mastery *table, const rbk_entry *entry,
                                  rbk_error *error) {
    struct entry unused;
    if (!table)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    TRY(rbki_check_stop_allows_change(table, error));
    return draft_push(table, entry, &unused, error);
}

rbk_status rbk_mastery_push(rbk_mastery *table, const rbk_entry *entry, uint32_t *id,
                            rbk_error *error) {
    struct entry added;
    TRY(rbki_begin_change(table, error));
    TRY(draft_push(table, entry, &added, error));
    added.info.id = next_id(&table->last_entry);
    rbki_tidy(table);
    if (is_response(&added.info)) {
        activate(table, &added);
    } else {
        rbki_put_entry(table, &added, end_of_waiting(table));
        rbki_log_entry(table, RBK_EVENT_TRIGGER, &added, RBK_CAUSE_HOST);
    }
    if (id)
        *id = added.info.id;
    return rbki_end_change(table);
}

rbk_status rbk_mastery_begin_resolution(rbk_mastery *table, const rbk_entry *effect,
                                        rbk_error *error) {
    rbk_entry wanted;
    struct entry begun;
    TRY(rbki_begin_change(table, error));
    TRY(rbki_read_input(table, &rbki_entry_schema, &wanted, effect, error));
    TRY(rbki_check_not_resolving(table, error));
    wanted.kind = RBK_ENTRY_EFFECT;
    TRY(draft(table, &wanted, &begun, error));
    begun.info.id = next_id(&table->last_entry);
    rbki_tidy(table);
    rbki_end_change(table);
    rbki_start_resolving(table, begun);
    return RBK_OK;
}
