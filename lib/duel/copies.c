/* Clones, views, samples and playouts: the duels that are made from another. */
#include "core/random.h"
#include "duel/duel.h"
#include "mastery/engine/engine.h"
#include "mastery/state/decisions.h"
#include "mastery/storage/storage.h"

static rbk_status copy_moves(const rbk_duel *owner, struct moves *into, const struct moves *from,
                             rbk_error *error) {
    /* A replay must find as much room as the moves had when they were made. */
    TRY(rbki_reserve_moves(owner, into, from->capacity, error));
    into->count = from->count;
    if (from->count)
        memcpy(into->items, from->items, from->count * sizeof *from->items);
    return RBK_OK;
}

/*
 * Copies all but the table and the history. A full duel needs its history to hide a half-made play
 * or take it back, so without one the play counts as public. A view needs no history for that.
 */
static rbk_status copy_fields(const rbk_duel *duel, rbk_duel *copy, rbk_error *error) {
    TRY(copy_moves(copy, &copy->legal, &duel->legal, error));
    copy->progress = duel->progress;
    if (!duel->table->state.is_view)
        copy->progress.half_made = 0;
    copy->revision = duel->revision;
    return rbki_set_decks(copy, deck_text(duel, 1), deck_text(duel, 2), error);
}

/* The oldest checkpoint is enough to reach every move. The others only save time. */
static rbk_status copy_history(const rbk_duel *duel, rbk_duel *copy, rbk_error *error) {
    const struct history *from = &duel->history;
    struct history *into = &copy->history;
    if (!from->moves.count)
        return RBK_OK;
    TRY(copy_moves(copy, &into->moves, &from->moves, error));
    into->checkpoints[0] = from->checkpoints[0];
    TRY(rbki_clone_table(from->checkpoints[0].table, &into->checkpoints[0].table, error));
    into->checkpoint_count = 1;
    copy->progress.half_made = duel->progress.half_made;
    return RBK_OK;
}

static rbk_status clone_position(const rbk_duel *duel, rbk_duel **copy, rbk_error *error) {
    rbk_duel *made;
    TRY(rbki_new_duel_on_clone(duel->table, &made, error));
    return rbki_hand_out(made, copy_fields(duel, made, error), copy);
}

rbk_status rbk_duel_clone(const rbk_duel *duel, rbk_duel **copy, rbk_error *error) {
    rbk_duel *made;
    if (!duel || !copy)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    TRY(clone_position(duel, &made, error));
    return rbki_hand_out(made, copy_history(duel, made, error), copy);
}

/* Everything that can fail comes before the first change to `copy`. */
static rbk_status overwrite(const rbk_duel *duel, rbk_duel *copy, rbk_error *error) {
    TRY(rbki_reserve_moves(copy, &copy->legal, duel->legal.capacity, error));
    TRY(rbki_reserve_decks(copy, duel->decks.ends[1], error));
    TRY(rbki_copy_table(duel->table, copy->table, false, error));
    rbki_drop_checkpoints(copy, 0);
    copy->history.moves.count = 0;
    return copy_fields(duel, copy, error);
}

/* A draft is a copy to work on. It has no log, which in a long duel is most of the table. */
static rbk_status make_draft(const rbk_duel *duel, rbk_duel **draft, rbk_error *error) {
    rbk_mastery *table;
    rbk_duel *made;
    TRY(rbki_new_table(allocator_of(duel), &table, error));
    TRY(rbki_new_duel(table, &made, error));
    return rbki_hand_out(made, overwrite(duel, made, error), draft);
}

rbk_status rbk_duel_copy(const rbk_duel *duel, rbk_duel *copy, rbk_error *error) {
    if (!duel || !copy)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (duel == copy)
        return FAIL(error, RBK_INVALID_ARGUMENT, "invalid-argument",
                    "a duel cannot overwrite itself");
    return overwrite(duel, copy, error);
}

static bool is_play_hidden_from(const rbk_duel *duel, uint32_t viewer) {
    return duel->progress.half_made && viewer != player_to_move(duel);
}

static uint64_t revision_for(const rbk_duel *duel, uint32_t viewer) {
    uint64_t private_changes = (duel->revision - 1) % PRIVATE_REVISIONS;
    return duel->revision - (viewer == player_to_move(duel) ? 0 : private_changes);
}

/* `shown` is the position that the viewer knows of, which may be earlier than that of `duel`. */
static rbk_status fill_view(const rbk_duel *duel, const rbk_duel *shown, rbk_duel *view,
                            rbk_error *error) {
    uint32_t viewer = view->table->state.viewer;
    span none = span_of("");
    view->progress = shown->progress;
    view->revision = revision_for(duel, viewer);
    TRY(rbki_set_decks(view, viewer == 1 ? deck_text(duel, 1) : none,
                       viewer == 2 ? deck_text(duel, 2) : none, error));
    if (viewer != player_to_move(shown)) {
        view->progress.picks = 0;
        return RBK_OK;
    }
    TRY(rbki_reserve_moves(view, &view->legal, shown->legal.count, error));
    for (; view->legal.count < shown->legal.count; view->legal.count++)
        rbki_interpret(view, shown->legal.items[view->legal.count].move,
                       &view->legal.items[view->legal.count]);
    return RBK_OK;
}

