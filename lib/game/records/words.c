#include "game/records/words.h"

#include "game/records/pgn.h"

#define ELLIPSIS "\xe2\x80\xa6"
#define HALF "\xc2\xbd"

typedef struct symbol {
    const char *text;
    int glyph;
} symbol;

/*
 * The marks that may be joined to the end of a move. A longer one comes before any that it starts
 * with, so that it is found first. The signs for check and mate stand for no glyph.
 */
static const symbol MARKS[] = {{"+", 0},
                               {"#", 0},
                               {"!!", RBK_GLYPH_BRILLIANT},
                               {"??", RBK_GLYPH_BLUNDER},
                               {"!?", RBK_GLYPH_SPECULATIVE},
                               {"?!", RBK_GLYPH_DUBIOUS},
                               {"!", RBK_GLYPH_GOOD},
                               {"?", RBK_GLYPH_MISTAKE},
                               {"\xe2\x80\xbc" /* ‼ */, RBK_GLYPH_BRILLIANT},
                               {"\xe2\x81\x87" /* ⁇ */, RBK_GLYPH_BLUNDER},
                               {"\xe2\x81\x89" /* ⁉ */, RBK_GLYPH_SPECULATIVE},
                               {"\xe2\x81\x88" /* ⁈ */, RBK_GLYPH_DUBIOUS},
                               {"\xe2\x88\x9e" /* ∞ */, 13},
                               {"\xe2\xa9\xb2" /* ⩲ */, 14},
                               {"\xe2\xa9\xb1" /* ⩱ */, 15},
                               {"\xc2\xb1" /* ± */, 16},
                               {"\xe2\x88\x93" /* ∓ */, 17}};

/* The signs that judge the position. Each is a word of its own. */
static const symbol JUDGEMENTS[] = {{"=", 10},   {"~", 13},   {"+=", 14},  {"+/=", 14}, {"=+", 15},
                                    {"=/+", 15}, {"+/-", 16}, {"-/+", 17}, {"+-", 18},  {"-+", 19}};

static bool ends_word(span text) {
    if (span_is_empty(text))
        return true;
    switch (*text.at) {
    case '{':
    case '(':
    case ')':
    case ';':
    case '[':
    case '$':
    case '*':
    case END_OF_FILE: return true;
    default:
        return !is_digit(*text.at) && !is_letter(*text.at) && rbki_space_width(text.at, text.end);
    }
}

span rbki_take_pgn_word(span *text) {
    const char *start = text->at;
    do
        text->at++;
    while (!ends_word(*text));
    return (span){start, text->at};
}

/* Consumes one side's score, and returns it in half-points. Returns RBK_NONE if there is none. */
static int take_score(span *text) {
    if (rbki_take_text(text, "1/2") || rbki_take_text(text, HALF) || rbki_take_text(text, "0.5"))
        return 1;
    return span_take(text, '1') ? 2 : span_take(text, '0') ? 0 : RBK_NONE;
}

static void skip_spaces_in_line(span *text) {
    for (size_t width; (width = rbki_space_width(text->at, text->end)) && !is_line_end(*text->at);)
        text->at += width;
}

int rbki_take_result(span *text) {
    static const int BY_WHITES_SCORE[] = {RBK_BLACK_WINS, RBK_DRAW, RBK_WHITE_WINS};
    if (span_take(text, '*'))
        return RBK_ONGOING;
    span rest = *text;
    int white = comes_next(rest, '0') || comes_next(rest, '1') || comes_next(rest, *HALF)
                    ? take_score(&rest)
                    : RBK_NONE;
    if (white == RBK_NONE || comes_next(rest, '.'))
        return RBK_NONE;
    span black = rest;
    skip_spaces_in_line(&black);
    if (rbki_take_dash(&black) || span_take(&black, ':')) {
        skip_spaces_in_line(&black);
        if (take_score(&black) != 2 - white)
            return RBK_NONE;
        rest = black;
    } else if (white != 1) {
        return RBK_NONE; /* A lone half is a draw, but a lone 1 is a move's number. */
    }
    if (!ends_word(rest))
        return RBK_NONE;
    *text = rest;
    return BY_WHITES_SCORE[white];
}

bool rbki_take_move_number(span *word) {
    span rest = *word;
    rbki_take_digits(&rest, 0);
    bool is_number = span_is_empty(rest);
    while (span_take(&rest, '.') ||
           (comes_next(rest, *ELLIPSIS) && rbki_take_text(&rest, ELLIPSIS)))
        is_number = true;
    if (is_number)
        *word = rest;
    return is_number;
}

static size_t final_mark_width(span word) {
    if (span_is_empty(word) || is_digit(word.end[-1]))
        return 0;
    for (size_t i = 0; i < COUNT_OF(MARKS); i++) {
        size_t width = strlen(MARKS[i].text);
        if (width <= span_length(word) && memcmp(word.end - width, MARKS[i].text, width) == 0)
            return width;
    }
    return 0;
}

span rbki_split_marks(span *word) {
    const char *end = word->end;
    for (size_t width; (width = final_mark_width(*word)) != 0;)
        word->end -= width;
    return (span){word->end, end};
}

int rbki_take_glyph(span *marks) {
    for (size_t i = 0; i < COUNT_OF(MARKS) && !span_is_empty(*marks);) {
        if (!rbki_take_text(marks, MARKS[i].text))
            i++;
        else if (MARKS[i].glyph)
            return MARKS[i].glyph;
        else
            i = 0;
    }
    return 0;
}

int rbki_glyph_of(span word) {
    if (span_take(&word, '$')) {
        int glyph = (int)rbki_take_digits(&word, UINT8_MAX + 1);
        return span_is_empty(word) ? glyph : RBK_NONE;
    }
    for (size_t i = 0; i < COUNT_OF(JUDGEMENTS) && !is_letter(*word.at); i++)
        if (span_matches(word, JUDGEMENTS[i].text))
            return JUDGEMENTS[i].glyph;
    return RBK_NONE;
}

bool rbki_is_like_move(span word) {
    rbki_split_marks(&word);
    word.end -= !span_is_empty(word) && word.end[-1] == '=';
    if (span_length(word) < 2 || span_length(word) > strlen("Kb1" TIMES_SIGN "c3"))
        return false;
    for (const char *at = word.at; at < word.end; at++)
        if (!*at || !strchr("mgksabcdef12345678x-" TIMES_SIGN, to_lower(*at)))
            return false;
    return is_digit(word.end[-1]) && to_lower(word.end[-2]) >= 'a' && to_lower(word.end[-2]) <= 'f';
}
