/* rulebook play mastery: the commands of a script, at a prompt. */
#include "commands.h"
#include "errors.h"
#include "help.h"
#include "lines.h"
#include "prompt.h"
#include "ready.h"
#include "script.h"
#include "story.h"
#include "terminal.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static const char HELP[] =
    "Usage: rulebook play mastery [FILE]\n"
    "       rulebook play mastery --watch [--seed N]\n"
    "Takes the commands of 'rulebook script' at a prompt. Play starts from a ready\n"
    "table, or from where the script FILE ends.\n"
    "\n"
    "  --watch     let bots play a short game on the ready table\n"
    "  --seed N    make the bots repeat a game\n";

static const char FIRST_STEPS[] =
    "\nYou act for every player. To see Fractured Memories at work, try:\n"
    "  Merlin: attack Alice\n"
    "  resolve\n"
    "  deal combat damage\n";

static const char PROMPT_HELP[] =
    "\n'help WORD' explains one of these; so do 'help questions', 'help events',\n"
    "'help zones' and 'help all'. Before a command, a player or card and a colon say\n"
    "who does it: 'B: draw 2'. A name of several words goes in double quotes.\n"
    "  show         print the table\n"
    "  undo         take back the latest command\n"
    "  save FILE    write the table and your commands as a script\n"
    "  players A B  start again from an empty table\n"
    "  quit         leave";

/* How things stood before a command. */
typedef struct mark {
    struct mark *earlier;
    moment now, before_cases;
    size_t statements, transcript_size;
} mark;

typedef struct sitting {
    session game;
    contents transcript; /* A script that leads to the table as it is. */
    mark *latest;
    size_t lines;
} sitting;

static void record(sitting *seat, size_t indent, const char *line) {
    contents *transcript = &seat->transcript;
    size_t most = indent + strlen(line) + sizeof "\n";
    char *grown = realloc(transcript->data, transcript->size + most);
    if (!check_plainly(&seat->game, grown ? RBK_OK : RBK_OUT_OF_MEMORY) && !grown)
        return;
    transcript->data = grown;
    transcript->size +=
        (size_t)snprintf(grown + transcript->size, most, "%*s%s\n", (int)indent, "", line);
}

static void drop_mark(sitting *seat) {
    mark *dropped = seat->latest;
    seat->latest = dropped->earlier;
    rbk_mastery_free(dropped->now.table);
    rbk_mastery_free(dropped->before_cases.table);
    free(dropped);
}

static bool set_mark(sitting *seat) {
    session *game = &seat->game;
    mark *added = malloc(sizeof *added);
    if (!added)
        return check_plainly(game, RBK_OUT_OF_MEMORY);
    *added = (mark){.earlier = seat->latest,
                    .statements = game->script.count,
                    .transcript_size = seat->transcript.size};
    seat->latest = added;
    copy_moment(game, &added->now, &game->now);
    if (game->before_cases.table)
        copy_moment(game, &added->before_cases, &game->before_cases);
    if (game->fault)
        drop_mark(seat);
    return !game->fault;
}

static void return_to_mark(sitting *seat) {
    session *game = &seat->game;
    mark *latest = seat->latest, then = *latest;
    latest->now = game->now;
    latest->before_cases = game->before_cases;
    game->now = then.now;
    game->before_cases = then.before_cases;
    cut_program(&game->script, then.statements);
    seat->transcript.size = then.transcript_size;
    drop_mark(seat);
}

static void print_complaint(const char *complaint) {
    printf("%s%s%s\n", style(STYLE_WARNING), complaint, style(STYLE_PLAIN));
}

static void report_and_forget(session *game) {
    fputs(style(STYLE_WARNING), stdout);
    print_fault(game, stdout);
    fputs(style(STYLE_PLAIN), stdout);
    forget_fault(game);
}

static void run_command(sitting *seat) {
    session *game = &seat->game;
    uint32_t last_told = game->now.last_told;
    if (run_from(game, seat->latest->statements)) {
        /* Looking is nothing to take back, or to save. */
        if (says(game->script.statements[seat->latest->statements].text.words, "show"))
            return_to_mark(seat);
        tell_decision(game);
        return;
    }
    report_and_forget(game);
    if (game->now.last_told != last_told)
        puts("All of that command is taken back.");
    return_to_mark(seat);
    tell_decision(game);
}

