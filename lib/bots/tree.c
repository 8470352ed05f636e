#include "bots/tree.h"

#include <string.h>

enum {
    /* Returned in place of a score, when the next frame must be searched first. */
    PENDING = INT16_MAX,
    /* A draw by a move limit or quiet limit this many plies away is taken to change no score. */
    LIMIT_HORIZON = 24,
    MARGIN = 45 /* The most that one more ply of search is expected to change a score. */
};

static int height_of(const frame *f) {
    return f->at.ply;
}

static unsigned previous_move(const frame *f) {
    return f[-1].move;
}

/*
 * Sets up the next frame, whose node has already been made. `alpha` and `beta` are from the point
 * of view of the side to move in `f`.
 */
static int descend(tree *t, frame *f, int depth, int alpha, int beta, bool is_principal) {
    frame *next = f + 1;
    if (next->at.odds.goes_on != SURE && next->at.odds.goes_on != 0)
        rbki_bot_unweigh(next->at.odds, &alpha, &beta);
    next->depth = depth;
    next->alpha = -beta;
    next->beta = -alpha;
    next->is_principal = is_principal;
    t->height++;
    return PENDING;
}

/*
 * Converts a frame's score to the point of view of the side that moved into it, and allows for the
 * chance that this move ended the game.
 */
static int score_for_mover(const frame *f, int score) {
    odds chances = f->at.odds;
    if (chances.goes_on == SURE)
        return -score;
    if (chances.goes_on == 0)
        score = chances.gain > 0 ? height_of(f) - WIN : WIN - height_of(f);
    return rbki_bot_weigh(chances, -score);
}

static void extend_line(frame *f) {
    int rest = at_most(f[1].line.length, RBK_SEARCH_MAX_LINE - 1);
    f->line.moves[0] = f->move;
    memcpy(f->line.moves + 1, f[1].line.moves, (size_t)rest * sizeof *f->line.moves);
    f->line.length = (uint16_t)(rest + 1);
}

/*
 * Whether the board has stood earlier in this line, or twice in the game. The search scores that as
 * a draw. No rule makes it one, but a side that could do better would not keep repeating.
 */
static bool repeats(const tree *t, const frame *f) {
    int reach = at_most(f->at.quiet_plies, height_of(f));
    for (int back = 2; back <= reach && f[1 - back].move != PASS && f[-back].move != PASS;
         back += 2)
        if (f[-back].at.board_hash == f->at.board_hash)
            return true;
    for (int i = 0; i < t->repeated_count; i++)
        if (t->repeated[i] == f->at.board_hash)
            return true;
    return false;
}

static int quiet_plies_left(const tree *t, const frame *f) {
    return t->options.quiet_limit ? (int)t->options.quiet_limit - f->at.quiet_plies : RBK_MAX_PLIES;
}

static int plies_left(const tree *t, const frame *f) {
    return at_most(t->plies_left - height_of(f), quiet_plies_left(t, f));
}

static bool is_bare_draw(const tree *t, const frame *f) {
    return t->options.has_house_rules && t->rules->is_bare_draw &&
           t->rules->is_bare_draw(&f->at.position, &t->options);
}

static int score_without_moves(const tree *t, const frame *f) {
    return t->judge->is_lost(&f->at, &t->options) ? height_of(f) - WIN : 0;
}

/* Stores the frame's result in the hash table, and returns its score. */
static int finish(tree *t, const frame *f) {
    store(&t->table, f->key, height_of(f),
          (entry){.move = f->best_move,
                  .score = (int16_t)f->best_score,
                  .evaluation = (int16_t)f->evaluation,
                  .depth = (uint8_t)at_least(f->depth, 0),
                  .bound_and_age = (uint8_t)f->bound});
    return f->best_score;
}

/*
 * Whether to skip a quiet move that threatens nothing. Near the horizon it is skipped if many moves
 * have been tried already, or if the position is too far below `alpha` for a quiet move to help.
 */
static bool is_hopeless(const frame *f) {
    if (f->is_principal || f->best_score <= -DECIDED || f->depth > 6)
        return false;
    if (f->searched >= (5 + f->depth * f->depth) >> !f->is_improving)
        return true;
    return !f->at.is_threatened && f->evaluation + MARGIN * (f->depth + 1) <= f->alpha;
}

/*
 * How many plies less deeply to search a move at first. A move that comes late in the order is
 * seldom the best, so the reduction grows with the logarithms of the depth and of the number of
 * moves tried. LOG holds 16 times the natural logarithm.
 */
static int reduction_of(const frame *f, int rank) {
    static const uint8_t LOG[32] = {0,  0,  11, 18, 22, 26, 29, 31, 33, 35, 37, 38, 40, 41, 42, 43,
                                    44, 45, 46, 47, 48, 49, 49, 50, 51, 52, 52, 53, 53, 54, 54, 55};
    if (f->depth < 3 || f->searched < 2 || rank >= TACTICAL)
        return 0;
    int plies = (LOG[at_most(f->depth, 31)] * LOG[at_most(f->searched, 31)] + 400) / 576;
    plies += !f->is_improving - f->is_principal - f[1].at.is_threatened;
    plies -= rank >= KILLER ? 1 : rank / MOST_MERIT;
    return at_least(at_most(plies, f->depth - 2), 0);
}

