/* What all reading of PGN shares: the reader's state, faults, warnings and comments. */
#ifndef RBKI_GAME_RECORDS_PGN_H
#define RBKI_GAME_RECORDS_PGN_H

#include "game/tags.h"
#include "game/tree.h"

typedef struct pgn_reader {
    const char *source; /* An error's line and column count from here. */
    const char *start;  /* Where reading began. A warning's count from here. */
    span rest;
    bool is_clipped;             /* `rest` stops at the size limit, before the end of the file. */
    bool is_ctrl_z_text;         /* Otherwise it is passed like a space. */
    const char *no_brace_before; /* Up to here the text is known to have no `}`. */

    span own[OWN_TAG_COUNT]; /* Trimmed values. Null for a tag that is not there. */
    const char *heading;     /* The first tag, or the moves if there is none. */
    span record;             /* The game without the title above it or the footer below. */

    rbk_game *game;            /* Optional. It receives tags, comments and warnings. */
    uint32_t dropped_warnings; /* Those that the game had no room for. */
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

/* `offset` is at most `size`. */
pgn_reader rbki_pgn_begin(const char *text, size_t size, size_t offset, rbk_error *error);

/* A reader at the same place, for looking ahead. It keeps and reports nothing. */
static inline pgn_reader scout_of(const pgn_reader *in) {
    return (pgn_reader){.source = in->source,
                        .start = in->start,
                        .rest = in->rest,
                        .is_ctrl_z_text = in->is_ctrl_z_text,
                        .no_brace_before = in->no_brace_before};
}

/* Passes on `status`, unless what was read is too long or not UTF-8, which is the real cause. */
rbk_status rbki_pgn_finish(pgn_reader *in, rbk_status status);

/* A way to read a record. It leaves `into` alone when it fails. */
typedef rbk_status pgn_reading(pgn_reader *in, void *into);

/*
 * Joined DOS files have a Ctrl-Z before a game's first line. Release 1.0 skipped that line as a
 * title, so if `read` finds a fault, it tries once more in that way.
 */
rbk_status rbki_pgn_read(pgn_reader *in, pgn_reading *read, void *into);

/* Gives the game a warning about the place `at`, with a reason and a message as for an error. */
rbk_status rbki_pgn_warn(pgn_reader *in, const char *at, const char *reason, const char *format,
                         ...) CHECK_FORMAT(4);

/* Makes a place count from an earlier one, given where that stands. Both have a line. */
void rbki_shift_place(rbk_error *place, const rbk_error *origin);

/* Consumes up to the end of the line. */
span rbki_take_line(span *text);

bool rbki_has_blank_line(span text);

/* Steps over spaces and PGN's escape lines. */
void rbki_pgn_skip_spaces(pgn_reader *in);

/* Reads the comment that comes next, and gives it to a node of the game if there is a game. */
rbk_status rbki_pgn_read_comment(pgn_reader *in, node_id node, remark_kind kind);

/* Reads spaces and comments, up to anything else. */
rbk_status rbki_pgn_read_comments(pgn_reader *in, node_id node);

rbk_status rbki_require_nesting(uint32_t depth, rbk_error *error);

/* Steps past the end of the variation that opened at `open`, which is `depth` deep. */
rbk_status rbki_pgn_skip_variation(pgn_reader *in, const char *open, uint32_t depth);

/* How deeply a text nests if it is exactly one variation with its brackets, and else 0. */
uint32_t rbki_pgn_nesting_of(span variation);

#endif
