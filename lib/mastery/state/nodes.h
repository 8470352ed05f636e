/*
 * The nodes that a statement's arguments are compiled into: trees, each node before its children.
 */
#ifndef RBKI_MASTERY_NODES_H
#define RBKI_MASTERY_NODES_H

#include "mastery/state/table.h"

enum node_op {
    /* Numbers */
    NUMBER_CONSTANT = 1,
    NUMBER_BITS, /* Bits to set in a field. If negative, the bits to keep there. */
    NUMBER_X,
    NUMBER_AMOUNT,
    NUMBER_USES,
    NUMBER_MODE,
    NUMBER_CHOICES, /* The fewest modes, and perhaps the most. A `value` of 1 bars used ones. */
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

    /*
     * Ties, which are about cards that are chosen together: see rules/ties.h. Any one card passes.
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
    IF_NEXT_ATTACK, /* Self attacks, or could. That attack ends the ability that asks. */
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

/* The `value` of a SET_PICK. */
enum pick {
    PICK_EXACTLY,
    PICK_OR_MORE,
    PICK_AT_RANDOM,
    PICK_UP_TO,
    PICK_ANY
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

/* How far back a question about past events looks. */
enum period {
    THIS_WAY,
    AS_A_COST,
    THIS_TURN,
    LAST_TURN,
    THIS_GAME
};

/*
 * What is read or compared of a card, its aspect, is one RBK_STAT_, 0 for damage, or one of these.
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

#define FOR_EACH_CHILD(each, parent)                                                               \
    for (const struct node *(each) = (parent) + 1; (each) < (parent) + (parent)->size;             \
         (each) += (each)->size)

/* Whether a clause gives cards a type, class, subtype or element. */
static inline bool gives_traits(const struct node *clause) {
    return clause->role >= ROLE_NEW_TYPE && clause->role <= ROLE_NEW_ELEMENT;
}

#endif