static int search_move(tree *t, frame *f, stage how, int reduction) {
    f->stage = how;
    bool is_exact = how == MEASURING;
    return descend(t, f, f->depth - 1 - reduction, f->alpha, is_exact ? f->beta : f->alpha + 1,
                   is_exact && f->is_principal);
}

static int try_next_move(tree *t, frame *f) {
    while (f->next < f->count) {
        select_best(f->moves + f->next, f->moves + f->count);
        ranked_move tried = f->moves[f->next++];
        bool is_quiet = tried.rank <= KILLER;
        /*
         * Past the horizon only tactical moves are searched, unless the mover is under threat or
         * has found only losing moves. Under threat, a few parries are tried. A quiet move is tried
         * only as the first move, to stand for ignoring a threat that may be a bluff.
         */
        if (f->depth <= 0 && tried.rank < TACTICAL && f->best_score > -DECIDED &&
            (!f->at.is_threatened || f->searched > (is_quiet ? 0 : 2)))
            break;
        f->move = tried.move;
        play_node(t, &f->at, f->move, &f[1].at);
        if (is_quiet && !f[1].at.is_threatened && is_hopeless(f)) {
            if (f->next > 12 + 2 * f->depth * f->depth)
                break;
            continue;
        }
        PREFETCH(bucket_for(&t->table, f[1].at.key ^ t->rules_hash));
        f->moves[f->searched++] = tried;
        if (f->searched == 1 || f->depth <= 0)
            return search_move(t, f, MEASURING, 0);
        int reduction = reduction_of(f, tried.rank);
        return search_move(t, f, reduction ? REDUCED : SCOUTING, reduction);
    }
    return finish(t, f);
}

/* Lists the frame's moves, ranks them by what the search has learned, and starts on the first. */
static int try_moves(tree *t, frame *f) {
    bool only_tactical = f->depth <= 0 && !f->at.is_threatened;
    f->count = t->judge->list_moves(&f->at, &t->options, only_tactical, f->moves);
    f->next = f->searched = 0;
    if (!f->count && !only_tactical)
        return score_without_moves(t, f);
    for (ranked_move *each = f->moves; !only_tactical && each < f->moves + f->count; each++) {
        int rank = each->rank;
        if (each->move == f->best_move)
            rank = TABLE_MOVE;
        else if (rank <= 0 && (each->move == f->killers[0] || each->move == f->killers[1]))
            rank = KILLER;
        else if (rank < TACTICAL)
            rank += merit_of(&t->merits, f->at.turn, previous_move(f), each->move);
        each->rank = (int16_t)rank;
    }
    return try_next_move(t, f);
}

/*
 * The current move has refuted the opponent's last move. Unless it is tactical, it gains merit and
 * becomes a killer, and the moves that were searched before it lose merit.
 */
static void reward(tree *t, frame *f) {
    if (f->depth <= 0 || f[1].at.odds.goes_on != SURE ||
        f->moves[f->searched - 1].rank / 2000 == TACTICAL / 2000)
        return;
    int amount = at_most(64 * f->depth * f->depth, MOST_MERIT / 4);
    for (int i = 0; i < f->searched; i++)
        add_merit(&t->merits, f->at.turn, previous_move(f), f->moves[i].move,
                  f->moves[i].move == f->move ? amount : -amount);
    if (f->killers[0] != f->move) {
        f->killers[1] = f->killers[0];
        f->killers[0] = f->move;
    }
}

/*
 * Goes on with a frame whose current move has been given `score`. Returns the frame's own score, or
 * PENDING if there is more to search.
 */
static int resume(tree *t, frame *f, int score) {
    if (f->stage == PASSING)
        return score < f->beta ? try_moves(t, f) : is_decided(score) ? f->beta : score;
    if (score > f->alpha && f->stage == REDUCED)
        return search_move(t, f, SCOUTING, 0);
    if (score > f->alpha && score < f->beta && f->stage == SCOUTING)
        return search_move(t, f, MEASURING, 0);

    f->best_score = at_least(f->best_score, score);
    if (score > f->alpha) {
        f->alpha = score;
        f->best_move = f->move;
        f->bound = score >= f->beta ? AT_LEAST : AT_LEAST | AT_MOST;
        if (f->is_principal)
            extend_line(f);
    }
    if (score < f->beta)
        return try_next_move(t, f);
    reward(t, f);
    return finish(t, f);
}

/*
 * Whether the hash table's entry makes it needless to search this frame. A stored forced result
 * does not count if a limit would draw the game before it is reached.
 */
