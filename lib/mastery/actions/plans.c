#include "mastery/actions/plans.h"

#include "mastery/actions/stack.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/combat.h"
#include "mastery/rules/stats.h"
#include "mastery/rules/targets.h"

static bool sets_cost(const struct way *way) {
    return way->wording & SAYS_STARCALLED ||
           (way->permit && way->permit->info.stats & RBK_STAT_COST);
}

static uint32_t text_of_play(const rbk_mastery *table, const struct play *play) {
    const struct ability *ability = find_ability(table, play->ability);
    const struct card *card = played_card(table, play);
    return ability ? ability->info.statement
           : card  ? rbki_find_in_block(table, card->definition, DO_RESOLVES)
                   : 0;
}

static void add_cost(struct inquiry *ask, struct play *play, uint32_t text) {
    uint32_t cost = rbki_find_in_block(ask->table, text, DO_COST), place = 0;
    while (place < MOST_COSTS && play->costs[place])
        place++;
    if (place < MOST_COSTS)
        play->costs[place] = cost;
    else if (cost)
        ask->limit = RBK_CAUSE_TABLE_LIMIT;
}

static void list_costs(struct inquiry *ask, struct play *play, const struct way *way) {
    const struct card *card = played_card(ask->table, play);
    memset(play->costs, 0, sizeof play->costs);
    add_cost(ask, play, way->permit ? way->permit->info.statement : 0);
    add_cost(ask, play, way->waiver ? way->waiver->info.statement : 0);
    if (way->wording & SAYS_NO_COSTS)
        return;
    add_cost(ask, play, text_of_play(ask->table, play));
    begin_borrowing(ask, card, play->player);
    if (card)
        FOR_EACH_COST_RULE(rule, ask->table, card, SAYS_ADDS)
            if (rbki_cost_rule_actor(ask, rule, SAYS_ADDS, card).controller &&
                rbki_is_about_this_play(ask, rule, card))
                add_cost(ask, play, rule->info.statement);
    end_borrowing(ask);
}

/* What a play would cost with that target, starting from `cost` if it is a card. */
static int32_t price_with_aim(struct inquiry *ask, const struct play *play,
                              const struct entry *entry, int32_t cost, uint32_t aim) {
    const struct card *card = played_card(ask->table, play);
    ask->aimer = play->card;
    ask->aim = aim;
    ask->verb = stacking_kind(&entry->info);
    begin_borrowing(ask, card, play->player);
    int32_t price = card ? rbki_raw_price(ask, card, cost) : rbki_price_of_ability(ask, entry);
    end_borrowing(ask);
    ask->aim = ask->verb = 0;
    return price;
}

/* A face-down card has no stats, but it is turned up as it is played. */
static int32_t own_cost(struct inquiry *ask, const struct card *card) {
    return is_face_down(card) ? card->info.cost : rbki_stat(ask, card, RBK_STAT_COST).value;
}

/* The price is settled where the card lies, since an effect may go by that zone. */
static rbk_status settle_price(struct inquiry *ask, struct play *play, const struct way *way,
                               const struct entry *entry, rbk_error *error) {
    const rbk_mastery *table = ask->table;
    const struct card *card = played_card(table, play);
    uint32_t kind = card && !sets_cost(way) ? rbki_cost_kind(table, card) : RBK_STAT_RESERVE;
    int32_t cost = 0;
    play->is_memory = kind == RBK_STAT_MEMORY;
    play->price = 0;
    if (stacking_kind(&entry->info) == RBK_EVENT_MATERIALIZE &&
        rbki_cost_kind(table, card) == RBK_STAT_RESERVE)
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, play->card, "no-cost",
                          "a card with a reserve cost cannot be materialized");
    if (way->wording & SAYS_FREE)
        return RBK_OK;
    if (!kind)
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, play->card, "no-cost",
                          "that card has no cost, so it cannot be paid for");
    if (way->wording & SAYS_STARCALLED)
        cost = keyword_of(ask, card, table->words[WORD_STARCALLING]).amount;
    else if (sets_cost(way))
        cost = rbki_amount_of(ask, way->permit, rbki_actor_for(ask, way->permit, play->card, false),
                              card, NULL);
    else if (card)
        cost = as_number(ask, (int64_t)own_cost(ask, card) +
                                  (card->info.printed & RBK_PRINTED_X ? play->x : 0));
    play->price = as_signed_amount(ask, price_with_aim(ask, play, entry, cost, NO_TARGET));
    return RBK_OK;
}

static int64_t change_for_aim(struct inquiry *ask, const struct play *play,
                              const struct entry *entry, uint32_t aim) {
    if (aim == NO_TARGET || play->stage > PLAY_PRICE || play->wording & SAYS_FREE)
        return 0;
    return (int64_t)price_with_aim(ask, play, entry, 0, aim) -
           price_with_aim(ask, play, entry, 0, NO_TARGET);
}

