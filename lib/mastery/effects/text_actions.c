/* The statements that propose actions. The patterns in an action's row say what goes in it. */
#include "mastery/actions/kinds.h"
#include "mastery/actions/propose.h"
#include "mastery/effects/instruction.h"
#include "mastery/state/queue.h"
#include "mastery/state/wording.h"

/* The actions of one instruction begin at `first` in the queue, and are simultaneous. */
static rbk_status propose(struct instruction *doing, rbk_event action, uint32_t first) {
    rbk_mastery *table = doing->table;
    uint32_t place = COUNT(table, QUEUE);
    if (place > first)
        action.flags |= RBK_FLAG_TOGETHER;
    if (!(kind_of(action.kind)->reads & ITS_SIGN))
        action.amount = clamp_amount(action.amount);
    /*
     * Only `discard` is written as a move from the hand, and it takes cards from these zones too.
     */
    if (action.from == RBK_ZONE_HAND && (find_in(table, action.card, RBK_ZONE_MEMORY) ||
                                         find_in(table, action.card, RBK_ZONE_LINEAGE)))
        action.from = find_card(table, action.card)->info.zone;
    if (is_command(doing))
        return rbki_propose(table, action, false, doing->error);
    rbki_instruct(table, action);
    if (place < COUNT(table, QUEUE))
        action_at(table, place)->marks |= ACTION_ADDS_UP;
    return RBK_OK;
}

/* Counters that are moved to a group go to each of its cards, as those that are put on one do. */
static rbk_status propose_for_receivers(struct instruction *doing, rbk_event action,
                                        uint32_t first) {
    const struct node *receivers = argument(doing, ROLE_RECEIVER);
    if (action.kind != RBK_EVENT_MOVE_COUNTERS || !receivers || receivers->op < SET_SELF ||
        receivers->op == SET_NAMED)
        return propose(doing, action, first);
    /* Making room may move the cards and the nodes, so each receiver is looked up afresh. */
    for (uint32_t done = 0;; done++) {
        struct cursor each = {0};
        for (uint32_t i = 0; i <= done; i++)
            if (!rbki_next_in_set(&doing->scope, argument(doing, ROLE_RECEIVER), &each))
                return check_scope(&doing->scope);
        if (done && action.flags & RBK_FLAG_ALL)
            return FAIL_TO_DO(doing, "all of the counters can go to only one card");
        action.target = each.card->info.id;
        TRY(rbki_reserve(doing->table, QUEUE, 1 + (size_t)COUNT(doing->table, SCRATCH),
                         doing->error));
        TRY(propose(doing, action, first));
    }
}

/* Puts the card that an argument means in `card`, or a player and mastery in the action. */
static rbk_status read_party(struct instruction *doing, const struct node *node, rbk_event *action,
                             uint32_t *card) {
    struct party party = rbki_party(&doing->scope, node);
    TRY(check_scope(&doing->scope));
    if (!party.player)
        return FAIL_TO_DO(doing, "there is nobody for that action");
    *card = party.card;
    if (!party.card) {
        action->player = party.player;
        action->mastery = party.mastery;
    }
    return RBK_OK;
}

static rbk_status find_player(struct instruction *doing, rbk_event *action) {
    const struct event_kind *row = kind_of(action->kind);
    uint16_t speaker = doing->speaker.player;
    bool is_turn_players = action->kind == RBK_EVENT_END_PHASE ||
                           action->kind == RBK_EVENT_END_TURN ||
                           action->kind == RBK_EVENT_BEGIN_PHASE;
    if (is_turn_players && speaker && speaker != doing->table->state.turn_player)
        return FAIL_TO_DO(
            doing, "it is not %s's turn",
            rbki_name_text(doing->table, player_of(doing->table, speaker)->info.name));
    /* A script's command that names no player has each object's controller sacrifice it. */
    if (action->flags & RBK_FLAG_SACRIFICED && (speaker || !is_command(doing)) &&
        !(wording_of(doing->table, doing->statement) & SAYS_ANYONE))
        action->player = doing->scope.you;
    if ((row->needs | row->reads) & ITS_PLAYER)
        action->player = doing->scope.you;
    else if (action->kind == RBK_EVENT_BEGIN_TURN)
        action->player = speaker;
    return RBK_OK;
}

