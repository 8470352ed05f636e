/* The inside of an rbk_search. */
#ifndef RBKI_BOTS_SEARCH_H
#define RBKI_BOTS_SEARCH_H

#include "bots/root.h"
#include "core/error.h"

struct rbk_search {
    rbk_allocator allocator;
    size_t size;     /* Of the one block that holds this and then the hash table. */
    uint64_t random; /* From the seed and the position. */
    int draw_threshold;
    bool may_accept;                /* A draw is there for the side to move to take. */
    uint64_t legal[MAX_SQUARES];    /* The targets of each piece. */
    uint64_t requests[MAX_SQUARES]; /* Those with which it may request a draw. */
    root root;                      /* Its tree has no rules until the first start. */
};

static inline rbk_status require_start(const rbk_search *search, rbk_error *error) {
    if (!search->root.tree.rules)
        return FAIL(error, RBK_ILLEGAL_ACTION, "not-started", "the search has not been started");
    return RBK_OK;
}

/* Whether `side` would take a draw, going by the best line so far. */
bool rbki_search_takes_draw(const rbk_search *search, int side);

#endif
