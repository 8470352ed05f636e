/*
 * Dealing afresh the cards that one viewer has not seen. A seat is the place of one such card, with
 * all that the viewer knows of that place. The cards change seats, and whatever referred to a card
 * then refers to the one that has taken its seat.
 */
#include "core/memory.h"
#include "core/random.h"
#include "mastery/state/chance.h"
#include "mastery/state/counters.h"
#include "mastery/state/decisions.h"
#include "mastery/state/knowledge.h"
#include "mastery/state/plays.h"
#include "mastery/state/terms.h"
#include "mastery/storage/storage.h"

struct seat {
    uint32_t former, taker; /* The ids of the card that had it, and of the one that gets it. */
    uint32_t place;         /* As a fact counts places. */
    uint32_t alias, banisher, moved_by;
    struct sight sight;
    uint16_t flags;
    uint8_t pile, zone, marks, former_zone, former_controller;
    bool is_material; /* Champions and Regalia never pass for cards of the main deck. */
    bool is_shown;    /* The viewer is looking at its card, which therefore stays. */
    bool has_fact;
};

/* This is kept for each item of CARDS. */
struct lot {
    uint32_t successor; /* The card that has taken this one's seat, or 0 if nothing changes. */
    bool is_free;       /* It has yet to be given a seat. */
    bool is_offered;    /* The viewer has found it in a search, so it stays in its deck. */
};

struct dealing {
    rbk_mastery *table;
    uint32_t viewer;
    uint64_t random;
    struct lot *lots;
    struct seat *seats; /* Those of the player whose cards are being dealt. */
    uint32_t *spare;
    uint32_t count;
};

static struct lot *lot_of(const struct dealing *deal, const struct card *card) {
    return &deal->lots[card - ITEMS(struct card, deal->table, CARDS)];
}

/* A search shows the cards that fit, but not where in the deck they lie. */
static bool is_searching(const rbk_mastery *table) {
    const struct entry *entry = &table->resolving;
    if (!entry->statement || !is_statement(table, entry->stage, 0))
        return false;
    struct nodes arguments = arguments_of(table, entry->stage);
    FOR_EACH_NODE(argument, arguments)
        if (has_node(argument, SET_TOP))
            return false;
    return true;
}

static void mark_offered(struct dealing *deal) {
    const rbk_mastery *table = deal->table;
    if (table->decision.player == deal->viewer && is_about_cards(table->decision.kind))
        FOR_EACH_ITEM(uint32_t, id, table, OPTIONS)
            if (find_card(table, *id))
                lot_of(deal, find_card(table, *id))->is_offered = true;
}

static void add_seat(struct dealing *deal, const struct card *card, uint32_t place) {
    struct lot *lot = lot_of(deal, card);
    bool is_shown = card->sight.shown & viewer_bit(deal->viewer);
    if (!is_shown && rbki_visibility(card).sees_face & viewer_bit(deal->viewer))
        return;
    uint8_t zone = (uint8_t)card->info.zone;
    is_shown |= lot->is_offered && (zone != RBK_ZONE_DECK || !is_searching(deal->table));
    lot->is_free = !is_shown;
    deal->seats[deal->count++] =
        (struct seat){.former = card->info.id,
                      .taker = is_shown ? card->info.id : 0,
                      .place = place,
                      .alias = card->info.alias,
                      .banisher = card->banisher,
                      .moved_by = card->moved_by,
                      .sight = card->sight,
                      .flags = card->info.flags & RBK_CARD_FACE_DOWN,
                      .pile = zone == RBK_ZONE_MEMORY ? RBK_ZONE_HAND : zone,
                      .zone = zone,
                      .marks = card->marks,
                      .former_zone = card->former_zone,
                      .former_controller = card->former_controller,
                      .is_material = rbki_is_material_card(deal->table, card),
                      .is_shown = is_shown};
}

static const uint8_t ZONES[] = {RBK_ZONE_DECK, RBK_ZONE_MATERIAL, RBK_ZONE_HAND, RBK_ZONE_MEMORY,
                                RBK_ZONE_BANISHMENT};