struct bill rbki_bill_of(struct inquiry *ask, const struct play *play, const struct entry *entry,
                         uint32_t aim) {
    return (struct bill){.scope = scope_of_entry(ask, entry),
                         .debt = {.player = play->player,
                                  .is_memory = play->is_memory,
                                  .card = played_card(ask->table, play)},
                         .price =
                             as_amount(ask, play->price + change_for_aim(ask, play, entry, aim)),
                         .costs = play->costs,
                         .cost_count = MOST_COSTS};
}

bool rbki_needs_performer(struct inquiry *ask, const struct play *play) {
    const struct card *card = played_card(ask->table, play);
    return card && has_trait(card, ask->table->words[WORD_ATTACK]);
}

const struct ability *rbki_next_sparing(struct inquiry *ask, const struct play *play,
                                        const struct ability *rule) {
    const struct card *card = played_card(ask->table, play);
    do
        rule = next_cost_rule(ask->table, card, SAYS_SPARES, rule);
    while (rule && rbki_cost_rule_actor(ask, rule, SAYS_SPARES, card).controller != play->player);
    return rule;
}

static bool can_perform(struct inquiry *ask, const struct play *play, const struct card *unit,
                        bool must_rest) {
    const struct card *card = played_card(ask->table, play);
    if (unit->info.flags & RBK_CARD_RESTED && must_rest)
        return false;
    return rbki_is_command(ask, card) ? rbki_may_perform(ask, card, unit) && rbki_obeys(ask, unit)
                                      : is_champion(ask->table, unit);
}

const struct card *rbki_next_performer(const struct play *play, struct bill *bill,
                                       const struct card *after) {
    struct inquiry *ask = bill->scope.ask;
    uint32_t id = after ? after->next : zone_of(ask->table, play->player, RBK_ZONE_FIELD)->first;
    bool must_rest = !(play->wording & SAYS_NO_COSTS) && !rbki_next_sparing(ask, play, NULL);
    for (const struct card *unit; (unit = find_card(ask->table, id)); id = unit->next) {
        bill->performer = must_rest ? id : 0;
        if (can_perform(ask, play, unit, must_rest) && rbki_check_bill(bill, NULL) == RBK_OK)
            return unit;
    }
    bill->performer = 0;
    return NULL;
}

rbk_status rbki_check_whole_bill(const struct play *play, struct bill *bill, rbk_error *error) {
    bool is_attack = rbki_needs_performer(bill->scope.ask, play);
    if (is_attack && rbki_next_performer(play, bill, NULL))
        return RBK_OK;
    TRY(rbki_check_bill(bill, error));
    return is_attack ? FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, play->card, "no-performer",
                                  "no unit that could make that attack can be rested for it")
                     : RBK_OK;
}

static rbk_status check_with_aim(struct inquiry *ask, const struct play *play,
                                 const struct entry *entry, uint32_t aim, rbk_error *error) {
    struct bill bill = rbki_bill_of(ask, play, entry, aim);
    return rbki_check_whole_bill(play, &bill, error);
}

bool rbki_can_afford_target(struct inquiry *ask, const struct entry *entry, uint32_t target) {
    const struct play *play = play_of(ask->table, entry->info.id);
    return !play || play->stage != PLAY_PRICE ||
           check_with_aim(ask, play, entry, target, NULL) == RBK_OK;
}

bool rbki_is_priced_by_targets(struct inquiry *ask, const struct entry *entry) {
    const struct play *play = play_of(ask->table, entry->info.id);
    if (!play || play->stage != PLAY_PRICE)
        return false;
    ask->price_reads_target = false;
    price_with_aim(ask, play, entry, 0, NO_TARGET);
    return ask->price_reads_target;
}

/*
 * If the price goes by the targets, there must be some with which it can be paid. One target is
 * enough to earn a discount, but all of them must avoid an increase.
 */
static rbk_status check_some_aim(struct inquiry *ask, const struct play *play,
                                 const struct entry *entry, rbk_error *error) {
    struct group group;
    if (play->target)
        return check_with_aim(ask, play, entry, play->target, error);
    if (!ask->price_reads_target || !rbki_first_open_group(ask, entry, &group))
        return check_with_aim(ask, play, entry, NO_TARGET, error);
    bool needs_discount = check_with_aim(ask, play, entry, NO_TARGET, NULL) != RBK_OK;
    uint32_t last = NO_TARGET, needed = needs_discount || !group.least ? 1 : group.least;
    FOR_EACH_CANDIDATE(each, ask, entry, &group) {
        if (check_with_aim(ask, play, entry, each.target.card, NULL) != RBK_OK)
            last = each.target.card;
        else if (!--needed)
            return RBK_OK;
    }
    return check_with_aim(ask, play, entry, group.least ? last : NO_TARGET, error);
}

