/* The bots that answer in one call. Each call makes a search, runs it to its end and frees it. */
#include "bots/levels.h"
#include "bots/search.h"
#include "core/sized.h"
#include "game/handle.h"

enum {
    BYTES_PER_NODE = 8,
    MOST_MEMORY = 3 * 1024 * 1024
};

static rbk_status read_options(const rbk_bot_options *theirs, rbk_search_options *ours,
                               rbk_error *error) {
    rbk_bot_options given = {0};
    if ((theirs && rbki_sized_read(&given, sizeof given, theirs, NULL) != RBK_OK) ||
        (given.level && !is_level(given.level)))
        return FAIL(error, RBK_INVALID_ARGUMENT, "bot-options",
                    "the bot's options have a wrong size or level");
    *ours = (rbk_search_options){.size = sizeof *ours,
                                 .level = given.level ? given.level : RBK_BOT_MEDIUM,
                                 .seed = given.seed,
                                 .nodes = given.nodes};
    return RBK_OK;
}

/*
 * Makes a search and runs it to its end, with only what `side` may know. The caller frees
 * `*search`, even after a failure.
 */
static rbk_status consider(const rbk_game *game, int32_t side, const rbk_bot_options *options,
                           rbk_search **search, rbk_error *error) {
    if (!game || !is_side(side))
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    rbk_search_options chosen;
    TRY(read_options(options, &chosen, error));
    /*
     * The memory is fitted to the effort, since clearing a large hash table could take longer than
     * the search itself.
     */
    uint64_t nodes = rbki_bot_most_nodes(game, &chosen);
    size_t memory = nodes < (MOST_MEMORY - RBK_SEARCH_MIN_MEMORY) / BYTES_PER_NODE
                        ? RBK_SEARCH_MIN_MEMORY + (size_t)nodes * BYTES_PER_NODE
                        : MOST_MEMORY;
    TRY(rbk_search_new(memory, NULL, search, error));
    TRY(rbk_search_start(*search, game, side, &chosen, error));
    return rbk_search_think(*search, UINT64_MAX, NULL);
}

rbk_status rbk_bot_choose_move(const rbk_game *game, const rbk_bot_options *options, rbk_move *move,
                               rbk_error *error) {
    if (!move)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    rbk_search *search = NULL;
    rbk_status status = consider(game, rbk_game_turn(game), options, &search, error);
    if (status == RBK_OK)
        status = rbk_search_get_move(search, move);
    rbk_search_free(search);
    return status;
}

rbk_status rbk_bot_answer_offer(const rbk_game *game, int32_t side, const rbk_bot_options *options,
                                int32_t *accepts, rbk_error *error) {
    if (!accepts)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    rbk_search *search = NULL;
    rbk_status status = consider(game, side, options, &search, error);
    if (status == RBK_OK)
        *accepts = rbki_search_takes_draw(search, side);
    rbk_search_free(search);
    return status;
}
