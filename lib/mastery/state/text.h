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
#include "mastery/state/nodes.h"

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

/* The `kind` of a DO_REMEMBER whose note is kept by the card, and not by the resolution. */
enum {
    ON_SELF = 1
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

static inline bool is_hand_off(const struct statement *statement) {
    return statement->op == DO_ACTION && statement->kind == RBK_EVENT_HAND_OFF;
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
