/*
 * Perft and batches, on several positions at once. They run the same generator as a single game
 * does, but find only the moves that do not expose the mover's Magister. So they cannot be used
 * where a mate is played out, or where a Magister is open to capture.
 */
#ifndef RBKI_MAGISTER_SEVERAL_H
#define RBKI_MAGISTER_SEVERAL_H

#include "magister/position_group.h"

#include "magister/bulk.h"

/*
 * Plays one move in each position of a vector, and appends the resulting positions to `children`.
 * `to` has each position's target square, or is empty for a position that is to be skipped. The
 * piece that moves is the nearest one behind the target, going back along `way`.
 */
HOT void add_children(position_group *children, const vector *planes, vector to, int way) {
    int up = STEP_BACK[way] > 0 ? STEP_BACK[way] : 0, down = up - STEP_BACK[way];
    vector taken = occupied_in(planes), from = to << up >> down;
    if (way < LANE_COUNT)
        UNROLLED_FOR(int i = 2; i < WIDTH; i++)
            from = (from & taken) | (from & ~taken) << up >> down;

    unsigned moved = nonempty_mask(to);
    size_t count = children->count;
    UNROLLED_FOR(int p = 0; p < PLANES; p++) {
        vector plane = (planes[p] & ~(from | to)) | (filled(planes[p] & from) & to);
        plane = selected(plane, moved);
        memcpy(&children->planes[p][count], &plane, sizeof plane);
    }
    children->count = count + (size_t)count_bits(moved);
}

/* Counts the sequences of `depth` moves from every position of a group, and empties the group. */
FOR_CPU static uint64_t count_from(position_group *parents, int turn, unsigned depth) {
    pad(parents);
    position_group children;
    children.count = 0;
    uint64_t count = 0;
    for (size_t first = 0; first < parents->count; first += VECTOR_LENGTH) {
        vector planes[PLANES];
        load_planes(planes, parents, first);
        arrivals found;
        find_moves(&found, planes, turn);
        if (depth == 1) {
            count += (uint64_t)count_arrivals(found);
            continue;
        }
        /* The loop is unrolled, so that each way's shifts are by constants. */
        UNROLLED_FOR(int way = 0; way < WAYS; way++) {
            const lanes *kind = way < LANE_COUNT ? &found.by_line : &found.by_leap;
            for (vector left = kind->at[way % LANE_COUNT]; !is_zero(left); left &= left - 1) {
                add_children(&children, planes, left & (0 - left), way);
                if (children.count >= GROUP_CAPACITY)
                    count += count_from(&children, !turn, depth - 1);
            }
        }
    }
    parents->count = 0;
    return children.count ? count + count_from(&children, !turn, depth - 1) : count;
}

FOR_CPU uint64_t count_sequences(const position *after, size_t count, int turn, unsigned depth) {
    position_group starts;
    starts.count = 0;
    for (size_t i = 0; i < count; i++)
        add_position(&starts, &after[i]);
    return count_from(&starts, turn, depth);
}

/*
 * Stores the targets of one piece in each game's move_set. Returns those pieces that have a move.
 */
HOT vector note_targets(state *const *games, vector piece, lanes reached) {
    vector all = overlaid(reached), origins = piece | 1U << SQUARE_COUNT;
    squares targets[VECTOR_LENGTH], from[VECTOR_LENGTH];
    memcpy(targets, &all, sizeof all);
    memcpy(from, &origins, sizeof origins);
    /*
     * A game that has no piece in this round writes to the unused entry just past the board's last
     * square, which saves a branch.
     */
    UNROLLED_FOR(int i = 0; i < VECTOR_LENGTH; i++)
        games[i]->moves.targets[lowest_bit(from[i])] = targets[i];
    return piece & filled(all);
}

/*
 * Fills in the targets of several games' move_sets, as collect() does for one. Each round of a loop
 * takes one piece from every game. Returns each game's set of pieces that have a move.
 */
HOT vector collect_together(state *const *games, const vector *planes, int turn) {
    arrivals found;
    find_moves(&found, planes, turn);
    vector taken = occupied_in(planes), movers = {0};
    vector own = turn == RBK_WHITE ? planes[WHITE] : taken ^ planes[WHITE];
    for (vector left = own & ~planes[SHORT_RANGE]; !is_zero(left); left &= left - 1) {
        vector piece = left & (0 - left);
        movers |= note_targets(games, piece, slides_of(from_each(piece), from_each(taken), &found));
    }
    for (vector left = own & planes[SHORT_RANGE]; !is_zero(left); left &= left - 1) {
        vector piece = left & (0 - left);
        movers |= note_targets(games, piece, steps_of(from_each(piece), &found));
    }
    return movers;
}

/* The games of a batch in which the same side is now to move, with their new positions. */
typedef struct game_group {
    position_group positions;
    const pending_move *moves[MOST_PENDING];
} game_group;

/* Finds the legal moves of each game in a group, and its outcome if it has none. */
HOT void find_states_together(game_group *games, int turn) {
    size_t count = games->positions.count;
    pad(&games->positions);
    for (size_t first = 0; first < count; first += VECTOR_LENGTH) {
        /*
         * The padding at the end of the last vector has no game. Its boards are empty and store no
         * real targets, so it is safe to give them the first game's state.
         */
        state *states[VECTOR_LENGTH];
        UNROLLED_FOR(size_t i = 0; i < VECTOR_LENGTH; i++)
            states[i] = games->moves[first + i < count ? first + i : first]->now;
        vector planes[PLANES];
        load_planes(planes, &games->positions, first);
        vector able = collect_together(states, planes, turn);
        squares movers[VECTOR_LENGTH];
        memcpy(movers, &able, sizeof able);
        for (size_t i = 0; i < VECTOR_LENGTH && first + i < count; i++) {
            states[i]->moves.movers = movers[i];
            if (UNLIKELY(!movers[i]))
                states[i]->outcome =
                    rbki_magister_outcome(board_of(&states[i]->position), turn,
                                          games->moves[first + i]->options->choices[MATE_OPTION]);
        }
    }
}

/*
 * Plays a move in each game. It leaves out the games in which mates are played out, and the moves
 * that capture a Magister, and returns a bit for each of those.
 */
FOR_CPU uint64_t advance_together(const pending_move *moves, size_t count) {
    game_group sides[2];
    sides[RBK_WHITE].positions.count = sides[RBK_BLACK].positions.count = 0;
    uint64_t exceptions = 0;
    for (size_t i = 0; i < count; i++) {
        state *now = moves[i].now;
        if (UNLIKELY(moves[i].options->choices[MATE_OPTION] == RBK_MAGISTER_MATE_PLAYED_OUT ||
                     has_bit(magisters(board_of(&now->position)), moves[i].to))) {
            exceptions |= bit((int)i);
            continue;
        }
        make(&now->position, &now->position, moves[i].from, moves[i].to);
        now->turn = !now->turn;
        game_group *side = &sides[now->turn];
        side->moves[side->positions.count] = &moves[i];
        add_position(&side->positions, &now->position);
    }
    for (int turn = RBK_WHITE; turn <= RBK_BLACK; turn++)
        find_states_together(&sides[turn], turn);
    return exceptions;
}

#endif
