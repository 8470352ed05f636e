/* rulebook analyse: annotates the games of a file with scores, blunders and better lines. */
#include "analyse/output.h"
#include "analyse/review.h"
#include "commands.h"
#include "errors.h"
#include "games.h"
#include "lines.h"
#include "narration.h"
#include "progress.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char HELP[] =
    "Usage: rulebook analyse [OPTION...] FILE\n"
    "Prints the file's games with a score after each move, and with a better line beside each\n"
    "blunder (?\?), mistake (?) and inaccuracy (?!). '-' is standard input.\n\n"
    "  --output FILE    write them there instead; it may be the same file\n"
    "  --nodes NUMBER   positions to look at for each move; the default is 500000\n"
    "  --variant GAME   magister or sashay, for records that do not say which they are\n"
    "  --viewer VIEWER  whose Spy to show in an unfinished game of Sashay:\n"
    "                   white, black, referee (both) or spectator (neither, the default)\n";

enum {
    USUAL_NODES = 500000
};

typedef struct analysis {
    const char *path, *output_path;
    int32_t system, viewer;
    uint64_t nodes;
    rbk_search *search;
    collection input;
    output output;
    rbk_error error;
} analysis;

/* It goes backwards, so that the search knows what a move led to when it judges it. */
static rbk_status annotate(analysis *self, rbk_game *game, uint32_t number, bool counts_aloud) {
    review findings = {.game = game, .search = self->search, .nodes = self->nodes};
    uint32_t plies = rbk_game_plies(game);
    char label[48];
    snprintf(label, sizeof label, "Game %u of %zu", number, self->input.count);
    rbk_search_clear(self->search);
    for (uint32_t done = 1; done <= plies; done++) {
        if (review_move(&findings, plies - done, &self->error) != RBK_OK)
            return self->error.status;
        show_progress(label, done, plies, "");
    }
    wipe_progress();
    fprintf(stderr, "Game %u.", number);
    if (!counts_aloud) {
        fputs(" It is unfinished, and a count of its faults could give a Spy away.\n", stderr);
        return RBK_OK;
    }
    for (int32_t side = RBK_WHITE; side <= RBK_BLACK; side++) {
        fprintf(stderr, " %s: ", side_name(side));
        print_faults(&findings, side);
        fputs(side == RBK_WHITE ? "." : ".\n", stderr);
    }
    return RBK_OK;
}

/*
 * A game whose Spies are to stay hidden is analysed as its viewer sees it, since scores and lines
 * that rest on a Spy would give it away. In its own file it has to stay whole.
 */
static rbk_status analyse_game(analysis *self, rbk_game *game, uint32_t number, verdict *made) {
    rbk_game *view;
    if (rbk_game_view(game, viewer_to_show(game, self->viewer), &view, &self->error) != RBK_OK)
        return self->error.status;
    bool has_secrets = info_of(view).viewer != info_of(game).viewer;
    made->is_hidden = has_secrets && !self->output.is_in_place;
    rbk_game *subject = made->is_hidden ? view : game;
    rbk_status status = annotate(self, subject, number, made->is_hidden || !has_secrets);
    if (status == RBK_OK && made->is_hidden)
        fprintf(stderr, "It is unfinished, so it is shown as with --viewer %s%s.\n",
                rbk_side_key(info_of(view).viewer),
                rbk_game_has_annotations(game) ? ", without its own comments" : "");
    if (status == RBK_OK)
        status =
            encode_game(subject, RBK_REFEREE, self->output.format, &made->record, &self->error);
    rbk_game_free(view);
    return status;
}

/* A faulty game cannot be made into a view, so one that may be Sashay's is not copied at all. */
static bool must_leave_out(const analysis *self, extent faulty) {
    contents text = text_at(self->input.file, faulty);
    int32_t system = 0;
    if (self->viewer == RBK_REFEREE || self->output.is_in_place ||
        rbk_peek(text.data, text.size, 0, &system, NULL, NULL) == RBK_WRONG_SYSTEM ||
        system == RBK_SYSTEM_MAGISTER)
        return false;
    for (size_t i = 0; i + strlen("FEN") <= text.size; i++)
        if (strncasecmp(text.data + i, "FEN", strlen("FEN")) == 0)
            return true;
    return false;
}

