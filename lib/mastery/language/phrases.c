#include "mastery/language/phrases.h"

#include "mastery/language/forms.h"
#include "mastery/language/stack_phrases.h"
#include "mastery/state/cards.h"

// clang-format off
enum {
    ON_FIELD = 1 << RBK_ZONE_FIELD,
    OF_PLAYERS = ON_FIELD | GROUP_IS_PLAYERS
};

static const struct noun {
    const char *words;
    int32_t group; /* The value of its SET_GROUP node: zones and GROUP_ bits. */
    uint8_t test;
    rbk_name name;
} NOUNS[] = {
    {"card|cards", ALL_ZONES & ~(1 << RBK_ZONE_PANTHEON), 0, 0},
    {"object|objects", ON_FIELD, 0, 0},
    {"unit|units", ON_FIELD, TEST_UNIT, 0},
    {"ally|allies", ON_FIELD, TEST_TRAIT, RBK_NAME_ALLY},
    {"champion|champions", ON_FIELD, TEST_TRAIT, RBK_NAME_CHAMPION},
    {"omen|omens", 1 << RBK_ZONE_BANISHMENT | GROUP_NAMES_ZONES, TEST_COUNTER, RBK_NAME_OMEN},
    {"player|players", OF_PLAYERS, TEST_TRAIT, RBK_NAME_CHAMPION},
    {"opponent|opponents", OF_PLAYERS, TEST_TRAIT, RBK_NAME_CHAMPION},
};
// clang-format on

/* These words are never read as adjectives, so the search for a group's noun stops at one. */
static const char JOINING_WORDS[][sizeof "opposing"] = {
    "of",     "to",   "from",   "with",  "in",    "on",    "by",       "is",    "are",   "and",
    "or",     "but",  "for",    "as",    "while", "when",  "where",    "needs", "until", "there",
    "facing", "only", "except", "plus",  "minus", "times", "per",      "up",    "if",    "at",
    "not",    "no",   "each",   "every", "all",   "your",  "opposing", "the"};

static bool starts_with(const char *pattern, const char *start) {
    return *pattern == *start && strncmp(pattern, start, strlen(start)) == 0;
}

/*
 * Any word can be a name, so a phrase that starts with one is tried only if its second word is
 * there. Otherwise an error would blame the word after a misspelt one.
 */
static bool is_worth_trying(const struct reading *reading, const char *pattern) {
    if (starts_with(pattern, "NAME ") || starts_with(pattern, "COUNTER "))
        return rbki_says_any(word_after(reading), strchr(pattern, ' ') + 1);
    if (starts_with(pattern, "the NAME ")) {
        struct word third = rbki_word_at(word_after(reading).end, reading->end);
        return rbki_says_any(third, pattern + strlen("the NAME "));
    }
    if (reading->takes_waiver && starts_with(pattern, "without COUNTER"))
        return !says(word_after(reading), "paying");
    /* In "banish each ally with 1 omen", the `with` belongs to `banish`, not to the group. */
    int32_t number;
    if (starts_with(pattern, "with COUNTER") && says(reading->word, "with"))
        return !says(word_after(reading), "x") &&
               !rbki_read_integer(word_after(reading), "", &number);
    return true;
}

static bool try_phrase(struct reading *reading, const struct phrase *phrase) {
    struct bookmark start = bookmark_of(reading);
    uint32_t count = 0;
    for (; count < COUNT_OF(phrase->ops) && phrase->ops[count]; count++)
        rbki_open_node(reading, phrase->ops[count], 0);
    node_at(reading->table, start.nodes + count - 1)->value = phrase->value;
    if (phrase->ops[0] == SET_GROUP && count > 1) /* Such a phrase stands for objects. */
        node_at(reading->table, start.nodes)->value = ON_FIELD;
    if (!rbki_match_phrase(reading, phrase->pattern))
        return rbki_go_back(reading, start);
    while (count-- > 0)
        close_node(reading, start.nodes + count);
    return true;
}

