/* The calls that ask, read and answer decisions. */
#include "mastery/api/calls.h"
#include "mastery/language/describe.h"
#include "mastery/state/cards.h"
#include "mastery/state/masteries.h"

/* Copies a list into SCRATCH, starting at index `at`, and sorts it there. */
static const struct sorted *sort_list(rbk_mastery *table, size_t at, const uint32_t *list,
                                      size_t count) {
    struct sorted *items = sorted_at(table, (uint32_t)at);
    for (size_t i = 0; i < count; i++)
        items[i] = (struct sorted){.key = list[i]};
    if (count > 1)
        rbki_sort(items, count);
    return items;
}

static rbk_status check_answer(rbk_mastery *table, const uint32_t *answer, size_t count,
                               rbk_error *error) {
    const rbk_decision *decision = &table->decision;
    if (count < decision->least || count > decision->most)
        return decision->least == decision->most
                   ? FAIL(error, RBK_ILLEGAL_ANSWER, "answer-size",
                          "the answer takes exactly %u of the options", (unsigned)decision->most)
                   : FAIL(error, RBK_ILLEGAL_ANSWER, "answer-size",
                          "the answer takes %u to %u of the options", (unsigned)decision->least,
                          (unsigned)decision->most);
    if (decision->kind == RBK_DECISION_CARD_NAME && count == 1 && *answer &&
        is_name(table, *answer))
        return RBK_OK;
    size_t offered = COUNT(table, OPTIONS);
    TRY(rbki_reserve(table, SCRATCH, offered + count, error));
    const struct sorted *options = sort_list(table, 0, ITEMS(uint32_t, table, OPTIONS), offered);
    const struct sorted *chosen = sort_list(table, offered, answer, count);
    for (size_t i = 0, at = 0; i < count; i++, at++) {
        while (at < offered && options[at].key < chosen[i].key)
            at++;
        if (at < offered && options[at].key == chosen[i].key)
            continue;
        if (i && chosen[i].key == chosen[i - 1].key)
            return FAIL_ABOUT(error, RBK_ILLEGAL_ANSWER, chosen[i].key, "repeated-option",
                              "an option is given twice");
        return FAIL_ABOUT(error, RBK_ILLEGAL_ANSWER, chosen[i].key, "not-an-option",
                          "that is not one of the options");
    }
    return RBK_OK;
}

static rbk_status answer(rbk_mastery *table, uint32_t player, const uint32_t *options, size_t count,
                         rbk_error *error) {
    TRY(rbki_check_live(table, error));
    if (!options && count)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (!table->decision.kind)
        return FAIL(error, RBK_ILLEGAL_ACTION, "no-decision", "nothing is being asked");
    if (player != table->decision.player)
        return FAIL(error, RBK_WRONG_PLAYER, "wrong-player", "it is for player %d to decide",
                    table->decision.player);
    TRY(check_answer(table, options, count, error));
    if (table->decision.kind == RBK_DECISION_OPPORTUNITY) {
        TRY(rbki_reserve(table, LOG, 0, error));
        rbki_pass(table);
    } else {
        TRY(rbki_reserve(table, ANSWER, count, error));
        rbki_give_answer(table, options, count);
    }
    return RBK_OK;
}

rbk_status rbk_mastery_answer(rbk_mastery *table, uint32_t player, const uint32_t *options,
                              size_t count, rbk_error *error) {
    return answer(table, player, options, count, error);
}

rbk_status rbk_mastery_choose(rbk_mastery *table, uint32_t player, uint32_t option,
                              rbk_error *error) {
    return answer(table, player, &option, 1, error);
}

/* What is wrong with the form of a host's question, or null. */
static const char *fault_of_question(const rbk_decision *question, size_t count) {
    uint32_t kind = question->kind;
    if (kind <= RBK_DECISION_OPPORTUNITY || kind == RBK_DECISION_ORDER_TRIGGERS ||
        kind == RBK_DECISION_REPLACEMENT || kind > RBK_DECISION_NUMBERS)
        return "a host cannot ask that kind of question";
    if (!question->player)
        return "a question needs a player";
    if (!count || count > RBK_MASTERY_MAX_CARDS)
        return "a question needs options, and no more than a table has cards";
    if (question->least > question->most || question->most > count ||
        (is_ordering(kind) && question->least != count))
        return "no answer has that many options";
    return NULL;
}