/* Moves `mark` past a game, and reports the fault if it gets no annotated record. */
static verdict analyse_next(analysis *self, rbk_bookmark *mark) {
    rbk_game *game = next_game(self->path, self->input.file, self->system, mark);
    verdict made = {.source = extent_of(mark)};
    if (game && analyse_game(self, game, mark->games, &made) != RBK_OK) {
        report_error(self->path, &self->error);
        free(made.record.data);
        made.record = (contents){0};
    }
    if (!made.record.size && (made.is_hidden = must_leave_out(self, made.source)))
        fprintf(stderr, "Game %u is left out, since it may show a Spy; see --viewer.\n",
                mark->games);
    rbk_game_free(game);
    return made;
}

/* Returns the exit status. */
static int analyse_games(analysis *self) {
    verdict *verdicts = NULL;
    size_t count = 0, capacity = 0, done = 0;
    rbk_bookmark mark = {.size = sizeof mark};
    do {
        if (count == capacity)
            verdicts = need_memory(realloc(verdicts, (capacity += count + 1) * sizeof *verdicts));
        verdicts[count] = analyse_next(self, &mark);
        done += verdicts[count++].record.size != 0;
    } while (mark.offset < self->input.file->size);
    int status = done == count ? EXIT_SUCCESS : EXIT_FAILURE;
    if (done && deliver(&self->output, verdicts, count, &self->error) != RBK_OK)
        status = report_error(self->output_path, &self->error);
    for (size_t i = 0; i < count; i++)
        free(verdicts[i].record.data);
    free(verdicts);
    return status;
}

/* Returns the exit status. */
static int analyse_file(analysis *self, const contents *file) {
    if (list_games(file, &self->input, &self->error) != RBK_OK ||
        rbk_search_new(0, NULL, &self->search, &self->error) != RBK_OK)
        return report_error(NULL, &self->error);
    if (open_output(&self->output, self->output_path, self->path, &self->input, &self->error) !=
        RBK_OK)
        return report_error(self->output_path, &self->error);
    return analyse_games(self);
}

int analyse_command(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"output", required_argument, NULL, 'o'},  {"nodes", required_argument, NULL, 'n'},
        {"variant", required_argument, NULL, 'g'}, {"viewer", required_argument, NULL, 'v'},
        {"help", no_argument, NULL, 'h'},          {0}};
    analysis self = {
        .viewer = RBK_SPECTATOR, .nodes = USUAL_NODES, .error.size = sizeof self.error};
    for (int option; (option = getopt_long(argc, argv, ":ho:", OPTIONS, NULL)) != -1;) {
        switch (option) {
        case 'o': self.output_path = optarg; break;
        case 'n':
            if (!read_number(optarg, UINT64_MAX, &self.nodes) || !self.nodes)
                return report_usage("the nodes are a number from 1, not", optarg);
            break;
        case 'g': self.system = read_variant(optarg); break;
        case 'v': self.viewer = read_viewer_option(optarg); break;
        case 'h': fputs(HELP, stdout); return EXIT_SUCCESS;
        default: return report_bad_option(option, argv);
        }
        if (self.system == RBK_NONE || self.viewer == RBK_NONE)
            return EXIT_USAGE;
    }
    if (argc - optind != 1)
        return report_usage("name one file to analyse", NULL);
    self.path = argv[optind];
    contents file;
    if (read_input(self.path, &file, &self.error) != RBK_OK)
        return report_error(self.path, &self.error);
    int status = analyse_file(&self, &file);
    rbk_search_free(self.search);
    free(self.output.before.data);
    free(self.input.records);
    free(file.data);
    return status;
}
