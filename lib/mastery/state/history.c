#include "mastery/state/history.h"
#include "mastery/state/cards.h"
#include "mastery/state/entries.h"
#include "mastery/state/log.h"

void rbki_watch(rbk_mastery *table, uint32_t kind, enum period period) {
    table->watched.lately[kind / 32] |= 1U << kind % 32;
    if (period == THIS_GAME)
        table->watched.always[kind / 32] |= 1U << kind % 32;
}

void rbki_watch_as(rbk_mastery *table, const rbk_mastery *text) {
    for (size_t i = 0; i < COUNT_OF(table->watched.lately); i++) {
        table->watched.lately[i] |= text->watched.lately[i];
        table->watched.always[i] |= text->watched.always[i];
    }
}

/* An object that the event took off the field is taken as it last was there. */
static rbk_card card_as_seen(const struct card *card, const struct logged *event) {
    rbk_card seen = card->info;
    bool has_left = card->left.zone == RBK_ZONE_FIELD && event->info.from == RBK_ZONE_FIELD &&
                    event->info.kind != RBK_EVENT_ADD_COUNTERS;
    if (has_left) {
        seen.zone = RBK_ZONE_FIELD;
        seen.controller = card->left.controller;
        seen.flags = (seen.flags & ~FORMER_FLAGS) | (card->marks & FORMER_FLAGS);
        seen.states = card->former_states;
    }
    if (event->card.sees_face != EVERYONE)
        return (rbk_card){.owner = seen.owner,
                          .controller = seen.controller,
                          .zone = seen.zone,
                          .flags = RBK_CARD_FACE_DOWN};
    seen.id = seen.alias = 0;
    return seen;
}

void rbki_record(rbk_mastery *table, const struct logged *event) {
    const struct card *card = find_card(table, event->info.card);
    const struct card *source = find_card(table, event->info.source);
    const struct entry *cause = &table->resolving;
    if (COUNT(table, HISTORY) == RBK_MASTERY_MAX_EVENTS) {
        rbki_erase(table, HISTORY, 0, RBK_MASTERY_MAX_EVENTS / 2);
        rbki_reach_limit(table, RBK_CAUSE_TABLE_LIMIT);
    }
    bool is_resolved = cause->info.id && cause->info.id == event->info.cause_entry;
    *APPEND(struct happening, table, HISTORY) = (struct happening){
        .event = *event,
        .card = card ? card_as_seen(card, event) : (rbk_card){0},
        .turn = table->state.turn,
        .source_player = is_resolved && (!source || source->info.id == cause->info.source)
                             ? (uint8_t)cause->info.controller
                         : source ? position_of(source, true).controller
                                  : 0,
        .is_play = is_card_played(&event->info),
        .is_cost = is_resolved && cause->statement &&
                   statement_at(table, cause->statement)->op == DO_COST};
}

void rbki_prune_history(rbk_mastery *table) {
    uint32_t kept = 0;
    FOR_EACH_ITEM(struct happening, past, table, HISTORY)
        if (past->turn + 1 >= table->state.turn ||
            has_kind(table->watched.always, past->event.info.kind))
            *happening_at(table, kept++) = *past;
    COUNT(table, HISTORY) = kept;
}

static void follow(uint32_t *id, struct visibility *seen, const struct card *covered,
                   const struct card *top) {
    if (seen->alias == covered->info.alias) {
        *id = top->info.id;
        seen->alias = top->info.alias;
    }
}

void rbki_hand_over_history(rbk_mastery *table, const struct card *covered,
                            const struct card *top) {
    FOR_EACH_ITEM(struct happening, past, table, HISTORY) {
        struct logged *event = &past->event;
        follow(&event->info.card, &event->card, covered, top);
        follow(&event->info.source, &event->source, covered, top);
        follow(&event->info.target, &event->target, covered, top);
    }
}
