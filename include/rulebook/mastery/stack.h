/**
 * @file
 * The Effects Stack, and resolutions.
 */
#ifndef RULEBOOK_MASTERY_STACK_H
#define RULEBOOK_MASTERY_STACK_H

#include <rulebook/mastery/events.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_stack Stack
 * @ingroup mastery
 * Triggers wait, are stacked in turn order, and resolve last in, first out.
 * @{
 */

/** The kinds of entry, each with its key. */
enum {
    RBK_ENTRY_CARD = 1,      /**< `card`: an activated card. */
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
    RBK_ENTRY_FLAG_BUILT_IN = 16,   /**< *Out:* The library resolves it, not the host. */
    /** *Out:* Its target has changed zone since it was chosen. */
    RBK_ENTRY_FLAG_TARGET_MOVED = 32,
    RBK_ENTRY_FLAG_SPELL = 64 /**< It counts as a Spell, whatever its source is. */
};

/**
 * Something that waits, is on the stack, or is resolving. It outlives its source and ability.
 *
 * With `most_targets`, the table sees to its targets. Unless `target`
 * is given, its controller chooses them as it is stacked. Each state check strikes out those that
 * have moved or become illegal, and with fewer than `least_targets` left the entry fizzles. An
 * entry that has a `target` and no such rule needs that one target, under the same checks.
 */
typedef struct rbk_entry {
    uint32_t size;        /**< `sizeof(rbk_entry)`. */
    uint32_t id;          /**< *Out:* Its id. */
    uint32_t source;      /**< The card that it is, or comes from; 0 for a mastery's own. */
    uint32_t target;      /**< The card that it targets, or the first of several. */
    uint32_t ability;     /**< The ability that it comes from; 0 in a view. */
    uint32_t tag;         /**< The host's number, by which it knows what to do. */
    int32_t amount;       /**< Its X; a trigger's is from its event. 0 in a view if it is secret. */
    uint32_t uses;        /**< *Out:* Which use of its ability this is, from 1. */
    uint32_t mastery_id;  /**< *Out:* The gained mastery that it comes from. */
    uint16_t kind;        /**< ::RBK_ENTRY_CARD and the like. */
    uint16_t controller;  /**< Its controller; by default its source's. */
    uint16_t flags;       /**< ::RBK_ENTRY_FLAG_OPTIONAL and the like. */
    uint16_t mode;        /**< The chosen mode, from 1. */
    rbk_name label;       /**< What descriptions call it. */
    rbk_name source_name; /**< *Out:* The name of `source`, as last known. */
    rbk_name mastery;     /**< *Out:* The name of the mastery that it comes from. */
    uint16_t modes;       /**< Up to 16. Without `mode`, its controller chooses among that many. */
    uint16_t least_targets; /**< The targets that it needs; 0 for "up to". */
    uint16_t most_targets;  /**< The targets that it may have. */
    uint16_t target_who; /**< A legal target is ::RBK_WHO_YOU's or the like; anyone's by default. */
    uint16_t target_zone;   /**< It is in this zone; the field by default. */
    rbk_name target_type;   /**< It has this type, subtype or element. */
    rbk_name target_except; /**< It lacks this one. */
} rbk_entry;

/**
 * Adds an entry, at once. `id` is optional. Costs are the host's business.
 *
 * - **Card.** `source` moves to the stack. If it is still there when the entry and its copies
 *   have gone, it moves on to the graveyard.
 * - **Ability.** With `ability` set, that must be active and usable, and gives the entry its
 *   source, controller, tag, label, flags and rule for targets. For an ability that is given to a
 *   set, `source` says which card uses it.
 * - **Trigger.** It waits, as if an ability had triggered.
 * - **Reflexive.** It waits, with the source, controller and event of the entry now resolving.
 *
 * A card or ability is a response: if Opportunity is on offer to another player it gives
 * ::RBK_WRONG_PLAYER. Afterwards its controller has Opportunity.
 */
RBK_API rbk_status rbk_mastery_push(rbk_mastery *table, const rbk_entry *entry, uint32_t *id,
                                    rbk_error *error);

/**
 * Says whether rbk_mastery_push() would take an entry, and if not why, so that a host can offer a
 * choice or pay a cost first. It changes nothing, and on a view it answers for what can be seen.
 */
RBK_API rbk_status rbk_mastery_check_push(const rbk_mastery *table, const rbk_entry *entry,
                                          rbk_error *error);

/** Lists the cards that an entry could target if it were pushed now; it fails as that would. */
RBK_API rbk_status rbk_mastery_list_legal_targets(const rbk_mastery *table, const rbk_entry *entry,
                                                  uint32_t *buffer, size_t capacity, size_t *count);

/** Lists the targets that an entry still has, or gives ::RBK_STALE. A resolving one keeps all. */
RBK_API rbk_status rbk_mastery_list_targets(const rbk_mastery *table, uint32_t entry,
                                            uint32_t *buffer, size_t capacity, size_t *count);

/**
 * Begins a resolution that was never on the stack, so that several instructions run with no state
 * checks or triggers between. `effect` gives its controller, source, tag and label. Resolutions do
 * not nest, and earlier actions must have been stepped through: ::RBK_ILLEGAL_ACTION.
 */
RBK_API rbk_status rbk_mastery_begin_resolution(rbk_mastery *table, const rbk_entry *effect,
                                                rbk_error *error);

/**
 * Sets the `amount` of the host's resolving entry, so that what one stage learns is there for the
 * next, in clones and saves too. Outside the host's resolution: ::RBK_ILLEGAL_ACTION.
 */
RBK_API rbk_status rbk_mastery_set_entry_amount(rbk_mastery *table, int32_t amount,
                                                rbk_error *error);

/** Ends the host's resolution, once the actions already proposed have happened. */
RBK_API rbk_status rbk_mastery_end_resolution(rbk_mastery *table, rbk_error *error);

/** Removes a waiting or stacked entry, negatable or not, as ending a phase does. */
RBK_API rbk_status rbk_mastery_drop_entry(rbk_mastery *table, uint32_t entry, rbk_error *error);

/** Lists the stack from the top, without the entry that is resolving. */
RBK_API rbk_status rbk_mastery_list_stack(const rbk_mastery *table, uint32_t *buffer,
                                          size_t capacity, size_t *count);

/** Lists the triggers that wait to be stacked. */
RBK_API rbk_status rbk_mastery_list_waiting(const rbk_mastery *table, uint32_t *buffer,
                                            size_t capacity, size_t *count);

/** Reads a waiting, stacked or resolving entry; any other id gives ::RBK_STALE. */
RBK_API rbk_status rbk_mastery_get_entry(const rbk_mastery *table, uint32_t id, rbk_entry *entry);

/** Reads the event that triggered an entry. If none did, its `kind` is 0. */
RBK_API rbk_status rbk_mastery_get_entry_event(const rbk_mastery *table, uint32_t id,
                                               rbk_event *event);

/** Writes an entry as one English line. */
RBK_API rbk_status rbk_mastery_describe_entry(const rbk_mastery *table, uint32_t id, char *buffer,
                                              size_t capacity, size_t *needed);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
