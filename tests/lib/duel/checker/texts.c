#include "texts.h"

#include "support/test.h"

/* Most of these take both of their type's parameters and need only one. */
#define UNUSED __attribute__((unused))
#define FILTER(name) static bool name(UNUSED uint32_t you, uint32_t card)
#define CONDITION(name) static bool name(UNUSED uint32_t you, UNUSED uint32_t self)
#define AMOUNT(name) static int name(UNUSED uint32_t you, UNUSED uint32_t self)

enum {
    FIELD = RBK_ZONE_FIELD,
    GRAVEYARD = RBK_ZONE_GRAVEYARD,
    BANISHMENT = RBK_ZONE_BANISHMENT,
    HAND = RBK_ZONE_HAND,
    MEMORY = RBK_ZONE_MEMORY,
    MATERIAL = RBK_ZONE_MATERIAL,
    LINEAGE = RBK_ZONE_LINEAGE
};

static int count(uint32_t you, uint32_t where, filter *fits) {
    int found = 0;
    FOR_EACH_OF(card, zone(you, where))
        found += fits(you, card);
    return found;
}

static int at_most(int most, int number) {
    return number < most ? number : most;
}

bool has_name_bonus(uint32_t player, const char *name) {
    spelling full = spell(card_of(champion(player)).name);
    full.text[strcspn(full.text, ",")] = '\0';
    return strcmp(full.text, name) == 0;
}

bool has_target(uint32_t you, filter *fits, bool is_spell) {
    for (uint32_t player = 1; player <= 2; player++)
        FOR_EACH_OF(card, zone(player, FIELD))
            if (fits(you, card) && !has(card, "Omnishroud") &&
                !(is_spell && has(card, "Spellshroud")))
                return true;
    return false;
}

static bool has_activation(const char *type) {
    FOR_EACH_OF(id, stack()) {
        rbk_entry entry = entry_of(id);
        if (entry.kind == RBK_ENTRY_CARD && !(entry.flags & RBK_ENTRY_FLAG_MATERIALIZED) &&
            (!type || is(entry.source, type)))
            return true;
    }
    return false;
}

/* Kinds of card. */
FILTER(any) {
    return card != 0;
}
FILTER(yours) {
    return card_of(card).controller == you;
}
FILTER(unit) {
    return is_unit(card);
}
FILTER(ally) {
    return is(card, "Ally");
}
FILTER(a_champion) {
    return is(card, "Champion");
}
FILTER(non_champion) {
    return !is(card, "Champion");
}
FILTER(attacking_unit) {
    return card == attacker();
}
FILTER(damaged_ally) {
    return is(card, "Ally") && card_of(card).damage > 0;
}
FILTER(specter_ally) {
    return is(card, "Ally") && is(card, "Specter");
}
FILTER(beast_ally) {
    return is(card, "Ally") && is(card, "Beast");
}
FILTER(automaton_ally) {
    return is(card, "Ally") && is(card, "Automaton");
}
FILTER(your_animal_or_beast) {
    return yours(you, card) && is(card, "Ally") && (is(card, "Animal") || is(card, "Beast"));
}
FILTER(ally_or_regalia) {
    return is(card, "Ally") || is(card, "Regalia");
}
FILTER(unit_or_siegeable) {
    return is_unit(card) || is(card, "Siegeable");
}
FILTER(your_weapon) {
    return yours(you, card) && is(card, "Weapon");
}
FILTER(your_unloaded_gun) {
    return your_weapon(you, card) && is(card, "Gun") && !is_loaded(card);
}
FILTER(item_or_weapon) {
    return is(card, "Item") || is(card, "Weapon");
}
FILTER(real_item_or_weapon) {
    return item_or_weapon(you, card) && !(card_of(card).flags & RBK_CARD_TOKEN);
}
FILTER(mortal_ally) {
    return is(card, "Ally") && !has(card, "Immortality");
}
FILTER(ephemeral) {
    return card_of(card).flags & RBK_CARD_EPHEMERAL;
}
FILTER(preserved) {
    return is_preserved(card);
}
FILTER(floating) {
    return has(card, "Floating Memory");
}
FILTER(wind_spell) {
    return is(card, "Wind") && is(card, "Spell");
}
FILTER(omen) {
    return counters(card, "omen") > 0;
}
FILTER(imbued_magistrate) {
    return is_named(card, "Eternal Magistrate") && card_of(card).states & RBK_STATE_IMBUED;
}
FILTER(charged_hourglass) {
    return is_named(card, "Candlelight Hourglass") && facts_of(card)->is_charged;
}

