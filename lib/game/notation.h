/*
 * Squares, positions and moves as text. A function that reads takes both its `text` and the whole
 * `source` that the text is part of, so that an error's line and column count from the start of the
 * source.
 */
#ifndef RBKI_GAME_NOTATION_H
#define RBKI_GAME_NOTATION_H

#include "core/writer.h"
#include "game/handle.h"

/* The two arguments of a "%c%c" that names a square. */
#define SQUARE(rules, square) 'a' + (square) % (rules)->files, '1' + (square) / (rules)->files

static inline bool is_square(const game_rules *rules, int32_t square) {
    return square >= 0 && square < square_count(rules);
}

/* The marks for check, mate and a move's quality. They say nothing about which move is meant. */
static inline bool is_move_mark(char c) {
    return c == '+' || c == '#' || c == '!' || c == '?';
}

/* Returns the kind of piece on a square and sets `*owner`, or returns RBK_NONE if it is empty. */
static inline int piece_in(const layout *board, int square, int *owner) {
    for (int side = RBK_WHITE; side <= RBK_BLACK; side++)
        for (int piece = 0; piece < MAX_PIECE_KINDS; piece++)
            if (has_bit(board->pieces[side][piece], square)) {
                *owner = side;
                return piece;
            }
    return RBK_NONE;
}

static inline uint64_t squares_held(const layout *board, int side) {
    uint64_t held = 0;
    for (int piece = 0; piece < MAX_PIECE_KINDS; piece++)
        held |= board->pieces[side][piece];
    return held;
}

/*
 * Reads `count` ranks, from the highest down to the rank `lowest`. The rest of `board` is emptied.
 */
rbk_status rbki_read_ranks(const game_rules *rules, const char *source, span text, int lowest,
                           int count, layout *board, rbk_error *error);
void rbki_write_ranks(writer *out, const game_rules *rules, const layout *board, int lowest,
                      int count);

/*
 * RBK_LIMIT means that all was read, but that a counter had to be cut down to the largest allowed.
 */
rbk_status rbki_read_position(const game_rules *rules, const char *source, span text, layout *board,
                              fen_counters *counters, rbk_error *error);
void rbki_write_position(writer *out, const game_rules *rules, const layout *board);

/*
 * Reads a move in any notation. An error gets no line or column, so the caller adds those of
 * `text`.
 */
rbk_status rbki_read_move(const rbk_game *game, span text, rbk_move *move, rbk_error *error);

#endif
