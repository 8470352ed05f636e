/* rulebook play mastery: the commands of a script, at a prompt. */
#include "commands.h"
#include "errors.h"
#include "lines.h"
#include "prompt.h"
#include "script.h"
#include "story.h"
#include "terminal.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char HELP[] =
    "Usage: rulebook play mastery [FILE]\n"
    "       rulebook play mastery --watch [--seed N]\n"
    "Takes the commands of 'rulebook script' at a prompt. Play starts from a ready\n"
    "table, or from where the script FILE ends.\n"
    "\n"
    "  --watch     watch two bots play a duel, as 'rulebook play duel --watch' does\n"
    "  --seed N    make the bots repeat a game\n";

static const char FIRST_STEPS[] =
    "\nYou act for every player. To see Fractured Memories at work, try:\n"
    "  Merlin: attack Alice\n"
    "  resolve\n"
    "  deal combat damage\n";

static const char PROMPT_HELP[] =
    "\n'help WORD' explains one of these; so do 'help questions', 'help events',\n"
    "'help phrases', 'help zones' and 'help all'. A player or card and a colon say\n"
    "who does it: 'B: draw 2'. A name of several words goes in double quotes.\n"
    "  show         print the table\n"
    "  undo         take back the latest command\n"
    "  save FILE    write the table and your commands as a script\n"
    "  players A B  start again from an empty table\n"
    "  quit         leave";

/* Nothing is copied to take a command back: the commands before it are run again. */
typedef struct sitting {
    session game;
    contents transcript; /* A script that leads to the table as it is, and then any open blocks. */
    size_t *ends;        /* The size of the transcript at the start, and after each command. */
    size_t count;
    size_t depth; /* The number of blocks that wait for their `end`. */
} sitting;

static void record(sitting *seat, size_t indent, const char *line) {
    contents *transcript = &seat->transcript;
    size_t most = indent + strlen(line) + sizeof "\n";
    transcript->data = need_memory(realloc(transcript->data, transcript->size + most));
    transcript->size += (size_t)snprintf(transcript->data + transcript->size, most, "%*s%s\n",
                                         (int)indent, "", line);
}

static void keep_command(sitting *seat) {
    seat->ends = need_memory(realloc(seat->ends, (seat->count + 1) * sizeof *seat->ends));
    seat->ends[seat->count++] = seat->transcript.size;
}

static size_t end_of_commands(const sitting *seat) {
    return seat->ends[seat->count - 1];
}

static void print_complaint(const char *complaint) {
    printf("%s%s%s\n", style(STYLE_WARNING), complaint, style(STYLE_PLAIN));
}

static void report_and_forget(session *game) {
    print_complaint(game->message);
    forget_fault(game);
}

/* Returns to the table that the first `count` parts of the transcript lead to. */
static bool go_back(sitting *seat, size_t count) {
    session earlier;
    open_script(&earlier, seat->game.path, NULL);
    bool is_there = run_text(&earlier, seat->transcript.data, seat->ends[count - 1]);
    if (!is_there)
        report_and_forget(&earlier); /* A card file has changed since it was loaded. */
    close_session(is_there ? &seat->game : &earlier);
    if (is_there) {
        seat->game = earlier;
        seat->game.out = stdout;
        seat->count = count;
    }
    seat->transcript.size = end_of_commands(seat);
    seat->depth = 0;
    return is_there;
}

static void run_command(sitting *seat, program *command) {
    session *game = &seat->game;
    uint32_t last_told = game->now.last_told;
    const statement *first = statement_at(command, 1);
    /* `show` changes nothing, so it is left out of the transcript. */
    bool is_looking = first->info.flags & RBK_STATEMENT_HOSTS && says(first->words, "show");
    if (!run_program(game, command)) {
        report_and_forget(game);
        if (game->now.last_told != last_told)
            puts("All of that command is taken back.");
        go_back(seat, seat->count);
    } else if (is_looking) {
        seat->transcript.size = end_of_commands(seat);
    } else {
        keep_command(seat);
    }
    tell_decision(game);
}

