#include "mastery/rules/bills.h"

#include "mastery/rules/foresight.h"
#include "mastery/rules/secrets.h"
#include "mastery/rules/ties.h"
#include "mastery/state/counters.h"
#include "mastery/state/plays.h"

/* A bill that is being tried out. */
struct attempt {
    struct bill bill;
    struct claims claims;
    int64_t reserve; /* What the blocks' own `pay` instructions come to. */
    /* An offer in a resolution comes after its targets, and perhaps after its latest choice. */
    bool knows_targets, knows_choice;
};

static const rbk_mastery *table_of(const struct attempt *attempt) {
    return attempt->bill.scope.ask->table;
}

static void claim(struct attempt *attempt, uint32_t card) {
    if (attempt->claims.count == MOST_CLAIMS)
        attempt->bill.scope.ask->limit = RBK_CAUSE_TABLE_LIMIT;
    else if (card)
        attempt->claims.cards[attempt->claims.count++] = card;
}

static void begin_attempt(struct attempt *attempt, struct bill bill) {
    attempt->bill = bill;
    attempt->bill.debt.claims = &attempt->claims;
    attempt->claims.count = 0;
    attempt->reserve = 0;
    attempt->knows_targets = attempt->knows_choice = false;
    claim(attempt, bill.performer);
}

static bool has_op(const rbk_mastery *table, uint32_t statement, uint32_t op) {
    return statement_at(table, statement)->op == op;
}

static const struct node *set_of(const rbk_mastery *table, uint32_t statement) {
    const struct node *cards = argument_of(table, statement, ROLE_CARDS);
    return cards ? cards : argument_of(table, statement, ROLE_HOLDER);
}

/* What "you may ... if you do" asks for is written as a cost, but it pays for no play. */
static bool pays_for_play(const rbk_mastery *table, uint32_t statement) {
    for (; statement && !makes_entry(statement_at(table, statement)->op);
         statement = parent_of(table, statement))
        if (has_op(table, statement, DO_COST) &&
            !is_statement(table, parent_of(table, statement), DO_MAY))
            return true;
    return false;
}

static rbk_event action_of(struct scope *scope, uint32_t statement) {
    const rbk_mastery *table = scope->ask->table;
    rbk_event action = {.kind = statement ? statement_at(table, statement)->kind : 0,
                        .player = scope->you};
    rbki_fill_record(scope, statement, &rbki_event_schema, &action, NULL);
    if (may_meet(table, RBK_ABILITY_FORBID, &action) && pays_for_play(table, statement))
        action.flags |= FLAG_FORESEEN_COST;
    return action;
}

/* The action that a `choose` is for. Its kind is 0 if there is none. */
static rbk_event use_of_choice(struct scope *scope, uint32_t choice) {
    const rbk_mastery *table = scope->ask->table;
    uint32_t end = after_block(table, parent_of(table, choice));
    if (has_op(table, choice, DO_PUT_BACK))
        return (rbk_event){.kind = RBK_EVENT_MOVE, .to = RBK_ZONE_DECK};
    if (!has_op(table, choice, DO_CHOOSE))
        return has_op(table, choice, DO_ACTION) ? action_of(scope, choice) : (rbk_event){0};
    for (uint32_t each = choice + 1; each < end && !has_op(table, each, DO_CHOOSE); each++)
        if (has_op(table, each, DO_ACTION) && set_of(table, each) &&
            set_of(table, each)->op == SET_CHOSEN)
            return action_of(scope, each);
    return (rbk_event){0};
}

static bool uses_up(const rbk_event *action) {
    return action->kind == RBK_EVENT_MOVE || action->kind == RBK_EVENT_REST;
}

static bool has_enough(const rbk_event *action, int32_t count) {
    return action->flags & RBK_FLAG_ALL || count >= action->amount;
}

static bool can_move(struct inquiry *ask, const rbk_event *move, const struct card *card) {
    uint32_t zone = card->info.zone;
    if (move->flags & RBK_FLAG_SACRIFICED)
        return rbki_can_give_up(ask, card, move->player);
    bool is_discarded = move->from == RBK_ZONE_HAND && zone != RBK_ZONE_FIELD;
    return (!move->from || move->from == zone || is_discarded) &&
           (zone != move->to || zone == RBK_ZONE_DECK);
}

