/*
 * Squares, positions and from-to moves as text. A reader takes the `source` that its text is part
 * of, and counts an error's line and column from there.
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

/* Check marks and praise, which say nothing about which move is meant. */
static inline bool is_move_mark(char c) {
    return c == '+' || c == '#' || c == '!' || c == '?';
}

/* The kind of piece on a square, or RBK_NONE. */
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

/* Reads `count` ranks, of which the last is `lowest`, into an otherwise empty layout. */
rbk_status rbki_read_ranks(const game_rules *rules, const char *source, span text, int lowest,
                           int count, layout *board, rbk_error *error);
void rbki_write_ranks(writer *out, const game_rules *rules, const layout *board, int lowest,
                      int count);

rbk_status rbki_read_position(const game_rules *rules, const char *source, span text, layout *board,
                              fen_counters *counters, rbk_error *error);
void rbki_write_position(writer *out, const game_rules *rules, const layout *board);

/* An error is left without its place, which is that of `text`. */
rbk_status rbki_read_move(const rbk_game *game, span text, rbk_move *move, rbk_error *error);

#endif
