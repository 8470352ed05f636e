#include "search.h"

#include <stdlib.h>

enum {
    AT_LEAST = 1,
    AT_MOST = 2,
    EXACT = AT_LEAST | AT_MOST
};

/* A move is sorted with its priority in the bits above it. */
enum {
    MOVE_BITS = 12,
    MOVE_MASK = (1 << MOVE_BITS) - 1,
    MOST_MERIT = 60000,
    KILLER_PRIORITY = MOST_MERIT + 1,
    HINT_PRIORITY = KILLER_PRIORITY + MOST_GAIN + 1
};

enum {
    LARGEST_TABLE = 1 << 18,
    PARRY_DEPTH = -2, /* Past the horizon, threats are parried down to this depth. */
    CAPTURE_DEPTH = -8
};

search *rbki_bot_search_new(const judge *game_judge, rbk_game *game, uint64_t nodes) {
    size_t table_size = 256;
    while (table_size < LARGEST_TABLE && table_size < nodes / 2)
        table_size *= 2;
    search *s = calloc(1, sizeof *s + table_size * sizeof s->table[0]);
    if (s) {
        s->judge = game_judge;
        s->game = game;
        s->table_size = table_size;
    }
    return s;
}

void rbki_bot_look(const search *s, board *now) {
    uint64_t sets[2 * MOST_KINDS];
    rbk_game_list_pieces(s->game, RBK_REFEREE, sets, sizeof sets / sizeof *sets, NULL);
    for (int side = RBK_WHITE; side <= RBK_BLACK; side++) {
        now->sides[side] = 0;
        for (int kind = 0; kind < s->judge->kinds; kind++) {
            now->pieces[side][kind] = sets[side * s->judge->kinds + kind];
            now->sides[side] |= now->pieces[side][kind];
        }
    }
    now->turn = rbk_game_turn(s->game);
}

size_t rbki_bot_list_moves(const search *s, rbk_move *moves) {
    size_t listed = 0, count = 0;
    rbk_move plain_moves = (rbk_move)(s->judge->squares * s->judge->squares);
    rbk_game_list_moves(s->game, moves, RBK_MAX_MOVES, &listed);
    for (size_t i = 0; i < listed; i++)
        if (moves[i] < plain_moves)
            moves[count++] = moves[i];
    return count;
}

/* Lists the moves with their priorities, and only the forcing ones unless `all` is set. */
static size_t rank_moves(search *s, const board *now, int height, rbk_move hint, bool all) {
    rbk_move *moves = s->moves[height];
    uint8_t gains[RBK_MAX_MOVES];
    size_t listed = rbki_bot_list_moves(s, moves), count = 0;
    s->judge->guess_gains(now, moves, listed, gains);
    for (size_t i = 0; i < listed; i++) {
        if (!all && !gains[i])
            continue;
        uint32_t priority = s->merit[now->turn][moves[i]];
        if (moves[i] == hint)
            priority = HINT_PRIORITY;
        else if (gains[i] || moves[i] == s->killers[height])
            priority = KILLER_PRIORITY + gains[i];
        moves[count++] = priority << MOVE_BITS | moves[i];
    }
    return count;
}

/* Picking one at a time beats sorting, since the first move usually cuts the rest off. */
static uint32_t take_best(uint32_t *ranked, size_t count) {
    size_t best = 0;
    for (size_t i = 1; i < count; i++)
        if (ranked[i] > ranked[best])
            best = i;
    uint32_t taken = ranked[best];
    ranked[best] = ranked[0];
    return taken;
}

static void reward(search *s, int side, rbk_move move, int height, int depth) {
    int merit = s->merit[side][move];
    s->merit[side][move] = (uint16_t)(merit + (MOST_MERIT - merit) * depth * depth / 2048);
    s->killers[height] = move;
}

/* The table counts a forced result from its own position, and the search from the root. */
static int shift_result(int score, int plies) {
    if (abs(score) < DECIDED)
        return score;
    return score > 0 ? score + plies : score - plies;
}

/* No rule ends a game that repeats, but scoring it as a draw makes the side ahead press on. */
static bool repeats(const search *s, int height) {
    for (int at = MEMORY + height - 4; at >= 0; at -= 2)
        if (s->line[at] == s->line[MEMORY + height])
            return true;
    return false;
}

static int score_move(search *s, rbk_move move, int height, int depth, int alpha, int beta);

