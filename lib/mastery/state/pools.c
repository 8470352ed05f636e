#include "core/memory.h"
#include "mastery/state/masteries.h"
#include "mastery/state/plays.h"

#include <string.h>

#define SHAPE(name, type, room) {sizeof(type), room},
static const struct {
    uint16_t item_size;
    uint8_t room;
} SHAPES[POOL_COUNT] = {EACH_POOL(SHAPE)};

enum {
    LEAST_GROWTH = 512,     /* In bytes. */
    STEPS_AHEAD = 8,        /* A table with room to spare is checked only once in so many steps. */
    LARGEST_BLOCK = 1 << 30 /* Far above what the limits allow, and safe with a 32-bit size_t. */
};

static size_t size_of_items(pool_name pool, uint32_t count) {
    return (size_t)count * SHAPES[pool].item_size;
}

static bool has_room(const rbk_mastery *table, pool_name pool, size_t more) {
    return more <= table->pools.of[pool].capacity - COUNT(table, pool);
}

rbk_status rbki_reserve_all(rbk_mastery *table, const size_t more[POOL_COUNT], rbk_error *error) {
    struct pools grown = table->pools;
    uint64_t offsets[POOL_COUNT], size = 0;
    bool is_short = false;
    table->pools.spare_steps = grown.spare_steps = 0;
    for (pool_name place = 1; place <= POOL_COUNT; place++) {
        pool_name pool = (LOG + place) % POOL_COUNT; /* The log lies last: see rbki_clone_table. */
        uint64_t capacity = grown.of[pool].capacity, wanted = more[pool] + SHAPES[pool].room;
        if (!has_room(table, pool, (size_t)wanted)) {
            /* Growing one pool moves them all, so it is done in few steps. */
            uint64_t spare = capacity ? capacity / 4 + LEAST_GROWTH / SHAPES[pool].item_size : 0;
            capacity = COUNT(table, pool) + wanted + spare;
            is_short = true;
        }
        grown.of[pool].capacity = (uint32_t)capacity;
        offsets[pool] = size;
        size += (capacity * SHAPES[pool].item_size + 7) / 8 * 8;
    }
    if (!is_short)
        return RBK_OK;
    grown.size = (size_t)size;
    grown.block = size && size <= LARGEST_BLOCK ? allocate(&table->allocator, grown.size) : NULL;
    if (!grown.block)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    for (pool_name pool = 0; pool < POOL_COUNT; pool++) {
        grown.of[pool].items = grown.block + offsets[pool];
        if (COUNT(table, pool))
            memcpy(grown.of[pool].items, table->pools.of[pool].items,
                   size_of_items(pool, COUNT(table, pool)));
    }
    release(&table->allocator, table->pools.block, table->pools.size);
    table->pools = grown;
    return RBK_OK;
}

static NEVER_INLINE rbk_status grow(rbk_mastery *table, pool_name pool, size_t more,
                                    rbk_error *error) {
    size_t wanted[POOL_COUNT] = {0};
    wanted[pool] = more;
    return rbki_reserve_all(table, wanted, error);
}

rbk_status rbki_reserve(rbk_mastery *table, pool_name pool, size_t more, rbk_error *error) {
    if (has_room(table, pool, more + (size_t)STEPS_AHEAD * SHAPES[pool].room))
        return RBK_OK;
    table->pools.spare_steps = 0;
    return has_room(table, pool, more + SHAPES[pool].room) ? RBK_OK
                                                           : grow(table, pool, more, error);
}

ALWAYS_INLINE bool has_room_for_steps(const rbk_mastery *table, size_t steps) {
#pragma GCC unroll 64
    for (pool_name pool = 0; pool < POOL_COUNT; pool++)
        if (UNLIKELY(!has_room(table, pool, steps * SHAPES[pool].room)))
            return false;
    return true;
}

rbk_status rbki_make_room(rbk_mastery *table, rbk_error *error) {
    if (take_spare_step(&table->pools))
        return RBK_OK;
    if (has_room_for_steps(table, STEPS_AHEAD))
        table->pools.spare_steps = STEPS_AHEAD - 1;
    else if (!has_room_for_steps(table, 1))
        return grow(table, CARDS, 0, error);
    return RBK_OK;
}

