/*
 * Text, compiled into plain data: statements in the order of the text, each followed by those of
 * its block, and their arguments as trees of nodes, each followed by its children.
 *
 * Everything else refers to a statement by its number, from 1. A save holds those numbers and the
 * text, so the statements and nodes are free to change between releases.
 */
#ifndef RBKI_MASTERY_TEXT_H
#define RBKI_MASTERY_TEXT_H

#include "mastery/state/names.h"

enum statement_op {
    DEFINE_CARD = 1,
    DEFINE_MASTERY,
    DEFINE_TERM, /* A keyword, counter or status. */
    DO_RESOLVES, /* What a card does when it is activated. */
    DO_COST,
    DO_SAYS,
    DO_ABILITY,
    DO_ACTION,
    DO_TOGETHER,
    DO_SUMMON,
    DO_DUPLICATE,
    DO_SUMMON_COPIES,
    DO_BECOME_COPY,
    DO_SHUFFLE,
    DO_SEED,
    DO_SHUFFLE_DECK,
    DO_SHOW, /* `reveal` and `look at`. Its `kind` is that of the event. */
    DO_DIG,  /* `reveal until`, and `scavenge`. */
    DO_PUT_BACK,
    DO_CHOOSE_NAME, /* Its `kind` is that of a DO_REMEMBER. */
    DO_PLAY,
    DO_ACTIVATE,
    DO_FULL_PLAY, /* With all the steps, paying among them. */
    DO_REVOKE,
    DO_EFFECT,
    DO_REFLEXIVE,
    DO_DROP,
    DO_SPLIT, /* An action whose amount a player divides among cards. */
    DO_NEW_TARGETS,
    DO_REDIRECT,
    DO_TRIGGER,
    DO_LEVEL_UP,
    DO_REMEMBER,
    DO_ASK,
    DO_IF,
    DO_MAY,
    DO_OTHERWISE,
    DO_LET,
    DO_CHOOSE,
    DO_CHOOSE_NUMBER,
    DO_TAKE, /* "Let the chosen be". */
    DO_FOR_CARDS,
    DO_FOR_PLAYERS,
    DO_MODE,
    DO_REPEAT,
    HOSTS_COMMAND, /* These three are run by a script's host. */
    HOSTS_IF,
    HOSTS_LET
};

/* The `kind` of a DO_CHOOSE. */
enum way_to_choose {
    BY_PLAYER,
    AT_RANDOM,
    BY_SEARCH,
    BY_EACH_PLAYER,
    BY_EACH_OPPONENT
};

/* The `kind` of a DO_SUMMON. */
enum way_to_summon {
    AS_TOKEN,
    AS_CARD, /* Generate. */
    AS_HERB  /* Gather. */
};

/* The bits of the `kind` of a DO_PUT_BACK or a DO_DIG. */
enum {
    TO_BOTTOM = 1,
    IN_RANDOM_ORDER = 2
};

/* The `value` of a SET_PICK. */
enum pick {
    PICK_EXACTLY,
    PICK_OR_MORE,
    PICK_AT_RANDOM,
    PICK_UP_TO,
    PICK_ANY
};

enum statement_trait {
    IN_SCRIPT = 1, /* It is part of a script's command, not of a definition. */
    IN_RESOLUTION = 2,
    HAS_BLOCK = 4,
    HAS_PICK = 8 /* One of its arguments is a SET_PICK. */
};

struct statement {
    uint32_t size;   /* The statements that it and its block take up. */
    uint32_t parent; /* How far back the statement is whose block it is in; 0 for none. */
    uint32_t first_node, node_count;
    uint32_t offset, length; /* In SOURCE, with its block. */
    uint32_t line;
    uint32_t tag; /* In a script: what the host knows it by. */
    uint8_t op, traits;
    uint8_t kind; /* Of the event or ability that it makes. */
};

