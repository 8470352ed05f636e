/* The statements that add entries and take them away, and name abilities to do so. */
#include "mastery/actions/stack.h"
#include "mastery/effects/instruction.h"
#include "mastery/rules/targets.h"
#include "mastery/state/abilities.h"
#include "mastery/state/notes.h"
#include "mastery/state/terms.h"

static rbk_status read_entry(struct instruction *doing, rbk_entry *wanted) {
    wanted->controller = doing->scope.you;
    return rbki_fill_record(&doing->scope, doing->statement, &rbki_entry_schema, wanted,
                            doing->error);
}

/* If `play` has a block, or the card has no text, the statement says what the card does. */
static rbk_status play(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    rbk_entry wanted = {.kind = RBK_ENTRY_CARD, .tag = statement_of(doing)->traits & HAS_BLOCK};
    struct entry entry;
    TRY(read_entry(doing, &wanted));
    if (!doing->speaker.player && !is_resolving(table))
        wanted.controller = 0;
    TRY(rbki_draft_push(doing->scope.ask, &wanted, &entry, doing->error));
    entry.info.tag = 0;
    if (!entry.statement && is_in_script(table, doing->statement))
        rbki_give_text(table, &entry, doing->statement);
    TRY(rbki_push(table, &entry, doing->error));
    set_outcome(table, true, 1);
    return RBK_OK;
}

rbk_status rbki_find_named_ability(struct instruction *doing, uint32_t *id) {
    const rbk_mastery *table = doing->table;
    const struct node *speaker = argument(doing, ROLE_SPEAKER);
    rbk_name label = argument(doing, ROLE_VALUE)->name;
    *id = rbki_ability_named(doing->scope.ask, label, doing->speaker.card, doing->scope.you);
    if (*id)
        return RBK_OK;
    return FAIL_NAME(doing->error, "%s has no ability called '%s'",
                     speaker && speaker->name ? rbki_name_text(table, speaker->name) : "the player",
                     rbki_name_text(table, label));
}

static rbk_status activate(struct instruction *doing) {
    rbk_entry wanted = {.kind = RBK_ENTRY_ABILITY, .source = doing->speaker.card};
    struct entry entry;
    TRY(rbki_find_named_ability(doing, &wanted.ability));
    TRY(read_entry(doing, &wanted));
    TRY(rbki_draft_push(doing->scope.ask, &wanted, &entry, doing->error));
    return rbki_push(doing->table, &entry, doing->error);
}

static rbk_status begin_effect(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    rbk_entry wanted = {.kind = RBK_ENTRY_EFFECT, .source = doing->scope.self};
    struct entry entry;
    TRY(read_entry(doing, &wanted));
    TRY(rbki_draft_entry(doing->scope.ask, &wanted, &entry, doing->error));
    rbki_give_text(table, &entry, doing->statement);
    return rbki_push(table, &entry, doing->error);
}

/* "When you do" keeps `it` and X, and the target too unless it has targets of its own. */
static rbk_status add_reflexive(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    struct scope *scope = &doing->scope;
    rbk_entry wanted = {.kind = RBK_ENTRY_REFLEXIVE, .amount = scope->x};
    struct entry entry;
    TRY(read_entry(doing, &wanted));
    if (scope->entry && !argument(doing, ROLE_TARGETS) &&
        !rbki_mode_statement(table, doing->statement, 1)) {
        uint32_t target = scope->entry->target ? scope->entry->target : scope->event->target;
        struct node of_mode = {.op = SET_TARGET,
                               .value = (int32_t)rbki_mode_of_targets(table, doing->statement) *
                                        MODE_OF_TARGET,
                               .size = 1};
        target = of_mode.value ? rbki_first_in_set(scope, &of_mode) : target;
        wanted.target = find_card(table, target) ? target : 0;
    }
    TRY(rbki_draft_push(scope->ask, &wanted, &entry, doing->error));
    entry.origin = keeper_of(&table->resolving);
    if (scope->it != entry.trigger.info.card) {
        const struct card *it = find_card(table, scope->it);
        entry.trigger.info.card = scope->it;
        entry.trigger.info.card_name = it ? it->info.name : 0;
        entry.trigger.card = rbki_visibility(it);
    }
    rbki_give_text(table, &entry, doing->statement);
    rbki_count_targets_in_text(scope->ask, &entry);
    return rbki_push(table, &entry, doing->error);
}

rbk_status rbki_do_with_stack(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    uint32_t id;
    switch (statement_of(doing)->op) {
    case DO_PLAY: return play(doing);
    case DO_ACTIVATE: return activate(doing);
    case DO_EFFECT: return begin_effect(doing);
    case DO_REFLEXIVE: return add_reflexive(doing);
    case DO_REVOKE:
        TRY(rbki_find_named_ability(doing, &id));
        if (is_rule(&find_ability(table, id)->info))
            return FAIL_TO_DO(doing, "that ability belongs to a keyword or counter");
        rbki_remove_ability(table, find_ability(table, id));
        return RBK_OK;
    default:
        TRY(rbki_entries_meant(doing));
        TRY(rbki_reserve(table, QUEUE, COUNT(table, SCRATCH), doing->error));
        TRY(rbki_reserve(table, LOG, COUNT(table, SCRATCH), doing->error));
        for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++)
            rbki_drop(table, rbki_find_stacked(table, collected(table, i)), RBK_EVENT_DROP,
                      RBK_CAUSE_HOST);
        table->are_checks_due = true;
        return RBK_OK;
    }
}
