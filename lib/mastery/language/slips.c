/*
 * Finding misspelt words that would pass for names.
 *
 * A text may bring any new type or counter, so `each oposing unit` reads well, as the units of the
 * subtype "oposing", and would do nothing. Such a name becomes a suspect if a keyword that is one
 * slip away was missed at the same place. Once the whole statement has been read, the suspect is
 * put on trial: the statement is read again, and that word passes for the keyword. If the statement
 * reads well that way too, it is refused. A word in double quotes is never suspected.
 */
#include "mastery/language/reading.h"

/* These subtypes of printed cards are one slip from a keyword, as Otter is from `other`. */
static const char PRINTED_LOOKALIKES[] = "Fan|Otter";

/* "Face down" is one slip from `face-down`, although it is two words. */
static bool stops_at_hyphen(span typed, span keyword) {
    return span_length(typed) < span_length(keyword) && keyword.at[span_length(typed)] == '-';
}

bool rbki_is_near_miss(const struct reading *reading, span keyword) {
    span typed = reading->word.text;
    if (stops_at_hyphen(typed, keyword))
        typed.end = word_after(reading).end;
    return rbki_is_slip(typed, keyword);
}

void rbki_note_near_miss(struct reading *reading, span keyword, bool is_certain) {
    if (!reading->is_stored && rbki_is_near_miss(reading, keyword))
        reading->slips.near_miss =
            (struct slip){reading->word.start, keyword,
                          is_certain || stops_at_hyphen(reading->word.text, keyword)};
}

/* This finds "nontoken", "non token" and "not-token". */
void rbki_note_near_negation(struct reading *reading) {
    span text = reading->word.text, negation = span_of("non-");
    const char *dash = memchr(text.at, '-', span_length(text));
    span prefix = {text.at, dash ? dash + 1 : span_length(text) > 3 ? text.at + 3 : text.end};
    if (rbki_is_slip(prefix, negation))
        reading->slips.near_miss = (struct slip){reading->word.start, negation, true};
}

static void suspect(struct reading *reading, struct slip slip) {
    struct slips *slips = &reading->slips;
    if (!slips->suspect.at && slip.at > slips->cleared && !reading->word.is_quoted)
        slips->suspect = slip;
}

void rbki_suspect_name(struct reading *reading, const char *known) {
    struct word word = reading->word;
    struct slip slip = reading->slips.near_miss;
    if (reading->is_stored || word.is_quoted)
        return;
    FOR_EACH_CHOICE(name, known)
        if (resembles(word.initials, name.at) && rbki_is_slip(word.text, name))
            slip = (struct slip){word.start, name, true};
    if (slip.at == word.start && !rbki_says_any(word, known) &&
        !rbki_says_any(word, PRINTED_LOOKALIKES))
        suspect(reading, slip);
}

void rbki_suspect_number(struct reading *reading) {
    int32_t number;
    if (rbki_read_integer(reading->word, "", &number) ||
        rbki_read_integer(reading->word, "+", &number))
        suspect(reading, (struct slip){reading->word.start, span_of(""), true});
}

rbk_status rbki_refuse_slip(struct reading *reading, struct slip slip) {
    span typed = rbki_word_at(slip.at, reading->end).text;
    if (span_is_empty(slip.likely))
        return REJECT(reading, slip.at, "unexpected-word",
                      "'%.*s' is a number, and no type, subtype or element", QUOTED(typed));
    return REJECT(reading, slip.at, "unknown-name",
                  "as a new name, '%.*s' goes in double quotes; did you mean '%.*s'?",
                  QUOTED(typed), QUOTED(slip.likely));
}