static bool can_be_done_to(struct inquiry *ask, rbk_event action, const struct card *card) {
    bool is_possible = true;
    if (action.kind == RBK_EVENT_MOVE)
        is_possible = can_move(ask, &action, card);
    else if (action.kind == RBK_EVENT_REST)
        is_possible = card->info.zone == RBK_ZONE_FIELD && !(card->info.flags & RBK_CARD_RESTED);
    else if (action.kind == RBK_EVENT_REMOVE_COUNTERS || action.kind == RBK_EVENT_MOVE_COUNTERS)
        is_possible = has_enough(&action, counters_on(ask->table, card->info.id, action.counter));
    action.card = card->info.id;
    action.player = card->info.controller;
    action.from = action.kind == RBK_EVENT_MOVE ? card->info.zone : 0;
    return is_possible && !(action.kind && is_forbidden(ask, &action));
}

/* An object can be rested to pay and then be sacrificed, so those two uses do not compete. */
static void note_use(struct attempt *attempt, const rbk_event *action, const struct card *card) {
    struct bill *bill = &attempt->bill;
    uint32_t wording = bill->price > 0 ? rbki_how_card_pays(bill->scope.ask, &bill->debt, card) : 0;
    bool leaves_field = action->kind == RBK_EVENT_MOVE && card->info.zone == RBK_ZONE_FIELD;
    bill->competes |= card->info.zone == RBK_ZONE_HAND ||
                      (wording && (!leaves_field || wording & (SAYS_BANISHING | SAYS_SACRIFICING)));
}

/* The card that is being played is on the stack, where no set of the cost finds it. */
static bool is_available(const struct attempt *attempt, const struct card *card) {
    return !is_claimed(&attempt->claims, card->info.id) &&
           (card != attempt->bill.debt.card || card->info.zone == RBK_ZONE_STACK);
}

static uint32_t count_uses(struct attempt *attempt, uint32_t choice, const struct card *card) {
    const rbk_mastery *table = table_of(attempt);
    struct bill *bill = &attempt->bill;
    uint32_t uses = bill->price > 0 && rbki_how_card_pays(bill->scope.ask, &bill->debt, card);
    for (uint32_t each = choice + 1; each < after_block(table, parent_of(table, choice)); each++) {
        const struct node *set = choice_in(table, each).set;
        if (set && set->op != SET_CHOSEN && rbki_is_in_set(&bill->scope, set, card))
            uses += 2;
    }
    return uses + (bill->price > 0 && card->info.zone == zone_that_pays(&bill->debt));
}

/* Claims cards for a choice, each time the one that the other costs can best spare. */
static bool try_picks(struct attempt *attempt, uint32_t choice, uint32_t count) {
    struct scope *scope = &attempt->bill.scope;
    const struct node *set = choice_in(table_of(attempt), choice).set;
    rbk_event use = use_of_choice(scope, choice);
    uint32_t before = attempt->claims.count;
    for (uint32_t picked = 0; picked < count && !scope->ask->limit; picked++) {
        uint32_t best = 0, fewest = UINT32_MAX;
        FOR_EACH_IN_SET(each, scope, set) {
            if (!is_available(attempt, each.card) || !can_be_done_to(scope->ask, use, each.card))
                continue;
            uint32_t uses = count_uses(attempt, choice, each.card);
            if (!picked && uses_up(&use))
                note_use(attempt, &use, each.card);
            if (uses < fewest) {
                best = each.card->info.id;
                fewest = uses;
            }
        }
        if (!best)
            return false;
        claim(attempt, best);
    }
    if (!uses_up(&use))
        attempt->claims.count = before;
    return true;
}

/*
 * A set cannot be tried out in advance if it depends on targets that are yet to be chosen, or on
 * what an earlier part of the cost will choose or show.
 */
static bool is_settled_later(const struct attempt *attempt, const struct node *set) {
    return (!attempt->knows_targets && has_node(set, SET_TARGET)) ||
           (!attempt->knows_choice && (has_node(set, SET_CHOSEN) || has_node(set, SET_HANDLED)));
}

/* Whether the price could come out of the hand and leave as many cards as have been claimed. */
static bool has_hand_to_spare(const struct attempt *attempt) {
    int32_t spare = 0;
    FOR_EACH_CARD(card, table_of(attempt), attempt->bill.debt.player, RBK_ZONE_HAND)
        spare += is_available(attempt, card);
    return spare >= attempt->bill.price;
}

struct tied_cost {
    struct attempt *attempt;
    rbk_event use;
};

static bool can_serve(void *context, const struct card *card) {
    const struct tied_cost *cost = context;
    return is_available(cost->attempt, card) &&
           can_be_done_to(cost->attempt->bill.scope.ask, cost->use, card);
}

