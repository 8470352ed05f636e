#include "mastery/state/table.h"

#include "core/memory.h"

#include <string.h>

rbk_status rbki_new_table(const rbk_allocator *allocator, rbk_mastery **table, rbk_error *error) {
    rbk_mastery *made = allocate(allocator, sizeof *made);
    if (!made)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    *made = (rbk_mastery){.allocator = *allocator, .stop.kind = RBK_STOP_IDLE};
    rbk_status status = rbki_make_room(made, error);
    if (status == RBK_OK)
        *table = made;
    else
        rbki_free_table(made);
    return status;
}

rbk_status rbki_clone_table(const rbk_mastery *table, rbk_mastery **copy, rbk_error *error) {
    rbk_mastery *made = allocate(&table->allocator, sizeof *made);
    const struct pools *pools = &table->pools;
    unsigned char *block = made ? allocate(&table->allocator, pools->size) : NULL;
    if (!block) {
        release(&table->allocator, made, sizeof *made);
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    }
    *made = *table;
    /* The log lies last in the block, so its spare room need not be copied. */
    const void *end = ITEMS(struct logged, table, LOG) + COUNT(table, LOG);
    made->pools.block =
        memcpy(block, pools->block, (size_t)((const unsigned char *)end - pools->block));
    for (pool_name pool = 0; pool < POOL_COUNT; pool++)
        made->pools.of[pool].items = block + (ITEMS(unsigned char, table, pool) - pools->block);
    *copy = made;
    return RBK_OK;
}

rbk_status rbki_copy_table(const rbk_mastery *table, rbk_mastery *into, bool with_log,
                           rbk_error *error) {
    TRY(rbki_copy_pools(table, into, with_log, error));
    struct pools pools = into->pools;
    rbk_allocator allocator = into->allocator;
    *into = *table;
    into->pools = pools;
    into->allocator = allocator;
    into->state.dropped_events *= with_log;
    return RBK_OK;
}

void rbki_free_table(rbk_mastery *table) {
    rbk_allocator allocator = table->allocator;
    release(&allocator, table->pools.block, table->pools.size);
    release(&allocator, table, sizeof *table);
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
