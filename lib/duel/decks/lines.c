#include "duel/decks/lines.h"

#include "mastery/state/words.h"

#include <rulebook/decks.h>

static const struct heading {
    const char *words;
    uint32_t part;
} HEADINGS[] = {
    {"main", RBK_DECK_MAIN},           {"main deck", RBK_DECK_MAIN},
    {"maindeck", RBK_DECK_MAIN},       {"mainboard", RBK_DECK_MAIN},
    {"material", RBK_DECK_MATERIAL},   {"material deck", RBK_DECK_MATERIAL},
    {"materials", RBK_DECK_MATERIAL},  {"materialdeck", RBK_DECK_MATERIAL},
    {"side", RBK_DECK_SIDEBOARD},      {"side deck", RBK_DECK_SIDEBOARD},
    {"sideboard", RBK_DECK_SIDEBOARD}, {"side board", RBK_DECK_SIDEBOARD},
};

const char *rbki_deck_part_name(uint32_t part) {
    return part == RBK_DECK_MAIN       ? "main deck"
           : part == RBK_DECK_MATERIAL ? "material deck"
                                       : "sideboard";
}

static bool is_one_of(char c, const char *marks) {
    return c && strchr(marks, c);
}

/* Leaves out the marks that set a line off, as in `## Main ##`, `[Main]` and `**Main:**`. */
static span without_marks(span text) {
    while (!span_is_empty(text) && is_one_of(*text.at, "#/*=-[ \t"))
        text.at++;
    while (!span_is_empty(text) && is_one_of(text.end[-1], "#/*=-]: \t"))
        text.end--;
    return rbki_trim(text);
}

/* Whether the text is nothing but the size that follows some headings: `(60)` or `- 60 cards`. */
static bool is_size(span text) {
    while (!span_is_empty(text) && is_one_of(*text.at, "(:-*[] \t"))
        text.at++;
    const char *first = text.at;
    rbki_take_digits(&text, UINT32_MAX);
    if (text.at == first)
        return false;
    span unit = rbki_trim(text);
    if (!span_is_empty(unit) && unit.end[-1] == ')')
        unit.end--;
    return span_is_empty(unit) || span_matches(unit, "cards") || span_matches(unit, "card") ||
           span_matches(unit, "points");
}

/* Sets the line's part if it spells a heading or nearly does, and returns whether it is exact. */
static bool read_heading(struct list_line *line) {
    span words = without_marks(line->whole), rest = words;
    while (!span_is_empty(rest) && !is_digit(*rest.at) && !is_one_of(*rest.at, "(:-*[]"))
        rest.at++;
    if (!span_is_empty(rest) && !is_size(rest))
        return false;
    struct spelling buffer;
    span spelled = rbki_spell((span){words.at, rest.at}, &buffer);
    for (size_t i = 0; i < COUNT_OF(HEADINGS); i++) {
        bool is_exact = span_matches(spelled, HEADINGS[i].words);
        /* Many ordinary words are one slip from "main" or "side". */
        if (is_exact || (strlen(HEADINGS[i].words) > strlen("main") &&
                         rbki_is_slip(spelled, span_of(HEADINGS[i].words))))
            line->part = HEADINGS[i].part;
        if (is_exact)
            return true;
    }
    return false;
}

static bool take_times_sign(span *text) {
    return span_take(text, 'x') || span_take(text, 'X') || rbki_take_text(text, "\xc3\x97");
}

static bool starts_with_space(span text) {
    return !span_is_empty(text) && rbki_space_width(text.at, text.end);
}

/* Reads `4 Name`, `4x Name` and `4 x Name`. In `4 Xiao Qiao` the X belongs to the name. */
static bool read_leading_count(struct list_line *line) {
    span rest = line->whole;
    uint32_t copies = rbki_take_digits(&rest, UINT32_MAX);
    if (rest.at == line->whole.at)
        return false;
    span after_sign = rest;
    rbki_skip_spaces(&after_sign);
    if (take_times_sign(&after_sign) && starts_with_space(after_sign))
        rest = after_sign;
    if (!starts_with_space(rest))
        return false;
    line->name = rbki_trim(rest);
    line->copies = copies;
    return true;
}

/* Reads `Name x4` and `Name x 4`, and a count after a tab, which is what a spreadsheet gives. */
static bool read_trailing_count(struct list_line *line) {
    span digits = {line->whole.end, line->whole.end};
    while (digits.at > line->whole.at && is_digit(digits.at[-1]))
        digits.at--;
    span before = {line->whole.at, digits.at};
    if (span_is_empty(digits) || span_is_empty(before))
        return false;
    span words = before, last = {0};
    for (span word; word = rbki_take_word(&words), !span_is_empty(word);)
        last = word;
    span sign = last;
    if (last.at > before.at && take_times_sign(&sign) && span_is_empty(sign))
        before.end = last.at;
    else if (before.end[-1] != '\t')
        return false;
    line->name = rbki_trim(before);
    line->copies = rbki_take_digits(&digits, UINT32_MAX);
    return true;
}

struct list_line rbki_take_list_line(span *text) {
    span whole = {text->at, text->at};
    while (whole.end < text->end && *whole.end != '\n' && *whole.end != '\r')
        whole.end++;
    text->at = whole.end;
    rbki_take_line_end(text);

    whole = rbki_trim(whole);
    struct list_line line = {.whole = whole, .name = without_marks(whole), .copies = 1};
    if (span_is_empty(line.name)) {
        line.kind = LINE_IS_BLANK;
    } else if (read_heading(&line)) {
        line.kind = LINE_IS_HEADING;
    } else if (span_take(&whole, '#') || rbki_take_text(&whole, "//")) {
        line.kind = LINE_IS_COMMENT;
    } else {
        line.kind = LINE_IS_CARD;
        line.name = whole;
        line.has_count = read_leading_count(&line) || read_trailing_count(&line);
    }
    return line;
}
