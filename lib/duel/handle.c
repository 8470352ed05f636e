/* The memory of a duel, and the questions that only read its fields. */
#include "core/memory.h"
#include "duel/duel.h"
#include "mastery/rules/phases.h"
#include "mastery/state/entries.h"

rbk_status rbki_new_duel(rbk_mastery *table, rbk_duel **duel, rbk_error *error) {
    rbk_duel *made = allocate(&table->allocator, sizeof *made);
    if (!made) {
        rbki_free_table(table);
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    }
    *made = (rbk_duel){.table = table, .revision = 1};
    *duel = made;
    return RBK_OK;
}

rbk_status rbki_new_duel_on_clone(const rbk_mastery *table, rbk_duel **duel, rbk_error *error) {
    rbk_mastery *clone;
    TRY(rbki_clone_table(table, &clone, error));
    return rbki_new_duel(clone, duel, error);
}

void rbki_drop_checkpoints(rbk_duel *duel, uint32_t kept) {
    struct history *history = &duel->history;
    while (history->checkpoint_count > kept)
        rbki_free_table(history->checkpoints[--history->checkpoint_count].table);
}

static void release_moves(const rbk_duel *duel, const struct moves *moves) {
    release(allocator_of(duel), moves->items, moves->capacity * sizeof *moves->items);
}

void rbki_free_duel(rbk_duel *duel) {
    rbk_mastery *table = duel->table;
    rbki_drop_checkpoints(duel, 0);
    release_moves(duel, &duel->legal);
    release_moves(duel, &duel->history.moves);
    release(&table->allocator, duel->decks.bytes, duel->decks.capacity);
    release(&table->allocator, duel, sizeof *duel);
    rbki_free_table(table);
}

void rbk_duel_free(rbk_duel *duel) {
    if (duel)
        rbki_free_duel(duel);
}

rbk_status rbki_hand_out(rbk_duel *made, rbk_status status, rbk_duel **duel) {
    if (status == RBK_OK)
        *duel = made;
    else
        rbki_free_duel(made);
    return status;
}

rbk_status rbki_reserve_moves(const rbk_duel *duel, struct moves *moves, uint32_t total,
                              rbk_error *error) {
    if (total <= moves->capacity)
        return RBK_OK;
    struct legal_move *items = reallocate(allocator_of(duel), moves->items,
                                          moves->capacity * sizeof *items, total * sizeof *items);
    if (!items)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    moves->items = items;
    moves->capacity = total;
    return RBK_OK;
}

rbk_status rbki_check_full(const rbk_duel *duel, rbk_error *error) {
    if (!duel)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (duel->table->state.is_view)
        return FAIL(error, RBK_SECRET, "view", "that needs the full duel, and this is a view");
    return RBK_OK;
}

/* Only a unit that has to attack forbids a pass, and both players can see that unit. */
static void classify_opportunity(const rbk_duel *duel, rbk_duel_info *info) {
    const rbk_mastery *table = duel->table;
    if (table->decision.kind != RBK_DECISION_OPPORTUNITY ||
        !rbki_find_legal(duel, move_of(RBK_DUEL_KIND_PASS, 0)))
        return;
    const struct entry *top = rbki_find_entry(table, table->decision.entry);
    bool is_own_turn = player_to_move(duel) == table->state.turn_player;
    if (top)
        info->is_routine = top->info.controller == player_to_move(duel);
    else if (is_own_turn)
        info->is_routine = table->attack.id || current_phase(table) != RBK_PHASE_MAIN;
    else
        info->is_routine = !table->attack.id;
    info->is_waivable = info->is_routine || !is_own_turn || !top;
}

rbk_status rbk_duel_get_info(const rbk_duel *duel, rbk_duel_info *info) {
    if (!duel)
        return RBK_INVALID_ARGUMENT;
    const rbk_mastery *table = duel->table;
    uint32_t events = COUNT(table, LOG);
    rbk_duel_info ours = {.moves = duel->progress.moves,
                          .undoable = duel->history.moves.count,
                          .half_made = duel->progress.half_made,
                          .picks = duel->progress.picks,
                          .last_event =
                              events ? ITEMS(struct logged, table, LOG)[events - 1].info.id : 0,
                          .is_view = table->state.is_view,
                          .viewer = table->state.viewer};
    classify_opportunity(duel, &ours);
    return rbki_sized_write(info, &ours, sizeof ours);
}

const rbk_mastery *rbk_duel_table(const rbk_duel *duel) {
    return duel ? duel->table : NULL;
}

uint32_t rbk_duel_turn(const rbk_duel *duel) {
    return duel ? player_to_move(duel) : 0;
}

int32_t rbk_duel_result(const rbk_duel *duel) {
    if (!duel || !is_over(duel))
        return RBK_DUEL_RESULT_ONGOING;
    return duel->table->state.winner ? duel->table->state.winner : RBK_DUEL_RESULT_DRAW;
}

int32_t rbk_duel_ending(const rbk_duel *duel) {
    return duel ? (int32_t)duel->progress.ending : RBK_DUEL_ENDING_NONE;
}

uint64_t rbk_duel_revision(const rbk_duel *duel) {
    return duel ? duel->revision : 0;
}