static rbk_status view_of(const rbk_duel *duel, const rbk_duel *shown, uint32_t viewer,
                          rbk_duel **view, rbk_error *error) {
    rbk_mastery *table;
    rbk_duel *made;
    TRY(rbki_make_view(shown->table, viewer, &table, error));
    TRY(rbki_new_duel(table, &made, error));
    return rbki_hand_out(made, fill_view(duel, shown, made, error), view);
}

static rbk_status make_view(const rbk_duel *duel, uint32_t viewer, rbk_duel **view,
                            rbk_error *error) {
    if (!duel || !view)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (duel->table->state.is_view)
        return viewer == duel->table->state.viewer
                   ? clone_position(duel, view, error)
                   : FAIL(error, RBK_SECRET, "view", "a view does not hold anyone else's");
    if (!is_play_hidden_from(duel, viewer))
        return view_of(duel, duel, viewer, view, error);
    rbk_duel *before;
    TRY(rbki_before_half_made(duel, &before, error));
    rbk_status status = view_of(duel, before, viewer, view, error);
    rbki_free_duel(before);
    return status;
}

rbk_status rbk_duel_view(const rbk_duel *duel, uint32_t player, rbk_duel **view, rbk_error *error) {
    if (duel && !is_player(duel->table, player))
        return FAIL_PLAYER(error, player);
    return make_view(duel, player, view, error);
}

rbk_status rbk_duel_spectate(const rbk_duel *duel, rbk_duel **view, rbk_error *error) {
    return make_view(duel, RBK_MASTERY_SPECTATOR, view, error);
}

/* The opponent's options may depend on the hidden cards, so their question is asked again. */
static rbk_status deal_afresh(rbk_duel *draft, uint32_t player, uint64_t seed, rbk_error *error) {
    rbk_mastery *table = draft->table;
    TRY(rbki_redeal(table, player, seed, error));
    if (table->has_layers) {
        begin_inquiry(table);
        rbki_alter_cards(table);
    }
    if (player != player_to_move(draft) && is_asking(draft)) {
        draft->progress.picks = 0;
        rbki_close_decision(table);
        TRY(rbki_run_duel(draft, error));
    }
    return rbki_settle(draft, error);
}

rbk_status rbk_duel_check_no_viewer(const rbk_duel *duel, rbk_error *error) {
    if (!duel)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (!duel->table->state.is_view && !rbk_duel_result(duel))
        return FAIL(error, RBK_INVALID_ARGUMENT, "no-viewer",
                    "this would give away the hidden cards of a running duel. "
                    "Name the viewer: 1, 2, spectator or referee");
    return RBK_OK;
}

/* The work is done on a draft, so that a failure leaves `world` as it was. */
rbk_status rbk_duel_sample(const rbk_duel *duel, uint32_t player, uint64_t seed, rbk_duel *world,
                           rbk_error *error) {
    TRY(rbki_check_full(duel, error));
    if (!world || world == duel)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (!is_player(duel->table, player))
        return FAIL_PLAYER(error, player);
    rbk_duel *draft;
    TRY(is_play_hidden_from(duel, player) ? rbki_before_half_made(duel, &draft, error)
                                          : make_draft(duel, &draft, error));
    draft->revision = revision_for(duel, player);
    rbk_status status = rbki_set_decks(draft, deck_text(duel, 1), deck_text(duel, 2), error);
    if (status == RBK_OK)
        status = deal_afresh(draft, player, seed, error);
    if (status == RBK_OK)
        status = overwrite(draft, world, error);
    rbki_free_duel(draft);
    return status;
}

static rbk_status play_at_random(rbk_duel *duel, uint64_t *random, uint32_t most,
                                 rbk_duel_outcome *outcome, rbk_error *error) {
    for (; outcome->moves < most && !is_over(duel); outcome->moves++) {
        /* Nobody will read the log, and an empty one never has to grow. */
        COUNT(duel->table, LOG) = 0;
        TRY(rbki_make_move(duel, duel->legal.items[random_below(random, duel->legal.count)],
                           error));
    }
    outcome->result = rbk_duel_result(duel);
    outcome->ending = rbk_duel_ending(duel);
    return RBK_OK;
}

rbk_status rbk_duel_playout(const rbk_duel *duel, uint64_t *random, uint32_t max_moves,
                            rbk_duel_outcome *outcome, rbk_error *error) {
    TRY(rbki_check_full(duel, error));
    TRY(rbki_sized_require(outcome, error));
    if (!random)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    rbk_duel *copy;
    rbk_duel_outcome ours = {0};
    uint64_t state = *random;
    TRY(make_draft(duel, &copy, error));
    rbk_status status = play_at_random(copy, &state, max_moves, &ours, error);
    rbki_free_duel(copy);
    TRY(status);
    *random = state;
    return rbki_sized_write(outcome, &ours, sizeof ours);
}
