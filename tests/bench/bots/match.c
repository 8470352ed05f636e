/* A match between `rulebook uci` and another engine, one game at a time, with the library as
 * referee. */
#include "bots/openings.h"
#include "engine.h"

#include <err.h>
#include <getopt.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char USAGE[] =
    "usage: bench_match [OPTION...] magister|sashay RULEBOOK OTHER [ARGUMENT]\n"
    "  -g GAMES    an even number; each opening is played with both colours (200)\n"
    "  -t TIME     milliseconds a move (25)\n"
    "  -o PERCENT  time odds: rulebook gets only this share of TIME (100)\n"
    "  -p          count processor time, for a busy machine: each engine is given as many\n"
    "              nodes as it has lately searched in that time\n"
    "  -r RULES    options and house rules, such as 'bare-magisters=draw quiet-limit=60'\n"
    "  -v FILE     the other engine's VariantPath\n"
    "  -w FILE     write the games there\n"
    "  -s SEED     for the openings (1)";

enum {
    LONGEST_GAME = 300,
    MAGISTER_OPENING = 4
};

typedef struct side {
    engine engine;
    double milliseconds;          /* What it may spend on a move. */
    double seconds, busy_seconds; /* While it thought: by the clock, and on a processor. */
    double recent_nodes, recent_milliseconds; /* Sums in which older moves fade. */
    long moves;
} side;

typedef struct match {
    const char *rules, *variant_path;
    FILE *records; /* Optional. */
    long games, milliseconds, percent;
    bool counts_processor;
    uint64_t seed;
    side players[2]; /* Ours first. */
} match;

