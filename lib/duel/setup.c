/* Starting a duel, from two decks or from a table that has been laid out. */
#include "duel/decks/deck.h"
#include "duel/duel.h"
#include "mastery/actions/families.h"
#include "mastery/effects/effects.h"
#include "mastery/state/chance.h"
#include "mastery/state/moves.h"

enum {
    DUEL_FLAGS = RBK_MASTERY_MAY_2026 | RBK_MASTERY_AUGUST_2026 | RBK_MASTERY_REASONS,
    USUAL_EVENTS = 2048
};

static rbk_status put_out_champion(rbk_mastery *table, uint32_t player, rbk_error *error) {
    if (champion_of(table, player))
        return RBK_OK;
    TRY(rbki_begin_change(table, error));
    FOR_EACH_CARD(card, table, player, RBK_ZONE_MATERIAL) {
        if (card_is(card, RBK_NAME_CHAMPION) && !card->info.level) {
            rbk_card on_field = card->info;
            on_field.zone = RBK_ZONE_FIELD;
            rbki_set_card(table, card, on_field);
            return rbki_end_laying_out(table);
        }
    }
    return FAIL_ABOUT(error, RBK_INVALID_POSITION, player, "no-champion",
                      "player %u has no level 0 champion to start with", (unsigned)player);
}

static rbk_status start(rbk_duel *duel, bool is_opening, rbk_error *error) {
    rbk_mastery *table = duel->table;
    TRY(rbki_note_decks(duel, error));
    for (uint32_t seat = 0; is_opening && seat < 2; seat++)
        TRY(put_out_champion(table, in_turn_order(table, seat), error));
    duel->progress.stage = is_opening ? STAGE_FIRST_CHAMPION : STAGE_IN_PHASE;
    if (!is_opening && (!table->turn.phase || table->turn.phase == RBK_PHASE_OTHER)) {
        table->turn.phase = table->turn.phase_reached = RBK_PHASE_MAIN;
        table->turn.is_past_main = true;
    }
    TRY(rbki_run_duel(duel, error));
    return rbki_settle(duel, error);
}

/* The first copy brings the card's text to the table, and the others are made from that. */
static rbk_status lay_out_row(rbk_mastery *table, const rbk_cards *cards, const char *name,
                              uint32_t copies, rbk_card place, rbk_error *error) {
    uint32_t id;
    place.size = sizeof place;
    TRY(rbk_mastery_add_defined_card(table, cards, name, &place, &id, error));
    while (--copies) {
        TRY(rbki_make_room(table, error));
        TRY(rbki_lay_another(table, id, error));
    }
    return RBK_OK;
}

static rbk_status lay_out_deck(rbk_mastery *table, const rbk_cards *cards, const rbk_deck *deck,
                               uint16_t player, rbk_error *error) {
    for (uint32_t i = 0; i < rbk_deck_count_rows(deck); i++) {
        char name[RBK_MASTERY_MAX_NAME_BYTES + 1];
        rbk_deck_row row = {.size = sizeof row};
        TRY(rbk_deck_get_row(deck, i, &row));
        TRY(rbk_deck_write_name(deck, i, name, sizeof name, NULL));
        rbk_card place = {.owner = player,
                          .zone = row.part == RBK_DECK_MAIN ? RBK_ZONE_DECK : RBK_ZONE_MATERIAL};
        if (row.part != RBK_DECK_SIDEBOARD && row.copies)
            TRY(lay_out_row(table, cards, name, row.copies, place, error));
    }
    TRY(rbki_make_room(table, error));
    return rbki_shuffle_by_chance(table, player, error);
}

/* A pool that grows moves them all, so each starts with about what a whole duel will need. */
static rbk_status reserve_usual_room(rbk_mastery *table, const rbk_deck *const decks[2],
                                     rbk_error *error) {
    size_t room[POOL_COUNT] = {
        [COUNTERS] = 48, [ENTRIES] = 16,     [QUEUE] = 80,   [UNMATCHED] = 40, [LOG] = USUAL_EVENTS,
        [REPLACED] = 8,  [DEFENDERS] = 12,   [WOUNDED] = 32, [BATCHED] = 4,    [WEAPONS] = 10,
        [TARGETS] = 12,  [CHOSEN] = 12,      [LOOPS] = 12,   [ANSWERED] = 8,   [KNOWN] = 200,
        [HANDLED] = 24,  [DECLARED] = 4,     [HISTORY] = 96, [NOTES] = 8,      [INTERRUPTIONS] = 1,
        [HELD] = 8,      [HELD_ACTIONS] = 4, [MET] = 4,      [PLAYS] = 2,      [FACES] = 4,
        [TRACES] = 96,   [TERMS] = 12,       [RULES] = 12,   [GIVEN] = 24,     [TEMPLATES] = 2,
        [MASTERIES] = 1};
    size_t cards = 0, kinds = 0;
    for (size_t i = 0; i < 2; i++) {
        cards += rbk_deck_count_cards(decks[i], RBK_DECK_MAIN) +
                 rbk_deck_count_cards(decks[i], RBK_DECK_MATERIAL);
        kinds += rbk_deck_count_rows(decks[i]);
    }
    room[CARDS] = cards + 12;
    room[OPTIONS] = room[ANSWER] = room[SCRATCH] = 2 * room[CARDS];
    room[ABILITIES] = 7 * cards / 4;
    room[PAYMENT] = room[TO_CHECK] = cards + 64;
    room[STATEMENTS] = 8 * kinds;
    room[NODES] = 28 * kinds;
    room[SOURCE] = 480 * kinds;
    room[TEXT] = 40 * kinds;
    room[NAMES] = 4 * kinds;
    room[NAME_INDEX] = 8 * kinds + 1;
    TRY(rbki_reserve_all(table, room, error));
    return rbki_reserve_names(table, (uint32_t)room[NAMES], 0, error);
}

