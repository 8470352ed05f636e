/* A board game's saves and records, for comparing. Any refusal aborts. */
#ifndef TESTS_SUPPORT_SNAPSHOT_H
#define TESTS_SUPPORT_SNAPSHOT_H

#include <rulebook/rulebook.h>

#include <stdbool.h>

typedef struct snapshot {
    char *bytes;
    size_t size;
} snapshot;

snapshot snapshot_save(const rbk_game *game, int32_t viewer);

/* Its size leaves out the final NUL. */
snapshot snapshot_record(const rbk_game *game, int32_t viewer);

/* Frees both. */
bool snapshots_match(snapshot a, snapshot b);

#endif
