/* The generator's entry points, for each kind of processor. */
#include "magister/moves.h"

int rbki_magister_desperate_moves(move_set *moves, field board, int turn) {
    return emit_moves(moves, board, turn, (guard){.safe = BOARD, .answers = BOARD});
}

outcome rbki_magister_outcome(field board, int turn, int mate) {
    if (!has_several(magisters(board)))
        return win_for(!turn, RBK_ENDING_CAPTURE);
    if (!rbki_magister_threats(board, turn))
        return draw_by(RBK_ENDING_STALEMATE);
    return mate == RBK_MAGISTER_MATE_DRAWS ? draw_by(RBK_ENDING_MATE)
                                           : win_for(!turn, RBK_ENDING_MATE);
}

ALWAYS_INLINE void survey_field(state *now, const game_options *options, field board, int turn) {
    int mate = options->choices[MATE_OPTION];
    now->turn = turn;
    if (UNLIKELY(!generate(&now->moves, board, turn, mate)))
        now->outcome = rbki_magister_outcome(board, turn, mate);
}

ALWAYS_INLINE void survey(state *now, const game_options *options) {
    survey_field(now, options, field_of(&now->position), now->turn);
}

ALWAYS_INLINE void advance(state *next, const position *before, int turn,
                           const game_options *options, int from, int to) {
    field board = after_move(field_of(before), from, to);
    store_field(&next->position, board);
    survey_field(next, options, board, !turn);
}

ALWAYS_INLINE int count_replies(const position *before, int turn, const game_options *options,
                                int from, int to) {
    field board = after_move(field_of(before), from, to);
    return generate(NULL, board, !turn, options->choices[MATE_OPTION]);
}

#define PLAIN_GENERATOR rbki_magister_plain
#define FAST_GENERATOR rbki_magister_fast
#include "game/generator.h"
