/* Reading UTF-8 text as people type it, without the locale. */
#ifndef RBKI_CORE_TEXT_H
#define RBKI_CORE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/*
 * A part of a text that is owned elsewhere: from `at` up to, but not including, `end`. To consume
 * something is to move `at` past it.
 */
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

/* Whether a byte is an ASCII character that can be seen, and so is no space of any kind. */
static inline bool is_visible(char c) {
    return c > ' ' && c <= '~';
}

static inline bool is_continuation_byte(char c) {
    return ((unsigned char)c & 0xc0) == 0x80;
}

/*
 * Gives the two arguments of a "%.*s", to quote a span in a message. A long span is cut short,
 * between two characters.
 */
#define QUOTED(text) rbki_quoted_length(text), (text).at
int rbki_quoted_length(span text);

/*
 * The length in bytes of the character at `at`, which must be before `end`; 0 if it is not UTF-8.
 */
size_t rbki_utf8_width(const char *at, const char *end);

/* Whether a text holds nothing but visible ASCII characters and plain spaces, as most texts do. */
bool rbki_is_plain_text(span text);

/* The first byte that is NUL or not UTF-8, or null if the text is sound. */
const char *rbki_utf8_fault(span text);

/* Returns the place after the byte-order mark at `at`, or `at` itself if there is none. */
const char *rbki_skip_mark(const char *at, const char *end);

/*
 * The length in bytes of the space at `at`, or 0 if something else is there. Line ends, no-break
 * spaces and zero-width spaces all count.
 */
size_t rbki_space_width(const char *at, const char *end);

void rbki_skip_spaces(span *text);

/* Consumes spaces and the word after them, which is empty at the end of the text. */
span rbki_take_word(span *text);

/* Consumes and returns the text before the next space, or before any character of `stops`. */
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
