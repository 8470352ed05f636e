/*
 * The limit on the size of one record or save. Writing checks it too, so that the library never
 * writes what it could not read.
 */
#ifndef RBKI_GAME_RECORDS_SIZE_H
#define RBKI_GAME_RECORDS_SIZE_H

#include "core/error.h"

#include <rulebook/game.h>

static inline rbk_status require_record_size(size_t size, rbk_error *error) {
    if (size > RBK_MAX_RECORD_BYTES)
        return FAIL(error, RBK_LIMIT, "record-size", "a game's record or save has at most %d bytes",
                    RBK_MAX_RECORD_BYTES);
    return RBK_OK;
}

#endif
