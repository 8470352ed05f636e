#include "mastery/state/knowledge.h"

#define FOR_EACH_FACT(each, table, number, stretch)                                                \
    FOR_EACH_ITEM(struct fact, each, table, KNOWN)                                                 \
        if ((each)->viewer == (number) && is_in_pile(each, stretch))

static bool is_in_pile(const struct fact *fact, struct stretch stretch) {
    return fact->player == stretch.player && fact->pile == stretch.pile;
}

static bool overlaps(const struct fact *fact, struct stretch stretch) {
    return fact->first <= stretch.last && fact->last >= stretch.first;
}

static bool is_within(const struct fact *fact, struct stretch stretch) {
    return fact->first >= stretch.first && fact->last <= stretch.last;
}

static void set_places(struct fact *fact, struct stretch stretch) {
    fact->first = (uint16_t)stretch.first;
    fact->last = (uint16_t)stretch.last;
}

static void add_fact(rbk_mastery *table, uint32_t viewer, const struct card *card,
                     struct stretch stretch) {
    struct fact *fact = APPEND(struct fact, table, KNOWN);
    *fact = (struct fact){.definition = card->definition,
                          .name = card->info.name,
                          .viewer = (uint8_t)viewer,
                          .player = (uint8_t)stretch.player,
                          .pile = (uint8_t)stretch.pile};
    set_places(fact, stretch);
}

/* A fact is dropped by clearing its pile, and this closes the gaps. */
static void sweep_facts(rbk_mastery *table) {
    uint32_t kept = 0;
    FOR_EACH_ITEM(struct fact, fact, table, KNOWN)
        if (fact->pile)
            ITEMS(struct fact, table, KNOWN)[kept++] = *fact;
    COUNT(table, KNOWN) = kept;
}

/* The one place that stands for a whole zone. For a deck, that is the top. */
static struct stretch place_of_zone(const rbk_mastery *table, uint32_t player, uint32_t zone) {
    if (zone == RBK_ZONE_MEMORY && !is_guest(table))
        return (struct stretch){player, RBK_ZONE_HAND, IN_MEMORY, IN_MEMORY};
    bool has_facts = !is_guest(table) && (zone <= RBK_ZONE_HAND || zone == RBK_ZONE_BANISHMENT);
    return (struct stretch){player, has_facts ? zone : 0, 1, 1};
}

/* The card's own place. In a deck, finding it takes a step for each card above it. */
static struct stretch place_of(const rbk_mastery *table, const struct card *card) {
    struct stretch place = place_of_zone(table, card->info.owner, card->info.zone);
    if (place.pile != RBK_ZONE_DECK)
        return place;
    if (!card->next)
        place.last = zone_of(table, place.player, RBK_ZONE_DECK)->count;
    else
        for (; card->previous; card = find_card(table, card->previous))
            place.last++;
    place.first = place.last;
    return place;
}

/*
 * Where in a deck a card lies, for those who cannot tell its very place: among the cards that were
 * picked up with it, or else anywhere.
 */
static struct stretch rough_place(const rbk_mastery *table, const struct card *card,
                                  struct stretch place) {
    if (!card->sight.placed)
        return (struct stretch){place.player, place.pile, 1,
                                zone_of(table, place.player, RBK_ZONE_DECK)->count};
    for (const struct card *up = card; (up = find_card(table, up->previous)) && up->sight.placed;)
        place.first--;
    for (const struct card *down = card;
         (down = find_card(table, down->next)) && down->sight.placed;)
        place.last++;
    return place;
}

/*
 * Makes a viewer lose track of the order within a stretch. A fact that reaches into the stretch
 * could now be anywhere in it, so the stretch widens to take in all such facts. This gives the
 * wider stretch.
 */
static struct stretch blur(rbk_mastery *table, uint32_t viewer, struct stretch stretch) {
    struct stretch wide = stretch;
    FOR_EACH_FACT(fact, table, viewer, stretch) {
        if (overlaps(fact, stretch)) {
            wide.first = fact->first < wide.first ? fact->first : wide.first;
            wide.last = fact->last > wide.last ? fact->last : wide.last;
        }
    }
    FOR_EACH_FACT(fact, table, viewer, stretch)
        if (overlaps(fact, wide))
            set_places(fact, wide);
    return wide;
}

/* The places that a viewer takes a card to be among. No fact then tells those places apart. */
static struct stretch place_for(rbk_mastery *table, uint32_t viewer, const struct card *card,
                                struct stretch place) {
    if (place.pile != RBK_ZONE_DECK || card->sight.placed & viewer_bit(viewer))
        return place;
    return blur(table, viewer, rough_place(table, card, place));
}

