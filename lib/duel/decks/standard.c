#include "duel/decks/standard.h"

#include "duel/decks/lines.h"

enum {
    FEWEST_MAIN_CARDS = 60,
    MOST_MAIN_COPIES = 4,
    MOST_MATERIAL_CARDS = 12,
    MOST_MATERIAL_COPIES = 1,
    MOST_SIDEBOARD_POINTS = 15, /* Every card scores, so this is also the limit of 15 cards. */
    POINTS_OF_MATERIAL_CARD = 3
};

/* Whether adding `added` has just taken a total past `most`, so that a limit is reported once. */
static bool passes(uint32_t total, uint32_t added, uint32_t most) {
    return total > most && total - added <= most;
}

/* A line that has just been added. `copies` is the new total of its row. */
struct addition {
    const rbk_deck *deck;
    const struct deck_tally *tally;
    const struct catalogue_card *card;
    rbk_deck_row row;
    uint32_t copies, points;
};

static rbk_status check_part(const struct addition *added, rbk_error *fault) {
    uint32_t home = added->card->is_material ? RBK_DECK_MATERIAL : RBK_DECK_MAIN;
    if (added->row.part == home || added->row.part == RBK_DECK_SIDEBOARD)
        return RBK_OK;
    return FAIL(fault, RBK_INVALID_POSITION, "wrong-deck", "%s belongs in the %s, since it is %s",
                added->card->name, rbki_deck_part_name(home),
                added->card->is_material ? "a Champion or Regalia" : "no Champion or Regalia");
}

static rbk_status check_copies(const struct addition *added, rbk_error *fault) {
    uint32_t part = added->row.part;
    uint32_t most = part == RBK_DECK_MAIN ? MOST_MAIN_COPIES : MOST_MATERIAL_COPIES;
    if (part == RBK_DECK_SIDEBOARD || !passes(added->copies, added->row.copies, most))
        return RBK_OK;
    return FAIL(fault, RBK_INVALID_POSITION, "too-many-copies",
                "that makes %u copies of %s, and a %s may have %u", added->copies,
                added->card->name, rbki_deck_part_name(part), most);
}

static rbk_status check_divine_relic(const struct addition *added, rbk_error *fault) {
    const char *first = added->tally->divine_relic;
    if (added->row.part != RBK_DECK_MATERIAL || !added->card->is_divine_relic ||
        first == added->card->name)
        return RBK_OK;
    return FAIL(fault, RBK_INVALID_POSITION, "second-divine-relic",
                "a material deck may have one Divine Relic, and %s comes after %s",
                added->card->name, first);
}

static rbk_status check_size(const struct addition *added, rbk_error *fault) {
    uint32_t cards = added->deck->cards[RBK_DECK_MATERIAL], points = added->tally->sideboard_points;
    if (added->row.part == RBK_DECK_MATERIAL &&
        passes(cards, added->row.copies, MOST_MATERIAL_CARDS))
        return FAIL(fault, RBK_INVALID_POSITION, "material-too-large",
                    "that makes %u cards in the material deck, which may have %d", cards,
                    MOST_MATERIAL_CARDS);
    if (passes(points, added->points, MOST_SIDEBOARD_POINTS))
        return FAIL(fault, RBK_INVALID_POSITION, "sideboard-too-large",
                    "that makes %u points in the sideboard, which may have %d; a Champion or "
                    "Regalia scores %d, and any other card 1",
                    points, MOST_SIDEBOARD_POINTS, POINTS_OF_MATERIAL_CARD);
    return RBK_OK;
}

rbk_status rbki_add_to_deck(rbk_deck *deck, struct deck_tally *tally,
                            const struct catalogue_card *card, rbk_deck_row row) {
    struct addition added = {.deck = deck, .tally = tally, .card = card, .row = row};
    TRY(rbki_add_deck_row(deck, row, card->name, &added.copies));
    if (!tally->first_line[row.part])
        tally->first_line[row.part] = row.line;
    if (row.part == RBK_DECK_SIDEBOARD)
        added.points = row.copies * (card->is_material ? POINTS_OF_MATERIAL_CARD : 1);
    tally->sideboard_points += added.points;
    if (row.part == RBK_DECK_MATERIAL) {
        tally->has_level_0_champion |= card->is_level_0_champion;
        if (card->is_divine_relic && !tally->divine_relic)
            tally->divine_relic = card->name;
    }

    /* A card in the wrong deck would break that deck's other rules only by being there. */
    rbk_error fault = {.size = sizeof fault};
    if (check_part(&added, &fault) != RBK_OK || check_copies(&added, &fault) != RBK_OK ||
        check_divine_relic(&added, &fault) != RBK_OK)
        TRY(rbki_add_deck_fault(deck, &fault, row.line));
    if (check_size(&added, &fault) != RBK_OK)
        TRY(rbki_add_deck_fault(deck, &fault, row.line));
    return RBK_OK;
}

static rbk_status check_main_size(const rbk_deck *deck, const struct deck_tally *tally,
                                  rbk_error *fault) {
    uint32_t cards = deck->cards[RBK_DECK_MAIN] + tally->unread_main_cards;
    if (cards >= FEWEST_MAIN_CARDS)
        return RBK_OK;
    return FAIL(fault, RBK_INVALID_POSITION, "too-few-cards",
                "the main deck has %u card%s, and needs at least %d", cards, cards == 1 ? "" : "s",
                FEWEST_MAIN_CARDS);
}

static rbk_status check_champion(const struct deck_tally *tally, rbk_error *fault) {
    if (tally->has_level_0_champion)
        return RBK_OK;
    return FAIL(fault, RBK_INVALID_POSITION, "no-level-0-champion",
                "the material deck has no level 0 champion to start with");
}

/* A fault of a part that the list lacks altogether is put on the list's first line. */
static uint32_t line_of_part(const struct deck_tally *tally, uint32_t part) {
    return tally->first_line[part] ? tally->first_line[part] : 1;
}

rbk_status rbki_finish_deck(rbk_deck *deck, const struct deck_tally *tally) {
    rbk_error fault = {.size = sizeof fault};
    if (check_main_size(deck, tally, &fault) != RBK_OK)
        TRY(rbki_add_deck_fault(deck, &fault, line_of_part(tally, RBK_DECK_MAIN)));
    if (check_champion(tally, &fault) != RBK_OK)
        TRY(rbki_add_deck_fault(deck, &fault, line_of_part(tally, RBK_DECK_MATERIAL)));
    return RBK_OK;
}