/* This is all of the plan that can depend on X. */
static rbk_status plan_with_x(struct inquiry *ask, struct play *play, const struct way *way,
                              struct entry *entry, rbk_error *error) {
    const struct card *card = played_card(ask->table, play);
    uint16_t verb = card ? rbki_verb_of_way(ask->table, card, way) : RBK_EVENT_ACTIVATE;
    rbk_entry wanted = {.kind = card ? RBK_ENTRY_CARD : RBK_ENTRY_ABILITY,
                        .source = play->card,
                        .ability = play->ability,
                        .controller = play->player,
                        .amount = play->x,
                        .target = play->target,
                        .flags = verb == RBK_EVENT_MATERIALIZE ? RBK_ENTRY_FLAG_MATERIALIZED
                                                               : RBK_ENTRY_FLAG_ACTIVATED};
    TRY(rbki_draft_unpaid_push(ask, &wanted, entry, error));
    play->wording = way->wording;
    ask->verb = verb;
    list_costs(ask, play, way);
    ask->verb = 0;
    ask->price_reads_target = false;
    TRY(settle_price(ask, play, way, entry, error));
    return check_some_aim(ask, play, entry, error);
}

rbk_status rbki_plan_play(struct inquiry *ask, struct play *play, const struct way *way,
                          struct entry *entry, rbk_error *error) {
    TRY(rbki_check_right_to_play(ask, play, way, error));
    return plan_with_x(ask, play, way, entry, error);
}

bool rbki_needs_x(struct inquiry *ask, const struct play *play, const struct way *way) {
    const rbk_mastery *table = ask->table;
    const struct card *card = played_card(table, play);
    const struct node *price =
        card ? NULL : argument_of(table, text_of_play(table, play), ROLE_VALUE);
    struct play planned = *play;
    bool needs_x =
        (price && has_node(price, NUMBER_X)) || (card && card->info.printed & RBK_PRINTED_X &&
                                                 !sets_cost(way) && !(way->wording & SAYS_FREE));
    list_costs(ask, &planned, way);
    for (uint32_t i = 0; i < MOST_COSTS && planned.costs[i]; i++)
        needs_x |= rbki_cost_needs_x(table, planned.costs[i]);
    return needs_x;
}

static rbk_status check_with_x(struct inquiry *ask, struct play play, const struct way *way,
                               int32_t x, rbk_error *error) {
    struct entry entry;
    play.x = x;
    return plan_with_x(ask, &play, way, &entry, error);
}

/*
 * The values of X that work are taken to be consecutive. They need not start at 0, as with "X can't
 * be 0", so the search for the first goes on for as long as only the card's own condition refuses.
 * It ends once X is more than the number of cards.
 */
int32_t rbki_next_x(struct inquiry *ask, const struct play *play, const struct way *way,
                    int32_t after) {
    int32_t last = after < 0 ? (int32_t)COUNT(ask->table, CARDS) : after + 1;
    for (int32_t x = after + 1; x <= last && x < RBK_MASTERY_MAX_CARDS && !ask->limit; x++) {
        rbk_error why = {.size = offsetof(rbk_error, message)}; /* Only its reason is wanted. */
        if (check_with_x(ask, *play, way, x, after < 0 ? &why : NULL) == RBK_OK)
            return x;
        if (after >= 0 || strcmp(why.reason, "inactive") != 0)
            break;
    }
    return -1;
}

rbk_status rbki_check_way(struct inquiry *ask, const struct play *play, const struct way *way,
                          rbk_error *error) {
    TRY(rbki_check_right_to_play(ask, play, way, error));
    rbk_status status = check_with_x(ask, *play, way, 0, NULL);
    if (status == RBK_OK || (rbki_needs_x(ask, play, way) && rbki_next_x(ask, play, way, -1) >= 0))
        return RBK_OK;
    return error ? check_with_x(ask, *play, way, 0, error) : status;
}

static rbk_status check_play(struct inquiry *ask, const struct play *play, rbk_error *error) {
    struct way first = {0};
    rbk_status status = RBK_OK;
    if (!play->ability && !find_card(ask->table, play->card))
        return FAIL_STALE(error, "card", play->card);
    FOR_EACH_WAY(way, ask, play) {
        rbk_status by_this_way = rbki_check_way(ask, play, &way, NULL);
        if (by_this_way == RBK_OK)
            return RBK_OK;
        if (!first.has_begun) {
            first = way;
            status = by_this_way;
        }
    }
    if (!first.has_begun)
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, play->card, "not-permitted",
                          "that card is not in a zone from which it can be played");
    return error ? rbki_check_way(ask, play, &first, error) : status;
}

rbk_status rbki_check_play(struct inquiry *ask, const struct play *play, rbk_error *error) {
    return rbki_unless_limited(ask, check_play(ask, play, error), error);
}
