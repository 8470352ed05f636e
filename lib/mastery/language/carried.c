#include "mastery/language/carried.h"

#include "mastery/effects/effects.h"
#include "mastery/language/reader.h"
#include "mastery/state/terms.h"

static bool is_ready(const rbk_mastery *table, const struct carried_text *row) {
    return rbki_find_name(table, span_of(row->word)) &&
           (!row->waits_for || rbki_find_name(table, span_of(row->waits_for)));
}

bool rbki_has_names_for(const rbk_mastery *table, const char *word) {
    for (const struct carried_text *row = rbki_carried_texts; row->word; row++)
        if (span_matches(span_of(word), row->word) && !is_ready(table, row))
            return false;
    return rbki_find_name(table, span_of(word));
}

/* The two cases of a letter differ only in the bit that is left out here. */
static bool may_mention(const struct carried_text *row, char initial) {
    return !((*row->word ^ initial) & ~0x20) ||
           (row->waits_for && !((*row->waits_for ^ initial) & ~0x20));
}

static bool mentions(const struct carried_text *row, span name) {
    return span_matches(name, row->word) || (row->waits_for && span_matches(name, row->waits_for));
}

/* A user's own definition of the word stands, so a later version's new keyword breaks no text. */
static bool is_wanted(const rbk_mastery *table, const struct carried_text *row) {
    return is_ready(table, row) &&
           !rbki_find_term(table, 0, rbki_find_name(table, span_of(row->word)));
}

static rbk_status learn(rbk_mastery *table, const struct carried_text *row,
                        const rbk_mastery *carried, rbk_error *error) {
    rbk_name word = carried ? rbki_find_name(carried, span_of(row->word)) : 0;
    return word && rbki_find_term(carried, 0, word)
               ? rbki_import_terms(table, carried, word, error)
               : rbki_read_text(table, span_of(row->text), TEXT_IS_STORED, error);
}

rbk_status rbki_learn_terms(rbk_mastery *table, uint32_t first, const rbk_mastery *carried,
                            rbk_error *error) {
    for (uint32_t i = first; i < COUNT(table, NAMES); i++) {
        char initial = *rbki_name_text(table, FIRST_HOST_NAME + i);
        for (const struct carried_text *row = rbki_carried_texts; row->word; row++)
            if (may_mention(row, initial) &&
                mentions(row, span_of(rbki_name_text(table, FIRST_HOST_NAME + i))) &&
                is_wanted(table, row))
                TRY(learn(table, row, carried, error));
    }
    return rbki_install_rules(table, error);
}

rbk_status rbki_compile_carried(rbk_mastery *text, rbk_error *error) {
    for (const struct carried_text *row = rbki_carried_texts; row->word; row++) {
        if (!rbki_find_name(text, span_of(row->word)))
            continue;
        if (!text->carried)
            TRY(rbki_new_table(&text->allocator, &text->carried, error));
        TRY(rbki_read_text(text->carried, span_of(row->text), TEXT_IS_STORED, error));
    }
    return RBK_OK;
}
