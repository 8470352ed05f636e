#include "game/records/tag_text.h"

#include "game/tags.h"

/* The curly quotes that word processors put in place of straight ones. */
#define LEFT_QUOTE "\xe2\x80\x9c"
#define RIGHT_QUOTE "\xe2\x80\x9d"

static span take_name(span *text) {
    rbki_skip_spaces(text);
    const char *start = text->at;
    while (text->at < text->end && is_tag_name_character(*text->at))
        text->at++;
    span name = {start, text->at};
    rbki_skip_spaces(text);
    return name;
}

static bool take_curly_quote(span *text) {
    return rbki_take_text(text, LEFT_QUOTE) || rbki_take_text(text, RIGHT_QUOTE);
}

static bool starts_with_quote(span text) {
    return span_take(&text, '"') || take_curly_quote(&text);
}

span rbki_quoted_tag_name(span text) {
    bool has_bracket = span_take(&text, '[');
    span name = take_name(&text);
    return has_bracket && starts_with_quote(text) ? name : (span){name.at, name.at};
}

bool rbki_starts_with_tag(span text) {
    if (!span_take(&text, '['))
        return false;
    span name = take_name(&text);
    return starts_with_quote(text) || rbki_own_tag(name) != RBK_NONE;
}

/* Whether the name starts like that of a common tag, as WhiteElo, EventDate and TimeControl do. */
static bool is_usual_name(span name) {
    static const char *const STEMS[] = {"Event", "Site",    "Date", "Round",
                                        "White", "Black",   "Time", "Annotator",
                                        "ECO",   "Opening", "UTC",  "PlyCount"};
    for (size_t i = 0; i < COUNT_OF(STEMS); i++) {
        size_t length = strlen(STEMS[i]);
        if (length <= span_length(name) &&
            span_matches((span){name.at, name.at + length}, STEMS[i]))
            return true;
    }
    return rbki_own_tag(name) != RBK_NONE;
}

static bool has_quote(span text) {
    /* Other quotation marks that people use: low, single and angled ones. */
    static const char *const OTHERS[] = {"\xe2\x80\x9e", "\xe2\x80\x98", "\xc2\xab", "\xc2\xbb",
                                         " '"};
    for (; !span_is_empty(text); text.at++) {
        if (starts_with_quote(text))
            return true;
        for (size_t i = 0; i < COUNT_OF(OTHERS); i++)
            if (rbki_take_text(&text, OTHERS[i]))
                return true;
    }
    return false;
}

bool rbki_is_mistyped_tag(span line) {
    line = rbki_trim(line);
    bool closes = !span_is_empty(line) && line.end[-1] == ']';
    bool opens = span_take(&line, '[');
    span rest = line;
    span_take(&rest, '(');
    bool is_usual = is_usual_name(take_name(&rest));
    if (opens || closes)
        return is_usual || has_quote(line);
    return is_usual && starts_with_quote(rest);
}

/*
 * Consumes a quoted value and the `]` after it. Only a quote that is followed by `]` ends the
 * value, so a quote inside it need not be escaped.
 */
static bool take_value(span *text, span *value) {
    bool is_curly = take_curly_quote(text);
    if (!is_curly && !span_take(text, '"'))
        return false;
    value->at = text->at;
    while (text->at < text->end && *text->at != '\n' && *text->at != '\r') {
        value->end = text->at;
        if (*text->at == '\\' && (rbki_take_text(text, "\\\\") || rbki_take_text(text, "\\\"")))
            continue;
        if (!span_take(text, '"') && !(is_curly && take_curly_quote(text))) {
            text->at++;
            continue;
        }
        span after = *text;
        rbki_skip_spaces(&after);
        if (span_take(&after, ']')) {
            *text = after;
            return true;
        }
    }
    return false;
}

bool rbki_take_tag(span *text, span *name, span *value) {
    text->at++;
    *name = take_name(text);
    return !span_is_empty(*name) && take_value(text, value);
}

void rbki_write_tag(writer *out, const char *name, const char *value) {
    write_byte(out, '[');
    rbki_write_text(out, name);
    rbki_write_bytes(out, " \"", 2);
    for (const unsigned char *at = (const unsigned char *)value; *at; at++) {
        bool is_wide_control = at[0] == 0xc2 && at[1] < 0xa0;
        at += is_wide_control;
        if (*at == '"' || *at == '\\')
            write_byte(out, '\\');
        write_byte(out, is_wide_control || *at < ' ' || *at == 0x7f ? ' ' : *at);
    }
    rbki_write_bytes(out, "\"]\n", 3);
}
