#include "game/handle.h"

#include "core/memory.h"
#include "game/history.h"
#include "game/notation.h"
#include "game/play.h"
#include "game/tags.h"
#include "game/tree.h"

enum {
    FIRST_REVISION = 1
};

static void begin(rbk_game *game, uint64_t *random) {
    game->known = BOTH_SIDES;
    game->awaited = (uint8_t)game->rules->begin(&game->now, &game->options, random);
}

/* Makes the present position the start of the game, with no history and no offers. */
static void start_here(rbk_game *game) {
    rbki_history_clear(game);
    game->offers = 0;
    game->declared = false;
    rbki_game_survey(game);
}

static void initialise(rbk_game *game, const game_rules *rules, const game_options *options,
                       const rbk_allocator *allocator) {
    *game = (rbk_game){.rules = rules,
                       .generator = cpu_is_fast() ? rules->fast : rules->plain,
                       .options = *options,
                       .revision = FIRST_REVISION,
                       .allocator = *allocator};
    begin(game, NULL);
    game->from_setups = game->awaited != 0;
    start_here(game);
}

/* Frees all the memory that the game owns except its history. */
static void release_tags_and_tree(rbk_game *game) {
    if (game->tags)
        rbki_tags_release(game);
    if (game->annotations)
        rbki_release_tree(game);
}

static void release_parts(rbk_game *game) {
    rbki_history_release(game);
    release_tags_and_tree(game);
}

rbk_status rbki_game_new(const game_rules *rules, const game_options *options,
                         const rbk_allocator *allocator, rbk_game **game, rbk_error *error) {
    rbk_allocator adopted;
    TRY(rbki_allocator_adopt(&adopted, allocator, error));
    rbk_game *made = allocate(&adopted, sizeof *made);
    if (!made)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    initialise(made, rules, options, &adopted);
    *game = made;
    return RBK_OK;
}

void rbk_game_free(rbk_game *game) {
    if (!game)
        return;
    rbk_allocator allocator = game->allocator;
    release_parts(game);
    release(&allocator, game, sizeof *game);
}

void rbki_draft_begin(rbk_game *draft, const rbk_game *model) {
    initialise(draft, model->rules, &(game_options){0}, &model->allocator);
}

/*
 * The revision that `game` has once `next` has replaced it. A revision normally never falls, so
 * that a move which was sent for an earlier state is always seen to be stale. There are two
 * exceptions. A saved view keeps the referee's revision, since the client must quote that number.
 * And a handle that has never changed takes any revision.
 */
static uint64_t next_revision(const rbk_game *game, const rbk_game *next, revision_source source) {
    bool is_referees = source == FROM_SAVE && next->known != BOTH_SIDES;
    if (is_referees || game->revision == FIRST_REVISION || next->revision > game->revision)
        return next->revision;
    return game->revision + 1;
}

rbk_status rbki_draft_finish(rbk_game *draft, rbk_status status, revision_source source,
                             rbk_game *game) {
    if (status != RBK_OK) {
        release_parts(draft);
        return status;
    }
    draft->revision = next_revision(game, draft, source);
    release_parts(game);
    *game = *draft;
    return RBK_OK;
}

rbk_status rbki_game_copy(rbk_game *to, const rbk_game *from, rbk_error *error) {
    rbk_game copy = *from;
    copy.allocator = to->allocator;
    copy.revision = next_revision(to, from, FROM_PLAY);
    TRY(rbki_tags_copy(&copy, from->tags, error));
    rbk_status status = RBK_OK;
    if (from->annotations && rbki_copy_tree(&copy, from) != RBK_OK)
        status = FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    /*
     * The history is copied into the block that `to` already has. A search may sample into one
     * handle thousands of times, and this saves an allocation each time.
     */
    if (status == RBK_OK)
        status = rbki_history_copy(to, from, error);
    release_tags_and_tree(status == RBK_OK ? to : &copy);
    if (status == RBK_OK) {
        copy.history = to->history;
        *to = copy;
    }
    return status;
}

rbk_status rbk_game_clone(const rbk_game *game, rbk_game **copy, rbk_error *error) {
    if (!game || !copy)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    rbk_game *made = allocate(&game->allocator, sizeof *made);
    if (!made)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    *made =
        (rbk_game){.rules = game->rules, .revision = FIRST_REVISION, .allocator = game->allocator};
    rbk_status status = rbki_game_copy(made, game, error);
    if (status == RBK_OK)
        *copy = made;
    else
        rbk_game_free(made);
    return status;
}

rbk_status rbki_game_start(rbk_game *game, const layout *start, fen_counters counters,
                           unsigned known, unsigned awaited, rbk_error *error) {
    position placed = {{0}};
    TRY(game->rules->place(start, known, awaited, &placed, error));
    game->now.position = placed;
    game->now.turn = start->turn;
    game->counters = counters;
    game->known = (uint8_t)known;
    game->awaited = (uint8_t)awaited;
    game->from_setups = awaited != 0;
    game->revision++;
    start_here(game);
    return RBK_OK;
}

/* Drops the annotations and the record's word for the ending, since their moves are gone. */
static void forget_record(rbk_game *game) {
    game->termination_word = 0;
    if (game->annotations)
        rbki_release_tree(game);
}

rbk_status rbk_game_set_position(rbk_game *game, const char *text, rbk_error *error) {
    if (!game || !text)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    layout start;
    fen_counters counters;
    TRY(rbki_read_position(game->rules, text, span_of(text), &start, &counters, error));
    TRY(rbki_game_start(game, &start, counters, BOTH_SIDES, 0, error));
    forget_record(game);
    return RBK_OK;
}

rbk_status rbk_game_reset(rbk_game *game, uint64_t *random) {
    if (!game)
        return RBK_INVALID_ARGUMENT;
    if (game->from_setups) {
        begin(game, random);
    } else {
        game->now.position = position_at(game, 0);
        game->now.turn = turn_at(game, 0);
    }
    forget_record(game);
    game->revision++;
    start_here(game);
    return RBK_OK;
}