enum node_op {
    /* Numbers */
    NUMBER_CONSTANT = 1,
    NUMBER_BITS, /* Bits to set in a field. If negative, the bits to keep there. */
    NUMBER_X,
    NUMBER_AMOUNT,
    NUMBER_USES,
    NUMBER_MODE,
    NUMBER_CHOICES, /* The fewest modes, and perhaps the most. `value` is 1 to rule out used ones.
                     */
    NUMBER_FUNDS,   /* The greatest reserve cost that you could pay. */
    NUMBER_CHAIN,   /* Its children, from left to right, each with an operator for its role. */
    NUMBER_COUNT,
    NUMBER_TOTAL, /* These four go over one stat of a set: `value`, or 0 for damage. */
    NUMBER_LEAST,
    NUMBER_GREATEST,
    NUMBER_DIFFERENT,
    NUMBER_COUNTERS,
    NUMBER_OF_EVENTS, /* These three have a PAST_EVENTS for their child. */
    NUMBER_IN_EVENTS,
    NUMBER_OF_OBJECTS,
    NUMBER_REMEMBERED,
    NUMBER_INFLUENCE,
    NUMBER_LV,
    NUMBER_KEYWORD, /* These two are about the named keyword of a card, or status of a player. */
    NUMBER_INSTANCES,
    /* Names */
    NAME_PLAIN,
    NAME_DEFINED, /* Of a mastery or a token. */
    /* Players. A set stands for its first card's controller. */
    PLAYER_YOU,
    PLAYER_OPPONENT,
    PLAYER_OF_TURN,
    PLAYER_OF_EVENT,
    PLAYER_DEFENDING,
    PLAYER_CONTROLLER,
    PLAYER_OWNER,
    PLAYER_MASTERY, /* The player whose text it is, as the holder of the mastery that it names. */
    /* Sets of cards */
    SET_SELF,
    SET_IT,
    SET_TARGET, /* `value` is its group from 1, or 0 for all, plus its mode times MODE_OF_TARGET. */
    SET_SOURCE,
    SET_CHOSEN,
    SET_ATTACKER,
    SET_DEFENDERS,
    SET_TOP,     /* With a `value` of 1, the bottom. A second child says whose deck it is. */
    SET_HANDLED, /* "The revealed" or "the rest": `value` is the sight_mark. */
    SET_PICK,    /* "2 of your allies". They are chosen first, and are then "the chosen". */
    SET_ENTRIES, /* The stacked entries that pass its children. As cards, their sources. */
    SET_COPY,    /* The latest copy of an entry that is yours. */
    SET_REMEMBERED,
    SET_OF_EVENTS,
    SET_NAMED, /* In a script: a player, a mastery, a card or an entry. */
    SET_GROUP, /* The cards that pass all its children, in the zones that `value` has. */

    /* Tests of one card */
    TEST_TRAIT,
    TEST_UNIT,
    TEST_SIDE, /* `value` is an RBK_WHO_. */
    TEST_OF,
    TEST_OWNED,
    TEST_COUNTER,
    TEST_NAMED,
    TEST_CHOSEN_NAME, /* With a `value` of 1, the name is that of a trait. */
    TEST_HAVING,
    TEST_FLAG,
    TEST_ZONE,
    TEST_COMBAT, /* `value` is an `enum combat_test`. */
    TEST_LOADED_INTO,
    TEST_LINKED, /* It is what `self` is linked to. */
    TEST_LINKED_TO,
    TEST_IN,
    TEST_WHERE,
    TEST_TARGETING,
    TEST_TARGETED,
    TEST_CALLED,
    TEST_IN_EVENTS,
    TEST_BANISHED_BY,
    TEST_AT_LEAST, /* These three compare the stat `value` with their child, if the card has it. */
    TEST_AT_MOST,
    TEST_EXACTLY,
    TEST_ODD, /* These two are about the stat `value`, if the card has it. */
    TEST_EVEN,
    TEST_SAME,     /* Another card of its child has the same aspect, `value`. */
    TEST_ADVANCED, /* It has an advanced element, or with `value` 0 a basic one. */
    TEST_NOT,
    TEST_EITHER,

    /* Ties, which are about cards that are chosen together: see rules/ties.h. Any one card passes.
     */
    TIE_AT_MOST, /* These two compare the total of the stat `value` with their child. */
    TIE_EXACTLY,
    TIE_SAME, /* These two are about the aspect `value`. */
    TIE_DIFFERENT,
    TIE_PLAYER,

    /* Tests of one entry, besides TEST_SIDE, TEST_OF and TEST_EITHER */
    OF_ENTRY_SORT, /* `value` has ENTRY_SORT_ bits. A child is a set that has its source. */
    OF_ENTRY_SOURCE,
    OF_ENTRY_TARGET,
    OF_ENTRY_EVENT,
    OF_ENTRY_LABEL,
    OF_ENTRY_ORIGIN,
    OF_ENTRY_WHERE,

    PAST_EVENTS, /* Its children are filters, and `value` is an `enum period`. */