FILTER(cheap_item_or_weapon) {
    rbk_stats stats = stats_of(card);
    return item_or_weapon(you, card) && ((stats.stats & RBK_STAT_MEMORY && stats.memory == 0) ||
                                         (stats.stats & RBK_STAT_RESERVE && stats.reserve <= 4));
}

FILTER(copyable_omen) {
    return omen(you, card) && is(card, "Action") && !is(card, "Skill") &&
           stats_of(card).reserve <= 5;
}

CONDITION(class_bonus) {
    rbk_card face = card_of(self);
    for (size_t i = 0; i < COUNT_OF(face.classes); i++)
        if (face.classes[i] && is(champion(you), spell(face.classes[i]).text))
            return true;
    return false;
}

CONDITION(element_bonus) {
    static const char *const ELEMENTS[] = {"Norm",  "Fire", "Water", "Wind",
                                           "Umbra", "Tera", "Crux"};
    for (size_t i = 0; i < COUNT_OF(ELEMENTS); i++)
        if (is(self, ELEMENTS[i]) && lineage_has(you, ELEMENTS[i]))
            return true;
    return false;
}

CONDITION(has_banished_a_card) {
    FOR_EACH_OF(card, zone(you, BANISHMENT))
        if (facts_of(card)->banished_by == self)
            return true;
    return false;
}

CONDITION(can_delevel_and_recover_5) {
    return count(you, LINEAGE, a_champion) > 0 && card_of(champion(you)).damage >= 5 &&
           !past.this_turn.cannot_recover[you];
}

AMOUNT(different_omen_costs) {
    uint32_t costs = 0;
    FOR_EACH_OF(card, zone(you, BANISHMENT))
        if (omen(you, card) && stats_of(card).stats & RBK_STAT_RESERVE)
            costs |= 1U << stats_of(card).reserve;
    return __builtin_popcount(costs);
}

/* The card is on the stack by the time that it is paid for, so it cannot pay for itself. */
AMOUNT(other_fire_cards) {
    return count_with(you, GRAVEYARD, "Fire") -
           (card_of(self).zone == GRAVEYARD && is(self, "Fire"));
}

AMOUNT(sheen) {
    if (player_of(you).mastery != RBK_NAME_FRACTURED_MEMORIES)
        return 0;
    return rbk_mastery_count_counters(table, RBK_ON_MASTERY, you, RBK_NAME_SHEEN);
}

int floating_memory(uint32_t you, UNUSED uint32_t self) {
    return count(you, GRAVEYARD, floating);
}

