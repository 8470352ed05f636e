/* Changing the targets of an entry that is on the stack. A new target must be a legal one. */
#include "mastery/actions/aiming.h"
#include "mastery/effects/instruction.h"
#include "mastery/state/decisions.h"
#include "mastery/state/entries.h"

static void replace_target(rbk_mastery *table, struct entry *entry, uint32_t index,
                           uint32_t option) {
    struct target *target = target_item(table, index);
    struct group group = rbki_group_of(table, entry, target);
    if (option == option_for(target))
        return;
    *target = rbki_target_chosen(table, entry, &group, option);
    rbki_set_target(table, entry, target_at(table, rbki_targets_of(table, entry->info.id).first));
    entry->info.flags &= ~RBK_ENTRY_FLAG_TARGET_MOVED;
    rbki_announce_target(table, entry, target->card);
    table->are_checks_due = true;
}

static rbk_status prepare(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    TRY(rbki_entries_meant(doing));
    TRY(rbki_reserve(table, ANSWERED, 1, doing->error));
    TRY(rbki_reserve_targets(table, 1, doing->error));
    return rbki_reserve_options(table, COUNT(table, CARDS) + (size_t)table->stacked + 1,
                                doing->error);
}

/* Finds the target at `place` among those of all the collected entries, and its entry. */
static struct entry *entry_with_target(const rbk_mastery *table, uint32_t place, uint32_t *index) {
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++) {
        struct targets targets = rbki_targets_of(table, collected(table, i));
        *index = targets.first + place;
        if (place < targets.count)
            return rbki_find_stacked(table, collected(table, i));
        place -= targets.count;
    }
    return NULL;
}

/* Each run deals with one target, and ANSWERED has an item for each that has been dealt with. */
rbk_status rbki_choose_new_targets(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    uint32_t index;
    TRY(prepare(doing));
    struct entry *entry = entry_with_target(table, COUNT(table, ANSWERED), &index);
    if (!entry) {
        set_outcome(table, COUNT(table, ANSWERED), COUNT(table, ANSWERED));
        COUNT(table, ANSWERED) = 0;
        return RBK_OK;
    }
    struct group group = rbki_group_of(table, entry, target_item(table, index));
    if (rbki_take_answer(table, decision_for(&group))) {
        replace_target(table, entry, index, answer_at(table, 0));
    } else if (!rbki_has_hidden_targets(&entry->info)) {
        /* The first option keeps the present target, so the choice can always be declined. */
        add_option(table, option_for(target_item(table, index)));
        FOR_EACH_CANDIDATE(each, doing->scope.ask, entry, &group)
            add_option(table, option_for(&each.target));
        if (COUNT(table, OPTIONS) > 1 && !doing->scope.ask->limit) {
            rbki_ask_in_text(doing,
                             (rbk_decision){.kind = decision_for(&group), .least = 1, .most = 1});
            return RBK_OK;
        }
        COUNT(table, OPTIONS) = 0;
    }
    *APPEND(uint32_t, table, ANSWERED) = option_for(target_item(table, index));
    doing->is_waiting = true;
    return check_scope(&doing->scope);
}

static bool can_replace(struct instruction *doing, const struct entry *entry,
                        const struct target *old, uint32_t card) {
    const struct node *only = argument(doing, ROLE_HOLDER);
    const struct card *old_card = find_card(doing->table, old->card);
    struct group group = rbki_group_of(doing->table, entry, old);
    if (old->entry || !old_card || (only && !rbki_is_in_set(&doing->scope, only, old_card)))
        return false;
    FOR_EACH_CANDIDATE(each, doing->scope.ask, entry, &group)
        if (each.target.card == card)
            return true;
    return false;
}

rbk_status rbki_do_redirect(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    TRY(prepare(doing));
    struct entry *entry = rbki_find_stacked(table, collected(table, 0));
    struct targets targets = rbki_targets_of(table, entry->info.id);
    uint32_t card = rbki_first_in_set(&doing->scope, argument(doing, ROLE_CARDS)), index = 0;
    uint32_t chosen = rbki_take_answer(table, RBK_DECISION_CARDS) ? answer_at(table, 0) : 0;
    for (uint32_t i = targets.first; i < targets.first + targets.count; i++) {
        uint32_t old = target_at(table, i);
        if ((!chosen || old == chosen) && !pool_has(table, OPTIONS, old) &&
            can_replace(doing, entry, target_item(table, i), card)) {
            add_option(table, old);
            index = i;
        }
    }
    uint32_t count = doing->scope.ask->limit || doing->scope.fault ? 0 : COUNT(table, OPTIONS);
    if (count > 1) {
        rbki_ask_in_text(doing, (rbk_decision){.kind = RBK_DECISION_CARDS, .least = 1, .most = 1});
        return RBK_OK;
    }
    COUNT(table, OPTIONS) = 0;
    if (count)
        replace_target(table, entry, index, card);
    set_outcome(table, count, count);
    return check_scope(&doing->scope);
}