bool rbki_read_phrase(struct reading *reading, const struct phrase *phrases) {
    const char *hushed = hush(reading), *at = reading->word.start;
    const struct phrase *phrase = phrases;
    uint32_t initials = initials_to_try(reading);
    for (const char *pattern; (pattern = phrase->pattern); phrase++)
        if ((resembles(initials, pattern) || is_upper(*pattern)) && !reading->status &&
            rbki_can_begin(reading, pattern) && is_worth_trying(reading, pattern) &&
            try_phrase(reading, phrase))
            break;
    if (phrase != phrases)
        note_mismatch(reading, at);
    reading->nearest.hushed = hushed;
    return phrase->pattern;
}

/* Puts the nodes from `first` on inside a new one. */
static bool wrap_nodes(struct reading *reading, uint32_t first, uint8_t op) {
    *(struct node *)rbki_insert(reading->table, NODES, first, 1) =
        (struct node){.op = op, .role = ROLE_VALUE};
    return close_node(reading, first);
}

/* Terms are joined from left to right, so the language needs no parentheses. */
struct chain {
    bool (*read_term)(struct reading *reading);
    uint8_t op;
    struct {
        const char *word;
        uint8_t role;
    } joints[7];
};

static bool read_next_term(struct reading *reading, const struct chain *chain, uint8_t *last_role) {
    struct bookmark start = bookmark_of(reading);
    for (size_t i = 0; i < COUNT_OF(chain->joints) && chain->joints[i].word; i++) {
        uint8_t role = chain->joints[i].role;
        if ((role == BY_ELSE && *last_role != BY_IF) ||
            !rbki_take_optional(reading, chain->joints[i].word))
            continue;
        if ((role == BY_UP_TO && !rbki_take_optional(reading, "to")) ||
            !(role == BY_IF ? rbki_match_phrase(reading, "CONDITION") : chain->read_term(reading)))
            break;
        node_at(reading->table, start.nodes)->role = *last_role = role;
        return true;
    }
    return rbki_go_back(reading, start);
}

static bool read_chain(struct reading *reading, const struct chain *chain) {
    uint32_t first = COUNT(reading->table, NODES), terms = 1;
    if (!chain->read_term(reading))
        return false;
    for (uint8_t last_role = 0; read_next_term(reading, chain, &last_role);)
        terms++;
    return terms == 1 || wrap_nodes(reading, first, chain->op);
}

static bool read_term(struct reading *reading) {
    int32_t number;
    if (rbki_read_integer(reading->word, "", &number)) {
        rbki_open_node(reading, NUMBER_CONSTANT, number);
        return rbki_advance(reading);
    }
    if (rbki_read_phrase(reading, rbki_number_phrases))
        return true;
    rbki_miss(reading, span_of("a number"), false);
    return false;
}

static bool read_number(struct reading *reading) {
    static const struct chain SUM = {read_term,
                                     NUMBER_CHAIN,
                                     {{"plus", BY_PLUS},
                                      {"minus", BY_MINUS},
                                      {"times", BY_TIMES},
                                      {"per", BY_PER},
                                      {"up", BY_UP_TO},
                                      {"if", BY_IF},
                                      {"else", BY_ELSE}}};
    return read_chain(reading, &SUM);
}

static bool read_one_condition(struct reading *reading) {
    uint32_t first = COUNT(reading->table, NODES);
    bool is_negated = rbki_take_optional(reading, "not");
    if (rbki_read_phrase(reading, rbki_condition_phrases))
        return !is_negated || wrap_nodes(reading, first, IF_NOT);
    rbki_miss(reading, span_of("a condition"), false);
    return false;
}

static bool read_condition(struct reading *reading) {
    static const struct chain JOINED = {
        read_one_condition, IF_CHAIN, {{"and", BY_AND}, {"or", BY_OR}}};
    return read_chain(reading, &JOINED);
}

