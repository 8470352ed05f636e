#include "support/shipped.h"

#include "support/test.h"

#include <stdio.h>

enum {
    LONGEST_TEXT = 1 << 20
};

static const char *const CARD_PATHS[] = {CARD_FILES};
static const char *const DECK_PATHS[] = {DECK_FILES};
static char text[LONGEST_TEXT];

/* Reads a file into `text` at `length`, and returns the new length. */
static size_t append_file(const char *path, size_t length) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    length += fread(text + length, 1, LONGEST_TEXT - 1 - length, file);
    assert_true(feof(file));
    fclose(file);
    text[length] = '\n';
    return length + 1;
}

const rbk_cards *shipped_cards(void) {
    static rbk_cards *cards;
    if (!cards) {
        size_t length = 0;
        for (size_t i = 0; i < COUNT_OF(CARD_PATHS); i++)
            length = append_file(CARD_PATHS[i], length);
        assert_ok(rbk_cards_compile(text, length, 0, NULL, &cards, NULL));
    }
    return cards;
}

const rbk_deck *shipped_deck(uint32_t index) {
    static rbk_deck *decks[COUNT_OF(DECK_PATHS)];
    if (!decks[index]) {
        const rbk_cards *cards = shipped_cards();
        size_t length = append_file(DECK_PATHS[index], 0);
        assert_ok(rbk_deck_read(cards, text, length, NULL, &decks[index], NULL));
    }
    return decks[index];
}

const char *shipped_deck_path(uint32_t index) {
    return DECK_PATHS[index];
}

uint32_t count_shipped_decks(void) {
    return COUNT_OF(DECK_PATHS);
}

rbk_duel *shipped_duel(uint64_t seed) {
    uint32_t count = count_shipped_decks();
    const rbk_deck *first = shipped_deck((uint32_t)(seed % count));
    const rbk_deck *second = shipped_deck((uint32_t)((seed + seed / count + 3) % count));
    rbk_duel *duel;
    assert_ok(rbk_duel_new(shipped_cards(), first, second, seed, NULL, NULL, &duel, NULL));
    return duel;
}

static uint32_t weight_of(const rbk_duel *duel, const rbk_duel_move_info *move) {
    const rbk_mastery *table = rbk_duel_table(duel);
    rbk_turn turn = {.size = sizeof turn};
    assert_ok(rbk_mastery_get_turn(table, &turn));
    bool is_main_phase = turn.phase == RBK_PHASE_MAIN && turn.next_player != move->player;
    switch (move->kind) {
    case RBK_DUEL_KIND_MATERIALIZE:
        return rbk_mastery_card_is(table, move->card, RBK_NAME_CHAMPION) ? 400 : 20;
    case RBK_DUEL_KIND_ATTACK: return 40;
    case RBK_DUEL_KIND_ACTIVATE:
    case RBK_DUEL_KIND_USE: return is_main_phase ? 20 : 1;
    default: return 10;
    }
}

rbk_duel_move_info eager_move(const rbk_duel *duel, uint64_t *random) {
    rbk_duel_move_info move = {.size = sizeof move}, picked = move;
    uint32_t total = 0;
    for (uint32_t i = 0; i < rbk_duel_count_moves(duel); i++) {
        assert_ok(rbk_duel_check(duel, rbk_duel_move_at(duel, i), &move, NULL));
        uint32_t weight = weight_of(duel, &move);
        total += weight;
        if (rbk_random_below(random, total) < weight)
            picked = move;
    }
    return picked;
}
