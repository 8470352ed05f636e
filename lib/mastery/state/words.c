#include "mastery/state/words.h"

#include "mastery/state/names.h"

const bool rbki_ends_choice[UINT8_MAX + 1] = {
    ['\0'] = true, [' '] = true, ['.'] = true, [']'] = true, ['|'] = true};

/* Word processors curl apostrophes (U+2018 to U+201B) and double quotes (U+201C to U+201F). */
static bool is_curled(const char *at, const char *end, unsigned first) {
    return end - at >= 3 && at[0] == '\xe2' && at[1] == '\x80' && (unsigned char)at[2] - first < 4;
}

static size_t quote_width(const char *at, const char *end) {
    return at < end && *at == '"' ? 1 : is_curled(at, end, 0x9c) ? 3 : 0;
}

static size_t blank_width(const char *at, const char *end) {
    return at < end && (*at == ',' || *at == ' ') ? 1 : rbki_space_width(at, end);
}

static bool ends_word(const char *at, const char *end) {
    return *at == ' ' || (*at == ':' || blank_width(at, end) || quote_width(at, end));
}

static bool is_continuation(const char *at, const char *end) {
    if (at == end || *at++ != '\\')
        return false;
    for (size_t width; (width = rbki_space_width(at, end)); at += width)
        if (*at == '\n' || *at == '\r')
            return true;
    return false;
}

/* These bytes, the letters among them, are neither blanks, quotes nor colons. */
static bool is_ordinary(char c) {
    return (signed char)c > ':';
}

static NEVER_INLINE struct word any_word_at(const char *at, const char *end) {
    for (size_t width; (width = is_continuation(at, end) ? 1 : blank_width(at, end));)
        at += width;
    struct word word = {{at, at}, at, at, quote_width(at, end), false, 0};
    if (at == end || *at == '#')
        return word;
    if (word.is_quoted) {
        word.text.at = at += quote_width(at, end);
        while (at < end && (is_ordinary(*at) || !quote_width(at, end)))
            at++;
    } else if (*at++ != ':') {
        while (at < end && (is_ordinary(*at) || !ends_word(at, end)))
            at++;
    }
    word.text.end = at;
    word.end = word.is_quoted ? at + quote_width(at, end) : at;
    word.initials = word.is_quoted ? 0 : initials_of(word.text);
    return word;
}

/* Most words are letters between spaces. Those take a short cut. */
struct word rbki_word_at(const char *at, const char *end) {
    while (at < end && *at == ' ')
        at++;
    span text = {at, at};
    while (text.end < end && is_ordinary(*text.end))
        text.end++;
    if (span_is_empty(text) || *at == '\\' || (text.end < end && *text.end != ' '))
        return any_word_at(at, end);
    return (struct word){text, text.at, text.end, false, false, initials_of(text)};
}

/* Whether a line ends in a backslash. One inside a name or a comment does not count. */
static bool goes_on(span line, const char *end) {
    if (!memchr(line.at, '\\', span_length(line)))
        return false;
    struct word last = rbki_word_at(line.at, line.end);
    while (is_word(rbki_word_at(last.end, line.end)))
        last = rbki_word_at(last.end, line.end);
    return is_word(last) && is_continuation(last.start, end);
}

span rbki_take_joined_line(span *text, uint32_t *count) {
    span whole = {text->at, text->at}, line;
    do {
        line.at = text->at;
        line.end = line.at;
        while (line.end < text->end &&
               (*line.end > '\r' || (*line.end != '\n' && *line.end != '\r')))
            line.end++;
        whole.end = text->at = line.end;
        rbki_take_line_end(text);
        ++*count;
    } while (goes_on(line, text->end));
    return whole;
}

bool rbki_says_any(struct word word, const char *keywords) {
    FOR_EACH_CHOICE(choice, keywords)
        if (resembles(word.initials, choice.at) && says_span(word, choice))
            return true;
    return false;
}

static bool is_control(const char *at, const char *end) {
    unsigned char byte = (unsigned char)*at;
    if (byte == 0xc2)
        return (unsigned char)at[1] < 0xa0;
    return byte == 0x7f || (byte < ' ' && !rbki_space_width(at, end));
}

