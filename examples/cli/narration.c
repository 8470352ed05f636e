#include "narration.h"

#include "games.h"
#include "terminal.h"

#include <string.h>

const char *side_name(int32_t side) {
    return side == RBK_WHITE ? "White" : "Black";
}

static rbk_move_info move_at(const rbk_game *game, uint32_t ply) {
    rbk_move_info move = {.size = sizeof move};
    rbk_game_get_move(game, ply, &move);
    return move;
}

static uint32_t move_number(const rbk_game *game, uint32_t ply) {
    rbk_node_info node = {.size = sizeof node};
    rbk_game_get_node(game, (int32_t)ply + 1, &node);
    return node.move_number;
}

static void print_square(const rbk_game *game, const char *before, int32_t square) {
    fputs(before, stdout);
    print_squares(stdout, game, square_set(square));
}

/* In Sashay the victims may be either side's, and stand beside the square that is reached. */
static void print_surrounded(const rbk_game *game, const rbk_move_info *move) {
    for (uint32_t i = 0; i < move->capture_count; i++) {
        printf("%s %s's %s", i ? " and" : ", capturing", side_name(move->captured_sides[i]),
               rbk_game_piece_name(game, move->captured_pieces[i]));
        print_square(game, " on ", move->captured_squares[i]);
    }
}

void describe_move(const rbk_game *game, const rbk_move_info *move) {
    static const char *const VERBS[] = {
        "moves", [RBK_SASHAY_SASHAY] = "sashays", [RBK_SASHAY_WALTZ] = "waltzes",
        [RBK_SASHAY_GLIDE] = "glides", [RBK_SASHAY_PIROUETTE] = "pirouettes"};
    if (move->flags & RBK_MOVE_ACCEPTS) {
        puts("accept the draw.");
        return;
    }
    printf("%s%s%s: %s %s", style(STYLE_BOLD), move->notation, style(STYLE_PLAIN),
           rbk_game_piece_name(game, move->piece), VERBS[move->kind]);
    print_square(game, " from ", move->from);
    for (uint32_t step = 1; step + 1 < move->path_length; step++)
        print_square(game, step == 1 ? " by " : " ", move->path[step]);
    print_square(game, " to ", move->to);

    if (move->captured_piece != RBK_NONE)
        printf(", capturing the %s", rbk_game_piece_name(game, move->captured_piece));
    else
        print_surrounded(game, move);
    if (move->flags & RBK_MOVE_THREATENS)
        fputs(", and attacks the Magister", stdout);
    if (move->flags & RBK_MOVE_REQUESTS)
        fputs(", and requests a draw", stdout);
    else if (move->flags & RBK_MOVE_REPEATS)
        fputs(", repeating a position", stdout);
    puts(".");
}

void narrate_move(const rbk_game *game, uint32_t ply) {
    rbk_move_info move = move_at(game, ply);
    printf("%u. %s plays ", move_number(game, ply), side_name(move.side));
    describe_move(game, &move);
}

void print_wrapped(const char *word, int *column) {
    if (*column + strlen(word) >= 79) {
        putchar('\n');
        *column = 0;
    }
    *column += printf("%s%s", *column ? " " : "", word);
}

void print_moves(const rbk_game *game) {
    int column = 0;
    for (uint32_t ply = 0; ply < rbk_game_plies(game); ply++) {
        rbk_move_info move = move_at(game, ply);
        char numbered[LONGEST_TEXT];
        snprintf(numbered, sizeof numbered, "%u%s %s", move_number(game, ply),
                 move.side == RBK_WHITE ? "." : "...", move.notation);
        print_wrapped(move.side == RBK_WHITE || ply == 0 ? numbered : move.notation, &column);
    }
    puts(column ? "" : "No moves have been played.");
}

void print_result(const rbk_game *game) {
    if (rbk_game_result(game) == RBK_ONGOING) {
        if (info_of(game).awaited)
            puts("Unfinished: a setup is awaited.");
        else
            printf("Unfinished: %s is to move.\n", side_name(rbk_game_turn(game)));
        return;
    }
    char result[LONGEST_TEXT];
    rbk_game_describe_result(game, result, sizeof result, NULL);
    printf("%s%s.%s\n", style(STYLE_BOLD), result, style(STYLE_PLAIN));
}
