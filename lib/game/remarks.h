/* What is written about one move: its comments and glyphs, each of which is a remark. */
#ifndef RBKI_GAME_REMARKS_H
#define RBKI_GAME_REMARKS_H

#include "core/text.h"

#include <rulebook/game.h>

/* These numbers are written in saves, so they must never change. */
typedef enum remark_kind {
    COMMENT_AFTER = RBK_COMMENT_AFTER,
    COMMENT_BEFORE = RBK_COMMENT_BEFORE,
    /* A comment after a move's variations. The public calls treat it as part of COMMENT_AFTER. */
    COMMENT_AFTER_VARIATIONS = 2,
    GLYPHS = 3,          /* The remark's text has one byte for each glyph. */
    UNPLAYABLE_TEXT = 4, /* A whole variation that could not be played, as the record wrote it. */
    REMARK_KINDS
} remark_kind;

typedef struct remark {
    remark_kind kind;
    span text; /* Never empty, and without a NUL. */
} remark;

/* Remarks packed one after another. Each is a byte for its kind, then its text, then a NUL. */
typedef struct remark_list {
    char *bytes;
    uint32_t length, capacity;
} remark_list;

/*
 * Steps `current` to the next remark whose kind has its bit `1 << kind` in `kinds`. Start with
 * `current` zeroed. Returns false when there is no more.
 */
bool rbki_next_remark(const remark_list *list, unsigned kinds, remark *current);

/*
 * Appends a remark. Text loses the spaces around it and gets LF for line ends, and is dropped if
 * nothing is left. With `has_semicolons`, each line loses the `;` that made it a comment in PGN.
 */
rbk_status rbki_add_remark(const rbk_allocator *allocator, remark_list *list, remark added,
                           bool has_semicolons);

/*
 * Removes each remark whose kind has its bit in `kinds`, and appends `added`. A failure leaves the
 * list as it was.
 */
rbk_status rbki_replace_remarks(const rbk_allocator *allocator, remark_list *list, unsigned kinds,
                                remark added);

/* Copies a list into `to`, without freeing what `to` held. On failure `to` is empty. */
rbk_status rbki_copy_remarks(const rbk_allocator *allocator, remark_list *to,
                             const remark_list *from);

/* Frees the list's memory, and leaves it empty. */
void rbki_release_remarks(const rbk_allocator *allocator, remark_list *list);

#endif
