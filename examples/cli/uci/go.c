/* The `go` command: thinking in slices, with an eye on the clock and on the input between them. */
#include "commands.h"
#include "errors.h"
#include "lines.h"
#include "uci/engine.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

enum {
    SLICE = 512,
    EXPECTED_MOVES = 25 /* What a clock is shared among, if the GUI does not say. */
};

/* The words of `go` that take a number. */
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
    LIMIT_COUNT
};

static const char *limit_key(int32_t limit) {
    static const char *const KEYS[] = {"wtime",    "btime", "winc",  "binc", "movestogo",
                                       "movetime", "nodes", "depth", "mate"};
    return KEYS[limit];
}

typedef struct task {
    rbk_game *game;               /* A copy, since `position` may come during the search. */
    uint64_t limits[LIMIT_COUNT]; /* 0 for one that was not given. */
    rbk_move moves[RBK_MAX_MOVES];
    size_t move_count;
    bool is_infinite, is_pondering, is_stopped;
    double started, deadline; /* In milliseconds. */
} task;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static rbk_status read_task(engine *self, char *rest, task *job) {
    bool takes_moves = false, has_limit = false;
    while (*rest) {
        const char *word = next_word(&rest);
        int32_t limit = find_key(word, limit_key, 0, LIMIT_COUNT - 1);
        if (limit >= 0) {
            /* A clock that has run out may be negative, and means "at once". */
            const char *value = next_word(&rest);
            bool is_negative = *value == '-';
            if (!read_number(value + is_negative, INT64_MAX, &job->limits[limit]))
                return refuse(&self->error, RBK_UNREADABLE, "a number must follow '%s'", word);
            if (is_negative || !job->limits[limit])
                job->limits[limit] = limit < WHITE_INCREMENT || limit > MOVES_TO_GO;
            has_limit |= limit >= MOVE_TIME || limit == WHITE_TIME + rbk_game_turn(self->game);
        } else if (same_word(word, "infinite")) {
            job->is_infinite = true;
        } else if (same_word(word, "ponder")) {
            job->is_pondering = true;
        } else if (same_word(word, "searchmoves")) {
            takes_moves = true;
        } else if (!takes_moves || job->move_count == RBK_MAX_MOVES) {
            return refuse(&self->error, RBK_UNREADABLE, "'%.32s' is no word of 'go'", word);
        } else if (rbk_game_read_move(self->game, word, &job->moves[job->move_count++],
                                      &self->error) != RBK_OK) {
            return self->error.status;
        }
    }
    job->is_infinite |= !has_limit && !self->level;
    return RBK_OK;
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

/* A command that needs the search waits for it to end, and ends one that never would. */
static void listen_in(engine *self, task *job, bool waits) {
    char *line = self->postponed ? NULL : next_line(&self->input, waits);
    if (line && is_command(line, "ponderhit")) {
        job->is_pondering = false;
        job->deadline = now() + allowance(self, job);
    } else if (line && (is_command(line, "stop") || is_command(line, "quit"))) {
        job->is_stopped = true;
        self->postponed = line;
    } else if (line && (is_command(line, "go") || is_command(line, "setoption") ||
                        is_command(line, "ucinewgame"))) {
        self->postponed = line;
    } else if (line) {
        obey(self, line);
    }
    if (self->postponed || (!line && self->input.has_ended))
        job->is_stopped |= job->is_infinite || job->is_pondering;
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
        bool is_open_ended = job->is_infinite || job->is_pondering;
        bool is_late = !is_open_ended && (now() >= job->deadline || has_found_mate(self, job));
        if (info.done || (info.depth && (job->is_stopped || is_late)))
            break;
        if (info.depth > shown)
            print_lines(self, job, &info);
        listen_in(self, job, false);
    }
    print_lines(self, job, &info);
    /* The protocol forbids an answer to these until the GUI asks for it. */
    while ((job->is_infinite || job->is_pondering) && !job->is_stopped)
        listen_in(self, job, true);
}

static rbk_status start(engine *self, char *rest, task *job) {
    if (!self->game)
        return refuse(&self->error, RBK_ILLEGAL_ACTION, "the last 'position' was refused");
    if (info_of(self->game).awaited)
        return refuse(&self->error, RBK_ILLEGAL_ACTION,
                      "Sashay has no starting position: give 'position fen' with both Spies");
    if (read_task(self, rest, job) != RBK_OK ||
        rbk_game_clone(self->game, &job->game, &self->error) != RBK_OK)
        return self->error.status;
    if (rbk_game_result(self->game) != RBK_ONGOING)
        printf("info depth 0 score %s 0\n",
               rbk_game_result(self->game) == RBK_DRAW ? "cp" : "mate");
    uint64_t depth = job->limits[DEPTH];
    rbk_search_options options = {.size = sizeof options,
                                  .level = self->level,
                                  .seed = self->level ? fresh_seed() : 0,
                                  .nodes = job->limits[NODES],
                                  .depth = depth < RBK_SEARCH_MAX_DEPTH ? (uint32_t)depth
                                                                        : RBK_SEARCH_MAX_DEPTH,
                                  .lines = (uint32_t)self->lines};
    job->deadline = job->started + allowance(self, job);
    rbk_status status = rbk_search_start(self->search, self->game, rbk_game_turn(self->game),
                                         &options, &self->error);
    if (status == RBK_OK && job->move_count)
        status = rbk_search_restrict(self->search, job->moves, job->move_count, &self->error);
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
    task job = {.started = now()};
    rbk_status status = start(self, rest, &job);
    if (status == RBK_OK) {
        think(self, &job);
        print_choice(self, &job);
    } else {
        if (status != RBK_GAME_OVER)
            report_to_gui(&self->error);
        puts("bestmove (none)");
    }
    rbk_game_free(job.game);
}