static void list_seats(struct dealing *deal, uint32_t player) {
    deal->count = 0;
    for (size_t i = 0; i < COUNT_OF(ZONES); i++) {
        uint32_t depth = 0;
        FOR_EACH_CARD(card, deal->table, player, ZONES[i])
            add_seat(deal, card,
                     ZONES[i] == RBK_ZONE_DECK     ? ++depth
                     : ZONES[i] == RBK_ZONE_MEMORY ? IN_MEMORY
                                                   : 1);
    }
}

/* Seats a card in one of the free seats of a stretch, if there is one. */
static void seat_within(struct dealing *deal, const struct card *card, struct stretch stretch) {
    uint32_t count = 0;
    bool is_material = rbki_is_material_card(deal->table, card);
    for (uint32_t i = 0; i < deal->count; i++) {
        const struct seat *seat = &deal->seats[i];
        if (!seat->taker && seat->pile == stretch.pile && seat->place >= stretch.first &&
            seat->place <= stretch.last && seat->is_material == is_material)
            deal->spare[count++] = i;
    }
    if (!count)
        return;
    deal->seats[deal->spare[random_below(&deal->random, count)]].taker = card->info.id;
    lot_of(deal, card)->is_free = false;
}

static void honor_fact(struct dealing *deal, const struct fact *fact) {
    for (uint32_t i = 0; i < deal->count; i++) {
        struct seat *seat = &deal->seats[i];
        if (seat->is_shown && !seat->has_fact && seat->pile == fact->pile &&
            seat->place >= fact->first && seat->place <= fact->last &&
            find_card(deal->table, seat->former)->info.name == fact->name) {
            seat->has_fact = true;
            return;
        }
    }
    /* A card that was found in the deck can be the one that a fact about the deck means. */
    const struct card *found = NULL;
    FOR_EACH_ITEM(struct card, card, deal->table, CARDS) {
        const struct lot *lot = lot_of(deal, card);
        if (lot->is_free && card->info.name == fact->name &&
            (lot->is_offered ? fact->pile == RBK_ZONE_DECK : !found))
            found = card;
    }
    if (found)
        seat_within(deal, found, (struct stretch){0, fact->pile, fact->first, fact->last});
}

/* Any two facts are apart or one lies within the other, so the narrowest go first and all fit. */
static void honor_facts(struct dealing *deal, uint32_t player) {
    rbk_mastery *table = deal->table;
    const struct fact *facts = ITEMS(struct fact, table, KNOWN);
    uint32_t count = 0;
    for (uint32_t i = 0; i < COUNT(table, KNOWN); i++)
        if (facts[i].viewer == deal->viewer && facts[i].player == player)
            *sorted_at(table, count++) =
                (struct sorted){(uint16_t)(facts[i].last - facts[i].first), i, 0};
    rbki_sort(sorted_at(table, 0), count);
    for (uint32_t i = 0; i < count; i++)
        honor_fact(deal, &facts[sorted_at(table, i)->value]);
    FOR_EACH_ITEM(struct card, card, table, CARDS)
        if (lot_of(deal, card)->is_free && lot_of(deal, card)->is_offered)
            seat_within(deal, card, (struct stretch){0, RBK_ZONE_DECK, 1, UINT32_MAX});
}

/* The cards are taken in the order of their ids, which does not depend on where they were. */
static void seat_the_rest(struct dealing *deal, bool is_material) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < deal->count; i++)
        if (!deal->seats[i].taker && deal->seats[i].is_material == is_material)
            deal->spare[count++] = i;
    FOR_EACH_ITEM(struct card, card, deal->table, CARDS) {
        struct lot *lot = lot_of(deal, card);
        if (!count || !lot->is_free || rbki_is_material_card(deal->table, card) != is_material)
            continue;
        uint32_t *picked = &deal->spare[random_below(&deal->random, count)];
        deal->seats[*picked].taker = card->info.id;
        *picked = deal->spare[--count];
        lot->is_free = false;
    }
}

