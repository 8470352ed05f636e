#include "mastery/names.h"

#include "core/writer.h"
#include "mastery/builtin/builtin.h"

static size_t bucket_of(span text) {
    uint32_t hash = 0;
    for (const char *at = text.at; at < text.end; at++)
        hash = hash * 31 + (unsigned char)to_lower(*at);
    return hash % NAME_BUCKETS;
}

static const struct name *host_name(const rbk_mastery *table, uint32_t name) {
    return &ITEMS(struct name, table, NAMES)[name - FIRST_HOST_NAME];
}

const char *rbki_name_text(const rbk_mastery *table, uint32_t name) {
    if (name <= LAST_STANDING_NAME)
        return rbki_standing_names[name];
    return is_name(table, name) ? ITEMS(char, table, TEXT) + host_name(table, name)->offset : "";
}

rbk_status rbki_check_name(span text, rbk_error *error) {
    if (span_length(text) > RBK_MASTERY_MAX_NAME_BYTES)
        return FAIL(error, RBK_LIMIT, "name-too-long", "a name has at most %d bytes",
                    RBK_MASTERY_MAX_NAME_BYTES);
    bool is_sound = !span_is_empty(text) && !rbki_utf8_fault(text);
    for (const char *at = text.at; at < text.end; at++)
        is_sound &= (unsigned char)*at >= ' ' && *at != 0x7f;
    if (!is_sound)
        return FAIL(error, RBK_UNREADABLE, "bad-name", "a name is printable UTF-8, and not empty");
    return RBK_OK;
}

rbk_name rbki_find_name(const rbk_mastery *table, span text) {
    for (rbk_name name = table ? table->name_buckets[bucket_of(text)] : 0; name;
         name = host_name(table, name)->next)
        if (span_matches(text, rbki_name_text(table, name)))
            return name;
    for (uint32_t name = 1; name <= LAST_STANDING_NAME; name++)
        if (span_matches(text, rbki_standing_names[name]))
            return (rbk_name)name;
    return 0;
}

/* One more byte than a name may have, so that a longer text stays too long. */
typedef char spelling[RBK_MASTERY_MAX_NAME_BYTES + 1];

static span single_spaced(span text, spelling buffer) {
    writer out = writer_to(buffer, sizeof(spelling));
    for (span word = rbki_take_word(&text); !span_is_empty(word); word = rbki_take_word(&text)) {
        if (out.length)
            write_byte(&out, ' ');
        rbki_write_bytes(&out, word.at, span_length(word));
    }
    return (span){buffer, buffer + (out.length < out.capacity ? out.length : out.capacity)};
}

rbk_name rbki_find_typed_name(const rbk_mastery *table, const char *text) {
    spelling buffer;
    return rbki_find_name(table, single_spaced(span_of(text), buffer));
}

rbk_name rbki_add_name(rbk_mastery *table, span text) {
    rbk_name name = (rbk_name)(FIRST_HOST_NAME + COUNT(table, NAMES));
    rbk_name *bucket = &table->name_buckets[bucket_of(text)];
    *APPEND(struct name, table, NAMES) = (struct name){COUNT(table, TEXT), *bucket};
    *bucket = name;
    memcpy(rbki_insert(table, TEXT, COUNT(table, TEXT), (uint32_t)span_length(text)), text.at,
           span_length(text));
    *APPEND(char, table, TEXT) = '\0';
    return name;
}

rbk_status rbk_mastery_intern(rbk_mastery *table, const char *text, rbk_name *name,
                              rbk_error *error) {
    if (!table || !text || !name)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    spelling buffer;
    span trimmed = single_spaced(span_of(text), buffer);
    TRY(rbki_check_name(trimmed, error));
    rbk_name found = rbki_find_name(table, trimmed);
    if (!found) {
        if (table->state.is_view)
            return rbki_check_live(table, error);
        if (COUNT(table, NAMES) == RBK_MASTERY_MAX_NAMES)
            return FAIL_LIMIT(error, "names", RBK_MASTERY_MAX_NAMES);
        TRY(rbki_reserve(table, NAMES, 1, error));
        TRY(rbki_reserve(table, TEXT, span_length(trimmed) + 1, error));
        found = rbki_add_name(table, trimmed);
    }
    *name = found;
    return RBK_OK;
}

rbk_name rbk_mastery_find_name(const rbk_mastery *table, const char *text) {
    return table && text ? rbki_find_typed_name(table, text) : 0;
}

rbk_status rbk_mastery_write_name(const rbk_mastery *table, uint32_t name, char *buffer,
                                  size_t capacity, size_t *needed) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    if (!is_name(table, name))
        return RBK_STALE;
    writer out = writer_to(buffer, capacity);
    rbki_write_text(&out, rbki_name_text(table, name));
    return rbki_finish_text(&out, needed);
}
