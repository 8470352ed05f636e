/**
 * @file
 * Decisions: what the table or its host asks a player.
 */
#ifndef RULEBOOK_MASTERY_DECISIONS_H
#define RULEBOOK_MASTERY_DECISIONS_H

#include <rulebook/mastery/names.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_decisions Decisions
 * @ingroup mastery
 * A decision lists distinct options, and its answer is from `least` to `most` of them, each at most
 * once. The first `least` options, as listed, are always a legal answer and are the default.
 * A player who has lost is asked nothing, and takes the default.
 * @{
 */

/** The kinds of decision, each with its key and its options. */
enum {
    /** `opportunity`: ::RBK_PASS. To respond instead, push an entry, begin an effect or act. */
    RBK_DECISION_OPPORTUNITY = 1,
    RBK_DECISION_YES_NO = 2,    /**< `yes-no`: ::RBK_NO and ::RBK_YES. */
    RBK_DECISION_DIRECTION = 3, /**< `direction`: directions, after ::RBK_NO if it is optional. */
    RBK_DECISION_MODE = 4,      /**< `mode`: the numbers from 1. */
    /** `order-triggers`: waiting entries. The first is stacked first, and so resolves last. */
    RBK_DECISION_ORDER_TRIGGERS = 5,
    RBK_DECISION_ORDER_CARDS = 6, /**< `order-cards`: cards. The first ends nearest the top. */
    RBK_DECISION_REPLACEMENT = 7, /**< `replacement`: abilities. The chosen one applies next. */
    RBK_DECISION_CARDS = 8,       /**< `cards`: cards. */
    RBK_DECISION_NUMBERS = 9,     /**< `numbers`: anything. */
    RBK_DECISION_TARGETS = 10,    /**< `targets`: the cards that the entry may target. */
    /** `order-retaliators`: cards, whose damage is marked on the attacker in that order. */
    RBK_DECISION_ORDER_RETALIATORS = 11
};

/** Returns a decision kind's stable key; `unknown` if it is none. */
RBK_API const char *rbk_decision_key(int32_t kind);

/** The options that are neither ids nor directions. */
enum {
    RBK_PASS = 0, /**< Pass Opportunity. */
    RBK_NO = 0,   /**< Decline. */
    RBK_YES = 1   /**< Accept. */
};

/** A decision. Other players' views show only its `id`, `kind`, `player` and `entry`. */
typedef struct rbk_decision {
    uint32_t size; /**< `sizeof(rbk_decision)`. */
    uint32_t id; /**< *Out:* New each time anything is asked. Refuse a remote answer to another. */
    uint32_t entry;   /**< *Out:* The entry that it is about; for Opportunity, the top one. */
    uint32_t tag;     /**< The host's number for its own question. */
    uint32_t least;   /**< The fewest options in an answer. */
    uint32_t most;    /**< The most. When asking, 0 means exactly one, or all for an order. */
    uint16_t kind;    /**< ::RBK_DECISION_YES_NO and the like; 0 if nothing is asked. */
    uint16_t player;  /**< Who decides. */
    rbk_name label;   /**< The wording of the host's question. */
    uint16_t is_host; /**< *Out:* 1 if the host asked it. */
} rbk_decision;

/** Reads the decision that waits for an answer. */
RBK_API rbk_status rbk_mastery_get_decision(const rbk_mastery *table, rbk_decision *decision);

/** Lists that decision's options. In another player's view: ::RBK_SECRET. */
RBK_API rbk_status rbk_mastery_list_options(const rbk_mastery *table, uint32_t *buffer,
                                            size_t capacity, size_t *count);

/** Writes that decision as one English line. Without one: ::RBK_ILLEGAL_ACTION. */
RBK_API rbk_status rbk_mastery_describe_decision(const rbk_mastery *table, char *buffer,
                                                 size_t capacity, size_t *needed);

/** Writes the option at `index`, counting from 0, in a few English words. */
RBK_API rbk_status rbk_mastery_describe_option(const rbk_mastery *table, uint32_t index,
                                               char *buffer, size_t capacity, size_t *needed);

/**
 * Answers with `count` of the options. Fails with ::RBK_WRONG_PLAYER, with ::RBK_ILLEGAL_ANSWER, or
 * with ::RBK_ILLEGAL_ACTION if nothing is asked. Step next.
 */
RBK_API rbk_status rbk_mastery_answer(rbk_mastery *table, uint32_t player, const uint32_t *options,
                                      size_t count, rbk_error *error);

/** Answers with one option; otherwise as rbk_mastery_answer(). */
RBK_API rbk_status rbk_mastery_choose(rbk_mastery *table, uint32_t player, uint32_t option,
                                      rbk_error *error);

/**
 * Asks a question of the host's: yes or no (which takes no `options`), a direction, a mode, cards,
 * an order of cards, or numbers. It is allowed in the host's resolutions, at ::RBK_STOP_TARGET and
 * on an idle table, but not while actions wait for a step: ::RBK_ILLEGAL_ACTION.
 */
RBK_API rbk_status rbk_mastery_ask(rbk_mastery *table, const rbk_decision *question,
                                   const uint32_t *options, size_t count, rbk_error *error);

/** Lists the latest answer, which the host reads at the stop after its question. */
RBK_API rbk_status rbk_mastery_list_answer(const rbk_mastery *table, uint32_t *buffer,
                                           size_t capacity, size_t *count);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
