/* A tag as text: [Name "value"], as programs write it and as people type it. */
#ifndef RBKI_GAME_RECORDS_TAG_TEXT_H
#define RBKI_GAME_RECORDS_TAG_TEXT_H

#include "core/text.h"
#include "core/writer.h"

/* The name of the tag that `text` starts with, if a quote follows it; else empty. */
span rbki_quoted_tag_name(span text);

/* A title such as [Club night] is no tag, but [Options mate=draws] is one, written wrongly. */
bool rbki_starts_with_tag(span text);

/* Whether a line that is no tag was probably meant as one, as [White Ann] was. */
bool rbki_is_mistyped_tag(span line);

/* Consumes the tag that `text` starts with. `name` is set even if the rest is faulty. */
bool rbki_take_tag(span *text, span *name, span *value);

/* Writes a tag on a line of its own. Control characters, which PGN forbids, become spaces. */
void rbki_write_tag(writer *out, const char *name, const char *value);

#endif
