/* The instructions that ask a player something. Each runs again once it has its answer. */
#include "mastery/effects/instruction.h"
#include "mastery/rules/bills.h"
#include "mastery/rules/secrets.h"
#include "mastery/state/chance.h"
#include "mastery/state/decisions.h"
#include "mastery/state/log.h"

/* Inside `for each`, the same question comes up for one object after another. */
static uint32_t object_in_question(const struct instruction *doing) {
    const rbk_mastery *table = doing->table;
    const struct card *object = find_on_field(table, doing->scope.it);
    FOR_EACH_ITEM(struct loop_turn, turn, table, LOOPS)
        if (object && !is_face_down(object) && is_statement(table, turn->list, DO_FOR_CARDS))
            return object->info.id;
    return 0;
}

void rbki_ask_in_text(struct instruction *doing, rbk_decision decision) {
    decision.card = object_in_question(doing);
    decision.player = doing->scope.you;
    decision.entry = doing->table->resolving.info.id;
    /* Outside a resolution no instruction waits for the answer, so it is the host's to read. */
    decision.is_host = !is_resolving(doing->table);
    rbki_post_decision(doing->table, decision);
    doing->is_waiting = true;
}

rbk_status rbki_do_ask(struct instruction *doing, int32_t price, bool allows_yes) {
    rbk_mastery *table = doing->table;
    if (rbki_take_answer(table, RBK_DECISION_YES_NO))
        return RBK_OK;
    bool is_to_pay =
        statement_of(doing)->op == DO_MAY && statement_of(doing)->kind != OFFER_QUESTION;
    const struct node *question = argument(doing, is_to_pay ? ROLE_HOLDER : ROLE_VALUE);
    rbk_name label = question ? question->name : 0;
    if (!question)
        TRY(rbki_word_offer(doing, price, &label));
    TRY(rbki_reserve_options(table, 2, doing->error));
    COUNT(table, OPTIONS) = 0;
    add_option(table, RBK_NO);
    if (allows_yes)
        add_option(table, RBK_YES);
    rbki_ask_in_text(
        doing, (rbk_decision){.kind = RBK_DECISION_YES_NO, .label = label, .least = 1, .most = 1});
    return RBK_OK;
}

rbk_status rbki_choose_number(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    bool has_answer = rbki_take_answer(table, RBK_DECISION_NUMBERS);
    const struct node *limit = argument(doing, ROLE_UP_TO);
    int32_t most = has_answer ? 0 : clamp_amount(rbki_number(&doing->scope, limit));
    TRY(check_scope(&doing->scope));
    if (has_answer || (!most && !rbki_reads_secret(limit, 0))) {
        table->resolving.info.amount = has_answer ? clamp_amount(answer_at(table, 0)) : 0;
        return RBK_OK;
    }
    if (most >= RBK_MASTERY_MAX_CARDS)
        return FAIL_LIMIT(doing->error, "options", RBK_MASTERY_MAX_CARDS);
    TRY(rbki_reserve_options(table, (size_t)most + 1, doing->error));
    for (uint32_t number = 0; number <= (uint32_t)most; number++)
        add_option(table, number);
    rbki_ask_in_text(doing, (rbk_decision){.kind = RBK_DECISION_NUMBERS, .least = 1, .most = 1});
    return RBK_OK;
}

/*
 * Makes the first `count` cards of a list "the chosen", which `card_at` reads. They are added to
 * those that other players have chosen for the same instruction.
 */
static rbk_status keep(struct instruction *doing, uint32_t count,
                       uint32_t (*card_at)(const rbk_mastery *, uint32_t)) {
    rbk_mastery *table = doing->table;
    TRY(rbki_reserve(table, CHOSEN, count, doing->error));
    if (!table->choices_made && !table->picks_left)
        COUNT(table, CHOSEN) = 0;
    if (table->picks_left) {
        table->picks_left = count ? table->picks_left - 1 : 0;
        doing->is_waiting = table->picks_left;
    }
    for (uint32_t i = 0; i < count && COUNT(table, CHOSEN) < RBK_MASTERY_MAX_CARDS; i++)
        *APPEND(uint32_t, table, CHOSEN) = card_at(table, i);
    set_outcome(table, COUNT(table, CHOSEN), COUNT(table, CHOSEN));
    return RBK_OK;
}

rbk_status rbki_take_cards(struct instruction *doing) {
    TRY(rbki_collect(doing, argument(doing, ROLE_CARDS)));
    return keep(doing, COUNT(doing->table, SCRATCH), collected);
}

