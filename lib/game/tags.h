/* A game's tags: the names and values, such as [Event "Club night"], that head its record. */
#ifndef RBKI_GAME_TAGS_H
#define RBKI_GAME_TAGS_H

#include "game/handle.h"

/*
 * `text` has each tag's name and then its value, both ended by a NUL, in `size` bytes. A game with
 * no tags has no list.
 */
struct tag_list {
    uint32_t size;
    char text[];
};

/* The tags that the library writes from the game itself. They are never in a tag_list. */
enum {
    TAG_VARIANT,
    TAG_OPTIONS,
    TAG_SETUP,
    TAG_FEN,
    TAG_VIEWER,
    TAG_RESULT,
    TAG_TERMINATION,
    OWN_TAG_COUNT
};

const char *rbki_own_tag_name(int own);

/* Returns the TAG_ constant for a name, or RBK_NONE if the tag is not one of the library's own. */
int rbki_own_tag(span name);

static inline bool is_tag_name_character(char c) {
    return is_letter(c) || is_digit(c) || (c && strchr("_+#=:-", c));
}

typedef struct tag {
    const char *name, *value;
} tag;

/*
 * Steps `current` to the next tag. Start with `current` zeroed. Returns false when there is no
 * more.
 */
bool rbki_next_tag(const tag_list *tags, tag *current);

/* Adds a tag that the game does not have yet. With `is_escaped`, \" and \\ lose a backslash. */
rbk_status rbki_tag_add(rbk_game *game, span name, span value, bool is_escaped, rbk_error *error);

rbk_status rbki_refuse_tag_twice(span name, rbk_error *error);
rbk_status rbki_refuse_tag_limit(rbk_error *error);

/* Gives the game a copy of `tags`, without freeing the list that it had. */
rbk_status rbki_tags_copy(rbk_game *game, const tag_list *tags, rbk_error *error);

void rbki_tags_release(rbk_game *game);

#endif
