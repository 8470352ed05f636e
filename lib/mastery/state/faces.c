#include "mastery/state/faces.h"

#include "mastery/state/traits.h"

void rbki_allow_other_faces(rbk_mastery *table, const struct card *card) {
    uint32_t place = rbki_lower_bound(table, FACES, card->info.id);
    if (!own_face_of(table, card))
        *(struct own_face *)rbki_insert(table, FACES, place, 1) =
            (struct own_face){.card = card->info.id};
}

/*
 * Takes what is printed from `face`, and keeps all that is true of the card as a piece of the game.
 */
static void print_face(rbk_mastery *table, struct card *card, rbk_card face, uint32_t definition) {
    enum {
        OF_FACE = RBK_CARD_HAS_POWER | RBK_CARD_HAS_LIFE | RBK_CARD_IMMORTAL
    };
    const rbk_card *now = &card->info;
    bool stays_immortal = now->flags & RBK_CARD_IMMORTAL && !(now->printed & RBK_PRINTED_IMMORTAL);
    bool is_immortal = stays_immortal || face.printed & RBK_PRINTED_IMMORTAL;
    face.flags = (now->flags & ~OF_FACE) | (face.flags & OF_FACE & ~RBK_CARD_IMMORTAL) |
                 (is_immortal ? RBK_CARD_IMMORTAL : 0);
    face.size = now->size;
    face.id = now->id;
    face.alias = now->alias;
    face.tag = now->tag;
    face.damage = now->damage;
    face.owner = now->owner;
    face.controller = now->controller;
    face.zone = now->zone;
    face.back = now->back;
    face.states = now->states & ~FACE_STATES;
    card->info = face;
    rbki_sift_traits(card);
    card->printed_name = 0;
    card->definition = definition;
    rbki_reset_traits(table, card);
    table->layered_at = 0;
    if (is_champion(table, card))
        rbki_find_bonus(table, card->info.owner);
    table->must_check_all = table->must_review_all = true;
    table->may_have_twins = true;
}

void rbki_show_face(rbk_mastery *table, struct card *card, const rbk_card *face,
                    uint32_t definition, uint16_t state) {
    struct own_face *own = own_face_of(table, card);
    rbki_reset_traits(table, card);
    table->layered_at = 0;
    if (!(card->info.states & FACE_STATES))
        *own = (struct own_face){card->info.id, card->definition, card->info};
    print_face(table, card, *face, definition);
    card->info.states |= state;
}

void rbki_show_front(rbk_mastery *table, struct card *card) {
    const struct own_face *own = own_face_of(table, card);
    if (own && card->info.states & FACE_STATES)
        print_face(table, card, own->front, own->definition);
    card->info.states &= ~FACE_STATES;
}

bool rbki_is_on_other_face(const rbk_mastery *table, const struct card *holder,
                           const struct ability_data *ability, bool looks_back) {
    uint32_t states = looks_back && holder->left.zone ? holder->former_states : holder->info.states;
    if (!is_printed(ability))
        return false;
    uint32_t face = ability->statement ? parent_of(table, ability->statement) : 0;
    bool is_on_back = face && holder->info.back && defined_name(table, face) == holder->info.back;
    return states & RBK_STATE_COPIED || is_on_back != !!(states & RBK_STATE_TRANSFORMED);
}
