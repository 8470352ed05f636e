/* The phrases of the language, each with the nodes that it is compiled into. */
#ifndef RBKI_MASTERY_PHRASE_LIST_H
#define RBKI_MASTERY_PHRASE_LIST_H

#include "mastery/state/cards.h"
#include "mastery/state/nodes.h"

struct phrase {
    const char *pattern;
    uint8_t ops[3]; /* The nodes that it makes, each inside the one before. */
    int32_t value;  /* The value of the innermost node. */
};

/* Each list is tried in order, and ends at a null pattern. */
extern const struct phrase rbki_number_phrases[], rbki_player_phrases[], rbki_side_phrases[],
    rbki_pronoun_phrases[], rbki_pick_phrases[], rbki_adjective_phrases[], rbki_qualifier_phrases[],
    rbki_condition_phrases[], rbki_restriction_phrases[], rbki_entry_phrases[],
    rbki_entry_qualifier_phrases[];

#endif