/* Restrictions, targets that are no objects, and additional costs. */
CONDITION(alice) {
    return has_name_bonus(you, "Alice");
}
CONDITION(ciel) {
    return has_name_bonus(you, "Ciel");
}
CONDITION(kongming) {
    return has_name_bonus(you, "Kongming");
}
CONDITION(merlin) {
    return has_name_bonus(you, "Merlin");
}
CONDITION(level_2) {
    return level(you) >= 2;
}
CONDITION(in_their_recollection) {
    return turn_player() != you && phase() == RBK_PHASE_RECOLLECTION;
}
CONDITION(against_fire) {
    return lineage_has(opponent(you), "Fire");
}
CONDITION(against_water) {
    return lineage_has(opponent(you), "Water");
}
CONDITION(against_wind) {
    return lineage_has(opponent(you), "Wind");
}
CONDITION(twenty_damage) {
    return card_of(champion(you)).damage >= 20;
}
CONDITION(six_omens) {
    return count(you, BANISHMENT, omen) >= 6;
}
CONDITION(unspent) {
    return !facts_of(self)->is_spent;
}
CONDITION(no_attack_yet) {
    return turn_player() != you || !past.this_turn.has_attacked;
}
CONDITION(guardian_attacks) {
    return attacker() && yours(you, attacker()) && is(attacker(), "Guardian");
}
CONDITION(alice_was_negated) {
    return alice(you, self) && past.this_turn.was_negated[you];
}
CONDITION(an_activation) {
    return has_activation(NULL);
}
CONDITION(an_action_activation) {
    return has_activation("Action");
}
CONDITION(a_dead_card) {
    return count(you, GRAVEYARD, any) > 0;
}
CONDITION(a_dead_ally) {
    return count(you, GRAVEYARD, ally) > 0;
}
CONDITION(a_dead_specter_ally) {
    return count(you, GRAVEYARD, specter_ally) > 0;
}
CONDITION(a_dead_wind_spell) {
    return count(you, GRAVEYARD, wind_spell) > 0;
}
CONDITION(a_copyable_omen) {
    return count(you, BANISHMENT, copyable_omen) > 0;
}
CONDITION(a_preserved_card) {
    return count(you, MATERIAL, preserved) > 0;
}
CONDITION(an_ally_to_give) {
    return count(you, FIELD, mortal_ally) > 0;
}
CONDITION(another_ally_to_give) {
    return count(you, FIELD, mortal_ally) > mortal_ally(you, self);
}
CONDITION(a_weapon_to_give) {
    return count_with(you, FIELD, "Weapon") > 0;
}
CONDITION(a_powercell_to_give) {
    return count_with(you, FIELD, "Powercell") > 0;
}
CONDITION(an_item_or_weapon_to_give) {
    return count(you, FIELD, real_item_or_weapon) > 0;
}
CONDITION(champion_awake) {
    return is_awake(champion(you));
}
CONDITION(one_refinement) {
    return counters(self, "refinement") >= 1;
}
CONDITION(three_refinements) {
    return counters(self, "refinement") >= 3;
}
CONDITION(three_preparations) {
    return counters(champion(you), "preparation") >= 3;
}
CONDITION(ticket_cost) {
    return alice(you, self) && count_with(you, GRAVEYARD, "Specter") > 0;
}
CONDITION(quartz_cost) {
    return sheen(you, self) >= 12 && counters(champion(you), "preparation") >= 1;
}
CONDITION(vitae_cost) {
    return alice(you, self) && element_bonus(you, self) && count(you, GRAVEYARD, any) >= 2;
}
CONDITION(soulknife_cost) {
    return class_bonus(you, self) && element_bonus(you, self) && other_fire_cards(you, self) >= 3;
}
CONDITION(trap_cost) {
    return class_bonus(you, self) && turn_player() != you &&
           counters(champion(you), "preparation") >= 2;
}
CONDITION(promises_cost) {
    return alice(you, self) && holds(defenders(), champion(you)) && count(you, GRAVEYARD, any) >= 6;
}
CONDITION(promises_target) {
    return !alice(you, self) || has_target(you, attacking_unit, true);
}

