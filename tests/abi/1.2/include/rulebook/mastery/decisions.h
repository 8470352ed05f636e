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
 * @ingroup mastery_play
 * A decision lists distinct options, and its answer is from `least` to `most` of them, each at most
 * once. The first `least` options, as listed, are always a legal answer. A player who has lost is
 * asked nothing, and is taken to give that answer.
 * @{
 */

/** The kinds of decision, each with its key and its options. */
enum {
    /**
     * `opportunity`: the chance to respond, whose only option is ::RBK_PASS. To respond, do not
     * answer: push an entry, propose an action or begin a resolution.
     */
    RBK_DECISION_OPPORTUNITY = 1,
    RBK_DECISION_YES_NO = 2, /**< `yes-no`: ::RBK_NO and ::RBK_YES. */
    /** `direction`: directions. If the player may decline, ::RBK_NO comes first. */
    RBK_DECISION_DIRECTION = 3,
    RBK_DECISION_MODE = 4, /**< `mode`: the modes that can be chosen, numbered from 1. */
    /** `order-triggers`: waiting entries. The first is stacked first, and so resolves last. */
    RBK_DECISION_ORDER_TRIGGERS = 5,
    RBK_DECISION_ORDER_CARDS = 6, /**< `order-cards`: cards. The first ends nearest the top. */
    RBK_DECISION_REPLACEMENT = 7, /**< `replacement`: abilities. The chosen one applies next. */
    RBK_DECISION_CARDS = 8,       /**< `cards`: cards, of which the player chooses some. */
    RBK_DECISION_NUMBERS = 9,     /**< `numbers`: plain numbers, such as the values of an X. */
    RBK_DECISION_TARGETS = 10,    /**< `targets`: the cards that the entry may target. */
    /** `order-retaliators`: cards, whose damage is marked on the attacker in that order. */
    RBK_DECISION_ORDER_RETALIATORS = 11,

    /** `payment`: cards that pay a cost. `label` names the ability by which they would, if any. */
    RBK_DECISION_PAYMENT = 12,
    /** `way`: the abilities by which a card may be played, or 0 for the usual way. */
    RBK_DECISION_WAY = 13,
    /** `glimpse`: the cards of a Glimpse, from the top. Those chosen go to the bottom. */
    RBK_DECISION_GLIMPSE = 14,
    /** `weapon`: the weapons that the attacker may wield. Choose none to attack unarmed. */
    RBK_DECISION_WEAPON = 15,
    /**
     * `attack-target`: the objects that may be attacked; with Cleave, one for each player. To
     * choose none, where that is allowed, refuses a tax or a further target of Multistrike.
     */
    RBK_DECISION_ATTACK_TARGET = 16,
    RBK_DECISION_RETALIATORS = 17, /**< `retaliators`: the units that may retaliate. */
    /** `entry-targets`: the entries of the stack that the entry may target. */
    RBK_DECISION_ENTRY_TARGETS = 18,
    /**
     * `calling`: glimpsed cards, of which one may use its keyword `label`, such as Starcalling. To
     * other players it looks like the `glimpse` that follows, and has the same id.
     */
    RBK_DECISION_CALLING = 19,
    /** `names`: names, such as those of types or elements. */
    RBK_DECISION_NAMES = 20,
    /**
     * `card-name`: the names of the cards that the player knows of. Any other name is a legal
     * answer too.
     */
    RBK_DECISION_CARD_NAME = 21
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
    /**
     * *Out:* An id that is new for each question. Have a remote player send it with their answer,
     * so that a late answer is not taken for the next question's.
     */
    uint32_t id;
    uint32_t entry; /**< *Out:* The entry that it is about; for Opportunity, the top one. */
    uint32_t tag;   /**< The host's number for its own question. */
    uint32_t least; /**< The fewest options in an answer. */
    /**
     * The most options in an answer. For rbk_mastery_ask(), 0 means exactly one option, or all of
     * them if the question asks for an order.
     */
    uint32_t most;
    uint16_t kind;    /**< ::RBK_DECISION_YES_NO and the like; 0 if nothing is asked. */
    uint16_t player;  /**< Who decides. */
    rbk_name label;   /**< The wording of a host's or a text's question. */
    uint16_t is_host; /**< *Out:* 1 if the host asked it. */
    /**
     * *Out:* The object that a question is about, if a text asks it once for each of several, or
     * the object whose optional replacement is offered.
     */
    uint32_t card;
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
 * Asks a player a question of the host's own, which comes back as ::RBK_STOP_DECISION. Its kind is
 * `yes-no` (which takes no `options`), `direction`, `mode`, `cards`, `order-cards` or `numbers`.
 *
 * The host may ask on an idle table, in a resolution that it serves, and at ::RBK_STOP_TARGET. At
 * other times, and while proposed actions wait for a step, this gives ::RBK_ILLEGAL_ACTION.
 */
RBK_API rbk_status rbk_mastery_ask(rbk_mastery *table, const rbk_decision *question,
                                   const uint32_t *options, size_t count, rbk_error *error);

/**
 * Lists the options chosen in the latest answer. After rbk_mastery_ask(), read them at the stop
 * that follows the decision.
 */
RBK_API rbk_status rbk_mastery_list_answer(const rbk_mastery *table, uint32_t *buffer,
                                           size_t capacity, size_t *count);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