const char *rbki_word_fault(struct word word) {
    if (word.is_quoted && word.end == word.text.end)
        return "a double quote is never closed";
    if (word.is_quoted && span_is_empty(rbki_trim(word.text)))
        return "a name is empty";
    if (rbki_is_plain_text(word.text))
        return NULL;
    bool is_sound = !rbki_utf8_fault(word.text);
    for (const char *at = word.text.at; is_sound && at < word.text.end; at++)
        is_sound = !is_control(at, word.text.end);
    return is_sound ? NULL : "the line is not UTF-8 text, or holds a control character";
}

bool rbki_read_integer(struct word word, const char *suffix, int32_t *number) {
    span text = word.text;
    if (span_is_empty(text) || is_ordinary(*text.at))
        return false;
    bool is_negative = !span_take(&text, '+') && rbki_take_dash(&text);
    const char *first = text.at;
    int64_t value = rbki_take_digits(&text, UINT32_MAX);
    if (word.is_quoted || text.at == first || value > INT32_MAX || !span_matches(text, suffix))
        return false;
    *number = (int32_t)(is_negative ? -value : value);
    return true;
}

void rbki_write_spelling(writer *out, span name) {
    for (name = rbki_trim(name); !span_is_empty(name);) {
        if (rbki_space_width(name.at, name.end)) {
            rbki_skip_spaces(&name);
            write_byte(out, ' ');
        } else if (is_curled(name.at, name.end, 0x98)) {
            name.at += 3;
            write_byte(out, '\'');
        } else {
            write_byte(out, (unsigned char)*name.at++);
        }
    }
}

span rbki_spell(span name, struct spelling *buffer) {
    if (rbki_is_tidy(name))
        return name;
    writer out = writer_to(buffer->bytes, sizeof buffer->bytes);
    rbki_write_spelling(&out, name);
    return (span){buffer->bytes,
                  buffer->bytes + (out.length < out.capacity ? out.length : out.capacity)};
}

/* Whether `edits` edits or fewer turn `a` into `b`. To swap two neighbours is one edit. */
static NEVER_INLINE bool is_within(span a, span b, size_t edits) {
    while (a.at < a.end && b.at < b.end && to_lower(*a.at) == to_lower(*b.at))
        a.at++, b.at++;
    if (span_is_empty(a) || span_is_empty(b))
        return span_length(a) + span_length(b) <= edits;
    if (!edits--)
        return false;
    span a_rest = {a.at + 1, a.end}, b_rest = {b.at + 1, b.end};
    bool is_swap = !span_is_empty(a_rest) && !span_is_empty(b_rest) &&
                   to_lower(a.at[0]) == to_lower(b.at[1]) && to_lower(a.at[1]) == to_lower(b.at[0]);
    return is_within(a_rest, b_rest, edits) || is_within(a_rest, b, edits) ||
           is_within(a, b_rest, edits) ||
           (is_swap && is_within((span){a.at + 2, a.end}, (span){b.at + 2, b.end}, edits));
}

/* The quick tests come first, since this runs for many of the keywords that a reading misses. */
bool rbki_is_slip(span typed, span word) {
    size_t length = span_length(typed), wanted = span_length(word);
    if (length < 2 || wanted < 2 || length > wanted + 1 || wanted > length + 1)
        return false;
    /* One slip cannot change both ends of a word, except by swapping its only two letters. */
    if (length > 2 && (*typed.at ^ *word.at) & 31 && (typed.end[-1] ^ word.end[-1]) & 31)
        return false;
    return is_within(typed, word, 1) && !is_within(typed, word, 0);
}

/* The longer a word is, the further from it a guess may be. */
void rbki_consider(struct guess *guess, span word) {
    size_t length = span_length(word), most = length < 2 ? 0 : length < 6 ? 1 : length < 12 ? 2 : 3;
    size_t typed = span_length(guess->typed);
    if (typed < 2 || typed > length + most || length > typed + most ||
        is_within(guess->typed, word, 0))
        return;
    for (size_t edits = 1; edits <= most && (!guess->best.at || edits < guess->edits); edits++)
        if (is_within(guess->typed, word, edits))
            *guess = (struct guess){guess->typed, word, edits};
}
