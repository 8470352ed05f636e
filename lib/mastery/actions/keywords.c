/* What Empower, Foster, On Charge and Preserve do, as far as the language cannot say it. */
#include "mastery/actions/families.h"
#include "mastery/rules/activity.h"
#include "mastery/state/decisions.h"

static bool empower(rbk_mastery *table, rbk_event *action) {
    int32_t *levels = &player_of(table, action->player)->empowerment;
    if (!within_limit(table, action->amount <= MAX_AMOUNT - *levels, RBK_CAUSE_AMOUNT_LIMIT))
        return false;
    *levels += action->amount;
    return rbki_announce(table, action);
}

const struct action_steps rbki_empower = {.happen = empower};

void rbki_use_empowerment(rbk_mastery *table, const rbk_entry *entry) {
    int32_t *levels = &player_of(table, entry->controller)->empowerment;
    struct card *card = *levels ? find_in(table, entry->source, RBK_ZONE_STACK) : NULL;
    if (!card || entry->flags & (RBK_ENTRY_FLAG_MATERIALIZED | RBK_ENTRY_FLAG_BESTOWED) ||
        !card_is(card, RBK_NAME_SPELL))
        return;
    card->empowerment = *levels;
    card->info.states |= RBK_STATE_EMPOWERED;
    *levels = 0;
}

void rbki_end_empowerment(rbk_mastery *table) {
    for (uint32_t player = 1; player <= table->state.players; player++)
        player_of(table, player)->empowerment = 0;
}

/* The state may have no name in this table yet, and then no trigger can be about it. */
static bool give_state(rbk_mastery *table, rbk_event *action, uint16_t state,
                       enum known_word word) {
    struct card *card = find_card(table, action->card);
    card->info.states |= state;
    table->has_had_states = true;
    if (state == RBK_STATE_PRESERVED)
        rbki_turn_over(table, card, true);
    rbki_check_later(table, card);
    rbki_announce(table, action);
    rbk_event become = *action;
    become.kind = RBK_EVENT_BECOME;
    become.label = table->words[word];
    become.cause_event = action->id;
    return !become.label || rbki_announce(table, &become);
}

static uint16_t obstacle_to_fostering(const rbk_mastery *table, const rbk_event *action) {
    const struct card *card = find_card(table, action->card);
    bool is_hurt = card->hurt_on_turn > player_of(table, card->info.controller)->previous_turn;
    return is_hurt || card->info.states & RBK_STATE_FOSTERED ? NO_EFFECT : 0;
}

static bool foster(rbk_mastery *table, rbk_event *action) {
    return give_state(table, action, RBK_STATE_FOSTERED, WORD_FOSTERED);
}

const struct action_steps rbki_foster = {.obstacle = obstacle_to_fostering, .happen = foster};

/*
 * An ephemeral card with Preserve has two places to go as it resolves, and its controller chooses.
 */
static rbk_status choose_preserving(rbk_mastery *table, struct action *action, uint16_t player) {
    (void)player;
    rbk_event *event = &action->info;
    struct card *card = find_in(table, event->card, RBK_ZONE_STACK);
    if (!card || !(card->info.flags & RBK_CARD_EPHEMERAL) || event->cause != RBK_CAUSE_RULES)
        return RBK_OK;
    if (rbki_take_answer(table, RBK_DECISION_YES_NO)) {
        if (answer_at(table, 0))
            card->info.flags &= ~RBK_CARD_EPHEMERAL;
        return RBK_OK;
    }
    TRY(rbki_reserve_options(table, 2, NULL));
    return rbki_ask_yes_no(table, event->player, 0, table->words[WORD_PRESERVE]);
}

static rbk_status split_preserving(rbk_mastery *table) {
    TRY(rbki_reserve(table, QUEUE, 1, NULL));
    rbk_event *move = &rbki_split_action(table, 1, ACTION_JOINED)->info;
    move->kind = RBK_EVENT_MOVE;
    move->to = RBK_ZONE_MATERIAL;
    return RBK_OK;
}

static bool mark_preserved(rbk_mastery *table, rbk_event *whole) {
    const struct card *card = find_in(table, whole->card, RBK_ZONE_MATERIAL);
    /* A token is about to vanish, so it is not turned face up. */
    return card && !(card->info.flags & RBK_CARD_TOKEN) &&
           !(card->info.states & RBK_STATE_PRESERVED) &&
           give_state(table, whole, RBK_STATE_PRESERVED, WORD_PRESERVED);
}

const struct action_steps rbki_preserve = {
    .begin = choose_preserving, .split = split_preserving, .sum_up = mark_preserved};

/* An object gets one counter, however many of its On Charge abilities have yet to trigger. */
static const struct ability *untriggered_charge(rbk_mastery *table, const struct card *card) {
    FOR_EACH_ABILITY(ability, table, card->abilities, older) {
        const struct ability_data *info = &ability->info;
        if (info->label == table->words[WORD_ON_CHARGE] && info->event == RBK_EVENT_ADD_COUNTERS &&
            !info->uses && rbki_actor(inquiry_of(table), ability, false).source == card->info.id)
            return ability;
    }
    return NULL;
}

rbk_status rbki_reserve_for_charging(rbk_mastery *table, const rbk_event *phase) {
    bool may_charge = table->words[WORD_ON_CHARGE] && phase->player;
    return rbki_reserve(
        table, QUEUE, may_charge ? zone_of(table, phase->player, RBK_ZONE_FIELD)->count : 0, NULL);
}

void rbki_charge_objects(rbk_mastery *table, const rbk_event *phase) {
    uint16_t marks = 0;
    if (!table->words[WORD_ON_CHARGE] || !phase->player)
        return;
    FOR_EACH_CARD(card, table, phase->player, RBK_ZONE_FIELD) {
        const struct ability *ability = untriggered_charge(table, card);
        if (!ability)
            continue;
        enqueue(table,
                &(rbk_event){.kind = RBK_EVENT_ADD_COUNTERS,
                             .card = card->info.id,
                             .counter = ability->info.filter.about,
                             .amount = 1,
                             .cause = RBK_CAUSE_RULES,
                             .cause_event = phase->id},
                marks);
        marks = ACTION_JOINED;
    }
}
