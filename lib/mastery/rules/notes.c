/* Reading what a resolution or an object has remembered. */
#include "mastery/state/notes.h"
#include "mastery/rules/recall.h"
#include "mastery/state/entries.h"

static const struct entry *entry_of(const struct scope *scope) {
    return scope->entry ? rbki_find_entry(scope->ask->table, scope->entry->id) : NULL;
}

bool rbki_is_that_object(const struct scope *scope, const struct card *card, uint32_t alias) {
    if (!alias || card->info.id != scope->self)
        return alias == card->info.alias;
    /* An object that has left, as a cost or to trigger its ability, is taken as it last was. */
    const struct entry *entry = entry_of(scope);
    const rbk_event *event = scope->event;
    if (event && event->card == card->info.id && event->from == RBK_ZONE_FIELD &&
        event->former_alias)
        return alias == event->former_alias;
    bool has_moved =
        entry && entry->info.source == card->info.id && entry->source.alias != card->info.alias;
    if (has_moved && entry->marks & ENTRY_LOST_SELF)
        return alias == entry->source.alias;
    return alias == card->info.alias || (has_moved && alias == entry->source.alias);
}

/* Whether the note has that label, and is kept by the resolution or by `self`. */
static bool is_meant(struct scope *scope, const struct note *note, rbk_name label) {
    if (!take_step(scope->ask) || note->label != label)
        return false;
    if (note->keeper_card)
        return note->keeper_card == scope->self && find_card(scope->ask->table, scope->self) &&
               rbki_is_that_object(scope, find_card(scope->ask->table, scope->self), note->keeper);
    const struct entry *entry = entry_of(scope);
    return note->keeper == (entry ? keeper_of(entry) : scope->ability ? scope->ability->origin : 0);
}

bool rbki_next_remembered(struct scope *scope, rbk_name label, struct cursor *cursor) {
    const rbk_mastery *table = scope->ask->table;
    while (cursor->index < COUNT(table, NOTES)) {
        const struct note *note = note_at(table, cursor->index++);
        cursor->card = is_meant(scope, note, label) ? find_card(table, note->card) : NULL;
        if (cursor->card && (!note->alias || note->alias == cursor->card->info.alias))
            return true;
    }
    return false;
}

bool rbki_next_of_noted_pronoun(struct scope *scope, const struct node *set,
                                struct cursor *cursor) {
    while (rbki_next_remembered(scope, 0, cursor))
        if (note_at(scope->ask->table, cursor->index - 1)->number == number_of_pronoun(set))
            return true;
    return false;
}

int32_t rbki_remembered_number(struct scope *scope, rbk_name label) {
    FOR_EACH_ITEM(struct note, note, scope->ask->table, NOTES)
        if (is_meant(scope, note, label))
            return note->number;
    return 0;
}

bool rbki_next_chosen_name(struct scope *scope, uint32_t *index, rbk_name *name) {
    const rbk_mastery *table = scope->ask->table;
    while (*index < COUNT(table, NOTES)) {
        const struct note *note = note_at(table, (*index)++);
        *name = note->chosen;
        if (*name && is_meant(scope, note, 0))
            return true;
    }
    return false;
}
