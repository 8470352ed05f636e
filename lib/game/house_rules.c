#include "game/house_rules.h"

#include "game/history.h"

static bool is_quiet_since(const rbk_game *game, uint32_t ply) {
    position then = position_at(game, ply);
    return game->rules->is_quiet(&then, &game->now.position);
}

/*
 * The count is not stored. A capture or an Acolyte's move can never be reversed, so comparing two
 * positions shows whether all the moves between them were quiet. A binary search of the history
 * therefore finds where the quiet run began.
 */
uint32_t rbk_game_quiet_plies(const rbk_game *game) {
    if (!game)
        return 0;
    uint32_t first = 0;
    for (uint32_t last = game->history.plies; first < last;) {
        uint32_t middle = first + (last - first) / 2;
        if (is_quiet_since(game, middle))
            last = middle;
        else
            first = middle + 1;
    }
    return first ? game->history.plies - first : game->history.plies + game->counters.quiet_plies;
}

static void draw_if_due(const rbk_game *game, state *now, uint32_t quiet_plies) {
    const game_options *options = &game->options;
    if (now->outcome.result)
        return;
    if (game->rules->is_bare_draw && game->rules->is_bare_draw(&now->position, options))
        end_with(now, draw_by(RBK_ENDING_BARE_MAGISTERS));
    else if (options->quiet_limit && quiet_plies >= options->quiet_limit)
        end_with(now, draw_by(RBK_ENDING_QUIET_LIMIT));
}

void rbki_apply_house_rules(rbk_game *game) {
    /*
     * The limit can be reached only if the last `limit` plies were all quiet. One comparison
     * usually rules that out, which saves counting.
     */
    uint32_t plies = game->history.plies, limit = game->options.quiet_limit;
    bool may_reach_limit = limit && is_quiet_since(game, plies > limit ? plies - limit : 0);
    draw_if_due(game, &game->now, may_reach_limit ? rbk_game_quiet_plies(game) : 0);
}

uint32_t rbki_follow_house_rules(const rbk_game *game, const position *before, state *after,
                                 uint32_t quiet_plies) {
    quiet_plies = game->rules->is_quiet(before, &after->position) ? quiet_plies + 1 : 0;
    draw_if_due(game, after, quiet_plies);
    return quiet_plies;
}
