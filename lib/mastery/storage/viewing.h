/* What the files that make a view share. */
#ifndef RBKI_MASTERY_VIEWING_H
#define RBKI_MASTERY_VIEWING_H

#include "mastery/state/cards.h"
#include "mastery/state/decisions.h"
#include "mastery/state/schema.h"

/*
 * Whether a view has the card. A player also gets to look at the hidden cards that they choose
 * among, and at those in their hands.
 */
static inline bool is_shown_to(const rbk_mastery *table, const struct card *card, uint32_t viewer) {
    const rbk_decision *decision = &table->decision;
    return rbki_visibility(card).sees_card >> viewer & 1 ||
           (decision->player == viewer && !decision->is_host &&
            (decision->kind == RBK_DECISION_CARDS ||
             (card->sight.shown >> viewer & 1 && is_about_cards(decision->kind))) &&
            pool_has(table, OPTIONS, card->info.id));
}

/* A card that a view has though its zone is hidden has been offered, and so shows its face. */
static inline bool shows_face_to(const struct card *card, uint32_t viewer) {
    struct visibility visibility = rbki_visibility(card);
    return (visibility.sees_face | ~(uint32_t)visibility.sees_card) >> viewer & 1;
}

struct viewing {
    const rbk_mastery *table;
    rbk_mastery *view;
};

static inline bool is_in(struct viewing v, audience people) {
    return people >> v.view->state.viewer & 1;
}

static inline uint32_t alias_in(struct viewing v, struct visibility visibility) {
    return is_in(v, visibility.sees_card) ? visibility.alias : 0;
}

static inline rbk_name name_in(struct viewing v, struct visibility visibility, rbk_name name) {
    return is_in(v, visibility.sees_face) ? name : 0;
}

static inline uint32_t alias_now(struct viewing v, uint32_t card) {
    return alias_in(v, rbki_visibility(find_card(v.table, card)));
}

/*
 * view_fields.c. A view numbers names afresh, since the table's numbers would betray hidden cards.
 */
rbk_name rbki_renumber(struct viewing v, uint32_t name);

/* Gives the view the whole text that a statement is part of, and gives its number there. */
uint32_t rbki_show_statement(struct viewing v, uint32_t statement);

/* Changes the names, cards and statements in a record to the view's own numbers for them. */
void rbki_translate_record(struct viewing v, const struct schema *schema, void *record);

/* Copies and translates the fields that the schema marks as SHOWN, and leaves the others alone. */
void rbki_show_fields(struct viewing v, const struct schema *schema, void *shown, const void *real);

/* Appends an item to a pool of the view, with only its SHOWN fields. */
void *rbki_show_item(struct viewing v, pool_name pool, const void *real);

/* view_abilities.c. Whether a view has the ability. */
bool rbki_can_see_ability(const rbk_mastery *table, const struct ability *ability, uint32_t viewer);

/* Gives the view the abilities that its viewer can see, oldest first. */
void rbki_show_abilities(struct viewing v);

/* A view has the terms whose names its viewer has seen, in an order that tells nothing more. */
void rbki_show_terms(struct viewing v);

/* The view's id for an ability that a decision offers. This comes after the two above. */
uint32_t rbki_shown_ability(struct viewing v, uint32_t id);

#endif
