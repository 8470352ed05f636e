/* The commands that propose actions. Slots and keywords alone say what goes in the event. */
#include "flow.h"
#include "names.h"

static const struct {
    const char *keyword;
    uint32_t flags;
    uint16_t from, to;
} KEYWORDS[] = {
    {"destroy", .from = RBK_ZONE_FIELD, .to = RBK_ZONE_GRAVEYARD},
    {"sacrifice", .from = RBK_ZONE_FIELD, .to = RBK_ZONE_GRAVEYARD},
    {"discard", .from = RBK_ZONE_HAND, .to = RBK_ZONE_GRAVEYARD},
    {"banish", .to = RBK_ZONE_BANISHMENT},
    {"memory", .to = RBK_ZONE_MEMORY},
    {"bottom", .flags = RBK_FLAG_BOTTOM},
    {"face-down", .flags = RBK_FLAG_FACE_DOWN},
    {"unpreventable", .flags = RBK_FLAG_UNPREVENTABLE},
    {"all", .flags = RBK_FLAG_ALL},
    {"exactly", .flags = RBK_FLAG_EXACT},
    {"optional", .flags = RBK_FLAG_OPTIONAL},
    {"adjacent", .flags = RBK_FLAG_ADJACENT},
    {"clockwise", .flags = RBK_FLAG_CLOCKWISE},
    {"opposite", .flags = RBK_FLAG_OPPOSITE},
};

static void read_keyword(const word *keyword, rbk_event *action) {
    for (size_t i = 0; i < sizeof KEYWORDS / sizeof *KEYWORDS; i++) {
        if (!says(keyword, KEYWORDS[i].keyword))
            continue;
        action->flags |= KEYWORDS[i].flags;
        action->from |= KEYWORDS[i].from;
        action->to |= KEYWORDS[i].to;
    }
}

/* Returns the card that holds counters, or 0 after naming the mastery in `action`. */
static uint32_t read_holder(session *game, const word *name, rbk_event *action) {
    party holder = find_party(game, name);
    if (!holder.card) {
        action->player = holder.player;
        action->mastery = holder.mastery;
    }
    return holder.card;
}

static void read_slot(session *game, const word *one, rbk_event *action) {
    if (fills(one, "N"))
        action->amount = amount_of(game, one);
    else if (fills(one, "ZONE"))
        action->to = zone_named(one);
    else if (fills(one, "ORIGIN"))
        action->from = zone_named(one);
    else if (fills(one, "DIRECTION"))
        action->to |= direction_named(one);
    else if (fills(one, "COUNTER"))
        action->counter = intern(game, one);
    else if (fills(one, "NAME"))
        action->label = intern(game, one);
    else if (fills(one, "MASTERY"))
        action->mastery = find_mastery(game, one);
    else if (fills(one, "TARGET"))
        action->target = find_card(game, one);
    else if (fills(one, "HOLDER"))
        action->card = read_holder(game, one, action);
    else if (fills(one, "RECEIVER"))
        action->target = read_holder(game, one, action);
    else if (fills(one, "ENTRY"))
        action->entry = find_entry(game, one);
}

static void propose(session *game, rbk_event action, bool joins) {
    if (joins || game->has_companion)
        action.flags |= RBK_FLAG_TOGETHER;
    game->has_companion = game->is_together;
    /* A token that has ceased to exist is no fault of an instruction that names it. */
    if (game->is_resolving && action.card && !card_at(game->now.table, action.card).id)
        return;
    if (!game->fault)
        game->now.awaits_outcome |=
            check(game, rbk_mastery_act(game->now.table, &action, &game->error));
}

/* Proposes the action once, or for all the cards that the command lists, simultaneously. */
static void act(session *game, const statement *command, rbk_event action) {
    const word *first = command->text.words, *end = first + command->text.count;
    action.size = sizeof action;
    action.kind = command->form->kind;
    if (card_at(game->now.table, game->meanings.self).id)
        action.source = game->meanings.self;
    for (const word *each = first; each < end; each++) {
        if (each->slot)
            read_slot(game, each, &action);
        else
            read_keyword(each, &action);
    }
    const word *cards = find_slot(command->text, "CARD");
    if (!cards)
        propose(game, action, false);
    for (const word *each = cards; each && each < end && fills(each, "CARD"); each++) {
        action.card = find_card(game, each);
        propose(game, action, each > cards);
    }
}

static void run_plain(session *game, const statement *command) {
    act(game, command, (rbk_event){0});
}

static void run_for_you(session *game, const statement *command) {
    act(game, command, (rbk_event){.player = game->meanings.you});
}

static void run_for_self(session *game, const statement *command) {
    if (!game->meanings.self)
        fail(game, BAD_SCRIPT, "a card must do this: put its name and a colon first");
    act(game, command, (rbk_event){.card = game->meanings.self});
}

