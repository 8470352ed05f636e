/* The commands that resolve the stack, and answer decisions and hand-offs. */

#include "items.h"
#include "story.h"

#include <stdlib.h>

static uint16_t decider(const session *game, const statement *command) {
    return command->speaker ? game->meanings.you : current_decision(game->now.table).player;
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

static void run_pass(session *game, const statement *command) {
    if (expect_opportunity(game))
        check(game,
              rbk_mastery_choose(game->now.table, decider(game, command), RBK_PASS, &game->error));
}

static void run_resolve(session *game, const statement *command) {
    bool is_all = find_clause(command->text, "all");
    rbk_decision decision = current_decision(game->now.table);
    uint32_t top = decision.entry;
    if (!is_all || decision.kind || current_hand_off(game->now.table).kind)
        expect_opportunity(game);
    game->hides_passes = true;
    while (!game->fault && decision.kind == RBK_DECISION_OPPORTUNITY &&
           (is_all || decision.entry == top)) {
        check(game, rbk_mastery_choose(game->now.table, decision.player, RBK_PASS, &game->error));
        settle(game);
        decision = current_decision(game->now.table);
    }
    game->hides_passes = false;
}

/* What is not on offer goes to the library all the same, which says why it is wrong. */
static void add_choice(item_list *chosen, item_list *options, const word *name, uint16_t kind) {
    const item *option = take_item(options, name->text);
    int32_t place;
    if (!option && *name->text == '#' && read_integer(name->text + 1, "", &place) &&
        (size_t)place - 1 < options->count)
        option = &options->items[place - 1];
    uint32_t id = option ? option->id : UINT32_MAX;
    if (!option && kind == RBK_DECISION_DIRECTION && direction_named(name))
        id = direction_named(name);
    else if (!option && is_about_cards(kind))
        rbk_mastery_find_named_card(options->table, name->text, &id, NULL);
    add_text(chosen, option ? option->name.text : name->text, id);
}

static void give_answer(session *game, uint16_t player, const item_list *chosen) {
    uint32_t *ids = calloc(chosen->count + 1, sizeof *ids);
    if (!ids) {
        check_plainly(game, RBK_OUT_OF_MEMORY);
        return;
    }
    for (size_t i = 0; i < chosen->count; i++)
        ids[i] = chosen->items[i].id;
    sentence asked = decision_text(game);
    if (check(game, rbk_mastery_answer(game->now.table, player, ids, chosen->count, &game->error)))
        tell_answer(game, asked.text, chosen);
    free(ids);
}

static void answer_hand_off(session *game, const statement *command, rbk_event reply) {
    const word *answer = &command->text.words[1];
    if (says(answer, "no"))
        reply.flags |= RBK_FLAG_FAILED;
    else if (is_amount(answer))
        reply.amount = amount_of(game, answer);
    else if (!says(answer, "yes") && !says(answer, "default"))
        fail(game, BAD_SCRIPT, "a hand-off is answered with yes, no or the amount done");
    if (!game->fault)
        check(game, rbk_mastery_reply(game->now.table, &reply, &game->error));
}

static void run_hand_offs(session *game, const statement *command) {
    game->now.holds_hand_offs = says(&command->text.words[1], "wait");
}

static void run_answer(session *game, const statement *command) {
    if (current_hand_off(game->now.table).kind) {
        answer_hand_off(game, command, current_hand_off(game->now.table));
        return;
    }
    rbk_decision decision = current_decision(game->now.table);
    item_list options = {.game = game, .table = game->now.table}, chosen = options;
    add_options(&options);
    if (says(&command->text.words[1], "default") && !find_slot(command->text, "OPTION"))
        for (size_t i = 0; i < decision.least && i < options.count; i++)
            add_text(&chosen, options.items[i].name.text, options.items[i].id);
    for (size_t i = 1; i < command->text.count && fills(&command->text.words[i], "OPTION"); i++)
        add_choice(&chosen, &options, &command->text.words[i], decision.kind);
    give_answer(game, decider(game, command), &chosen);
    free(options.items);
    free(chosen.items);
}

const form FLOW_FORMS[] = {
    {"pass", "pass Opportunity", run_pass, DRIVES_TABLE},
    {"resolve [all]", "all pass until the top entry, or all, resolve", run_resolve, DRIVES_TABLE},
    {"answer default|none", "give the first legal answer, or choose nothing", run_answer,
     DRIVES_TABLE},
    {"answer OPTION...", "answer the decision; an order lists every option", run_answer,
     DRIVES_TABLE},
    {"hand-offs wait|pass", "they take 'answer yes|no|N', or count as done", run_hand_offs, 0},
    {0},
};
