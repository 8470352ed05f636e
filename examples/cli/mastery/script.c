/* rulebook script: runs scenario files. */
#include "script.h"

#include "commands.h"
#include "errors.h"
#include "terminal.h"

#include <getopt.h>
#include <stdlib.h>

static const char HELP[] =
    "Usage: rulebook script [--quiet] FILE...\n"
    "Runs mastery scenarios and tells what happens. The file - is standard input.\n"
    "The exit status is 0, 1 for a failed expectation, or 2 for a bad script.\n"
    "\n"
    "  --quiet    print only what goes wrong\n"
    "\n"
    "A line holds one command. Before it, a player or card and a colon say who does it.\n"
    "A name of several words goes in double quotes, and # starts a comment. After 'do'\n"
    "comes one command, or lines up to 'end'.\n\n";

int report_fault(const session *game, const char *name) {
    fflush(stdout);
    fputs("rulebook: ", stderr);
    print_text(stderr, name);
    if (game->fault_line)
        fprintf(stderr, ": line %u", game->fault_line);
    fprintf(stderr, ": %s", game->message);
    if (game->fault_column)
        fprintf(stderr, " (column %u)", game->fault_column);
    putc('\n', stderr);
    return game->fault == UNMET ? EXIT_FAILURE : EXIT_USAGE;
}

static rbk_status read_cards(session *game, const char *name, contents *file) {
    char beside[PATH_MAX];
    return read_file(find_card_file(game->path, name, beside), file, &game->error);
}

void open_script(session *game, const char *path, FILE *out) {
    open_session(game, out);
    game->path = path;
    game->read_cards = read_cards;
}

int run_file(session *game, const char *path, contents *file) {
    rbk_error error = {.size = sizeof error};
    if (read_input(path, file, &error) != RBK_OK) {
        report_error(path, &error);
        return EXIT_USAGE;
    }
    return run_text(game, file->data, file->size) ? EXIT_SUCCESS : report_fault(game, path);
}

static int run_script(const char *path, bool is_quiet) {
    session game;
    contents file = {0};
    open_script(&game, path, is_quiet ? NULL : stdout);
    int status = run_file(&game, path, &file);
    if (status == EXIT_SUCCESS && !is_quiet)
        printf("\n%zu expectation%s met.\n", game.expectations, game.expectations == 1 ? "" : "s");
    close_session(&game);
    free(file.data);
    return status;
}

int script_command(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"quiet", no_argument, NULL, 'q'}, {"help", no_argument, NULL, 'h'}, {0}};
    bool is_quiet = false;
    for (int option; (option = getopt_long(argc, argv, ":hq", OPTIONS, NULL)) != -1;) {
        if (option == 'h') {
            fputs(HELP, stdout);
            print_help_on("all");
            return EXIT_SUCCESS;
        }
        if (option != 'q')
            return report_bad_option(option, argv);
        is_quiet = true;
    }
    if (optind == argc)
        return report_usage("name a script to run", NULL);

    int worst = EXIT_SUCCESS;
    for (int i = optind; i < argc; i++) {
        if (argc - optind > 1 && !is_quiet) {
            fputs(i > optind ? "\nScript: " : "Script: ", stdout);
            print_text(stdout, argv[i]);
            putchar('\n');
        }
        int status = run_script(argv[i], is_quiet);
        worst = status > worst ? status : worst;
    }
    return worst;
}