/* An alias in a deck tells which card it is, so there the taker gets a new one. */
static void take_seat(struct dealing *deal, const struct seat *seat) {
    rbk_mastery *table = deal->table;
    struct card *card = find_card(table, seat->taker);
    const struct card *former = find_card(table, seat->former);
    if (seat->is_shown)
        return;
    if (!lot_of(deal, former)->is_offered)
        lot_of(deal, former)->successor = seat->taker;
    if (!lot_of(deal, card)->is_offered)
        card->info.alias = seat->zone == RBK_ZONE_DECK ? next_id(&table->clock) : seat->alias;
    card->info.zone = seat->zone;
    card->info.flags = (card->info.flags & ~RBK_CARD_FACE_DOWN) | seat->flags;
    card->banisher = seat->banisher;
    card->moved_by = seat->moved_by;
    card->sight = seat->sight;
    card->marks = seat->marks;
    card->former_zone = seat->former_zone;
    card->former_controller = seat->former_controller;
    rbki_renew_abilities(table, card);
}

static void change_seats(struct dealing *deal, uint32_t player) {
    rbk_mastery *table = deal->table;
    uint32_t count = 0, next = 0;
    for (size_t i = 0; i < COUNT_OF(ZONES); i++) {
        FOR_EACH_CARD(card, table, player, ZONES[i]) {
            bool has_seat = next < deal->count && deal->seats[next].former == card->info.id;
            deal->spare[count++] = has_seat ? deal->seats[next++].taker : card->info.id;
        }
        *zone_of(table, player, ZONES[i]) = (struct zone){0};
    }
    for (uint32_t i = 0; i < deal->count; i++)
        take_seat(deal, &deal->seats[i]);
    for (uint32_t i = 0; i < count; i++)
        rbki_link_card(table, find_card(table, deal->spare[i]), false);
}

static void follow(const struct dealing *deal, uint32_t *id) {
    const struct card *card = find_card(deal->table, *id);
    if (card && lot_of(deal, card)->successor)
        *id = lot_of(deal, card)->successor;
}

static void follow_event(const struct dealing *deal, rbk_event *event) {
    follow(deal, &event->card);
    follow(deal, &event->source);
    follow(deal, &event->target);
}

/* An event keeps no name that the viewer did not see, since that may now be false. */
static void follow_logged(const struct dealing *deal, struct logged *event) {
    audience viewer = viewer_bit(deal->viewer);
    follow_event(deal, &event->info);
    event->info.card_name = event->card.sees_face & viewer ? event->info.card_name : 0;
    event->info.source_name = event->source.sees_face & viewer ? event->info.source_name : 0;
    event->info.target_name = event->target.sees_face & viewer ? event->info.target_name : 0;
}

/* An entry's source is the card whose text it has, so only a hidden target changes. */
static void follow_entry(const struct dealing *deal, struct entry *entry) {
    follow(deal, &entry->info.target);
    follow_logged(deal, &entry->trigger);
}

static void follow_work(const struct dealing *deal) {
    rbk_mastery *table = deal->table;
    FOR_EACH_ITEM(struct action, action, table, QUEUE)
        follow(deal, &action->info.card);
    FOR_EACH_ITEM(struct action, action, table, HELD_ACTIONS)
        follow(deal, &action->info.card);
    FOR_EACH_ITEM(struct logged, event, table, UNMATCHED)
        follow_logged(deal, event);
    FOR_EACH_ITEM(struct happening, past, table, HISTORY)
        follow_logged(deal, &past->event);
    FOR_EACH_ITEM(struct entry, entry, table, ENTRIES)
        follow_entry(deal, entry);
    FOR_EACH_ITEM(struct interruption, waiting, table, INTERRUPTIONS)
        follow_entry(deal, &waiting->entry);
    follow_entry(deal, &table->resolving);
    follow_event(deal, &table->outcome);
    follow_event(deal, &table->own_outcome);
    FOR_EACH_ITEM(struct target, target, table, TARGETS)
        follow(deal, &target->card);
    FOR_EACH_ITEM(uint32_t, id, table, CHOSEN)
        follow(deal, id);
    FOR_EACH_ITEM(uint32_t, id, table, HANDLED)
        follow(deal, id);
    FOR_EACH_ITEM(struct listed_card, item, table, PAYMENT)
        follow(deal, &item->card);
    FOR_EACH_ITEM(struct note, note, table, NOTES)
        follow(deal, &note->card);
    FOR_EACH_ITEM(struct play, play, table, PLAYS)
        if (!play->entry)
            follow(deal, &play->card);
    if (is_about_cards(table->decision.kind))
        FOR_EACH_ITEM(uint32_t, id, table, OPTIONS)
            follow(deal, id);
    COUNT(table, ANSWER) = 0;
}