bool rbki_is_joining_word(struct word word) {
    for (size_t i = 0; i < COUNT_OF(JOINING_WORDS); i++)
        if ((word.is_on_trial || word.initials & letter_bit(*JOINING_WORDS[i])) &&
            rbki_says_any(word, JOINING_WORDS[i]))
            return true;
    return false;
}

static bool read_adjective(struct reading *reading) {
    uint32_t first = COUNT(reading->table, NODES);
    span text = reading->word.text;
    if (!reading->word.is_on_trial && rbki_is_joining_word(reading->word))
        return false;
    bool is_negated = !reading->word.is_quoted && span_length(text) > 4 &&
                      span_matches((span){text.at, text.at + 4}, "non-");
    if (is_negated) {
        reading->word.text.at += 4;
        reading->word.initials = initials_of(reading->word.text);
    }
    if (!rbki_read_phrase(reading, rbki_adjective_phrases)) {
        rbki_note_near_negation(reading);
        if (!rbki_read_trait(reading))
            return false;
        node_at(reading->table, first)->op = TEST_TRAIT;
    }
    return !is_negated || wrap_nodes(reading, first, TEST_NOT);
}

static bool read_either_adjective(struct reading *reading) {
    uint32_t first = COUNT(reading->table, NODES), options = 1;
    if (!read_adjective(reading))
        return false;
    for (; says(reading->word, "or"); options++)
        if (!rbki_advance(reading) || !read_adjective(reading))
            return false;
    rbki_note_near_miss(reading, span_of("or"), false);
    return options == 1 || wrap_nodes(reading, first, TEST_EITHER);
}

static const struct noun *noun_of(struct word word) {
    for (const struct noun *noun = NOUNS; noun < NOUNS + COUNT_OF(NOUNS); noun++)
        if (resembles(word.initials, noun->words) && rbki_says_any(word, noun->words))
            return noun;
    return NULL;
}

bool rbki_is_noun(struct word word) {
    return noun_of(word);
}

/*
 * Reads a group's adjectives, stops at its noun and returns that, or null. A noun can be an
 * adjective too, as in "ally omens", so the group's noun is the last one in the row.
 */
static const struct noun *read_adjectives(struct reading *reading) {
    struct bookmark last_noun = {0};
    for (bool is_first = true;; is_first = false) {
        struct word next = word_after(reading);
        if (noun_of(reading->word)) {
            last_noun = bookmark_of(reading);
            if (!noun_of(next) && !says(next, "or"))
                break;
        } else if (!last_noun.word.start &&
                   (is_first || (is_word(reading->word) && !rbki_is_joining_word(reading->word)))) {
            for (size_t i = 0; i < COUNT_OF(NOUNS); i++) /* So that an error can guess the noun. */
                if (resembles(initials_to_try(reading), NOUNS[i].words))
                    rbki_take_optional(reading, NOUNS[i].words);
            rbki_miss(reading, span_of("a noun such as 'card' or 'unit'"), false);
        }
        if (!is_word(reading->word) || !read_either_adjective(reading))
            break;
    }
    if (!last_noun.word.start)
        return NULL;
    rbki_go_back(reading, last_noun);
    return noun_of(reading->word);
}

/* Reads "in hand or memory", which replaces the zones that the group's noun implies. */
static bool read_zones(struct reading *reading, uint32_t group) {
    int32_t zones = 0;
    struct bookmark before = bookmark_of(reading);
    while (rbki_take_optional(reading, zones ? "or" : "in") && rbki_read_zone(reading)) {
        zones |= 1 << node_at(reading->table, --COUNT(reading->table, NODES))->value;
        before = bookmark_of(reading);
    }
    rbki_go_back(reading, before);
    struct node *node = node_at(reading->table, group);
    if (zones)
        node->value = (node->value & ~ALL_ZONES) | zones | GROUP_NAMES_ZONES;
    return zones;
}

