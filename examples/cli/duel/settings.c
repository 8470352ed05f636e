/* The command line of `rulebook play duel`. */
#include "commands.h"
#include "duel/sitting.h"
#include "errors.h"
#include "levels.h"
#include "lines.h"

#include <getopt.h>

static const char HELP[] =
    "Usage: rulebook play duel [DECK [DECK]] [OPTION...] [RULE=VALUE...]\n"
    "Plays a duel of Grand Archive. The decks are those of players 1 and 2. Each is a\n"
    "file or a name that 'rulebook decks' lists, and one left out is picked at random.\n"
    "By default you are player 1, against a medium bot.\n"
    "\n"
    "  --as PLAYER     play as 1 or 2\n"
    "  --level LEVEL   beginner, easy, medium, hard or expert\n"
    "  --two           two people share this screen\n"
    "  --watch         two bots play\n"
    "  --cards FILE    add the cards that a file of your own defines\n"
    "  --seed NUMBER   make the shuffles and the bots repeat\n"
    "  --load FILE     go on with a saved duel\n"
    "  --save FILE     save the duel on leaving\n"
    "\n"
    "A rule is " RULE_ADVICE ".\n";

static const struct option OPTIONS[] = {
    {"as", required_argument, NULL, 'a'},    {"level", required_argument, NULL, 'v'},
    {"two", no_argument, NULL, '2'},         {"watch", no_argument, NULL, 'w'},
    {"cards", required_argument, NULL, 'c'}, {"seed", required_argument, NULL, 'r'},
    {"load", required_argument, NULL, 'l'},  {"save", required_argument, NULL, 's'},
    {"help", no_argument, NULL, 'h'},        {0}};

/* These two return an exit status. */
static int read_option(int option, char **argv, duel_settings *chosen) {
    uint64_t player;
    switch (option) {
    case 'a':
        if (!read_number(optarg, 2, &player) || !player)
            return report_usage("a player is 1 or 2, not", optarg);
        chosen->people = 1;
        chosen->person = (uint32_t)player;
        break;
    case 'r': return read_seed(optarg, &chosen->seed);
    case 'v':
        if ((chosen->level = read_level(optarg)) == RBK_NONE)
            return report_usage(LEVEL_ADVICE ", not", optarg);
        break;
    case '2': chosen->people = 2; break;
    case 'w': chosen->people = 0; break;
    case 'c': add_to_names(&chosen->own_cards, optarg); break;
    case 'l': chosen->load = optarg; break;
    case 's': chosen->save = optarg; break;
    default: return report_bad_option(option, argv);
    }
    return EXIT_SUCCESS;
}

static int read_operand(const char *word, duel_settings *chosen) {
    if (chosen->load)
        return report_usage("a saved duel has its own decks and rules, so leave out", word);
    return read_deck_or_rule(word, chosen->decks, &chosen->options);
}

bool read_duel_settings(int argc, char **argv, duel_settings *chosen, int *exit_status) {
    *chosen = (duel_settings){
        .people = 1, .person = 1, .level = RBK_BOT_MEDIUM, .options.size = sizeof chosen->options};
    *exit_status = EXIT_SUCCESS;
    bool is_seeded = false;
    for (int option;
         !*exit_status && (option = getopt_long(argc, argv, ":h", OPTIONS, NULL)) != -1;) {
        if (option == 'h') {
            fputs(HELP, stdout);
            return false;
        }
        is_seeded |= option == 'r';
        *exit_status = read_option(option, argv, chosen);
    }
    for (int i = optind; i < argc && !*exit_status; i++)
        *exit_status = read_operand(argv[i], chosen);
    if (!is_seeded)
        chosen->seed = fresh_seed();
    return *exit_status == EXIT_SUCCESS;
}
