/* A refusal or the log may have to quote a condition, in a view too, which has no source text. */
#include "mastery/language/reading.h"
#include "mastery/rules/unmet.h"
#include "mastery/state/names.h"

/* The words are put in single quotes, which also keeps them apart from the names of cards. */
static rbk_status quote(rbk_mastery *table, span words, rbk_name *name, rbk_error *error) {
    enum {
        MOST_QUOTED = 120 /* A refusal's message must have room for the rest of its sentence. */
    };
    char buffer[MOST_QUOTED + sizeof "' ...'"];
    writer out = writer_to(buffer, sizeof buffer);
    FOR_EACH_WORD(word, words) {
        bool fits = out.length + span_length(word.text) < MOST_QUOTED;
        rbki_write_text(&out, out.length ? " " : "'");
        rbki_write_spelling(&out, fits ? word.text : span_of("..."));
        if (!fits)
            break;
    }
    write_byte(&out, '\'');
    rbk_status status = rbki_intern(table, (span){buffer, buffer + out.length}, name, NULL);
    /* A table that has no room for another name does without the quotation. */
    return status == RBK_OUT_OF_MEMORY ? FAIL_PLAINLY(error, status) : RBK_OK;
}

rbk_status rbki_quote_conditions(struct reading *reading, const struct statement *statement) {
    rbk_mastery *table = reading->table;
    bool can_be_told = statement->op == DO_RESOLVES ||
                       (statement->op == DO_ABILITY && (statement->kind == RBK_ABILITY_TRIGGERED ||
                                                        statement->kind == RBK_ABILITY_ACTIVATED));
    for (uint32_t i = statement->first_node; can_be_told && i < COUNT(table, NODES);
         i += node_at(table, i)->size) {
        uint32_t role = node_at(table, i)->role;
        rbk_name name = 0;
        if ((role != ROLE_WHILE && role != ROLE_IF) || !rbki_is_quoted(node_at(table, i)))
            continue;
        TRY(quote(table, role == ROLE_IF ? reading->if_words : reading->while_words, &name,
                  reading->error));
        node_at(table, i)->name = name;
    }
    return RBK_OK;
}
