/* The commands that resolve the stack, and answer decisions and hand-offs. */
#include "duel.h"
#include "errors.h"
#include "story.h"

#include <stdlib.h>

static uint16_t decider(const session *game) {
    return game->running->speaker ? game->meanings.player
                                  : current_decision(game->now.table).player;
}

static bool expect_opportunity(session *game) {
    uint16_t kind = current_decision(game->now.table).kind;
    if (current_hand_off(game->now.table).kind)
        fail(game, BAD_SCRIPT, "a hand-off must be answered first");
    else if (!kind)
        fail(game, BAD_SCRIPT, "the stack is empty, and nobody has Opportunity");
    else if (kind != RBK_DECISION_OPPORTUNITY)
        fail(game, BAD_SCRIPT, "an answer is needed first: %s", decision_text(game).text);
    return !game->fault;
}

static void run_pass(session *game, const word *words) {
    if (*words[1].text)
        pass_until(game, &words[2]);
    else if (game->now.duel)
        pass_in_duel(game);
    else if (expect_opportunity(game))
        CALL(game, rbk_mastery_choose, decider(game), RBK_PASS);
}

static void pass_for(session *game, uint16_t player) {
    if (game->now.duel) {
        pass_for_mover(game);
    } else {
        CALL(game, rbk_mastery_choose, player, RBK_PASS);
        settle(game);
    }
}

static void run_resolve(session *game, const word *words) {
    bool is_all = says(&words[1], "all");
    rbk_decision decision = current_decision(game->now.table);
    uint32_t top = decision.entry;
    if (!is_all || decision.kind || current_hand_off(game->now.table).kind)
        expect_opportunity(game);
    if (game->now.duel && !is_all && !top)
        fail(game, BAD_SCRIPT, "the stack is empty; 'pass' ends a window");
    game->hides_passes = true;
    while (!game->fault && decision.kind == RBK_DECISION_OPPORTUNITY &&
           (is_all || decision.entry == top) && (decision.entry || !game->now.duel)) {
        pass_for(game, decision.player);
        decision = current_decision(game->now.table);
    }
    game->hides_passes = false;
}

/* A choice that is not among the options is kept too, so that the library says why it is wrong. */
static void add_choice(item_list *chosen, item_list *options, const word *name, uint16_t kind) {
    const item *option = take_item(options, name->text);
    int32_t place;
    if (!option && *name->text == '#' && read_integer(name->text + 1, &place) &&
        (size_t)place - 1 < options->count)
        option = &options->items[place - 1];
    uint32_t id = option ? option->id : UINT32_MAX;
    if (!option && kind == RBK_DECISION_DIRECTION && direction_named(name))
        id = direction_named(name);
    else if (!option && kind == RBK_DECISION_CARD_NAME)
        id = intern(options->game, name);
    else if (!option && is_about_cards(kind))
        rbk_mastery_find_named_card(options->table, name->text, &id, NULL);
    add_text(chosen, option ? option->name.text : name->text, id);
}

static void give_answer(session *game, const item_list *chosen) {
    uint32_t *ids = need_memory(calloc(chosen->count + 1, sizeof *ids));
    for (size_t i = 0; i < chosen->count; i++)
        ids[i] = chosen->items[i].id;
    sentence asked = decision_text(game);
    if (CALL(game, rbk_mastery_answer, decider(game), ids, chosen->count) && game->out) {
        fprintf(game->out, "%s Answer: ", asked.text);
        print_items(game->out, chosen, ".\n");
    }
    free(ids);
}

static void answer_hand_off(session *game, const word *answer, rbk_event reply) {
    if (says(answer, "no"))
        reply.flags |= RBK_FLAG_FAILED;
    else if (is_amount(answer))
        reply.amount = amount_of(game, answer);
    else if (!says(answer, "yes|default"))
        fail(game, BAD_SCRIPT, "a hand-off is answered with yes, no or the amount done");
    if (!game->fault)
        CALL(game, rbk_mastery_reply, &reply);
}

static void run_hand_offs(session *game, const word *words) {
    game->now.holds_hand_offs = says(&words[1], "wait");
}

/* The usual slip is to answer a choice that the table has made by itself, or has yet to ask. */
static void explain_refused_answer(session *game, uint16_t asked) {
    if (!asked || asked == RBK_DECISION_OPPORTUNITY)
        add_to_fault(game, "A choice that has only one answer is made without asking.");
    else if (!game->now.duel)
        add_to_fault(game, decision_text(game).text);
}

static void run_answer(session *game, const word *words) {
    if (current_hand_off(game->now.table).kind) {
        answer_hand_off(game, &words[1], current_hand_off(game->now.table));
        return;
    }
    rbk_decision decision = current_decision(game->now.table);
    item_list options = new_list(game), chosen = options;
    add_options(&options);
    if (says(&words[1], "default") && !find_slot(words, "OPTION"))
        for (size_t i = 0;
             i + duel_state(game->now.duel).picks < decision.least && i < options.count; i++)
            add_text(&chosen, options.items[i].name.text, options.items[i].id);
    FOR_EACH_IN_SLOT(option, words, "OPTION")
        add_choice(&chosen, &options, option, decision.kind);
    (game->now.duel ? answer_in_duel : give_answer)(game, &chosen);
    if (game->fault)
        explain_refused_answer(game, decision.kind);
    free(options.items);
    free(chosen.items);
}

const handler FLOW_HANDLERS[] = {
    {"pass", run_pass},
    {"resolve", run_resolve},
    {"answer", run_answer},
    {"hand-offs", run_hand_offs},
    {0},
};
