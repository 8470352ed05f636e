/* Gaining control of an object for good. What lasts only for a time is in engine/layers.c. */
#include "mastery/actions/families.h"
#include "mastery/state/abilities.h"
#include "mastery/state/moves.h"

static uint16_t obstacle_to_control(const rbk_mastery *table, const rbk_event *action) {
    const struct card *card = find_card(table, action->card);
    bool is_theirs = card->info.controller == action->player && !card->usual_controller;
    return is_theirs || is_champion(table, card) ? NO_EFFECT : 0;
}

/* This is the newest change of control, so the effects that were made for this card are void. */
static bool gain_control(rbk_mastery *table, rbk_event *action) {
    struct card *card = find_card(table, action->card);
    FOR_EACH_ABILITY(effect, table, card->abilities, older)
        if (effect->info.kind == RBK_ABILITY_ALTER && !effect->info.holder &&
            alteration_of(table, &effect->info) == TAKES_CONTROL)
            rbki_remove_ability(table, effect);
    card->usual_controller = 0;
    if (card->info.controller == action->player)
        return true;
    rbki_set_controller(table, card, action->player);
    return rbki_announce(table, action);
}

const struct action_steps rbki_gain_control = {
    .keeps_player = true, .obstacle = obstacle_to_control, .happen = gain_control};