/*
 * Claims the first cards that fit together. The player may take others, so the price waits for
 * them.
 */
static bool try_tied_picks(struct attempt *attempt, uint32_t choice, uint32_t count) {
    struct choice written = choice_in(table_of(attempt), choice);
    struct tied_cost cost = {attempt, use_of_choice(&attempt->bill.scope, choice)};
    struct picking picking = {.scope = &attempt->bill.scope,
                              .set = written.set,
                              .least = count,
                              .most = written.allows_more ? UINT32_MAX : count,
                              .admits = can_serve,
                              .context = &cost};
    if (!rbki_complete_picking(&picking))
        return false;
    attempt->bill.competes = true;
    for (uint32_t i = 0; uses_up(&cost.use) && i < picking.taken.count; i++)
        claim(attempt, picking.taken.cards[i]);
    return true;
}

static bool try_choice(struct attempt *attempt, uint32_t choice) {
    struct choice written = choice_in(table_of(attempt), choice);
    const struct node *number = written.is_exact ? written.number : NULL, *set = written.set;
    if (!number || is_settled_later(attempt, set))
        return true;
    uint32_t count = (uint32_t)clamp_amount(rbki_number(&attempt->bill.scope, number));
    if (written.allows_more || tie_of(set))
        return try_tied_picks(attempt, choice, count);
    bool competed = attempt->bill.competes;
    bool can = try_picks(attempt, choice, count);
    /* Any cards will do for a random pick, so it can wait until the price's have been chosen. */
    if (written.is_random && set->op == SET_GROUP &&
        zones_of_group(set) == zone_bit(RBK_ZONE_HAND) && !rbki_is_size_secret(set, 0) &&
        has_hand_to_spare(attempt))
        attempt->bill.competes = competed;
    return can;
}

static bool try_on_set(struct attempt *attempt, const rbk_event *action, const struct node *set) {
    struct scope *scope = &attempt->bill.scope;
    bool is_empty = true;
    if (is_settled_later(attempt, set))
        return true;
    if (is_lost(scope, set))
        return false;
    /* A card's own text can move it, and by then it is on the stack. */
    if (set->op == SET_SELF && attempt->bill.debt.card)
        return true;
    FOR_EACH_IN_SET(each, scope, set) {
        bool is_group = set->op == SET_GROUP;
        if (is_group && action->kind == RBK_EVENT_MOVE && !is_available(attempt, each.card))
            continue;
        if (!can_be_done_to(scope->ask, *action, each.card) ||
            (action->kind == RBK_EVENT_REST && !is_available(attempt, each.card)))
            return false;
        is_empty = false;
        if (uses_up(action) && is_available(attempt, each.card)) {
            note_use(attempt, action, each.card);
            claim(attempt, each.card->info.id);
        }
    }
    return !is_empty || (set->op == SET_GROUP && action->kind != RBK_EVENT_REST &&
                         action->kind != RBK_EVENT_REMOVE_COUNTERS);
}

static bool has_level_below(const rbk_mastery *table, uint32_t player) {
    FOR_EACH_CARD(card, table, player, RBK_ZONE_LINEAGE)
        if (card_is(card, RBK_NAME_CHAMPION))
            return champion_of(table, player);
    return false;
}

static bool try_for_player(struct attempt *attempt, const rbk_event *action,
                           const struct node *holder) {
    const rbk_mastery *table = table_of(attempt);
    const struct card *champion = champion_of(table, action->player);
    struct party party;
    switch (action->kind) {
    case RBK_EVENT_RECOVER: return has_enough(action, champion ? champion->info.damage : 0);
    case RBK_EVENT_MILL:
        return has_enough(action, (int32_t)zone_of(table, action->player, RBK_ZONE_DECK)->count);
    case RBK_EVENT_DELEVEL: return has_level_below(table, action->player);
    case RBK_EVENT_PAY:
        attempt->bill.competes = true;
        if (action->flags & RBK_FLAG_MEMORY_COST)
            return can_pay(attempt->bill.scope.ask,
                           &(struct debt){.player = action->player,
                                          .is_memory = true,
                                          .claims = &attempt->claims},
                           action->amount);
        attempt->reserve += clamp_amount(action->amount);
        return true;
    case RBK_EVENT_REMOVE_COUNTERS:
    case RBK_EVENT_MOVE_COUNTERS:
        party = rbki_party(&attempt->bill.scope, holder);
        if (party.card)
            return has_enough(action, counters_on(table, party.card, action->counter));
        return is_player(table, party.player) &&
               (!party.mastery || party.mastery == player_of(table, party.player)->info.mastery) &&
               has_enough(action, counters_on_mastery(table, party.player, action->counter));
    default: return true;
    }
}