static bool is_one_party(const struct node *holder) {
    return holder->op < SET_SELF || holder->op == SET_NAMED;
}

rbk_status rbki_draft_action(struct instruction *doing, rbk_event *action) {
    const struct node *holder = argument(doing, ROLE_HOLDER);
    const struct node *receiver = argument(doing, ROLE_RECEIVER);
    uint32_t self = doing->scope.self;
    TRY(rbki_fill_record(&doing->scope, doing->statement, &rbki_event_schema, action,
                         doing->error));
    TRY(find_player(doing, action));
    action->source = find_card(doing->table, self) ? self : 0;
    if (holder && is_one_party(holder))
        TRY(read_party(doing, holder, action, &action->card));
    if (receiver)
        TRY(read_party(doing, receiver, action, &action->target));
    /* A card goes under a champion in a lineage, and elsewhere under a player's control. */
    if (receiver && action->kind == RBK_EVENT_MOVE) {
        if (action->target)
            action->player = find_card(doing->table, action->target)->info.controller;
        else
            action->target = player_of(doing->table, action->player)->info.champion;
    }

    if (!(kind_of(action->kind)->needs & ITS_CARD) || argument(doing, ROLE_CARDS))
        return RBK_OK;
    action->card = self;
    return self ? RBK_OK : FAIL_TO_DO(doing, "a card must do this: put its name and a colon first");
}

static rbk_status do_to_entries(struct instruction *doing, rbk_event action,
                                uint32_t first_in_queue) {
    rbk_mastery *table = doing->table;
    TRY(rbki_entries_meant(doing));
    TRY(rbki_reserve(table, QUEUE, COUNT(table, SCRATCH), doing->error));
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++) {
        action.entry = collected(table, i);
        TRY(propose(doing, action, first_in_queue));
    }
    return RBK_OK;
}

static rbk_status do_action(struct instruction *doing, uint32_t first_in_queue) {
    rbk_mastery *table = doing->table;
    rbk_event action = {.kind = statement_of(doing)->kind};
    bool has_sets = false;
    TRY(rbki_draft_action(doing, &action));
    if (argument(doing, ROLE_ENTRY))
        return do_to_entries(doing, action, first_in_queue);
    uint32_t index = statement_of(doing)->first_node, end = index + statement_of(doing)->node_count;
    for (; index < end; index += node_at(table, index)->size) {
        const struct node *set = node_at(table, index);
        if (set->role != ROLE_CARDS && (set->role != ROLE_HOLDER || is_one_party(set)))
            continue;
        has_sets = true;
        TRY(rbki_collect(doing, set));
        TRY(rbki_reserve(table, QUEUE, COUNT(table, SCRATCH), doing->error));
        if (node_at(table, index)->op == SET_TOP)
            TRY(rbki_pick_up(doing, EVERYONE));
        for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++) {
            action.card = collected(table, i);
            TRY(propose_for_receivers(doing, action, first_in_queue));
        }
    }
    if (has_sets)
        return RBK_OK;
    TRY(rbki_reserve(table, QUEUE, 1, doing->error));
    return propose_for_receivers(doing, action, first_in_queue);
}

static rbk_status do_together(struct instruction *doing, uint32_t first_in_queue) {
    FOR_EACH_IN_BLOCK(each, doing->table, doing->statement) {
        struct instruction part = *doing;
        part.statement = each;
        rbk_status status = rbki_read_speaker(&part);
        if (status == RBK_OK)
            status = do_action(&part, first_in_queue);
        /* In a resolution, a part that cannot be done does not hold up the others. */
        if (status != RBK_ILLEGAL_ACTION || is_command(doing))
            TRY(status);
    }
    return RBK_OK;
}

rbk_status rbki_do_actions(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    uint32_t first = COUNT(table, QUEUE);
    rbk_status status = statement_of(doing)->op == DO_TOGETHER ? do_together(doing, first)
                                                               : do_action(doing, first);
    if (status != RBK_OK)
        COUNT(table, QUEUE) = first;
    else
        set_outcome(table, false, 0); /* Each action that happens will add to this. */
    return status;
}
