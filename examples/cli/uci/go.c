/* The `go` command: thinking in slices, with an eye on the clock and on the input between them. */
#include "commands.h"
#include "errors.h"
#include "lines.h"
#include "uci/engine.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

enum {
    SLICE = 512, /* The nodes between one look at the clock and the input, and the next. */
    LINES_PER_SLICE = 100, /* So that a flood of input cannot hold up the search. */
    EXPECTED_MOVES = 25    /* What a clock is shared among, if the GUI does not say. */
};

/* The words of `go`. Those before LIMIT_COUNT take a number. */
enum {
    WHITE_TIME,
    BLACK_TIME,
    WHITE_INCREMENT,
    BLACK_INCREMENT,
    MOVES_TO_GO,
    MOVE_TIME,
    NODES,
    DEPTH,
    MATE,
    LIMIT_COUNT,
    INFINITE = LIMIT_COUNT,
    PONDER,
    SEARCH_MOVES
};

static const char *go_key(int32_t word) {
    static const char *const KEYS[] = {"wtime",     "btime",    "winc",   "binc",
                                       "movestogo", "movetime", "nodes",  "depth",
                                       "mate",      "infinite", "ponder", "searchmoves"};
    return KEYS[word];
}

typedef struct task {
    rbk_game *game;
    uint64_t limits[LIMIT_COUNT]; /* 0 for one that was not given. */
    rbk_move moves[RBK_MAX_MOVES];
    size_t move_count;
    bool is_infinite, is_pondering, is_stopped;
    double started, deadline; /* In milliseconds. */
    rbk_error fault;          /* The first reason why there can be no search. */
} task;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static bool read_limit(task *job, int32_t limit, const char *word) {
    bool is_negative = *word == '-';
    if (!read_number(word + is_negative, INT64_MAX, &job->limits[limit]))
        return false;
    /*
     * A clock that has run out may be negative. That means "at once", as does a limit of 0, so both
     * become the smallest limit. An increment or a count of moves is then taken as not given.
     */
    bool is_optional = limit == WHITE_INCREMENT || limit == BLACK_INCREMENT || limit == MOVES_TO_GO;
    if (is_negative || !job->limits[limit])
        job->limits[limit] = is_optional ? 0 : 1;
    return true;
}

static void add_move(task *job, const char *word) {
    if (job->fault.status != RBK_OK || !is_meant_as_move(word))
        return;
    if (job->move_count == RBK_MAX_MOVES)
        refuse(&job->fault, RBK_LIMIT, "'searchmoves' takes at most %d moves", RBK_MAX_MOVES);
    else
        rbk_game_read_move(job->game, word, &job->moves[job->move_count++], &job->fault);
}

/* It reads on after a fault, because `infinite` and `ponder` say when even a refusal is due. */
static void read_task(task *job, char *rest) {
    int32_t open = RBK_NONE; /* The word of `go` that waits for its number, or takes moves. */
    for (bool has_ended = false; !has_ended;) {
        has_ended = !*rest;
        const char *word = next_word(&rest);
        int32_t key = find_key(word, go_key, 0, SEARCH_MOVES);
        bool needs_number = open != RBK_NONE && open < LIMIT_COUNT;
        if (key != RBK_NONE || has_ended) {
            if (needs_number && job->fault.status == RBK_OK)
                refuse(&job->fault, RBK_UNREADABLE, "a number must follow '%s'", go_key(open));
            job->is_infinite |= key == INFINITE;
            job->is_pondering |= key == PONDER;
            open = key;
        } else if (open == SEARCH_MOVES) {
            add_move(job, word);
        } else if (needs_number && read_limit(job, open, word)) {
            open = RBK_NONE;
        }
    }
}

static bool has_limit(const task *job) {
    const uint64_t *limits = job->limits;
    return limits[MOVE_TIME] || limits[NODES] || limits[DEPTH] || limits[MATE] ||
           limits[WHITE_TIME + rbk_game_turn(job->game)];
}

/* The milliseconds for this move. */
static double allowance(const engine *self, const task *job) {
    int32_t turn = rbk_game_turn(job->game);
    double allowed = job->limits[MOVE_TIME] ? (double)job->limits[MOVE_TIME] : 1e18;
    if (job->limits[WHITE_TIME + turn]) {
        double left = (double)job->limits[WHITE_TIME + turn] - (double)self->overhead;
        double moves = job->limits[MOVES_TO_GO] ? (double)job->limits[MOVES_TO_GO] : EXPECTED_MOVES;
        double share = left / moves + 0.75 * (double)job->limits[WHITE_INCREMENT + turn];
        share = share < left / 2 ? share : left / 2;
        allowed = share < allowed ? share : allowed;
    }
    return allowed;
}

static void print_move(const task *job, const char *before, rbk_move move) {
    char text[LONGEST_TEXT];
    rbk_game_write_move(job->game, move, text, sizeof text, NULL);
    printf("%s%s", before, text);
}

static void print_lines(const engine *self, const task *job, const rbk_search_info *info) {
    double elapsed = now() - job->started;
    for (uint32_t index = 0; index < info->lines; index++) {
        rbk_search_line line = {.size = sizeof line};
        rbk_move moves[RBK_SEARCH_MAX_LINE];
        size_t count = 0;
        rbk_search_get_line(self->search, index, &line);
        rbk_search_list_line(self->search, index, moves, RBK_SEARCH_MAX_LINE, &count);
        printf("info depth %u multipv %u score %s %d nodes %" PRIu64 " nps %.0f time %.0f pv",
               line.depth, index + 1, line.mate ? "mate" : "cp",
               line.mate ? moves_to_mate(line.mate) : line.score, info->nodes,
               (double)info->nodes * 1e3 / (elapsed + 1e-3), elapsed);
        for (size_t i = 0; i < count; i++)
            print_move(job, " ", moves[i]);
        putchar('\n');
    }
    fflush(stdout);
}

