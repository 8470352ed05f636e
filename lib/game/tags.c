#include "game/tags.h"

#include "core/memory.h"
#include "core/writer.h"

static const char *const OWN_TAGS[OWN_TAG_COUNT] = {"Variant", "Options", "SetUp",      "FEN",
                                                    "Viewer",  "Result",  "Termination"};

const char *rbki_own_tag_name(int own) {
    return OWN_TAGS[own];
}

int rbki_own_tag(span name) {
    for (int own = 0; own < OWN_TAG_COUNT; own++)
        if (span_matches(name, OWN_TAGS[own]))
            return own;
    return RBK_NONE;
}

static const char *after(const char *text) {
    return text + strlen(text) + 1;
}

bool rbki_next_tag(const tag_list *tags, tag *current) {
    if (!tags)
        return false;
    const char *name = current->name ? after(current->value) : tags->text;
    if (name == tags->text + tags->size)
        return false;
    *current = (tag){name, after(name)};
    return true;
}

static tag find(const tag_list *tags, span name) {
    for (tag each = {0}; rbki_next_tag(tags, &each);)
        if (span_matches(name, each.name))
            return each;
    return (tag){0};
}

const char *rbk_game_tag(const rbk_game *game, const char *name) {
    return game && name ? find(game->tags, span_of(name)).value : NULL;
}

const char *rbk_game_tag_name(const rbk_game *game, uint32_t index) {
    for (tag each = {0}; game && rbki_next_tag(game->tags, &each); index--)
        if (index == 0)
            return each.name;
    return NULL;
}

static rbk_status check_name(span name, rbk_error *error) {
    const char *at = name.at;
    while (at < name.end && is_tag_name_character(*at))
        at++;
    if (at != name.end || span_is_empty(name))
        return FAIL(error, RBK_INVALID_ARGUMENT, "tag-name",
                    "\"%.*s\" is no tag name: use letters, digits and _", QUOTED(name));
    if (rbki_own_tag(name) != RBK_NONE)
        return FAIL(error, RBK_INVALID_ARGUMENT, "tag-reserved",
                    "the tag %.*s is written from the game itself", QUOTED(name));
    return RBK_OK;
}

static rbk_status check_value(span value, rbk_error *error) {
    size_t length = span_length(value);
    if (rbki_utf8_fault(value) || memchr(value.at, '\n', length) || memchr(value.at, '\r', length))
        return FAIL(error, RBK_INVALID_ARGUMENT, "tag-value", "a tag's value is one line of UTF-8");
    return RBK_OK;
}

/* One tag to add, replace or (with no value) remove. */
typedef struct tag_change {
    span name, value;
    bool is_escaped;
} tag_change;

static void write_change(writer *out, const tag_change *change) {
    if (!change->value.at)
        return;
    rbki_write_bytes(out, change->name.at, span_length(change->name));
    write_byte(out, '\0');
    for (const char *at = change->value.at, *end = change->value.end; at < end; at++) {
        at += change->is_escaped && *at == '\\' && at + 1 < end && (at[1] == '"' || at[1] == '\\');
        write_byte(out, (unsigned char)*at);
    }
    write_byte(out, '\0');
}

/* Writes the list of tags as it is after the change. Returns the number of tags written. */
static size_t write_changed(writer *out, const tag_list *tags, const tag_change *change) {
    size_t others = 0;
    bool replaced = false;
    for (tag each = {0}; rbki_next_tag(tags, &each);) {
        if (span_matches(change->name, each.name)) {
            write_change(out, change);
            replaced = true;
        } else {
            rbki_write_bytes(out, each.name, (size_t)(after(each.value) - each.name));
            others++;
        }
    }
    if (!replaced)
        write_change(out, change);
    return others + (change->value.at != NULL);
}

static rbk_status allocate_list(const rbk_game *game, size_t size, tag_list **list,
                                rbk_error *error) {
    *list = allocate(&game->allocator, sizeof **list + size);
    if (!*list)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    (*list)->size = (uint32_t)size;
    return RBK_OK;
}

/*
 * Builds a new list and does not edit in place, because the change's text may lie in the old list.
 */
static rbk_status apply(rbk_game *game, const tag_change *change, rbk_error *error) {
    TRY(check_name(change->name, error));
    if (change->value.at)
        TRY(check_value(change->value, error));
    writer measure = writer_to(NULL, 0);
    size_t count = write_changed(&measure, game->tags, change);
    if (count > RBK_MAX_TAGS || measure.length > RBK_MAX_TAG_BYTES)
        return rbki_refuse_tag_limit(error);
    tag_list *changed = NULL;
    if (measure.length) {
        TRY(allocate_list(game, measure.length, &changed, error));
        writer out = writer_to(changed->text, changed->size);
        write_changed(&out, game->tags, change);
    }
    rbki_tags_release(game);
    game->tags = changed;
    game->revision++;
    return RBK_OK;
}

rbk_status rbk_game_set_tag(rbk_game *game, const char *name, const char *value, rbk_error *error) {
    if (!game || !name)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    tag_change change = {.name = span_of(name), .value = value ? span_of(value) : (span){0}};
    return apply(game, &change, error);
}

rbk_status rbki_tag_add(rbk_game *game, span name, span value, bool is_escaped, rbk_error *error) {
    if (find(game->tags, name).name)
        return rbki_refuse_tag_twice(name, error);
    return apply(game, &(tag_change){name, value, is_escaped}, error);
}

rbk_status rbki_refuse_tag_twice(span name, rbk_error *error) {
    return FAIL(error, RBK_AMBIGUOUS, "tag-twice",
                "the tag %.*s is given twice; if a new game starts here, end the last one with *",
                QUOTED(name));
}

rbk_status rbki_refuse_tag_limit(rbk_error *error) {
    return FAIL(error, RBK_LIMIT, "tags", "a game has at most %d tags, in %d bytes", RBK_MAX_TAGS,
                RBK_MAX_TAG_BYTES);
}

rbk_status rbki_tags_copy(rbk_game *game, const tag_list *tags, rbk_error *error) {
    game->tags = NULL;
    if (!tags)
        return RBK_OK;
    TRY(allocate_list(game, tags->size, &game->tags, error));
    memcpy(game->tags->text, tags->text, tags->size);
    return RBK_OK;
}

void rbki_tags_release(rbk_game *game) {
    if (game->tags)
        release(&game->allocator, game->tags, sizeof *game->tags + game->tags->size);
    game->tags = NULL;
}
