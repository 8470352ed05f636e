/*
 * A card that shows a face other than its own front: its back, or that of a card it has copied. Its
 * `info` and `definition` are then those of that face, and FACES keeps the front to return to.
 *
 * The printed abilities of both its own faces stay in the pool throughout, and those of a face that
 * is not up are dormant. So turning a card over, or back as it leaves the field, needs no room.
 */
#ifndef RBKI_MASTERY_FACES_H
#define RBKI_MASTERY_FACES_H

#include "mastery/state/abilities.h"
#include "mastery/state/states.h"

/* Gives null for a card that has no back face and has never been a copy. */
static inline struct own_face *own_face_of(const rbk_mastery *table, const struct card *card) {
    return rbki_search(table, FACES, card->info.id);
}

/* Lets a card show other faces from now on. FACES must have room for one more. */
void rbki_allow_other_faces(rbk_mastery *table, const struct card *card);

/* Shows what is printed on `face` in place of the card's own. `state` is one of the FACE_STATES. */
void rbki_show_face(rbk_mastery *table, struct card *card, const rbk_card *face,
                    uint32_t definition, uint16_t state);

void rbki_show_front(rbk_mastery *table, struct card *card);

/* What is printed on a card's own front, by which the rules of zones go. */
static inline const rbk_card *front_of(const rbk_mastery *table, const struct card *card) {
    const struct own_face *own = card->info.states & FACE_STATES ? own_face_of(table, card) : NULL;
    return own ? &own->front : &card->info;
}

/* The face that a card shows, as a copy takes it: without the name that an effect gives it. */
static inline rbk_card face_of(const struct card *card) {
    rbk_card face = card->info;
    face.name = card->printed_name ? card->printed_name : face.name;
    return face;
}

/* Whether a card has an ability only because it is a copy of one that prints it. */
static inline bool is_copied_ability(const rbk_mastery *table, const struct card *card,
                                     const struct ability_data *ability) {
    return card->info.states & RBK_STATE_COPIED && card->definition && ability->statement &&
           !is_printed(ability) && parent_of(table, ability->statement) == card->definition;
}

bool rbki_is_on_other_face(const rbk_mastery *table, const struct card *holder,
                           const struct ability_data *ability, bool looks_back);

/* Whether an ability is printed on a face of its holder that is not up. */
static inline bool is_dormant(const rbk_mastery *table, const struct card *holder,
                              const struct ability_data *ability, bool looks_back) {
    return UNLIKELY(COUNT(table, FACES) || table->state.is_view) &&
           rbki_is_on_other_face(table, holder, ability, looks_back);
}

#endif
