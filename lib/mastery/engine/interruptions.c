/*
 * The blocks that are part of a replacement. One runs as soon as the replaced action and those
 * simultaneous with it have happened, even in the middle of a resolution. Whatever was under way is
 * put aside as data on the stack INTERRUPTIONS, and taken up again when the block has ended.
 */
#include "mastery/actions/stack.h"
#include "mastery/engine/engine.h"
#include "mastery/state/notes.h"
#include "mastery/state/plays.h"
#include "mastery/state/queue.h"

#include <string.h>

static struct interruption *top_of(const rbk_mastery *table) {
    return &ITEMS(struct interruption, table, INTERRUPTIONS)[COUNT(table, INTERRUPTIONS) - 1];
}

/*
 * It goes under the blocks that already wait, so that they run in the order of their replacements.
 */
void rbki_interrupt(rbk_mastery *table, const struct entry *block) {
    uint32_t place = COUNT(table, INTERRUPTIONS);
    while (place && !ITEMS(struct interruption, table, INTERRUPTIONS)[place - 1].is_suspended)
        place--;
    *(struct interruption *)rbki_insert(table, INTERRUPTIONS, place, 1) =
        (struct interruption){.entry = *block};
}

bool rbki_is_running_block(const rbk_mastery *table, uint32_t ability) {
    FOR_EACH_ITEM(struct interruption, each, table, INTERRUPTIONS)
        if (each->is_suspended && each->entry.info.ability == ability)
            return true;
    return table->resolving.info.ability == ability;
}

bool rbki_was_met_before_block(const rbk_mastery *table, uint32_t ability) {
    FOR_EACH_ITEM(struct listed_card, met, table, MET)
        if (met->card == ability && rbki_is_under_way(table, met->list))
            return true;
    return false;
}

static bool waits_for_play(const rbk_mastery *table) {
    uint32_t entry = top_of(table)->play;
    return entry && table->has_new_activations && play_of(table, entry);
}

bool rbki_is_interruption_due(const rbk_mastery *table) {
    if (top_of(table)->is_suspended)
        return !has_actions(table) && !is_resolving(table) && !waits_for_play(table);
    return !has_actions(table) ||
           (table->applied == table->ready && !(action_at(table, table->ready)->marks &
                                                (ACTION_BEGUN | ACTION_PART | ACTION_SUMMARY)));
}

static uint32_t hold_numbers(rbk_mastery *table, pool_name pool) {
    uint32_t count = COUNT(table, pool);
    FOR_EACH_ITEM(uint32_t, number, table, pool)
        *APPEND(struct loop_turn, table, HELD) = (struct loop_turn){.card = *number};
    COUNT(table, pool) = 0;
    return count;
}

static void release_numbers(rbk_mastery *table, pool_name pool, uint32_t count) {
    COUNT(table, HELD) -= count;
    COUNT(table, pool) = 0;
    for (uint32_t i = 0; i < count; i++)
        *APPEND(uint32_t, table, pool) =
            ITEMS(struct loop_turn, table, HELD)[COUNT(table, HELD) + i].card;
}

/* Moves the last `count` items of one pool to the end of another. */
static void shift(rbk_mastery *table, pool_name from, pool_name to, uint32_t count,
                  size_t item_size) {
    if (!count)
        return;
    COUNT(table, from) -= count;
    memcpy(rbki_insert(table, to, COUNT(table, to), count),
           ITEMS(char, table, from) + COUNT(table, from) * item_size, count * item_size);
}

/*
 * Puts the work under way aside, and starts the block on top of INTERRUPTIONS. If `play` is not 0
 * there is no block, and the table goes on with that play instead.
 */
static rbk_status start_block(rbk_mastery *table, uint32_t play) {
    if (table->chain == RBK_MASTERY_MAX_CHAIN) {
        COUNT(table, INTERRUPTIONS)--;
        rbki_abandon(table, RBK_CAUSE_ENDLESS_LOOP);
        return RBK_OK;
    }
    uint32_t actions = COUNT(table, QUEUE) - table->applied, loops = COUNT(table, LOOPS);
    TRY(rbki_reserve(table, HELD,
                     (size_t)COUNT(table, CHOSEN) + COUNT(table, ANSWER) + COUNT(table, ANSWERED) +
                         loops,
                     NULL));
    TRY(rbki_reserve(table, HELD_ACTIONS, actions, NULL));
    struct interruption *top = top_of(table);
    struct entry block = top->entry;
    *top = (struct interruption){.entry = table->resolving,
                                 .outcome = table->outcome,
                                 .own_outcome = table->own_outcome,
                                 .loops = loops,
                                 .actions = actions,
                                 .play = play,
                                 .is_suspended = true};
    top->chosen = hold_numbers(table, CHOSEN);
    top->answers = hold_numbers(table, ANSWER);
    top->answered = hold_numbers(table, ANSWERED);
    shift(table, LOOPS, HELD, loops, sizeof(struct loop_turn));
    shift(table, QUEUE, HELD_ACTIONS, actions, sizeof(struct action));
    table->chain++;
    table->resolving = (struct entry){0};
    if (!play)
        rbki_start_resolving(table, block);
    return RBK_OK;
}

static rbk_status resume(rbk_mastery *table) {
    struct interruption held = *top_of(table);
    size_t more[POOL_COUNT] = {[CHOSEN] = held.chosen,
                               [ANSWER] = held.answers,
                               [ANSWERED] = held.answered,
                               [LOOPS] = held.loops,
                               [QUEUE] = held.actions};
    TRY(rbki_reserve_all(table, more, NULL));
    COUNT(table, INTERRUPTIONS)--;
    COUNT(table, LOOPS) = 0;
    if (!COUNT(table, INTERRUPTIONS))
        COUNT(table, MET) = 0;
    shift(table, HELD_ACTIONS, QUEUE, held.actions, sizeof(struct action));
    shift(table, HELD, LOOPS, held.loops, sizeof(struct loop_turn));
    release_numbers(table, ANSWERED, held.answered);
    release_numbers(table, ANSWER, held.answers);
    release_numbers(table, CHOSEN, held.chosen);
    table->resolving = held.entry;
    table->outcome = held.outcome;
    table->own_outcome = held.own_outcome;
    if (!is_resolving(table))
        rbki_settle_notes(table);
    return RBK_OK;
}

rbk_status rbki_serve_interruption(rbk_mastery *table) {
    return top_of(table)->is_suspended ? resume(table) : start_block(table, 0);
}

rbk_status rbki_pause_for_play(rbk_mastery *table, uint32_t entry) {
    TRY(rbki_reserve(table, INTERRUPTIONS, 1, NULL));
    *APPEND(struct interruption, table, INTERRUPTIONS) = (struct interruption){0};
    rbk_status status = start_block(table, entry);
    if (status == RBK_OK)
        play_of(table, entry)->interrupts = false;
    else
        COUNT(table, INTERRUPTIONS)--;
    return status;
}