/* The viewer's narrowest fact of that name which reaches into a stretch, or null. */
static struct fact *find_fact(const rbk_mastery *table, uint32_t viewer, rbk_name name,
                              struct stretch stretch, bool must_reach_out) {
    struct fact *found = NULL;
    FOR_EACH_FACT(fact, table, viewer, stretch)
        if (fact->name == name && overlaps(fact, stretch) &&
            !(must_reach_out && is_within(fact, stretch)) &&
            (!found || fact->last - fact->first < found->last - found->first))
            found = fact;
    return found;
}

/* Those who see a card where it lies need no fact about it. */
static audience who_sees(const struct card *card) {
    struct card unshown = *card;
    unshown.sight.shown = 0;
    return rbki_visibility(&unshown).sees_face;
}

void rbki_handle(rbk_mastery *table, struct card *card) {
    if (!(card->sight.marks & IS_HANDLED))
        *APPEND(uint32_t, table, HANDLED) = card->info.id;
    card->sight.marks |= IS_HANDLED;
}

void rbki_put_down_cards(rbk_mastery *table) {
    FOR_EACH_ITEM(uint32_t, id, table, HANDLED) {
        struct card *card = find_card(table, *id);
        if (card)
            card->sight = (struct sight){.seen_by = card->sight.seen_by};
    }
    COUNT(table, HANDLED) = 0;
}

static uint32_t count_shown_alike(const rbk_mastery *table, uint32_t viewer,
                                  const struct card *card) {
    uint32_t count = 0;
    FOR_EACH_ITEM(uint32_t, id, table, HANDLED) {
        const struct card *other = find_in(table, *id, card->info.zone);
        count += other && other->info.name == card->info.name &&
                 other->info.owner == card->info.owner &&
                 other->sight.shown & ~who_sees(other) & viewer_bit(viewer) &&
                 (other == card || !(other->sight.placed & viewer_bit(viewer)));
    }
    return count;
}

/*
 * Adds the fact that a card has been shown. It may be a card that the viewer knew of, so a fact is
 * added only if more cards of that name are shown than were known.
 */
static void learn(rbk_mastery *table, uint32_t viewer, const struct card *card,
                  struct stretch place) {
    bool is_placed = place.pile == RBK_ZONE_DECK && card->sight.placed & viewer_bit(viewer);
    uint32_t shown = is_placed ? 1 : count_shown_alike(table, viewer, card), known = 0;
    place = place_for(table, viewer, card, place);
    FOR_EACH_FACT(fact, table, viewer, place)
        known += fact->name == card->info.name && is_within(fact, place);
    if (known >= shown)
        return;
    struct fact *wider = find_fact(table, viewer, card->info.name, place, true);
    if (wider)
        set_places(wider, place);
    else
        add_fact(table, viewer, card, place);
}

/* A token that has just left play is about to cease to exist, so nobody keeps track of it. */
static bool is_vanishing(const struct card *card) {
    return card->info.flags & RBK_CARD_TOKEN && card->left.zone;
}

void rbki_show(rbk_mastery *table, struct card *card, audience viewers) {
    audience newcomers = viewers & ~who_sees(card);
    /* A face-down card in an open zone stays apart, so whoever has seen it may look again. */
    if (!(HIDDEN_ZONES & zone_bit(card->info.zone))) {
        struct sight sight = card->sight;
        audience knowers = rbki_follow_departure(table, card, newcomers, card->info.zone);
        card->sight = sight;
        card->sight.seen_by |= newcomers;
        card->sight.shown |= viewers;
        rbki_follow_arrival(table, card, knowers & ~sight.shown, false);
        return;
    }
    card->sight.shown |= viewers;
    if (is_vanishing(card))
        return;
    struct stretch place = place_of(table, card);
    for (uint32_t viewer = 0; place.pile && viewer <= table->state.players; viewer++)
        if (newcomers & viewer_bit(viewer))
            learn(table, viewer, card, place);
}

/* Says whether the viewer can tell which card it is that leaves its place. */
static bool see_leave(rbk_mastery *table, uint32_t viewer, const struct card *card,
                      struct stretch place, bool sees_it, bool stays_in_pile) {
    bool is_deck = place.pile == RBK_ZONE_DECK;
    struct stretch from = place_for(table, viewer, card, place);
    struct fact *same = find_fact(table, viewer, card->info.name, from, false);
    sees_it |= is_deck && same && same->first == same->last;
    if (sees_it && same)
        same->pile = 0;
    FOR_EACH_FACT(fact, table, viewer, place) {
        if (!sees_it && overlaps(fact, from)) {
            if (stays_in_pile)
                set_places(fact, (struct stretch){.first = IN_HAND, .last = IN_MEMORY});
            else
                fact->pile = 0;
        } else if (is_deck && fact->last >= from.first) {
            fact->first -= fact->first > from.last;
            fact->last--;
        }
    }
    return sees_it;
}

