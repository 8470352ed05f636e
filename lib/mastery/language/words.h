/* The words of a line of text, as people type and save it. */
#ifndef RBKI_MASTERY_WORDS_H
#define RBKI_MASTERY_WORDS_H

#include "core/text.h"
#include "core/writer.h"
#include "mastery/state/table.h"

/*
 * Commas count as blanks, and so does a backslash that ends a line. A colon is a word of its own,
 * and `#` before a word starts a comment.
 */
struct word {
    span text;               /* Without its quotes. */
    const char *start, *end; /* With them. They are equal after the last word of a line. */
    bool is_quoted;          /* Then it is a name, and never a word of the language. */
};

/* The first word from `at` on. */
struct word rbki_word_at(const char *at, const char *end);

/* Consumes a line with any that continue it, and adds to `count` how many that makes. */
span rbki_take_joined_line(span *text, uint32_t *count);

static inline bool is_word(struct word word) {
    return word.start != word.end;
}

static inline bool says_span(struct word word, span keyword) {
    return !word.is_quoted && span_length(word.text) == span_length(keyword) &&
           rbki_spans_match(word.text, keyword);
}

static inline bool says(struct word word, const char *keyword) {
    return says_span(word, span_of(keyword));
}

/* Whether it is one of some keywords, which are parted by `|`. */
bool rbki_says_any(struct word word, const char *keywords);

/* Why a word cannot be used, or null. */
const char *rbki_word_fault(struct word word);

/* Reads a whole number with an optional sign, which `suffix` must follow. */
bool rbki_read_integer(struct word word, const char *suffix, int32_t *number);

/* Writes a name with single spaces and straight apostrophes. */
void rbki_write_spelling(writer *out, span name);

/* One more byte than a name may have, so that a longer text stays too long. */
struct spelling {
    char bytes[RBK_MASTERY_MAX_NAME_BYTES + 1];
};

span rbki_spell(span name, struct spelling *buffer);

/* The likeliest of some words for one that was mistyped. Start with `typed` alone. */
struct guess {
    span typed, best;
    size_t edits;
};

void rbki_consider(struct guess *guess, span word);

/* The arguments of a "%s%.*s%s" that ends a message with the guess, if there is one. */
#define SUGGESTION(guess)                                                                          \
    (guess).best.at ? "; did you mean '" : "", (int)span_length((guess).best),                     \
        (guess).best.at ? (guess).best.at : "", (guess).best.at ? "'?" : ""

#endif