static bool try_action(struct attempt *attempt, uint32_t statement) {
    const rbk_mastery *table = table_of(attempt);
    rbk_event action = action_of(&attempt->bill.scope, statement);
    const struct node *first = set_of(table, statement);
    if (!first || first->op < SET_SELF || (first->op == SET_NAMED && first->role == ROLE_HOLDER))
        return try_for_player(attempt, &action, first) &&
               !is_forbidden(attempt->bill.scope.ask, &action);
    struct nodes arguments = arguments_of(table, statement);
    FOR_EACH_NODE(set, arguments)
        if (set->role == first->role && !try_on_set(attempt, &action, set))
            return false;
    return true;
}

/* Tries the statements of a block from `first` on. What is optional there is left undone. */
static bool try_from(struct attempt *attempt, uint32_t block, uint32_t first) {
    const rbk_mastery *table = table_of(attempt);
    struct scope *scope = &attempt->bill.scope;
    bool has_branched = true;
    for (uint32_t each = first; each < after_block(table, block); each = after_block(table, each)) {
        uint32_t op = statement_at(table, each)->op;
        const struct node *value = argument_of(table, each, ROLE_VALUE);
        bool can = take_step(scope->ask);
        bool chooses = op == DO_CHOOSE || statement_at(table, each)->traits & HAS_PICK;
        bool keeps_choice = op == DO_ACTION && !chooses;
        if (argument_of(table, each, ROLE_SPEAKER)) {
            attempt->knows_choice &= keeps_choice;
            continue;
        }
        has_branched &= op != DO_IF && op != DO_MAY;
        if (chooses) {
            can = try_choice(attempt, each);
        } else if (op == DO_ACTION) {
            can = try_action(attempt, each);
        } else if (op == DO_LET || op == DO_CHOOSE_NUMBER) {
            scope->x = op == DO_LET ? rbki_number(scope, value) : 0;
        } else if (op == DO_TOGETHER) {
            can = try_from(attempt, each, each + 1);
        } else if ((op == DO_IF || op == DO_OTHERWISE) && !has_branched &&
                   rbki_holds(scope, value)) {
            has_branched = true;
            can = try_from(attempt, each, each + 1);
        }
        attempt->knows_choice &= keeps_choice;
        attempt->bill.competes |= op == DO_CHOOSE_NUMBER || op == DO_MAY || op == DO_REPEAT ||
                                  (chooses && !choice_in(table, each).is_exact);
        if (!can)
            return false;
    }
    return true;
}

static rbk_status check_price(struct attempt *attempt, rbk_error *error) {
    struct bill *bill = &attempt->bill;
    struct debt reserve = bill->debt;
    int32_t price = clamp_amount(bill->price);
    /* What pays only for the card, as Kindle does, is no help with a further `pay`. */
    reserve.is_memory = false;
    if (attempt->reserve && bill->debt.card) {
        claim(attempt, bill->debt.card->info.id);
        reserve.card = NULL;
        TRY(rbki_check_funds(bill->scope.ask, &reserve, clamp_amount(attempt->reserve), error));
    }
    if (!bill->debt.is_memory)
        price = clamp_amount(price + attempt->reserve);
    return rbki_check_funds(bill->scope.ask, &bill->debt, price, error);
}

static rbk_status try_the_rest(struct attempt *attempt, rbk_error *error) {
    struct bill *bill = &attempt->bill;
    uint32_t claimed = attempt->claims.count;
    for (uint32_t i = 0; i < bill->cost_count && bill->costs[i]; i++)
        if (!try_from(attempt, bill->costs[i], bill->costs[i] + 1))
            return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, bill->scope.self, "unpayable-cost",
                              "a cost in its text cannot be paid in full");
    /* A price that is paid before the blocks can use the cards that those have claimed. */
    if (!bill->competes && !bill->debt.is_memory)
        attempt->claims.count = claimed;
    return check_price(attempt, error);
}

rbk_status rbki_check_bill(struct bill *bill, rbk_error *error) {
    struct attempt attempt;
    begin_attempt(&attempt, *bill);
    rbk_status status = try_the_rest(&attempt, error);
    bill->competes = attempt.bill.competes;
    return status;
}

