/* The syntax of PGN: tags, words of the move text, and all that is skipped between them. */
#ifndef RBKI_GAME_PGN_H
#define RBKI_GAME_PGN_H

#include "game/tags.h"

typedef struct pgn_reader {
    const char *source; /* The start of the file, from which lines are counted. */
    const char *start;  /* The start of this game. */
    span rest;
    bool is_clipped;         /* `rest` stops at the size limit, before the end of the file. */
    span own[OWN_TAG_COUNT]; /* Trimmed values. Null for a tag that is not there. */
    rbk_error *error;
} pgn_reader;

/* `offset` is at most `size`. */
pgn_reader rbki_pgn_begin(const char *text, size_t size, size_t offset, rbk_error *error);

/* Reads up to the moves. Tags that are not the library's own go to `game`, if it is given. */
rbk_status rbki_pgn_read_tags(pgn_reader *in, rbk_game *game);

/* Whether the tags that were read name this game, or else hold a FEN of its height. */
bool rbki_pgn_is_of(const pgn_reader *in, const game_rules *rules);

/* Reads the next move or result. It is empty at the end of the text or at the next game's tags. */
rbk_status rbki_pgn_read_word(pgn_reader *in, span *word);

/* Steps over what may follow a result. */
rbk_status rbki_pgn_end_game(pgn_reader *in);

/* Passes on `status`, unless what was read is too long or not UTF-8, which is the real cause. */
rbk_status rbki_pgn_finish(pgn_reader *in, rbk_status status);

/* The result that a word such as 1-0 or * stands for, or RBK_NONE. */
int rbki_pgn_result(span word);

#endif
