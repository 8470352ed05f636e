#include "core/memory.h"
#include "mastery/state/masteries.h"
#include "mastery/state/sort.h"
#include "mastery/state/text.h"

#include <string.h>

static const struct {
    uint16_t item_size;
    uint8_t room;         /* The most that one step or call adds unasked. */
    uint8_t growth_shift; /* A full pool grows by its size shifted right this far. */
    uint8_t key_offset;   /* Where an item holds the number that the pool is sorted by. */
} SHAPES[POOL_COUNT] = {
    [TEXT] = {1, 0, 2, 0},
    [NAMES] = {sizeof(struct name), 0, 2, 0},
    [NAME_INDEX] = {sizeof(rbk_name), 0, 8, 0},
    [MASTERIES] = {sizeof(rbk_definition), 0, 1, 0},
    [TEMPLATES] = {sizeof(struct template), 0, 1, 0},
    [CARDS] = {sizeof(struct card), 0, 5, offsetof(struct card, info.id)},
    [OPTIONS] = {sizeof(uint32_t), 0, 1, 0},
    [ANSWER] = {sizeof(uint32_t), 0, 1, 0},
    [TARGETS] = {sizeof(struct listed_card), 0, 1, offsetof(struct listed_card, list)},
    [BATCHED] = {sizeof(uint32_t), 0, 1, 0},
    [SOURCE] = {1, 0, 2, 0},
    [STATEMENTS] = {sizeof(struct statement), 0, 2, 0},
    [NODES] = {sizeof(struct node), 0, 2, 0},
    [CHOSEN] = {sizeof(uint32_t), 0, 1, 0},
    [LOOPS] = {sizeof(struct listed_card), 0, 1, offsetof(struct listed_card, list)},
    [CLAUSES] = {sizeof(struct node), 0, 1, 0},
    [SCRATCH] = {sizeof(struct sorted), 0, 1, 0},
    [ABILITIES] = {sizeof(struct ability), 1, 5, offsetof(struct ability, info.id)},
    [GIVEN] = {sizeof(uint32_t), 1, 1, 0},
    [COUNTERS] = {sizeof(struct counters), 1, 1, offsetof(struct counters, holder)},
    [ENTRIES] = {sizeof(struct entry), 1, 1, 0},
    [QUEUE] = {sizeof(struct action), 2, 1, 0},
    [UNMATCHED] = {sizeof(struct logged), 4, 2, 0},
    [LOG] = {sizeof(struct logged), 5, 2, 0},
    [REPLACED] = {sizeof(uint32_t), 1, 1, 0},
    [DEFENDERS] = {sizeof(struct defender), 1, 1, 0},
    [WEAPONS] = {sizeof(uint32_t), 1, 1, 0},
    [WOUNDED] = {sizeof(uint32_t), 2, 1, 0},
    [TO_CHECK] = {sizeof(uint32_t), 3, 1, 0},
};

enum {
    LARGE_POOL = 256,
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
    for (pool_name pool = 0; pool < POOL_COUNT; pool++) {
        uint64_t capacity = grown.of[pool].capacity, wanted = more[pool] + SHAPES[pool].room;
        if (!has_room(table, pool, (size_t)wanted)) {
            /* Small steps keep a game's table small, but would copy a large one too often. */
            unsigned shift = capacity > LARGE_POOL ? 2 : SHAPES[pool].growth_shift;
            capacity = COUNT(table, pool) + wanted + (capacity >> shift);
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
    return has_room(table, pool, more + SHAPES[pool].room) ? RBK_OK
                                                           : grow(table, pool, more, error);
}

rbk_status rbki_make_room(rbk_mastery *table, rbk_error *error) {
#pragma GCC unroll 16
    for (pool_name pool = ABILITIES; pool < POOL_COUNT; pool++)
        if (UNLIKELY(!has_room(table, pool, SHAPES[pool].room)))
            return grow(table, pool, 0, error);
    return RBK_OK;
}

rbk_status rbki_unshare_pools(rbk_mastery *copy) {
    struct pools *pools = &copy->pools;
    unsigned char *block = allocate(&copy->allocator, pools->size);
    if (!block)
        return RBK_OUT_OF_MEMORY;
    memcpy(block, pools->block, pools->size);
    for (pool_name pool = 0; pool < POOL_COUNT; pool++)
        pools->of[pool].items = block + ((unsigned char *)pools->of[pool].items - pools->block);
    pools->block = block;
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

static uint32_t key_at(const rbk_mastery *table, pool_name pool, uint32_t index) {
    uint32_t key;
    memcpy(&key, item_at(table, pool, index) + SHAPES[pool].key_offset, sizeof key);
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
