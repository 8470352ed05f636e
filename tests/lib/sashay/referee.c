/* Random games beside a referee that walks square by square and shares no code with lib/. */
#include "support/games.h"
#include "support/grid.h"

#include <ctype.h>

enum {
    LONGEST = 60,
    REQUEST = 48 * 48,
    ACCEPT = 2 * REQUEST
};

typedef struct referee {
    grid boards[LONGEST + 1];
    int plies;
    bool is_requested;
    char options[96];
} referee;

static void mark_waltzes(const grid *board, int from, bool *reached) {
    for (int way = 0; way < 4; way++) {
        int file = from % 6 + (way & 1 ? 1 : -1), rank = from / 6 + (way & 2 ? 1 : -1);
        if (letter_at(board, file, rank) == '.' && !reached[rank * 6 + file]) {
            reached[rank * 6 + file] = true;
            mark_waltzes(board, rank * 6 + file, reached);
        }
    }
}

/* The kind of move, or 0 if there is none. */
static int kind_of(const grid *board, int from, int to) {
    int across = abs(to % 6 - from % 6), up = abs(to / 6 - from / 6);
    bool is_empty = board->at[to] == '.', reached[48] = {false};
    if (toupper(board->at[from]) != 'M')
        return is_empty && (!across || !up) && is_clear_line(board, from, to) ? RBK_SASHAY_SASHAY
                                                                              : 0;
    if (!is_empty)
        return across <= 1 && up <= 1 && toupper(board->at[to]) != 'M' ? RBK_SASHAY_PIROUETTE : 0;
    if (across + up == 1)
        return RBK_SASHAY_GLIDE;
    mark_waltzes(board, from, reached);
    return reached[to] ? RBK_SASHAY_WALTZ : 0;
}

static bool has_room(const grid *board, int square) {
    for (int across = -1; across <= 1; across++)
        for (int up = -1; up <= 1; up++)
            if (letter_at(board, square % 6 + across, square / 6 + up) == '.' &&
                (!across || !up || toupper(board->at[square]) == 'M'))
                return true;
    return false;
}

static grid moved(grid board, rbk_move move) {
    char partner = board.at[move % 48];
    board.at[move % 48] = board.at[move / 48 % 48];
    board.at[move / 48 % 48] = partner;
    board.whites_turn = !board.whites_turn;
    return board;
}

static grid cleared(grid board) {
    grid after = board;
    for (int square = 0; square < 48; square++)
        if (board.at[square] != '.' && !has_room(&board, square))
            after.at[square] = '.';
    return after;
}

static char disguised(char letter) {
    return letter == 'S' ? 'D' : letter == 's' ? 'd' : letter;
}

static bool repeats(const referee *game, rbk_move move) {
    grid next = cleared(moved(game->boards[game->plies], move));
    for (int ply = game->plies - 1; ply > 0; ply -= 2) {
        int square = 0;
        while (square < 48 && disguised(next.at[square]) == disguised(game->boards[ply].at[square]))
            square++;
        if (square == 48)
            return true;
    }
    return false;
}

static move_list list(const referee *game) {
    const grid *board = &game->boards[game->plies];
    move_list moves = {0}, requests = {0};
    for (rbk_move move = 0; move < REQUEST; move++) {
        if (!belongs_to(board->at[move / 48], board->whites_turn) ||
            !kind_of(board, (int)move / 48, (int)move % 48))
            continue;
        bool is_repetition = repeats(game, move);
        if (!is_repetition || !game->is_requested)
            moves.at[moves.count++] = move;
        if (is_repetition && !game->is_requested)
            requests.at[requests.count++] = REQUEST + move;
    }
    for (size_t i = 0; i < requests.count; i++)
        moves.at[moves.count++] = requests.at[i];
    if (game->is_requested)
        moves.at[moves.count++] = ACCEPT;
    return moves;
}