/* Notes in a group's value what its tests imply, so that the evaluator need not look for them. */
static void summarize_tests(const rbk_mastery *table, struct node *group) {
    FOR_EACH_CHILD(test, group) {
        group->value |= is_tie(test) ? GROUP_IS_TIED : 0;
        if (test->op == TEST_TRAIT && test->name == table->words[WORD_PRESERVED])
            group->value |= GROUP_IS_PRESERVED;
        /* Such cards lie in open zones, so the group reads no secret. */
        if (test->op == TEST_LOADED_INTO)
            group->value &= ~ALL_ZONES | zone_bit(RBK_ZONE_LOADED);
        if (test->op == TEST_COMBAT && test->value == IS_IN_THE_ATTACK)
            group->value &= ~ALL_ZONES | zone_bit(RBK_ZONE_FIELD) | zone_bit(RBK_ZONE_INTENT);
    }
}

/* No condition starts with one of these words, so an `or` before them joins two qualifiers. */
static bool read_either_qualifier(struct reading *reading) {
    uint32_t first = COUNT(reading->table, NODES), options = 1;
    if (!rbki_read_phrase(reading, rbki_qualifier_phrases))
        return false;
    for (; says(reading->word, "or") &&
           rbki_says_any(word_after(reading), "with|without|named|having");
         options++) {
        struct bookmark before = bookmark_of(reading);
        if (!rbki_advance(reading) || !rbki_read_phrase(reading, rbki_qualifier_phrases)) {
            rbki_go_back(reading, before);
            break;
        }
    }
    return options == 1 || wrap_nodes(reading, first, TEST_EITHER);
}

/* A determiner, such as "each" or "your", is needed where a script could also name a card. */
static bool read_group_as(struct reading *reading, bool needs_determiner) {
    struct bookmark start = bookmark_of(reading);
    span first = start.word.text;
    /* With a capital it is a name: "destroy All Ally" may list two cards of a script. */
    if (needs_determiner && reading->is_script && span_length(first) > 1 && is_upper(first.at[0]) &&
        !is_upper(first.at[1]))
        return false;
    bool is_live = rbki_take_optional(reading, "every");
    bool is_determined = is_live || rbki_take_optional(reading, "each|all");
    bool is_yours = rbki_take_optional(reading, "your");
    bool is_opposing = !is_yours && rbki_take_optional(reading, "opposing");
    if (needs_determiner && !is_determined && !is_yours && !is_opposing)
        return false;

    int32_t side = is_yours ? RBK_WHO_YOU : is_opposing ? RBK_WHO_OPPONENT : RBK_WHO_ANY;
    if (rbki_is_at_entries(reading))
        return rbki_read_entries(reading, side) || rbki_go_back(reading, start);
    uint32_t group = rbki_open_node(reading, SET_GROUP, 0);
    if (is_yours || is_opposing)
        rbki_open_node(reading, TEST_SIDE, side);
    const struct noun *noun = read_adjectives(reading);
    bool is_opponent = noun && rbki_says_any(reading->word, "opponent|opponents");
    if (!noun || (is_yours && is_opponent) || !rbki_advance(reading))
        return rbki_go_back(reading, start);
    node_at(reading->table, group)->value = noun->group | (is_live ? GROUP_IS_LIVE : 0);
    if (noun->test)
        node_at(reading->table, rbki_open_node(reading, noun->test, 0))->name = noun->name;
    if (is_opponent)
        rbki_open_node(reading, TEST_SIDE, RBK_WHO_OPPONENT);
    while (read_zones(reading, group) || read_either_qualifier(reading))
        continue;
    close_node(reading, group);
    summarize_tests(reading->table, node_at(reading->table, group));
    return true;
}

static bool read_group(struct reading *reading) {
    /* These words only help the English: "1 of your allies", "there is an ally". */
    rbki_take_optional(reading, "of|a|an");
    return rbki_read_phrase(reading, rbki_pronoun_phrases) || read_group_as(reading, false);
}

