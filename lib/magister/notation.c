#include "magister/notation.h"

#include "game/describe.h"
#include "game/notation.h"
#include "game/play.h"
#include "magister/refusals.h"

static squares file_numbered(int file) {
    return (squares)FILE_A << file;
}

static squares rank_numbered(int rank) {
    return 0x1fU << WIDTH * rank;
}

/* Those of `pieces` that can lawfully move to a square. */
static squares able_to_reach(const move_set *moves, squares pieces, int to) {
    squares able = 0;
    for (uint64_t set = pieces; set;) {
        int from = take_bit(&set);
        able |= (squares)has_bit(targets_of(moves, from), to) << from;
    }
    return able;
}

/*
 * The mover's other pieces of the same kind that could have gone to the same square. If there are
 * any, the short notation must say which piece moved.
 */
static squares rivals_of(const rbk_game *game, const position *before, const rbk_move_info *move) {
    magister_board board = board_of(before);
    squares others = rbki_magister_pieces(board, move->piece) & pieces_of(board, move->side) &
                     ~(1U << move->from);
    if (!others)
        return 0;
    state then = {.position = *before, .turn = move->side};
    game->generator->survey(&then, &game->options);
    return able_to_reach(&then.moves, others, move->to);
}

static void write_short(const rbk_game *game, const position *before, rbk_move_info *move) {
    writer out = writer_to(move->notation, sizeof move->notation);
    int file = move->from % WIDTH, rank = move->from / WIDTH;
    bool names_file = move->captured, names_rank = false;
    if (move->piece != RBK_MAGISTER_ACOLYTE) {
        write_byte(&out, (unsigned char)game->rules->letters[move->piece]);
        squares rivals = rivals_of(game, before, move);
        names_rank = rivals & file_numbered(file);
        names_file = names_rank ? rivals & rank_numbered(rank) : rivals;
    }
    if (names_file)
        write_byte(&out, 'a' + (unsigned)file);
    if (names_rank)
        write_byte(&out, '1' + (unsigned)rank);
    rbki_write_format(&out, "%s%c%c", move->captured ? "x" : "", SQUARE(game->rules, move->to));
    if (move->flags & RBK_MOVE_THREATENS)
        write_byte(&out, move->ending == RBK_ENDING_MATE ? '#' : '+');
    /*
     * The buffer held the longer form, such as b1c3. Zeroing the rest leaves none of that behind.
     */
    while (out.length < out.capacity)
        write_byte(&out, '\0');
}

void rbki_magister_describe(const rbk_game *game, const position *before, rbk_move_info *info) {
    magister_board board = board_of(before);
    info->piece = rbki_magister_piece_on(board, info->from);
    info->captured_piece = rbki_magister_piece_on(board, info->to);
    if (info->captured_piece != RBK_NONE)
        add_capture(info, info->to, !info->side, info->captured_piece);
    if (rbki_magister_threats(after_move(board, info->from, info->to), !info->side))
        info->flags |= RBK_MOVE_THREATENS;
    write_short(game, before, info);
}

typedef struct short_move {
    int piece, to;
    squares origins; /* Where the text allows the piece to stand. */
    bool captures;
} short_move;

/*
 * Consumes a file's letter or a rank's digit, where `first` is 'a' or '1'. Returns its index, or
 * RBK_NONE if the text does not start with one.
 */
static int take_coordinate(span *text, char first) {
    if (span_is_empty(*text) || *text->at < first || *text->at >= first + WIDTH)
        return RBK_NONE;
    return *text->at++ - first;
}

static bool parse(const game_rules *rules, span text, short_move *move) {
    if (span_length(text) < 2)
        return false;
    span target = {text.end - 2, text.end};
    text.end = target.at;
    int to_file = take_coordinate(&target, 'a'), to_rank = take_coordinate(&target, '1');
    *move = (short_move){.to = to_rank * WIDTH + to_file, .origins = BOARD};
    while (move->piece < RBK_MAGISTER_ACOLYTE && !span_take(&text, rules->letters[move->piece]))
        move->piece++;
    /*
     * Some chess programs write the Acolyte's letter too. Before a digit it is a file instead,
     * as in A2B3.
     */
    span after_letter = text;
    bool names_acolyte = move->piece == RBK_MAGISTER_ACOLYTE &&
                         span_take(&after_letter, rules->letters[move->piece]) &&
                         (span_is_empty(after_letter) || *after_letter.at >= 'a');
    if (names_acolyte)
        text = after_letter;

    int file = take_coordinate(&text, 'a'), rank = take_coordinate(&text, '1');
    move->captures = span_take(&text, 'x');
    if (file != RBK_NONE && rank != RBK_NONE && !move->captures)
        rbki_take_dash(&text);
    if (to_file == RBK_NONE || to_rank == RBK_NONE || !span_is_empty(text))
        return false;
    if (move->piece == RBK_MAGISTER_ACOLYTE && file == RBK_NONE &&
        !(names_acolyte && move->captures)) {
        if (rank != RBK_NONE || move->captures)
            return false;
        /*
         * An Acolyte's move that names no file, such as a3, is a step forward and never a capture.
         */
        file = to_file;
    }
    move->origins &= file == RBK_NONE ? BOARD : file_numbered(file);
    move->origins &= rank == RBK_NONE ? BOARD : rank_numbered(rank);
    return true;
}

/*
 * Says why a short move is not legal. If one of `pieces` moves in the right shape to reach the
 * target, the reason why that piece may not is the most helpful one.
 */
static rbk_status refuse(const rbk_game *game, const short_move *move, squares pieces,
                         rbk_error *error) {
    TRY(rbki_require_running(game, error));
    int side = game->now.turn;
    for (uint64_t set = pieces; set;) {
        int from = take_bit(&set);
        if (has_bit(rbki_magister_pattern(move->piece, side, from), move->to))
            return rbki_refuse_move(game, from, move->to, error);
    }
    return FAIL_ABOUT(error, RBK_ILLEGAL_MOVE, move->to, "no-such-piece",
                      "%s has no such %s that can go to %c%c", side_name(side),
                      game->rules->piece_names[move->piece], SQUARE(game->rules, move->to));
}

rbk_status rbki_magister_read_short(const rbk_game *game, span text, rbk_move *move,
                                    rbk_error *error) {
    const game_rules *rules = game->rules;
    short_move read;
    if (!parse(rules, text, &read))
        return RBK_UNREADABLE;
    magister_board board = board_of(&game->now.position);
    squares pieces =
        rbki_magister_pieces(board, read.piece) & pieces_of(board, game->now.turn) & read.origins;
    uint64_t able = able_to_reach(&game->now.moves, pieces, read.to);
    if (!able)
        return refuse(game, &read, pieces, error);
    if (read.captures && !has_bit(occupied(board), read.to))
        return FAIL_ABOUT(error, RBK_ILLEGAL_MOVE, read.to, "nothing-to-capture",
                          "there is nothing to capture on %c%c", SQUARE(rules, read.to));
    int from = take_bit(&able);
    if (able)
        return FAIL_ABOUT(error, RBK_AMBIGUOUS, read.to, "move",
                          "%.*s could be the %s on %c%c or the one on %c%c", QUOTED(text),
                          rules->piece_names[read.piece], SQUARE(rules, from),
                          SQUARE(rules, lowest_bit(able)));
    *move = move_between(rules, from, read.to);
    return RBK_OK;
}
