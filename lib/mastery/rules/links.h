/* Link and Link Shield: which objects have one, and what it may be linked to. */
#ifndef RBKI_MASTERY_LINKS_H
#define RBKI_MASTERY_LINKS_H

#include "mastery/rules/inquiry.h"

/* The statement of a card's definition that says what its Link targets, or 0. */
uint32_t rbki_find_link_text(const rbk_mastery *table, uint32_t definition);

/* An object, with a Link ability that it has now. */
struct linker {
    struct card *card;
    const struct ability *ability;
};

/* Steps through all those. Start with zeros. */
bool rbki_next_linker(struct inquiry *ask, struct linker *linker);

#define FOR_EACH_LINKER(each, ask) for (struct linker each = {0}; rbki_next_linker(ask, &(each));)

/* Whether the Link may be to that card, which may be null. No shroud matters to this. */
bool rbki_can_link_to(struct inquiry *ask, struct linker linker, const struct card *object);

#endif
