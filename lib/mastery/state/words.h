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
    const char *start, *end; /* With its quotes. After the last word, `start` is `end`. */
    bool is_quoted;          /* Then it is a name, and never a word of the language. */
    bool is_on_trial;  /* Then it passes for any keyword that is one slip away: see slips.c. */
    uint32_t initials; /* A bit for each of its first two letters. A quoted word has none. */
};

/* Both cases of a letter have the same bit. Any other character shares one with some letter. */
static inline uint32_t letter_bit(char c) {
    return 1U << (c & 31);
}

static inline uint32_t initials_of(span text) {
    return letter_bit(text.at[0]) | letter_bit(text.at[span_length(text) > 1]);
}

/*
 * A quick test that rules out most keywords. If a word is a keyword, or is one slip from it, then
 * one of its first two letters is among the keyword's first two. The keyword may be empty.
 */
static inline bool resembles(uint32_t initials, const char *keyword) {
    return (initials >> (keyword[0] & 31) | initials >> (keyword[*keyword != '\0'] & 31)) & 1;
}

/* The first word from `at` on. */
struct word rbki_word_at(const char *at, const char *end);

/* Takes a line off `text`, with any lines that continue it, and adds their number to `count`. */
span rbki_take_joined_line(span *text, uint32_t *count);

static inline bool is_word(struct word word) {
    return word.start != word.end;
}

/* Goes through the words of a statement's text, and stops at the `do` of its block. */
#define FOR_EACH_WORD(each, text)                                                                  \
    for (struct word each = rbki_word_at((text).at, (text).end);                                   \
         is_word(each) && !says(each, "do"); (each) = rbki_word_at((each).end, (text).end))

static inline bool can_be_name(struct word word) {
    return is_word(word) && !word.is_on_trial && (word.is_quoted || *word.start != ':');
}

/* Whether `typed` is `word` with one letter added, dropped or changed, or two letters swapped. */
bool rbki_is_slip(span typed, span word);

static inline bool says_span(struct word word, span keyword) {
    if (word.is_on_trial)
        return rbki_is_slip(word.text, keyword);
    return span_length(word.text) == span_length(keyword) && !word.is_quoted &&
           !((*word.text.at ^ *keyword.at) & 31) && rbki_spans_match(word.text, keyword);
}

static inline bool says(struct word word, const char *keyword) {
    return says_span(word, span_of(keyword));
}

/* By character, whether it ends a word of a pattern. */
extern INTERNAL const bool rbki_ends_choice[UINT8_MAX + 1];

static inline span choice_at(const char *at) {
    span choice = {at, at};
    while (!rbki_ends_choice[(unsigned char)*choice.end])
        choice.end++;
    return choice;
}

/* Goes through the words of `a|b|c`, which may be the start of a longer pattern. */
#define FOR_EACH_CHOICE(choice, first)                                                             \
    for (span choice = choice_at(first); (choice).at;                                              \
         (choice) = *(choice).end == '|' ? choice_at((choice).end + 1) : (span){0})

/* Whether the word is one of those choices. */
bool rbki_says_any(struct word word, const char *keywords);

/* Why a word cannot be used, or null. */
const char *rbki_word_fault(struct word word);

/* Reads a whole number with an optional sign, which `suffix` must follow. */
bool rbki_read_integer(struct word word, const char *suffix, int32_t *number);

/* Writes a name with single spaces and straight apostrophes. */
void rbki_write_spelling(writer *out, span name);

/* It has one byte too many for a name, so that a text cut to fit is still refused as too long. */
struct spelling {
    char bytes[RBK_MASTERY_MAX_NAME_BYTES + 1];
};

/* Gives that spelling, which may lie in `buffer`. */
span rbki_spell(span name, struct spelling *buffer);

/* Finds the word that was probably meant. Set `typed`, and rbki_consider() each candidate. */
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
