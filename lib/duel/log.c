/* A duel's log in English. It tells each thing once, and says whose each card is. */
#include "duel/duel.h"
#include "mastery/language/describe.h"

static bool is_recollection(const rbk_event *event) {
    return event->from == RBK_ZONE_MEMORY && event->to == RBK_ZONE_HAND &&
           event->cause != RBK_CAUSE_RESOLUTION;
}

static bool is_move_worth_telling(const rbk_event *move, const rbk_event *next) {
    if (move->to == RBK_ZONE_STACK || is_recollection(move) ||
        (move->to == RBK_ZONE_FIELD && move->flags & RBK_FLAG_LEVEL) ||
        (move->from == RBK_ZONE_DECK && next && next->kind == RBK_EVENT_DRAW))
        return false;
    /* A payment says how many unseen cards it moved. */
    return move->card_name || move->cause == RBK_CAUSE_RESOLUTION;
}

/* The other events are bookkeeping, or say again what an event beside them says. */
static bool is_worth_telling(const rbk_event *event, const rbk_event *next) {
    switch (event->kind) {
    case RBK_EVENT_PASS:
    case RBK_EVENT_OPEN_WINDOW:
    case RBK_EVENT_STACK:
    case RBK_EVENT_FINISH:
    case RBK_EVENT_HIT:
    case RBK_EVENT_MILL:
    case RBK_EVENT_PRESERVE:
    case RBK_EVENT_DECLARE_ATTACK:
    case RBK_EVENT_OFFER_RETALIATION:
    case RBK_EVENT_COMBAT_DAMAGE: return false;
    case RBK_EVENT_END_COMBAT: return event->cause == RBK_CAUSE_RESOLUTION;
    case RBK_EVENT_WAKE: return event->cause != RBK_CAUSE_HOST;
    /* Only the first champions enter with no move that tells of it. */
    case RBK_EVENT_ENTER: return !event->cause_event;
    case RBK_EVENT_MOVE_ALL: return is_recollection(event);
    case RBK_EVENT_MOVE: return is_move_worth_telling(event, next);
    default: return true;
    }
}

static const char *sentence_for_move(const rbk_event *move) {
    if (!move->card_name)
        return "A card of {player}'s moves{origin} to {destination}";
    if (move->to == RBK_ZONE_FIELD)
        return move->flags & RBK_FLAG_RESTED ? "{player}'s {card} enters the field rested"
                                             : "{player}'s {card} enters the field";
    if (move->to == RBK_ZONE_LINEAGE && move->target_name)
        return "{card} goes{origin} into the lineage of {target}";
    if (move->to == RBK_ZONE_MEMORY && move->flags & RBK_FLAG_RESERVE_COST)
        return "{player} reserves {card}";
    if (move->to == RBK_ZONE_GRAVEYARD && move->flags & RBK_FLAG_MILLED)
        return "{player} mills {card}";
    if (move->flags & RBK_FLAG_DISCARDED)
        return "{player}'s {card} is discarded{origin} to {destination}";
    if (move->flags & RBK_FLAG_SACRIFICED)
        return "{player}'s {card} is sacrificed, and goes to {destination}";
    if (move->flags & RBK_FLAG_DESTROYED)
        return "{player}'s {card} is destroyed, and goes to {destination}";
    if (move->flags & RBK_FLAG_SUPPRESSED)
        return "{player}'s {card} is suppressed, and goes to {destination}";
    return "{player}'s {card} moves{origin} to {destination}";
}

/* Null stands for the table's own sentence. */
static const char *sentence_for(const rbk_event *event) {
    switch (event->kind) {
    case RBK_EVENT_MOVE: return sentence_for_move(event);
    case RBK_EVENT_MOVE_ALL: return "{player} recollects {cards}";
    case RBK_EVENT_ENTER: return "{player}'s {card} enters the field";
    case RBK_EVENT_ACTIVATE:
        return event->from == RBK_ZONE_HAND ? NULL : "{player} activates {entry}{origin}";
    case RBK_EVENT_MATERIALIZE:
        return event->from == RBK_ZONE_MATERIAL ? NULL : "{player} materializes {entry}{origin}";
    case RBK_EVENT_DRAW:
        return event->to && event->to != RBK_ZONE_HAND ? NULL : "{player} draws {cards}";
    case RBK_EVENT_GLIMPSE: return "{player} has glimpsed {amount}";
    case RBK_EVENT_EFFECT: return "The attack gets {change} power";
    /* A player who cannot take an option is not always asked, and so has declined nothing. */
    case RBK_EVENT_DECLINE: return "{player} does not take the option of {entry}";
    case RBK_EVENT_PAY:
        return event->flags & RBK_FLAG_MEMORY_COST ? "{player} pays a memory cost of {amount}"
                                                   : "{player} pays a reserve cost of {amount}";
    case RBK_EVENT_REPLACE:
        return event->from == RBK_EVENT_MOVE && !event->to && !(event->flags & RBK_FLAG_FAILED)
                   ? "{effect} applies to {card}"
                   : NULL;
    default: return NULL;
    }
}

/* Objects go by the numbers that they have in moves, since both players may have one of a name. */
static struct aliases aliases_in(const rbk_mastery *table, const struct logged *logged) {
    const rbk_event *event = &logged->info;
    struct aliases seen = {logged->card.alias, logged->source.alias, logged->target.alias};
    if (table->state.is_view)
        seen = (struct aliases){event->card, event->source, event->target};
    switch (event->kind) {
    case RBK_EVENT_MOVE:
        if (event->to != RBK_ZONE_FIELD)
            seen.card = event->from == RBK_ZONE_FIELD ? event->former_alias : 0;
        return seen;
    /* These follow a move that has told which object it was, and has given it another number. */
    case RBK_EVENT_DIE:
    case RBK_EVENT_KILL: return (struct aliases){.source = seen.source};
    case RBK_EVENT_REPLACE: return event->from == RBK_EVENT_DAMAGE ? seen : (struct aliases){0};
    case RBK_EVENT_REVEAL:
    case RBK_EVENT_LOOK: return (struct aliases){0};
    default: return seen;
    }
}

rbk_status rbk_duel_write_log(const rbk_duel *duel, uint32_t after, char *buffer, size_t capacity,
                              size_t *needed) {
    if (!duel)
        return RBK_INVALID_ARGUMENT;
    const rbk_mastery *table = duel->table;
    const struct logged *log = ITEMS(struct logged, table, LOG);
    uint32_t first = COUNT(table, LOG);
    while (first && log[first - 1].info.id > after)
        first--;
    writer out = writer_to(buffer, capacity);
    if (!first && table->state.dropped_events)
        rbki_write_format(&out, "The log has dropped %u earlier events.\n",
                          (unsigned)table->state.dropped_events);
    for (uint32_t i = first; i < COUNT(table, LOG); i++) {
        if (!is_worth_telling(&log[i].info, i + 1 < COUNT(table, LOG) ? &log[i + 1].info : NULL))
            continue;
        writer line = rest_of(&out);
        rbki_word_event(table, &log[i].info, sentence_for(&log[i].info), aliases_in(table, &log[i]),
                        &line);
        out.length += line.length;
        write_byte(&out, '\n');
    }
    return rbki_finish_text(&out, needed);
}
