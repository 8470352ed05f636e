#include "worlds.h"

#include "search.h"

#include <rulebook/sashay.h>

#include <stdlib.h>
#include <string.h>

enum {
    MOST_WORLDS = 8,   /* One for each Dancer. */
    FULL_WEIGHT = 256, /* Of a world that nothing speaks against. */
    SURE = 1000,       /* The prospects of a lead without bounds. */
    EVEN_ODDS = 500,   /* The lead whose prospects are half of that. */
    FINALISTS = 3
};

typedef struct world {
    uint64_t seed; /* For rbk_game_sample. */
    int weight;
    uint64_t past[MEMORY + 1];
} world;

typedef struct candidate {
    rbk_move move;
    int whim;
    int score; /* Without the whim. */
} candidate;

typedef struct thought {
    const rbk_game *view;
    search *search;
    world worlds[MOST_WORLDS];
    int world_count;
    candidate candidates[RBK_MAX_MOVES]; /* The best first. */
    int candidate_count;
} thought;

static uint64_t spies(const rbk_game *game) {
    const rbk_sashay *sashay = rbk_sashay_of(game);
    return rbk_sashay_suspects(sashay, RBK_WHITE) | rbk_sashay_suspects(sashay, RBK_BLACK);
}

/*
 * Takes back the search's game to learn the positions that would be repetitions, and how likely
 * the world is: a Spy that had a clear run and stayed put is probably no Spy.
 */
static void study_past(search *s, int hidden_side, world *studied) {
    studied->weight = FULL_WEIGHT;
    studied->past[MEMORY] = rbk_game_hash(s->game);
    for (int at = MEMORY - 1; at >= 0 && rbk_game_undo(s->game, NULL) == RBK_OK; at--) {
        studied->past[at] = rbk_game_hash(s->game);
        if (rbk_game_turn(s->game) != hidden_side)
            continue;
        board then;
        rbki_bot_look(s, &then);
        if (rbki_bot_spy_can_run(&then))
            studied->weight = FULL_WEIGHT / 16;
    }
}

/* Samples until every suspect has been the Spy once. Magister has a single world. */
static rbk_status find_worlds(thought *t, uint64_t seed) {
    rbk_game_info info = {.size = sizeof info};
    rbk_game_get_info(t->view, &info);
    int hidden_side = info.system == RBK_SYSTEM_SASHAY ? !info.viewer : RBK_NONE;
    uint64_t unseen = spies(t->view);
    do {
        rbk_status status = rbk_game_sample(t->view, ++seed, t->search->game, NULL);
        if (status != RBK_OK)
            return status;
        uint64_t sampled = spies(t->search->game);
        if (t->world_count == 0 || (unseen & sampled)) {
            world *found = &t->worlds[t->world_count++];
            found->seed = seed;
            study_past(t->search, hidden_side, found);
            unseen &= ~sampled;
        }
    } while (unseen && t->world_count < MOST_WORLDS);
    return RBK_OK;
}

static bool enter(thought *t, const world *entered) {
    search *s = t->search;
    memcpy(s->line, entered->past, sizeof entered->past);
    if (rbk_game_sample(t->view, entered->seed, s->game, NULL) != RBK_OK)
        s->stopped = s->out_of_memory = true;
    return !s->stopped;
}

static void list_candidates(thought *t, int most_whim, uint64_t *random) {
    rbk_move *moves = t->search->moves[0];
    t->candidate_count = (int)rbki_bot_list_moves(t->search, moves);
    /* Shuffled, so that the seed settles ties. */
    for (int i = 0; i < t->candidate_count; i++) {
        uint32_t place = rbk_random_below(random, (uint32_t)i + 1);
        t->candidates[i] = t->candidates[place];
        t->candidates[place] =
            (candidate){moves[i], (int)rbk_random_below(random, (uint32_t)most_whim + 1), 0};
    }
}

/* A whim never delays a forced win. */
static int appeal(const candidate *c) {
    return abs(c->score) >= DECIDED ? c->score : c->score + c->whim;
}

static void move_up(candidate *candidates, int from, int to) {
    candidate moved = candidates[from];
    memmove(candidates + to + 1, candidates + to, (size_t)(from - to) * sizeof moved);
    candidates[to] = moved;
}

