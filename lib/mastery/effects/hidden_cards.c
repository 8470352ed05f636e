/*
 * The instructions that show hidden cards, and those that put cards back in a deck in some order.
 */
#include "mastery/actions/propose.h"
#include "mastery/effects/instruction.h"
#include "mastery/state/knowledge.h"
#include "mastery/state/queue.h"

rbk_status rbki_pick_up(struct instruction *doing, audience placed) {
    rbk_mastery *table = doing->table;
    TRY(rbki_reserve(table, HANDLED, COUNT(table, SCRATCH), doing->error));
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++) {
        rbki_handle(table, collected_card(table, i));
        collected_card(table, i)->sight.placed |= placed;
    }
    return RBK_OK;
}

/* Reserves room for `each` actions about every card in SCRATCH, and for putting those in order. */
static rbk_status make_room(struct instruction *doing, size_t each) {
    size_t more[POOL_COUNT] = {0}, count = COUNT(doing->table, SCRATCH);
    more[QUEUE] = each * count + doing->table->state.players;
    more[HANDLED] = count;
    more[CHOSEN] = 1;
    return rbki_reserve_all(doing->table, more, doing->error);
}

static void queue(struct instruction *doing, rbk_event action, uint16_t marks) {
    rbk_mastery *table = doing->table;
    uint32_t place = COUNT(table, QUEUE);
    action.source = find_card(table, doing->scope.self) ? doing->scope.self : 0;
    rbki_instruct(table, action);
    if (place < COUNT(table, QUEUE))
        action_at(table, place)->marks |= marks;
}

static void unmark(rbk_mastery *table, uint8_t marks) {
    FOR_EACH_ITEM(uint32_t, id, table, HANDLED)
        if (find_card(table, *id))
            find_card(table, *id)->sight.marks &= ~marks;
}

/*
 * Shows the collected cards, which become "the rest". If they were all among "the rest" already,
 * the others stay among them too.
 */
static void show_collected(struct instruction *doing, uint16_t kind, audience placed) {
    rbk_mastery *table = doing->table;
    uint8_t revealed = kind == RBK_EVENT_REVEAL ? IS_REVEALED : 0;
    bool is_fresh = placed;
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++)
        is_fresh |= !(collected_card(table, i)->sight.marks & IS_REST);
    unmark(table, revealed | (is_fresh ? IS_REST : 0));
    rbki_pick_up(doing, placed);
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++) {
        collected_card(table, i)->sight.marks |= IS_REST | revealed;
        queue(doing,
              (rbk_event){.kind = kind,
                          .card = collected(table, i),
                          .player = kind == RBK_EVENT_LOOK ? doing->scope.you : 0,
                          .flags = i ? RBK_FLAG_TOGETHER : 0},
              ACTION_ADDS_UP);
    }
}

/* The order of a zone, and that in which cards were chosen, are secrets, so cards go by name. */
static void sort_by_name(rbk_mastery *table) {
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++) {
        const rbk_card *card = &collected_card(table, i)->info;
        uint64_t hash = 0;
        for (const char *at = rbki_name_text(table, card->name); *at; at++)
            hash = hash * 31 + (unsigned char)*at;
        sorted_at(table, i)->key =
            (uint64_t)card->owner << 56 | (uint64_t)card->zone << 48 | (hash & UINT64_MAX >> 16);
    }
    rbki_sort(sorted_at(table, 0), COUNT(table, SCRATCH));
}

static rbk_status show(struct instruction *doing) {
    uint16_t kind = statement_of(doing)->kind;
    bool is_by_place = argument(doing, ROLE_CARDS)->op == SET_TOP;
    audience viewers = kind == RBK_EVENT_REVEAL ? EVERYONE : viewer_bit(doing->scope.you);
    TRY(rbki_collect(doing, argument(doing, ROLE_CARDS)));
    TRY(make_room(doing, 1));
    if (!is_by_place)
        sort_by_name(doing->table);
    show_collected(doing, kind, is_by_place ? viewers : 0);
    return RBK_OK;
}

