/* Random games beside a referee that tries every pair of squares and shares no code with lib/. */
#include "support/games.h"
#include "support/grid.h"

#include <ctype.h>

static bool reaches(const grid *board, int from, int to, bool captures) {
    int across = abs(to % 5 - from % 5), up = to / 5 - from / 5;
    bool is_line = is_clear_line(board, from, to);
    switch (toupper(board->at[from])) {
    case 'M': return is_line;
    case 'G': return is_line && (!across || !up);
    case 'S': return is_line && across && up;
    case 'K': return across * abs(up) == 2;
    case 'B': return is_line && across <= 1 && abs(up) <= 1;
    default: return up == (isupper(board->at[from]) ? 1 : -1) && across == captures;
    }
}

static uint64_t attackers(const grid *board, bool white, int square) {
    uint64_t found = 0;
    for (int from = 0; from < 25; from++)
        if (belongs_to(board->at[from], white) && reaches(board, from, square, true))
            found |= (uint64_t)1 << from;
    return found;
}

static bool is_threatened(const grid *board, bool white) {
    const char *magister = memchr(board->at, white ? 'M' : 'm', 25);
    return magister && attackers(board, !white, (int)(magister - board->at));
}

static grid after(grid board, rbk_move move) {
    board.at[move % 25] = board.at[move / 25];
    board.at[move / 25] = '.';
    board.whites_turn = !board.whites_turn;
    return board;
}

static move_list list(const grid *board, bool keeps_ban) {
    move_list moves = {0};
    bool white = board->whites_turn;
    for (rbk_move move = 0; move < 625; move++) {
        char target = board->at[move % 25];
        if (!belongs_to(board->at[move / 25], white) || belongs_to(target, white) ||
            !reaches(board, (int)move / 25, (int)move % 25, target != '.'))
            continue;
        grid next = after(*board, move);
        if (!keeps_ban || toupper(target) == 'M' || !is_threatened(&next, white))
            moves.at[moves.count++] = move;
    }
    return moves;
}

static const char *judge(const grid *board, const char *options, uint32_t plies, move_list *moves) {
    bool white = board->whites_turn;
    moves->count = 0;
    if (!memchr(board->at, white ? 'M' : 'm', 25))
        return white ? "black capture" : "white capture";
    *moves = list(board, true);
    if (!moves->count && !is_threatened(board, white))
        return "draw stalemate";
    if (!moves->count && strstr(options, "played-out"))
        *moves = list(board, false);
    if (!moves->count)
        return strstr(options, "draws") ? "draw mate" : white ? "black mate" : "white mate";
    if (!strstr(options, "move-limit=40") || plies < 40)
        return "ongoing none";
    moves->count = 0;
    return "draw move-limit";
}

static void compare(rbk_game *game, const grid *board, const char *options) {
    move_list expected, moves = moves_of(game);
    assert_result(game, judge(board, options, rbk_game_plies(game), &expected));
    assert_int_equal(moves.count, expected.count);
    assert_memory_equal(moves.at, expected.at, moves.count * sizeof(rbk_move));
    assert_memory_equal(grid_from(position_of(game).is, 5, 5).at, board->at, 25);
    int square = (int)(rbk_game_hash(game) % 25);
    for (int side = RBK_WHITE; side <= RBK_BLACK; side++)
        assert_int_equal(rbk_magister_attackers(rbk_magister_of(game), side, square),
                         attackers(board, side == RBK_WHITE, square));
}

TEST(random_games_agree_with_the_plain_referee) {
    uint64_t random = 1;
    int endings[RBK_ENDING_ADJUDICATION + 1] = {0};
    for (int i = 0; i < 1200; i++) {
        rbk_game *game = random_game(RBK_SYSTEM_MAGISTER, &random);
        char options[64];
        assert_ok(rbk_game_write_options(game, options, sizeof options, NULL));
        grid board = grid_from(position_of(game).is, 5, 5);
        compare(game, &board, options);
        while (!rbk_game_result(game) && rbk_game_plies(game) < 50) {
            rbk_move move = random_move(game, &random);
            assert_ok(rbk_game_play(game, move, NULL));
            board = after(board, move);
            compare(game, &board, options);
            assert_int_equal((last_move_of(game).flags & RBK_MOVE_THREATENS) != 0,
                             is_threatened(&board, board.whites_turn));
        }
        endings[rbk_game_ending(game)]++;
        rbk_game_free(game);
    }
    assert_true(endings[RBK_ENDING_CAPTURE] && endings[RBK_ENDING_MATE]);
    assert_true(endings[RBK_ENDING_STALEMATE] && endings[RBK_ENDING_MOVE_LIMIT]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_agree_with_the_plain_referee),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
