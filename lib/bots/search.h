/* The fields of an rbk_search, the handle of a search that can be paused. */
#ifndef RBKI_BOTS_SEARCH_H
#define RBKI_BOTS_SEARCH_H

#include "bots/root.h"
#include "core/error.h"

struct rbk_search {
    rbk_allocator allocator;
    size_t size;     /* The size of the one block that holds this struct and the hash table. */
    uint64_t random; /* The seed, mixed with the position. */
    /* A side takes a draw if its score is no higher than this. */
    int draw_threshold;
    bool may_accept;             /* The side to move can accept a draw. */
    uint64_t legal[MAX_SQUARES]; /* For each square, the legal targets of its piece. */
    /* For each square, the targets with which its piece may request a draw. */
    uint64_t requests[MAX_SQUARES];
    root root; /* `root.tree.rules` is null until the search is first started. */
};

static inline rbk_status require_start(const rbk_search *search, rbk_error *error) {
    if (!search->root.tree.rules)
        return FAIL(error, RBK_ILLEGAL_ACTION, "not-started", "the search has not been started");
    return RBK_OK;
}

/* Whether `side` would take a draw, going by the best line so far. */
bool rbki_search_takes_draw(const rbk_search *search, int side);

#endif
