#include "mastery/state/history.h"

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