/* What discounts count. A name that begins with `if` counts 1 or 0. */
AMOUNT(if_class) {
    return class_bonus(you, self);
}
AMOUNT(if_ciel) {
    return ciel(you, self);
}
AMOUNT(if_merlin) {
    return merlin(you, self);
}
AMOUNT(if_level_2) {
    return level_2(you, self);
}
AMOUNT(if_no_graveyard) {
    return !a_dead_card(you, self);
}
AMOUNT(if_five_omen_costs) {
    return different_omen_costs(you, self) >= 5;
}
AMOUNT(if_merlin_with_15_sheen) {
    return merlin(you, self) && sheen(you, self) >= 15;
}
AMOUNT(if_alice_is_cursed) {
    return alice(you, self) && count_with(you, LINEAGE, "Curse") > 0;
}
AMOUNT(if_alice_aims_at_specter) {
    return alice(you, self) && a_dead_specter_ally(you, self);
}
AMOUNT(if_class_with_beast) {
    return class_bonus(you, self) && count(you, FIELD, beast_ally) > 0;
}
AMOUNT(if_class_after_suppression) {
    return class_bonus(you, self) && past.this_turn.was_ally_suppressed;
}
AMOUNT(omens) {
    return count(you, BANISHMENT, omen);
}
AMOUNT(merlins_sheen) {
    return merlin(you, self) ? sheen(you, self) : 0;
}
AMOUNT(two_ephemerals) {
    return at_most(2, count(you, FIELD, ephemeral));
}
AMOUNT(three_with_an_ephemeral) {
    return count(you, FIELD, ephemeral) ? 3 : 0;
}
AMOUNT(efficiency) {
    return level(you) + rbk_mastery_empowerment(table, you);
}
AMOUNT(class_efficiency) {
    return class_bonus(you, self) ? efficiency(you, self) : 0;
}
AMOUNT(merlins_kindle_2) {
    return merlin(you, self) ? at_most(2, other_fire_cards(you, self)) : 0;
}
AMOUNT(memory_and_memorites) {
    return count(you, MEMORY, any) + floating_memory(you, self) +
           count_with(you, FIELD, "Memorite");
}

