/* The calls that add, remove and read abilities. */
#include "mastery/actions/abilities.h"
#include "mastery/api/calls.h"
#include "mastery/rules/activity.h"

rbk_status rbk_mastery_add_ability(rbk_mastery *table, const rbk_ability *ability, uint32_t *id,
                                   rbk_error *error) {
    rbk_ability given;
    uint32_t added;
    TRY(rbki_begin_change(table, error));
    TRY(rbki_read_input(table, &rbki_ability_schema, &given, ability, error));
    struct template wanted;
    rbki_translate_ability(&given, &wanted);
    if (given.needs_count && !given.needs_counter)
        return FAIL(error, RBK_INVALID_ARGUMENT, "bad-ability",
                    "a restriction on counters needs their kind");
    TRY(rbki_check_ability(table, &wanted.info, error));
    if (given.card && !find_card(table, given.card))
        return FAIL_STALE(error, "card", given.card);
    if (given.source && !find_card(table, given.source))
        return FAIL_STALE(error, "card", given.source);
    TRY(rbki_grant_template(table, &wanted, &added, error));
    if (id)
        *id = added;
    return rbki_end_laying_out(table);
}

rbk_status rbk_mastery_remove_ability(rbk_mastery *table, uint32_t id, rbk_error *error) {
    TRY(rbki_begin_change(table, error));
    struct ability *ability = find_ability(table, id);
    if (!ability)
        return FAIL_STALE(error, "ability", id);
    if (is_rule(&ability->info))
        return FAIL(error, RBK_ILLEGAL_ACTION, "built-in",
                    "that ability belongs to a keyword or counter");
    rbki_remove_ability(table, ability);
    rbki_sweep_abilities(table);
    return rbki_end_laying_out(table);
}

rbk_status rbk_mastery_get_ability(const rbk_mastery *table, uint32_t id, rbk_ability *ability) {
    const struct ability *found = table ? find_ability(table, id) : NULL;
    if (!found)
        return not_found(table);
    rbk_ability info = rbki_ability_fields(&found->info, clauses_of(table, found));
    const struct card *holder = find_card(table, info.holder);
    if (holder)
        info.controller = holder->info.controller;
    return rbki_sized_write(ability, &info, sizeof info);
}

int32_t rbk_mastery_ability_is_active(const rbk_mastery *table, uint32_t ability) {
    const struct ability *found = table ? find_ability(table, ability) : NULL;
    struct inquiry *ask = INQUIRY(table);
    bool is_active = found && rbki_actor(ask, found, false).controller;
    if (found && is_rule(&found->info))
        FOR_EACH_BEARER(bearer, table, found)
            is_active = is_active || rbki_rule_actor(ask, found, bearer, false).controller;
    return ask->limit ? -1 : is_active;
}

static const struct ability *oldest_of(const rbk_mastery *table, ability_link newest) {
    const struct ability *ability = linked(table, newest);
    while (ability && ability->older)
        ability = linked(table, ability->older);
    return ability;
}

rbk_status rbk_mastery_list_card_abilities(const rbk_mastery *table, uint32_t card,
                                           uint32_t *buffer, size_t capacity, size_t *count) {
    const struct card *found = table ? find_card(table, card) : NULL;
    if (!found)
        return not_found(table);
    struct list list = list_to(buffer, capacity);
    struct inquiry *ask = INQUIRY(table);
    /* The card's own abilities and the given ones are each in order of id, so they are merged. */
    const struct ability *own = oldest_of(table, found->abilities);
    for (uint32_t i = 0;;) {
        const struct ability *given = i < COUNT(table, GIVEN) ? given_at(table, i) : NULL;
        const struct ability *next = !given || (own && own < given) ? own : given;
        if (!next)
            break;
        i += next == given;
        if (own && next == own)
            own = linked(table, own->newer);
        if (rbki_card_has_ability(ask, found, next))
            list_add(&list, next->info.id);
    }
    /* Of a keyword's or counter's own abilities, a host needs those that it can activate. */
    FOR_EACH_ITEM(struct ability, rule, table, RULES)
        if (rule->info.kind == RBK_ABILITY_ACTIVATED &&
            rbki_rule_actor(ask, rule, card, false).controller)
            list_add(&list, rule->info.id);
    TRY(rbki_unless_limited(ask, RBK_OK, NULL));
    return rbki_finish_list(&list, count);
}

rbk_status rbk_mastery_list_mastery_abilities(const rbk_mastery *table, uint32_t player,
                                              uint32_t *buffer, size_t capacity, size_t *count) {
    if (!is_player(table, player))
        return RBK_INVALID_ARGUMENT;
    struct list list = list_to(buffer, capacity);
    for (const struct ability *each = oldest_of(table, player_of(table, player)->abilities); each;
         each = linked(table, each->newer))
        list_add(&list, each->info.id);
    return rbki_finish_list(&list, count);
}

rbk_status rbk_mastery_list_effects(const rbk_mastery *table, uint32_t player, uint32_t *buffer,
                                    size_t capacity, size_t *count) {
    if (!is_player(table, player))
        return RBK_INVALID_ARGUMENT;
    struct list list = list_to(buffer, capacity);
    for (uint32_t i = 0; i < COUNT(table, ABILITIES); i++) {
        /* A card's abilities have no controller of their own, so they are never among these. */
        const struct ability *each = ability_at(table, i);
        if (each->info.kind && each->info.controller == player && !each->info.mastery &&
            !each->is_ending)
            list_add(&list, each->info.id);
    }
    return rbki_finish_list(&list, count);
}
