/* The rulebook program: finds the command and runs it. */
#include "commands.h"
#include "errors.h"
#include "lines.h"

#include <rulebook/core.h>

#include <stdlib.h>
#include <string.h>

typedef struct command {
    const char *name;
    const char *game; /* The second word, for commands that have one. */
    const char *arguments;
    const char *summary;
    int (*run)(int argc, char **argv);
} command;

static int help_command(int argc, char **argv);

static const command COMMANDS[] = {
    {"play", "magister", "[OPTION...]", "play Magister against a bot or a friend", play_command},
    {"play", "sashay", "[OPTION...]", "play Sashay likewise", play_command},
    {"play", "duel", "[DECK DECK]", "play a duel of Grand Archive", play_duel_command},
    {"play", "mastery", "[OPTION...]", "try the masteries at a prompt", play_mastery_command},
    {"decks", NULL, "[DECK...]", "list the shipped decks, or check deck lists", decks_command},
    {"match", NULL, "DECK DECK", "test two decks in many games between bots", match_command},
    {"script", NULL, "FILE...", "run and check mastery scenarios", script_command},
    {"replay", NULL, "FILE...", "check and show records and saves", replay_command},
    {"analyse", NULL, "FILE", "annotate games with scores and better lines", analyse_command},
    {"referee", NULL, "", "referee for another program, a line at a time", referee_command},
    {"uci", NULL, "", "be an engine for GUIs and match runners", uci_command},
    {"help", NULL, "", "show this text", help_command},
};
static const command *const COMMANDS_END = COMMANDS + sizeof COMMANDS / sizeof *COMMANDS;

static int help_command(int argc, char **argv) {
    (void)argc, (void)argv;
    puts("Usage: rulebook COMMAND [ARGUMENT...]\n"
         "Plays and referees Magister, Sashay and the card game Grand Archive.\n");
    for (const command *each = COMMANDS; each < COMMANDS_END; each++) {
        int width = printf("  %s ", each->name);
        if (each->game)
            width += printf("%s ", each->game);
        printf("%-*s %s\n", 30 - width, each->arguments, each->summary);
    }
    puts("\n'rulebook COMMAND --help' says more, and 'rulebook --version' gives the version.");
    return EXIT_SUCCESS;
}

static int dispatch(int argc, char **argv) {
    if (argc == 0)
        return report_usage("name a command, such as 'play magister'", NULL);
    if (asks_for_help(argv[0]))
        return help_command(argc, argv);
    if (strcmp(argv[0], "--version") == 0) {
        printf("rulebook %s\n", rbk_version_string());
        return EXIT_SUCCESS;
    }
    bool lacks_game = false;
    for (const command *each = COMMANDS; each < COMMANDS_END; each++) {
        if (!same_word(argv[0], each->name))
            continue;
        if (!each->game || (argc > 1 && asks_for_help(argv[1])))
            return each->run(argc, argv);
        if (argc > 1 && same_word(argv[1], each->game))
            return each->run(argc - 1, argv + 1);
        lacks_game = true;
    }
    if (lacks_game)
        return report_usage("name the game first: magister, sashay, duel or mastery", NULL);
    return report_usage("unknown command", argv[0]);
}

int main(int argc, char **argv) {
    return run_as_main(dispatch, argc - 1, argv + 1);
}
