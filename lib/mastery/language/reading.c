#include "mastery/language/reading.h"

bool rbki_go_back(struct reading *reading, struct bookmark place) {
    reading->word = place.word;
    COUNT(reading->table, NODES) = place.nodes;
    if (COUNT(reading->table, NAMES) > place.names)
        rbki_forget_names(reading->table, place.names);
    if (reading->slips.suspect.at && reading->slips.suspect.at >= place.word.start)
        reading->slips.suspect.at = NULL;
    return false;
}

bool rbki_advance(struct reading *reading) {
    struct word next = word_after(reading);
    size_t work = (size_t)(next.end - reading->word.start);
    if (work > reading->work_left)
        return REFUSE(reading, reading->word.start, RBK_LIMIT, "too-complex",
                      "this line is too complex; work out a part of it with 'let'");
    reading->work_left -= work;
    reading->word = next;
    return !reading->status;
}

static NEVER_INLINE void collect_wanted(struct reading *reading, span wanted, bool is_literal) {
    struct mismatch *nearest = &reading->nearest;
    nearest->guess.typed = reading->word.text;
    if (is_literal)
        rbki_consider(&nearest->guess, wanted);
    bool is_new = nearest->hushed != nearest->at && nearest->count < COUNT_OF(nearest->wanted);
    for (size_t i = 0; i < nearest->count; i++)
        is_new &= !rbki_spans_match(nearest->wanted[i].text, wanted);
    if (is_new)
        nearest->wanted[nearest->count++] = (struct wanted){wanted, is_literal};
}

void rbki_miss(struct reading *reading, span wanted, bool is_literal) {
    note_mismatch(reading, reading->word.start);
    if (reading->nearest.is_second_reading && reading->word.start == reading->nearest.at)
        collect_wanted(reading, wanted, is_literal);
    if (is_literal)
        rbki_note_near_miss(reading, wanted, false);
}

uint32_t rbki_open_node(struct reading *reading, uint8_t op, int32_t value) {
    *APPEND(struct node, reading->table, NODES) =
        (struct node){.op = op, .role = ROLE_VALUE, .value = value, .size = 1};
    return COUNT(reading->table, NODES) - 1;
}

bool rbki_take_optional(struct reading *reading, const char *keywords) {
    const char *hushed = hush(reading);
    bool is_found = false;
    FOR_EACH_CHOICE(choice, keywords)
        if ((is_found = finds_keyword(reading, choice)))
            break;
    reading->nearest.hushed = hushed;
    return is_found && rbki_advance(reading);
}

static void write_wanted(writer *out, const struct mismatch *nearest) {
    bool is_full = nearest->count == COUNT_OF(nearest->wanted);
    for (size_t i = 0; i < nearest->count; i++) {
        struct wanted wanted = nearest->wanted[i];
        if (i)
            rbki_write_text(out, i + 1 == nearest->count && !is_full ? " or " : ", ");
        rbki_write_format(out, wanted.is_literal ? "'%.*s'" : "%.*s", (int)span_length(wanted.text),
                          wanted.text.at);
    }
    rbki_write_text(out, is_full ? " or the like" : "");
}

void rbki_report_mismatch(struct reading *reading, struct word first) {
    const struct mismatch *nearest = &reading->nearest;
    struct word before = first, found = first;
    while (is_word(found) && found.start < nearest->at) {
        before = found;
        found = rbki_word_at(found.end, reading->end);
    }
    /* A misspelt keyword may have been read as a name, so that only the word after it failed. */
    struct guess guess = nearest->guess;
    if (!guess.best.at && reading->slips.near_miss.at == before.start)
        guess.best = reading->slips.near_miss.likely;
    char buffer[sizeof reading->error->message];
    writer out = writer_to(buffer, sizeof buffer);
    bool is_verb = found.start == first.start;
    if (is_verb) {
        rbki_write_format(&out, "unknown command '%.*s'", QUOTED(found.text));
    } else if (nearest->count) {
        rbki_write_format(&out, "'%.*s' must be followed by ", QUOTED(before.text));
        write_wanted(&out, nearest);
        if (is_word(found))
            rbki_write_format(&out, ", not '%.*s'", QUOTED(found.text));
    } else {
        rbki_write_format(&out, "'%.*s' does not belong after '%.*s'%s", QUOTED(found.text),
                          QUOTED(before.text),
                          guess.best.at ? "" : "; a name of several words goes in double quotes");
    }
    (void)REFUSE(reading, found.start, RBK_UNREADABLE,
                 is_verb ? "unknown-command" : "unexpected-word", "%.*s%s%.*s%s",
                 (int)(out.length < sizeof buffer ? out.length : sizeof buffer), buffer,
                 SUGGESTION(guess));
}
