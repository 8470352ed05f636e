#include "mastery/language/matcher.h"

#include "core/names.h"
#include "mastery/language/script_forms.h"
#include "mastery/state/names.h"

bool rbki_go_back(struct reading *reading, struct bookmark place) {
    reading->word = place.word;
    COUNT(reading->table, NODES) = place.nodes;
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

bool rbki_enter(struct reading *reading) {
    if (reading->nesting == RBK_CARDS_MAX_NESTING)
        return REFUSE(reading, reading->word.start, RBK_LIMIT, "too-deep",
                      "sets and conditions nest at most %d deep", RBK_CARDS_MAX_NESTING);
    reading->nesting++;
    return true;
}

void rbki_miss(struct reading *reading, span wanted, bool is_literal) {
    struct mismatch *nearest = &reading->nearest;
    if (is_literal)
        rbki_note_near_miss(reading, wanted, false);
    if (reading->word.start > nearest->at)
        nearest->at = reading->word.start;
    if (!nearest->is_second_reading || reading->word.start != nearest->at)
        return;
    nearest->guess.typed = reading->word.text;
    if (is_literal)
        rbki_consider(&nearest->guess, wanted);
    bool is_new = nearest->hushed != nearest->at && nearest->count < COUNT_OF(nearest->wanted);
    for (size_t i = 0; i < nearest->count; i++)
        is_new &= !rbki_spans_match(nearest->wanted[i].text, wanted);
    if (is_new)
        nearest->wanted[nearest->count++] = (struct wanted){wanted, is_literal};
}

/* Hushes the next word, and returns the value for the caller to restore in `nearest.hushed`. */
static const char *hush(struct reading *reading) {
    const char *before = reading->nearest.hushed;
    reading->nearest.hushed = reading->word.start;
    return before;
}

uint32_t rbki_open_node(struct reading *reading, uint8_t op, int32_t value) {
    *APPEND(struct node, reading->table, NODES) =
        (struct node){.op = op, .role = ROLE_VALUE, .value = value, .size = 1};
    return COUNT(reading->table, NODES) - 1;
}

static uint8_t role_called(const struct reading *reading, span key) {
    static const char *const ROLES[] = {
        "value", "speaker", "cards", "holder", "receiver", "entry",   "who",     "given",
        "while", "when",    "needs", "only",   "except",   "targets", "exactly", "most"};
    _Static_assert(FIRST_ROLE + COUNT_OF(ROLES) == ROLE_UP_TO + 1, "each role has a key");
    for (size_t i = 0; i < COUNT_OF(ROLES); i++)
        if (*key.at == *ROLES[i] && span_matches(key, ROLES[i]))
            return (uint8_t)(FIRST_ROLE + i);
    const struct field *fields = reading->vocabulary->schema->fields, *field = fields;
    while (!field->key || *key.at != *field->key || !span_matches(key, field->key))
        field++;
    return (uint8_t)(field - fields);
}

static void add_keyword(struct reading *reading, span word) {
    for (const struct keyword_row *row = reading->vocabulary->keywords; row && row->word; row++) {
        if (*word.at != *row->word || !span_matches(word, row->word))
            continue;
        uint8_t role = role_called(reading, span_of(row->field));
        bool is_name = reading->vocabulary->schema->fields[role].type == FIELD_NAME;
        struct node *node =
            node_at(reading->table, rbki_open_node(reading, NUMBER_BITS, row->value));
        if (is_name)
            *node = (struct node){.op = NAME_PLAIN, .name = (rbk_name)row->value, .size = 1};
        node->role = role;
    }
}

/* The pattern that is being matched: that of a command, or of the phrase whose node is `parent`. */
struct match {
    struct reading *reading;
    struct clauses {
        const char *at, *shared;
    } clauses;
    bool is_command;
    uint32_t parent;
};

/* Moves to the first part of the next clause, or returns false after the last. */
static bool next_clause(struct clauses *clauses) {
    const char *bracket = strchr(clauses->at, '[');
    if (!bracket) {
        bracket = clauses->shared;
        clauses->shared = NULL;
    }
    if (bracket)
        clauses->at = bracket + 1;
    return bracket;
}

static bool match_slot(struct match match, span choice) {
    struct reading *reading = match.reading;
    const char *colon = memchr(choice.at, ':', span_length(choice));
    bool is_hosts = match.is_command && !colon;
    const struct slot *slot = is_hosts ? rbki_hosts_slots : rbki_slots;
    while (*slot->name != *choice.at ||
           !span_matches((span){choice.at, colon ? colon : choice.end}, slot->name))
        slot++;
    struct bookmark start = bookmark_of(reading);
    if (slot->nests && !rbki_enter(reading))
        return false;
    const char *hushed = hush(reading);
    bool fits = slot->read(reading);
    reading->nesting -= slot->nests;
    reading->nearest.hushed = hushed;
    if (!fits) {
        rbki_go_back(reading, start);
        rbki_miss(reading, span_of(slot->description), false);
        return false;
    }

    struct node *read = node_at(reading->table, start.nodes);
    if (colon) {
        read->role = role_called(reading, (span){colon + 1, choice.end});
    } else if (slot->is_one_word && is_hosts) {
        rbki_forget_names(reading->table, start.names);
        COUNT(reading->table, NODES) = start.nodes;
        rbki_open_node(reading, NUMBER_CONSTANT, (int32_t)(start.word.start - reading->text));
        read->role = (uint8_t)(FIRST_HOSTS_ROLE + (slot - rbki_hosts_slots));
    } else if (slot->is_one_word) {
        /* The phrase's own node holds the word. A second direction moves the first up four bits. */
        struct node *parent = node_at(reading->table, match.parent);
        parent->name = read->name;
        parent->value = (int32_t)((uint32_t)parent->value << 4 | (uint32_t)read->value);
        COUNT(reading->table, NODES)--;
    }
    return true;
}

/* A part is one word of a pattern. It is made of choices, which `|` separates. */
static span part_at(const char *at) {
    return (span){at, at + strcspn(at, " .]")};
}

/* The part that follows, or null at the start or end of a clause and at the end of the pattern. */
static const char *part_after(span part) {
    const char *next = part.end + strspn(part.end, ".");
    return *next == ' ' && next[1] != '[' ? next + 1 : NULL;
}

static bool match_part(struct match match, span part) {
    struct reading *reading = match.reading;
    FOR_EACH_CHOICE(choice, part.at) {
        if (is_upper(*choice.at)) {
            if (match_slot(match, choice))
                return true;
        } else if (says_span(reading->word, choice)) {
            if (match.is_command)
                add_keyword(reading, choice);
            return rbki_advance(reading);
        } else {
            rbki_miss(reading, choice, true);
        }
    }
    return false;
}

bool rbki_is_next(struct reading *reading, const char *pattern) {
    FOR_EACH_CHOICE(choice, pattern)
        rbki_miss(reading, choice, true);
    return rbki_says_any(reading->word, pattern);
}

static bool opens_clause(struct clauses clauses, struct word word) {
    while (next_clause(&clauses))
        if (rbki_says_any(word, clauses.at))
            return true;
    return false;
}

/* A list ends at the word that follows it in the pattern, or at one that opens a clause. */
static bool ends_list(struct match match, const char *next_part) {
    struct reading *reading = match.reading;
    if (next_part)
        return rbki_says_any(reading->word, next_part);
    for (struct clauses clause = match.clauses; next_clause(&clause);)
        FOR_EACH_CHOICE(choice, clause.at)
            rbki_note_near_miss(reading, choice, true);
    /* These clauses are types as well, and a type line may go on after one: Unique Token Domain. */
    struct word next = word_after(reading);
    return opens_clause(match.clauses, reading->word) &&
           (!rbki_says_any(reading->word, "token|ally|champion") || !is_word(next) ||
            opens_clause(match.clauses, next));
}

static bool match_optional(struct match match, span part) {
    const char *hushed = hush(match.reading);
    bool fits = match_part(match, part);
    match.reading->nearest.hushed = hushed;
    return fits;
}

static bool match_parts(struct match match, const char *at) {
    struct bookmark start = bookmark_of(match.reading);
    while (at) {
        span part = part_at(at);
        at = part_after(part);
        if (!match_part(match, part))
            return rbki_go_back(match.reading, start);
        while (*part.end == '.' && !ends_list(match, at) && match_optional(match, part))
            continue;
    }
    return !match.reading->status;
}

bool rbki_take_optional(struct reading *reading, const char *keywords) {
    return match_optional((struct match){.reading = reading}, part_at(keywords));
}

/* `used` has a bit for each clause of the pattern that has been given. */
static bool match_clause(struct match match, uint64_t *used) {
    struct reading *reading = match.reading;
    struct bookmark start = bookmark_of(reading);
    const char *hushed = hush(reading);
    struct clauses clause = match.clauses;
    bool fits = false, is_repeat = false;
    for (uint64_t bit = 1; !fits && next_clause(&clause); bit <<= 1) {
        fits = match_parts(match, clause.at);
        if (fits && *used & bit && strchr(clause.at, ']')[1] != '.') {
            is_repeat = true;
            fits = rbki_go_back(reading, start);
        }
        *used |= fits ? bit : 0;
    }
    if (!fits)
        rbki_miss(reading, span_of(""), false);
    if (!fits && is_repeat)
        return REFUSE(reading, start.word.start, RBK_UNREADABLE, "repeated-clause",
                      "'%.*s' is given twice", QUOTED(start.word.text));
    reading->nearest.hushed = hushed;
    return fits;
}

bool rbki_match_command(struct reading *reading, const char *pattern, const char *shared) {
    struct match match = {reading, {pattern, shared}, true, 0};
    struct bookmark start = bookmark_of(reading);
    uint64_t used = 0;
    /* Most patterns are ruled out by their first word, and then there is nothing to take back. */
    if (!reading->nearest.is_second_reading && !is_upper(*pattern) &&
        !rbki_says_any(start.word, pattern))
        return false;
    bool fits = match_parts(match, pattern);
    while (fits && is_word(reading->word))
        fits = match_clause(match, &used);
    return fits || rbki_go_back(reading, start);
}

bool rbki_match_words(struct reading *reading, const char *pattern) {
    return match_parts((struct match){reading, {pattern, NULL}, true, 0}, pattern);
}

bool rbki_match_phrase(struct reading *reading, const char *pattern) {
    uint32_t parent = COUNT(reading->table, NODES) - 1;
    return match_parts((struct match){reading, {pattern, NULL}, false, parent}, pattern);
}

static void write_wanted(writer *out, const struct mismatch *nearest) {
    for (size_t i = 0; i < nearest->count; i++) {
        const char *quote = nearest->wanted[i].is_literal ? "'" : "";
        bool is_last = i + 1 == nearest->count && nearest->count < COUNT_OF(nearest->wanted);
        rbki_write_format(out, "%s%s%.*s%s",
                          !i        ? ""
                          : is_last ? " or "
                                    : ", ",
                          quote, (int)span_length(nearest->wanted[i].text),
                          nearest->wanted[i].text.at, quote);
    }
    if (nearest->count == COUNT_OF(nearest->wanted))
        rbki_write_text(out, " or the like");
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

void rbki_write_pattern(writer *out, const char *pattern) {
    while (*pattern) {
        if (*pattern == ':')
            pattern += strcspn(pattern, "| .]");
        else
            write_byte(out, (unsigned char)*pattern++);
    }
}
