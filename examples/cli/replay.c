/* rulebook replay: checks and shows the games in records and saves. */
#include "board.h"
#include "commands.h"
#include "errors.h"
#include "games.h"
#include "narration.h"
#include "terminal.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

static const char HELP[] =
    "Usage: rulebook replay [OPTION...] FILE...\n"
    "Checks every move of each game in records or saves, and shows them. '-' is standard input.\n\n"
    "  --boards         draw the board after every move\n"
    "  --brief          print one line for each game\n"
    "  --variant GAME   magister or sashay, for records that do not say which they are\n"
    "  --viewer VIEWER  whose Spy to show in an unfinished game of Sashay:\n"
    "                   white, black, referee (both) or spectator (neither, the default)\n";

typedef struct replay_options {
    bool boards, brief;
    int32_t viewer, system;
} replay_options;

static void print_field(const char *name, const char *value) {
    print_text(stdout, name);
    fputs(": ", stdout);
    print_text(stdout, value);
    putchar('\n');
}

static void print_tags(const rbk_game *game) {
    const char *name;
    for (uint32_t i = 0; (name = rbk_game_tag_name(game, i)); i++)
        if (!is_unknown(rbk_game_tag(game, name)))
            print_field(name, rbk_game_tag(game, name));
    char options[LONGEST_TEXT];
    rbk_game_write_options(game, options, sizeof options, NULL);
    if (*options)
        print_field("Options", options);
}

static void print_comment(const rbk_game *game, uint32_t ply) {
    char *comment = comment_of(game, (int32_t)ply, RBK_COMMENT_AFTER);
    if (comment && *comment)
        print_lines_of(comment);
    free(comment);
}

/* A record already has the moves with their comments and variations, below its tags. */
static rbk_status print_annotated(const rbk_game *game, rbk_error *error) {
    contents record;
    if (encode_game(game, RBK_REFEREE, RBK_FORMAT_RECORD, &record, error) != RBK_OK)
        return error->status;
    record.data[record.size - strlen("\n\n")] = '\0';
    print_lines_of(strstr(record.data, "\n\n") + strlen("\n\n"));
    free(record.data);
    return RBK_OK;
}

/* Draws the board before each move. */
static rbk_status show_each_move(const rbk_game *game, board_look look, rbk_error *error) {
    rbk_game *copy;
    rbk_status status = rbk_game_clone_at(game, 0, &copy, error);
    if (status != RBK_OK)
        return status;
    print_comment(game, 0);
    for (uint32_t ply = 0; ply < rbk_game_plies(game) && status == RBK_OK; ply++) {
        rbk_move_info move = {.size = sizeof move};
        rbk_game_get_move(game, ply, &move);
        draw_board(copy, look);
        narrate_move(game, ply);
        print_comment(game, ply + 1);
        status = rbk_game_play(copy, move.move, error);
    }
    rbk_game_free(copy);
    return status;
}

static rbk_status show_moves(rbk_game *game, board_look look, bool boards, rbk_error *error) {
    /* Comments could name a Spy, and a view has only those that its viewer may read. */
    rbk_game *view = NULL;
    if (rbk_game_has_annotations(game) && rbk_game_view(game, look.viewer, &view, error) != RBK_OK)
        return error->status;
    if (!rbk_game_has_annotations(view))
        rbk_game_clear_annotations(game);
    rbk_game_free(view);
    if (boards)
        return show_each_move(game, look, error);
    if (rbk_game_has_annotations(game) && !info_of(game).awaited)
        return print_annotated(game, error);
    print_moves(game);
    return RBK_OK;
}

static rbk_status show_game(rbk_game *game, uint32_t number, const replay_options *options,
                            rbk_error *error) {
    uint32_t plies = rbk_game_plies(game);
    printf("%sGame %u: %s, %u %s.%s", number > 1 && !options->brief ? "\n" : "", number,
           rbk_system_key(info_of(game).system), plies, plies == 1 ? "ply" : "plies",
           options->brief ? " " : "\n");
    if (!options->brief) {
        board_look look = {.viewer = viewer_to_show(game, options->viewer)};
        print_tags(game);
        if (show_moves(game, look, options->boards, error) != RBK_OK)
            return error->status;
        draw_board(game, look);
        char position[LONGEST_TEXT];
        rbk_game_write_position(game, look.viewer, position, sizeof position, NULL);
        print_field("Position", position);
    }
    print_result(game);
    return RBK_OK;
}

/* Returns the exit status. */
static int replay_file(const char *path, const replay_options *options) {
    rbk_error error = {.size = sizeof error};
    contents file;
    if (read_input(path, &file, &error) != RBK_OK)
        return report_error(path, &error);
    int status = EXIT_SUCCESS;
    rbk_bookmark mark = {.size = sizeof mark};
    do {
        rbk_game *game = next_game(path, &file, options->system, &mark);
        if (!game)
            status = EXIT_FAILURE;
        else if (show_game(game, mark.games, options, &error) != RBK_OK)
            status = report_error(path, &error);
        rbk_game_free(game);
    } while (mark.offset < file.size);
    free(file.data);
    return status;
}

int replay_command(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"boards", no_argument, NULL, 'b'},       {"brief", no_argument, NULL, 'q'},
        {"viewer", required_argument, NULL, 'v'}, {"variant", required_argument, NULL, 'g'},
        {"help", no_argument, NULL, 'h'},         {0}};
    replay_options options = {.viewer = RBK_SPECTATOR};
    for (int option; (option = getopt_long(argc, argv, ":h", OPTIONS, NULL)) != -1;) {
        switch (option) {
        case 'b': options.boards = true; break;
        case 'q': options.brief = true; break;
        case 'v': options.viewer = read_viewer_option(optarg); break;
        case 'g': options.system = read_variant(optarg); break;
        case 'h': fputs(HELP, stdout); return EXIT_SUCCESS;
        default: return report_bad_option(option, argv);
        }
        if (options.system == RBK_NONE || options.viewer == RBK_NONE)
            return EXIT_USAGE;
    }
    if (optind == argc)
        return report_usage("name a file to replay", NULL);

    int status = EXIT_SUCCESS;
    for (int i = optind; i < argc; i++) {
        if (argc - optind > 1)
            print_field("File", argv[i]);
        if (replay_file(argv[i], &options) != EXIT_SUCCESS)
            status = EXIT_FAILURE;
    }
    return status;
}
