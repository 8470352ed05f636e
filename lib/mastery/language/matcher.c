#include "mastery/language/matcher.h"

/* Compares a word of a pattern with one of a table, in which case matters. */
static bool is_key(span word, const char *key) {
    if (*word.at != *key)
        return false;
    while (word.at < word.end && *word.at == *key)
        word.at++, key++;
    return span_is_empty(word) && !*key;
}

uint8_t rbki_role_called(const struct reading *reading, span key) {
    static const char ROLES[][sizeof "new_subtype"] = {
        "value",    "speaker",   "cards",       "holder",      "receiver", "entry",
        "who",      "given",     "while",       "when",        "needs",    "only",
        "except",   "targets",   "manner",      "lasting",     "exactly",  "most",
        "choices",  "if",        "or",          "wording",     "limit",    "alteration",
        "new_type", "new_class", "new_subtype", "new_element", "new_name"};
    _Static_assert(FIRST_ROLE + COUNT_OF(ROLES) == BY_PLUS, "each role has a key");
    for (size_t i = 0; i < COUNT_OF(ROLES); i++)
        if (is_key(key, ROLES[i]))
            return (uint8_t)(FIRST_ROLE + i);
    const struct field *fields = reading->vocabulary->schema->fields, *field = fields;
    while (!field->key || !is_key(key, field->key))
        field++;
    return (uint8_t)(field - fields);
}

