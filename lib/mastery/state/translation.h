/*
 * Translating between the structs that hosts fill in and the nodes that the table evaluates. Saves
 * hold the structs, so that the nodes are free to change between releases.
 */
#ifndef RBKI_MASTERY_TRANSLATION_H
#define RBKI_MASTERY_TRANSLATION_H

#include "mastery/state/abilities.h"

enum {
    MOST_CLAUSE_NODES = 20, /* What an rbk_ability makes when every field is set. */
    MOST_TARGET_NODES = 5
};

/* An ability that is on no table yet. Its clauses end at the first node of size 0. */
struct template {
    struct ability_data info;
    struct node clauses[MOST_CLAUSE_NODES + 1];
};

static inline struct nodes clauses_in(const struct template *template) {
    const struct node *end = template->clauses;
    while (end->size)
        end++;
    return (struct nodes){template->clauses, end};
}

static inline size_t count_nodes(struct nodes nodes) {
    return nodes.first ? (size_t)(nodes.end - nodes.first) : 0;
}

/* Fills in all that `fields` says. The template has no text. */
void rbki_translate_ability(const rbk_ability *fields, struct template *template);

/* Translates back. It leaves out the clauses of a text that no field can express. */
rbk_ability rbki_ability_fields(const struct ability_data *info, struct nodes clauses);

/* Writes the group of cards that an entry's fields let it target. */
void rbki_translate_targets(const rbk_entry *entry, struct node group[MOST_TARGET_NODES]);

#endif
