/* Loading a record: what its tags and its result mean. */
#ifndef RBKI_GAME_RECORDS_READER_H
#define RBKI_GAME_RECORDS_READER_H

#include "game/records/pgn.h"

/* Whether the tags that were read have a Variant or a FEN. */
static inline bool names_its_game(const pgn_reader *in) {
    return !span_is_empty(in->own[TAG_VARIANT]) || !span_is_empty(in->own[TAG_FEN]);
}

/*
 * Whether those tags are of the game with these rules. The Variant decides, or without one the
 * number of ranks in the FEN.
 */
bool rbki_pgn_is_of(const pgn_reader *in, const game_rules *rules);

/* Replaces `game` by the record that `in` has just begun to read. */
rbk_status rbki_load_record(rbk_game *game, pgn_reader *in);

#endif