static double read_clock(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void prepare(const match *m, engine *player, const char *variant) {
    tell(player, "uci\n");
    await(player, "uciok");
    if (m->variant_path)
        tell(player, "setoption name VariantPath value %s\n", m->variant_path);
    tell(player, "setoption name UCI_Variant value %s\n", variant);
    if (m->rules)
        tell(player, "setoption name Rules value %s\n", m->rules);
}

/* Returns the move's text. */
static char *think(const match *m, side *mover) {
    engine *player = &mover->engine;
    double started = read_clock(CLOCK_MONOTONIC), busy = read_clock(player->clock);
    double nodes = ceil(mover->milliseconds * mover->recent_nodes / mover->recent_milliseconds);
    if (m->counts_processor)
        tell(player, "go nodes %.0f\n", nodes);
    else
        tell(player, "go movetime %.0f\n", mover->milliseconds);
    char *line;
    while (strncmp(line = await(player, ""), "bestmove ", strlen("bestmove ")) != 0)
        if (strstr(line, " nodes "))
            nodes = strtod(strstr(line, " nodes ") + strlen(" nodes "), NULL);
    busy = read_clock(player->clock) - busy;
    mover->seconds += read_clock(CLOCK_MONOTONIC) - started;
    mover->busy_seconds += busy;
    mover->moves++;
    /* A search that ended at once says little about speed. */
    if (1e3 * busy > mover->milliseconds / 8 || mover->moves < 20) {
        mover->recent_nodes = 0.75 * mover->recent_nodes + nodes;
        mover->recent_milliseconds = 0.75 * mover->recent_milliseconds + 1e3 * busy;
    }
    return line + strlen("bestmove ");
}

/* A Sashay position shows both Spies. The library's bot takes its own view before it thinks. */
static void take_turn(const match *m, side *mover, rbk_game *game, const char *start,
                      uint32_t first_ply) {
    tell(&mover->engine, "position fen %s moves", start);
    for (uint32_t ply = first_ply; ply < rbk_game_plies(game); ply++) {
        rbk_move_info played = {.size = sizeof played};
        char text[8];
        insist(rbk_game_get_move(game, ply, &played));
        insist(rbk_game_write_move(game, played.move, text, sizeof text, NULL));
        tell(&mover->engine, " %s", text);
    }
    tell(&mover->engine, "\nisready\n");
    await(&mover->engine, "readyok");
    char *move = think(m, mover);
    move[strcspn(move, " \r\n")] = '\0';
    rbk_error error = {.size = sizeof error};
    if (rbk_game_play_text(game, move, &error) != RBK_OK)
        errx(EXIT_FAILURE, "%s played %s: %s", mover->engine.command, move, error.message);
}

static void write_record(const match *m, rbk_game *game, int32_t our_side) {
    static char record[32 * LONGEST_GAME];
    insist(rbk_game_set_tag(game, "White", m->players[our_side != RBK_WHITE].engine.command, NULL));
    insist(rbk_game_set_tag(game, "Black", m->players[our_side != RBK_BLACK].engine.command, NULL));
    insist(rbk_game_write_record(game, RBK_REFEREE, record, sizeof record, NULL, NULL));
    fputs(record, m->records);
}

/* Whether to call the game drawn. Neither engine is told of these limits. */
static bool is_dead(rbk_game *game) {
    int pieces = 0;
    for (int32_t square = 0; square < 25; square++)
        pieces += rbk_game_piece_at(game, RBK_REFEREE, square, NULL) != RBK_NONE;
    /* A Magister with one companion cannot force mate. */
    uint32_t patience = rbk_sashay_of(game) ? 120 : pieces > 3 ? 60 : 6;
    return rbk_game_plies(game) >= LONGEST_GAME || rbk_game_quiet_plies(game) >= patience;
}

/* Returns our half points. */
static int play_game(match *m, rbk_game *game, int32_t our_side) {
    char start[96];
    uint32_t first_ply = rbk_game_plies(game);
    insist(rbk_game_write_position(game, RBK_REFEREE, start, sizeof start, NULL));
    for (int i = 0; i < 2; i++)
        tell(&m->players[i].engine, "ucinewgame\n");
    while (rbk_game_result(game) == RBK_ONGOING && !is_dead(game))
        take_turn(m, &m->players[rbk_game_turn(game) != our_side], game, start, first_ply);
    if (rbk_game_result(game) == RBK_ONGOING)
        insist(rbk_game_end(game, RBK_DRAW, RBK_ENDING_ADJUDICATION, NULL));
    if (m->records)
        write_record(m, game, our_side);
    int32_t result = rbk_game_result(game);
    return result == RBK_WHITE_WINS + our_side ? 2 : result != RBK_BLACK_WINS - our_side;
}

/* The two games of an opening are not independent, so the error is reckoned from the pairs. */
static void play_match(match *m, rbk_game *game) {
    long counts[3] = {0};
    double pairs = (double)m->games / 2, sum = 0, squares = 0;
    for (long played = 0; played < m->games; played += 2) {
        uint64_t opening = m->seed;
        double share = 0;
        for (int32_t our_side = RBK_WHITE; our_side <= RBK_BLACK; our_side++) {
            m->seed = opening;
            open_game(game, rbk_magister_of(game) ? MAGISTER_OPENING : 0, &m->seed);
            int half_points = play_game(m, game, our_side);
            counts[half_points]++;
            share += half_points / 4.0;
        }
        sum += share;
        squares += share * share;
    }
    double error = sqrt(fmax(squares - sum * sum / pairs, 0) / fmax(pairs - 1, 1) / pairs);
    printf("+%ld =%ld -%ld in %ld games: %.1f%%, give or take %.1f at 95%% confidence\n", counts[2],
           counts[1], counts[0], m->games, 100 * sum / pairs, 196 * error);
}

int main(int argc, char **argv) {
    match m = {.milliseconds = 25, .percent = 100, .games = 200, .seed = 1};
    for (int option; (option = getopt(argc, argv, "g:t:o:pr:v:w:s:")) != -1;) {
        switch (option) {
        case 'g': m.games = strtol(optarg, NULL, 10); break;
        case 't': m.milliseconds = strtol(optarg, NULL, 10); break;
        case 'o': m.percent = strtol(optarg, NULL, 10); break;
        case 'p': m.counts_processor = true; break;
        case 'r': m.rules = optarg; break;
        case 'v': m.variant_path = optarg; break;
        case 'w':
            if (!(m.records = fopen(optarg, "w")))
                err(EXIT_FAILURE, "%s", optarg);
            break;
        case 's': m.seed = strtoull(optarg, NULL, 10); break;
        default: errx(2, "%s", USAGE);
        }
    }
    char **words = argv + optind;
    if (argc - optind < 3 || argc - optind > 4 || m.games < 2 || m.games % 2 ||
        m.milliseconds < 1 || m.percent < 1)
        errx(2, "%s", USAGE);
    rbk_game *game;
    rbk_error error = {.size = sizeof error};
    if (rbk_game_new(system_named(words[0]), m.rules, NULL, &game, &error) != RBK_OK)
        errx(2, "%s", error.message);

    for (int i = 0; i < 2; i++) {
        m.players[i] =
            (side){.engine = start_engine(words[1 + i], i ? words[3] : "uci"),
                   .milliseconds = (double)(m.milliseconds * (i ? 100 : m.percent)) / 100,
                   .recent_nodes = 1000,
                   .recent_milliseconds = 1};
        prepare(&m, &m.players[i].engine, words[0]);
    }
    play_match(&m, game);
    for (side *each = m.players; each < m.players + 2; each++) {
        stop_engine(&each->engine);
        double moves = (double)each->moves;
        printf("%6.1f ms a move, %6.1f ms of processor time: %s\n", 1e3 * each->seconds / moves,
               1e3 * each->busy_seconds / moves, each->engine.command);
    }
    rbk_game_free(game);
    if (m.records && fclose(m.records) != 0)
        err(EXIT_FAILURE, "the games were not written");
    return EXIT_SUCCESS;
}
