#include "core/text.h"

#include "core/compiler.h"

#include <rulebook/core.h>

enum {
    LONGEST_QUOTE = 32
};

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

int rbki_quoted_length(span text) {
    if (span_length(text) <= LONGEST_QUOTE)
        return (int)span_length(text);
    int length = LONGEST_QUOTE;
    while (length > 0 && is_continuation_byte(text.at[length]))
        length--;
    return length;
}

size_t rbki_utf8_width(const char *at, const char *end) {
    static const unsigned long SMALLEST[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    unsigned lead = (unsigned char)*at;
    if (lead < 0x80)
        return 1;
    size_t width = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead > 0xf4 || (size_t)(end - at) < width)
        return 0;
    unsigned long code = lead & 0x7fU >> width;
    for (size_t i = 1; i < width; i++) {
        if (!is_continuation_byte(at[i]))
            return 0;
        code = code << 6 | ((unsigned char)at[i] & 0x3fU);
    }
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code < SMALLEST[width] || code > 0x10ffff || surrogate ? 0 : width;
}

/* This tests eight bytes at once for one that is outside `least` to `most`, both ASCII. */
static bool are_within(const char *at, unsigned least, unsigned most) {
    const uint64_t EACH = UINT64_MAX / 0xff;
    uint64_t bytes;
    memcpy(&bytes, at, sizeof bytes);
    return !((bytes | (bytes - least * EACH) | (bytes + (0x7f - most) * EACH)) & 0x80 * EACH);
}

bool rbki_is_plain_text(span text) {
    while (span_length(text) >= sizeof(uint64_t) && are_within(text.at, ' ', '~'))
        text.at += sizeof(uint64_t);
    while (text.at < text.end && *text.at >= ' ' && *text.at <= '~')
        text.at++;
    return span_is_empty(text);
}

const char *rbki_utf8_fault(span text) {
    for (size_t width; text.at < text.end; text.at += width) {
        if (span_length(text) >= sizeof(uint64_t) && are_within(text.at, 1, 0x7f))
            width = sizeof(uint64_t);
        else if (!*text.at || (width = rbki_utf8_width(text.at, text.end)) == 0)
            return text.at;
    }
    return NULL;
}

static size_t prefix_width(const char *at, const char *end, const char *prefix) {
    if (at == end || *at != *prefix)
        return 0;
    size_t width = strlen(prefix);
    return (size_t)(end - at) >= width && memcmp(at, prefix, width) == 0 ? width : 0;
}

const char *rbki_skip_mark(const char *at, const char *end) {
    return at + prefix_width(at, end, BYTE_ORDER_MARK);
}

size_t rbki_space_width(const char *at, const char *end) {
    /* No-break, figure, thin, zero-width, narrow no-break and ideographic spaces. */
    static const char *const WIDE[] = {"\xc2\xa0",     "\xe2\x80\x87", "\xe2\x80\x89",
                                       "\xe2\x80\x8b", "\xe2\x80\xaf", "\xe3\x80\x80",
                                       BYTE_ORDER_MARK};
    if (at == end)
        return 0;
    if ((unsigned char)*at < 0x80)
        return *at == ' ' || (*at >= '\t' && *at <= '\r');
    size_t width = 0;
    for (size_t i = 0; i < COUNT_OF(WIDE) && !width; i++)
        width = prefix_width(at, end, WIDE[i]);
    return width;
}

size_t rbk_space_length(const char *text, size_t size) {
    return text ? rbki_space_width(text, text + size) : 0;
}

void rbki_skip_spaces(span *text) {
    for (size_t width; (width = rbki_space_width(text->at, text->end)) != 0;)
        text->at += width;
}

span rbki_take_until(span *text, const char *stops) {
    const char *start = text->at;
    while (text->at < text->end && !rbki_space_width(text->at, text->end) &&
           !(*stops && *text->at && strchr(stops, *text->at)))
        text->at++;
    return (span){start, text->at};
}

span rbki_take_word(span *text) {
    rbki_skip_spaces(text);
    return rbki_take_until(text, "");
}

bool rbki_take_text(span *text, const char *expected) {
    size_t width = prefix_width(text->at, text->end, expected);
    text->at += width;
    return width != 0;
}

bool rbki_take_dash(span *text) {
    /* The no-break hyphen, the en and em dashes, and the minus sign. */
    return span_take(text, '-') || rbki_take_text(text, "\xe2\x80\x91") ||
           rbki_take_text(text, "\xe2\x80\x93") || rbki_take_text(text, "\xe2\x80\x94") ||
           rbki_take_text(text, "\xe2\x88\x92");
}

bool rbki_take_line_end(span *text) {
    bool has_return = span_take(text, '\r');
    return span_take(text, '\n') || has_return;
}

uint32_t rbki_take_digits(span *text, uint32_t most) {
    uint64_t number = 0;
    for (; text->at < text->end && is_digit(*text->at); text->at++) {
        number = number * 10 + (uint64_t)(*text->at - '0');
        number = number < most ? number : most;
    }
    return (uint32_t)number;
}

span rbki_trim(span text) {
    if (!span_is_empty(text) && is_visible(*text.at) && is_visible(text.end[-1]))
        return text;
    span trimmed = rbki_take_word(&text);
    for (span word; !span_is_empty(word = rbki_take_word(&text));)
        trimmed.end = word.end;
    return trimmed;
}

bool rbki_spans_match(span a, span b) {
    if (span_length(a) != span_length(b))
        return false;
    for (size_t i = 0; i < span_length(a); i++)
        if (a.at[i] != b.at[i] && to_lower(a.at[i]) != to_lower(b.at[i]))
            return false;
    return true;
}
