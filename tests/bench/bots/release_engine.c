/*
 * Enough of the Universal Chess Interface for bench_match to play release 1.0's bot, which this is
 * linked with. That bot has a budget of nodes and no clock, so the match needs its option -p.
 */
#include <rulebook/bots.h>
#include <rulebook/rulebook.h>

#include <err.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Returns what follows `start`, or null if the line starts otherwise. */
static char *after(char *line, const char *start) {
    return strncmp(line, start, strlen(start)) == 0 ? line + strlen(start) : NULL;
}

static void set_position(rbk_game *game, char *text) {
    char *moves = strstr(text, " moves");
    if (!moves)
        errx(EXIT_FAILURE, "a position lacks its moves");
    *moves = '\0';
    bool failed = rbk_game_set_position(game, text, NULL) != RBK_OK;
    for (char *move = strtok(moves + strlen(" moves"), " \n"); move; move = strtok(NULL, " \n"))
        failed |= rbk_game_play_text(game, move, NULL) != RBK_OK;
    if (failed)
        errx(EXIT_FAILURE, "a position was refused");
}

static void go(const rbk_game *game, uint64_t nodes) {
    rbk_bot_options options = {.size = sizeof options, .level = RBK_BOT_EXPERT, .nodes = nodes};
    rbk_move move;
    char text[8];
    if (rbk_bot_choose_move(game, &options, &move, NULL) != RBK_OK ||
        rbk_game_write_move(game, move, text, sizeof text, NULL) != RBK_OK)
        errx(EXIT_FAILURE, "the bot has no move");
    printf("bestmove %s\n", text);
}

int main(void) {
    rbk_game *game = NULL;
    char *line = NULL, *rest;
    for (size_t capacity = 0; getline(&line, &capacity, stdin) >= 0; fflush(stdout)) {
        if (after(line, "uci\n")) {
            puts("uciok");
        } else if (after(line, "isready")) {
            puts("readyok");
        } else if ((rest = after(line, "setoption name UCI_Variant value "))) {
            rbk_game_free(game);
            rbk_game_new(after(rest, "sashay") ? RBK_SYSTEM_SASHAY : RBK_SYSTEM_MAGISTER, NULL,
                         NULL, &game, NULL);
        } else if ((rest = after(line, "position fen "))) {
            set_position(game, rest);
        } else if ((rest = after(line, "go nodes "))) {
            go(game, strtoull(rest, NULL, 10));
        } else if (after(line, "go")) {
            errx(EXIT_FAILURE, "the only limit is 'nodes'");
        }
    }
    free(line);
    rbk_game_free(game);
    return EXIT_SUCCESS;
}
