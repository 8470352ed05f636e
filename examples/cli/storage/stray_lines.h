/*
 * The lines within a record that the library's reader skips, and that would so be lost when the
 * game is written again. They are PGN's escape lines, which start with `%`, and any title that
 * stands between an opening comment and the tags.
 */
#ifndef CLI_STORAGE_STRAY_LINES_H
#define CLI_STORAGE_STRAY_LINES_H

#include "files.h"

typedef void line_visitor(void *context, const char *line, size_t length);

/* Visits, in order, the stray lines of the sound record `old` that the record `new` lacks. */
void visit_stray_lines(const contents *old, const contents *new, line_visitor *visit,
                       void *context);

#endif
