/* The commands that fill the stack, resolve it, and answer decisions. */
#include "flow.h"

#include "items.h"
#include "story.h"

#include <stdlib.h>

static rbk_entry draft_entry(session *game, const statement *command, rbk_entry entry) {
    const word *target = find_slot(command->text, "TARGET"), *x = find_slot(command->text, "N");
    entry.size = sizeof entry;
    entry.controller = game->meanings.you;
    entry.tag = tag_of(game, command);
    if (target)
        entry.target = find_card(game, target);
    if (x)
        entry.amount = amount_of(game, x);
    return entry;
}

void push_entry(session *game, const statement *command, rbk_entry entry) {
    entry = draft_entry(game, command, entry);
    check(game, rbk_mastery_push(game->now.table, &entry, NULL, &game->error));
}

uint32_t find_entry(session *game, const word *name) {
    item_list stack = {.game = game, .table = game->now.table};
    add_stack(&stack, add_entry);
    const item *found = take_item(&stack, name->text);
    uint32_t id = found ? found->id : 0;
    if (!found)
        fail(game, BAD_SCRIPT, "nothing on the stack is called '%s'", name->text);
    free(stack.items);
    return id;
}

static void run_play(session *game, const statement *command) {
    uint32_t card = find_card(game, &command->text.words[1]);
    if (!command->speaker && !game->is_resolving)
        game->meanings.you = card_at(game->now.table, card).controller;
    push_entry(game, command, (rbk_entry){.kind = RBK_ENTRY_CARD, .source = card});
}

static void run_reflexive(session *game, const statement *command) {
    push_entry(game, command,
               (rbk_entry){.kind = RBK_ENTRY_REFLEXIVE,
                           .label = intern(game, &command->text.words[1]),
                           .target = card_at(game->now.table, game->meanings.target).id,
                           .amount = game->meanings.x});
}

static void run_effect(session *game, const statement *command) {
    rbk_entry effect = draft_entry(
        game, command,
        (rbk_entry){.label = intern(game, &command->text.words[1]), .source = game->meanings.self});
    check(game, rbk_mastery_begin_resolution(game->now.table, &effect, &game->error));
}

static void run_drop(session *game, const statement *command) {
    uint32_t entry = find_entry(game, &command->text.words[1]);
    check(game, rbk_mastery_drop_entry(game->now.table, entry, &game->error));
}

static void run_ask(session *game, const statement *command) {
    rbk_decision asked = {.size = sizeof asked,
                          .kind = RBK_DECISION_YES_NO,
                          .player = game->meanings.you,
                          .label = intern(game, &command->text.words[1])};
    check(game, rbk_mastery_ask(game->now.table, &asked, NULL, 0, &game->error));
}

static uint16_t decider(const session *game, const statement *command) {
    return command->speaker ? game->meanings.you : current_decision(game->now.table).player;
}

static bool expect_opportunity(session *game) {
    uint16_t kind = current_decision(game->now.table).kind;
    if (!kind)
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
    if (!is_all || decision.kind)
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
    uint32_t direction = kind == RBK_DECISION_DIRECTION ? direction_named(name) : 0;
    add_text(chosen, option ? option->name.text : name->text,
             option      ? option->id
             : direction ? direction
                         : UINT32_MAX);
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

static void run_answer(session *game, const statement *command) {
    rbk_decision decision = current_decision(game->now.table);
    item_list options = {.game = game, .table = game->now.table}, chosen = options;
    add_options(&options);
    if (!find_slot(command->text, "OPTION"))
        for (size_t i = 0; i < decision.least && i < options.count; i++)
            add_text(&chosen, options.items[i].name.text, options.items[i].id);
    for (size_t i = 1; i < command->text.count && fills(&command->text.words[i], "OPTION"); i++)
        add_choice(&chosen, &options, &command->text.words[i], decision.kind);
    give_answer(game, decider(game, command), &chosen);
    free(options.items);
    free(chosen.items);
}

const form FLOW_FORMS[] = {
    {"play CARD [at TARGET] [for N]", "put a card on the stack; instructions follow 'do'", run_play,
     TAKES_INSTRUCTIONS, 0},
    {"effect NAME [at TARGET] [for N]", "resolve the instructions after 'do' at once", run_effect,
     TAKES_INSTRUCTIONS | NEEDS_BLOCK | DRIVES_TABLE, 0},
    {"reflexive NAME", "an instruction: 'when you do' makes a new trigger", run_reflexive,
     TAKES_INSTRUCTIONS, 0},
    {"drop ENTRY", "take it off the stack, negatable or not", run_drop, 0, 0},
    {"ask NAME", "you are asked this question, for yes or no", run_ask, 0, 0},
    {"pass", "pass Opportunity", run_pass, DRIVES_TABLE, 0},
    {"resolve [all]", "all pass until the top entry, or all, resolve", run_resolve, DRIVES_TABLE,
     0},
    {"answer default", "give the first legal answer", run_answer, DRIVES_TABLE, 0},
    {"answer OPTION...", "answer the decision; an order lists every option", run_answer,
     DRIVES_TABLE, 0},
    {0},
};
