/*
 * Playing and undoing. The same moves always lead to the same position, so the history is the moves
 * and a few checkpoints. A table's pools never shrink, so a replay on it needs no memory and cannot
 * fail. That is also how a move that runs out of memory comes to change nothing.
 */
#include "duel/duel.h"

static const struct checkpoint *checkpoint_before(const struct history *history, uint32_t count) {
    const struct checkpoint *found = &history->checkpoints[history->checkpoint_count - 1];
    while (found->at > count)
        found--;
    return found;
}

/* Makes `into` the position after the first `count` moves of a history. */
static rbk_status replay(const struct history *history, uint32_t count, rbk_duel *into,
                         rbk_error *error) {
    const struct checkpoint *from = checkpoint_before(history, count);
    TRY(rbki_copy_table(from->table, into->table, true, error));
    into->progress = from->progress;
    for (uint32_t i = from->at; i < count; i++)
        TRY(rbki_make_move(into, history->moves.items[i], error));
    return count == from->at ? rbki_list_legal(into, error) : RBK_OK;
}

static void go_back_to(rbk_duel *duel, uint32_t count) {
    struct history *history = &duel->history;
    replay(history, count, duel, NULL);
    rbki_drop_checkpoints(duel,
                          (uint32_t)(checkpoint_before(history, count) - history->checkpoints) + 1);
    history->moves.count = count;
}

static void forget_oldest_checkpoint(struct history *history) {
    uint32_t forgotten = history->checkpoints[1].at;
    rbki_free_table(history->checkpoints[0].table);
    history->checkpoint_count--;
    for (uint32_t i = 0; i < history->checkpoint_count; i++) {
        history->checkpoints[i] = history->checkpoints[i + 1];
        history->checkpoints[i].at -= forgotten;
    }
    history->moves.count -= forgotten;
    memmove(history->moves.items, history->moves.items + forgotten,
            history->moves.count * sizeof *history->moves.items);
}

/* There is none inside a half-made play, so the moves of that are never forgotten. */
static rbk_status add_checkpoint_if_due(rbk_duel *duel, rbk_error *error) {
    struct history *history = &duel->history;
    uint32_t count = history->checkpoint_count, at = history->moves.count;
    if (count && (duel->progress.half_made || count == MOST_CHECKPOINTS ||
                  at - history->checkpoints[count - 1].at < CHECKPOINT_SPACING))
        return RBK_OK;
    history->checkpoints[count] = (struct checkpoint){.progress = duel->progress, .at = at};
    TRY(rbki_clone_table(duel->table, &history->checkpoints[count].table, error));
    history->checkpoint_count++;
    return RBK_OK;
}

static void revise(rbk_duel *duel, bool is_private) {
    duel->revision = is_private
                         ? duel->revision + 1
                         : ((duel->revision - 1) / PRIVATE_REVISIONS + 1) * PRIVATE_REVISIONS + 1;
}

rbk_status rbki_record_move(rbk_duel *duel, struct legal_move move, rbk_error *error) {
    struct history *history = &duel->history;
    struct moves *moves = &history->moves;
    TRY(make_room_for_move(duel, moves, error));
    TRY(add_checkpoint_if_due(duel, error));
    uint32_t kept = moves->count;
    /* A resignation must not show the cards of a play that was never made. */
    if (kind_of_move(move.move) == KIND_RESIGN && duel->progress.half_made) {
        kept -= duel->progress.half_made;
        replay(history, kept, duel, NULL);
    }
    rbk_status status = rbki_make_move(duel, move, error);
    if (status != RBK_OK) {
        go_back_to(duel, moves->count);
        return status;
    }
    moves->items[kept] = move;
    moves->count = kept + 1;
    while (history->checkpoint_count > 1 &&
           moves->count - history->checkpoints[1].at >= RBK_DUEL_UNDO_MOVES)
        forget_oldest_checkpoint(history);
    revise(duel, duel->progress.half_made);
    return RBK_OK;
}

rbk_status rbki_before_half_made(const rbk_duel *duel, rbk_duel **before, rbk_error *error) {
    rbk_duel *made;
    TRY(rbki_new_duel_on_clone(duel->table, &made, error));
    uint32_t count = duel->history.moves.count - duel->progress.half_made;
    return rbki_hand_out(made, replay(&duel->history, count, made, error), before);
}

rbk_status rbk_duel_play(rbk_duel *duel, rbk_duel_move move, rbk_error *error) {
    struct legal_move found;
    TRY(rbki_check_full(duel, error));
    TRY(rbki_check_move(duel, move, &found, error));
    return rbki_record_move(duel, found, error);
}

rbk_status rbk_duel_play_text(rbk_duel *duel, const char *text, rbk_error *error) {
    rbk_duel_move move;
    TRY(rbki_check_full(duel, error));
    TRY(rbk_duel_read_move(text, &move, error));
    return rbk_duel_play(duel, move, error);
}

static rbk_status check_seat(const rbk_duel *duel, uint32_t player, rbk_error *error) {
    TRY(rbki_check_full(duel, error));
    if (!is_player(duel->table, player))
        return FAIL_PLAYER(error, player);
    return is_over(duel) ? FAIL_PLAINLY(error, RBK_GAME_OVER) : RBK_OK;
}

/*
 * A server sends a refusal back to its player. The full duel's would name cards by their ids, which
 * follow the deck list and so tell what a face-down card is.
 */
static rbk_status refuse_as_seen(const rbk_duel *duel, uint32_t player, rbk_duel_move move,
                                 rbk_error *error) {
    rbk_duel *view;
    TRY(rbk_duel_view(duel, player, &view, error));
    rbk_duel_check(view, move, NULL, error);
    rbk_duel_free(view);
    return RBK_ILLEGAL_MOVE;
}

/*
 * The player is checked first, or the opponent could find out from the revision that a play is half
 * made.
 */
rbk_status rbk_duel_submit(rbk_duel *duel, uint32_t player, rbk_duel_move move, uint64_t revision,
                           rbk_error *error) {
    TRY(check_seat(duel, player, error));
    if (player != player_to_move(duel))
        return FAIL(error, RBK_WRONG_PLAYER, "wrong-player", "it is for player %d to decide",
                    player_to_move(duel));
    if (revision != duel->revision)
        return FAIL(error, RBK_STALE, "revision", "the duel has changed since that revision");
    rbk_status status = rbk_duel_play(duel, move, error);
    return status == RBK_ILLEGAL_MOVE && error ? refuse_as_seen(duel, player, move, error) : status;
}

rbk_status rbk_duel_resign(rbk_duel *duel, uint32_t player, rbk_error *error) {
    TRY(check_seat(duel, player, error));
    return rbki_record_move(duel, (struct legal_move){.move = move_of(KIND_RESIGN, player)}, error);
}

static rbk_status take_back(rbk_duel *duel, uint32_t count, const char *what, rbk_error *error) {
    if (!count)
        return FAIL(error, RBK_ILLEGAL_ACTION, "nothing-to-undo", "there is no %s to take back",
                    what);
    revise(duel, duel->progress.half_made);
    go_back_to(duel, duel->history.moves.count - count);
    return RBK_OK;
}

rbk_status rbk_duel_take_back(rbk_duel *duel, rbk_error *error) {
    TRY(rbki_check_full(duel, error));
    return take_back(duel, duel->progress.half_made, "half-made play", error);
}

rbk_status rbk_duel_undo(rbk_duel *duel, rbk_error *error) {
    TRY(rbki_check_full(duel, error));
    return take_back(duel, duel->history.moves.count != 0, "move", error);
}
