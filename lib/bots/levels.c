#include "bots/levels.h"

#include "game/history.h"
#include "game/view.h"

enum {
    DEEPEST = RBK_SEARCH_MAX_DEPTH,
    ENDING_PIECES = 7,
    REMNANT_PIECES = 3,
    STALLED_PLIES = 12,
    FINISHING_NODES = 100000,
    OPENING_BONUS = 100
};

/* Each level's effort in each game, as nodes, depth and bonus. Level 0 is full strength. */
static const struct {
    const char *key;
    effort magister, sashay;
} LEVELS[] = {
    [0] = {"unknown", {UINT64_MAX, DEEPEST, 0}, {UINT64_MAX, DEEPEST, 0}},
    [RBK_BOT_BEGINNER] = {"beginner", {1000, 1, 400}, {1000, 1, 250}},
    [RBK_BOT_EASY] = {"easy", {1000, 2, 150}, {5000, 1, 80}},
    [RBK_BOT_MEDIUM] = {"medium", {2000, 4, 40}, {10000, 3, 20}},
    [RBK_BOT_HARD] = {"hard", {30000, DEEPEST, 8}, {100000, DEEPEST, 4}},
    [RBK_BOT_EXPERT] = {"expert", {2000000, DEEPEST, 0}, {1500000, DEEPEST, 0}},
};

const char *rbk_bot_level_key(int32_t level) {
    return LEVELS[is_level(level) ? level : 0].key;
}

static int count_pieces_of(const rbk_game *game, int side) {
    layout seen = rbki_layout_seen(game, game->history.plies, 0);
    int count = 0;
    for (int piece = 0; piece < MAX_PIECE_KINDS; piece++)
        count += count_bits(seen.pieces[side][piece]);
    return count;
}

static int count_pieces(const rbk_game *game) {
    return count_pieces_of(game, RBK_WHITE) + count_pieces_of(game, RBK_BLACK);
}

/*
 * Whether the side to move in Sashay has more pieces than the other. Such a lead counts as winning
 * whatever the score is, since a shallow search scores an open board very unsteadily.
 */
static bool outnumbers(const rbk_game *game) {
    int mover = turn_at(game, game->history.plies);
    return has_secrets(game->rules) && count_pieces_of(game, mover) > count_pieces_of(game, !mover);
}

/* Whether few pieces are left, or the side to move has a lead in Sashay over only a few. */
static bool is_ending(const rbk_game *game) {
    int waiter = !turn_at(game, game->history.plies);
    return count_pieces(game) <= ENDING_PIECES ||
           (outnumbers(game) && count_pieces_of(game, waiter) <= REMNANT_PIECES);
}

/* The caller's limits replace the level's. */
static effort limited(effort usual, const rbk_search_options *options) {
    usual.nodes = options->nodes ? options->nodes : usual.nodes;
    usual.depth = options->depth ? (int)options->depth : usual.depth;
    return usual;
}

static effort usual_effort(const rbk_game *game, const rbk_search_options *options) {
    return limited(has_secrets(game->rules) ? LEVELS[options->level].sashay
                                            : LEVELS[options->level].magister,
                   options);
}

/*
 * The effort to switch to if the bot turns out to be winning, or one of depth 0 if it should not
 * switch. Finishing a won game takes a deeper search than a level's usual one, above all against a
 * Magister, which flees along whole lines. It applies when few pieces are left or play has stalled.
 */
static effort finishing_effort(const rbk_game *game, const rbk_search_options *options) {
    effort usual = usual_effort(game, options);
    if (options->level < RBK_BOT_EASY ||
        (!is_ending(game) && rbk_game_quiet_plies(game) < STALLED_PLIES))
        return (effort){0};
    /*
     * In Magister with few pieces a mate can be 40 plies off, so the effort grows with each quiet
     * ply until the mate is seen. With four pieces the judge knows for sure whether there is a
     * mate. With five it may be wrong, so the effort grows less. It grows as little in Sashay,
     * where a defender can put off the end with one threat after another.
     */
    int pieces = count_pieces(game);
    int most_steps = has_secrets(game->rules) || pieces == 5 ? 4 : pieces > 5 ? 1 : 20;
    uint64_t nodes =
        FINISHING_NODES * (uint64_t)at_most(1 + (int)rbk_game_quiet_plies(game), most_steps);
    return limited((effort){usual.nodes > nodes ? usual.nodes : nodes, DEEPEST, 0}, options);
}

void rbki_bot_set_effort(root *r, const rbk_game *game, const rbk_search_options *options) {
    r->effort = usual_effort(game, options);
    /*
     * Every game of Magister starts from the same position, so each side's first move gets a larger
     * random bonus to vary the openings.
     */
    if (r->effort.bonus && !has_secrets(game->rules) && game->history.plies < 2 &&
        count_pieces(game) == 20)
        r->effort.bonus = at_least(r->effort.bonus, OPENING_BONUS);
    r->finishing = finishing_effort(game, options);
    if (r->finishing.depth && outnumbers(game))
        r->effort = r->finishing;
    r->tree.follows_captures = options->level != RBK_BOT_BEGINNER;
}

uint64_t rbki_bot_most_nodes(const rbk_game *game, const rbk_search_options *options) {
    effort finishing = finishing_effort(game, options);
    return finishing.depth ? finishing.nodes : usual_effort(game, options).nodes;
}

/*
 * Early on, a bot takes a draw only if it stands clearly worse. In a long game, or with few pieces
 * left, it takes one unless it stands clearly better.
 */
int rbki_bot_draw_threshold(const rbk_game *game) {
    return game->history.plies >= 100 || count_pieces(game) <= 4 ? 60 : -120;
}