void rbki_add_keyword(struct reading *reading, span word) {
    char initial = to_lower(*word.at), second = to_lower(word.at[span_length(word) > 1]);
    for (const struct keyword_row *row = reading->vocabulary->keywords; row && row->word; row++) {
        if (initial != *row->word || second != row->word[1] || !span_matches(word, row->word))
            continue;
        uint8_t role = rbki_role_called(reading, span_of(row->field));
        bool is_name =
            role < FIRST_ROLE && reading->vocabulary->schema->fields[role].type == FIELD_NAME;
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

static const struct slot *find_slot(const struct slot *slot, span name, bool is_hosts) {
    for (; slot->name; slot++)
        if (is_key(name, slot->name) && (is_hosts || slot->use != FOR_HOSTS))
            return slot;
    return NULL;
}

static NEVER_INLINE bool match_slot(const struct match *match, span choice) {
    struct reading *reading = match->reading;
    const char *colon = memchr(choice.at, ':', span_length(choice));
    span name = {choice.at, colon ? colon : choice.end};
    bool is_hosts = match->is_command && !colon;
    const struct slot *one_word = find_slot(reading->slots->words, name, is_hosts),
                      *slot = one_word;
    if (!slot)
        slot = find_slot(is_hosts ? reading->slots->questions : reading->slots->phrases, name,
                         is_hosts);
    struct bookmark start = bookmark_of(reading);
    if (slot->use == NESTS && reading->nesting == RBK_CARDS_MAX_NESTING)
        return REFUSE(reading, reading->word.start, RBK_LIMIT, "too-deep",
                      "sets and conditions nest at most %d deep", RBK_CARDS_MAX_NESTING);
    reading->nesting += slot->use == NESTS;
    const char *hushed = hush(reading);
    bool fits = slot->read(reading);
    reading->nesting -= slot->use == NESTS;
    reading->nearest.hushed = hushed;
    if (!fits) {
        rbki_go_back(reading, start);
        miss_slot(reading, slot->description);
        return false;
    }

    struct node *read = node_at(reading->table, start.nodes);
    if (colon) {
        read->role = rbki_role_called(reading, (span){colon + 1, choice.end});
        if (read->role == ROLE_WHILE || read->role == ROLE_IF)
            *(read->role == ROLE_IF ? &reading->if_words : &reading->while_words) =
                (span){start.word.start, reading->word.start};
    } else if (one_word && is_hosts) {
        rbki_forget_names(reading->table, start.names);
        COUNT(reading->table, NODES) = start.nodes;
        rbki_open_node(reading, NUMBER_CONSTANT, (int32_t)(start.word.start - reading->text));
        read->role = (uint8_t)(FIRST_HOSTS_ROLE + (slot - reading->slots->words));
    } else if (one_word) {
        /* The phrase's own node holds the word. A second direction moves the first up four bits. */
        struct node *parent = node_at(reading->table, match->parent);
        parent->name = read->name;
        parent->value = (int32_t)((uint32_t)parent->value << 4 | (uint32_t)read->value);
        COUNT(reading->table, NODES)--;
    }
    return true;
}

/* A part is one word of a pattern. It is made of choices, which `|` separates. */
static bool match_part(const struct match *match, const char *part) {
    struct reading *reading = match->reading;
    FOR_EACH_CHOICE(choice, part) {
        if (is_upper(*choice.at)) {
            if (match_slot(match, choice))
                return true;
        } else if (finds_keyword(reading, choice)) {
            if (match->is_command)
                rbki_add_keyword(reading, choice);
            return rbki_advance(reading);
        }
    }
    return false;
}

bool rbki_can_begin(struct reading *reading, const char *pattern) {
    FOR_EACH_CHOICE(choice, pattern)
        if (is_upper(*choice.at) || finds_keyword(reading, choice))
            return true;
    return false;
}

static bool opens_clause(struct clauses clauses, struct word word) {
    while (next_clause(&clauses))
        if (rbki_says_any(word, clauses.at))
            return true;
    return false;
}

/*
 * A stored text may use these words as types, and must still be read. So one of them ends a list of
 * types only if it is in lower case and another word follows, and no name is taken for a
 * misspelling of one.
 */
static const char LATER_CLAUSES[] = "class|memory|reserve|speed|durability|back|state";

static bool is_later_clause(span keyword) {
    FOR_EACH_CHOICE(later, LATER_CLAUSES)
        if (rbki_spans_match(later, keyword))
            return true;
    return false;
}

/* A list ends at the word that follows it in the pattern, or at one that opens a clause. */
static bool ends_list(const struct match *match, const char *next_part) {
    struct reading *reading = match->reading;
    if (next_part)
        return rbki_says_any(reading->word, next_part);
    for (struct clauses clause = match->clauses; next_clause(&clause);)
        FOR_EACH_CHOICE(choice, clause.at)
            if (resembles(reading->word.initials, choice.at) &&
                rbki_is_near_miss(reading, choice) && !is_later_clause(choice))
                rbki_note_near_miss(reading, choice, true);
    /* These clauses are types as well, and a type line may go on after one: Unique Token Domain. */
    struct word next = word_after(reading);
    if (rbki_says_any(reading->word, LATER_CLAUSES) &&
        (is_upper(*reading->word.start) || !is_word(next)))
        return false;
    return opens_clause(match->clauses, reading->word) &&
           (!rbki_says_any(reading->word, "token|ally|champion") || !is_word(next) ||
            opens_clause(match->clauses, next));
}

/* Matches the parts from `at` up to the next bracket, or to the end of the pattern. */
static bool match_parts(const struct match *match, const char *at) {
    struct bookmark start = bookmark_of(match->reading);
    while (at) {
        span part = choice_at(at);
        while (*part.end == '|')
            part.end = choice_at(part.end + 1).end;
        const char *after = *part.end == '.' ? part.end + strlen("...") : part.end;
        at = *after == ' ' && after[1] != '[' ? after + 1 : NULL;
        if (!match_part(match, part.at))
            return rbki_go_back(match->reading, start);
        for (bool goes_on = *part.end == '.'; goes_on && !ends_list(match, at);) {
            const char *hushed = hush(match->reading);
            goes_on = match_part(match, part.at);
            match->reading->nearest.hushed = hushed;
        }
    }
    return !match->reading->status;
}

/* `used` has a bit for each clause of the pattern that has been given. */
static bool match_clause(const struct match *match, uint64_t *used) {
    struct reading *reading = match->reading;
    struct bookmark start = bookmark_of(reading);
    const char *hushed = hush(reading);
    struct clauses clause = match->clauses;
    bool fits = false, is_repeat = false;
    for (uint64_t bit = 1; !fits && next_clause(&clause); bit <<= 1) {
        fits = rbki_can_begin(reading, clause.at) && match_parts(match, clause.at);
        if (fits && *used & bit && strchr(clause.at, ']')[1] != '.') {
            is_repeat = true;
            fits = rbki_go_back(reading, start);
        }
        *used |= fits ? bit : 0;
    }
    if (!fits)
        miss_slot(reading, "");
    if (!fits && is_repeat)
        return REFUSE(reading, start.word.start, RBK_UNREADABLE, "repeated-clause",
                      "'%.*s' is given twice", QUOTED(start.word.text));
    reading->nearest.hushed = hushed;
    return fits;
}

bool rbki_match_clauses(struct reading *reading, const char *pattern, const char *shared) {
    struct match match = {reading, {pattern, shared}, true, 0};
    uint64_t used = 0;
    while (is_word(reading->word))
        if (!match_clause(&match, &used))
            return false;
    return true;
}

bool rbki_match_command(struct reading *reading, const char *pattern, const char *shared) {
    struct match match = {reading, {pattern, shared}, true, 0};
    struct bookmark start = bookmark_of(reading);
    return (match_parts(&match, pattern) && rbki_match_clauses(reading, pattern, shared)) ||
           rbki_go_back(reading, start);
}

bool rbki_match_words(struct reading *reading, const char *pattern) {
    return match_parts(&(struct match){reading, {pattern, NULL}, true, 0}, pattern);
}

bool rbki_match_phrase(struct reading *reading, const char *pattern) {
    uint32_t parent = COUNT(reading->table, NODES) - 1;
    return match_parts(&(struct match){reading, {pattern, NULL}, false, parent}, pattern);
}