/* Moves the cards in SCRATCH to their decks, and then has each deck's share put in order. */
static void put_back(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    uint32_t way = statement_of(doing)->kind, bottom = way & TO_BOTTOM ? RBK_FLAG_BOTTOM : 0;
    rbk_event orders[RBK_MASTERY_MAX_PLAYERS] = {0};
    for (uint32_t i = 0, count = COUNT(table, SCRATCH); i < count; i++) {
        /*
         * The cards keep their present order, which is then the default when a player arranges
         * them.
         */
        struct card *card = collected_card(table, bottom ? i : count - 1 - i);
        rbki_handle(table, card);
        orders[card->info.owner - 1].card = card->info.id;
        orders[card->info.owner - 1].amount++;
        queue(doing,
              (rbk_event){.kind = RBK_EVENT_MOVE,
                          .card = card->info.id,
                          .to = RBK_ZONE_DECK,
                          .flags = bottom | (i ? RBK_FLAG_TOGETHER : 0)},
              ACTION_ADDS_UP);
    }
    for (rbk_event *order = orders; order < orders + table->state.players; order++) {
        order->kind = way & IN_RANDOM_ORDER ? RBK_EVENT_MIX : RBK_EVENT_ARRANGE;
        order->player = doing->scope.you;
        order->flags = bottom;
        if (order->amount)
            queue(doing, *order, ACTION_PART);
    }
}

/* Lists in SCRATCH the top cards of the deck, down to one that fits, and gives that one or 0. */
static uint32_t dig_to_fit(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    const struct node *limit = argument(doing, ROLE_UP_TO), *group = argument(doing, ROLE_CARDS);
    int32_t most = limit ? rbki_number(&doing->scope, limit) : INT32_MAX;
    FOR_EACH_CARD(card, table, doing->scope.you, RBK_ZONE_DECK) {
        if ((int32_t)COUNT(table, SCRATCH) >= most)
            break;
        *APPEND(struct sorted, table, SCRATCH) = (struct sorted){.value = card->info.id};
        if (rbki_is_in_set(&doing->scope, group, card))
            return card->info.id;
    }
    return 0;
}

static rbk_status dig(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    COUNT(table, SCRATCH) = 0;
    TRY(rbki_reserve(table, SCRATCH, COUNT(table, CARDS), doing->error));
    uint32_t found = dig_to_fit(doing);
    TRY(check_scope(&doing->scope));
    TRY(make_room(doing, 2));
    show_collected(doing, RBK_EVENT_REVEAL, EVERYONE);
    COUNT(table, CHOSEN) = 0;
    if (found && is_resolving(table))
        *APPEND(uint32_t, table, CHOSEN) = found;
    if (!(statement_of(doing)->kind & TO_BOTTOM))
        return RBK_OK;
    if (found) {
        queue(doing, (rbk_event){.kind = RBK_EVENT_MOVE, .card = found, .to = RBK_ZONE_HAND},
              ACTION_ADDS_UP);
        COUNT(table, SCRATCH)--;
    }
    put_back(doing);
    return RBK_OK;
}

static rbk_status put_set_back(struct instruction *doing) {
    TRY(rbki_collect(doing, argument(doing, ROLE_CARDS)));
    TRY(make_room(doing, 1));
    if (argument(doing, ROLE_CARDS)->op == SET_TOP)
        rbki_pick_up(doing, EVERYONE);
    put_back(doing);
    return RBK_OK;
}

rbk_status rbki_do_with_hidden_cards(struct instruction *doing) {
    uint32_t op = statement_of(doing)->op;
    TRY(op == DO_SHOW ? show(doing) : op == DO_DIG ? dig(doing) : put_set_back(doing));
    set_outcome(doing->table, false, 0); /* Each action that happens will add to this. */
    return RBK_OK;
}
