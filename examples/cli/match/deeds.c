#include "match/deeds.h"

#include "errors.h"

#include <string.h>

static mastery_use *use_of(ledger *self, uint32_t player, spelling mastery) {
    for (size_t i = 0; i < self->count; i++)
        if (self->uses[i].player == player && strcmp(self->uses[i].mastery.text, mastery.text) == 0)
            return &self->uses[i];
    self->uses = need_memory(realloc(self->uses, (self->count + 1) * sizeof *self->uses));
    self->uses[self->count] = (mastery_use){.player = player, .mastery = mastery};
    return &self->uses[self->count++];
}

static void add_deed(mastery_use *use, const char *what, int64_t amount) {
    size_t i = 0;
    while (i < use->deed_count && strcmp(use->deeds[i].what, what) != 0)
        i++;
    if (i == use->deed_count) {
        use->deeds = need_memory(realloc(use->deeds, (i + 1) * sizeof *use->deeds));
        use->deeds[use->deed_count++] = (deed){.what = need_memory(strdup(what))};
    }
    use->deeds[i].amount += amount;
}

static void add_named_deed(mastery_use *use, const char *before, spelling name, const char *after,
                           int64_t amount) {
    char what[2 * sizeof name.text];
    snprintf(what, sizeof what, "%s%s%s", before, name.text, after);
    add_deed(use, what, amount);
}

/* Counts an event that a mastery's ability brought about as it resolved. */
static void enter_effect(mastery_use *use, const rbk_event *event) {
    switch (event->kind) {
    case RBK_EVENT_DAMAGE: add_deed(use, "damage dealt", event->amount); break;
    case RBK_EVENT_RECOVER: add_deed(use, "recovered", event->amount); break;
    case RBK_EVENT_EFFECT: add_deed(use, "power added to attacks", event->amount); break;
    case RBK_EVENT_DRAW: add_deed(use, "cards drawn", event->amount); break;
    case RBK_EVENT_MILL: add_deed(use, "cards milled", event->amount); break;
    case RBK_EVENT_MOVE_ALL:
        add_deed(use, event->to == RBK_ZONE_DECK ? "cards put in the deck" : "cards moved",
                 event->amount);
        break;
    case RBK_EVENT_MOVE:
        if (event->flags & RBK_FLAG_DESTROYED)
            add_deed(use, "objects destroyed", 1);
        break;
    default: break;
    }
}

/* Counts an event that names a mastery, whichever card or ability brought it about. */
static void enter_mention(ledger *game, const rbk_mastery *table, const rbk_event *event,
                          uint32_t turn) {
    mastery_use *use = use_of(game, event->player, name_text(table, event->mastery));
    spelling counter = name_text(table, event->counter);
    switch (event->kind) {
    case RBK_EVENT_GAIN_MASTERY:
        use->turns = use->games ? use->turns : turn;
        use->games = 1;
        break;
    case RBK_EVENT_RESOLVE:
        use->resolutions++;
        if (event->label)
            add_named_deed(use, "resolutions of ", name_text(table, event->label), "", 1);
        else
            add_deed(use, "resolutions of unnamed abilities", 1);
        break;
    case RBK_EVENT_CHANGE_DIRECTION: add_deed(use, "changes of direction", 1); break;
    case RBK_EVENT_ADD_COUNTERS:
        if (!event->card)
            add_named_deed(use, "", counter, " counters gained", event->amount);
        break;
    case RBK_EVENT_REMOVE_COUNTERS:
    case RBK_EVENT_MOVE_COUNTERS:
        if (!event->card)
            add_named_deed(use, "", counter, " counters spent", event->amount);
        break;
    default: break;
    }
}

void enter_deeds(ledger *game, log_reader *reader, const rbk_mastery *table) {
    rbk_event event = {.size = sizeof event};
    const rbk_event *resolution = &reader->resolution;
    if (rbk_mastery_get_event(table, 0, &event) != RBK_OK)
        return;
    uint32_t index = reader->last_event < event.id ? 0 : reader->last_event - event.id + 1;
    for (; rbk_mastery_get_event(table, index, &event) == RBK_OK; index++) {
        reader->last_event = event.id;
        reader->turn += event.kind == RBK_EVENT_BEGIN_TURN;
        if (event.kind == RBK_EVENT_RESOLVE && event.mastery)
            reader->resolution = event;
        /* What a first champion's On Enter does counts for the first turn. */
        if (event.mastery)
            enter_mention(game, table, &event, reader->turn ? reader->turn : 1);
        if (resolution->entry && event.cause_entry == resolution->entry)
            enter_effect(use_of(game, resolution->player, name_text(table, resolution->mastery)),
                         &event);
    }
}

void add_ledger(ledger *match, const ledger *game, int32_t result) {
    for (size_t i = 0; i < game->count; i++) {
        const mastery_use *once = &game->uses[i];
        if (!once->games)
            continue;
        mastery_use *sum = use_of(match, once->player, once->mastery);
        sum->games++;
        sum->wins += result == (int32_t)once->player;
        sum->turns += once->turns;
        sum->resolutions += once->resolutions;
        for (size_t j = 0; j < once->deed_count; j++)
            add_deed(sum, once->deeds[j].what, once->deeds[j].amount);
    }
}

void free_ledger(ledger *self) {
    for (size_t i = 0; i < self->count; i++) {
        for (size_t j = 0; j < self->uses[i].deed_count; j++)
            free(self->uses[i].deeds[j].what);
        free(self->uses[i].deeds);
    }
    free(self->uses);
}