static rbk_status check_options(rbk_mastery *table, uint32_t kind, const uint32_t *options,
                                size_t count, rbk_error *error) {
    TRY(rbki_reserve(table, SCRATCH, count, error));
    const struct sorted *items = sort_list(table, 0, options, count);
    for (size_t i = 0; i < count; i++) {
        if (is_about_cards(kind) && !find_card(table, options[i]))
            return FAIL_STALE(error, "card", options[i]);
        if ((i && items[i].key == items[i - 1].key) ||
            (kind == RBK_DECISION_DIRECTION && options[i] && !is_direction(options[i])))
            return FAIL(error, RBK_INVALID_ARGUMENT, "bad-question",
                        "the options must be distinct, and of the question's kind");
    }
    return RBK_OK;
}

rbk_status rbk_mastery_ask(rbk_mastery *table, const rbk_decision *question,
                           const uint32_t *options, size_t count, rbk_error *error) {
    static const uint32_t NO_OR_YES[] = {RBK_NO, RBK_YES};
    rbk_decision asked;
    TRY(rbki_begin_change(table, error));
    TRY(rbki_read_input(table, &rbki_decision_schema, &asked, question, error));
    if (asked.kind == RBK_DECISION_YES_NO) {
        options = NO_OR_YES;
        count = COUNT_OF(NO_OR_YES);
        asked.most = 0;
    }
    if (!options)
        count = 0;
    if (!asked.most)
        asked.least = asked.most = is_ordering(asked.kind) ? (uint32_t)count : 1;
    const char *fault = fault_of_question(&asked, count);
    if (fault)
        return FAIL(error, RBK_INVALID_ARGUMENT, "bad-question", "%s", fault);
    if (!action_with_host(table))
        TRY(rbki_check_no_actions(table, error));
    TRY(check_options(table, asked.kind, options, count, error));
    TRY(rbki_reserve_options(table, count, error));

    struct action *action = action_with_host(table);
    if (action)
        action->stage++;
    rbki_spend_stage(table);
    COUNT(table, OPTIONS) = 0;
    for (size_t i = 0; i < count; i++)
        add_option(table, options[i]);
    asked.is_host = true;
    asked.entry =
        table->stop.kind == RBK_STOP_TARGET ? table->stop.entry : table->resolving.info.id;
    rbki_post_decision(table, asked);
    return RBK_OK;
}

rbk_status rbk_mastery_get_decision(const rbk_mastery *table, rbk_decision *decision) {
    return table ? rbki_sized_write(decision, &table->decision, sizeof *decision)
                 : RBK_INVALID_ARGUMENT;
}

static rbk_status list_pool(const rbk_mastery *table, pool_name pool, struct list list,
                            size_t *count) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    for (uint32_t i = 0; i < COUNT(table, pool); i++)
        list_add(&list, ITEMS(uint32_t, table, pool)[i]);
    return rbki_finish_list(&list, count);
}

rbk_status rbk_mastery_list_options(const rbk_mastery *table, uint32_t *buffer, size_t capacity,
                                    size_t *count) {
    if (table && are_options_hidden(table))
        return RBK_SECRET;
    return list_pool(table, OPTIONS, list_to(buffer, capacity), count);
}

rbk_status rbk_mastery_list_answer(const rbk_mastery *table, uint32_t *buffer, size_t capacity,
                                   size_t *count) {
    return list_pool(table, ANSWER, list_to(buffer, capacity), count);
}

rbk_status rbk_mastery_describe_decision(const rbk_mastery *table, char *buffer, size_t capacity,
                                         size_t *needed) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    if (!table->decision.kind)
        return RBK_ILLEGAL_ACTION;
    writer out = writer_to(buffer, capacity);
    rbki_describe_decision(table, &out);
    return rbki_finish_text(&out, needed);
}

rbk_status rbk_mastery_describe_option(const rbk_mastery *table, uint32_t index, char *buffer,
                                       size_t capacity, size_t *needed) {
    if (table && are_options_hidden(table))
        return RBK_SECRET;
    if (!table || index >= COUNT(table, OPTIONS))
        return RBK_INVALID_ARGUMENT;
    writer out = writer_to(buffer, capacity);
    rbki_describe_option(table, option_at(table, index), &out);
    return rbki_finish_text(&out, needed);
}
