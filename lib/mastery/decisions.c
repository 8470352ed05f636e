#include "mastery/decisions.h"

#include "core/sized.h"
#include "mastery/cards.h"
#include "mastery/log.h"
#include "mastery/masteries.h"
#include "mastery/schema.h"
#include "mastery/stack.h"
#include "mastery/steps.h"

static void stop_for(rbk_mastery *table, rbk_decision decision) {
    table->decision = decision;
    table->decision.id = next_id(&table->last_decision);
    table->stop =
        (rbk_stop){.kind = RBK_STOP_DECISION, .player = decision.player, .entry = decision.entry};
}

rbk_status rbki_ask(rbk_mastery *table, uint16_t kind, uint16_t player, uint32_t entry) {
    uint32_t size = is_ordering(kind) ? COUNT(table, OPTIONS) : 1;
    stop_for(table,
             (rbk_decision){
                 .kind = kind, .player = player, .entry = entry, .least = size, .most = size});
    return RBK_OK;
}

bool rbki_take_answer(rbk_mastery *table, uint16_t kind) {
    bool has_come = table->answered == kind;
    if (has_come)
        table->answered = 0;
    return has_come;
}

/* Sorts a list into SCRATCH, from `at`. */
static const uint64_t *sorted(rbk_mastery *table, size_t at, const uint32_t *list, size_t count) {
    uint64_t *keys = ITEMS(uint64_t, table, SCRATCH) + at;
    for (size_t i = 0; i < count; i++)
        keys[i] = list[i];
    rbki_sort(keys, count);
    return keys;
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
    size_t offered = COUNT(table, OPTIONS);
    TRY(rbki_reserve(table, SCRATCH, offered + count, error));
    const uint64_t *options = sorted(table, 0, ITEMS(uint32_t, table, OPTIONS), offered);
    const uint64_t *chosen = sorted(table, offered, answer, count);
    for (size_t i = 0, at = 0; i < count; i++, at++) {
        while (at < offered && options[at] < chosen[i])
            at++;
        if (at < offered && options[at] == chosen[i])
            continue;
        if (i && chosen[i] == chosen[i - 1])
            return FAIL_ABOUT(error, RBK_ILLEGAL_ANSWER, chosen[i], "repeated-option",
                              "an option is given twice");
        return FAIL_ABOUT(error, RBK_ILLEGAL_ANSWER, chosen[i], "not-an-option",
                          "that is not one of the options");
    }
    return RBK_OK;
}

static void pass(rbk_mastery *table, uint16_t player) {
    rbki_emit(table,
              &(rbk_event){.kind = RBK_EVENT_PASS, .player = player, .cause = RBK_CAUSE_RULES});
    table->passes += table->passes < table->state.players;
    table->opportunity = player % table->state.players + 1;
}

rbk_status rbk_mastery_answer(rbk_mastery *table, uint32_t player, const uint32_t *options,
                              size_t count, rbk_error *error) {
    TRY(rbki_check_live(table, error));
    rbk_decision decision = table->decision;
    if (!options && count)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (!decision.kind)
        return FAIL(error, RBK_ILLEGAL_ACTION, "no-decision", "nothing is being asked");
    if (player != decision.player)
        return FAIL(error, RBK_WRONG_PLAYER, "wrong-player", "it is for player %d to decide",
                    decision.player);
    TRY(check_answer(table, options, count, error));
    TRY(rbki_make_room(table, error));
    if (decision.kind == RBK_DECISION_OPPORTUNITY) {
        pass(table, decision.player);
    } else {
        TRY(rbki_reserve(table, ANSWER, count, error));
        COUNT(table, ANSWER) = 0;
        for (size_t i = 0; i < count; i++)
            *APPEND(uint32_t, table, ANSWER) = options[i];
        table->answered = decision.is_host ? 0 : decision.kind;
    }
    table->decision = (rbk_decision){0};
    COUNT(table, OPTIONS) = 0;
    table->stop = (rbk_stop){.kind = RBK_STOP_BUSY};
    return RBK_OK;
}

rbk_status rbk_mastery_choose(rbk_mastery *table, uint32_t player, uint32_t option,
                              rbk_error *error) {
    return rbk_mastery_answer(table, player, &option, 1, error);
}

/* What is wrong with the form of a host's question, or null. */
static const char *fault_of_question(const rbk_decision *question, size_t count) {
    uint32_t kind = question->kind;
    if (kind <= RBK_DECISION_OPPORTUNITY || kind == RBK_DECISION_ORDER_TRIGGERS ||
        kind == RBK_DECISION_REPLACEMENT)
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
    const uint64_t *keys = sorted(table, 0, options, count);
    for (size_t i = 0; i < count; i++) {
        if (is_about_cards(kind) && !find_card(table, options[i]))
            return FAIL_STALE(error, "card", options[i]);
        if ((i && keys[i] == keys[i - 1]) ||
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
    if (!rbki_action_with_host(table))
        TRY(rbki_check_no_actions(table, error));
    TRY(check_options(table, asked.kind, options, count, error));
    TRY(rbki_reserve(table, OPTIONS, count, error));

    struct action *action = rbki_action_with_host(table);
    if (action)
        action->stage++;
    rbki_spend_stage(table);
    COUNT(table, OPTIONS) = 0;
    for (size_t i = 0; i < count; i++)
        add_option(table, options[i]);
    asked.is_host = true;
    asked.entry =
        table->stop.kind == RBK_STOP_TARGET ? table->stop.entry : table->resolving.info.id;
    stop_for(table, asked);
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
