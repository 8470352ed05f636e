/*
 * What a player can pay with. A reserve cost is paid from the hand and a memory cost from memory,
 * and a *means*, such as Reservable or Floating Memory, is an ability that lets cards pay a part.
 */
#ifndef RBKI_MASTERY_FUNDS_H
#define RBKI_MASTERY_FUNDS_H

#include "mastery/rules/expressions.h"
#include "mastery/state/wording.h"

enum {
    MOST_CLAIMS = 256
};

/* The cards that other parts of a cost will use, and which so cannot pay as well. */
struct claims {
    uint32_t count;
    uint32_t cards[MOST_CLAIMS];
};

static inline bool is_claimed(const struct claims *claims, uint32_t card) {
    for (uint32_t i = 0; claims && i < claims->count; i++)
        if (claims->cards[i] == card)
            return true;
    return false;
}

struct debt {
    uint16_t player;
    bool is_memory;
    bool is_under_way;           /* The pool PAYMENT has what the player has chosen so far. */
    const struct card *card;     /* The card whose price it is, or null. */
    const struct claims *claims; /* This may be null. */
};

static inline uint16_t zone_that_pays(const struct debt *debt) {
    return debt->is_memory ? RBK_ZONE_MEMORY : RBK_ZONE_HAND;
}

/* All that the effects on costs which can concern a card say. The card may be null. */
static inline uint32_t wording_about(const rbk_mastery *table, const struct card *card) {
    return table->cost_wording | table->listeners.cost_wording | (card ? card->cost_wording : 0);
}

/*
 * These step through the abilities of the kind RBK_ABILITY_COST or PERMIT that have any of that
 * wording, and can concern a card. The first does the search, and the second spares most of them.
 */
const struct ability *rbki_find_cost_rule(const rbk_mastery *table, const struct card *card,
                                          uint32_t wording, const struct ability *after);

static inline const struct ability *next_cost_rule(const rbk_mastery *table,
                                                   const struct card *card, uint32_t wording,
                                                   const struct ability *after) {
    return wording_about(table, card) & wording ? rbki_find_cost_rule(table, card, wording, after)
                                                : NULL;
}

#define FOR_EACH_COST_RULE(each, table, card, wording)                                             \
    for (const struct ability *(each) = NULL;                                                      \
         ((each) = next_cost_rule(table, card, wording, each));)

/* The actor of such an ability, if it has that wording, works, and covers the card. */
struct actor rbki_cost_rule_actor(struct inquiry *ask, const struct ability *rule, uint32_t wording,
                                  const struct card *card);

struct means {
    const struct ability *ability; /* Null before the first. */
    struct scope scope;
    const struct node *cards;
    uint32_t wording;
    int32_t worth, limit; /* What one card or counter pays, and how many of them may. */
};

/* Steps through the means that could still pay a part of a debt. */
bool rbki_next_means(struct inquiry *ask, const struct debt *debt, struct means *means);

#define FOR_EACH_MEANS(each, ask, debt)                                                            \
    for (struct means each = {0}; rbki_next_means(ask, debt, &(each));)

/* These are about the cards that a means names, whether or not they can pay just now. */
bool rbki_is_payer(struct means *means, const struct card *card);
bool rbki_next_payer(struct means *means, struct cursor *cursor);

#define FOR_EACH_PAYER(each, means) for (struct cursor each = {0}; rbki_next_payer(means, &(each));)

/* Whether its cards lie in the material deck, so that other players do not know if there are any.
 */
static inline bool is_secret_means(const struct means *means) {
    return means->cards->op == SET_GROUP && means->cards->value & GROUP_NAMES_ZONES &&
           zones_of_group(means->cards) & zone_bit(RBK_ZONE_MATERIAL);
}

/* Whether a card can be the first to pay by a means, which its `including` may restrict. */
bool rbki_can_lead(struct means *means, const struct card *card);

/*
 * A means is plain if any number of cards can each pay 1 by it. The player gets one question for
 * each other means, and then one for the cards of all plain means together.
 */
static inline bool is_plain(const struct means *means) {
    return means->worth == 1 && means->limit == MAX_AMOUNT &&
           !(means->wording & (SAYS_REMOVING | SAYS_INCLUDING)) && !is_secret_means(means);
}

/*
 * The order in which the player is asked. A secret means comes first, since otherwise a question
 * that was skipped for having one answer would tell how much that means can pay.
 */
enum means_turn {
    SECRET_MEANS,
    OPEN_MEANS,
    PLAIN_MEANS
};

static inline enum means_turn turn_of_means(const struct means *means) {
    return is_plain(means) ? PLAIN_MEANS : is_secret_means(means) ? SECRET_MEANS : OPEN_MEANS;
}

/* How many times a card of the means's set could pay by it: once, or once for each counter. */
int32_t rbki_times_usable(const struct debt *debt, const struct means *means,
                          const struct card *card);

/* How many cards of the hand or memory could pay. */
int32_t rbki_count_own_funds(struct inquiry *ask, const struct debt *debt);

/*
 * How much the player could pay, counted no further than `enough`. `but` is a means to leave out.
 */
int32_t rbki_funds(struct inquiry *ask, const struct debt *debt, const struct ability *but,
                   int32_t enough);

static inline bool can_pay(struct inquiry *ask, const struct debt *debt, int32_t amount) {
    return amount <= 0 || rbki_funds(ask, debt, NULL, amount) >= amount;
}

/* Refuses a debt that cannot be paid, and says how far the player falls short. */
rbk_status rbki_check_funds(struct inquiry *ask, const struct debt *debt, int32_t amount,
                            rbk_error *error);

/* "What you can pay": the greatest reserve cost. */
int32_t rbki_funds_in_text(struct scope *scope);

/* The wording of the means by which a card could pay a part, or 0. */
uint32_t rbki_how_card_pays(struct inquiry *ask, const struct debt *debt, const struct card *card);

/* Whether an effect forbids taking such counters off a card to pay a cost. */
bool rbki_are_counters_withheld(struct inquiry *ask, const struct card *card, rbk_name counter,
                                uint32_t flags);

/* Whether a player could sacrifice a card. */
bool rbki_can_give_up(struct inquiry *ask, const struct card *card, uint32_t player);

#endif
