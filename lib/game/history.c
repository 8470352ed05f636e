#include "game/history.h"

#include "core/memory.h"

enum {
    FIRST_CAPACITY = 32,
    /*
     * Removing one ply from the repetition index costs about as much as zeroing the part of the
     * index that serves this many plies.
     */
    FORGETTING_COST = 32
};

static size_t position_size(const game_rules *rules) {
    return rules->position_words * sizeof(uint64_t);
}

static size_t index_size(const game_rules *rules, uint32_t capacity) {
    return rules->repetition ? rules->repetition->index_size(capacity) : 0;
}

static size_t block_size(const game_rules *rules, uint32_t capacity) {
    return capacity * (position_size(rules) + sizeof(ply_note)) + index_size(rules, capacity);
}

void rbki_history_release(rbk_game *game) {
    release(&game->allocator, game->history.positions,
            block_size(game->rules, game->history.capacity));
}

static void clear_index(rbk_game *game) {
    if (game->history.capacity)
        memset(repetition_index(game), 0, index_size(game->rules, game->history.capacity));
}

static void rebuild_index(rbk_game *game) {
    if (!game->rules->repetition)
        return;
    clear_index(game);
    for (uint32_t ply = 0; ply < game->history.plies; ply++)
        game->rules->repetition->remember(game, ply, turn_at(game, ply));
}

/*
 * Enlarges the history's block, and keeps its positions and notes. The repetition index moves and
 * is spoilt, so the caller must fill it again.
 */
static rbk_status enlarge(rbk_game *game, uint32_t capacity, rbk_error *error) {
    const game_rules *rules = game->rules;
    history *past = &game->history;
    uint64_t *block = reallocate(&game->allocator, past->positions,
                                 block_size(rules, past->capacity), block_size(rules, capacity));
    if (!block)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    past->positions = block;
    past->notes = (ply_note *)stored_position(game, capacity);
    memmove(past->notes, stored_position(game, past->capacity), past->plies * sizeof(ply_note));
    past->capacity = capacity;
    return RBK_OK;
}

rbk_status rbki_history_grow(rbk_game *game, rbk_error *error) {
    uint32_t capacity = game->history.capacity;
    if (capacity == RBK_MAX_PLIES)
        return FAIL(error, RBK_LIMIT, "plies", "a game has at most %d plies", RBK_MAX_PLIES);
    /*
     * Growing by only a third keeps the cost of a ply, unused room included, within 32 bytes in
     * Magister and 64 in Sashay.
     */
    capacity = capacity ? capacity + capacity / 3 : FIRST_CAPACITY;
    TRY(enlarge(game, capacity < RBK_MAX_PLIES ? capacity : RBK_MAX_PLIES, error));
    rebuild_index(game);
    return RBK_OK;
}

void rbki_history_pop(rbk_game *game) {
    uint32_t ply = game->history.plies - 1;
    if (game->rules->repetition)
        game->rules->repetition->forget(game, ply);
    game->now.position = position_at(game, ply);
    game->now.turn ^= 1;
    game->offers = game->history.notes[ply].offers;
    game->history.plies = ply;
}

void rbki_history_clear(rbk_game *game) {
    const repetition_rules *repetition = game->rules->repetition;
    /*
     * If the game is short and its handle once held a long one, removing each ply from the index is
     * quicker than zeroing the whole index.
     */
    if (repetition && game->history.plies < game->history.capacity / FORGETTING_COST)
        while (game->history.plies)
            repetition->forget(game, --game->history.plies);
    else if (repetition)
        clear_index(game);
    game->history.plies = 0;
}

rbk_status rbki_history_copy(rbk_game *to, const rbk_game *from, rbk_error *error) {
    const history *source = &from->history;
    history *past = &to->history;
    if (past->capacity < source->capacity)
        TRY(enlarge(to, source->capacity, error));
    else if (past->capacity > source->capacity)
        rbki_history_clear(to);
    past->plies = source->plies;
    if (source->capacity == 0)
        return RBK_OK;

    const game_rules *rules = from->rules;
    memcpy(past->positions, source->positions, source->plies * position_size(rules));
    memcpy(past->notes, source->notes, source->plies * sizeof(ply_note));
    if (past->capacity == source->capacity)
        memcpy(repetition_index(to), repetition_index(from), index_size(rules, past->capacity));
    else
        for (uint32_t ply = 0; rules->repetition && ply < past->plies; ply++)
            rules->repetition->remember(to, ply, turn_at(from, ply));
    return RBK_OK;
}
