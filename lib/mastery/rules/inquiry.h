/*
 * Questions about the table, such as what a card's life is. Answering one may raise others, since
 * an effect can depend on a stat that another effect changes. An inquiry counts that work for one
 * call of the library, and notes when it meets a limit. Whoever uses an answer must look at `limit`
 * first.
 */
#ifndef RBKI_MASTERY_INQUIRY_H
#define RBKI_MASTERY_INQUIRY_H

#include "mastery/state/abilities.h"
#include "mastery/state/cards.h"

extern INTERNAL const struct evaluator rbki_evaluator;

/* A new inquiry for a query, which may not write to the table. */
#define INQUIRY(of)                                                                                \
    (&(struct inquiry){                                                                            \
        .table = (of), .evaluator = &rbki_evaluator, .most_steps = RBK_MASTERY_MAX_STEPS})

/* Each call that changes the table does this first, and then asks everything of inquiry_of. */
static inline void begin_inquiry(rbk_mastery *table) {
    next_id(&table->moment);
    table->inquiry = (struct inquiry){
        .table = table, .evaluator = &rbki_evaluator, .most_steps = 10ULL * RBK_MASTERY_MAX_STEPS};
}

static inline struct inquiry *inquiry_of(const rbk_mastery *table) {
    return (struct inquiry *)&table->inquiry;
}

/* Only a text can make the work grow without bound, so a table that has none is never cut short. */
static inline bool take_step(struct inquiry *ask) {
    if (!UNLIKELY(++ask->steps > ask->most_steps) || !COUNT(ask->table, STATEMENTS))
        return true;
    ask->limit = RBK_CAUSE_ENDLESS_LOOP;
    return false;
}

static inline int32_t at_most_from_zero(struct inquiry *ask, int64_t number, int32_t most) {
    if (!UNLIKELY(number > most || number < -most))
        return (int32_t)number;
    ask->limit = RBK_CAUSE_AMOUNT_LIMIT;
    return number < 0 ? -most : most;
}

/* Stats and sums are exact in 32 bits. What the table stores is limited to MAX_AMOUNT. */
static inline int32_t as_number(struct inquiry *ask, int64_t number) {
    return at_most_from_zero(ask, number, INT32_MAX);
}

static inline int32_t as_signed_amount(struct inquiry *ask, int64_t number) {
    return at_most_from_zero(ask, number, MAX_AMOUNT);
}

/* To do something a negative number of times is not to do it. */
static inline int32_t as_amount(struct inquiry *ask, int64_t number) {
    return number < 0 ? 0 : as_signed_amount(ask, number);
}

/*
 * Whoever plays a card controls it on the stack, but bans and prices are worked out before it gets
 * there. Between these two calls, the card counts as that player's. `card` may be null.
 */
static inline void begin_borrowing(struct inquiry *ask, const struct card *card, uint32_t player) {
    ask->borrowed = card && card->info.controller != player ? card->info.id : 0;
    ask->borrower = (uint16_t)player;
}

static inline void end_borrowing(struct inquiry *ask) {
    ask->borrowed = 0;
}

static inline bool is_borrowed(const struct inquiry *ask, uint32_t card) {
    return UNLIKELY(ask->borrowed) && ask->borrowed == card;
}

/* Passes on `status`, unless the inquiry that led to it has met a limit. */
rbk_status rbki_unless_limited(const struct inquiry *ask, rbk_status status, rbk_error *error);

/* What a question is about: one of these plus the name that it asks for, or else an RBK_STAT_. */
enum question_topic {
    ABOUT_ABILITY = 1 << 16,
    ABOUT_KEYWORD = 2 << 16,
    ABOUT_STATUS = 3 << 16,
    ABOUT_ELEMENT = 4 << 16,
    ABOUT_FUNDS = 5 << 16
};

/* One thing about one card or player, while it is being worked out. */
struct question {
    uint32_t subject, about;
    uint32_t depth;
    const struct question *outer;
};

/*
 * Questions that lead back to themselves have no exact answer. Once such a circle is found, the
 * outermost question is asked again, and then only it and those that it raises directly see
 * effects.
 */
enum circle {
    NO_CIRCLE,
    CIRCLE_FOUND,
    CIRCLE_CUT
};

/* Whether a question that another has raised may look at effects. It notes circles and limits. */
bool rbki_may_nest(struct inquiry *ask, const struct question *question);

/* Says whether effects count for this question. Follow it with must_ask_again in either case. */
static inline bool begin_question(struct inquiry *ask, struct question *question) {
    question->outer = ask->innermost;
    question->depth = question->outer ? question->outer->depth + 1 : 0;
    ask->innermost = question;
    return !question->outer || rbki_may_nest(ask, question);
}

static inline bool must_ask_again(struct inquiry *ask, const struct question *question) {
    ask->innermost = question->outer;
    if (!UNLIKELY(ask->circle) || question->outer)
        return false;
    ask->circle = ask->circle == CIRCLE_FOUND ? CIRCLE_CUT : NO_CIRCLE;
    return ask->circle == CIRCLE_CUT;
}

/* For whom a working ability acts: its "self" and its "you". With controller 0 it does not work. */
struct actor {
    uint32_t source;
    uint16_t controller;
};

/* Whether a card, or the player who controls it, is the RBK_WHO_ that an actor means. */
static inline bool who_fits(uint32_t who, struct actor actor, uint32_t card, uint32_t player) {
    switch (who) {
    case RBK_WHO_SELF: return card && card == actor.source;
    case RBK_WHO_YOU: return player == actor.controller;
    case RBK_WHO_OPPONENT: return player && player != actor.controller;
    default: return true;
    }
}

#endif
