/* The state checks of combat: worn-out objects, stranded cards and defenders that cannot be hit. */
#include "mastery/actions/families.h"
#include "mastery/actions/propose.h"
#include "mastery/engine/engine.h"
#include "mastery/rules/combat.h"
#include "mastery/state/attack.h"

static rbk_event move_to_graveyard(const struct card *card, uint16_t cause) {
    return (rbk_event){.kind = RBK_EVENT_MOVE,
                       .card = card->info.id,
                       .from = card->info.zone,
                       .to = RBK_ZONE_GRAVEYARD,
                       .cause = cause};
}

static void remove_worn_out(rbk_mastery *table) {
    table->may_have_worn_or_stranded = false;
    FOR_EACH_CARD_IN(card, table, zone_bit(RBK_ZONE_FIELD) | zone_bit(RBK_ZONE_LOADED)) {
        bool is_stranded = card->info.zone == RBK_ZONE_LOADED && !card->loaded_into;
        if (!is_stranded && (!card->has_lost_durability ||
                             counters_on(table, card->info.id, table->words[WORD_DURABILITY])))
            continue;
        /* It may survive, or become a weapon only later, so the next check looks again. */
        table->may_have_worn_or_stranded = true;
        rbk_event move =
            move_to_graveyard(card, is_stranded ? RBK_CAUSE_RULES : RBK_CAUSE_NO_DURABILITY);
        move.flags = is_stranded ? 0 : RBK_FLAG_DESTROYED;
        if ((is_stranded || card_is(card, table->words[WORD_WEAPON]) ||
             rbki_is_siegeable(table, card)) &&
            !rbki_obstacle(table, &move))
            enqueue(table, &move, ACTION_JOINED);
    }
}

static void check_attack(rbk_mastery *table) {
    struct inquiry *ask = inquiry_of(table);
    const struct card *attacker = find_card(table, table->attack.attacker);
    for (uint32_t i = COUNT(table, DEFENDERS); i-- > 0;) {
        struct defender *role = defender_at(table, i);
        const struct card *card = find_card(table, role->card);
        if (card && !role->is_aside && !role->is_untargeted && is_hidden_from_attack(ask, card) &&
            !ask->limit) {
            rbki_note(table, &(rbk_event){.kind = RBK_EVENT_STOP_DEFENDING,
                                          .card = card->info.id,
                                          .player = card->info.controller,
                                          .cause = RBK_CAUSE_NO_TARGET});
            rbki_stop_defending(table, role);
            table->are_checks_due = true;
        }
    }
    FOR_EACH_CARD(card, table, attacker->info.controller, RBK_ZONE_INTENT) {
        rbk_event move = move_to_graveyard(card, RBK_CAUSE_RULES);
        if (!rbki_may_perform(ask, card, attacker) && !ask->limit)
            enqueue(table, &move, ACTION_JOINED);
    }
}

static bool is_attack_live(const rbk_mastery *table) {
    return !table->attack.is_dealt && find_card(table, table->attack.attacker);
}

rbk_status rbki_reserve_for_combat_checks(rbk_mastery *table, uint32_t other_actions) {
    size_t moves = table->may_have_worn_or_stranded ? COUNT(table, CARDS) : 0;
    TRY(rbki_reserve(table, LOG, COUNT(table, DEFENDERS), NULL));
    return rbki_reserve(table, QUEUE, moves + rbki_count_intents(table) + other_actions, NULL);
}

void rbki_check_combat(rbk_mastery *table) {
    if (table->may_have_worn_or_stranded)
        remove_worn_out(table);
    if (is_attack_live(table))
        check_attack(table);
}

bool rbki_is_untimely_attack(const rbk_mastery *table, const struct entry *entry) {
    const struct card *card =
        entry->info.kind == RBK_ENTRY_CARD ? find_card(table, entry->info.source) : NULL;
    if (!card || !card_is(card, table->words[WORD_ATTACK]))
        return false;
    /* A host that only pushes cards may begin its recollection and never its main phase. */
    bool is_phase_known = entry->attacker || table->turn.phase == RBK_PHASE_MAIN ||
                          table->turn.phase == RBK_PHASE_END;
    bool is_out_of_phase = is_phase_known ? !is_main_phase_of(table, entry->info.controller)
                                          : entry->info.controller != table->state.turn_player;
    return table->attack.id || table->stacked > 1 || is_out_of_phase;
}
