#include "mastery/abilities.h"

#include "core/sized.h"
#include "mastery/cards.h"
#include "mastery/filters.h"
#include "mastery/log.h"
#include "mastery/masteries.h"
#include "mastery/schema.h"

static bool is_action(uint32_t kind) {
    return kind >= RBK_EVENT_MOVE && kind <= LAST_ACTION;
}

/* What is wrong with the fields that its kind reads, or null. */
static const char *fault_of_kind(const struct terms *ability) {
    uint32_t event = ability->event;
    switch (ability->kind) {
    case RBK_ABILITY_STATIC:
    case RBK_ABILITY_ACTIVATED:
    case RBK_ABILITY_SILENCE:
    case RBK_ABILITY_POWER: return event ? "this kind of ability takes no event" : NULL;
    case RBK_ABILITY_TRIGGERED:
    case RBK_ABILITY_REPEAT:
        return is_action(event) || event >= RBK_EVENT_ENTER ? NULL : "a trigger needs an event";
    case RBK_ABILITY_PREVENT:
    case RBK_ABILITY_SHIELD:
        if (event != RBK_EVENT_DAMAGE)
            return "only damage is prevented";
        return ability->amount < (ability->kind == RBK_ABILITY_SHIELD)
                   ? "the amount to prevent is too small"
                   : NULL;
    case RBK_ABILITY_REDIRECT:
        return (event == RBK_EVENT_MOVE || event == RBK_EVENT_DRAW) && ability->destination
                   ? NULL
                   : "a redirection takes a move or a draw, and a destination";
    case RBK_ABILITY_FORBID:
    case RBK_ABILITY_ADD:
    case RBK_ABILITY_MULTIPLY:
    case RBK_ABILITY_ASK_HOST: return is_action(event) ? NULL : "only an action can be replaced";
    default: return "an ability needs a kind";
    }
}

rbk_status rbki_check_ability(const rbk_mastery *table, const struct terms *ability,
                              rbk_error *error) {
    const char *fault = fault_of_kind(ability);
    if (ability->holder ? ability->mastery : !ability->mastery && !ability->controller)
        fault = "an ability belongs to one card, one mastery or one controller";
    bool has_self = ability->holder || ability->flags & RBK_ABILITY_FLAG_GRANTED;
    if (!has_self && (ability->subject == RBK_WHO_SELF || ability->agent == RBK_WHO_SELF))
        fault = "only a card's ability, or a granted one, has a self";
    if (ability->needs_count && !ability->needs_counter)
        fault = "a restriction on counters needs their kind";
    if (fault)
        return FAIL(error, RBK_INVALID_ARGUMENT, "bad-ability", "%s", fault);
    if (anchor_of(ability) && !find_card(table, anchor_of(ability)))
        return FAIL_STALE(error, "card", anchor_of(ability));
    return RBK_OK;
}

rbk_status rbki_check_ability_limits(const rbk_mastery *table, uint32_t more, uint32_t silences,
                                     rbk_error *error) {
    if (COUNT(table, ABILITIES) - table->removed_abilities + more > RBK_MASTERY_MAX_ABILITIES ||
        table->last_ability > LAST_ID - more)
        return FAIL_LIMIT(error, "abilities", RBK_MASTERY_MAX_ABILITIES);
    if (table->silences + silences > RBK_MASTERY_MAX_SILENCES)
        return FAIL_LIMIT(error, "silences", RBK_MASTERY_MAX_SILENCES);
    return RBK_OK;
}

static void log_power_effect(rbk_mastery *table, const struct terms *effect) {
    rbk_event event = {.kind = RBK_EVENT_EFFECT,
                       .ability = effect->id,
                       .player = effect->controller,
                       .amount = effect->amount,
                       .label = effect->label,
                       .tag = effect->tag};
    rbki_blame_host(table, &event);
    rbki_emit(table, &event);
}

