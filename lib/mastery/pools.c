#include "core/memory.h"
#include "mastery/table.h"

#include <string.h>

static const struct {
    uint8_t item_size;
    uint8_t room;   /* The most that one step or call adds unasked. */
    uint8_t thrift; /* It grows by its size shifted right this far. */
} SHAPES[POOL_COUNT] = {
    [TEXT] = {1, 0, 2},
    [NAMES] = {sizeof(struct name), 0, 2},
    [DEFINITIONS] = {sizeof(rbk_definition), 0, 1},
    [TEMPLATES] = {sizeof(struct terms), 0, 1},
    [CARDS] = {sizeof(struct card), 0, 5},
    [ABILITIES] = {sizeof(struct ability), 1, 5},
    [COUNTERS] = {sizeof(struct counters), 1, 1},
    [ENTRIES] = {sizeof(struct entry), 1, 1},
    [QUEUE] = {sizeof(struct action), 2, 1},
    [FRESH] = {sizeof(struct logged), 4, 2},
    [LOG] = {sizeof(struct logged), 5, 2},
    [OPTIONS] = {sizeof(uint32_t), 0, 1},
    [ANSWER] = {sizeof(uint32_t), 0, 1},
    [REPLACED] = {sizeof(uint32_t), 1, 1},
    [DEFENDERS] = {sizeof(struct defender), 1, 1},
    [WOUNDED] = {sizeof(uint32_t), 1, 1},
    [SCRATCH] = {sizeof(uint64_t), 0, 1},
};

enum {
    LARGEST_BLOCK = 1 << 30 /* Far above what the limits allow, and safe with a 32-bit size_t. */
};

size_t rbki_item_size(pool_name pool) {
    return SHAPES[pool].item_size;
}

static bool has_room(const rbk_mastery *table, pool_name pool, size_t more) {
    return more <= table->pools.of[pool].capacity - COUNT(table, pool);
}

rbk_status rbki_reserve_all(rbk_mastery *table, const size_t more[POOL_COUNT], rbk_error *error) {
    struct pools grown = table->pools;
    uint64_t offsets[POOL_COUNT], size = 0;
    for (pool_name pool = 0; pool < POOL_COUNT; pool++) {
        uint64_t capacity = grown.of[pool].capacity;
        if (!has_room(table, pool, more[pool]))
            capacity =
                (uint64_t)COUNT(table, pool) + more[pool] + (capacity >> SHAPES[pool].thrift);
        grown.of[pool].capacity = (uint32_t)capacity;
        offsets[pool] = size;
        size += (capacity * SHAPES[pool].item_size + 7) / 8 * 8;
    }
    grown.size = (size_t)size;
    grown.block = size && size <= LARGEST_BLOCK ? allocate(&table->allocator, grown.size) : NULL;
    if (!grown.block)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    for (pool_name pool = 0; pool < POOL_COUNT; pool++) {
        grown.of[pool].items = grown.block + offsets[pool];
        if (COUNT(table, pool))
            memcpy(grown.of[pool].items, table->pools.of[pool].items,
                   COUNT(table, pool) * rbki_item_size(pool));
    }
    release(&table->allocator, table->pools.block, table->pools.size);
    table->pools = grown;
    return RBK_OK;
}

/* Growing one pool tops up the room in all, so that a table soon stops moving. */
static NEVER_INLINE rbk_status grow(rbk_mastery *table, pool_name pool, size_t more,
                                    rbk_error *error) {
    size_t wanted[POOL_COUNT];
    for (pool_name other = 0; other < POOL_COUNT; other++)
        wanted[other] = SHAPES[other].room;
    wanted[pool] += more;
    return rbki_reserve_all(table, wanted, error);
}

rbk_status rbki_reserve(rbk_mastery *table, pool_name pool, size_t more, rbk_error *error) {
    return has_room(table, pool, more) ? RBK_OK : grow(table, pool, more, error);
}

rbk_status rbki_make_room(rbk_mastery *table, rbk_error *error) {
    bool is_short = !table->pools.block;
    for (pool_name pool = ABILITIES; pool < SCRATCH; pool++)
        is_short |= !has_room(table, pool, SHAPES[pool].room);
    return is_short && !table->is_room_made ? grow(table, LOG, 0, error) : RBK_OK;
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
    return ITEMS(unsigned char, table, pool) + index * rbki_item_size(pool);
}

void *rbki_insert(rbk_mastery *table, pool_name pool, uint32_t index, uint32_t count) {
    memmove(item_at(table, pool, index + count), item_at(table, pool, index),
            (COUNT(table, pool) - index) * rbki_item_size(pool));
    COUNT(table, pool) += count;
    return item_at(table, pool, index);
}

void rbki_erase(rbk_mastery *table, pool_name pool, uint32_t index, uint32_t count) {
    COUNT(table, pool) -= count;
    memmove(item_at(table, pool, index), item_at(table, pool, index + count),
            (COUNT(table, pool) - index) * rbki_item_size(pool));
}

static uint32_t key_at(const rbk_mastery *table, pool_name pool, uint32_t index) {
    switch (pool) {
    case CARDS: return ITEMS(struct card, table, pool)[index].info.id;
    case ABILITIES: return ITEMS(struct ability, table, pool)[index].info.id;
    default: return ITEMS(struct counters, table, pool)[index].holder;
    }
}

uint32_t rbki_lower_bound(const rbk_mastery *table, pool_name pool, uint32_t key) {
    uint32_t low = 0, high = COUNT(table, pool);
    /* Ids are distinct, so a recent one, as of a token or an effect, must be near the end. */
    uint32_t last = high ? key_at(table, pool, high - 1) : 0;
    if (pool != COUNTERS && key <= last && last - key < high)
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

static void sift_down(uint64_t *keys, size_t parent, size_t count) {
    uint64_t key = keys[parent];
    for (size_t child; (child = 2 * parent + 1) < count; parent = child) {
        child += child + 1 < count && keys[child + 1] > keys[child];
        if (keys[child] <= key)
            break;
        keys[parent] = keys[child];
    }
    keys[parent] = key;
}

/* A heap sort, since the library does not import qsort, which may allocate. */
void rbki_sort(uint64_t *keys, size_t count) {
    for (size_t parent = count / 2; parent-- > 0;)
        sift_down(keys, parent, count);
    while (count-- > 1) {
        uint64_t largest = keys[0];
        keys[0] = keys[count];
        keys[count] = largest;
        sift_down(keys, 0, count);
    }
}