/* With one world, a move need only be shown no better than the best so far. */
static void deepen_one_world(thought *t, int depth) {
    search *s = t->search;
    for (int i = 0; i < t->candidate_count; i++) {
        candidate tried = t->candidates[i];
        int alpha = i ? appeal(&t->candidates[0]) : -WIN;
        if (abs(alpha) < DECIDED)
            alpha -= tried.whim;
        if (i && rbki_bot_score_move(s, tried.move, depth, alpha, alpha + 1) <= alpha)
            continue;
        tried.score = rbki_bot_score_move(s, tried.move, depth, alpha, WIN);
        if (s->stopped)
            return;
        if (tried.score > alpha) {
            t->candidates[i] = tried;
            move_up(t->candidates, i, 0);
        }
    }
}

/* Scores cannot be averaged, as one forced win would drown the rest; their prospects can. */
static int prospects(int score) {
    if (abs(score) < DECIDED)
        return score * SURE / (abs(score) + EVEN_ODDS);
    /* A distant result may rest on knowing the Spies, which neither player does. */
    int plies = WIN - abs(score);
    int certainty = plies <= 2 ? SURE + 500 - 100 * plies : SURE - 8 * plies;
    return score > 0 ? certainty : -certainty;
}

static int score_of_prospects(int mean) {
    int size = abs(mean), bend = SURE * 4 / 5;
    /* The inverse of `prospects`, carried on as a straight line where that grows too steep. */
    int score = size < bend ? size * EVEN_ODDS / (SURE - size) : 4 * EVEN_ODDS + 10 * (size - bend);
    return mean < 0 ? -score : score;
}

/* Scores each move in every world, and keeps the better half for the next depth. */
static void deepen_all_worlds(thought *t, int depth) {
    int totals[RBK_MAX_MOVES] = {0}, weights = 0;
    for (const world *w = t->worlds; w < t->worlds + t->world_count; w++) {
        if (!enter(t, w))
            return;
        weights += w->weight;
        for (int i = 0; i < t->candidate_count; i++)
            totals[i] += w->weight * prospects(rbki_bot_score_move(t->search, t->candidates[i].move,
                                                                   depth, -WIN, WIN));
    }
    if (t->search->stopped || weights == 0)
        return;
    for (int i = 0; i < t->candidate_count; i++) {
        t->candidates[i].score = score_of_prospects(totals[i] / weights);
        int place = i;
        while (place > 0 && appeal(&t->candidates[place - 1]) < appeal(&t->candidates[i]))
            place--;
        move_up(t->candidates, i, place);
    }
    int kept = t->candidate_count / (depth == 1 ? 2 : 3);
    if (t->candidate_count > FINALISTS)
        t->candidate_count = kept > FINALISTS ? kept : FINALISTS;
}

/* Whether a deeper search could not change the choice. */
static bool is_settled(const thought *t, int depth) {
    int best = t->candidates[0].score;
    if (t->world_count == 1)
        return abs(best) >= WIN - depth;
    return best == score_of_prospects(prospects(WIN - 1));
}

static rbk_status think(thought *t, const skill *player, uint64_t random) {
    search *s = t->search;
    rbk_status status = find_worlds(t, random);
    if (status != RBK_OK || !enter(t, t->worlds))
        return RBK_OUT_OF_MEMORY;
    list_candidates(t, player->whim, &random);
    s->follows_captures = player->follows_captures;
    /* The first depth is always finished, so that there is a considered move. */
    s->node_limit = UINT64_MAX;
    for (int depth = 1; depth <= player->depth && t->candidate_count && !s->stopped; depth++) {
        if (t->world_count == 1)
            deepen_one_world(t, depth);
        else
            deepen_all_worlds(t, depth);
        s->node_limit = player->nodes;
        if (is_settled(t, depth))
            break;
    }
    return s->out_of_memory ? RBK_OUT_OF_MEMORY : RBK_OK;
}

rbk_status rbki_bot_think(const rbk_game *view, const skill *player, uint64_t seed,
                          verdict *found) {
    rbk_game *scratch;
    rbk_status status = rbk_game_clone(view, &scratch, NULL);
    if (status != RBK_OK)
        return status;
    const judge *game_judge = rbk_sashay_of(view) ? &rbki_bot_sashay : &rbki_bot_magister;
    thought t = {.view = view, .search = rbki_bot_search_new(game_judge, scratch, player->nodes)};
    /* One seed serves a whole game, and differs in effect from move to move. */
    uint64_t random = seed ^ rbk_game_hash(view) ^ (uint64_t)rbk_game_plies(view) << 40;
    status = t.search ? think(&t, player, random) : RBK_OUT_OF_MEMORY;
    *found = (verdict){t.candidate_count > 0, t.candidates[0].move, t.candidates[0].score};
    free(t.search);
    rbk_game_free(scratch);
    return status;
}