/* The rows are in the order of strcmp(). */
static const text TEXTS[] = {
    {.name = "Abnegation", .ways = {{.zone = GRAVEYARD, .needs = alice_was_negated, .reserve = 2}}},
    {.name = "Advent of the Stormcaller", .less = 1, .per = class_efficiency},
    {.name = "Alice, Distorted Queen", .abilities = {{.zone = LINEAGE}}},
    {.name = "Alice, Phantom Monarch", .lineage = "Alice"},
    {.name = "Backup Charger", .abilities = {{.zone = FIELD, .reserve = 3}}},
    {.name = "Baleful Oblation", .less = 2, .per = if_ciel},
    {.name = "Bandersnatch, Frumious Foe",
     .abilities = {{.zone = FIELD, .needs = another_ally_to_give, .reserve = 2}}},
    {.name = "Bauble of Abundance", .abilities = {{.zone = FIELD}}},
    {.name = "Bauble of Scarcity", .abilities = {{.zone = FIELD}}},
    {.name = "Beastbond Paws", .abilities = {{.zone = FIELD, .target = your_animal_or_beast}}},
    {.name = "Blazing Throw", .target = unit, .needs = a_weapon_to_give},
    {.name = "Blinding Orb", .abilities = {{.zone = FIELD}}},
    {.name = "Bulwark Sword", .attack_tax = 2},
    {.name = "Chalice of Blood", .abilities = {{.zone = FIELD, .needs = twenty_damage}}},
    {.name = "Ciel, Mirage's Grave", .lineage = "Ciel"},
    {.name = "Ciel, Omenbringer",
     .lineage = "Ciel",
     .abilities = {{.zone = LINEAGE, .needs = six_omens}}},
    {.name = "Condemned Trinket", .abilities = {{.zone = FIELD, .reserve = 3}}},
    {.name = "Cone of Frost", .less = 1, .per = if_class},
    {.name = "Converge Reflections",
     .target = cheap_item_or_weapon,
     .needs = an_item_or_weapon_to_give},
    {.name = "Coriolis Ward", .target = unit},
    {.name = "Coronal of Rejuvenation",
     .needs = a_preserved_card,
     .abilities = {{.zone = FIELD, .rests = true, .is_slow = true}}},
    {.name = "Coy Bouclier", .less = 2, .per = if_level_2},
    {.name = "Cremation Ritual", .needs = an_ally_to_give},
    {.name = "Cyclical Breeze", .needs = a_dead_wind_spell, .less = 2, .per = if_class},
    {.name = "Demolition", .target = unit_or_siegeable, .less = 1, .per = if_class},
    {.name = "Devotion's Price", .discards = 2},
    {.name = "Drown in Sorrow", .ways = {{.zone = GRAVEYARD, .needs = alice, .reserve = 2}}},
    {.name = "Duality's Convergence", .less = 2, .per = if_merlin},
    {.name = "Ducal Seal", .abilities = {{.zone = FIELD, .needs = in_their_recollection}}},
    {.name = "Ensnaring Fumes", .ways = {{.zone = HAND, .needs = three_preparations}}},
    {.name = "Evercurrent Raider", .ways = {{.zone = GRAVEYARD, .reserve = 2}}},
    {.name = "Fan of Seven Debts", .abilities = {{.zone = FIELD, .needs = kongming}}},
    {.name = "Fiery Interference", .target = unit},
    {.name = "Fire Resonance Bauble", .abilities = {{.zone = FIELD, .needs = against_fire}}},
    {.name = "Flamewreath Call", .less = 3, .per = if_class_with_beast},
    {.name = "Flickering Afterglow", .less = 1, .per = merlins_sheen},
    {.name = "Focusing Round",
     .abilities = {{.zone = FIELD, .reserve = 2, .rests = true, .target = your_unloaded_gun}}},
    {.name = "Grand Crusader's Ring", .abilities = {{.zone = FIELD}}},
    {.name = "Grave Gateau",
     .ways = {{.zone = GRAVEYARD, .needs = alice, .reserve = 1}},
     .abilities = {{.zone = FIELD, .rests = true, .target = specter_ally}}},
    {.name = "Grim Pastiche", .needs = a_copyable_omen},
    {.name = "Harrow the Saved", .less = 3, .per = if_alice_is_cursed},
    {.name = "Heavy Swing", .less = 2, .per = if_class},
    {.name = "Immolation Trap", .target = damaged_ally, .less = 2, .per = if_class},
    {.name = "Incapacitate", .needs = an_action_activation, .less = 2, .per = if_class},
    {.name = "Indissoluble Fractal",
     .ways = {{.zone = GRAVEYARD, .needs = class_bonus, .reserve = 5}}},
    {.name = "Innervate Agility", .needs = can_delevel_and_recover_5},
    {.name = "Jabberwocky, Calamity's Call",
     .abilities = {{.zone = FIELD, .needs = a_dead_specter_ally, .reserve = 2}}},
    {.name = "Kongming, Ascetic Vice", .lineage = "Kongming"},
    {.name = "Kongming, Fel Eidolon", .lineage = "Kongming"},
    {.name = "Leeching Bolt", .target = unit},
    {.name = "Leporine Masque", .abilities = {{.zone = FIELD, .reserve = 6, .discount = omens}}},
    {.name = "Lingering Banshee",
     .ways = {{.zone = GRAVEYARD, .reserve = 6, .discount = three_with_an_ephemeral}}},
    {.name = "Lost Promises",
     .needs = promises_target,
     .ways = {{.zone = MEMORY, .needs = promises_cost, .is_free = true}}},
    {.name = "Lost Providence",
     .ways = {{.zone = MATERIAL}},
     .abilities = {{.zone = FIELD, .rests = true}}},
    {.name = "Luminous Quartz",
     .wields_awake = true,
     .abilities = {{.zone = FIELD,
                    .needs = quartz_cost,
                    .rests = true,
                    .is_slow = true,
                    .is_spell = true,
                    .target = unit}}},
    {.name = "Maledictum Vitae",
     .target = a_champion,
     .abilities = {{.zone = GRAVEYARD, .needs = vitae_cost, .reserve = 2, .target = a_champion}}},
    {.name = "Manxome Armoire", .abilities = {{.zone = FIELD, .needs = ciel}}},
    {.name = "Martial Guard", .target = unit},
    {.name = "Materialize the Soul", .less = 3, .per = if_merlin_with_15_sheen},
    {.name = "Merlin, Amethyst's Glow",
     .lineage = "Merlin",
     .abilities = {{.zone = FIELD, .needs = unspent, .reserve = 9, .discount = sheen}}},
    {.name = "Merlin, Brilliant Vestige", .lineage = "Merlin"},
    {.name = "Misty Whispertail", .abilities = {{.zone = FIELD}}},
    {.name = "Mnemonic Charm", .abilities = {{.zone = FIELD, .needs = class_bonus}}},
    {.name = "Molten Echo",
     .target = unit,
     .kindle = merlins_kindle_2,
     .ways = {{.zone = GRAVEYARD, .needs = merlin, .reserve = 2}}},
    {.name = "Mote Sear", .target = unit},
    {.name = "Nocturne's Oblivion", .target = non_champion, .less = 2, .per = if_five_omen_costs},
    {.name = "Nullifying Mirror", .abilities = {{.zone = FIELD, .rests = true}}},
    {.name = "Oneiric Key", .abilities = {{.zone = FIELD, .reserve = 4}}},
    {.name = "Orb of Regret", .abilities = {{.zone = FIELD}}},
    {.name = "Orb of Sealing", .abilities = {{.zone = FIELD, .rests = true}}},
    {.name = "Overflow the Barrow", .less = 2, .per = if_no_graveyard},
    {.name = "Overpowering Defense", .needs = guardian_attacks},
    {.name = "Peaceful Reunion", .needs = no_attack_yet},
    {.name = "Planar Abyss", .less = 1, .per = class_efficiency},
    {.name = "Plated Bullet",
     .abilities = {{.zone = FIELD, .rests = true, .target = your_unloaded_gun}}},
    {.name = "Poisoned Dagger", .abilities = {{.zone = FIELD, .rests = true, .target = unit}}},
    {.name = "Powercell",
     .abilities = {{.zone = FIELD, .reserve = 1, .rests = true, .target = automaton_ally}}},
    {.name = "Prismspire Scepter", .abilities = {{.zone = FIELD, .reserve = 3}}},
    {.name = "Profane Bindings", .needs = an_activation},
    {.name = "Protect Her At All Costs", .less = 2, .per = if_merlin},
    {.name = "Purifying Thurible", .abilities = {{.zone = FIELD}}},
    {.name = "Razorgale Calling", .less = 2, .per = if_class},
    {.name = "Reduce to Ash", .target = cheap_item_or_weapon},
    {.name = "Reflected Blight", .needs = a_dead_card},
    {.name = "Remnant of Will", .ways = {{.zone = GRAVEYARD, .needs = alice, .reserve = 1}}},
    {.name = "Resolute Stand",
     .target = unit,
     .ways = {{.zone = HAND, .needs = level_2, .is_free = true}}},
    {.name = "Safeguard Amulet", .abilities = {{.zone = FIELD}}},
    {.name = "Shard of Empowerment", .abilities = {{.zone = FIELD}}},
    {.name = "Shardforged Blade", .memory_funds = memory_and_memorites},
    {.name = "Shattered Hope", .less = 1, .per = if_merlin},
    {.name = "Slip Away", .target = unit},
    {.name = "Smoke Bombs", .abilities = {{.zone = FIELD, .target = ally}}},
    {.name = "Smoke Out", .target = unit},
    {.name = "Spectral Diffusion", .less = 1, .per = two_ephemerals},
    {.name = "Spectral Haunting", .needs = a_dead_ally, .less = 4, .per = if_alice_aims_at_specter},
    {.name = "Spirelle, Schwartz Queen",
     .abilities = {{.zone = FIELD, .needs = has_banished_a_card, .reserve = 2, .rests = true}}},
    {.name = "Stand Before the Queen", .target = unit},
    {.name = "Stifling Trap",
     .target = ally,
     .ways = {{.zone = MEMORY, .needs = trap_cost, .is_free = true}}},
    {.name = "Sweet Ambrosia", .abilities = {{.zone = FIELD}}},
    {.name = "Tariff Ring", .abilities = {{.zone = FIELD, .needs = in_their_recollection}}},
    {.name = "Teardrop Diadem", .memory_funds = floating_memory, .abilities = {{.zone = FIELD}}},
    {.name = "Tempered Steel", .target = your_weapon},
    {.name = "Tempest Downfall", .target = unit, .less = 3, .per = if_class_after_suppression},
    {.name = "Three Visits",
     .needs = champion_awake,
     .ways = {{.zone = GRAVEYARD, .needs = class_bonus},
              {.zone = BANISHMENT, .needs = class_bonus}}},
    {.name = "Ticket to the Afterlife",
     .abilities = {{.zone = FIELD, .needs = ticket_cost, .reserve = 2, .rests = true}}},
    {.name = "Torch Marshal", .attack_tax = 2},
    {.name = "Treacle, Drowned Mouse",
     .ways = {{.zone = GRAVEYARD, .needs = alice, .reserve = 2, .discards = 1}}},
    {.name = "Tsunami of Nanyue", .less = 1, .per = efficiency},
    {.name = "Turbo Charge", .needs = a_powercell_to_give},
    {.name = "Undeniable Truth", .needs = an_ally_to_give},
    {.name = "Undying Dreams", .target = ally},
    {.name = "Varuckan Soulknife", .ways = {{.zone = MATERIAL, .needs = soulknife_cost}}},
    {.name = "Ventus, Staff of Zephyrs",
     .abilities = {{.zone = FIELD, .needs = one_refinement, .rests = true},
                   {.zone = FIELD, .needs = three_refinements, .rests = true, .target = ally}}},
    {.name = "Water Resonance Bauble", .abilities = {{.zone = FIELD, .needs = against_water}}},
    {.name = "Wind Resonance Bauble", .abilities = {{.zone = FIELD, .needs = against_wind}}},
    {.name = "Zephyr", .target = ally_or_regalia},
};

