/* The command line of `rulebook play`. */
#include "commands.h"
#include "errors.h"
#include "levels.h"
#include "lines.h"
#include "play/session.h"

#include <rulebook/bots.h>

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

static const char HELP[] =
    "Usage: rulebook play magister|sashay [OPTION...] [RULE=VALUE...]\n"
    "Plays a game in the terminal; by default you are White, against a bot.\n"
    "For the masteries, see 'rulebook play mastery --help'.\n\n"
    "  --as SIDE        play white or black against a bot\n"
    "  --two            two people share the terminal\n"
    "  --watch          two bots play\n"
    "  --white PLAYER   person, bot or a level; likewise --black\n"
    "  --level LEVEL    beginner, easy, medium (the default), hard or expert; or 1 to 5\n"
    "  --seed NUMBER    the same seed and moves give the same game\n"
    "  --position TEXT  start from a position\n"
    "  --house-rules    draw after 50 quiet plies, or when only the Magisters remain\n"
    "  --load FILE      go on with a saved game\n"
    "  --game NUMBER    which of that file's games; the default is 1\n"
    "  --save FILE      save on leaving, and before another game follows a finished one\n\n"
    "Rules, with the default first:\n"
    "  both games  move-limit=0|PLIES  quiet-limit=0|PLIES\n"
    "  magister    mate=wins|played-out|draws  bare-magisters=play-on|draw\n"
    "  sashay      first=white|black  arrival=wins|must-survive\n"
    "              both-spies=mover-loses|mover-wins|draw\n";

static const struct option OPTIONS[] = {
    {"as", required_argument, NULL, 'a'},    {"two", no_argument, NULL, '2'},
    {"watch", no_argument, NULL, '0'},       {"white", required_argument, NULL, 'w'},
    {"black", required_argument, NULL, 'b'}, {"level", required_argument, NULL, 'l'},
    {"seed", required_argument, NULL, 's'},  {"position", required_argument, NULL, 'p'},
    {"load", required_argument, NULL, 'i'},  {"save", required_argument, NULL, 'o'},
    {"house-rules", no_argument, NULL, 'r'}, {"game", required_argument, NULL, 'g'},
    {"help", no_argument, NULL, 'h'},        {0}};

enum {
    ANY_BOT = RBK_BOT_EXPERT + 1 /* Stands in until --level is known. */
};

static const char *choose_player(settings *chosen, int32_t side, const char *word) {
    chosen->sides_chosen = true;
    chosen->players[side] = same_word(word, "person") ? PERSON
                            : same_word(word, "bot")  ? ANY_BOT
                                                      : read_level(word);
    return chosen->players[side] == RBK_NONE ? "a player is person, bot or a level, not" : NULL;
}

static const char *choose_side(settings *chosen, const char *word) {
    int32_t side = find_key(word, rbk_side_key, RBK_WHITE, RBK_BLACK);
    if (side == RBK_NONE)
        return "a side is white or black, not";
    chosen->players[!side] = ANY_BOT;
    return choose_player(chosen, side, "person");
}

/* Returns the complaint about an option's value, or null. */
static const char *choose(settings *chosen, int32_t *level, int option, const char *value) {
    switch (option) {
    case 'a': return choose_side(chosen, value);
    case 'w': return choose_player(chosen, RBK_WHITE, value);
    case 'b': return choose_player(chosen, RBK_BLACK, value);
    case '2': chosen->players[RBK_WHITE] = chosen->players[RBK_BLACK] = PERSON; return NULL;
    case '0': chosen->players[RBK_WHITE] = chosen->players[RBK_BLACK] = ANY_BOT; return NULL;
    case 'p': chosen->position = value; return NULL;
    case 'r': chosen->house_rules = true; return NULL;
    case 'i': chosen->load = value; return NULL;
    case 'o': chosen->save = value; return NULL;
    case 'g':
        return read_game_number(value, &chosen->game_number) ? NULL
                                                             : "games are numbered from 1, not";
    case 's':
        return read_number(value, UINT64_MAX, &chosen->seed) ? NULL : "a seed is a number, not";
    default: *level = read_level(value); return *level == RBK_NONE ? LEVEL_ADVICE ", not" : NULL;
    }
}

/* Adds a rule unless the command line has it. Returns false if there is no room. */
static bool add_usual_rule(settings *chosen, const char *name, const char *value) {
    size_t used = strlen(chosen->options), room = sizeof chosen->options - used;
    return strstr(chosen->options, name) ||
           (size_t)snprintf(chosen->options + used, room, "%s=%s ", name, value) < room;
}

/* Returns the exit status for a faulty command line, or EXIT_SUCCESS. */
static int read_rules(int argc, char **argv, settings *chosen) {
    for (int i = optind; i < argc; i++) {
        size_t used = strlen(chosen->options), room = sizeof chosen->options - used;
        if (!strchr(argv[i], '='))
            return report_usage("expected an option or RULE=VALUE, not", argv[i]);
        if ((size_t)snprintf(chosen->options + used, room, "%s ", argv[i]) >= room)
            return report_usage("the rules are too long at", argv[i]);
    }
    if (chosen->house_rules && !(add_usual_rule(chosen, "quiet-limit", "50") &&
                                 (chosen->system != RBK_SYSTEM_MAGISTER ||
                                  add_usual_rule(chosen, "bare-magisters", "draw"))))
        return report_usage("the rules are too long", NULL);
    if (chosen->game_number && !chosen->load)
        return report_usage("--game chooses among the games of --load", NULL);
    if (chosen->load && (chosen->position || *chosen->options))
        return report_usage("a game from --load brings its own position and rules", NULL);
    return EXIT_SUCCESS;
}

bool read_settings(int argc, char **argv, settings *chosen, int *exit_status) {
    *chosen = (settings){
        .system = find_key(argv[0], rbk_system_key, RBK_SYSTEM_MAGISTER, RBK_SYSTEM_SASHAY),
        .players = {PERSON, ANY_BOT}};
    int32_t level = RBK_BOT_MEDIUM;
    bool seeded = false;
    *exit_status = EXIT_SUCCESS;
    for (int option; (option = getopt_long(argc, argv, ":h", OPTIONS, NULL)) != -1;) {
        const char *complaint;
        if (option == 'h')
            fputs(HELP, stdout);
        else if (option == '?' || option == ':')
            *exit_status = report_bad_option(option, argv);
        else if ((complaint = choose(chosen, &level, option, optarg)))
            *exit_status = report_usage(complaint, optarg);
        if (option == 'h' || *exit_status != EXIT_SUCCESS)
            return false;
        seeded |= option == 's';
    }
    for (int32_t side = RBK_WHITE; side <= RBK_BLACK; side++)
        if (chosen->players[side] == ANY_BOT)
            chosen->players[side] = level;
    if (!seeded)
        chosen->seed = fresh_seed();
    *exit_status = read_rules(argc, argv, chosen);
    return *exit_status == EXIT_SUCCESS;
}
