/* rulebook analyse: annotates the games of a file with scores, blunders and better lines. */
#include "analyse/review.h"
#include "commands.h"
#include "errors.h"
#include "games.h"
#include "lines.h"
#include "narration.h"
#include "terminal.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char HELP[] =
    "Usage: rulebook analyse [OPTION...] FILE\n"
    "Prints the file's games with a score after each move, and with a better line beside each\n"
    "blunder (?\?), mistake (?) and inaccuracy (?!). '-' is standard input.\n\n"
    "  --output FILE   write them there instead; it may be the same file\n"
    "  --nodes NUMBER  positions to look at for each move; the default is 500000\n"
    "  --variant GAME  magister or sashay, for records that do not say which they are\n";

enum {
    USUAL_NODES = 500000,
    BAR_WIDTH = 24
};

typedef struct analysis {
    const char *path, *output_path;
    int32_t system;
    uint64_t nodes;
    rbk_search *search;
    uint32_t games;
    rbk_error error;
} analysis;

/* The bar is for a person, so it stays out of logs. It is wiped once it is full. */
static void show_progress(const analysis *self, uint32_t number, uint32_t done, uint32_t plies) {
    if (!isatty(STDERR_FILENO))
        return;
    char bar[BAR_WIDTH + 1] = "";
    memset(bar, '#', BAR_WIDTH * done / plies);
    int width = fprintf(stderr, "\rGame %u of %u [%-*s] %u/%u", number, self->games, BAR_WIDTH, bar,
                        done, plies);
    if (done == plies)
        fprintf(stderr, "\r%*s\r", width, "");
}

/* It goes backwards, so that the search knows what a move led to when it judges it. */
static rbk_status annotate(analysis *self, rbk_game *game, uint32_t number) {
    review findings = {.game = game, .search = self->search, .nodes = self->nodes};
    uint32_t plies = rbk_game_plies(game);
    rbk_search_clear(self->search);
    for (uint32_t done = 1; done <= plies; done++) {
        if (review_move(&findings, plies - done, &self->error) != RBK_OK)
            return self->error.status;
        show_progress(self, number, done, plies);
    }
    fprintf(stderr, "Game %u.", number);
    for (int32_t side = RBK_WHITE; side <= RBK_BLACK; side++) {
        fprintf(stderr, " %s: ", side_name(side));
        print_faults(&findings, side);
        fputs(side == RBK_WHITE ? "." : ".\n", stderr);
    }
    return RBK_OK;
}

/* Moves `mark` past a game, and gives its annotated record or reports why there is none. */
static bool analyse_game(analysis *self, const contents *file, rbk_bookmark *mark,
                         contents *record) {
    rbk_game *game = next_game(self->path, file, self->system, mark);
    if (!game)
        return false;
    rbk_status status = annotate(self, game, mark->games);
    if (status == RBK_OK)
        status = encode_game(game, RBK_REFEREE, RBK_FORMAT_RECORD, record, &self->error);
    if (status != RBK_OK)
        report_error(self->path, &self->error);
    rbk_game_free(game);
    return status == RBK_OK;
}

/* Titles, footers and faulty games are copied as they are. Returns the number of games done. */
static uint32_t analyse_games(analysis *self, const contents *file, FILE *stream) {
    rbk_bookmark mark = {.size = sizeof mark};
    size_t copied = 0;
    uint32_t done = 0;
    do {
        contents record = {0};
        if (!analyse_game(self, file, &mark, &record))
            continue;
        fwrite(file->data + copied, 1, mark.record_start - copied, stream);
        fwrite(record.data, 1, record.size, stream);
        copied = mark.record_end + strspn(file->data + mark.record_end, "\r\n");
        free(record.data);
        done++;
    } while (mark.offset < file->size);
    fwrite(file->data + copied, 1, file->size - copied, stream);
    return done;
}

static rbk_status deliver(analysis *self, contents *result) {
    if (self->output_path)
        return write_file(self->output_path, result->data, result->size, &self->error);
    /* A record's comments could hold escapes. */
    if (isatty(STDOUT_FILENO))
        print_lines_of(result->data);
    else
        fwrite(result->data, 1, result->size, stdout);
    return RBK_OK;
}

/* Returns the exit status. */
static int analyse_file(analysis *self, const contents *file) {
    contents result = {0};
    FILE *stream = open_memstream(&result.data, &result.size);
    self->games = count_games(file);
    uint32_t done = stream ? analyse_games(self, file, stream) : 0;
    int status = done && done == self->games ? EXIT_SUCCESS : EXIT_FAILURE;
    bool is_whole = stream && !ferror(stream);
    is_whole &= stream && fclose(stream) == 0;
    if (explain(&self->error, is_whole ? RBK_OK : RBK_OUT_OF_MEMORY) != RBK_OK ||
        (done && deliver(self, &result) != RBK_OK))
        status = report_error(self->output_path, &self->error);
    free(result.data);
    return status;
}

int analyse_command(int argc, char **argv) {
    static const struct option OPTIONS[] = {{"output", required_argument, NULL, 'o'},
                                            {"nodes", required_argument, NULL, 'n'},
                                            {"variant", required_argument, NULL, 'g'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    analysis self = {.nodes = USUAL_NODES, .error.size = sizeof self.error};
    for (int option; (option = getopt_long(argc, argv, ":ho:", OPTIONS, NULL)) != -1;) {
        switch (option) {
        case 'o': self.output_path = optarg; break;
        case 'n':
            if (!read_number(optarg, UINT64_MAX, &self.nodes) || !self.nodes)
                return report_usage("the nodes are a number from 1, not", optarg);
            break;
        case 'g':
            self.system = read_variant(optarg);
            if (self.system == RBK_NONE)
                return EXIT_USAGE;
            break;
        case 'h': fputs(HELP, stdout); return EXIT_SUCCESS;
        default: return report_bad_option(option, argv);
        }
    }
    if (argc - optind != 1)
        return report_usage("name one file to analyse", NULL);
    self.path = argv[optind];
    /* The analysis may take minutes, which a mistyped folder would waste. */
    if (self.output_path && require_writable(self.output_path, &self.error) != RBK_OK)
        return report_error(self.output_path, &self.error);

    contents file;
    if (read_input(self.path, &file, &self.error) != RBK_OK)
        return report_error(self.path, &self.error);
    int status = rbk_search_new(0, NULL, &self.search, &self.error) == RBK_OK
                     ? analyse_file(&self, &file)
                     : report_error(NULL, &self.error);
    rbk_search_free(self.search);
    free(file.data);
    return status;
}
