#include "mastery/rules/ties.h"

#include "mastery/rules/comparisons.h"
#include "mastery/rules/last_known.h"

/* How far the total of the taken cards is from the number that the tie names. */
static int64_t room_left(struct picking *picking, const struct node *tie) {
    struct inquiry *ask = picking->scope->ask;
    int64_t room = rbki_number(picking->scope, tie + 1);
    for (uint32_t i = 0; i < picking->taken.count && take_step(ask); i++) {
        const struct card *card = find_card(ask->table, picking->taken.cards[i]);
        room -= card ? rbki_read_stat(ask, card, (uint32_t)tie->value, false).value : 0;
    }
    return room;
}

static bool fits_the_others(struct picking *picking, const struct node *tie,
                            const struct card *card) {
    struct inquiry *ask = picking->scope->ask;
    for (uint32_t i = 0; i < picking->taken.count; i++) {
        const struct card *other = find_card(ask->table, picking->taken.cards[i]);
        if (!take_step(ask) || !other)
            return false;
        bool are_alike = tie->op == TIE_PLAYER
                             ? card->info.controller == other->info.controller
                             : rbki_have_in_common(ask, card, other, (uint32_t)tie->value);
        if (are_alike == (tie->op == TIE_DIFFERENT))
            return false;
    }
    return true;
}

bool rbki_take_if_fitting(struct picking *picking, const struct card *card) {
    const struct node *tie = tie_of(picking->set);
    struct claims *taken = &picking->taken;
    bool has_total = tie && tie->op <= TIE_EXACTLY;
    if (is_claimed(taken, card->info.id) ||
        (picking->admits && !picking->admits(picking->context, card)) ||
        (tie && !has_total && !fits_the_others(picking, tie, card)))
        return false;
    if (taken->count == MOST_CLAIMS) {
        picking->scope->ask->limit = RBK_CAUSE_TABLE_LIMIT;
        return false;
    }
    taken->cards[taken->count++] = card->info.id;
    bool is_too_much = has_total && room_left(picking, tie) < 0;
    taken->count -= is_too_much;
    return !is_too_much;
}

bool rbki_is_picking_complete(struct picking *picking) {
    const struct node *tie = tie_of(picking->set);
    /* Where no card need be taken, taking none is allowed whatever the total must be. */
    return picking->taken.count >= picking->least &&
           (!tie || tie->op != TIE_EXACTLY || !picking->taken.count || !room_left(picking, tie));
}

static bool complete_after(struct picking *picking, struct cursor cursor) {
    if (rbki_is_picking_complete(picking))
        return true;
    while (picking->taken.count < picking->most &&
           rbki_next_in_set(picking->scope, picking->set, &cursor)) {
        if (!rbki_take_if_fitting(picking, cursor.card))
            continue;
        if (complete_after(picking, cursor))
            return true;
        picking->taken.count--;
    }
    return false;
}

/* Without this count, a lack of cards would be found only after trying every mix of them. */
static bool has_enough_cards(struct picking *picking) {
    const struct node *tie = tie_of(picking->set);
    struct inquiry *ask = picking->scope->ask;
    bool needs_total = tie && tie->op == TIE_EXACTLY && (picking->least || picking->taken.count);
    int64_t missing = needs_total ? room_left(picking, tie) : 0;
    uint32_t count = picking->taken.count;
    FOR_EACH_IN_SET(each, picking->scope, picking->set) {
        if (!rbki_take_if_fitting(picking, each.card))
            continue;
        picking->taken.count--;
        count++;
        missing -=
            needs_total ? rbki_read_stat(ask, each.card, (uint32_t)tie->value, false).value : 0;
    }
    return count >= picking->least && missing <= 0;
}

bool rbki_complete_picking(struct picking *picking) {
    return rbki_is_picking_complete(picking) ||
           (has_enough_cards(picking) && complete_after(picking, (struct cursor){0}));
}
