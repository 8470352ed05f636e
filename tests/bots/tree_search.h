/* Information-set Monte Carlo tree search, the usual method and so the Sashay bot's yardstick. */
#ifndef TESTS_BOTS_TREE_SEARCH_H
#define TESTS_BOTS_TREE_SEARCH_H

#include "match.h"

player tree_searcher(uint64_t playouts);

#endif
