#include "game/remarks.h"

#include "core/error.h"
#include "game/array.h"
#include "game/bits.h"

enum {
    OVERHEAD = 2 /* The bytes that a remark takes besides its text: its kind and a NUL. */
};

bool rbki_next_remark(const remark_list *list, unsigned kinds, remark *current) {
    size_t at = current->text.at ? (size_t)(current->text.end + 1 - list->bytes) : 0;
    for (; at < list->length; at += OVERHEAD + span_length(current->text)) {
        *current = (remark){(remark_kind)list->bytes[at], span_of(list->bytes + at + 1)};
        if (has_bit(kinds, current->kind))
            return true;
    }
    return false;
}

/*
 * Copies a comment, tidied as rbki_add_remark() describes. Returns the length of the copy, which is
 * never longer than `text`.
 */
static size_t copy_tidily(char *copy, span text, bool has_semicolons) {
    char *end = copy;
    for (bool starts_line = true; !span_is_empty(text);) {
        if (starts_line && has_semicolons) {
            rbki_skip_spaces(&text);
            span_take(&text, ';');
            span_take(&text, ' ');
            starts_line = false;
            continue;
        }
        starts_line = rbki_take_line_end(&text);
        *end++ = starts_line ? '\n' : *text.at++;
    }
    span trimmed = rbki_trim((span){copy, end});
    memmove(copy, trimmed.at, span_length(trimmed));
    return span_length(trimmed);
}

rbk_status rbki_add_remark(const rbk_allocator *allocator, remark_list *list, remark added,
                           bool has_semicolons) {
    size_t length = span_length(added.text);
    if (length == 0)
        return RBK_OK;
    char *bytes =
        with_room(allocator, list->bytes, &list->capacity, list->length + OVERHEAD + length, 1);
    if (!bytes)
        return RBK_OUT_OF_MEMORY;
    list->bytes = bytes;
    char *text = bytes + list->length + 1;
    if (added.kind == GLYPHS)
        memcpy(text, added.text.at, length);
    else
        length = copy_tidily(text, added.text, has_semicolons);
    text[-1] = (char)added.kind;
    text[length] = '\0';
    list->length += length ? (uint32_t)(OVERHEAD + length) : 0;
    return RBK_OK;
}

rbk_status rbki_replace_remarks(const rbk_allocator *allocator, remark_list *list, unsigned kinds,
                                remark added) {
    remark_list changed = {0};
    rbk_status status = RBK_OK;
    for (remark kept = {0}; status == RBK_OK && rbki_next_remark(list, ~kinds, &kept);)
        status = rbki_add_remark(allocator, &changed, kept, false);
    if (status == RBK_OK)
        status = rbki_add_remark(allocator, &changed, added, false);
    rbki_release_remarks(allocator, status == RBK_OK ? list : &changed);
    if (status == RBK_OK)
        *list = changed;
    return status;
}

rbk_status rbki_copy_remarks(const rbk_allocator *allocator, remark_list *to,
                             const remark_list *from) {
    *to = (remark_list){0};
    if (from->length == 0)
        return RBK_OK;
    char *bytes = allocate(allocator, from->length);
    if (!bytes)
        return RBK_OUT_OF_MEMORY;
    *to = (remark_list){memcpy(bytes, from->bytes, from->length), from->length, from->length};
    return RBK_OK;
}

void rbki_release_remarks(const rbk_allocator *allocator, remark_list *list) {
    release(allocator, list->bytes, list->capacity);
    *list = (remark_list){0};
}