rbk_status rbk_mastery_add_ability(rbk_mastery *table, const rbk_ability *ability, uint32_t *id,
                                   rbk_error *error) {
    rbk_ability given;
    TRY(rbki_begin_change(table, error));
    TRY(rbki_read_input(table, &rbki_ability_schema, &given, ability, error));
    struct terms wanted = rbki_pack_ability(&given);
    TRY(rbki_check_ability(table, &wanted, error));
    if (wanted.card && !find_card(table, wanted.card))
        return FAIL_STALE(error, "card", wanted.card);
    if (wanted.holder || wanted.mastery)
        wanted.controller = 0;
    if (!wanted.zone)
        wanted.zone = RBK_ZONE_FIELD;
    if (wanted.mastery) {
        TRY(rbki_add_template(table, &wanted, error));
    } else {
        TRY(rbki_check_ability_limits(table, 1, wanted.kind == RBK_ABILITY_SILENCE, error));
        wanted.id = rbki_add_ability(table, &wanted);
        if (wanted.kind == RBK_ABILITY_POWER && !wanted.holder)
            log_power_effect(table, &wanted);
    }
    if (id)
        *id = wanted.id;
    return rbki_end_change(table);
}

rbk_status rbk_mastery_remove_ability(rbk_mastery *table, uint32_t id, rbk_error *error) {
    TRY(rbki_begin_change(table, error));
    struct ability *ability = find_ability(table, id);
    if (!ability)
        return FAIL_STALE(error, "ability", id);
    rbki_remove_ability(table, ability);
    rbki_sweep_abilities(table);
    return rbki_end_change(table);
}

rbk_status rbk_mastery_get_ability(const rbk_mastery *table, uint32_t id, rbk_ability *ability) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    const struct ability *found = find_ability(table, id);
    if (!found)
        return RBK_STALE;
    rbk_ability info = rbki_unpack_ability(&found->info);
    const struct card *holder = find_card(table, info.holder);
    if (holder)
        info.controller = holder->info.controller;
    return rbki_sized_write(ability, &info, sizeof info);
}

int32_t rbk_mastery_ability_is_active(const rbk_mastery *table, uint32_t ability) {
    const struct ability *found = table ? find_ability(table, ability) : NULL;
    return found && rbki_wielder(table, found, false).controller;
}

rbk_status rbk_mastery_list_card_abilities(const rbk_mastery *table, uint32_t card,
                                           uint32_t *buffer, size_t capacity, size_t *count) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    const struct card *found = find_card(table, card);
    if (!found)
        return RBK_STALE;
    struct list list = list_to(buffer, capacity);
    for (uint32_t i = 0; i < COUNT(table, ABILITIES); i++) {
        const struct ability *ability = &ITEMS(struct ability, table, ABILITIES)[i];
        if (ability->info.kind && rbki_card_has_ability(table, found, ability))
            list_add(&list, ability->info.id);
    }
    return rbki_finish_list(&list, count);
}

/* A card's abilities have no controller of their own, so they are never among these. */
static rbk_status list_controlled(const rbk_mastery *table, uint32_t player, bool of_mastery,
                                  struct list list, size_t *count) {
    if (!is_player(table, player))
        return RBK_INVALID_ARGUMENT;
    for (uint32_t i = 0; i < COUNT(table, ABILITIES); i++) {
        const struct terms *ability = &ITEMS(struct ability, table, ABILITIES)[i].info;
        if (ability->kind && ability->controller == player && (ability->mastery != 0) == of_mastery)
            list_add(&list, ability->id);
    }
    return rbki_finish_list(&list, count);
}

rbk_status rbk_mastery_list_mastery_abilities(const rbk_mastery *table, uint32_t player,
                                              uint32_t *buffer, size_t capacity, size_t *count) {
    return list_controlled(table, player, true, list_to(buffer, capacity), count);
}

rbk_status rbk_mastery_list_effects(const rbk_mastery *table, uint32_t player, uint32_t *buffer,
                                    size_t capacity, size_t *count) {
    return list_controlled(table, player, false, list_to(buffer, capacity), count);
}
