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

void describe_move(const rbk_game *game, const rbk_move_info *move) {
    if (move->flags & RBK_MOVE_ACCEPTS) {
        puts("accept the draw.");
        return;
    }
    char words[LONGEST_TEXT];
    rbk_game_describe_move(game, move, words, sizeof words, NULL);
    printf("%s%s%s: %s.\n", style(STYLE_BOLD), move->notation, style(STYLE_PLAIN), words);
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
