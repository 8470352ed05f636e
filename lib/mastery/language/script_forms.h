/*
 * The commands that only a script has, such as `card` and `expect`. The library reads them like any
 * other statement, and the script's host runs them.
 */
#ifndef RBKI_MASTERY_SCRIPT_FORMS_H
#define RBKI_MASTERY_SCRIPT_FORMS_H

#include "mastery/language/forms.h"
#include "mastery/language/phrases.h"

/* The bits of the `kind` of such a command. */
enum {
    OPENS_BLOCK = 1,
    DRIVES_TABLE = 2,  /* It makes the table step, so it cannot be part of a resolution. */
    STANDS_ALONE = 4,  /* It cannot be inside any block. */
    DESCRIBES_CARD = 8 /* Its clauses fill in an rbk_card. */
};

/* Each list of forms ends with one that has no pattern. */
extern const struct form rbki_layout_forms[], rbki_playing_forms[], rbki_check_forms[],
    rbki_questions[];

/*
 * A slot of these commands that has no role is left to the host, and is looked up here. Its word is
 * not interned. The word's node has its offset in the text for a value, and for a role
 * FIRST_HOSTS_ROLE plus the slot's index.
 */
extern const struct slot rbki_hosts_slots[];

#endif