static const char *apply(referee *game, rbk_move move) {
    if (move == ACCEPT)
        return "draw repetition";
    grid before = moved(game->boards[game->plies], move), after = cleared(before);
    game->boards[++game->plies] = after;
    game->is_requested = move >= REQUEST;

    const grid *arrivals = strstr(game->options, "must-survive") ? &after : &before;
    bool white_lives = memchr(after.at, 'S', 48), black_lives = memchr(after.at, 's', 48);
    if (memchr(arrivals->at + 42, 'S', 6))
        return "white spy-arrived";
    if (memchr(arrivals->at, 's', 6))
        return "black spy-arrived";
    if (white_lives != black_lives)
        return white_lives ? "white spy-captured" : "black spy-captured";
    if (white_lives)
        return strstr(game->options, "=40") && game->plies == 40 ? "draw move-limit"
                                                                 : "ongoing none";
    if (strstr(game->options, "both-spies=draw"))
        return "draw both-spies-captured";
    bool mover_wins = strstr(game->options, "mover-wins");
    return after.whites_turn != mover_wins ? "white both-spies-captured"
                                           : "black both-spies-captured";
}

static void check_path(const grid *board, const rbk_move_info *move) {
    assert_int_equal(move->path[0], move->from);
    assert_int_equal(move->path[move->path_length - 1], move->to);
    for (uint32_t i = 1; i < move->path_length && move->kind == RBK_SASHAY_WALTZ; i++) {
        assert_int_equal(abs(move->path[i] % 6 - move->path[i - 1] % 6), 1);
        assert_int_equal(abs(move->path[i] / 6 - move->path[i - 1] / 6), 1);
        assert_int_equal(board->at[move->path[i]], '.');
    }
}

static void check_preview(const referee *plain, const rbk_game *game, rbk_move move) {
    const grid *board = &plain->boards[plain->plies];
    rbk_move_info preview = {.size = sizeof preview};
    assert_ok(rbk_game_check(game, move, &preview, NULL));
    assert_int_equal(preview.kind, kind_of(board, preview.from, preview.to));
    assert_int_equal((preview.flags & RBK_MOVE_REPEATS) != 0, repeats(plain, move));
    grid before = moved(*board, move), after = cleared(before);
    for (int square = 0; square < 48; square++)
        assert_int_equal(preview.captured >> square & 1, before.at[square] != after.at[square]);
    check_path(board, &preview);
}

TEST(random_games_agree_with_the_plain_referee) {
    uint64_t random = 1;
    int endings[RBK_ENDING_ADJUDICATION + 1] = {0};
    for (int i = 0; i < 500; i++) {
        rbk_game *game = random_game(RBK_SYSTEM_SASHAY, &random);
        referee plain = {.boards = {grid_from(position_of(game).is, 6, 8)}};
        assert_ok(rbk_game_write_options(game, plain.options, sizeof plain.options, NULL));
        while (!rbk_game_result(game) && plain.plies < LONGEST) {
            move_list expected = list(&plain), moves = moves_of(game);
            assert_int_equal(moves.count, expected.count);
            assert_memory_equal(moves.at, expected.at, moves.count * sizeof(rbk_move));
            rbk_move move = repetitive_move(game, &random);
            if (move != ACCEPT)
                check_preview(&plain, game, move);
            assert_ok(rbk_game_play(game, move, NULL));
            assert_result(game, apply(&plain, move));
            assert_memory_equal(grid_from(position_of(game).is, 6, 8).at,
                                plain.boards[plain.plies].at, 48);
        }
        endings[rbk_game_ending(game)]++;
        rbk_game_free(game);
    }
    assert_true(endings[RBK_ENDING_SPY_ARRIVED] && endings[RBK_ENDING_SPY_CAPTURED]);
    assert_true(endings[RBK_ENDING_REPETITION] && endings[RBK_ENDING_MOVE_LIMIT]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_agree_with_the_plain_referee),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
