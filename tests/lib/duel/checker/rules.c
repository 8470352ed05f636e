#include "rules.h"

#include "support/test.h"
#include "texts.h"

void add_option(options *list, option one) {
    assert_true(list->count < COUNT_OF(list->items));
    list->items[list->count++] = one;
}

bool is_materializing(void) {
    return phase() == RBK_PHASE_MATERIALIZE && !past.this_turn.has_materialized && !stack().count;
}

uint32_t expected_mover(void) {
    if (is_materializing())
        return turn_player();
    FOR_EACH_OF(id, stack())
        if (entry_of(id).kind == RBK_ENTRY_CARD && has(entry_of(id).source, "Interdiction"))
            return 0;
    bool has_window =
        phase() == RBK_PHASE_RECOLLECTION || phase() == RBK_PHASE_MAIN || phase() == RBK_PHASE_END;
    return stack().count || (has_window && !past.windows) ? past.holder : 0;
}

static bool has_slow_speed(uint32_t you) {
    return turn_player() == you && phase() == RBK_PHASE_MAIN && !stack().count && !is_in_combat();
}

static bool are_elements_enabled(uint32_t you, uint32_t card) {
    static const char *const BASIC[] = {"Fire", "Water", "Wind"};
    static const char *const ADVANCED[] = {"Arcane", "Astra", "Crux", "Exia",
                                           "Luxem",  "Neos",  "Tera", "Umbra"};
    for (size_t i = 0; i < COUNT_OF(BASIC); i++)
        if (has_printed_element(card, BASIC[i]) && !lineage_has(you, BASIC[i]))
            return false;
    bool lacks_exalted = has_printed_element(card, "Exalted");
    for (size_t i = 0; i < COUNT_OF(ADVANCED); i++) {
        if (has_printed_element(card, ADVANCED[i]) && !lineage_has(you, ADVANCED[i]))
            return false;
        lacks_exalted = lacks_exalted && !lineage_has(you, ADVANCED[i]);
    }
    return !lacks_exalted;
}

/* Whether the hand and Reservable objects can pay, once `spoken_for` cards of the hand are gone. */
static bool can_reserve(uint32_t you, int price, int spoken_for) {
    int funds = (int)zone(you, RBK_ZONE_HAND).count - spoken_for;
    if (funds < 0)
        return false;
    FOR_EACH_OF(object, zone(you, RBK_ZONE_FIELD))
        funds += is_awake(object) && has(object, "Reservable");
    return funds >= price;
}

static bool can_pay_memory(uint32_t you, uint32_t card) {
    amount *own = text_of(card)->memory_funds;
    int funds =
        own ? own(you, card) : (int)zone(you, RBK_ZONE_MEMORY).count + floating_memory(you, card);
    return funds >= card_of(card).cost;
}

/* A card that may be activated from banishment keeps the other costs that it offers in the hand. */
static bool is_at_hand(uint32_t card) {
    return card_of(card).zone == RBK_ZONE_HAND || facts_of(card)->lent_until >= turn_number();
}

static bool is_open(uint32_t you, uint32_t card, const way *how) {
    bool is_there = how->zone == RBK_ZONE_HAND ? is_at_hand(card) : how->zone == card_of(card).zone;
    return is_there && !has_lost_abilities(card) && (!how->needs || how->needs(you, card));
}

static int cost_of(uint32_t you, uint32_t card, const way *how) {
    return how->reserve - (how->discount ? how->discount(you, card) : 0);
}

static bool can_pay(uint32_t you, uint32_t card, const way *how) {
    const text *printed = text_of(card);
    if (is(card, "Regalia"))
        return can_pay_memory(you, card) && can_reserve(you, card_surcharge(you, card), 0);
    int price = cost_of(you, card, how) + card_surcharge(you, card);
    if (printed->per)
        price -= printed->less * printed->per(you, card);
    if (printed->kindle)
        price -= printed->kindle(you, card);
    int spoken_for = (card_of(card).zone == RBK_ZONE_HAND) + printed->discards + how->discards;
    return can_reserve(you, how->is_free ? 0 : price, spoken_for);
}

static bool has_a_way(uint32_t you, uint32_t card) {
    if (is_at_hand(card) && can_pay(you, card, &(way){.reserve = card_of(card).cost}))
        return true;
    const text *printed = text_of(card);
    for (size_t i = 0; i < COUNT_OF(printed->ways); i++)
        if (is_open(you, card, &printed->ways[i]) && can_pay(you, card, &printed->ways[i]))
            return true;
    return false;
}

static bool meets_its_text(uint32_t you, uint32_t card) {
    const text *printed = text_of(card);
    return (!printed->needs || printed->needs(you, card)) &&
           (!printed->target || has_target(you, printed->target, is(card, "Spell")));
}

static bool can_activate(uint32_t you, uint32_t card) {
    bool is_fast = card_of(card).speed == RBK_SPEED_FAST || has(card, "Fast Activation");
    if (!is_fast && !has_slow_speed(you))
        return false;
    if (is(card, "Attack") && !is_awake(champion(you)))
        return false;
    if (card_of(card).zone == RBK_ZONE_MATERIAL && is_material_locked(you))
        return false;
    return has_a_way(you, card) && are_elements_enabled(you, card) && meets_its_text(you, card) &&
           !is_activation_banned(you, card);
}

static bool can_materialize(uint32_t you, uint32_t card) {
    if (is(card, "Champion")) {
        const char *lineage = text_of(card)->lineage;
        if (card_of(card).level != card_of(champion(you)).level + 1 ||
            (lineage && !has_name_bonus(you, lineage)))
            return false;
    } else if (!is(card, "Regalia") || !are_elements_enabled(you, card)) {
        return false;
    }
    return meets_its_text(you, card) && can_pay_memory(you, card);
}

