/**
 * @file
 * Entries: the cards and abilities on the Effects Stack.
 */
#ifndef RULEBOOK_MASTERY_ENTRIES_H
#define RULEBOOK_MASTERY_ENTRIES_H

#include <rulebook/mastery/events.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_entries Entries
 * @ingroup mastery_play
 * What an entry of the stack is, and how to read one.
 * @{
 */

/** The kinds of entry, each with its key. */
enum {
    RBK_ENTRY_CARD = 1,      /**< `card`: an activated or materialized card. */
    RBK_ENTRY_ABILITY = 2,   /**< `ability`: an activated ability. */
    RBK_ENTRY_TRIGGER = 3,   /**< `trigger`: a triggered ability. */
    RBK_ENTRY_REFLEXIVE = 4, /**< `reflexive`: a trigger made by a resolution, "when you do". */
    RBK_ENTRY_EFFECT = 5     /**< `effect`: a resolution begun by rbk_mastery_begin_resolution(). */
};

/** Returns an entry kind's stable key; `unknown` if it is none. */
RBK_API const char *rbk_entry_key(int32_t kind);

/** The bits of rbk_entry::flags. */
enum {
    RBK_ENTRY_FLAG_OPTIONAL = 1,    /**< Its controller is asked yes or no as it resolves. */
    RBK_ENTRY_FLAG_UNNEGATABLE = 2, /**< It cannot be negated. */
    RBK_ENTRY_FLAG_TARGETED = 4,    /**< Stacking the trigger stops with ::RBK_STOP_TARGET. */
    RBK_ENTRY_FLAG_COPY = 8,        /**< *Out:* It is a copy. */
    RBK_ENTRY_FLAG_BUILT_IN = 16, /**< *Out:* The table resolves it, with no ::RBK_STOP_RESOLVE. */
    /** *Out:* Its target has changed zone since it was chosen. */
    RBK_ENTRY_FLAG_TARGET_MOVED = 32,
    RBK_ENTRY_FLAG_SPELL = 64, /**< It counts as a Spell, whatever its source is. */
    /**
     * The card is materialized, which is not activating it. A Champion or Regalia that is pushed
     * from the material deck gets this flag by itself.
     */
    RBK_ENTRY_FLAG_MATERIALIZED = 128,
    /** The card is activated, even if it is a Champion or Regalia in the material deck. */
    RBK_ENTRY_FLAG_ACTIVATED = 256,
    /**
     * *Out:* Its card was played from a pantheon, and so was neither activated nor materialized.
     */
    RBK_ENTRY_FLAG_BESTOWED = 512
};

/**
 * An entry: a card or ability that waits to go on the stack, is on it, or is resolving. It stays
 * even if its source or its ability goes away. To push a card that a text defines, set only `kind`
 * and `source`.
 *
 * The fields from `least_targets` on are a rule for targets, for an entry that no text describes.
 * If `most_targets` is set and `target` is not, the controller chooses the targets as the entry
 * goes on the stack. Each state check takes away the targets that have changed zone or become
 * illegal. If fewer than `least_targets` are left, the entry fizzles: it leaves the stack
 * unresolved. An entry with a `target` and no rule fizzles if it loses that target.
 */
typedef struct rbk_entry {
    uint32_t size; /**< `sizeof(rbk_entry)`. */
    uint32_t id;   /**< *Out:* Its id. */
    /** The card that was activated, or that has the ability; 0 if a mastery has the ability. */
    uint32_t source;
    uint32_t target;  /**< The card that it targets, or the first of several. */
    uint32_t ability; /**< The ability that it comes from; 0 in a view. */
    /** A number of the host's choice, which tells it at ::RBK_STOP_RESOLVE what the entry does. */
    uint32_t tag;
    /**
     * Its X. A trigger takes this from the event that triggered it. A view shows 0 for an X that
     * came from hidden cards.
     */
    int32_t amount;
    uint32_t uses; /**< *Out:* Which use of its ability this is, from 1. */
    /** *Out:* The rbk_player::mastery_id of the mastery that it comes from. */
    uint32_t mastery_id;
    uint16_t kind;        /**< ::RBK_ENTRY_CARD and the like. */
    uint16_t controller;  /**< Its controller; by default its source's. */
    uint16_t flags;       /**< ::RBK_ENTRY_FLAG_OPTIONAL and the like. */
    uint16_t mode;        /**< The chosen mode, from 1. */
    rbk_name label;       /**< What descriptions call it. */
    rbk_name source_name; /**< *Out:* The name of `source`, as last known. */
    rbk_name mastery;     /**< *Out:* The name of the mastery that it comes from. */
    /** How many modes it has, up to 16. Unless `mode` is set, its controller chooses one. */
    uint16_t modes;
    uint16_t least_targets; /**< The fewest targets that it needs; 0 for "up to". */
    uint16_t most_targets;  /**< The most targets that it may have. */
    /** Whose cards it may target: ::RBK_WHO_YOU or the like; anyone's by default. */
    uint16_t target_who;
    uint16_t target_zone;   /**< The zone that a target must be in; the field by default. */
    rbk_name target_type;   /**< A type, subtype or element that a target must have. */
    rbk_name target_except; /**< A type, subtype or element that a target must not have. */
    /** *Out:* All its chosen modes, with bit `n` for mode `n`. `mode` is the lowest of them. */
    uint32_t chosen_modes;
} rbk_entry;

/** Reads a waiting, stacked or resolving entry; any other id gives ::RBK_STALE. */
RBK_API rbk_status rbk_mastery_get_entry(const rbk_mastery *table, uint32_t id, rbk_entry *entry);

/** Reads the event that triggered an entry. If none did, its `kind` is 0. */
RBK_API rbk_status rbk_mastery_get_entry_event(const rbk_mastery *table, uint32_t id,
                                               rbk_event *event);

/** Writes an entry as one English line. */
RBK_API rbk_status rbk_mastery_describe_entry(const rbk_mastery *table, uint32_t id, char *buffer,
                                              size_t capacity, size_t *needed);

/**
 * Lists the targets that an entry still has, or gives ::RBK_STALE. Once an entry has begun to
 * resolve, it loses no more of them.
 */
RBK_API rbk_status rbk_mastery_list_targets(const rbk_mastery *table, uint32_t entry,
                                            uint32_t *buffer, size_t capacity, size_t *count);

/** One target of an entry. */
typedef struct rbk_target {
    uint32_t size;  /**< `sizeof(rbk_target)`. */
    uint32_t card;  /**< The targeted card, or the source of the targeted entry. */
    uint32_t entry; /**< The targeted entry, or 0 if the target is a card. */
    uint16_t mode;  /**< The mode that it was chosen for, or 0 if it is for the whole entry. */
    uint16_t group; /**< Which `targets` clause of that mode or entry it is for, from 0. */
} rbk_target;

/**
 * Reads the target at `index` in the list of rbk_mastery_list_targets(). An index past the end
 * gives ::RBK_INVALID_ARGUMENT.
 */
RBK_API rbk_status rbk_mastery_get_target(const rbk_mastery *table, uint32_t entry, uint32_t index,
                                          rbk_target *target);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
