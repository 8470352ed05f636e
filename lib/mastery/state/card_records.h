/* What the table keeps about each card: its place, its traits, its past and who has seen it. */
#ifndef RBKI_MASTERY_CARD_RECORDS_H
#define RBKI_MASTERY_CARD_RECORDS_H

#include "mastery/state/sieves.h"

#include <rulebook/mastery.h>

/* Where a card is, whose it is and which way up it lies: all that a change of zone alters. */
struct position {
    uint8_t zone, controller, is_face_down;
};

/* An ability's index in ABILITIES, plus one so that 0 is none. A sweep makes all links anew. */
typedef uint16_t ability_link;

enum card_mark {
    CARD_UNSEEN = 1,        /* It is face down, and even its controller has not seen it. */
    CARD_LEFT_ATTACK = 128, /* It attacked or was wielded until the move that it is making. */
    FORMER_FLAGS = RBK_CARD_FACE_DOWN | RBK_CARD_EPHEMERAL | RBK_CARD_RESTED
};

enum sight_mark {
    IS_HANDLED = 1,  /* It is in HANDLED. */
    IS_REVEALED = 2, /* It is among "the revealed". */
    IS_REST = 4      /* It is among "the rest". */
};

/* Who has been shown a card that its zone hides. Each set of viewers is an `audience`. */
struct sight {
    uint16_t seen_by; /* They see it for as long as it stays in its zone. */
    uint16_t shown;   /* They see its face while it is handled. */
    uint16_t placed;  /* They can tell where in its deck it lies, while it is handled. */
    uint8_t marks;
};

/* What one viewer remembers of a hidden card: see knowledge.h. */
struct fact {
    uint32_t definition;
    uint32_t card; /* In a view: the card itself, if the viewer still sees it. */
    uint16_t first, last;
    rbk_name name;
    uint8_t viewer, player, pile;
};

enum fate {
    FATE_UNSUMMONED = 1, /* A text made this token, and it is still outside the game. */
    FATE_SURPLUS         /* Its controller keeps another Unique object of the same name. */
};

enum trait_kind {
    TYPE_TRAIT, /* Supertypes, such as Unique, count among the types. */
    CLASS_TRAIT,
    SUBTYPE_TRAIT,
    ELEMENT_TRAIT,
    TRAIT_KINDS
};

/* A card's types, classes, subtypes and elements, in that order. */
struct traits {
    uint8_t is_set;
    uint8_t ends[TRAIT_KINDS]; /* Where each kind ends in `names`. */
    rbk_name names[RBK_MASTERY_MAX_TRAITS];
};

/* What a card that has a back face, or has been a copy, returns to. */
struct own_face {
    uint32_t card, definition;
    rbk_card front;
};

enum trace_kind {
    TRACE_STAT = 1, /* `detail` is the stat, or 0 for its damage. */
    TRACE_TRAIT,    /* `detail` is a trait_kind. Only a card that was not as printed has these. */
    TRACE_NAME,
    TRACE_ABILITY,  /* `name` is the label of an ability that it had. */
    TRACE_KEYWORD,  /* One instance of the keyword `name`. `value` is the amount of them all. */
    TRACE_BASE_STAT /* It follows the TRACE_STAT of a stat whose base value is different. */
};

/* A trace is one thing that was true of a card as it last was on the field or in the intent. */
struct trace {
    uint32_t card;
    int32_t value;
    rbk_name name;
    uint8_t kind, detail;
};

struct card {
    rbk_card info;           /* With zone 0 once it is forgotten. */
    uint32_t killer;         /* Whose combat damage made its damage lethal. */
    uint32_t definition;     /* The statement that it was laid out from, or 0. */
    uint32_t loaded_into;    /* In the zone for that; 0 once that object has left the field. */
    uint32_t link;           /* The object that it is linked to, or was as it left the field. */
    uint32_t hurt_on_turn;   /* The latest turn in which this object was dealt damage, or 0. */
    int32_t empowerment;     /* The levels that Empower gave to its latest activation. */
    uint32_t previous, next; /* Derived: its neighbours in its zone. */
    uint32_t wound;          /* Derived: its index in WOUNDED plus one, or 0. */
    ability_link abilities;  /* Derived: the newest ability that is attached to it. */
    struct position left;    /* Set from a move until that move has triggered what it will. */
    uint8_t marks; /* The card_mark bits. Its FORMER_FLAGS are from before its last move. */
    struct sight sight;
    uint8_t is_to_check;         /* Derived: it is in TO_CHECK. */
    uint16_t former_states;      /* The states that it had before its last move. */
    uint8_t has_lost_durability; /* Its last such counter has been removed, on the field. */
    uint8_t leaves_for; /* It has no entry left, so the next state check sends it to this zone. */
    uint8_t fate;       /* What the next state check will do with it: an `enum fate`. */
    uint32_t banisher;  /* In banishment, the alias of the object that put it there, or 0. */
    uint8_t former_zone, former_controller; /* Where it was before that move, and whose. */
    uint32_t moved_by;        /* The entry that was resolving as it made that move, or 0. */
    rbk_name printed_name;    /* Its own name, while an effect gives it another; otherwise 0. */
    uint8_t usual_controller; /* Who gets it back when the effects on its control end, or 0. */
    struct traits altered;    /* Set while its lineage or an effect makes it other than printed. */
    uint8_t has_sought_link;  /* It has had its one chance to become linked. */
    uint8_t is_level_zero;    /* Its level is printed as 0, and not just left out. */

    /* The rest is derived. */
    uint32_t cost_wording; /* The `wording` of all its own effects on costs. */
    uint8_t changed_stats; /* Those that its own effects on itself are about. */
    sieve events;   /* The kinds of event that concern the abilities which are found through it. */
    sieve keywords; /* Those that are attached to it, whether or not they work. */
    sieve counter_kinds; /* Its last-known counters count too. */
    sieve unprinted;     /* The bits that none of its printed traits has. 0 rules out nothing. */
};

#endif