rbk_status rbki_copy_pools(const rbk_mastery *table, rbk_mastery *into, bool with_log,
                           rbk_error *error) {
    size_t more[POOL_COUNT] = {0};
    bool is_short = false;
    for (pool_name pool = 0; pool < POOL_COUNT; pool++) {
        const struct pool *from = &table->pools.of[pool];
        if (pool == LOG && !with_log)
            continue;
        is_short |= from->count > into->pools.of[pool].capacity;
        /* If the block must move, every pool gets the room that it has been found to need. */
        uint32_t wanted = from->capacity - SHAPES[pool].room;
        wanted = wanted > from->count ? wanted : from->count;
        more[pool] = wanted > COUNT(into, pool) ? wanted - COUNT(into, pool) : 0;
    }
    if (is_short)
        TRY(rbki_reserve_all(into, more, error));
    into->pools.spare_steps = 0;
    for (pool_name pool = 0; pool < POOL_COUNT; pool++) {
        COUNT(into, pool) = pool != LOG || with_log ? COUNT(table, pool) : 0;
        if (COUNT(into, pool))
            memcpy(into->pools.of[pool].items, table->pools.of[pool].items,
                   size_of_items(pool, COUNT(into, pool)));
    }
    return RBK_OK;
}

static unsigned char *item_at(const rbk_mastery *table, pool_name pool, uint32_t index) {
    return ITEMS(unsigned char, table, pool) + size_of_items(pool, index);
}

void *rbki_insert(rbk_mastery *table, pool_name pool, uint32_t index, uint32_t count) {
    ASSERT(index <= COUNT(table, pool) && has_room(table, pool, count));
    if (index < COUNT(table, pool))
        memmove(item_at(table, pool, index + count), item_at(table, pool, index),
                size_of_items(pool, COUNT(table, pool) - index));
    COUNT(table, pool) += count;
    return item_at(table, pool, index);
}

void rbki_erase(rbk_mastery *table, pool_name pool, uint32_t index, uint32_t count) {
    ASSERT(index + count <= COUNT(table, pool));
    COUNT(table, pool) -= count;
    if (index < COUNT(table, pool))
        memmove(item_at(table, pool, index), item_at(table, pool, index + count),
                size_of_items(pool, COUNT(table, pool) - index));
}

/* The items of a sorted pool begin with their key, except that a card begins with its size. */
static uint32_t key_at(const rbk_mastery *table, pool_name pool, uint32_t index) {
    uint32_t key;
    memcpy(&key, item_at(table, pool, index) + (pool == CARDS ? offsetof(rbk_card, id) : 0),
           sizeof key);
    return key;
}

uint32_t rbki_lower_bound(const rbk_mastery *table, pool_name pool, uint32_t key) {
    uint32_t low = 0, high = COUNT(table, pool);
    /* Ids are distinct, so a recent one, as of a token or an effect, must be near the end. */
    uint32_t last = high ? key_at(table, pool, high - 1) : 0;
    if ((pool == CARDS || pool == ABILITIES) && key <= last && last - key < high)
        low = high - 1 - (last - key);
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (key_at(table, pool, middle) < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool rbki_is_gap(const rbk_mastery *table, pool_name pool, uint32_t index) {
    switch (pool) {
    case CARDS: return !ITEMS(struct card, table, CARDS)[index].info.zone;
    case ABILITIES: return !ITEMS(struct ability, table, ABILITIES)[index].info.kind;
    case COUNTERS: return !ITEMS(struct counters, table, COUNTERS)[index].place;
    case WOUNDED: return !ITEMS(uint32_t, table, WOUNDED)[index];
    default: return false;
    }
}

void *rbki_search(const rbk_mastery *table, pool_name pool, uint32_t id) {
    uint32_t index = rbki_lower_bound(table, pool, id);
    bool is_found = index < COUNT(table, pool) && key_at(table, pool, index) == id &&
                    !rbki_is_gap(table, pool, index);
    return is_found ? item_at(table, pool, index) : NULL;
}