static void take_line(sitting *seat, const char *line) {
    program *script = &seat->game.script;
    size_t depth = script->depth;
    if (!depth && !set_mark(seat)) {
        report_and_forget(&seat->game);
        return;
    }
    if (add_line(script, line, ++seat->lines))
        record(seat, 4 * (depth < script->depth ? depth : script->depth), line);
    else
        print_complaint(script->complaint);
    if (script->count == seat->latest->statements)
        return_to_mark(seat);
    else if (!script->depth)
        run_command(seat);
}

static void give_help(const char *subject) {
    if (*subject && print_help_on(subject))
        return;
    puts("Commands start with these words:");
    print_verbs();
    puts(PROMPT_HELP);
}

static void undo(sitting *seat) {
    if (!seat->latest) {
        print_complaint("there is nothing to take back");
        return;
    }
    return_to_mark(seat);
    puts("Taken back.");
    tell_decision(&seat->game);
}

static void save(const sitting *seat, char *rest) {
    rbk_error error = {.size = sizeof error};
    const char *path = *rest == '"' ? take_word(&rest) : rest;
    size_t size = seat->game.script.depth ? seat->latest->transcript_size : seat->transcript.size;
    if (!path || !*path)
        print_complaint("name a file to save to");
    else if (access(path, F_OK) == 0 && !prompt_confirm("That file exists. Replace it?"))
        puts("Not saved.");
    else if (write_file(path, seat->transcript.data, size, &error) != RBK_OK)
        print_complaint(error.message);
    else
        puts("Saved. Give that file to 'rulebook play mastery' or 'rulebook script'.");
}

/* Returns what follows the line's first word if that is `verb`, and else null. */
static char *after(const char *verb, char *line) {
    size_t length = strlen(verb);
    if (strncasecmp(line, verb, length) != 0 || (line[length] && line[length] != ' '))
        return NULL;
    return line + length + (line[length] == ' ');
}

static void converse(sitting *seat) {
    tell_decision(&seat->game);
    for (char *line; (line = prompt_read(seat->game.script.depth ? "     ...> " : "mastery> "));) {
        if (same_word(line, "quit") || same_word(line, "exit"))
            break;
        if (after("help", line))
            give_help(after("help", line));
        else if (after("save", line))
            save(seat, after("save", line));
        else if (same_word(line, "undo"))
            undo(seat);
        else
            take_line(seat, line);
    }
}

static int lay_table(sitting *seat, const char *path) {
    session *game = &seat->game;
    if (path) {
        int status = run_file(game, path, &seat->transcript);
        record(seat, 0, "");
        return status;
    }
    record(seat, 0, READY_TABLE);
    return run_text(game, READY_TABLE, strlen(READY_TABLE)) ? EXIT_SUCCESS
                                                            : report_fault(game, "the ready table");
}

/* With a seed, bots play. */
static int sit_down(const char *path, const uint64_t *seed) {
    sitting seat = {0};
    open_session(&seat.game, stdout);
    int status = lay_table(&seat, path);
    if (status == EXIT_SUCCESS)
        tell_table(&seat.game);
    if (status == EXIT_SUCCESS && seed) {
        printf("\nThe bots play with seed %" PRIu64 ".\n", *seed);
        if (!watch_bots(&seat.game, *seed))
            status = report_fault(&seat.game, "the bots");
    } else if (status == EXIT_SUCCESS) {
        printf("%s'help' lists the commands, and 'quit' leaves.\n", path ? "\n" : FIRST_STEPS);
        converse(&seat);
    }
    while (seat.latest)
        drop_mark(&seat);
    free(seat.transcript.data);
    close_session(&seat.game);
    return status;
}

int play_mastery_command(int argc, char **argv) {
    static const struct option OPTIONS[] = {{"watch", no_argument, NULL, 'w'},
                                            {"seed", required_argument, NULL, 's'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    bool watches = false, is_seeded = false;
    uint64_t seed = 0;
    for (int option; (option = getopt_long(argc, argv, ":h", OPTIONS, NULL)) != -1;) {
        switch (option) {
        case 'w': watches = true; break;
        case 's': is_seeded = true; break;
        case 'h': fputs(HELP, stdout); return EXIT_SUCCESS;
        default: return report_bad_option(option, argv);
        }
        if (option == 's' && !read_number(optarg, UINT64_MAX, &seed))
            return report_usage("a seed is a whole number, not", optarg);
    }
    if (argc - optind > !watches)
        return report_usage(watches ? "the bots play only on the ready table, not on"
                                    : "play starts from one script, not also from",
                            argv[argc - 1]);
    if (watches && !is_seeded)
        seed = fresh_seed();
    return sit_down(argv[optind], watches ? &seed : NULL);
}
