/* Opportunity, and the resolving of an entry from its start to its end. */
#include "mastery/effects/effects.h"
#include "mastery/engine/engine.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/modes.h"
#include "mastery/rules/retests.h"
#include "mastery/state/notes.h"

void rbki_pass(rbk_mastery *table) {
    uint16_t player = table->decision.player;
    rbki_note(table,
              &(rbk_event){.kind = RBK_EVENT_PASS, .player = player, .cause = RBK_CAUSE_RULES});
    table->passes += table->passes < table->state.players;
    table->opportunity = player % table->state.players + 1;
    rbki_close_decision(table);
}

static NEVER_INLINE bool fails_retest(rbk_mastery *table, struct entry *entry) {
    uint16_t cause = rbki_retest(inquiry_of(table), entry);
    if (!cause || table->inquiry.limit)
        return false;
    rbki_drop(table, entry, RBK_EVENT_FIZZLE, cause);
    table->are_checks_due = true;
    return true;
}

rbk_status rbki_offer_opportunity(rbk_mastery *table) {
    uint32_t top = table->stacked ? entry_at(table, table->stacked - 1)->info.id : 0;
    if (!(table->state.flags & RBK_MASTERY_AUTO_PASS) &&
        table->passes < rbki_count_playing(table) && !is_interdicted(inquiry_of(table))) {
        TRY(rbki_reserve(table, OPTIONS, 1, NULL));
        add_option(table, RBK_PASS);
        uint16_t due = table->opportunity ? table->opportunity : table->state.turn_player;
        return rbki_ask(table, RBK_DECISION_OPPORTUNITY, rbki_playing_from(table, due), top);
    }
    table->passes = table->opportunity = 0;
    if (!top) {
        table->is_window_open = false;
    } else if (table->chain == RBK_MASTERY_MAX_CHAIN) {
        rbki_reach_limit(table, RBK_CAUSE_ENDLESS_LOOP);
    } else if (rbki_is_untimely_attack(table, entry_at(table, table->stacked - 1))) {
        rbki_drop(table, entry_at(table, table->stacked - 1), RBK_EVENT_FIZZLE, RBK_CAUSE_TIMING);
    } else {
        table->chain++;
        struct entry *entry = entry_at(table, table->stacked - 1);
        if (!UNLIKELY(entry->is_retested) || !fails_retest(table, entry))
            rbki_start_resolving(table, rbki_take_entry(table, entry));
    }
    return RBK_OK;
}

static NEVER_INLINE void count_progression(rbk_mastery *table, const rbk_entry *entry) {
    const struct card *card = find_card(table, entry->source);
    uint32_t *count = &player_of(table, entry->controller)->progression;
    if (card && entry->kind == RBK_ENTRY_CARD && !(entry->flags & RBK_ENTRY_FLAG_COPY))
        *count += *count < MAX_AMOUNT && has_word(inquiry_of(table), card, WORD_AENEAN_PROGRESSION);
}

static void finish(rbk_mastery *table, const struct entry *entry) {
    if (entry->statement && statement_at(table, entry->statement)->op == DO_COST) {
        struct entry *paid_for = rbki_find_pending(table, entry->info.id);
        if (paid_for) {
            paid_for->info.amount = entry->info.amount;
            reopen_modes(table, paid_for);
            paid_for->marks |= entry->marks & ENTRY_HAS_SECRET_X;
        }
    } else if (entry->marks & ENTRY_ABANDONED) {
        rbki_note_entry(table, RBK_EVENT_DROP, entry, table->limit);
        rbki_put_away(table, entry, RBK_ZONE_GRAVEYARD);
    } else {
        if (UNLIKELY(table->words[WORD_AENEAN_PROGRESSION]))
            count_progression(table, &entry->info);
        rbki_note_entry(table, RBK_EVENT_FINISH, entry, RBK_CAUSE_RULES);
        rbki_put_away(table, entry, 0);
    }
    COUNT(table, CHOSEN) = COUNT(table, LOOPS) = COUNT(table, ANSWERED) = 0;
    table->picks_left = 0;
    table->resolving = (struct entry){0};
    if (COUNT(table, NOTES))
        rbki_settle_notes(table);
    table->passes = 0;
}

static rbk_status ask_consent(rbk_mastery *table, struct entry *entry) {
    if (!rbki_take_answer(table, RBK_DECISION_YES_NO)) {
        TRY(rbki_reserve_options(table, 2, NULL));
        return rbki_ask_yes_no(table, entry->info.controller, entry->info.id, 0);
    }
    entry->marks |= answer_at(table, 0) ? ENTRY_ACCEPTED : ENTRY_ENDING;
    if (!answer_at(table, 0))
        rbki_note_entry(table, RBK_EVENT_DECLINE, entry, RBK_CAUSE_RULES);
    return RBK_OK;
}

rbk_status rbki_continue_resolving(rbk_mastery *table, rbk_error *error) {
    struct entry *entry = &table->resolving;
    if (UNLIKELY(COUNT(table, PLAYS)))
        FOR_EACH_ITEM(struct play, play, table, PLAYS)
            if (play->interrupts && play->entry)
                return rbki_pause_for_play(table, play->entry);
    if (UNLIKELY(entry->info.flags & RBK_ENTRY_FLAG_COPY) &&
        (entry->marks & (ENTRY_ENDING | ENTRY_ABANDONED)) == ENTRY_ENDING)
        TRY(rbki_summon_for_copy(table));
    if (entry->marks & ENTRY_ENDING)
        finish(table, entry);
    else if (lacks_mode(entry))
        return rbki_choose_mode(table, entry);
    else if (entry->marks & ENTRY_LACKS_TARGETS)
        return rbki_choose_targets(table, entry->info.id);
    else if (entry->info.flags & RBK_ENTRY_FLAG_OPTIONAL && !(entry->marks & ENTRY_ACCEPTED))
        return ask_consent(table, entry);
    else if (entry->statement)
        return rbki_run_instruction(table, error);
    else if (entry->info.flags & RBK_ENTRY_FLAG_BUILT_IN)
        rbki_resolve_built_in(table);
    else
        rbki_stop_for_entry(table, RBK_STOP_RESOLVE, entry);
    return RBK_OK;
}
