/* What the two hosts of a mastery table share. */
#ifndef TABLE_H
#define TABLE_H

#include "check.h"

#include <rulebook/mastery.h>

#define CARD(...) ((rbk_card){.size = sizeof(rbk_card), __VA_ARGS__})
#define EVENT(...) (&(rbk_event){.size = sizeof(rbk_event), __VA_ARGS__})
#define ENTRY(...) (&(rbk_entry){.size = sizeof(rbk_entry), __VA_ARGS__})
#define ABILITY(...) (&(rbk_ability){.size = sizeof(rbk_ability), __VA_ARGS__})

static inline rbk_name name_of(rbk_mastery *table, const char *text) {
    rbk_name name;
    OK(rbk_mastery_intern(table, text, &name, NULL));
    return name;
}

static inline uint32_t add_card(rbk_mastery *table, const char *name, rbk_card card) {
    uint32_t id;
    card.name = name_of(table, name);
    OK(rbk_mastery_add_card(table, &card, &id, NULL));
    return id;
}

static inline uint32_t add_champion(rbk_mastery *table, const char *name, uint16_t owner) {
    return add_card(table, name,
                    CARD(.owner = owner, .zone = RBK_ZONE_FIELD, .types = {RBK_NAME_CHAMPION},
                         .power = 1, .life = 20));
}

static inline rbk_card card_of(const rbk_mastery *table, uint32_t id) {
    rbk_card card = {.size = sizeof card};
    OK(rbk_mastery_get_card(table, id, &card));
    return card;
}

static inline rbk_stop step_to(rbk_mastery *table, int32_t kind) {
    rbk_stop stop = {.size = sizeof stop};
    do
        OK(rbk_mastery_step(table, &stop, NULL));
    while (stop.kind == RBK_STOP_BUSY);
    SAME(rbk_stop_key(stop.kind), rbk_stop_key(kind));
    return stop;
}

#endif
