/* The slots of patterns, and those of them that take one word. */
#ifndef RBKI_MASTERY_SINGLE_WORDS_H
#define RBKI_MASTERY_SINGLE_WORDS_H

#include "mastery/language/reading.h"

/* A list of slots ends with one that has no name. */
struct slot {
    const char *name, *description;
    bool (*read)(struct reading *reading); /* It adds one node, with any children. */
    enum {
        PLAIN,
        NESTS,    /* It counts towards the limit on how deep sets and conditions nest. */
        FOR_HOSTS /* It is only for words that are left to a script's host, and adds no node. */
    } use;
};

/*
 * In a command, a slot that has no role is left to the host, and its word is not interned. The
 * word's node has its offset in the text for a value, and FIRST_HOSTS_ROLE plus the slot's index in
 * this list for a role.
 */
extern const struct slot rbki_word_slots[];

/* Takes any word but a colon, and adds a node with that name. */
bool rbki_read_name_as(struct reading *reading, uint8_t op);

bool rbki_read_trait(struct reading *reading);
bool rbki_read_zone(struct reading *reading);

#endif