    /* Conditions */
    IF_CHAIN,
    IF_NOT,
    IF_EQUAL,
    IF_AT_LEAST,
    IF_AT_MOST,
    IF_ODD,
    IF_IS_YOU,
    IF_ANY, /* The set has a card; with a second child, one that passes that test. */
    IF_YOUR_TURN,
    IF_NEXT_ATTACK, /* Self attacks, or could. That attack then ends the ability with this clause.
                     */
    IF_HAPPENED,
    IF_PHASE,
    IF_CAUSE,
    IF_CONTROLS,
    IF_FACING,
    IF_TURNED, /* `value` has the direction to, and above it the direction from. */
    IF_DONE,
    IF_FAILED,
    IF_ANSWER,
    IF_CHOSEN,
    IF_MASTERY,
    IF_STATUS,
    IF_ENABLED,
    IF_BONUS,
    IF_SHEEN,
    IF_COUNTERS, /* Your mastery has at least as many of the named kind as its child says. */
    IF_MARKED,   /* The card that has the ability has a counter of the named kind. */
    IF_PAYING,   /* The event pays a part of a cost. `value` is the flag for that kind of cost. */
    IF_DAMAGE,
    IF_MEMORY,
    IF_CHARGED, /* The ability has never triggered, and its card has enough of its counter. */
    IF_LEVEL,
    IF_SHARED /* A Class Bonus or Element Bonus: that of its child's card, or else of self. */
};

enum combat_test {
    IS_ATTACKING,
    IS_DEFENDING,
    IS_RETALIATOR,
    IS_WIELDED,
    IS_LOADED,
    HAS_NO_LOAD,
    IS_IN_THE_ATTACK,
    CAN_BE_ATTACKED
};

enum {
    MODE_OF_TARGET = 256,
    MAX_GROUPS = 16 /* Of targets, on one line. */
};

enum entry_sort {
    ENTRY_SORT_ACTIVATED_CARD = 1,
    ENTRY_SORT_ABILITY = 2,
    ENTRY_SORT_MATERIALIZED_CARD = 4,
    ENTRY_SORT_TRIGGER = 8
};

/* The `kind` of a DO_REMEMBER whose note is kept by the card, and not by the resolution. */
enum {
    ON_SELF = 1
};

/* How far back a question about past events looks. */
enum period {
    THIS_WAY,
    AS_A_COST,
    THIS_TURN,
    LAST_TURN,
    THIS_GAME
};

/* What is read or compared of a card, its aspect, is one RBK_STAT_, 0 for damage, or one of these.
 */
enum {
    ASPECT_BASE = 1 << 8, /* With a stat: its base value. */
    ASPECT_NAME = 1 << 9,
    ASPECT_TRAITS = 1 << 10 /* With a trait_kind added. */
};

/* The value of the clause of ROLE_ALTERATION, which says what the effect does. */
enum alteration {
    ADDS_TRAITS = 1,
    REPLACES_TRAITS,
    TAKES_CONTROL,
    ENABLES_ELEMENTS
};

/* A NUMBER_CHOICES has this `value` if the nth use of its ability takes the nth mode. */
enum {
    BY_CASCADE = 2
};

/* The bits of a group's `value` above its zones. */
enum {
    GROUP_IS_PRESERVED = 1 << 28, /* Its cards lie face up, if they are in a material deck. */
    GROUP_IS_TIED = 1 << 19,      /* One of its children is a tie. */
    GROUP_IS_LIVE = 1 << 16,      /* "Every": an effect covers whatever comes to be in it. */
    GROUP_IS_PLAYERS = 1 << 17,   /* Champions, standing for their players. */
    GROUP_NAMES_ZONES = 1 << 18   /* Otherwise an event's card fits it wherever that is. */
};

/* Below FIRST_ROLE, a role is the index of a field in the schema of what the statement makes. */
enum node_role {
    FIRST_ROLE = 128,
    ROLE_VALUE = FIRST_ROLE, /* The one number, name or condition that the statement is about. */
    ROLE_SPEAKER,
    ROLE_CARDS,
    ROLE_HOLDER,
    ROLE_RECEIVER,
    ROLE_ENTRY,
    ROLE_WHO,
    ROLE_GIVEN,
    ROLE_WHILE,
    ROLE_WHEN,
    ROLE_NEEDS,
    ROLE_ONLY,
    ROLE_EXCEPT,
    ROLE_TARGETS,
    ROLE_MANNER,  /* The word `immediately`. */
    ROLE_LASTING, /* The condition after `as long as`. */
    ROLE_EXACTLY,
    ROLE_UP_TO,
    ROLE_CHOICES,
    ROLE_IF,
    ROLE_OR_EVENT,
    ROLE_WORDING, /* Its value is a set of SAYS_ bits: see wording.h. */
    ROLE_LIMIT,
    ROLE_ALTERATION,
    ROLE_NEW_TYPE, /* These four are in the order of trait_kind. */
    ROLE_NEW_CLASS,
    ROLE_NEW_SUBTYPE,
    ROLE_NEW_ELEMENT,
    ROLE_NEW_NAME,
    /* The operators of a chain */
    BY_PLUS,
    BY_MINUS,
    BY_TIMES,
    BY_PER,
    BY_UP_TO,
    BY_IF,
    BY_ELSE,
    BY_AND,
    BY_OR,
    FIRST_HOSTS_ROLE /* This and all above it: see language/single_words.h. */
};