/* The cards whose texts add nothing to their own playing, in the same order. */
static const char *const PLAIN_CARDS[] = {
    "Another Beginning",
    "Ardent Cloudstriker",
    "Arthur, Young Heir",
    "Assassin's Mantle",
    "Bagua of Cardinal Fate",
    "Candlelight Hourglass",
    "Captivating Cutthroat",
    "Carter, Synthetic Reaper",
    "Censer of Restful Peace",
    "Ciel, Loyal Valet",
    "Clumsy Apprentice",
    "Conflagrant Sentinel",
    "Creative Shock",
    "Crystalline Reality",
    "Devastating Blow",
    "Devoted Bloomweaver",
    "Dormouse Informant",
    "Dream Fairy",
    "Drifting Abysshell",
    "Dungeon Guide",
    "Eminent Lethargy",
    "Entrancing Filigree",
    "Eternal Magistrate",
    "Fairy Whispers",
    "Favorable Winds",
    "Feu Awakening",
    "Find the Lost",
    "Flamme Sorcel",
    "Folded Shadows",
    "Forest Cake",
    "Formidable Youxia",
    "Gentle Respite",
    "Grande Aiguille",
    "Grande Sonnerie",
    "Harmonious Mantra",
    "Hasty Messenger",
    "Heated Vengeance",
    "Heighten Spellcraft",
    "Hydroguard Retainer",
    "Idle Thoughts",
    "Impact Hammer",
    "Imperious Galebind",
    "Infernal Vessel",
    "Kongming, Wayward Maven",
    "Lamentation's Toll",
    "Library Witch",
    "Life Essence Amulet",
    "Liminal Guide",
    "Lost Being",
    "Lure the Abyss",
    "March Hare, Mottled Host",
    "Memorite Blade",
    "Memorite Obelith",
    "Memorite Shardwing",
    "Merlin, Memorite Vassal",
    "Mirrorbound Covenant",
    "Nullifying Lantern",
    "Obelith Escort",
    "Ombreux Chevalier",
    "Overlapping Visages",
    "Peppered Chef",
    "Poisonous Breezecap",
    "Possessed Reaping",
    "Proto Key Crest",
    "Quiet Refraction",
    "Red Hare, Unrivaled Stallion",
    "Regal Inquisition",
    "Return to the Archive",
    "Reverse Affliction",
    "Rising Tides",
    "Rococo, Explosive Maven",
    "Ruinous Pillars of Qidao",
    "Sablier Guard",
    "Scout the Land",
    "Seep Into the Mind",
    "Shadow's Twin",
    "Shardwing Searchlight",
    "Sinistre Stab",
    "Spirit Blade: Terminus",
    "Spirit of Fire",
    "Spirit of Water",
    "Spirit of Wind",
    "Spirited Neophyte",
    "Stalwart Shieldmate",
    "Suffocating Miasma",
    "Taiji of Crystal Strategems",
    "Tera Sight",
    "Umbra Sight",
    "Unyielding Wraithguard",
    "Usurp the Winds",
    "Veiled Oracle",
    "Veiling Breeze",
    "Vermilion Decree",
    "Veteran Blazebearer",
    "Vigil Rempart",
    "Viridian Protective Trinket",
    "Water Barrier",
    "Whimsy's Warden",
    "Will to Save",
    "Windmill Engineer",
    "Wisdom's Reprise",
    "Xiao Qiao, Cinderkeeper",
};

