#include "game/view.h"

#include "game/history.h"
#include "game/notation.h"
#include "game/play.h"
#include "game/tags.h"

rbk_status rbki_require_full_game(const rbk_game *game, rbk_error *error) {
    if (game->known != BOTH_SIDES)
        return FAIL(error, RBK_SECRET, "view", "a view does not know both sides' secrets");
    return RBK_OK;
}

layout rbki_layout_seen(const rbk_game *game, uint32_t ply, unsigned known) {
    layout seen = {.turn = turn_at(game, ply)};
    position at = position_at(game, ply);
    game->rules->lay_out(&at, known, &seen);
    /*
     * Until both sides have set up, a viewer sees none of a side's pieces unless it knows that
     * side's secrets.
     */
    for (int side = RBK_WHITE; side <= RBK_BLACK; side++)
        if (game->awaited && !has_bit(known, side))
            memset(seen.pieces[side], 0, sizeof seen.pieces[side]);
    return seen;
}

void rbki_write_start(const rbk_game *game, unsigned known, char text[LONGEST_START_TEXT]) {
    layout start = rbki_layout_seen(game, 0, known);
    writer out = writer_to(text, LONGEST_START_TEXT);
    rbki_write_position(&out, game->rules, &start);
    rbki_write_format(&out, " - - %u %u", (unsigned)game->counters.quiet_plies,
                      game->counters.moves_before + 1U);
    rbki_finish_text(&out, NULL);
}

/*
 * Builds a view by replaying the game from the start as the viewer saw it. Nothing is copied and
 * then erased, so no hidden secret can be left behind in the view.
 */
static rbk_status replay_as_seen(rbk_game *view, const rbk_game *game, unsigned known,
                                 rbk_error *error) {
    layout start = rbki_layout_seen(game, 0, known);
    TRY(rbki_game_start(view, &start, game->counters, known, game->awaited, error));
    for (uint32_t ply = 0; ply < game->history.plies; ply++) {
        TRY(rbki_replay_offers(view, game->history.notes[ply].offers, error));
        TRY(rbk_game_play(view, game->history.notes[ply].move, error));
    }
    TRY(rbki_replay_offers(view, game->offers, error));
    view->from_setups = game->from_setups;
    view->termination_word = game->termination_word;
    view->revision = game->revision;
    return rbki_tags_copy(view, game->tags, error);
}

rbk_status rbk_game_view(const rbk_game *game, int32_t viewer, rbk_game **view, rbk_error *error) {
    if (!game || !view || !is_viewer(viewer))
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    unsigned known = known_to(game, viewer);
    if (known == game->known)
        return rbk_game_clone(game, view, error);
    rbk_game *made;
    TRY(rbki_game_new(game->rules, &game->options, &game->allocator, &made, error));
    rbk_status status = replay_as_seen(made, game, known, error);
    if (status == RBK_OK)
        *view = made;
    else
        rbk_game_free(made);
    return status;
}

rbk_status rbk_game_check_no_viewer(const rbk_game *game, rbk_error *error) {
    if (!game)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (has_secrets(game->rules) && game->known == BOTH_SIDES && !rbk_game_result(game))
        return FAIL(error, RBK_INVALID_ARGUMENT, "no-viewer",
                    "this would give away both Spies of a running game. "
                    "Name the viewer: white, black, spectator or referee");
    return RBK_OK;
}

rbk_status rbk_game_sample(const rbk_game *view, uint64_t seed, rbk_game *world, rbk_error *error) {
    if (!view || !world || view == world)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (view->rules != world->rules)
        return FAIL_PLAINLY(error, RBK_WRONG_SYSTEM);
    /* The view's variations are left out, since the guessed Spies might end one of them early. */
    rbk_game bare;
    if (view->known != BOTH_SIDES && view->annotations) {
        bare = without_annotations(view);
        view = &bare;
    }
    TRY(rbki_game_copy(world, view, error));
    if (world->known != BOTH_SIDES)
        world->rules->guess_secrets(world, &seed);
    world->known = BOTH_SIDES;
    return RBK_OK;
}
