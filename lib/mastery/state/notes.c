#include "mastery/state/notes.h"
#include "mastery/state/abilities.h"
#include "mastery/state/cards.h"

static bool has_same_keeper(const struct note *one, const struct note *other) {
    return one->keeper == other->keeper && one->keeper_card == other->keeper_card;
}

static bool is_live_group(const struct node *set) {
    return set && set->op == SET_GROUP && set->value & GROUP_IS_LIVE;
}

/* A `where` has an `it` of its own, which does not count. */
static bool speaks_of_it(const struct node *tree) {
    const struct node *node = tree;
    while (node < tree + tree->size && node->op != SET_IT)
        node += node->op == TEST_WHERE || node->op == OF_ENTRY_WHERE ? node->size : 1;
    return node < tree + tree->size;
}

bool rbki_is_read_later(const rbk_mastery *table, uint32_t statement, const struct node *clause) {
    if (clause->role == ROLE_WHO || clause->role == ROLE_GIVEN)
        return is_live_group(clause);
    /* With `every`, the cards that an amount calls `it` are not known yet. */
    if (clause->role == ROLE_VALUE)
        return speaks_of_it(clause) && (is_live_group(argument_of(table, statement, ROLE_WHO)) ||
                                        is_live_group(argument_of(table, statement, ROLE_GIVEN)));
    return clause->role == ROLE_WHILE || clause->role == ROLE_WHEN || clause->role == ROLE_IF ||
           clause->role == ROLE_LASTING || clause->role == ROLE_ONLY || clause->role == ROLE_EXCEPT;
}

void rbki_forget_notes(rbk_mastery *table, const struct note *like) {
    uint32_t kept = 0;
    FOR_EACH_ITEM(struct note, note, table, NOTES)
        if (!has_same_keeper(note, like) || note->label != like->label ||
            (!note->label && note->number != like->number))
            *note_at(table, kept++) = *note;
    COUNT(table, NOTES) = kept;
}

/* The triggers of an object that has left still read what it remembered. */
static bool can_read(const struct entry *entry, const struct note *note) {
    if (!note->keeper_card)
        return keeper_of(entry) == note->keeper;
    return entry->info.source == note->keeper_card;
}

static bool has_reader(const rbk_mastery *table, const struct note *note) {
    const struct card *card = find_card(table, note->keeper_card);
    if (card && card->info.alias == note->keeper)
        return true;
    FOR_EACH_ITEM(struct entry, entry, table, ENTRIES)
        if (can_read(entry, note))
            return true;
    FOR_EACH_ITEM(struct interruption, waiting, table, INTERRUPTIONS)
        if (can_read(&waiting->entry, note))
            return true;
    for (uint32_t i = COUNT(table, ABILITIES); !note->keeper_card && i-- > 0;)
        if (ability_at(table, i)->info.kind && ability_at(table, i)->info.origin == note->keeper)
            return true;
    return false;
}

void rbki_settle_notes(rbk_mastery *table) {
    bool has_new = false;
    FOR_EACH_ITEM(struct note, note, table, NOTES)
        has_new |= !note->alias;
    /*
     * An interrupted resolution is not over, so its notes must go on following their cards. The
     * search for unread notes is costly, and so is made only when a note has been added.
     */
    if (!has_new || COUNT(table, INTERRUPTIONS))
        return;
    uint32_t kept = 0;
    struct note before = {0};
    bool is_read = false;
    FOR_EACH_ITEM(struct note, note, table, NOTES) {
        const struct card *card = find_card(table, note->card);
        if (!note->alias)
            note->alias = card ? card->info.alias : UINT32_MAX;
        if (!has_same_keeper(note, &before))
            is_read = has_reader(table, note);
        before = *note;
        if (is_read)
            *note_at(table, kept++) = *note;
    }
    COUNT(table, NOTES) = kept;
}

void rbki_inherit_notes(rbk_mastery *table, uint32_t alias, const struct card *heir) {
    FOR_EACH_ITEM(struct note, note, table, NOTES) {
        if (note->keeper_card && note->keeper == alias) {
            note->keeper_card = heir->info.id;
            note->keeper = heir->info.alias;
        }
    }
    FOR_EACH_CARD_IN(card, table, zone_bit(RBK_ZONE_BANISHMENT))
        if (card->banisher == alias)
            card->banisher = heir->info.alias;
}

void rbki_hand_over_notes(rbk_mastery *table, const struct card *covered, const struct card *top) {
    rbki_inherit_notes(table, covered->info.alias, top);
    FOR_EACH_ITEM(struct note, note, table, NOTES) {
        if (note->card == covered->info.id &&
            (!note->alias || note->alias == covered->info.alias)) {
            note->card = top->info.id;
            note->alias = note->alias ? top->info.alias : 0;
        }
    }
}
