/* Keeping an event, with its card as everyone saw it, for the texts that ask what has happened. */
#include "mastery/engine/engine.h"
#include "mastery/rules/last_known.h"
#include "mastery/state/entries.h"
#include "mastery/state/log.h"

/* An object that the event took off the field is taken as it last was there. */
static void note_card(const rbk_mastery *table, const struct card *card, struct happening *past) {
    const rbk_event *event = &past->event.info;
    bool has_left = card->left.zone == RBK_ZONE_FIELD && event->from == RBK_ZONE_FIELD &&
                    event->kind != RBK_EVENT_ADD_COUNTERS;
    struct position position = position_of(card, has_left);
    rbk_card *seen = &past->card;
    if (past->event.card.sees_face == EVERYONE) {
        *seen = card->info;
        seen->id = seen->alias = 0;
        seen->name = rbki_read_name(table, card, has_left);
        past->traits = rbki_read_traits(table, card, has_left);
        past->traits.is_set = true;
        if (has_left) {
            seen->flags = (seen->flags & ~FORMER_FLAGS) | (card->marks & FORMER_FLAGS);
            seen->states = card->former_states;
        }
    } else {
        *seen = (rbk_card){.owner = card->info.owner, .flags = RBK_CARD_FACE_DOWN};
    }
    seen->zone = position.zone;
    seen->controller = position.controller;
}

static uint8_t player_behind(const rbk_mastery *table, const rbk_event *event, bool is_resolved) {
    const struct card *source = find_card(table, event->source);
    const rbk_entry *cause = &table->resolving.info;
    if (is_players_own_deed(event))
        return (uint8_t)event->player;
    if (is_resolved && (!source || source->info.id == cause->source))
        return (uint8_t)cause->controller;
    return source ? position_of(source, true).controller : 0;
}

void rbki_add_to_history(rbk_mastery *table, const struct logged *event) {
    const struct card *card = find_card(table, event->info.card);
    const struct entry *cause = &table->resolving;
    if (COUNT(table, HISTORY) == RBK_MASTERY_MAX_EVENTS) {
        rbki_erase(table, HISTORY, 0, RBK_MASTERY_MAX_EVENTS / 2);
        rbki_reach_limit(table, RBK_CAUSE_TABLE_LIMIT);
    }
    bool is_resolved = cause->info.id && cause->info.id == event->info.cause_entry;
    struct happening *past = APPEND(struct happening, table, HISTORY);
    *past = (struct happening){.event = *event,
                               .turn = table->state.turn,
                               .source_player = player_behind(table, &event->info, is_resolved),
                               .is_play = is_card_played(&event->info),
                               .is_cost = is_resolved && cause->statement &&
                                          statement_at(table, cause->statement)->op == DO_COST};
    if (card)
        note_card(table, card, past);
}
