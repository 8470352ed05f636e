/* rulebook uci: the search as an engine for chess programs, by the Universal Chess Interface. */
#include "commands.h"
#include "errors.h"
#include "lines.h"
#include "uci/engine.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char HELP[] =
    "Usage: rulebook uci\n"
    "Runs the bots' search as an engine for GUIs and match runners, by the Universal Chess\n"
    "Interface. To try it by hand, type:\n\n"
    "  uci                              list the options\n"
    "  position startpos moves b1c3     or: position fen gksmb/aaaaa/5/AAAAA/GKSMB w\n"
    "  go movetime 1000                 or: nodes N, depth N, wtime N btime N, infinite\n"
    "  stop\n"
    "  quit\n";

char *next_word(char **rest) {
    char *word = take_word(rest);
    if (!word) {
        word = *rest;
        *rest += strlen(word);
    }
    return word;
}

void report_to_gui(const rbk_error *error) {
    fputs("info string error: ", stdout);
    print_error(stdout, error);
}

static rbk_status read_position(engine *self, rbk_game *game, char *rest) {
    char *moves = strstr(rest, " moves");
    if (moves)
        *moves++ = '\0';
    const char *kind = next_word(&rest);
    rbk_status status = RBK_OK;
    if (same_word(kind, "fen"))
        status = rbk_game_set_position(game, rest, &self->error);
    else if (!same_word(kind, "startpos") || *rest)
        return refuse(&self->error, RBK_UNREADABLE,
                      "give 'startpos' or 'fen ...', then 'moves ...'");
    if (moves)
        next_word(&moves);
    while (moves && *moves && status == RBK_OK) {
        const char *move = next_word(&moves);
        rbk_error why = {.size = sizeof why};
        status = rbk_game_play_text(game, move, &why);
        if (status != RBK_OK)
            refuse(&self->error, status, "%.16s: %s", move, why.message);
    }
    return status;
}

static rbk_status set_position(engine *self, char *rest) {
    rbk_game_free(self->game);
    self->game = NULL;
    rbk_game *game = NULL;
    rbk_status status = rbk_game_new(self->system, self->rules, NULL, &game, &self->error);
    if (status == RBK_OK)
        status = read_position(self, game, rest);
    if (status == RBK_OK)
        self->game = game;
    else
        rbk_game_free(game);
    return status;
}

static rbk_status carry_out(engine *self, const char *command, char *rest) {
    if (same_word(command, "position"))
        return set_position(self, rest);
    if (same_word(command, "setoption"))
        return set_option(self, rest);
    if (same_word(command, "ucinewgame"))
        return rbk_search_clear(self->search);
    if (same_word(command, "go")) {
        go(self, rest);
    } else if (same_word(command, "uci")) {
        printf("id name rulebook %s\nid author The rulebook project\n", rbk_version_string());
        print_options();
        puts("uciok");
    } else if (same_word(command, "isready")) {
        puts("readyok");
    } else if (*command && !same_word(command, "stop") && !same_word(command, "ponderhit") &&
               !same_word(command, "debug")) {
        return refuse(&self->error, RBK_UNREADABLE, "unknown command '%.32s'", command);
    }
    return RBK_OK;
}

void obey(engine *self, char *line) {
    const char *command = next_word(&line);
    if (carry_out(self, command, line) != RBK_OK)
        report_to_gui(&self->error);
    fflush(stdout);
}

bool is_command(const char *line, const char *word) {
    size_t length = strcspn(line, " ");
    return length == strlen(word) && strncasecmp(line, word, length) == 0;
}

int uci_command(int argc, char **argv) {
    if (argc > 1 && asks_for_help(argv[1])) {
        fputs(HELP, stdout);
        return EXIT_SUCCESS;
    }
    if (argc > 1)
        return report_usage("uci reads its commands from standard input, and cannot take", argv[1]);
    engine self = {.system = RBK_SYSTEM_MAGISTER,
                   .lines = 1,
                   .overhead = USUAL_OVERHEAD,
                   .error.size = sizeof self.error};
    if (rbk_search_new((size_t)USUAL_MEBIBYTES << 20, NULL, &self.search, &self.error) != RBK_OK)
        return report_error(NULL, &self.error);
    set_position(&self, (char[]){"startpos"});
    while (!ferror(stdout)) {
        char *line = self.postponed ? self.postponed : next_line(&self.input, true);
        self.postponed = NULL;
        if (!line || is_command(line, "quit"))
            break;
        obey(&self, line);
    }
    rbk_search_free(self.search);
    rbk_game_free(self.game);
    free(self.input.bytes);
    return EXIT_SUCCESS;
}
