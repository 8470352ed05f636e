/* Reading a form that stands for a longer one, as `on enter` does for a trigger. */
#include "mastery/language/forms.h"

/* Adds the nodes of the longer form, which is read as a text of its own. */
static bool read_meaning(struct reading *reading, const char *meaning,
                         struct statement *statement) {
    span text = span_of(meaning);
    struct reading inner = {.table = reading->table,
                            .slots = reading->slots,
                            .text = text.at,
                            .end = text.end,
                            .word = rbki_word_at(text.at, text.end),
                            .is_stored = true,
                            .work_left = UINT64_MAX,
                            .nearest.at = text.at,
                            .slips.cleared = text.at,
                            .error = reading->error};
    uint8_t traits = statement->traits;
    statement->traits &= ~IN_SCRIPT;
    rbki_read_form(&inner, statement);
    statement->traits = traits;
    reading->status = located(inner.status, reading->error, reading->text, reading->word.start);
    return !reading->status;
}

/* Whether a clause from node `own` on gives what the nodes from `first` have settled already. */
static bool says_it_again(const rbk_mastery *table, uint32_t first, uint32_t own) {
    struct nodes settled = {node_at(table, first), node_at(table, own)};
    struct nodes clauses = {settled.end, node_at(table, COUNT(table, NODES))};
    FOR_EACH_NODE(clause, clauses)
        if ((clause->role < FIRST_ROLE || clause->role == ROLE_WHO) &&
            node_with_role(settled, clause->role))
            return true;
    return false;
}

static bool try_short_form(struct reading *reading, const struct short_form *form,
                           struct statement *statement) {
    struct bookmark start = bookmark_of(reading);
    reading->vocabulary = rbki_vocabulary_of(form->op);
    reading->is_script = statement->traits & IN_SCRIPT;
    if (!rbki_match_words(reading, form->pattern) ||
        !read_meaning(reading, form->meaning, statement))
        return rbki_go_back(reading, start);
    struct bookmark own = bookmark_of(reading);
    const struct form *longer = rbki_form_of(statement);
    if (!rbki_match_clauses(reading, longer ? longer->pattern : "", longer ? longer->shared : NULL))
        return rbki_go_back(reading, start);
    if (says_it_again(reading->table, start.nodes, own.nodes))
        return REFUSE(reading, own.word.start, RBK_UNREADABLE, "repeated-clause",
                      "the short form says that already; it means: %s", form->meaning);
    rbki_join_directions(reading->table, statement->first_node);
    reading->first_lines = form->first_lines;
    return true;
}

bool rbki_read_short_form(struct reading *reading, struct statement *statement) {
    struct verb verb = verb_of(reading);
    for (const struct short_form *form = rbki_short_forms; form->pattern && !reading->status;
         form++)
        if (is_verb_of(verb, form->pattern) && try_short_form(reading, form, statement))
            return true;
    return false;
}