static bool obeys(uint32_t you, uint32_t card) {
    return level(you) >= keyword_number(card, "Pride");
}

static bool can_use(uint32_t you, uint32_t card, const way *ability) {
    return is_open(you, card, ability) && obeys(you, card) &&
           (!ability->is_slow || has_slow_speed(you)) && (!ability->rests || is_awake(card)) &&
           (!ability->target || has_target(you, ability->target, ability->is_spell)) &&
           can_reserve(you, cost_of(you, card, ability) + ability_surcharge(you, card), 0);
}

static bool can_wield(uint32_t unit, uint32_t weapon, uint32_t intent) {
    if (!is(unit, "Champion") || !is(weapon, "Weapon"))
        return false;
    if (text_of(weapon)->wields_awake && !is_awake(weapon))
        return false;
    bool is_ranged = is(weapon, "Gun") || is(weapon, "Bow") || is(weapon, "Aetherwing");
    return !is_ranged || (is_loaded(weapon) && !intent);
}

static bool attack_has(option attack, uint32_t intent, const char *keyword) {
    return has(attack.card, keyword) || (attack.weapon && has(attack.weapon, keyword)) ||
           (intent && has(intent, keyword));
}

static bool can_reach(option attack, uint32_t intent, uint32_t object) {
    return (is_unit(object) || is(object, "Siegeable")) &&
           (!has(object, "Stealth") || attack_has(attack, intent, "True Sight"));
}

static bool taunts(uint32_t object) {
    return has(object, "Taunt") && is_awake(object);
}

static void expect_targets(uint32_t you, option attack, uint32_t intent, options *list) {
    int tax = past.this_turn.attack_tax + text_of(attack.card)->attack_tax +
              (attack.weapon ? text_of(attack.weapon)->attack_tax : 0);
    if (!can_reserve(you, tax, 0))
        return;
    attack.tax = (uint32_t)tax;
    pile theirs = zone(opponent(you), RBK_ZONE_FIELD);
    bool is_taunted = false;
    FOR_EACH_OF(object, theirs)
        is_taunted |= can_reach(attack, intent, object) && taunts(object);
    is_taunted &=
        !attack_has(attack, intent, "Unblockable") && !(intent && will_be_unblockable(intent));
    bool cleaves = attack_has(attack, intent, "Cleave");
    FOR_EACH_OF(object, theirs) {
        attack.target = object;
        if (cleaves ? is_unit(object) || is(object, "Siegeable")
                    : can_reach(attack, intent, object) && (!is_taunted || taunts(object)))
            add_option(list, attack);
    }
}

void expect_declarations(uint32_t unit, uint32_t intent, options *list) {
    uint32_t you = card_of(unit).controller;
    if (turn_number() == 1 || is_attack_banned(you) || !is_unit(unit) || !obeys(you, unit))
        return;
    if (!intent && !is_awake(unit))
        return;
    option attack = {.kind = RBK_DUEL_KIND_ATTACK, .card = unit};
    if (intent || stats_of(unit).power > 0)
        expect_targets(you, attack, intent, list);
    FOR_EACH_OF(weapon, zone(you, RBK_ZONE_FIELD)) {
        attack.weapon = weapon;
        if (can_wield(unit, weapon, intent))
            expect_targets(you, attack, intent, list);
    }
}

static bool can_attack(uint32_t you, uint32_t unit) {
    static options declarations;
    declarations.count = 0;
    if (has_slow_speed(you))
        expect_declarations(unit, 0, &declarations);
    return declarations.count > 0;
}

static void add_if(bool is_legal, uint32_t kind, uint32_t card, options *list) {
    if (is_legal)
        add_option(list, (option){.kind = kind, .card = card});
}

static void expect_moves_with(uint32_t you, uint32_t card, options *list) {
    rbk_card face = card_of(card);
    if (face.flags & RBK_CARD_FACE_DOWN)
        return;
    const text *printed = text_of(card);
    for (size_t i = 0; i < COUNT_OF(printed->abilities); i++)
        add_if(can_use(you, card, &printed->abilities[i]), RBK_DUEL_KIND_USE, card, list);
    if (face.zone != RBK_ZONE_FIELD) {
        add_if(can_activate(you, card), RBK_DUEL_KIND_ACTIVATE, card, list);
        return;
    }
    add_if(counters(card, "enlighten") >= 3, RBK_DUEL_KIND_USE, card, list);
    add_if(can_attack(you, card), RBK_DUEL_KIND_ATTACK, card, list);
}

void expect_moves(uint32_t you, options *list) {
    static const uint32_t ZONES[] = {RBK_ZONE_MATERIAL, RBK_ZONE_HAND,      RBK_ZONE_MEMORY,
                                     RBK_ZONE_FIELD,    RBK_ZONE_GRAVEYARD, RBK_ZONE_BANISHMENT,
                                     RBK_ZONE_LINEAGE};
    add_if(true, RBK_DUEL_KIND_PASS, 0, list);
    if (is_materializing()) {
        FOR_EACH_OF(card, zone(you, RBK_ZONE_MATERIAL)) {
            add_if(can_materialize(you, card), RBK_DUEL_KIND_MATERIALIZE, card, list);
            add_if(is_preserved(card), RBK_DUEL_KIND_RECLAIM, card, list);
        }
        return;
    }
    for (size_t i = 0; i < COUNT_OF(ZONES); i++)
        FOR_EACH_OF(card, zone(you, ZONES[i]))
            expect_moves_with(you, card, list);
}