static bool read_cards(struct reading *reading) {
    return rbki_read_phrase(reading, rbki_pronoun_phrases) || read_group_as(reading, true);
}

static bool read_pick(struct reading *reading) {
    int32_t number;
    return reading->nesting == 1 && reading->vocabulary == rbki_vocabulary_of(DO_ACTION) &&
           (rbki_says_any(reading->word, "any|up|x") ||
            rbki_read_integer(reading->word, "", &number)) &&
           rbki_read_phrase(reading, rbki_pick_phrases);
}

static bool read_set(struct reading *reading) {
    return read_cards(reading) || read_pick(reading) ||
           (reading->is_script && rbki_read_name_as(reading, SET_NAMED));
}

static bool read_player(struct reading *reading) {
    return rbki_read_phrase(reading, rbki_player_phrases) || read_set(reading);
}

static bool read_holder(struct reading *reading) {
    return read_player(reading) || rbki_read_name_as(reading, PLAYER_MASTERY);
}

static bool read_restriction(struct reading *reading) {
    return rbki_read_phrase(reading, rbki_restriction_phrases);
}

static bool read_charges(struct reading *reading) {
    uint32_t first = COUNT(reading->table, NODES);
    return read_number(reading) && wrap_nodes(reading, first, IF_CHARGED);
}

static bool read_who(struct reading *reading) {
    return rbki_read_phrase(reading, rbki_side_phrases) || read_set(reading);
}

static bool read_test(struct reading *reading) {
    return read_either_qualifier(reading) || read_adjective(reading);
}

const struct slot rbki_phrase_slots[] = {
    {"N", "a number", read_number, PLAIN},
    {"SET", "a card or a set of cards ('each ally')", read_set, NESTS},
    {"GROUP", "a set of cards", read_group, NESTS},
    {"CARDS", "a set of cards", read_cards, NESTS},
    {"HOLDER", "a card or a player", read_holder, NESTS},
    {"PLAYER", "a player", read_player, NESTS},
    {"WHO", "self, you, opponent, any or a set of cards ('each ally')", read_who, NESTS},
    {"ENTRY", "an entry of the stack", read_set, NESTS},
    {"TEST", "something that a card can be", read_test, NESTS},
    {"ADJECTIVE", "a type, subtype or element", read_either_adjective, PLAIN},
    {"ANY-NUMBER", "'any number'", rbki_read_any_number, PLAIN},
    {"HOW-MANY", "a number of modes", rbki_read_mode_count, PLAIN},
    {"CONDITION", "a condition", read_condition, NESTS},
    {"CHARGES", "a number of charge counters", read_charges, PLAIN},
    {"RESTRICTION", "a bonus or another restriction", read_restriction, NESTS},
    {"PAST", "a kind of event and a time, such as 'die this turn'", rbki_read_past, NESTS},
    {0},
};

static void write_list(writer *out, const char *title, const struct phrase *phrase) {
    for (; phrase->pattern; phrase++)
        rbki_write_format(out, "%s\t%s\t\n", title, phrase->pattern);
}

void rbki_write_phrases(writer *out) {
    write_list(out, "Numbers", rbki_number_phrases);
    write_list(out, "Players", rbki_player_phrases);
    write_list(out, "Sets", rbki_pronoun_phrases);
    write_list(out, "Sets", rbki_pick_phrases);
    write_list(out, "Adjectives", rbki_adjective_phrases);
    write_list(out, "Qualifiers", rbki_qualifier_phrases);
    write_list(out, "Conditions", rbki_condition_phrases);
    write_list(out, "Restrictions", rbki_restriction_phrases);
    for (size_t i = 0; i < COUNT_OF(NOUNS); i++)
        rbki_write_format(out, "Nouns\t%s\t\n", NOUNS[i].words);
    write_list(out, "Entries", rbki_entry_phrases);
    write_list(out, "Entries", rbki_entry_qualifier_phrases);
}
