/* Giving a card a state, such as distant, and taking one away. */
#include "mastery/state/states.h"

#include "mastery/actions/families.h"
#include "mastery/state/names.h"

static rbk_status check_state(const rbk_mastery *table, const rbk_event *action, rbk_error *error) {
    if (rbki_state_named(table, action->label) & ~FACE_STATES)
        return RBK_OK;
    return FAIL(error, RBK_ILLEGAL_ACTION, "not-a-state",
                "'%s' is no state that a card can be given", rbki_name_text(table, action->label));
}

static uint16_t obstacle_to_state(const rbk_mastery *table, const rbk_event *action) {
    const struct card *card = find_card(table, action->card);
    uint16_t state = rbki_state_named(table, action->label);
    bool has_it = card->info.states & state;
    if (action->kind == RBK_EVENT_CEASE)
        return has_it ? 0 : NO_EFFECT;
    return !has_it && rbki_can_have_state(card, state) ? 0 : NO_EFFECT;
}

static bool change_state(rbk_mastery *table, rbk_event *action) {
    struct card *card = find_card(table, action->card);
    card->info.states ^= rbki_state_named(table, action->label);
    table->has_had_states = true;
    if (rbki_state_named(table, action->label) == RBK_STATE_PRESERVED)
        rbki_turn_over(table, card, card->info.states & RBK_STATE_PRESERVED);
    rbki_check_later(table, card); /* An effect on its life may depend on that state. */
    return rbki_announce(table, action);
}

const struct action_steps rbki_change_state = {
    .check = check_state, .obstacle = obstacle_to_state, .happen = change_state};
