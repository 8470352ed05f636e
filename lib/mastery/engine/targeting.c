/* Asking an entry's controller for its modes and targets. No option leads to a dead end. */
#include "mastery/actions/aiming.h"
#include "mastery/actions/plans.h"
#include "mastery/engine/engine.h"
#include "mastery/rules/modes.h"
#include "mastery/state/chance.h"
#include "mastery/state/decisions.h"
#include "mastery/state/entries.h"
#include "mastery/state/log.h"
#include "mastery/state/wording.h"

/* Leaves an entry short of a target, so that it fizzles at the next state check. */
static rbk_status give_up(rbk_mastery *table, struct entry *entry) {
    rbk_entry *info = &entry->info;
    rbki_forget_targets(table, info->id);
    info->least_targets = info->least_targets ? info->least_targets : 1;
    info->most_targets = info->most_targets ? info->most_targets : 1;
    entry->marks &= ~ENTRY_LACKS_TARGETS;
    table->are_checks_due = true;
    return RBK_OK;
}

static uint32_t at_most(uint32_t number, uint32_t most) {
    return number < most ? number : most;
}

static void take_modes(rbk_mastery *table, struct entry *entry) {
    for (uint32_t i = 0; i < COUNT(table, ANSWER); i++)
        if (answer_at(table, i) - 1 < entry->info.modes)
            add_mode(&entry->info, answer_at(table, i));
    entry->may_add_modes = false;
    rbki_remember_modes(table, entry);
    if (!entry->info.target || has_named_modes(table, entry))
        rbki_count_targets_in_text(inquiry_of(table), entry);
}

rbk_status rbki_choose_mode(rbk_mastery *table, struct entry *entry) {
    if (rbki_take_answer(table, RBK_DECISION_MODE)) {
        take_modes(table, entry);
        return RBK_OK;
    }
    rbk_entry asked = entry->info;
    uint32_t available = (2U << asked.modes) - 2;
    struct mode_count wanted = {!asked.mode, 1};
    if (has_named_modes(table, entry)) {
        wanted = rbki_modes_wanted(inquiry_of(table), entry);
        available = rbki_available_modes(inquiry_of(table), entry);
    }
    if (!wanted.least || !available) {
        entry->may_add_modes = false;
        entry->info.modes = asked.mode ? asked.modes : 0;
        return asked.mode ? RBK_OK : give_up(table, entry);
    }
    bool needs_no_asking = is_cascade(table, entry);
    TRY(rbki_reserve_options(table, asked.modes, NULL));
    for (uint32_t mode = 1; mode <= asked.modes; mode++)
        if (available >> mode & 1)
            add_option(table, mode);
    if (needs_no_asking) {
        table->decision = (rbk_decision){.kind = RBK_DECISION_MODE};
        rbki_give_answer(table, ITEMS(uint32_t, table, OPTIONS), 1);
        return RBK_OK;
    }
    rbki_post_decision(table, (rbk_decision){.kind = RBK_DECISION_MODE,
                                             .player = asked.controller,
                                             .entry = asked.id,
                                             .least = at_most(wanted.least, COUNT(table, OPTIONS)),
                                             .most = at_most(wanted.most, COUNT(table, OPTIONS))});
    return RBK_OK;
}

static void take_targets(rbk_mastery *table, struct entry *entry, struct group group,
                         bool is_one_by_one) {
    table->are_checks_due |= !COUNT(table, ANSWER);
    for (uint32_t i = 0; i < COUNT(table, ANSWER); i++) {
        struct target target = rbki_target_chosen(table, entry, &group, answer_at(table, i));
        if (!entry->info.target)
            rbki_set_target(table, entry, target.card);
        rbki_add_target(table, target);
        rbki_announce_target(table, entry, target.card);
    }
    if (!is_one_by_one || !COUNT(table, ANSWER) ||
        rbki_count_in_group(table, entry, &group) >= group.most)
        rbki_close_group(table, entry, group);
}

/*
 * Lists the targets that can be paid for and leave enough for later groups, and says how many must
 * be taken now.
 */
