/* Writing notes: the instruction `remember`, and the cards that an effect will ask about. */
#include "mastery/state/notes.h"
#include "mastery/effects/instruction.h"

/* If `self` has moved since its ability was stacked, the note is for the object that it was. */
struct note rbki_blank_note(const struct instruction *doing, rbk_name label) {
    const struct entry *entry = &doing->table->resolving;
    const struct card *self = find_card(doing->table, doing->scope.self);
    struct note note = {
        .keeper = keeper_of(entry), .label = label, .hidden_from = entry->hidden_from};
    if (statement_of(doing)->kind == ON_SELF) {
        bool has_left = entry->marks & ENTRY_LOST_SELF && doing->scope.self == entry->info.source;
        note.keeper_card = doing->scope.self;
        note.keeper = !self ? 0 : has_left ? entry->source.alias : self->info.alias;
    }
    return note;
}

/* Replaces the notes that are like `note` with itself, or with one for each collected card. */
static rbk_status write_notes(struct instruction *doing, struct note note, bool is_number) {
    rbk_mastery *table = doing->table;
    uint32_t count = is_number ? 1 : COUNT(table, SCRATCH);
    TRY(rbki_reserve(table, NOTES, count, doing->error));
    rbki_forget_notes(table, &note);
    for (uint32_t i = 0; i < count; i++) {
        note.card = is_number ? 0 : collected(table, i);
        *APPEND(struct note, table, NOTES) = note;
    }
    table->are_checks_due = true;
    return RBK_OK;
}

rbk_status rbki_remember(struct instruction *doing) {
    struct note note = rbki_blank_note(doing, argument(doing, ROLE_HOLDER)->name);
    bool is_number = argument(doing, ROLE_VALUE);
    if (!note.keeper)
        return FAIL_TO_DO(doing, "there is no card or resolution to remember that");
    if (is_number)
        note.number = as_signed_amount(doing->scope.ask,
                                       rbki_number(&doing->scope, argument(doing, ROLE_VALUE)));
    TRY(is_number ? check_scope(&doing->scope) : rbki_collect(doing, argument(doing, ROLE_CARDS)));
    return write_notes(doing, note, is_number);
}

/* Making room moves the nodes, so they are walked by number. */
rbk_status rbki_remember_pronouns(struct instruction *doing) {
    const rbk_mastery *table = doing->table;
    uint32_t first = statement_of(doing)->first_node, end = first + statement_of(doing)->node_count;
    for (uint32_t clause = first, each = first; each < end; each++) {
        if (each == clause + node_at(table, clause)->size)
            clause = each;
        const struct node *set = node_at(table, each);
        if ((set->op != SET_TARGET && set->op != SET_CHOSEN) ||
            !rbki_is_read_later(table, doing->statement, node_at(table, clause)))
            continue;
        struct note note = {.keeper = keeper_of(&table->resolving),
                            .number = number_of_pronoun(set),
                            .hidden_from = table->resolving.hidden_from};
        TRY(rbki_collect(doing, set));
        TRY(write_notes(doing, note, false));
    }
    return RBK_OK;
}