static bool is_open_ended(const task *job) {
    return job->is_infinite || job->is_pondering;
}

/*
 * Reads what the GUI has sent. Even `stop` and `ponderhit` are postponed, and the search sees that
 * they are waiting. That way they also reach a `go` that was postponed before them.
 */
static void listen_in(engine *self, task *job, bool waits) {
    const size_t *postponed = self->inbox.postponed;
    for (int lines = 0; lines < LINES_PER_SLICE; lines++) {
        if (job->is_pondering && postponed[UCI_PONDER_HIT]) {
            job->is_pondering = false;
            job->deadline = now() + allowance(self, job);
            return;
        }
        job->is_stopped = postponed[UCI_STOP] || postponed[UCI_QUIT];
        if (job->is_stopped)
            return;
        request *next = read_request(&self->inbox, waits);
        if (!next) {
            /* After the end of input, nobody is left to send `stop`. */
            job->is_stopped = self->inbox.input.has_ended && is_open_ended(job);
            return;
        }
        if (next->verb < UCI_SET_OPTION)
            obey(self, next);
        else
            postpone(&self->inbox, next);
    }
}

static bool has_found_mate(const engine *self, const task *job) {
    rbk_search_line best = {.size = sizeof best};
    return rbk_search_get_line(self->search, 0, &best) == RBK_OK && best.mate > 0 &&
           (uint64_t)moves_to_mate(best.mate) <= job->limits[MATE];
}

static void think(engine *self, task *job) {
    rbk_search_info info = {.size = sizeof info};
    for (uint32_t shown = 0;; shown = info.depth) {
        /* The first slices are small, so that the first depths are reported too. */
        rbk_search_think(self->search, info.nodes < 16 * SLICE ? 1 + info.nodes / 16 : SLICE,
                         &info);
        bool is_late = !is_open_ended(job) && (now() >= job->deadline || has_found_mate(self, job));
        if (info.done || (info.depth && (job->is_stopped || is_late)))
            break;
        if (info.depth > shown)
            print_lines(self, job, &info);
        listen_in(self, job, false);
    }
    print_lines(self, job, &info);
}

static void prepare(const engine *self, char *rest, task *job) {
    rbk_error why = {.size = sizeof why};
    if (make_game(self, &job->game, &why) != RBK_OK)
        refuse(&job->fault, RBK_ILLEGAL_ACTION, "%.150s, so the last 'position' was refused",
               why.message);
    else if (info_of(job->game).awaited)
        refuse(&job->fault, RBK_ILLEGAL_ACTION,
               "Sashay has no starting position: give 'position fen' with both Spies");
    read_task(job, rest);
}

static rbk_status start(engine *self, task *job) {
    if (rbk_game_result(job->game) != RBK_ONGOING)
        printf("info depth 0 score %s 0\n", rbk_game_result(job->game) == RBK_DRAW ? "cp" : "mate");
    uint64_t depth = job->limits[DEPTH];
    rbk_search_options options = {.size = sizeof options,
                                  .level = self->level,
                                  .seed = self->level ? fresh_seed() : 0,
                                  .nodes = job->limits[NODES],
                                  .depth = depth < RBK_SEARCH_MAX_DEPTH ? (uint32_t)depth
                                                                        : RBK_SEARCH_MAX_DEPTH,
                                  .lines = (uint32_t)self->lines};
    job->deadline = job->started + allowance(self, job);
    rbk_status status =
        rbk_search_start(self->search, job->game, rbk_game_turn(job->game), &options, &job->fault);
    if (status == RBK_OK && job->move_count)
        status = rbk_search_restrict(self->search, job->moves, job->move_count, &job->fault);
    job->is_infinite |= status == RBK_OK && !has_limit(job) && !self->level;
    return status;
}

static void print_choice(const engine *self, const task *job) {
    rbk_move best, line[RBK_SEARCH_MAX_LINE];
    size_t length = 0;
    rbk_search_get_move(self->search, &best);
    rbk_search_list_line(self->search, 0, line, RBK_SEARCH_MAX_LINE, &length);
    print_move(job, "bestmove ", best);
    if (length > 1 && line[0] == best)
        print_move(job, " ponder ", line[1]);
    putchar('\n');
}

/* Every `go` is answered by a `bestmove`, or the GUI would wait for ever. */
void go(engine *self, char *rest) {
    task job = {.started = now(), .fault.size = sizeof job.fault};
    prepare(self, rest, &job);
    bool can_search = job.fault.status == RBK_OK && start(self, &job) == RBK_OK;
    if (can_search)
        think(self, &job);
    else if (job.fault.status != RBK_GAME_OVER)
        report_to_gui(&job.fault);
    fflush(stdout);
    /* The protocol forbids an answer to these until the GUI asks for it. */
    while (is_open_ended(&job) && !job.is_stopped)
        listen_in(self, &job, true);
    if (can_search)
        print_choice(self, &job);
    else
        puts("bestmove (none)");
    rbk_game_free(job.game);
}
