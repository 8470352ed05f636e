/* Reading what a search has found so far. */
#include "bots/search.h"

#include "core/sized.h"
#include "game/play.h"

/*
 * How many of the best moves can be reported: those that were asked for and already have a score.
 */
static uint32_t line_count(const root *r) {
    int count = 0;
    while (count < at_most(r->wanted, r->count) && r->candidates[count].score_depth)
        count++;
    return (uint32_t)count;
}

/* Converts one of the search's packed moves to its public number. */
static rbk_move move_of(const root *r, unsigned move) {
    return move_between(r->tree.rules, packed_from(move), packed_to(move));
}

static rbk_status deliver(const uint32_t *items, size_t length, uint32_t *buffer, size_t capacity,
                          size_t *count) {
    if (!buffer && capacity)
        return RBK_INVALID_ARGUMENT;
    if (count)
        *count = length;
    if (length > capacity)
        return RBK_SHORT_BUFFER;
    for (size_t i = 0; i < length; i++)
        buffer[i] = items[i];
    return RBK_OK;
}

rbk_status rbk_search_get_info(const rbk_search *search, rbk_search_info *info) {
    if (!search)
        return RBK_INVALID_ARGUMENT;
    const root *r = &search->root;
    bool is_depth_complete = r->count && r->candidates[r->count - 1].depth == r->depth;
    rbk_search_info ours = {.done = r->is_done,
                            .nodes = r->tree.nodes,
                            .depth = r->count ? (uint32_t)(r->depth - !is_depth_complete) : 0,
                            .lines = line_count(r)};
    return rbki_sized_write(info, &ours, sizeof ours);
}

rbk_status rbk_search_get_line(const rbk_search *search, uint32_t index, rbk_search_line *line) {
    if (!search || index >= line_count(&search->root))
        return RBK_INVALID_ARGUMENT;
    const candidate *found = &search->root.candidates[index];
    int score = found->score;
    rbk_search_line ours = {
        .move = move_of(&search->root, found->line.moves[0]),
        .score = score,
        .mate = is_decided(score) ? (score > 0 ? WIN : -WIN) - score : 0,
        .expected = (uint32_t)((SURE + rbki_bot_expectation(score)) * 500 + SURE / 2) / SURE,
        .depth = found->score_depth};
    return rbki_sized_write(line, &ours, sizeof ours);
}

rbk_status rbk_search_list_line(const rbk_search *search, uint32_t index, rbk_move *buffer,
                                size_t capacity, size_t *count) {
    if (!search || index >= line_count(&search->root))
        return RBK_INVALID_ARGUMENT;
    const variation *found = &search->root.candidates[index].line;
    rbk_move moves[RBK_SEARCH_MAX_LINE];
    for (int i = 0; i < found->length; i++)
        moves[i] = move_of(&search->root, found->moves[i]);
    return deliver(moves, found->length, buffer, capacity, count);
}

rbk_status rbk_search_list_beliefs(const rbk_search *search, int32_t side, uint32_t *buffer,
                                   size_t capacity, size_t *count) {
    if (!search || !is_side(side))
        return RBK_INVALID_ARGUMENT;
    TRY(require_start(search, NULL));
    const tree *t = &search->root.tree;
    uint32_t beliefs[MAX_SQUARES] = {0};
    for (int square = 0; t->judge->belief && square < square_count(t->rules); square++)
        beliefs[square] = (uint32_t)t->judge->belief(&t->frames[0].at, side, square);
    return deliver(beliefs, (size_t)square_count(t->rules), buffer, capacity, count);
}

bool rbki_search_takes_draw(const rbk_search *search, int side) {
    const root *r = &search->root;
    if (!line_count(r))
        return r->count == 0;
    int score = r->candidates[0].score;
    return (side == r->tree.frames[0].at.turn ? score : -score) <= search->draw_threshold;
}

rbk_status rbk_search_get_move(const rbk_search *search, rbk_move *move) {
    if (!search || !move)
        return RBK_INVALID_ARGUMENT;
    TRY(require_start(search, NULL));
    const root *r = &search->root;
    bool takes_draw = rbki_search_takes_draw(search, r->tree.frames[0].at.turn);
    unsigned best = r->candidates[0].line.moves[0];
    if (takes_draw && search->may_accept)
        *move = accepting_move(r->tree.rules);
    else if (takes_draw && has_bit(search->requests[packed_from(best)], packed_to(best)))
        *move = move_of(r, best) + first_request(r->tree.rules);
    else
        *move = move_of(r, best);
    return RBK_OK;
}
