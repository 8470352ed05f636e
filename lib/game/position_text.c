/* Positions as text, in the manner of FEN. */
#include "game/notation.h"

static int piece_lettered(const game_rules *rules, char letter) {
    for (int piece = 0; piece < rules->piece_count; piece++)
        if (to_lower(rules->letters[piece]) == to_lower(letter))
            return piece;
    return RBK_NONE;
}

static rbk_status read_rank(const game_rules *rules, const char *source, span *text, int rank,
                            layout *board, rbk_error *error) {
    const char *start = text->at;
    int file = 0;
    for (; text->at < text->end && *text->at != '/' && file <= rules->files; text->at++) {
        char letter = *text->at;
        if (letter >= '1' && letter <= '9') {
            file += letter - '0';
            continue;
        }
        int piece = piece_lettered(rules, letter);
        if (piece == RBK_NONE)
            return FAIL_AT(error, source, text->at, RBK_UNREADABLE, "piece-letter",
                           "\"%.*s\" is no piece: the letters are %s",
                           (int)rbki_utf8_width(text->at, text->end), text->at, rules->letters);
        board->pieces[is_upper(letter) ? RBK_WHITE : RBK_BLACK][piece] |=
            bit(rank * rules->files + file++);
    }
    if (file != rules->files)
        return FAIL_AT(error, source, start, RBK_UNREADABLE, "rank-length",
                       "rank %d has %s than %d squares", rank + 1,
                       file < rules->files ? "fewer" : "more", rules->files);
    return RBK_OK;
}

rbk_status rbki_read_ranks(const game_rules *rules, const char *source, span text, int lowest,
                           int count, layout *board, rbk_error *error) {
    *board = (layout){0};
    for (int rank = lowest + count - 1; rank >= lowest; rank--) {
        if (!span_is_empty(text))
            TRY(read_rank(rules, source, &text, rank, board, error));
        bool goes_on = span_take(&text, '/') && !span_is_empty(text);
        if (goes_on != (rank > lowest))
            return FAIL_AT(error, source, text.at, RBK_UNREADABLE, "rank-count",
                           "there must be %d ranks, with / between them", count);
    }
    return RBK_OK;
}

/*
 * Reads the optional FEN fields after the side to move. Castling and en passant do not exist here,
 * so their dashes are skipped. The first number is the quiet plies so far, and the second is the
 * move's number.
 */
static rbk_status read_counters(const char *source, span text, fen_counters *counters,
                                rbk_error *error) {
    *counters = (fen_counters){0};
    int numbers = 0;
    const char *too_large = NULL;
    for (span field; !span_is_empty(field = rbki_take_word(&text));) {
        if (span_matches(field, "-"))
            continue;
        span rest = field;
        uint32_t most = numbers ? RBK_MAX_PLIES : RBK_MAX_QUIET_LIMIT;
        uint32_t number = rbki_take_digits(&rest, most + 1);
        if (number > most) {
            too_large = field.at;
            number = most;
        }
        if (!span_is_empty(rest))
            return FAIL_AT(error, source, field.at, RBK_UNREADABLE, "extra-text",
                           "\"%.*s\" does not belong to the position", QUOTED(field));
        if (numbers++ == 0)
            counters->quiet_plies = number;
        else
            counters->moves_before = number ? number - 1 : 0;
    }
    if (too_large)
        return FAIL_AT(error, source, too_large, RBK_LIMIT, "large-counter",
                       "a position counts at most %d quiet plies, and moves up to number %d",
                       RBK_MAX_QUIET_LIMIT, RBK_MAX_PLIES);
    return RBK_OK;
}

rbk_status rbki_read_position(const game_rules *rules, const char *source, span text, layout *board,
                              fen_counters *counters, rbk_error *error) {
    TRY(rbki_read_ranks(rules, source, rbki_take_word(&text), 0, rules->ranks, board, error));
    span turn = rbki_take_word(&text);
    if (!span_matches(turn, "w") && !span_matches(turn, "b"))
        return FAIL_AT(error, source, turn.at, RBK_UNREADABLE, "turn",
                       "after the ranks comes w or b, for the side to move");
    board->turn = span_matches(turn, "w") ? RBK_WHITE : RBK_BLACK;
    return read_counters(source, text, counters, error);
}

static void write_rank(writer *out, const game_rules *rules, const layout *board, int rank) {
    unsigned empty = 0;
    for (int file = 0; file < rules->files; file++) {
        int owner, piece = piece_in(board, rank * rules->files + file, &owner);
        if (piece == RBK_NONE) {
            empty++;
            continue;
        }
        if (empty)
            write_byte(out, '0' + empty);
        empty = 0;
        char letter = rules->letters[piece];
        write_byte(out, (unsigned char)(owner == RBK_WHITE ? letter : to_lower(letter)));
    }
    if (empty)
        write_byte(out, '0' + empty);
}

void rbki_write_ranks(writer *out, const game_rules *rules, const layout *board, int lowest,
                      int count) {
    for (int rank = lowest + count - 1; rank >= lowest; rank--) {
        write_rank(out, rules, board, rank);
        if (rank > lowest)
            write_byte(out, '/');
    }
}

void rbki_write_position(writer *out, const game_rules *rules, const layout *board) {
    rbki_write_ranks(out, rules, board, 0, rules->ranks);
    rbki_write_text(out, board->turn == RBK_WHITE ? " w" : " b");
}
