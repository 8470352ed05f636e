#include "bots/root.h"

#include "core/random.h"

enum {
    WINDOW = 16,  /* How far a score is expected to move from one depth to the next. */
    WINNING = 250 /* A lead that a bot should turn into a win. */
};

/*
 * The score by which candidates are ordered. A forced result gets no bonus, so that chance never
 * makes a bot prefer a slower win.
 */
static int score_with_bonus(const candidate *c) {
    return is_decided(c->score) ? c->score : c->score + c->bonus;
}

/*
 * How many candidates get an exact score at this depth. At depth 1 all do, which puts them in a
 * good order for the deeper searches.
 */
static int exact_count(const root *r) {
    return r->depth == 1 ? r->count : at_most(r->wanted, r->count);
}

/* Starts the search of the current candidate, for a score between `alpha` and `beta`. */
static void probe(root *r, stage how, int alpha, int beta) {
    int reduction = how != REDUCED ? 0 : r->current < 12 ? 1 : 2;
    r->stage = how;
    r->alpha = at_least(alpha, -UNBOUNDED);
    r->beta = at_most(beta, UNBOUNDED);
    rbki_tree_begin(&r->tree, r->candidates[r->current].line.moves[0], r->depth - 1 - reduction,
                    r->alpha, r->beta);
}

/* Whether every wanted line is a forced result that a deeper search is not expected to shorten. */
static bool is_settled(const root *r) {
    for (int i = 0; i < at_most(r->wanted, r->count); i++) {
        int plies = WIN - at_least(r->candidates[i].score, -r->candidates[i].score);
        /*
         * Some moves are searched less deeply, so a quicker win may show only at a greater depth.
         * The search therefore goes on to twice the length of the win. A bot that is finishing a
         * game goes only two plies past it.
         */
        if (plies > 1 && (r->finishing.depth ? plies + 2 : 2 * plies) > r->depth)
            return false;
    }
    return true;
}

static void finish_depth(root *r) {
    if (r->finishing.depth && r->candidates[0].score >= WINNING) {
        r->effort = r->finishing;
        for (int i = 0; i < r->count; i++)
            r->candidates[i].bonus = 0;
    }
    r->is_done = r->depth >= r->effort.depth || r->tree.nodes >= r->effort.nodes || is_settled(r);
    r->depth += !r->is_done;
}

/*
 * Starts on the next candidate that has not been searched at this depth, or else on the next depth.
 */
static void take_next_candidate(root *r) {
    for (r->current = 0; r->current < r->count && r->candidates[r->current].depth == r->depth;)
        r->current++;
    if (r->current == r->count) {
        finish_depth(r);
        r->current = 0;
    }
    if (r->is_done)
        return;
    const candidate *next = &r->candidates[r->current];
    if (r->current >= exact_count(r)) {
        /*
         * This move is not among the best so far, so it needs no exact score. It is enough to show
         * that it does not beat the last of the best.
         */
        int bar = score_with_bonus(&r->candidates[exact_count(r) - 1]);
        bar -= is_decided(bar) ? 0 : next->bonus;
        probe(r, r->depth >= 4 && r->current >= r->wanted + 2 ? REDUCED : SCOUTING, bar, bar + 1);
    } else if (r->depth < 4 || is_decided(next->score)) {
        probe(r, MEASURING, -UNBOUNDED, UNBOUNDED);
    } else {
        probe(r, MEASURING, next->score - WINDOW, next->score + WINDOW);
    }
}

/* Gives the current candidate its exact score, and moves it to its place among the best. */
static void rank_candidate(root *r, int score) {
    candidate *all = r->candidates, scored = all[r->current];
    scored.line = r->tree.frames[0].line;
    scored.score = (int16_t)score;
    scored.score_depth = scored.depth = (uint8_t)r->depth;
    int place = r->current, last = exact_count(r) - 1;
    for (; place > last ||
           (place > 0 && score_with_bonus(&all[place - 1]) < score_with_bonus(&scored));
         place--)
        all[place] = all[place - 1];
    for (; place < last && score_with_bonus(&all[place + 1]) > score_with_bonus(&scored); place++)
        all[place] = all[place + 1];
    all[place] = scored;
}

/*
 * Acts on the score of the current candidate. A score outside the bounds of the search is not
 * exact, so unless it rules the move out, the move is searched again more deeply or with wider
 * bounds.
 */
static void take_score(root *r, int score) {
    int width = r->beta - r->alpha;
    if (score <= r->alpha && r->current >= exact_count(r)) {
        r->candidates[r->current].depth = (uint8_t)r->depth;
        take_next_candidate(r);
    } else if (r->stage == REDUCED) {
        probe(r, SCOUTING, r->alpha, r->beta);
    } else if (r->stage == SCOUTING) {
        probe(r, MEASURING, r->alpha, UNBOUNDED);
    } else if (score <= r->alpha) {
        probe(r, MEASURING, score - width, r->beta);
    } else if (score >= r->beta) {
        probe(r, MEASURING, r->alpha, score + width);
    } else {
        rank_candidate(r, score);
        take_next_candidate(r);
    }
}

void rbki_root_begin(root *r, uint64_t random) {
    for (int i = 0; i < r->count; i++) {
        candidate fresh = {.line = {1, {r->candidates[i].line.moves[0]}},
                           .bonus = (int16_t)random_below(&random, (uint32_t)r->effort.bonus + 1),
                           .score = -UNBOUNDED};
        /* The candidates are shuffled, so that the seed decides between moves of equal score. */
        uint32_t place = random_below(&random, (uint32_t)i + 1);
        r->candidates[i] = r->candidates[place];
        r->candidates[place] = fresh;
    }
    r->tree.nodes = 0;
    r->depth = 1;
    r->is_done = r->count == 0;
    if (!r->is_done)
        take_next_candidate(r);
}

void rbki_root_think(root *r, uint64_t nodes) {
    tree *t = &r->tree;
    uint64_t pause = nodes < UINT64_MAX - t->nodes ? t->nodes + nodes : UINT64_MAX;
    while (!r->is_done) {
        /* The first depth is always finished, so that every move has been considered. */
        uint64_t budget = r->depth == 1 ? UINT64_MAX : r->effort.nodes;
        int score;
        if (!rbki_tree_run(t, pause < budget ? pause : budget, &score)) {
            r->is_done = t->nodes >= budget;
            return;
        }
        take_score(r, score);
    }
}
