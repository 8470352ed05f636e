/* Revealing a card, looking at one, and turning one face up or down. */
#include "mastery/actions/families.h"
#include "mastery/state/knowledge.h"

static rbk_status begin_showing(rbk_mastery *table, struct action *action, uint16_t player_given) {
    const struct card *card = find_card(table, action->info.card);
    action->info.from = card->info.zone;
    action->info.amount = 1;
    if (action->info.kind == RBK_EVENT_LOOK)
        action->info.player = player_given;
    return RBK_OK;
}

static bool show(rbk_mastery *table, rbk_event *action) {
    struct card *card = find_card(table, action->card);
    audience viewers = action->kind == RBK_EVENT_REVEAL ? EVERYONE : viewer_bit(action->player);
    /* A host that shows the top card of a deck is taken to say that it is the top one. */
    if (!(card->sight.marks & IS_HANDLED) && card->info.zone == RBK_ZONE_DECK && !card->previous)
        card->sight.placed = viewers;
    rbki_handle(table, card);
    rbki_show(table, card, viewers);
    action->from = card->info.zone;
    action->amount = 1;
    return rbki_announce(table, action);
}

const struct action_steps rbki_show_card = {.begin = begin_showing, .happen = show};

static bool is_face_up(const struct card *card) {
    return card->info.zone == RBK_ZONE_MATERIAL ? card->sight.seen_by == EVERYONE
                                                : !is_face_down(card);
}

static uint16_t obstacle_to_turning(const rbk_mastery *table, const rbk_event *action) {
    const struct card *card = find_card(table, action->card);
    bool can_turn = card->info.zone == RBK_ZONE_MATERIAL || card->info.zone == RBK_ZONE_BANISHMENT;
    return can_turn && is_face_up(card) != !(action->flags & RBK_FLAG_FACE_DOWN) ? 0 : NO_EFFECT;
}

/*
 * A card in the material deck never gets RBK_CARD_FACE_DOWN, since its owner must be able to play
 * it. Only who sees it changes.
 */
void rbki_turn_over(rbk_mastery *table, struct card *card, bool is_up) {
    bool is_material = card->info.zone == RBK_ZONE_MATERIAL;
    uint8_t marks = card->sight.marks;
    audience knowers = rbki_follow_departure(table, card, is_up ? EVERYONE : 0, card->info.zone);
    card->sight = (struct sight){.seen_by = is_up && is_material ? EVERYONE : 0, .marks = marks};
    card->marks &= ~CARD_UNSEEN;
    table->layered_at = 0;
    card->info.flags &= ~RBK_CARD_FACE_DOWN;
    card->info.flags |= is_up || is_material ? 0 : RBK_CARD_FACE_DOWN;
    table->may_have_twins |= card->info.zone == RBK_ZONE_FIELD;
    rbki_follow_arrival(table, card, knowers, false);
    table->must_review_all = true;
}

/* The event is logged while the card shows its face. */
static bool turn(rbk_mastery *table, rbk_event *action) {
    struct card *card = find_card(table, action->card);
    bool is_up = !(action->flags & RBK_FLAG_FACE_DOWN);
    action->from = card->info.zone;
    action->amount = 1;
    if (!is_up)
        rbki_announce(table, action);
    rbki_turn_over(table, card, is_up);
    return !is_up || rbki_announce(table, action);
}

const struct action_steps rbki_turn_card = {.obstacle = obstacle_to_turning, .happen = turn};
