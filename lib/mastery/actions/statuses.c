/* Gaining and losing a status. A status is held as a keyword that a player has. */
#include "mastery/actions/abilities.h"
#include "mastery/actions/families.h"
#include "mastery/rules/keywords.h"

static bool has_status(const rbk_mastery *table, const rbk_event *action) {
    return rbki_status(inquiry_of(table), action->player, action->label).is_there;
}

/* A player has a status only once, unless its instances have amounts or trigger separately. */
static uint16_t obstacle_to_gain(const rbk_mastery *table, const rbk_event *action) {
    bool adds_instance =
        action->amount || traits_of_term(table, TERM_STATUS, action->label) & TERM_SEPARATE;
    return !adds_instance && has_status(table, action) ? NO_EFFECT : 0;
}

static rbk_status reserve_instance(rbk_mastery *table, const rbk_event *action) {
    (void)action;
    return rbki_make_room_for_abilities(table, 1, 0, NULL);
}

static bool gain(rbk_mastery *table, rbk_event *action) {
    bool is_for_turn = traits_of_term(table, TERM_STATUS, action->label) & TERM_FOR_TURN;
    struct ability_data instance = {.kind = RBK_ABILITY_STATIC,
                                    .label = action->label,
                                    .amount = action->amount,
                                    .controller = (uint8_t)action->player,
                                    .zone = RBK_ZONE_FIELD,
                                    .duration =
                                        is_for_turn ? RBK_UNTIL_END_OF_TURN : RBK_UNTIL_REMOVED};
    rbki_add_ability(table, &instance, (struct nodes){0});
    return rbki_announce(table, action);
}

const struct action_steps rbki_gain_status = {
    .obstacle = obstacle_to_gain, .reserve = reserve_instance, .happen = gain};

/* A mastery's keyword lasts as long as the mastery does, so it cannot be lost by itself. */
static bool lose(rbk_mastery *table, rbk_event *action) {
    bool has_lost = false;
    FOR_EACH_ABILITY(instance, table, table->listeners.statuses, next) {
        const struct ability_data *info = &instance->info;
        if (info->label == action->label && info->controller == action->player && !info->mastery) {
            rbki_remove_ability(table, instance);
            has_lost = true;
        }
    }
    return has_lost && rbki_announce(table, action);
}

const struct action_steps rbki_lose_status = {.happen = lose};
