#include "grammar.h"

#include "lines.h"

#include <rulebook/mastery.h>

#include <string.h>
#include <strings.h>

static uint16_t key_named(const word *one, const char *(*key_of)(int32_t), int32_t last) {
    int32_t value = says(one, "unknown") ? 0 : find_key(one->text, key_of, 1, last);
    return value > 0 && !one->is_quoted ? (uint16_t)value : 0;
}

uint16_t zone_named(const word *one) {
    return says(one, "intent") ? RBK_ZONE_INTENT : key_named(one, rbk_zone_key, RBK_ZONE_OUTSIDE);
}

uint16_t direction_named(const word *one) {
    return key_named(one, rbk_direction_key, RBK_WEST);
}

uint16_t event_named(const word *one) {
    return key_named(one, rbk_event_key, RBK_EVENT_OMENS_COUNTED);
}

bool is_amount(const word *one) {
    int32_t number;
    return says(one, "x") || (!one->is_quoted && read_integer(one->text, "", &number));
}

static bool is_threshold(const word *one) {
    int32_t number;
    return read_integer(one->text, "+", &number);
}

static bool is_zone(const word *one) {
    return zone_named(one);
}

static bool is_direction(const word *one) {
    return direction_named(one);
}

static bool is_event(const word *one) {
    return event_named(one);
}

static bool is_name(const word *one) {
    return !says(one, ":");
}

typedef struct slot_kind {
    const char *name;
    const char *description;
    bool (*fits)(const word *one);
} slot_kind;

static const slot_kind SLOTS[] = {
    {"N", "a number", is_amount},
    {"N+", "a number and a plus", is_threshold},
    {"ZONE", "a zone", is_zone},
    {"FILE", "a file", is_name},
    {"DIRECTION", "a direction", is_direction},
    {"EVENT", "a kind of event", is_event},
    {"NAME", "a name", is_name},
    {"PLAYER", "a player", is_name},
    {"CARD", "a card", is_name},
    {"MASTERY", "a mastery", is_name},
    {"COUNTER", "a kind of counter", is_name},
    {"HOLDER", "a card or a player", is_name},
    {"OPTION", "an option", is_name},
    {"QUESTION", "a question", is_name},
    {"VALUE", "a value", is_name},
};

static const slot_kind *slot_at(const char *choice, size_t length) {
    for (size_t i = 0; i < sizeof SLOTS / sizeof *SLOTS; i++)
        if (strlen(SLOTS[i].name) == length && strncmp(choice, SLOTS[i].name, length) == 0)
            return &SLOTS[i];
    return NULL;
}

static size_t choice_length(const char *choice) {
    return strcspn(choice, "| .]");
}

static const char *next_choice(const char *choice) {
    choice += choice_length(choice);
    return *choice == '|' ? choice + 1 : NULL;
}

/* Returns the part that follows in the same head or clause, or null. */
static const char *next_part(const char *part) {
    part += strcspn(part, " ]");
    return *part == ' ' && part[1] != '[' ? part + 1 : NULL;
}

static bool fits(const char *part, word *one) {
    for (const char *choice = part; choice; choice = next_choice(choice)) {
        size_t length = choice_length(choice);
        const slot_kind *slot = slot_at(choice, length);
        if (slot ? slot->fits(one)
                 : !one->is_quoted && strlen(one->text) == length &&
                       strncasecmp(one->text, choice, length) == 0) {
            one->slot = slot ? slot->name : NULL;
            one->clause = NULL;
            return true;
        }
    }
    return false;
}

/* Notes that `part`, if there is one, was wanted at a word. */
static void miss(mismatch *nearest, size_t at, const char *part) {
    if (at > nearest->at)
        *nearest = (mismatch){.at = at};
    for (const char *choice = part; at == nearest->at && choice; choice = next_choice(choice)) {
        const slot_kind *slot = slot_at(choice, choice_length(choice));
        char wanted[48];
        if (slot)
            snprintf(wanted, sizeof wanted, "%s", slot->description);
        else
            snprintf(wanted, sizeof wanted, "'%.*s'", (int)choice_length(choice), choice);
        size_t used = strlen(nearest->wanted);
        if (!strstr(nearest->wanted, wanted))
            snprintf(nearest->wanted + used, sizeof nearest->wanted - used, "%s%s",
                     used ? " or " : "", wanted);
    }
}

/* Returns where a head or clause ends that starts at the word `at`, or 0. */
static size_t match_parts(const char *part, phrase text, size_t at, mismatch *nearest) {
    for (; part; part = next_part(part)) {
        if (at == text.count || !fits(part, &text.words[at])) {
            miss(nearest, at, part);
            return 0;
        }
        const char *next = next_part(part);
        bool is_list = part[strcspn(part, " ].")] == '.';
        for (at++; is_list && at < text.count; at++)
            if ((next && fits(next, &text.words[at])) || !fits(part, &text.words[at]))
                break;
    }
    return at;
}

static bool repeats(const char *clause, phrase text, size_t at) {
    if (clause[strcspn(clause, "]") + 1] == '.')
        return false;
    for (size_t i = 0; i < at; i++)
        if (text.words[i].clause == clause)
            return true;
    return false;
}

static size_t match_clause(const char *pattern, phrase text, size_t at, mismatch *nearest) {
    miss(nearest, at, NULL);
    for (const char *clause = pattern; (clause = strchr(clause, '['));) {
        clause++;
        size_t end = fits(clause, &text.words[at]) ? match_parts(clause, text, at, nearest) : 0;
        if (end && repeats(clause, text, at)) {
            *nearest = (mismatch){.at = at, .is_repeat = true};
            return 0;
        }
        if (end) {
            text.words[at].clause = clause;
            return end;
        }
    }
    return 0;
}

bool match(const char *pattern, phrase text, mismatch *nearest) {
    size_t at = match_parts(pattern, text, 0, nearest);
    while (at && at < text.count)
        at = match_clause(pattern, text, at, nearest);
    return at;
}

void describe_mismatch(const mismatch *nearest, phrase text, char *message, size_t size) {
    const char *before = text.words[nearest->at - 1].text;
    const char *found = nearest->at < text.count ? text.words[nearest->at].text : NULL;
    if (!found)
        snprintf(message, size, "'%s' must be followed by %s", before, nearest->wanted);
    else if (nearest->is_repeat)
        snprintf(message, size, "'%s' is given twice", found);
    else if (*nearest->wanted)
        snprintf(message, size, "'%s' must be followed by %s, not '%s'", before, nearest->wanted,
                 found);
    else
        snprintf(message, size,
                 "'%s' does not belong after '%s'; a name of several words goes in double quotes",
                 found, before);
}

bool fills(const word *one, const char *slot) {
    return one->slot && strcmp(one->slot, slot) == 0;
}

bool opens(const word *one, const char *clause) {
    size_t length = strlen(clause);
    return one->clause && strncmp(one->clause, clause, length) == 0 &&
           (one->clause[length] == ' ' || one->clause[length] == ']');
}

static const word *find_word(phrase text, bool (*is)(const word *, const char *),
                             const char *wanted) {
    for (size_t i = 0; i < text.count; i++)
        if (is(&text.words[i], wanted))
            return &text.words[i];
    return NULL;
}

const word *find_slot(phrase text, const char *slot) {
    return find_word(text, fills, slot);
}

const word *find_clause(phrase text, const char *clause) {
    return find_word(text, opens, clause);
}
