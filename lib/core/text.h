/* Reading UTF-8 text as people type it, without the locale. */
#ifndef RBKI_CORE_TEXT_H
#define RBKI_CORE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* A piece of someone else's text: from `at` up to, but not including, `end`. */
typedef struct span {
    const char *at, *end;
} span;

static inline span span_of(const char *text) {
    return (span){text, text + strlen(text)};
}

static inline size_t span_length(span text) {
    return (size_t)(text.end - text.at);
}

static inline bool span_is_empty(span text) {
    return text.at == text.end;
}

/* Consumes `expected` if it comes next. */
static inline bool span_take(span *text, char expected) {
    bool found = text->at < text->end && *text->at == expected;
    text->at += found;
    return found;
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

static inline char to_lower(char c) {
    return is_upper(c) ? (char)(c - 'A' + 'a') : c;
}

static inline bool is_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

static inline bool is_continuation_byte(char c) {
    return ((unsigned char)c & 0xc0) == 0x80;
}

/* The two arguments of a "%.*s" that quotes the start of someone's text in a message. */
#define QUOTED(text) rbki_quoted_length(text), (text).at
int rbki_quoted_length(span text);

/* The bytes in the character at `at`, which is before `end`; 0 if they are not UTF-8. */
size_t rbki_utf8_width(const char *at, const char *end);

/* The first byte that is NUL or not UTF-8, or null if the text is sound. */
const char *rbki_utf8_fault(span text);

/* Steps over a byte-order mark. */
const char *rbki_skip_mark(const char *at, const char *end);

/* The bytes in the space at `at`, no-break and zero-width ones included; 0 if it is none. */
size_t rbki_space_width(const char *at, const char *end);

void rbki_skip_spaces(span *text);

/* Consumes spaces and the word after them, which is empty at the end of the text. */
span rbki_take_word(span *text);

/* Consumes up to a space or any of `stops`. */
span rbki_take_until(span *text, const char *stops);

/* Consumes `expected` if it comes next. */
bool rbki_take_text(span *text, const char *expected);

/* Consumes a hyphen, or a dash that a word processor made of one. */
bool rbki_take_dash(span *text);

/* Consumes LF, CR LF or CR. */
bool rbki_take_line_end(span *text);

/* Consumes digits and returns their number: 0 if there are none, and `most` if it is larger. */
uint32_t rbki_take_digits(span *text, uint32_t most);

/* The text without the spaces around it. */
span rbki_trim(span text);

/* Compares without regard to the case of ASCII letters. */
bool rbki_spans_match(span a, span b);

static inline bool span_matches(span text, const char *word) {
    return rbki_spans_match(text, span_of(word));
}

#endif
