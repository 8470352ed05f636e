/* Arrays that grow at the end. */
#ifndef RBKI_GAME_ARRAY_H
#define RBKI_GAME_ARRAY_H

#include "core/memory.h"

/*
 * Returns the array `items`, enlarged if need be to hold `wanted` items. If there is no memory it
 * returns null, and leaves the array and `*capacity` as they were. An array grows by only an
 * eighth, or to `wanted` if that is more, so that little memory lies unused.
 */
static inline void *with_room(const rbk_allocator *allocator, void *items, uint32_t *capacity,
                              size_t wanted, size_t item_size) {
    if (wanted <= *capacity)
        return items;
    size_t usual = (size_t)*capacity + *capacity / 8, room = wanted > usual ? wanted : usual;
    if (room > INT32_MAX / 2 || room > SIZE_MAX / item_size)
        return NULL;
    void *grown = reallocate(allocator, items, *capacity * item_size, room * item_size);
    if (grown)
        *capacity = (uint32_t)room;
    return grown;
}

#endif
