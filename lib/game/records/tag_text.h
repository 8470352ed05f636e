/* A tag as text: [Name "value"], as programs write it and as people type it. */
#ifndef RBKI_GAME_RECORDS_TAG_TEXT_H
#define RBKI_GAME_RECORDS_TAG_TEXT_H

#include "core/text.h"
#include "core/writer.h"

/* If `text` starts with a bracket, a name and a quote, returns the name. Otherwise it is empty. */
span rbki_quoted_tag_name(span text);

/*
 * Whether `text` starts with a tag, sound or not. `[Club night]` is a title. `[Options mate=draws]`
 * is a faulty tag, because it has the name of one that the library reads.
 */
bool rbki_starts_with_tag(span text);

/* Whether a line that is no tag was probably meant as one, as [White Ann] was. */
bool rbki_is_mistyped_tag(span line);

/* Consumes the tag that `text` starts with. `name` is set even if the rest is faulty. */
bool rbki_take_tag(span *text, span *name, span *value);

/* Writes a tag on a line of its own. Control characters, which PGN forbids, become spaces. */
void rbki_write_tag(writer *out, const char *name, const char *value);

#endif
