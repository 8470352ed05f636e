/* Reading a text of cards, or a script, into a table's statements. */
#ifndef RBKI_MASTERY_READER_H
#define RBKI_MASTERY_READER_H

#include "core/writer.h"
#include "mastery/state/text.h"

/* The flags of rbki_read_text(). */
enum {
    TEXT_IS_SCRIPT = RBK_CARDS_SCRIPT,
    TEXT_IS_STORED = 2 /* It comes from a save, so slips are not refused and keep their meaning. */
};

/* Adds the statements of a text. After a fault the caller must return to a text_mark. */
rbk_status rbki_read_text(rbk_mastery *table, span text, uint32_t flags, rbk_error *error);

/*
 * proofread.c: finds the faults that no single line shows, in a table that holds just this text. A
 * script may name masteries and tokens that it does not define.
 */
rbk_status rbki_proofread(const rbk_mastery *table, bool is_script, rbk_error *error);

/* Does the work of rbk_cards_write_words() or rbk_cards_write_slots(), for a compiled text. */
void rbki_write_words(const rbk_mastery *table, uint32_t number, bool with_slots, writer *out);

#endif