uint32_t rbki_cost_around(const rbk_mastery *table, uint32_t statement) {
    do
        statement = parent_of(table, statement);
    while (statement && is_flow(statement_at(table, statement)->op));
    return is_statement(table, statement, DO_COST) ? statement : 0;
}

/* Begins an attempt of what the resolving text, and the play that it is a cost of, still owe. */
static void resume_attempt(struct attempt *attempt, const struct scope *scope) {
    const rbk_mastery *table = scope->ask->table;
    const struct entry *entry = &table->resolving;
    const struct play *play =
        is_statement(table, entry->statement, DO_COST) ? play_of(table, entry->info.id) : NULL;
    struct bill bill = {.scope = *scope, .debt.player = scope->you, .competes = true};
    if (play && play->player == scope->you) {
        bill.debt.is_memory = play->is_memory;
        bill.debt.card = played_card(table, play);
        bill.price = play->price;
        bill.costs = play->costs;
        bill.cost_count = MOST_COSTS;
    }
    begin_attempt(attempt, bill);
}

/* Tries all that follows a statement, for as long as that is part of a cost. */
static bool try_after(struct attempt *attempt, uint32_t statement) {
    const rbk_mastery *table = table_of(attempt);
    for (; rbki_cost_around(table, statement) || has_op(table, statement, DO_COST);
         statement = parent_of(table, statement)) {
        uint32_t block = parent_of(table, statement);
        if (has_op(table, statement, DO_COST) && !has_op(table, block, DO_MAY))
            break;
        if (rbki_cost_around(table, statement) &&
            !try_from(attempt, block, after_block(table, statement)))
            return false;
    }
    return try_the_rest(attempt, NULL) == RBK_OK;
}

bool rbki_can_accept(const struct scope *scope, uint32_t offer, int32_t price) {
    const rbk_mastery *table = scope->ask->table;
    uint32_t cost = rbki_find_in_block(table, offer, DO_COST);
    struct attempt attempt;
    resume_attempt(&attempt, scope);
    attempt.reserve = price;
    attempt.knows_targets = attempt.knows_choice = !rbki_cost_around(table, offer);
    if (price &&
        is_forbidden(scope->ask,
                     &(rbk_event){.kind = RBK_EVENT_PAY, .player = scope->you, .amount = price}))
        return false;
    return (!cost || try_from(&attempt, cost, cost + 1)) &&
           try_after(&attempt, cost ? cost : offer);
}

bool rbki_can_pay_with(const struct scope *scope, uint32_t choice, const struct card *card,
                       uint32_t picked, uint32_t more) {
    struct attempt attempt;
    resume_attempt(&attempt, scope);
    rbk_event use = use_of_choice(&attempt.bill.scope, choice);
    if (!uses_up(&use))
        return true;
    for (uint32_t i = 0; i < picked; i++)
        claim(&attempt, ITEMS(uint32_t, scope->ask->table, CHOSEN)[i]);
    claim(&attempt, card->info.id);
    return try_picks(&attempt, choice, more) && try_after(&attempt, choice);
}

bool rbki_suits_choice(const struct scope *scope, uint32_t choice, const struct card *card) {
    struct scope own = *scope;
    return can_be_done_to(own.ask, use_of_choice(&own, choice), card);
}

uint32_t rbki_other_uses(const struct scope *scope, uint32_t choice, const struct card *card) {
    struct attempt attempt;
    resume_attempt(&attempt, scope);
    return count_uses(&attempt, choice, card);
}

bool rbki_is_cost_secret(const rbk_mastery *table, uint32_t cost) {
    for (uint32_t each = cost + 1; each < after_block(table, cost); each++) {
        struct nodes arguments = arguments_of(table, each);
        if (statement_at(table, each)->traits & HAS_PICK &&
            rbki_is_size_secret(choice_in(table, each).set, 0))
            return true;
        FOR_EACH_NODE(argument, arguments)
            if (rbki_is_size_secret(argument, 0) || rbki_reads_secret(argument, 0))
                return true;
    }
    return false;
}

bool rbki_cost_needs_x(const rbk_mastery *table, uint32_t cost) {
    for (uint32_t each = cost + 1; each < after_block(table, cost); each++) {
        struct nodes arguments = arguments_of(table, each);
        FOR_EACH_NODE(argument, arguments)
            if (has_node(argument, NUMBER_X))
                return true;
        if (has_op(table, each, DO_LET) || has_op(table, each, DO_CHOOSE_NUMBER))
            break;
    }
    return false;
}