static rbk_status deal(rbk_duel *duel, const rbk_cards *cards, const rbk_deck *const decks[2],
                       rbk_error *error) {
    rbk_mastery *table = duel->table;
    TRY(reserve_usual_room(table, decks, error));
    TRY(lay_out_deck(table, cards, decks[0], 1, error));
    TRY(lay_out_deck(table, cards, decks[1], 2, error));
    TRY(rbki_check_hostless_texts(table, error));
    return start(duel, true, error);
}

/* A list's own faults cannot say which of the two lists it is. */
static rbk_status check_deck(const rbk_deck *deck, uint32_t player, rbk_error *error) {
    if (!deck->fault_count)
        return RBK_OK;
    const rbk_error *fault = deck->faults;
    rbk_error named = {.size = sizeof named};
    rbki_report(&named, fault->status, (int32_t)player, fault->reason, "in player %u's deck, %s",
                (unsigned)player, fault->message);
    named.offset = fault->offset;
    named.line = fault->line;
    named.column = fault->column;
    if (rbki_sized_is_valid(error))
        rbki_sized_write(error, &named, sizeof named);
    return fault->status;
}

rbk_status rbk_duel_new(const rbk_cards *cards, const rbk_deck *deck_1, const rbk_deck *deck_2,
                        uint64_t seed, const rbk_duel_options *options,
                        const rbk_allocator *allocator, rbk_duel **duel, rbk_error *error) {
    const rbk_deck *const decks[] = {deck_1, deck_2};
    rbk_duel_options chosen = {0};
    if (!cards || !deck_1 || !deck_2 || !duel)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (options)
        TRY(rbki_sized_read(&chosen, sizeof chosen, options, error));
    if (chosen.flags & ~(uint32_t)DUEL_FLAGS)
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range",
                    "a duel's only options are the masteries' edition and logging reasons");
    if (deck_1->cards_hash != deck_2->cards_hash)
        return FAIL(error, RBK_INVALID_ARGUMENT, "different-cards",
                    "the two decks were read with different cards: read both with the same");
    TRY(check_deck(deck_1, 1, error));
    TRY(check_deck(deck_2, 2, error));
    rbk_mastery_options for_table = {
        .size = sizeof for_table, .flags = chosen.flags, .first_player = chosen.first_player};
    rbk_mastery *table;
    rbk_duel *made;
    TRY(rbk_mastery_new(&for_table, allocator, &table, error));
    TRY(rbki_new_duel(table, &made, error));
    rbki_set_seed(table, seed);
    /* The coin is tossed in any case, so that naming the first player leaves the deal as it is. */
    uint32_t toss = 1 + rbki_random_below(table, 2);
    table->state.turn_player = (uint16_t)(chosen.first_player ? chosen.first_player : toss);
    return rbki_hand_out(made, deal(made, cards, decks, error), duel);
}

rbk_status rbk_duel_from_table(const rbk_mastery *table, uint32_t where, rbk_duel **duel,
                               rbk_error *error) {
    if (!table || !duel || where > RBK_DUEL_START_OPENING)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (table->state.is_view || table->state.players != 2 ||
        table->state.flags & (RBK_MASTERY_GUEST | RBK_MASTERY_AUTO_PASS))
        return FAIL(error, RBK_INVALID_POSITION, "unfit-table",
                    "a duel needs a full table of two players, that is no guest and does not pass "
                    "by itself");
    TRY(rbki_check_hostless_table(table, error));
    rbk_duel *made;
    TRY(rbki_new_duel_on_clone(table, &made, error));
    return rbki_hand_out(made, start(made, where == RBK_DUEL_START_OPENING, error), duel);
}
