/* Setting a drafted entry going: on the stack, among the waiting triggers, or resolving at once. */
#include "mastery/actions/aiming.h"
#include "mastery/actions/families.h"
#include "mastery/actions/stack.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/leveling.h"
#include "mastery/rules/permits.h"
#include "mastery/rules/stats.h"
#include "mastery/rules/ways.h"
#include "mastery/state/moves.h"

/* Uses up an effect such as "the next card costs 2 more", if it changes this card's price. */
static void use_one_off_price(rbk_mastery *table, struct ability *effect, const struct card *card) {
    struct inquiry *ask = inquiry_of(table);
    const struct ability_data *info = &effect->info;
    if (is_stat_effect(info) && info->stats & RBK_STAT_PRICE && counts_uses(table, info) &&
        rbki_is_about_this_play(ask, effect, card) &&
        rbki_covers(ask, effect, rbki_stat_actor(ask, effect), card, false))
        rbki_use_ability(table, effect);
}

/* "The next card" is this one, whether or not it needed to be fast or of any element. */
static void use_one_off_waivers(rbk_mastery *table, const struct card *card, uint32_t player) {
    FOR_EACH_COST_RULE(rule, table, card, SAYS_FAST | SAYS_ANY_ELEMENT) {
        if (counts_uses(table, &rule->info) &&
            rbki_waives_test(inquiry_of(table), rule, SAYS_FAST | SAYS_ANY_ELEMENT, card, player))
            rbki_use_ability(table, (struct ability *)rule);
    }
}

/* Uses up the effects that let a card be activated or set its price, and moves it to the stack. */
static void activate_card(rbk_mastery *table, struct entry *entry, struct ability *permit) {
    const struct card *card = find_card(table, entry->info.source);
    entry->played_from = (uint8_t)card->info.zone;
    entry->is_retested = rbki_is_leveling_up(table, card);
    table->inquiry.verb = stacking_kind(&entry->info);
    begin_borrowing(inquiry_of(table), card, entry->info.controller);
    FOR_EACH_ABILITY(effect, table, card->abilities, older)
        if (is_found_by_card(&effect->info))
            use_one_off_price(table, effect, card);
    FOR_EACH_ABILITY(effect, table, table->listeners.other_changes, next)
        use_one_off_price(table, effect, card);
    if (COUNT(table, STATEMENTS))
        use_one_off_waivers(table, card, entry->info.controller);
    end_borrowing(inquiry_of(table));
    table->inquiry.verb = 0;
    if (permit && permit->info.kind)
        rbki_use_ability(table, permit);
    rbk_event move = {.kind = RBK_EVENT_MOVE, .card = card->info.id, .to = RBK_ZONE_STACK};
    bool is_ephemeral = permit && permit->info.flags & RBK_ABILITY_FLAG_EPHEMERAL;
    rbki_set_cause(table, &move);
    rbki_carry_out_move(table, &move);
    if (is_ephemeral)
        find_card(table, move.card)->info.flags |= RBK_CARD_EPHEMERAL;
    /* An ephemeral object that is played from the field is banished instead, and is its owner's. */
    if (find_in(table, move.card, RBK_ZONE_STACK))
        rbki_set_controller(table, find_card(table, move.card), entry->info.controller);
    rbki_set_source(table, entry, move.card);
    rbki_use_empowerment(table, &entry->info);
}

void rbki_announce_play(rbk_mastery *table, const struct entry *entry) {
    if (UNLIKELY(entry->info.flags & RBK_ENTRY_FLAG_BESTOWED) &&
        find_in(table, entry->info.source, RBK_ZONE_STACK)) {
        find_card(table, entry->info.source)->info.states |= RBK_STATE_BESTOWED;
        table->has_had_states = true;
    }
    struct logged event =
        rbki_entry_event(table, stacking_kind(&entry->info), entry, RBK_CAUSE_HOST);
    /* A resolution that plays a card is put aside meanwhile, but is still the cause. */
    FOR_EACH_ITEM(struct interruption, held, table, INTERRUPTIONS)
        if (held->play == entry->info.id)
            rbki_set_cause_to(&held->entry, &event.info);
    event.info.from = entry->played_from;
    event.info.to = entry->played_from ? RBK_ZONE_STACK : 0;
    rbki_announce_witnessed(table, &event);
}

static void put_on_stack(rbk_mastery *table, struct entry *entry, struct ability *permit) {
    if (entry->info.kind == RBK_ENTRY_CARD)
        activate_card(table, entry, permit);
    else if (entry->info.ability)
        rbki_use_ability(table, find_ability(table, entry->info.ability));
    rbki_put_entry(table, entry, table->stacked++);
    table->has_new_activations |= entry->marks & ENTRY_LACKS_TARGETS || entry->statement;
    if (!is_resolving(table))
        table->opportunity = entry->info.controller;
}

static void activate(rbk_mastery *table, struct entry *entry) {
    const struct card *card =
        entry->info.kind == RBK_ENTRY_CARD ? find_card(table, entry->info.source) : NULL;
    bool waits = entry->statement && !is_guest(table) &&
                 (entry->marks & ENTRY_LACKS_TARGETS || lacks_mode(entry));
    entry->marks |= waits ? ENTRY_IS_UNANNOUNCED : 0;
    put_on_stack(table, entry,
                 card ? rbki_permission(inquiry_of(table), card, entry->info.controller).permit
                      : NULL);
    if (!waits)
        rbki_announce_play(table, entry);
}

void rbki_push_unpaid(rbk_mastery *table, struct entry *entry, struct ability *permit) {
    entry->info.id = next_id(&table->last_entry);
    entry->marks &= ~ENTRY_OWES_COST;
    if (entry->info.target)
        rbki_take_given_target(table, entry);
    put_on_stack(table, entry, permit);
    if (entry->info.target && entry->info.most_targets)
        rbki_announce_target(table, entry, entry->info.target);
    table->has_new_activations = true;
    table->passes = 0;
}

static void add_waiting(rbk_mastery *table, const struct entry *entry) {
    rbki_put_entry(table, entry, end_of_waiting(table));
    rbki_note_entry(table, RBK_EVENT_TRIGGER, entry, RBK_CAUSE_HOST);
}

rbk_status rbki_push(rbk_mastery *table, struct entry *entry, rbk_error *error) {
    if (entry->info.target)
        TRY(rbki_reserve_targets(table, 1, error));
    entry->info.id = next_id(&table->last_entry);
    if (entry->info.target)
        rbki_take_given_target(table, entry);
    if (entry->info.mode)
        rbki_remember_modes(table, entry);
    if (is_activation(&entry->info))
        activate(table, entry);
    else if (entry->info.kind == RBK_ENTRY_EFFECT)
        rbki_start_resolving(table, *entry);
    else
        add_waiting(table, entry);
    if (entry->info.target && entry->info.most_targets)
        rbki_announce_target(table, entry, entry->info.target);
    return RBK_OK;
}

void rbki_add_reflexive(rbk_mastery *table, rbk_name label) {
    if (!within_limit(table, !is_stack_full(table), RBK_CAUSE_ENTRY_LIMIT))
        return;
    struct entry entry = rbki_reflexive_of(&table->resolving);
    entry.info.id = next_id(&table->last_entry);
    entry.info.label = label;
    entry.info.flags = RBK_ENTRY_FLAG_BUILT_IN;
    add_waiting(table, &entry);
}
