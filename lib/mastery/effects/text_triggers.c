/* "Trigger each of its On Enter abilities": they trigger although their event has not happened. */
#include "mastery/actions/stack.h"
#include "mastery/effects/instruction.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/targets.h"
#include "mastery/state/log.h"

/* With `is_counting` the triggers are only counted, so that room can be made for them first. */
struct triggering {
    struct instruction *doing;
    bool is_counting;
    uint32_t count;
};

/* The event that the ability is taken to answer. An On Attack ability sees the present attack. */
static struct logged stand_in_event(const rbk_mastery *table, const struct ability_data *ability,
                                    const struct card *card) {
    rbk_event event = {.kind = ability->event, .player = card->info.controller};
    *(ability->filter.subject == RBK_WHO_SELF ? &event.card : &event.source) = card->info.id;
    if (event.kind == RBK_EVENT_ATTACK && table->attack.attacker) {
        event.card = table->attack.attacker;
        event.target = COUNT(table, DEFENDERS) ? ITEMS(struct defender, table, DEFENDERS)->card : 0;
    }
    return rbki_witness(table, &event);
}

static void trigger_if_meant(struct triggering *work, struct ability *ability,
                             const struct card *card) {
    rbk_mastery *table = work->doing->table;
    struct inquiry *ask = work->doing->scope.ask;
    const struct ability_data *info = &ability->info;
    if (info->kind != RBK_ABILITY_TRIGGERED || !is_about_self(info) ||
        info->event != argument(work->doing, ROLE_VALUE)->value || is_used_up(table, ability) ||
        !rbki_card_has_ability(ask, card, ability))
        return;
    work->count++;
    if (work->is_counting)
        return;
    struct actor actor = {card->info.id, card->info.controller};
    struct entry entry = rbki_entry_from(table, ability, actor);
    entry.info.kind = RBK_ENTRY_TRIGGER;
    entry.info.uses = info->uses + 1;
    entry.trigger = stand_in_event(table, info, card);
    if (argument_of(table, entry.statement, ROLE_VALUE)) {
        entry.info.amount =
            as_signed_amount(ask, rbki_amount_of(ask, ability, actor, card, &entry.trigger.info));
        entry.marks |= ENTRY_HAS_SECRET_X;
    }
    rbki_count_targets_in_text(ask, &entry);
    rbki_use_ability(table, ability);
    /* An entry with no target needs no more room than has been made, so this cannot fail. */
    rbki_push(table, &entry, NULL);
}

static uint32_t trigger_collected(struct instruction *doing, bool is_counting) {
    const rbk_mastery *table = doing->table;
    struct triggering work = {doing, is_counting, 0};
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++) {
        const struct card *card = collected_card(table, i);
        if (rbki_visibility(card).sees_face != EVERYONE)
            continue;
        FOR_EACH_ABILITY(ability, table, card->abilities, older)
            if (!is_given(&ability->info))
                trigger_if_meant(&work, ability, card);
        for (uint32_t given = COUNT(table, GIVEN); given-- > 0;)
            trigger_if_meant(&work, given_at(table, given), card);
    }
    return work.count;
}

rbk_status rbki_do_trigger(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    TRY(rbki_collect(doing, argument(doing, ROLE_CARDS)));
    uint32_t count = trigger_collected(doing, true);
    TRY(check_scope(&doing->scope));
    if (count > RBK_MASTERY_MAX_ENTRIES - COUNT(table, ENTRIES))
        return FAIL_LIMIT(doing->error, "entries", RBK_MASTERY_MAX_ENTRIES);
    TRY(rbki_reserve(table, ENTRIES, count, doing->error));
    TRY(rbki_reserve(table, LOG, count, doing->error));
    count = trigger_collected(doing, false);
    set_outcome(table, count, count);
    return RBK_OK;
}