/* A row begins with its name, so one comparison serves both lists. */
static int compare_names(const void *name, const void *row) {
    return strcmp(name, *(const char *const *)row);
}

const text *text_of(uint32_t card) {
    static const text NOTHING = {.name = ""};
    spelling name = spell(card_of(card).name);
    const text *row = bsearch(name.text, TEXTS, COUNT_OF(TEXTS), sizeof *TEXTS, compare_names);
    if (!row && !bsearch(name.text, (const void *)PLAIN_CARDS, COUNT_OF(PLAIN_CARDS),
                         sizeof *PLAIN_CARDS, compare_names))
        fail_msg("the checker has no row for %s", name.text);
    return row ? row : &NOTHING;
}

bool will_be_unblockable(uint32_t card) {
    return is_named(card, "Find the Lost") && card_of(card).states & RBK_STATE_PREPARED;
}

bool has_lost_abilities(uint32_t card) {
    rbk_card face = card_of(card);
    if (face.zone != GRAVEYARD)
        return false;
    return count_named(1, "Censer of Restful Peace") || count_named(2, "Censer of Restful Peace") ||
           (player_of(face.owner).mastery == RBK_NAME_PHANTASMAGORIA && !is(card, "Specter"));
}

bool is_activation_banned(uint32_t you, uint32_t card) {
    FOR_EACH_OF(fairy, zone(opponent(you), FIELD))
        if (facts_of(fairy)->banned_name == card_of(card).name)
            return true;
    return false;
}

bool is_material_locked(uint32_t you) {
    bool is_your_materialize_phase = turn_player() == you && phase() == RBK_PHASE_MATERIALIZE;
    return !is_your_materialize_phase && count(opponent(you), FIELD, imbued_magistrate) > 0;
}

bool is_attack_banned(uint32_t you) {
    return past.truces[1][you] || past.truces[2][you];
}

static int ticket_discount(uint32_t you, uint32_t card) {
    if (card_of(card).zone != GRAVEYARD || !is(card, "Specter"))
        return 0;
    return count_named(you, "Ticket to the Afterlife");
}

int card_surcharge(uint32_t you, uint32_t card) {
    int trinkets = turn_player() != you && has_printed_element(card, "Water")
                       ? count_named(opponent(you), "Viridian Protective Trinket")
                       : 0;
    return 2 * trinkets - ticket_discount(you, card);
}

int ability_surcharge(uint32_t you, uint32_t card) {
    bool is_an_ally = card_of(card).zone == FIELD && is(card, "Ally");
    int hourglasses = is_an_ally ? count(opponent(you), FIELD, charged_hourglass) : 0;
    return 2 * hourglasses - ticket_discount(you, card);
}