/* Effects and counters, as on a card that was banished face down, belong to the seat. */
static void follow_attachments(const struct dealing *deal) {
    rbk_mastery *table = deal->table;
    FOR_EACH_ITEM(struct ability, ability, table, ABILITIES) {
        if (!ability->info.kind || is_printed(&ability->info))
            continue;
        uint32_t card = attached_to(&ability->info);
        follow(deal, &card);
        if (card != attached_to(&ability->info))
            rbki_reattach(table, ability, card);
    }
    struct counters *counters = ITEMS(struct counters, table, COUNTERS);
    for (uint32_t i = 0; i < COUNT(table, COUNTERS); i++) {
        struct counters moved = counters[i];
        uint32_t place = i;
        if (moved.place == RBK_ON_CARD || moved.place == RBK_ON_LAST_KNOWN)
            follow(deal, &moved.holder);
        for (; place && counters[place - 1].holder > moved.holder; place--)
            counters[place] = counters[place - 1];
        counters[place] = moved;
    }
    FOR_EACH_ITEM(struct card, card, table, CARDS)
        if (card->counter_kinds)
            rbki_sift_counters(table, card->info.id);
    for (uint32_t i = 0; i < COUNT(table, COUNTERS); i++)
        rbki_sift_counters(table, counters[i].holder);
}

/*
 * What the other players remembered of the dealt cards may now be false. They are left with what
 * the spectator knows, and with what they know of the viewer's own hand.
 */
static void rewrite_facts(rbk_mastery *table, uint32_t viewer) {
    struct fact *facts = ITEMS(struct fact, table, KNOWN);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < COUNT(table, KNOWN); i++)
        if (!facts[i].viewer || facts[i].viewer == viewer ||
            (facts[i].player == viewer && facts[i].pile == RBK_ZONE_HAND))
            facts[kept++] = facts[i];
    COUNT(table, KNOWN) = kept;
    for (uint32_t i = 0; i < kept; i++) {
        for (uint32_t other = 1; other <= table->state.players; other++) {
            struct fact fact = facts[i];
            fact.viewer = (uint8_t)other;
            bool is_kept_or_seen = fact.pile == RBK_ZONE_HAND
                                       ? fact.player == other || fact.player == viewer
                                       : fact.pile == RBK_ZONE_MATERIAL && fact.player == other;
            if (!facts[i].viewer && other != viewer && !is_kept_or_seen)
                *APPEND(struct fact, table, KNOWN) = fact;
        }
    }
}

rbk_status rbki_redeal(rbk_mastery *table, uint32_t viewer, uint64_t seed, rbk_error *error) {
    size_t cards = (size_t)COUNT(table, CARDS) + 1;
    size_t size = cards * (sizeof(struct seat) + sizeof(struct lot) + sizeof(uint32_t));
    COUNT(table, SCRATCH) = COUNT(table, LOG) = table->state.dropped_events = 0;
    TRY(rbki_reserve(table, SCRATCH, COUNT(table, KNOWN), error));
    TRY(rbki_reserve(table, KNOWN, (size_t)COUNT(table, KNOWN) * (table->state.players - 1U),
                     error));
    struct seat *seats = allocate(&table->allocator, size);
    if (!seats)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    struct dealing deal = {table, viewer, seed, .seats = seats, .lots = (void *)(seats + cards)};
    deal.spare = (void *)(deal.lots + cards);
    memset(deal.lots, 0, cards * sizeof *deal.lots);
    mark_offered(&deal);
    for (uint32_t player = 1; player <= table->state.players; player++) {
        list_seats(&deal, player);
        honor_facts(&deal, player);
        seat_the_rest(&deal, false);
        seat_the_rest(&deal, true);
        change_seats(&deal, player);
    }
    follow_work(&deal);
    follow_attachments(&deal);
    rewrite_facts(table, viewer);
    table->layered_at = 0;
    rbki_set_seed(table, random_bits(&deal.random));
    release(&table->allocator, seats, size);
    return RBK_OK;
}