struct node {
    uint8_t op, role;
    rbk_name name;
    int32_t value;
    uint32_t size; /* The nodes that it and its children take up. */
};

/* Some whole trees that lie one after another. */
struct nodes {
    const struct node *first, *end;
};

#define FOR_EACH_NODE(each, nodes)                                                                 \
    for (const struct node *(each) = (nodes).first; (each) != (nodes).end; (each) += (each)->size)

static inline const struct node *node_with_role(struct nodes nodes, uint32_t role) {
    FOR_EACH_NODE(each, nodes)
        if (each->role == role)
            return each;
    return NULL;
}

/* Whether a tree has a node of that op anywhere. */
static inline bool has_node(const struct node *tree, uint32_t op) {
    for (const struct node *node = tree; node < tree + tree->size; node++)
        if (node->op == op)
            return true;
    return false;
}

/* The statements that choose whether, or how often, their block runs. */
static inline bool is_flow(uint32_t op) {
    return op >= DO_IF && op <= DO_REPEAT;
}

static inline struct statement *statement_at(const rbk_mastery *table, uint32_t number) {
    return &ITEMS(struct statement, table, STATEMENTS)[number - 1];
}

/* Whether the table has a statement of that number, and of that op unless `op` is 0. */
static inline bool is_statement(const rbk_mastery *table, uint32_t number, uint32_t op) {
    return number - 1 < COUNT(table, STATEMENTS) && (!op || statement_at(table, number)->op == op);
}

static inline struct node *node_at(const rbk_mastery *table, uint32_t index) {
    return &ITEMS(struct node, table, NODES)[index];
}

static inline uint32_t after_block(const rbk_mastery *table, uint32_t number) {
    return number + statement_at(table, number)->size;
}

/* Gives the statement whose block it is in, or 0. */
static inline uint32_t parent_of(const rbk_mastery *table, uint32_t number) {
    uint32_t distance = statement_at(table, number)->parent;
    return distance ? number - distance : 0;
}

#define FOR_EACH_IN_BLOCK(each, table, number)                                                     \
    for (uint32_t each = (number) + 1; (each) < after_block(table, number);                        \
         (each) = after_block(table, each))

/* The statements that are in no block. */
#define FOR_EACH_OUTERMOST(each, table)                                                            \
    for (uint32_t each = 1; (each) <= COUNT(table, STATEMENTS); (each) = after_block(table, each))

#define FOR_EACH_CHILD(each, parent)                                                               \
    for (const struct node *(each) = (parent) + 1; (each) < (parent) + (parent)->size;             \
         (each) += (each)->size)

/* There are none if `number` is 0. */
static inline struct nodes arguments_of(const rbk_mastery *table, uint32_t number) {
    if (!number)
        return (struct nodes){0};
    const struct node *first = node_at(table, statement_at(table, number)->first_node);
    return (struct nodes){first, first + statement_at(table, number)->node_count};
}

/* The first argument with that role, or null. */
static inline const struct node *argument_of(const rbk_mastery *table, uint32_t number,
                                             uint32_t role) {
    return node_with_role(arguments_of(table, number), role);
}

/* How many cards a statement targets or chooses. Its role tells "exactly" from "up to". */
static inline const struct node *number_of_cards(const rbk_mastery *table, uint32_t number) {
    const struct node *exact = argument_of(table, number, ROLE_EXACTLY);
    return exact ? exact : argument_of(table, number, ROLE_UP_TO);
}

/* Whether a clause gives cards a type, class, subtype or element. */
static inline bool gives_traits(const struct node *clause) {
    return clause->role >= ROLE_NEW_TYPE && clause->role <= ROLE_NEW_ELEMENT;
}

/* A statement's clause that takes traits from other cards, such as `classes of target`, or null. */
static inline const struct node *lending_clause(const rbk_mastery *table, uint32_t number) {
    struct nodes clauses = arguments_of(table, number);
    FOR_EACH_NODE(clause, clauses)
        if (gives_traits(clause) && clause->op != NAME_PLAIN)
            return clause;
    return NULL;
}

