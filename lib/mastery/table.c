#include "mastery/table.h"

#include "core/memory.h"
#include "core/sized.h"
#include "core/writer.h"
#include "mastery/cards.h"
#include "mastery/counters.h"
#include "mastery/stack.h"

rbk_status rbki_new_table(const rbk_allocator *allocator, rbk_mastery **table, rbk_error *error) {
    rbk_mastery *made = allocate(allocator, sizeof *made);
    if (!made)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    *made = (rbk_mastery){.allocator = *allocator, .stop.kind = RBK_STOP_IDLE};
    rbk_status status = rbki_make_room(made, error);
    if (status == RBK_OK)
        *table = made;
    else
        rbk_mastery_free(made);
    return status;
}

rbk_status rbk_mastery_new(const rbk_mastery_options *options, const rbk_allocator *allocator,
                           rbk_mastery **table, rbk_error *error) {
    rbk_mastery_options chosen = {0};
    rbk_allocator adopted;
    if (!table)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (options)
        TRY(rbki_sized_read(&chosen, sizeof chosen, options, error));
    uint32_t players = chosen.players ? chosen.players : 2;
    if (players < 2 || players > RBK_MASTERY_MAX_PLAYERS)
        return FAIL(error, RBK_INVALID_ARGUMENT, "players", "a table has 2 to %d players",
                    RBK_MASTERY_MAX_PLAYERS);
    if (chosen.first_player > players)
        return FAIL_PLAYER(error, chosen.first_player);
    if (chosen.flags >= 2 * RBK_MASTERY_AUTO_PASS)
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range", "the options have unknown flags");
    TRY(rbki_allocator_adopt(&adopted, allocator, error));
    TRY(rbki_new_table(&adopted, table, error));
    (*table)->state = (rbk_mastery_info){
        .flags = chosen.flags,
        .turn = 1,
        .players = (uint16_t)players,
        .turn_player = (uint16_t)(chosen.first_player ? chosen.first_player : 1),
    };
    return RBK_OK;
}

rbk_status rbk_mastery_clone(const rbk_mastery *table, rbk_mastery **copy, rbk_error *error) {
    if (!table || !copy)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    rbk_mastery *made = allocate(&table->allocator, sizeof *made);
    if (!made)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    *made = *table;
    if (rbki_unshare_pools(made) != RBK_OK) {
        release(&table->allocator, made, sizeof *made);
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    }
    *copy = made;
    return RBK_OK;
}

void rbk_mastery_free(rbk_mastery *table) {
    if (!table)
        return;
    rbk_allocator allocator = table->allocator;
    release(&allocator, table->pools.block, table->pools.size);
    release(&allocator, table, sizeof *table);
}

rbk_status rbk_mastery_get_info(const rbk_mastery *table, rbk_mastery_info *info) {
    return table ? rbki_sized_write(info, &table->state, sizeof *info) : RBK_INVALID_ARGUMENT;
}

uint16_t rbki_playing_from(const rbk_mastery *table, uint32_t number) {
    uint32_t players = table->state.players;
    for (uint32_t tried = 0; tried < players && !is_playing(table, number); tried++)
        number = number >= players ? 1 : number + 1;
    return (uint16_t)number;
}

uint32_t rbki_count_playing(const rbk_mastery *table) {
    uint32_t count = 0;
    for (uint32_t number = 1; number <= table->state.players; number++)
        count += is_playing(table, number);
    return count;
}

rbk_status rbki_check_live(const rbk_mastery *table, rbk_error *error) {
    if (!table)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (table->state.is_view)
        return FAIL(error, RBK_SECRET, "view", "a view cannot be changed");
    if (table->state.is_over)
        return FAIL_PLAINLY(error, RBK_GAME_OVER);
    return RBK_OK;
}

rbk_status rbki_check_stop_allows_change(const rbk_mastery *table, rbk_error *error) {
    if (table->state.is_over)
        return FAIL_PLAINLY(error, RBK_GAME_OVER);
    if (table->decision.kind > RBK_DECISION_OPPORTUNITY)
        return FAIL(error, RBK_ILLEGAL_ACTION, "decision-waits", "player %d must answer first",
                    table->decision.player);
    if (table->stop.kind == RBK_STOP_CONFIRM)
        return FAIL(error, RBK_ILLEGAL_ACTION, "trigger-waits",
                    "a trigger must be confirmed or vetoed first");
    if (table->answered)
        return FAIL(error, RBK_ILLEGAL_ACTION, "step-first", "an answer is waiting for a step");
    return RBK_OK;
}

rbk_status rbki_begin_change(rbk_mastery *table, rbk_error *error) {
    TRY(rbki_check_live(table, error));
    TRY(rbki_check_stop_allows_change(table, error));
    return rbki_make_room(table, error);
}

rbk_status rbki_check_no_actions(const rbk_mastery *table, rbk_error *error) {
    if (has_actions(table))
        return FAIL(error, RBK_ILLEGAL_ACTION, "step-first", "actions are waiting for a step");
    return RBK_OK;
}

rbk_status rbki_end_change(rbk_mastery *table) {
    uint16_t stop = table->stop.kind;
    rbki_spend_stage(table);
    if (stop != RBK_STOP_REPLACE && stop != RBK_STOP_REQUEST && stop != RBK_STOP_TARGET)
        table->stop = (rbk_stop){.kind = RBK_STOP_BUSY};
    table->decision = (rbk_decision){0};
    COUNT(table, OPTIONS) = 0;
    table->passes = 0;
    table->are_checks_due = true;
    return RBK_OK;
}

void rbki_tidy(rbk_mastery *table) {
    if (has_actions(table) || COUNT(table, FRESH) || COUNT(table, ENTRIES) ||
        table->resolving.info.id)
        return;
    if (table->has_gone_cards)
        rbki_forget_gone_cards(table);
    if (table->has_lost_masteries)
        rbki_forget_lost_masteries(table);
    table->has_gone_cards = table->has_lost_masteries = false;
}

rbk_status rbki_finish_list(const struct list *list, size_t *count) {
    writer out = {(unsigned char *)list->buffer, list->capacity, list->count};
    return rbki_finish_bytes(&out, count);
}
