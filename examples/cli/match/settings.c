#include "match/settings.h"

#include "commands.h"
#include "duel/keeping.h"
#include "errors.h"
#include "levels.h"
#include "lines.h"

#include <rulebook/bots.h>

#include <getopt.h>
#include <unistd.h>

static const char HELP[] =
    "Usage: rulebook match DECK DECK [OPTION...] [RULE=VALUE...]\n"
    "Has bots play two decks against each other, each going first in turn. Reports who\n"
    "won how often, how long the games took and what the masteries did. A deck is a file\n"
    "or a name that 'rulebook decks' lists. Ctrl-C reports on the games so far.\n"
    "\n"
    "  --games NUMBER    how many games to play; the default is 100\n"
    "  --level LEVEL     random, beginner, easy, medium (the default), hard or expert\n"
    "  --seed NUMBER     the same seed gives the same games\n"
    "  --cards FILE      add the cards that a file of your own defines\n"
    "  --csv FILE        also write a line for each game, or with - to standard output\n"
    "  --tell NUMBER     tell that game of the match in full, and play no other\n"
    "  --threads NUMBER  the default is one for each processor\n"
    "\n"
    "A rule is " RULE_ADVICE ".\n";

static const struct option OPTIONS[] = {{"games", required_argument, NULL, 'g'},
                                        {"level", required_argument, NULL, 'l'},
                                        {"seed", required_argument, NULL, 's'},
                                        {"cards", required_argument, NULL, 'c'},
                                        {"csv", required_argument, NULL, 'o'},
                                        {"tell", required_argument, NULL, 't'},
                                        {"threads", required_argument, NULL, 'j'},
                                        {"help", no_argument, NULL, 'h'},
                                        {0}};

enum {
    USUAL_GAMES = 100,
    MOST_GAMES = 1000000,
    MOST_THREADS = 1024
};

const char *match_level_key(int32_t level) {
    return level == AT_RANDOM ? "random" : rbk_bot_level_key(level);
}

/* The next three return an exit status. */
static int read_count(const char *option, uint32_t most, uint32_t *count) {
    uint64_t number;
    if (read_number(optarg, most, &number) && number) {
        *count = (uint32_t)number;
        return EXIT_SUCCESS;
    }
    char complaint[80];
    snprintf(complaint, sizeof complaint, "%s takes a number from 1 to %u, not", option, most);
    return report_usage(complaint, optarg);
}

static int read_option(int option, char **argv, match_settings *chosen) {
    switch (option) {
    case 'g': return read_count("--games", MOST_GAMES, &chosen->games);
    case 't': return read_count("--tell", MOST_GAMES, &chosen->told_game);
    case 'j': return read_count("--threads", MOST_THREADS, &chosen->threads);
    case 'l':
        chosen->level = same_word(optarg, "random") ? AT_RANDOM : read_level(optarg);
        if (chosen->level == RBK_NONE)
            return report_usage(LEVEL_ADVICE ", or random, not", optarg);
        break;
    case 's': return read_seed(optarg, &chosen->seed);
    case 'c': add_to_names(&chosen->own_cards, optarg); break;
    case 'o': chosen->csv = optarg; break;
    default: return report_bad_option(option, argv);
    }
    return EXIT_SUCCESS;
}

static int check_together(const match_settings *chosen, bool is_seeded) {
    if (!chosen->decks[1])
        return report_usage("name two decks: files, or names that 'rulebook decks' lists", NULL);
    if (chosen->told_game && !is_seeded)
        return report_usage("--tell needs the --seed of the match, which its report gives", NULL);
    if (chosen->told_game && chosen->csv)
        return report_usage("--tell plays only one game, so leave out --csv", NULL);
    return EXIT_SUCCESS;
}

bool read_match_settings(int argc, char **argv, match_settings *chosen, int *exit_status) {
    long processors = sysconf(_SC_NPROCESSORS_ONLN);
    *chosen = (match_settings){.options.size = sizeof chosen->options,
                               .level = RBK_BOT_MEDIUM,
                               .games = USUAL_GAMES,
                               .threads = processors > 0 ? (uint32_t)processors : 1};
    *exit_status = EXIT_SUCCESS;
    bool is_seeded = false;
    for (int option;
         !*exit_status && (option = getopt_long(argc, argv, ":h", OPTIONS, NULL)) != -1;) {
        if (option == 'h') {
            fputs(HELP, stdout);
            return false;
        }
        is_seeded |= option == 's';
        *exit_status = read_option(option, argv, chosen);
    }
    for (int i = optind; i < argc && !*exit_status; i++)
        *exit_status = read_deck_or_rule(argv[i], chosen->decks, &chosen->options);
    if (!*exit_status)
        *exit_status = check_together(chosen, is_seeded);
    /* A match has no secrets, so its seed can be short enough to type again. */
    if (!is_seeded)
        chosen->seed = fresh_seed() % 1000000000;
    return *exit_status == EXIT_SUCCESS;
}