static bool settles(const tree *t, const frame *f, const entry *found) {
    int score = score_of(found, height_of(f));
    int plies_needed = WIN - at_least(found->score, -found->score);
    return !f->is_principal && found->depth >= f->depth &&
           (bound_of(found) & (score >= f->beta ? AT_LEAST : AT_MOST)) &&
           (!is_decided(score) || plies_needed <= plies_left(t, f));
}

/*
 * The frame's key in the hash table. Near a limit, a score depends on the plies left, so those
 * count.
 */
static uint64_t key_of(const tree *t, const frame *f) {
    uint64_t key = f->at.key ^ t->rules_hash;
    if (plies_left(t, f) >= LIMIT_HORIZON)
        return key;
    return hash_words(key, (uint64_t)at_most(t->plies_left - height_of(f), LIMIT_HORIZON),
                      (uint64_t)at_most(quiet_plies_left(t, f), LIMIT_HORIZON));
}

/*
 * Goes on with a frame whose mover is under no threat, and so may stand well enough that its moves
 * need not all be searched. Past the horizon the mover may settle for `estimate`. Before it, the
 * frame is cut short if `estimate` is far above `beta`, or if the score reaches `beta` even after a
 * pass.
 */
static int enter_unthreatened(tree *t, frame *f, int estimate) {
    if (f->depth <= 0) {
        f->best_score = estimate;
        f->bound = estimate >= f->beta ? AT_LEAST : AT_MOST;
        f->alpha = at_least(f->alpha, estimate);
        return estimate >= f->beta ? finish(t, f) : try_moves(t, f);
    }
    if (f->is_principal || is_decided(f->beta) || estimate < f->beta)
        return try_moves(t, f);
    if (f->depth <= 6 && estimate - MARGIN * (f->depth - f->is_improving) - MARGIN / 2 >= f->beta)
        return estimate;
    if (f->depth < 2 || !f->at.may_pass || previous_move(f) == PASS)
        return try_moves(t, f);
    f->stage = PASSING;
    f->move = PASS;
    play_node(t, &f->at, PASS, &f[1].at);
    return descend(t, f, f->depth - 4 - f->depth / 4, f->beta - 1, f->beta, false);
}

/* Starts on a frame. Returns its score if that is known at once, or else PENDING. */
static int enter(tree *t, frame *f) {
    int height = height_of(f);
    f->line.length = 0;
    if (f->at.odds.goes_on == 0)
        return 0;
    /* A mate on the last allowed ply still wins, so a drawn frame is first checked for moves. */
    bool is_drawn = plies_left(t, f) <= 0 || is_bare_draw(t, f);
    if (is_drawn || height == MAX_HEIGHT || (f->depth <= 0 && !t->follows_captures)) {
        if (!t->judge->list_moves(&f->at, &t->options, false, f->moves))
            return score_without_moves(t, f);
        return is_drawn ? 0 : t->judge->evaluate(&f->at);
    }
    if (repeats(t, f))
        return 0;
    /*
     * Stop if even an immediate result here could not change what has been found: one side already
     * has a quicker win.
     */
    if (WIN - height <= f->alpha || height - WIN >= f->beta)
        return WIN - height <= f->alpha ? f->alpha : f->beta;

    f->key = key_of(t, f);
    const entry *found = look_up(&t->table, f->key);
    if (found && settles(t, f, found))
        return score_of(found, height);
    f->best_move = found ? found->move : PASS;
    f->best_score = -UNBOUNDED;
    f->bound = AT_MOST;
    f[1].killers[0] = f[1].killers[1] = PASS;
    /*
     * Without a best move from the hash table the moves are poorly ordered, so the search is made a
     * ply shallower. It leaves a best move in the table for the next visit.
     */
    f->depth -= f->depth >= 4 && f->best_move == PASS;

    if (f->at.is_threatened) {
        f->evaluation = NO_EVALUATION;
        f->is_improving = false;
        return try_moves(t, f);
    }
    f->evaluation = found ? found->evaluation : t->judge->evaluate(&f->at);
    f->is_improving = height <= 2 || f->evaluation > f[-2].evaluation;
    bool knows_better = found && !is_decided(found->score) &&
                        (bound_of(found) & (found->score > f->evaluation ? AT_LEAST : AT_MOST));
    return enter_unthreatened(t, f, knows_better ? found->score : f->evaluation);
}

void rbki_tree_begin(tree *t, unsigned move, int depth, int alpha, int beta) {
    frame *root = t->frames;
    t->height = 0;
    root->move = (uint16_t)move;
    play_node(t, &root->at, move, &root[1].at);
    descend(t, root, depth, alpha, beta, beta > alpha + 1);
}

bool rbki_tree_run(tree *t, uint64_t limit, int *score) {
    while (t->nodes < limit) {
        t->nodes++;
        for (int found = enter(t, &t->frames[t->height]); found != PENDING;) {
            found = score_for_mover(&t->frames[t->height], found);
            if (--t->height == 0) {
                extend_line(t->frames);
                *score = found;
                return true;
            }
            found = resume(t, &t->frames[t->height], found);
        }
    }
    return false;
}
