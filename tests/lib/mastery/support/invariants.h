/* What holds of every table, checked through the public interface. */
#ifndef TESTS_MASTERY_INVARIANTS_H
#define TESTS_MASTERY_INVARIANTS_H

#include <rulebook/mastery.h>

#include <stdbool.h>

typedef struct save {
    unsigned char *bytes;
    size_t size;
} save;

/* The caller frees the bytes. */
save save_of(const rbk_mastery *table);
bool matches_save(const rbk_mastery *table, save expected);
bool are_alike(const rbk_mastery *table, const rbk_mastery *other);

/* A new table loaded from this one's save; null if the save is refused. */
rbk_mastery *reloaded(const rbk_mastery *table);

/* Names an invariant that does not hold, or gives the empty text. */
const char *broken_invariant(const rbk_mastery *table);

/* The same for a view, which must also survive a save. */
const char *broken_view(const rbk_mastery *table, uint32_t viewer);

#endif