/* Past the horizon only forcing moves are followed, until the position is quiet. */
static int settle(search *s, const board *now, int height, int depth, int alpha, int beta) {
    if (!s->follows_captures || depth <= CAPTURE_DEPTH || height == MOST_HEIGHT)
        return s->judge->evaluate(now);
    bool must_parry = depth > PARRY_DEPTH && s->judge->in_danger(s->game, now);
    int best = must_parry ? -WIN + height : s->judge->evaluate(now);
    if (best >= beta)
        return best;
    size_t count = rank_moves(s, now, height, 0, must_parry);
    for (size_t i = 0; i < count && best < beta && !s->stopped; i++) {
        rbk_move move = take_best(s->moves[height] + i, count - i) & MOVE_MASK;
        int score = score_move(s, move, height, depth, best > alpha ? best : alpha, beta);
        if (score > best)
            best = score;
    }
    return best;
}

/* A later move is first asked only whether it beats `alpha`, and less deeply if it looks dull. */
static int score_later_move(search *s, rbk_move move, int height, int depth, int reduction,
                            int alpha, int beta) {
    int score = score_move(s, move, height, depth - reduction, alpha, alpha + 1);
    if (score > alpha && (reduction || score < beta))
        score = score_move(s, move, height, depth, alpha, beta);
    return score;
}

static int explore(search *s, const board *now, int height, int depth, int alpha, int beta) {
    uint64_t hash = s->line[MEMORY + height];
    table_entry *entry = &s->table[hash & (s->table_size - 1)];
    bool is_known = entry->bound && entry->check == (uint32_t)(hash >> 32);
    if (is_known && entry->depth >= depth) {
        int known = shift_result(entry->score, -height);
        if (entry->bound == EXACT || (entry->bound == AT_LEAST ? known >= beta : known <= alpha))
            return known;
    }
    bool must_parry = s->judge->in_danger(s->game, now);
    /* A threat forces the reply, so it costs no depth until the line has grown long. */
    int reach = depth + (must_parry && height < 2 * depth + 2);
    size_t count = rank_moves(s, now, height, is_known ? entry->move : 0, true);
    int best = count ? -WIN : 0, to_beat = alpha;
    rbk_move best_move = 0;
    for (size_t i = 0; i < count && best < beta; i++) {
        uint32_t ranked = take_best(s->moves[height] + i, count - i);
        rbk_move move = ranked & MOVE_MASK;
        uint32_t priority = ranked >> MOVE_BITS;
        bool is_dull = priority < KILLER_PRIORITY && !must_parry && depth >= 3 && i >= 4;
        int reduction = is_dull ? 1 + (i >= 16 && depth >= 4) : 0;
        int score = i ? score_later_move(s, move, height, reach, reduction, to_beat, beta)
                      : score_move(s, move, height, reach, to_beat, beta);
        if (s->stopped)
            return 0;
        if (score > best) {
            best = score;
            best_move = move;
            to_beat = best > alpha ? best : alpha;
        }
        if (best >= beta && (priority <= KILLER_PRIORITY || priority == HINT_PRIORITY))
            reward(s, now->turn, move, height, depth);
    }
    uint8_t bound = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    *entry = (table_entry){(uint32_t)(hash >> 32), (int16_t)shift_result(best, height),
                           (uint16_t)best_move, (uint8_t)depth, bound};
    return best;
}

/* The score for the side to move. */
static int score_position(search *s, int height, int depth, int alpha, int beta) {
    int32_t result = rbk_game_result(s->game);
    if (result == RBK_DRAW)
        return 0;
    if (result != RBK_ONGOING) {
        int winner = result == RBK_WHITE_WINS ? RBK_WHITE : RBK_BLACK;
        return winner == rbk_game_turn(s->game) ? WIN - height : -WIN + height;
    }
    if (depth >= 0) {
        s->line[MEMORY + height] = rbk_game_hash(s->game);
        if (repeats(s, height))
            return 0;
    }
    /* No win from here is as quick as one that has been found already. */
    if (alpha >= WIN - height - 1)
        return alpha;
    board now;
    rbki_bot_look(s, &now);
    if (depth <= 0 || height == MOST_HEIGHT)
        return settle(s, &now, height, depth, alpha, beta);
    return explore(s, &now, height, depth, alpha, beta);
}

static int score_move(search *s, rbk_move move, int height, int depth, int alpha, int beta) {
    s->stopped |= ++s->nodes > s->node_limit;
    if (s->stopped)
        return 0;
    rbk_status status = rbk_game_play(s->game, move, NULL);
    if (status == RBK_OUT_OF_MEMORY)
        s->stopped = s->out_of_memory = true;
    /* The only other refusal of a listed move is at the limit of a game's length. */
    if (status != RBK_OK)
        return 0;
    int score = -score_position(s, height + 1, depth - 1, -beta, -alpha);
    rbk_game_undo(s->game, NULL);
    return score;
}

int rbki_bot_score_move(search *s, rbk_move move, int depth, int alpha, int beta) {
    return score_move(s, move, 0, depth, alpha, beta);
}