audience rbki_follow_departure(rbk_mastery *table, struct card *card, audience will_see,
                               uint32_t to) {
    audience saw = who_sees(card), knowers = saw | card->sight.shown;
    struct stretch place = COUNT(table, KNOWN) ? place_of(table, card) : (struct stretch){0};
    for (uint32_t viewer = 0; place.pile && viewer <= table->state.players; viewer++)
        if (!(saw & viewer_bit(viewer)) &&
            see_leave(table, viewer, card, place, (knowers | will_see) & viewer_bit(viewer),
                      place.pile == RBK_ZONE_HAND &&
                          (to == RBK_ZONE_HAND || to == RBK_ZONE_MEMORY)))
            knowers |= viewer_bit(viewer);
    sweep_facts(table);
    card->sight = (struct sight){.marks = card->sight.marks & ~IS_REST};
    return knowers;
}

/*
 * A fact may say that a card is in the hand or in memory. Once one of those is empty, the card must
 * be in the other.
 */
static void settle_hand(rbk_mastery *table, struct stretch place) {
    uint32_t other = place.first == IN_HAND ? RBK_ZONE_MEMORY : RBK_ZONE_HAND;
    if (!zone_of(table, place.player, other)->count)
        FOR_EACH_ITEM(struct fact, fact, table, KNOWN)
            if (is_in_pile(fact, place))
                set_places(fact, place);
}

void rbki_follow_arrival(rbk_mastery *table, struct card *card, audience knowers, bool is_on_top) {
    struct stretch place = place_of(table, card);
    if (!place.pile || is_vanishing(card))
        return;
    if (place.pile == RBK_ZONE_DECK && is_on_top) {
        FOR_EACH_ITEM(struct fact, fact, table, KNOWN) {
            fact->first += is_in_pile(fact, place);
            fact->last += is_in_pile(fact, place);
        }
    }
    /* Until it is put down, those who know it can still put it in order among others. */
    if (place.pile == RBK_ZONE_DECK && card->sight.marks & IS_HANDLED)
        card->sight.shown = knowers;
    if (place.pile == RBK_ZONE_HAND)
        settle_hand(table, place);
    knowers &= ~who_sees(card);
    for (uint32_t viewer = 0; viewer <= table->state.players; viewer++)
        if (knowers & viewer_bit(viewer))
            add_fact(table, viewer, card, place);
}

void rbki_follow_arranging(rbk_mastery *table, uint32_t player, uint32_t count, bool is_bottom,
                           uint32_t arranger) {
    const struct zone *deck = zone_of(table, player, RBK_ZONE_DECK);
    count = count < deck->count ? count : deck->count;
    uint32_t first = is_bottom ? deck->count - count + 1 : 1, known = 0;
    struct stretch stretch = {player, RBK_ZONE_DECK, first, first + count - 1};
    if (count < 2)
        return;
    FOR_EACH_FACT(fact, table, arranger, stretch)
        known += is_within(fact, stretch);
    /* Someone who arranges cards that they have not all seen learns nothing by it. */
    bool keeps_track = arranger && known == count;
    for (uint32_t viewer = 0; viewer <= table->state.players; viewer++)
        if (!keeps_track || viewer != arranger)
            blur(table, viewer, stretch);
    FOR_EACH_FACT(fact, table, arranger, stretch)
        if (keeps_track && is_within(fact, stretch))
            fact->pile = 0;
    sweep_facts(table);

    struct card *card = find_card(table, is_bottom ? deck->last : deck->first);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t place = is_bottom ? stretch.last - i : first + i;
        if (keeps_track)
            add_fact(table, arranger, card, (struct stretch){player, RBK_ZONE_DECK, place, place});
        card->sight.shown &= arranger ? viewer_bit(arranger) : 0;
        card->sight.placed = 0;
        card = find_card(table, is_bottom ? card->previous : card->next);
    }
}

void rbki_forget_zone(rbk_mastery *table, uint32_t player, uint32_t zone) {
    struct stretch pile = place_of_zone(table, player, zone);
    FOR_EACH_ITEM(struct fact, fact, table, KNOWN)
        if (is_in_pile(fact, pile))
            fact->pile = 0;
    sweep_facts(table);
    FOR_EACH_ITEM(uint32_t, id, table, HANDLED) {
        struct card *card = find_in(table, *id, zone);
        if (card && card->info.owner == player)
            card->sight.shown = card->sight.placed = 0;
    }
}

void rbki_list_face_up_cards(rbk_mastery *view) {
    FOR_EACH_ITEM(struct card, card, view, CARDS) {
        if (card->sight.seen_by && is_zone_hidden(view, card->info.controller, card->info.zone) &&
            rbki_relist_card(view, card->info.id, card->info.controller, card->info.zone))
            zone_of(view, card->info.controller, card->info.zone)->count--;
    }
}
