/* What fills the slots of a pattern: numbers, names, players, sets of cards and conditions. */
#ifndef RBKI_MASTERY_PHRASES_H
#define RBKI_MASTERY_PHRASES_H

#include "mastery/language/matcher.h"

struct slot {
    const char *name, *description;
    bool (*read)(struct reading *reading); /* It adds one node, with any children. */
    bool is_one_word;
    bool nests; /* It counts towards the limit on sets inside sets. */
};

extern const struct slot rbki_slots[];

/* Writes the phrases as rbk_cards_write_forms does. */
void rbki_write_phrases(writer *out);

#endif