static uint32_t list_one_more(rbk_mastery *table, const struct entry *entry,
                              const struct group *group) {
    struct inquiry *ask = inquiry_of(table);
    uint32_t held = rbki_count_in_group(table, entry, group);
    uint32_t needed = group->least > held ? group->least - held : 0;
    FOR_EACH_CANDIDATE(each, ask, entry, group)
        if (rbki_can_finish_group(ask, entry, group, needed ? needed - 1 : 0,
                                  &(struct trial){each.target, NULL}) &&
            rbki_can_afford_target(ask, entry, each.target.card))
            add_option(table, option_for(&each.target));
    return needed || (COUNT(table, OPTIONS) && !rbki_can_afford_target(ask, entry, 0)) ||
           !rbki_can_finish_later_groups(ask, entry, *group, NULL);
}

/* Lists every legal target, and says how many must be taken. */
static uint32_t list_all(rbk_mastery *table, const struct entry *entry, const struct group *group) {
    struct inquiry *ask = inquiry_of(table);
    if (!rbki_can_finish_later_groups(ask, entry, *group, NULL))
        return 1;
    FOR_EACH_CANDIDATE(each, ask, entry, group)
        add_option(table, option_for(&each.target));
    return group->least;
}

/* Chance answers in the player's place, with as many of the options as may be taken. */
static void answer_at_random(rbk_mastery *table, rbk_decision decision) {
    uint32_t *options = ITEMS(uint32_t, table, OPTIONS);
    for (uint32_t i = 0; i < decision.most; i++) {
        uint32_t place = i + rbki_random_below(table, COUNT(table, OPTIONS) - i);
        uint32_t picked = options[place];
        options[place] = options[i];
        options[i] = picked;
    }
    table->decision = decision;
    rbki_give_answer(table, options, decision.most);
}

rbk_status rbki_choose_targets(rbk_mastery *table, uint32_t id) {
    TRY(rbki_reserve_options(table, COUNT(table, CARDS) + (size_t)table->stacked, NULL));
    TRY(rbki_reserve_targets(table, table->answered ? COUNT(table, ANSWER) : 0, NULL));
    struct entry *entry = (struct entry *)rbki_find_entry(table, id);
    struct inquiry *ask = inquiry_of(table);
    struct group group;
    /* A trigger's numbers may have changed while it waited to be stacked. */
    if (entry->info.kind >= RBK_ENTRY_TRIGGER && !table->answered && !entry->aimed_modes &&
        !entry->info.target)
        rbki_count_targets_in_text(ask, entry);
    if (!rbki_first_open_group(ask, entry, &group)) {
        entry->marks &= ~ENTRY_LACKS_TARGETS;
        return RBK_OK;
    }
    /* If later groups or the price depend on this one, not every mix of legal targets will do. */
    bool is_one_by_one = rbki_is_depended_on(ask, entry, &group) ||
                         (UNLIKELY(COUNT(table, PLAYS)) && rbki_is_priced_by_targets(ask, entry));
    if (rbki_take_answer(table, decision_for(&group))) {
        take_targets(table, entry, group, is_one_by_one);
        return RBK_OK;
    }

    uint32_t least = (is_one_by_one ? list_one_more : list_all)(table, entry, &group);
    if (group.is_cut_short && COUNT(table, OPTIONS) >= RBK_MASTERY_MAX_TARGETS)
        rbki_reach_limit(table, RBK_CAUSE_TABLE_LIMIT);
    if (ask->limit || COUNT(table, OPTIONS) < least)
        COUNT(table, OPTIONS) = 0;
    uint32_t legal = COUNT(table, OPTIONS);
    /* To skip the question would tell that no hidden card fits. */
    if (!legal && !rbki_has_hidden_targets(&entry->info)) {
        if (least)
            return give_up(table, entry);
        rbki_close_group(table, entry, group);
        return RBK_OK;
    }
    rbk_decision decision = {.kind = decision_for(&group),
                             .player = entry->info.controller,
                             .entry = id,
                             .least = legal ? least : 0,
                             .most = at_most(is_one_by_one ? 1 : group.most, legal)};
    if (wording_of(table, entry->statement) & SAYS_RANDOM)
        answer_at_random(table, decision);
    else
        rbki_post_decision(table, decision);
    return RBK_OK;
}
