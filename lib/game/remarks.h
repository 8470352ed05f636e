/* What is written about one move: its comments and glyphs, each of which is a remark. */
#ifndef RBKI_GAME_REMARKS_H
#define RBKI_GAME_REMARKS_H

#include "core/text.h"

#include <rulebook/game.h>

/* Saves hold these numbers. */
typedef enum remark_kind {
    COMMENT_AFTER = RBK_COMMENT_AFTER,
    COMMENT_BEFORE = RBK_COMMENT_BEFORE,
    COMMENT_AFTER_VARIATIONS = 2, /* Callers see it as part of COMMENT_AFTER. */
    GLYPHS = 3,                   /* Its text has a byte for each glyph. */
    UNPLAYABLE_TEXT = 4,          /* A whole variation as it was written. */
    REMARK_KINDS
} remark_kind;

typedef struct remark {
    remark_kind kind;
    span text; /* Never empty, and without a NUL. */
} remark;

/* For each remark a byte for its kind, its text and a NUL. */
typedef struct remark_list {
    char *bytes;
    uint32_t length, capacity;
} remark_list;

/* Steps to the next remark whose bit is in `kinds`, starting from zeros. False after the last. */
bool rbki_next_remark(const remark_list *list, unsigned kinds, remark *current);

/*
 * Appends a remark. Text loses the spaces around it and gets LF for line ends, and is dropped if
 * nothing is left. With `has_semicolons`, each line loses the `;` that made it a comment in PGN.
 */
rbk_status rbki_add_remark(const rbk_allocator *allocator, remark_list *list, remark added,
                           bool has_semicolons);

/* Removes the remarks whose bits are in `kinds`, and appends one. Failure changes nothing. */
rbk_status rbki_replace_remarks(const rbk_allocator *allocator, remark_list *list, unsigned kinds,
                                remark added);

/* Overwrites `to` without releasing it. On failure it is empty. */
rbk_status rbki_copy_remarks(const rbk_allocator *allocator, remark_list *to,
                             const remark_list *from);

/* Leaves the list empty. */
void rbki_release_remarks(const rbk_allocator *allocator, remark_list *list);

#endif
