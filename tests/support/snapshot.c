#include "support/snapshot.h"

#include <stdlib.h>
#include <string.h>

snapshot snapshot_save(const rbk_game *game, int32_t viewer) {
    size_t size = 0;
    if (rbk_game_write_save(game, viewer, NULL, 0, &size) != RBK_SHORT_BUFFER)
        abort();
    char *bytes = malloc(size);
    if (rbk_game_write_save(game, viewer, bytes, size, NULL) != RBK_OK)
        abort();
    return (snapshot){bytes, size};
}

snapshot snapshot_record(const rbk_game *game, int32_t viewer) {
    size_t size = 0;
    if (rbk_game_write_record(game, viewer, NULL, 0, &size, NULL) != RBK_SHORT_BUFFER)
        abort();
    char *text = malloc(size);
    if (rbk_game_write_record(game, viewer, text, size, NULL, NULL) != RBK_OK)
        abort();
    return (snapshot){text, size - 1};
}

bool snapshots_match(snapshot a, snapshot b) {
    bool match = a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
    free(a.bytes);
    free(b.bytes);
    return match;
}