/* What a `choose` says, or the SET_PICK of a statement. Without a `number`, any number will do. */
struct choice {
    const struct node *number, *set;
    bool is_exact, is_random;
    bool allows_more; /* Its number is only the least that must be chosen. */
};

static inline struct choice choice_in(const rbk_mastery *table, uint32_t number) {
    const struct statement *statement = statement_at(table, number);
    if (!(statement->traits & HAS_PICK))
        return (struct choice){number_of_cards(table, number),
                               argument_of(table, number, ROLE_CARDS),
                               argument_of(table, number, ROLE_EXACTLY) != NULL,
                               statement->op == DO_CHOOSE && statement->kind == AT_RANDOM, false};
    const struct node *pick = node_at(table, statement->first_node);
    while (pick->op != SET_PICK)
        pick++;
    if (pick->value == PICK_ANY)
        return (struct choice){.set = pick + 1};
    return (struct choice){pick + 1, pick + 1 + pick[1].size, pick->value <= PICK_AT_RANDOM,
                           pick->value == PICK_AT_RANDOM, pick->value == PICK_OR_MORE};
}

static inline bool is_tie(const struct node *test) {
    return test->op >= TIE_AT_MOST && test->op <= TIE_PLAYER;
}

/* A group's tie, or null. */
static inline const struct node *tie_of(const struct node *set) {
    if (set && set->op == SET_GROUP && set->value & GROUP_IS_TIED)
        FOR_EACH_CHILD(test, set)
            if (is_tie(test))
                return test;
    return NULL;
}

static inline bool is_in_script(const rbk_mastery *table, uint32_t number) {
    return number && statement_at(table, number)->traits & IN_SCRIPT;
}

/* The first statement of that op in a block, or 0. */
uint32_t rbki_find_in_block(const rbk_mastery *table, uint32_t number, uint32_t op);

/* The statement of a mode in the block of `root`, which is itself mode 0; or 0 if there is none. */
uint32_t rbki_mode_statement(const rbk_mastery *table, uint32_t root, uint32_t mode);

/* How many `targets` clauses a statement has. */
uint32_t rbki_count_groups(const rbk_mastery *table, uint32_t number);

/* Which mode of its block a `mode` statement is, from 1. */
uint32_t rbki_mode_number(const rbk_mastery *table, uint32_t number);

/* The number of the mode whose targets `target` means in a statement, or 0 for all of them. */
uint32_t rbki_mode_of_targets(const rbk_mastery *table, uint32_t number);

/* Whether the block of such a statement is what an entry of its own does. */
static inline bool makes_entry(uint32_t op) {
    return op == DO_ABILITY || op == DO_RESOLVES || op == DO_PLAY || op == DO_EFFECT ||
           op == DO_REFLEXIVE;
}

static inline bool is_definition(const struct statement *statement) {
    return statement->op >= DEFINE_CARD && statement->op <= DEFINE_TERM;
}

static inline rbk_name defined_name(const rbk_mastery *table, uint32_t number) {
    return is_definition(statement_at(table, number)) ? argument_of(table, number, ROLE_VALUE)->name
                                                      : 0;
}

static inline span text_of(const rbk_mastery *table, uint32_t number) {
    const char *start = ITEMS(char, table, SOURCE) + statement_at(table, number)->offset;
    return (span){start, start + statement_at(table, number)->length};
}

/* Whether two statements, perhaps of two tables, mean the same with their blocks. */
bool rbki_is_same_statement(const rbk_mastery *table, uint32_t number, const rbk_mastery *other,
                            uint32_t other_number);

/* Copies a statement and its block from another table, names and all, and gives its new number. */
rbk_status rbki_copy_statement(rbk_mastery *table, const rbk_mastery *from, uint32_t number,
                               uint32_t *copy, rbk_error *error);

/* Tags a script's statement and those of its block with the numbers from `first`. */
void rbki_tag_statements(rbk_mastery *table, uint32_t number, uint32_t first);

/* How much text a table holds, so that a call which fails can take back what it has copied. */
struct text_mark {
    uint32_t names, statements, masteries, templates;
    uint32_t nodes, source; /* A text that was read only in part has left these behind. */
    struct watched watched;
};

struct text_mark rbki_mark_text(const rbk_mastery *table);
void rbki_forget_statements(rbk_mastery *table, uint32_t count);
void rbki_return_to_mark(rbk_mastery *table, struct text_mark mark);

#endif
