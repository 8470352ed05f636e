/*
 * What every part of the PGN reader shares: its state, and how it handles faults, warnings,
 * comments and variations that it only steps over.
 */
#ifndef RBKI_GAME_RECORDS_PGN_H
#define RBKI_GAME_RECORDS_PGN_H

#include "game/tags.h"
#include "game/tree.h"

typedef struct pgn_reader {
    const char *source; /* The place from which an error's line and column are counted. */
    /* Where this game's text begins. A warning's line and column count from here. */
    const char *start;
    span rest;
    /* The file goes on after `rest`, which was cut off at the size limit of one record. */
    bool is_clipped;
    /* A Ctrl-Z is ordinary text, and is not skipped like a space. See rbki_pgn_read(). */
    bool is_ctrl_z_text;
    /* The text is known to have no `}` before this, so a search for one can start here. */
    const char *no_brace_before;

    /*
     * The values of the tags that the library itself reads, such as FEN. `at` is null for one that
     * is missing.
     */
    span own[OWN_TAG_COUNT];
    const char *heading; /* The game's first tag, or its first move if it has no tags. */
    span record;         /* The game without the title above it or the footer below. */

    /* The game that gets the tags, comments and warnings. If it is null they are dropped. */
    rbk_game *game;
    uint32_t dropped_warnings; /* How many warnings came after the game had its RBK_MAX_WARNINGS. */
    rbk_error *error;
} pgn_reader;

#define FAIL_TO_READ(in, fault, ...)                                                               \
    FAIL_AT((in)->error, (in)->source, fault, RBK_UNREADABLE, __VA_ARGS__)

/* DOS and its editors end a file with Ctrl-Z. */
#define END_OF_FILE '\x1a'

static inline bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

static inline bool comes_next(span text, char c) {
    return span_take(&text, c);
}

static inline bool starts_with_comment(span text) {
    return comes_next(text, '{') || comes_next(text, ';');
}

/* Makes a reader that starts at `offset`, which must be at most `size`. */
pgn_reader rbki_pgn_begin(const char *text, size_t size, size_t offset, rbk_error *error);

/* A copy of the reader, for looking ahead. It has no game and no error, so it changes nothing. */
static inline pgn_reader scout_of(const pgn_reader *in) {
    return (pgn_reader){.source = in->source,
                        .start = in->start,
                        .rest = in->rest,
                        .is_ctrl_z_text = in->is_ctrl_z_text,
                        .no_brace_before = in->no_brace_before};
}

/*
 * Ends a reading, and returns `status`. But if the text that was read is too long or is not UTF-8,
 * it reports that instead, since it is the real cause of any other fault.
 */
rbk_status rbki_pgn_finish(pgn_reader *in, rbk_status status);

/*
 * A function that reads a record, or its tags, into `into`. It leaves `into` alone when it fails.
 */
typedef rbk_status pgn_reading(pgn_reader *in, void *into);

/*
 * Calls `read`. Files that were joined under DOS have a Ctrl-Z before a game's first line, and that
 * line may be a tag or a title. So the Ctrl-Z is first skipped like a space. If that leads to a
 * fault, `read` is called again with the Ctrl-Z as text, which makes its line a title.
 */
rbk_status rbki_pgn_read(pgn_reader *in, pgn_reading *read, void *into);

/* Gives the game a warning about the place `at`, with a reason and a message as for an error. */
rbk_status rbki_pgn_warn(pgn_reader *in, const char *at, const char *reason, const char *format,
                         ...) CHECK_FORMAT(4);

/*
 * `place` has a line, column and offset that count from some point in a file, and `origin` says
 * where that point is. This makes `place` count from the start of the file.
 */
void rbki_shift_place(rbk_error *place, const rbk_error *origin);

/* Consumes and returns the rest of the line, without its line end. */
span rbki_take_line(span *text);

bool rbki_has_blank_line(span text);

/* Steps over spaces, and over the lines that start with `%`, which PGN tells readers to ignore. */
void rbki_pgn_skip_spaces(pgn_reader *in);

/* Reads the comment that comes next, and gives it to a node of the game if there is a game. */
rbk_status rbki_pgn_read_comment(pgn_reader *in, node_id node, remark_kind kind);

/* Reads spaces and comments until something else comes. The comments go to `node`. */
rbk_status rbki_pgn_read_comments(pgn_reader *in, node_id node);

/* Fails with RBK_LIMIT if variations may not nest that deep. */
rbk_status rbki_require_nesting(uint32_t depth, rbk_error *error);

/*
 * Steps past the end of the variation that the reader is in, without playing it. `open` is its
 * opening bracket, and `depth` is the number of variations that are open, this one included.
 */
rbk_status rbki_pgn_skip_variation(pgn_reader *in, const char *open, uint32_t depth);

/*
 * If a text is exactly one variation with its brackets, returns how deeply it nests, from 1.
 * Otherwise returns 0.
 */
uint32_t rbki_pgn_nesting_of(span variation);

#endif
