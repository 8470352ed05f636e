/* Leveling a champion up and down. */
#include "mastery/actions/families.h"
#include "mastery/state/moves.h"

static rbk_status check_level_up(const rbk_mastery *table, const rbk_event *action,
                                 rbk_error *error) {
    const struct card *card = find_card(table, action->card);
    if (!has_trait(card, RBK_NAME_CHAMPION) || card->info.zone == RBK_ZONE_FIELD)
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, action->card, "not-a-champion",
                          "leveling up takes a Champion that is not on the field");
    return RBK_OK;
}

static bool level_up(rbk_mastery *table, rbk_event *action) {
    return rbki_move_as(table, action, action->card, RBK_ZONE_FIELD);
}

const struct action_steps rbki_level_up = {.check = check_level_up, .happen = level_up};

/*
 * The Champion that a delevel uncovers. A lineage can hold other cards too, but one of those is
 * uncovered only if a guest's host reports so.
 */
static struct card *level_below(const rbk_mastery *table, const rbk_event *delevel) {
    struct card *top = find_card(table, zone_of(table, delevel->player, RBK_ZONE_LINEAGE)->last);
    for (struct card *card = top; card; card = find_card(table, card->previous))
        if (card_is(card, RBK_NAME_CHAMPION) && card->info.owner == delevel->player)
            return card;
    return top && is_report(delevel) && top->info.owner == delevel->player ? top : NULL;
}

static rbk_status check_delevel(const rbk_mastery *table, const rbk_event *action,
                                rbk_error *error) {
    if (!champion_of(table, action->player) || !level_below(table, action))
        return FAIL(error, RBK_ILLEGAL_ACTION, "no-lineage",
                    "no Champion lies under that champion");
    return RBK_OK;
}

static bool delevel(rbk_mastery *table, rbk_event *action) {
    uint32_t top = player_of(table, action->player)->info.champion;
    rbki_crown(table, level_below(table, action));
    action->flags |= RBK_FLAG_LEVEL;
    return rbki_move_as(table, action, top, RBK_ZONE_MATERIAL);
}

const struct action_steps rbki_delevel = {.check = check_delevel, .happen = delevel};