/* Reads the command so far as if its open blocks were closed, and counts them. */
static program *read_so_far(sitting *seat, size_t *depth) {
    size_t start = end_of_commands(seat), size = seat->transcript.size;
    rbk_error *error = &seat->game.error;
    program *command;
    for (*depth = 0;; ++*depth) {
        command =
            read_program(seat->transcript.data + start, seat->transcript.size - start, true, error);
        if (command || strcmp(error->reason, "unclosed-block") != 0)
            break;
        record(seat, 0, "end");
    }
    seat->transcript.size = size;
    return command;
}

static void take_line(sitting *seat, const char *line) {
    size_t size = seat->transcript.size, depth;
    record(seat, 4 * (seat->depth - (seat->depth && same_word(line, "end"))), line);
    program *command = read_so_far(seat, &depth);
    if (!command) {
        print_complaint(seat->game.error.message);
        seat->transcript.size = size;
        return;
    }
    seat->depth = depth;
    if (depth || !command->count)
        free_program(command);
    else
        run_command(seat, command);
}

static void give_help(const char *subject) {
    if (*subject && print_help_on(subject))
        return;
    puts("Commands start with these words:");
    print_verbs();
    puts(PROMPT_HELP);
}

static void undo(sitting *seat) {
    if (seat->count == 1 && !seat->depth) {
        print_complaint("there is nothing to take back");
        return;
    }
    if (go_back(seat, seat->count - !seat->depth))
        puts("Taken back.");
    tell_decision(&seat->game);
}

static void save(const sitting *seat, char *rest) {
    rbk_error error = {.size = sizeof error};
    const char *path = *rest == '"' ? take_word(&rest) : rest;
    contents commands = {seat->transcript.data, end_of_commands(seat)};
    if (!path || !*path)
        print_complaint("name a file to save to");
    else if (save_script(path, &commands, seat->game.path, &error) != RBK_OK)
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
    for (char *line; (line = prompt_read(seat->depth ? "     ...> " : "mastery> "));) {
        if (same_word(line, "quit") || same_word(line, "exit"))
            break;
        if (after("help", line))
            give_help(after("help", line));
        else if (after("save", line))
            save(seat, after("save", line));
        else if (same_word(line, "undo"))
            undo(seat);
        else if (same_word(line, "yes") || same_word(line, "no"))
            take_line(seat, same_word(line, "yes") ? "answer yes" : "answer no");
        else
            take_line(seat, line);
    }
}

static void begin_play(sitting *seat) {
    session *game = &seat->game;
    keep_command(seat);
    tell_table(game);
    if (game->fault)
        report_and_forget(game);
    printf("%s'help' lists the commands, and 'quit' leaves.\n", game->path ? "\n" : FIRST_STEPS);
    converse(seat);
}

static int sit_down(const char *path) {
    sitting seat = {0};
    open_script(&seat.game, path, stdout);
    int status = path ? run_file(&seat.game, path, &seat.transcript) : EXIT_SUCCESS;
    if (!path && !run_text(&seat.game, READY_TABLE, strlen(READY_TABLE)))
        status = report_fault(&seat.game, "the ready table");
    record(&seat, 0, path ? "" : READY_TABLE);
    if (status == EXIT_SUCCESS)
        begin_play(&seat);
    free(seat.ends);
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
        if (option == 's' && read_seed(optarg, &seed) != EXIT_SUCCESS)
            return EXIT_USAGE;
    }
    if (argc - optind > !watches)
        return report_usage(watches ? "the bots play a duel from its start, not from"
                                    : "play starts from one script, not also from",
                            argv[argc - 1]);
    return watches ? watch_duel(is_seeded ? seed : fresh_seed()) : sit_down(argv[optind]);
}