static rbk_status choose(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    if (table->answered == RBK_DECISION_CARDS) {
        TRY(keep(doing, COUNT(table, ANSWER), answer_at));
        rbki_take_answer(table, RBK_DECISION_CARDS);
        return RBK_OK;
    }

    struct choice choice = choice_in(table, doing->statement);
    const struct node *number = choice.number, *set = choice.set;
    bool is_search = statement_of(doing)->op == DO_CHOOSE && statement_of(doing)->kind == BY_SEARCH;
    /* A search for cards of some description may find none, since nobody else can check. */
    bool is_exact = choice.is_exact && !(is_search && rbki_is_size_secret(set, 0));
    bool is_random = choice.is_random, is_tied = choice.allows_more || tie_of(set);
    uint32_t wanted = number ? (uint32_t)clamp_amount(rbki_number(&doing->scope, number)) : LAST_ID;
    /* A choice with one answer is skipped, unless skipping it would give away a secret. */
    bool is_secret = (number && rbki_reads_secret(number, 0)) ||
                     (wanted && (rbki_is_size_secret(set, 0) || rbki_reads_secret(set, 0)));
    bool searches_deck = set->op == SET_GROUP && zones_of_group(set) & zone_bit(RBK_ZONE_DECK);
    TRY(rbki_collect(doing, set));
    if (is_tied) {
        TRY(rbki_reserve_options(table, COUNT(table, SCRATCH), doing->error));
        is_exact = rbki_narrow_for_tie(doing, wanted) && !is_search;
        wanted = 1;
    } else if (!is_random && rbki_cost_around(table, doing->statement)) {
        wanted = is_exact ? rbki_narrow_for_cost(doing, wanted)
                          : rbki_narrow_for_optional_cost(doing, wanted);
    }
    uint32_t count = COUNT(table, SCRATCH), most = wanted < count ? wanted : count;
    if (is_random) {
        TRY(rbki_reserve(table, CHOSEN, most, doing->error));
        rbki_pick_at_random(table, most);
    }
    if (is_random || (!is_secret && (!most || (is_exact && most == count))))
        return keep(doing, most, collected);

    /* The options are sorted, since searching a deck must not reveal its order. */
    if (searches_deck)
        rbki_sort(sorted_at(table, 0), count);
    rbk_name purpose;
    TRY(rbki_reserve_options(table, count, doing->error));
    TRY(rbki_word_choice(doing, &purpose));
    for (uint32_t i = 0; i < count; i++)
        add_option(table, collected(table, i));
    rbki_ask_in_text(doing, (rbk_decision){.kind = RBK_DECISION_CARDS,
                                           .label = purpose,
                                           .least = is_exact ? most : 0,
                                           .most = most});
    return RBK_OK;
}

/* Logs the chosen cards from the place `first` on, for which the log must have room. */
static void tell_choice(struct instruction *doing, uint32_t first) {
    rbk_mastery *table = doing->table;
    for (uint32_t i = first; i < COUNT(table, CHOSEN); i++) {
        const struct card *card = find_card(table, ITEMS(uint32_t, table, CHOSEN)[i]);
        if (!card || is_face_down(card))
            continue;
        rbk_event chosen = {.kind = RBK_EVENT_NAME,
                            .player = doing->scope.you,
                            .source = doing->scope.self,
                            .card = card->info.id,
                            .label = card->info.name};
        rbki_set_cause(table, &chosen);
        rbki_note(table, &chosen);
    }
}

/*
 * Each player's choice is a step of its own. The next player knows of a choice among public cards,
 * but nothing shows one among hidden cards until they are used.
 */
static rbk_status let_each_choose(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    uint16_t player = in_turn_order(table, table->choices_made);
    bool is_left_out = statement_of(doing)->kind == BY_EACH_OPPONENT && player == doing->scope.you;
    uint32_t first = table->choices_made ? COUNT(table, CHOSEN) : 0;
    const struct node *set = choice_in(table, doing->statement).set;
    bool is_public = !rbki_is_hidden(set, 0) && !rbki_reads_secret(set, 0);
    doing->scope.you = player;
    if (is_public)
        TRY(rbki_reserve(table, LOG, COUNT(table, CARDS), doing->error));
    TRY(is_left_out || !is_playing(table, player) ? keep(doing, 0, collected) : choose(doing));
    if (is_public && !doing->is_waiting)
        tell_choice(doing, first);
    if (!doing->is_waiting)
        doing->is_waiting = ++table->choices_made < table->state.players;
    return RBK_OK;
}

rbk_status rbki_choose_cards(struct instruction *doing) {
    return statement_of(doing)->kind >= BY_EACH_PLAYER ? let_each_choose(doing) : choose(doing);
}

rbk_status rbki_pick_cards(struct instruction *doing) {
    TRY(choose(doing));
    doing->table->choices_made = !doing->is_waiting;
    return RBK_OK;
}