static void run_begin_turn(session *game, const statement *command) {
    act(game, command, (rbk_event){.player = command->speaker ? game->meanings.you : 0});
}

static void run_end_of_turn(session *game, const statement *command) {
    if (command->speaker && game->meanings.you != table_state(game->now.table).turn_player)
        fail(game, BAD_SCRIPT, "it is not %s's turn", command->speaker->text);
    run_plain(game, command);
}

static void run_together(session *game, const statement *command) {
    game->is_together = true;
    run_block(game, command);
    game->is_together = game->has_companion = false;
}

static void run_shuffle(session *game, const statement *command) {
    uint32_t seed = (uint32_t)amount_of(game, find_slot(command->text, "N"));
    check(game, rbk_mastery_shuffle(game->now.table, game->meanings.you, seed, &game->error));
}

#define ACTION(pattern, summary, run, kind)                                                        \
    { pattern, summary, run, IS_ACTION, RBK_EVENT_##kind }

const form ACTION_FORMS[] = {
    ACTION("gain MASTERY", "it replaces the one you have", run_for_you, GAIN_MASTERY),
    ACTION("lose mastery", "you have none afterwards", run_for_you, LOSE_MASTERY),
    ACTION("turn to DIRECTION... [optional]", "turn your mastery; among several, you choose",
           run_for_you, CHANGE_DIRECTION),
    ACTION("turn to any|adjacent|clockwise|opposite [optional]", "likewise", run_for_you,
           CHANGE_DIRECTION),
    ACTION("put N COUNTER on HOLDER", "on a card, or on a player's mastery", run_plain,
           ADD_COUNTERS),
    ACTION("remove exactly N COUNTER from HOLDER", "that many or none", run_plain, REMOVE_COUNTERS),
    ACTION("remove N|all COUNTER from HOLDER", "up to that many", run_plain, REMOVE_COUNTERS),
    ACTION("move all from ORIGIN to ZONE [bottom]", "all your cards in a zone", run_for_you,
           MOVE_ALL),
    ACTION("move N|all COUNTER from HOLDER to RECEIVER", "move counters", run_plain, MOVE_COUNTERS),
    ACTION("move CARD... to ZONE [bottom] [face-down] [with N COUNTER]", "move cards, all at once",
           run_plain, MOVE),
    ACTION("destroy|sacrifice CARD...", "from the field to the graveyard", run_plain, MOVE),
    ACTION("discard CARD...", "from the hand to the graveyard", run_plain, MOVE),
    ACTION("banish CARD... with N COUNTER", "as when making omens", run_plain, MOVE),
    ACTION("banish CARD...", "from anywhere to banishment", run_plain, MOVE),
    ACTION("draw N [into memory]", "draw cards", run_for_you, DRAW),
    ACTION("mill N", "from your deck to your graveyard", run_for_you, MILL),
    {"shuffle with seed N", "shuffle your deck", run_shuffle, 0, 0},
    ACTION("deal combat damage", "the stack must be empty", run_plain, COMBAT_DAMAGE),
    ACTION("deal N unpreventable damage to CARD...", "it ignores prevention", run_plain, DAMAGE),
    ACTION("deal N damage to CARD...", "non-combat damage", run_plain, DAMAGE),
    ACTION("level up into CARD", "a Champion tops its owner's lineage", run_plain, LEVEL_UP),
    ACTION("delevel", "your top Champion leaves the lineage", run_for_you, DELEVEL),
    ACTION("attack TARGET [with N power]", "written 'CARD: attack TARGET'", run_for_self, ATTACK),
    ACTION("defend", "the card becomes one more defender", run_for_self, DEFEND),
    ACTION("retaliate", "the defender will strike back", run_for_self, RETALIATE),
    ACTION("end combat", "the attack is over", run_plain, END_COMBAT),
    ACTION("begin turn", "the speaker's, or else the next player's", run_begin_turn, BEGIN_TURN),
    ACTION("begin end phase", "the turn player's", run_end_of_turn, END_PHASE),
    ACTION("end turn", "the clean-up", run_end_of_turn, END_TURN),
    ACTION("open window", "everyone gets Opportunity", run_plain, OPEN_WINDOW),
    ACTION("negate ENTRY", "it leaves the stack unresolved", run_plain, NEGATE),
    ACTION("copy ENTRY", "your copy tops the stack", run_for_you, COPY),
    ACTION("announce NAME", "an event of the kind 'custom'", run_for_you, CUSTOM),
    ACTION("lose game", "you lose", run_for_you, LOSE),
    {"together", "the actions after 'do' are simultaneous", run_together,
     TAKES_ACTIONS | NEEDS_BLOCK, 0},
    {0},
};
