/* Arrays that grow at the end. */
#ifndef RBKI_GAME_ARRAY_H
#define RBKI_GAME_ARRAY_H

#include "core/memory.h"

/*
 * Returns `items` with room for `wanted` of them; or null, leaving them and `capacity` alone.
 * Growing by only an eighth keeps the memory in step with the contents.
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
