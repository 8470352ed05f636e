#include "random_values.h"

enum {
    LONGEST_LIST = 256 /* Nothing is picked from a longer one. */
};

uint32_t roll(dice *d, uint32_t bound) {
    if (!d->left || bound > 256)
        return rbk_random_below(&d->seed, bound);
    d->left--;
    uint32_t byte = *d->bytes++;
    return bound ? byte % bound : 0;
}

bool one_in(dice *d, uint32_t odds) {
    return roll(d, odds) == odds - 1;
}

uint32_t some_of(dice *d, uint32_t flags) {
    uint32_t each[32], count = 0, chosen = 0;
    for (; flags; flags &= flags - 1)
        each[count++] = flags & (0U - flags);
    while (count && one_in(d, 3))
        chosen |= each[roll(d, count)];
    return chosen;
}

static uint32_t weight_of(const void *row) {
    const int *weight = row;
    return *weight;
}

const void *pick_row(dice *d, const void *rows, size_t count, size_t row_size) {
    const char *row = rows;
    uint32_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += weight_of(row + i * row_size);
    for (uint32_t at = roll(d, total); at >= weight_of(row); row += row_size)
        at -= weight_of(row);
    return row;
}

rbk_mastery_info info_of(const rbk_mastery *table) {
    rbk_mastery_info info = {.size = sizeof info};
    rbk_mastery_get_info(table, &info);
    return info;
}

bool has_gone_cards(const rbk_mastery *table) {
    uint32_t count = 0;
    for (uint32_t player = info_of(table).players; player > 0; player--)
        count += rbk_mastery_count_cards(table, player, RBK_ZONE_GONE);
    return count > 0;
}

/* Returns an item of the list that `function` gives. */
#define RETURN_ONE_LISTED(function, ...)                                                           \
    uint32_t items[LONGEST_LIST];                                                                  \
    size_t count = 0;                                                                              \
    rbk_status status = function(__VA_ARGS__, items, LONGEST_LIST, &count);                        \
    return status == RBK_OK && count ? items[roll(d, (uint32_t)count)] : 0

static uint32_t any_definition(dice *d) {
    RETURN_ONE_LISTED(rbk_cards_list_definitions, d->cards);
}

rbk_status add_any_defined_card(rbk_mastery *table, dice *d, const rbk_card *details,
                                rbk_error *error) {
    char name[RBK_MASTERY_MAX_NAME_BYTES + 1] = "";
    rbk_cards_write_name(d->cards, any_definition(d), name, sizeof name, NULL);
    return rbk_mastery_add_defined_card(table, d->cards, name, details, &d->recent_card, error);
}

uint32_t any_player(const rbk_mastery *table, dice *d) {
    return 1 + roll(d, info_of(table).players);
}

/* Looks in one player's zone, or if that is empty in the next player's. */
static uint32_t card_in(const rbk_mastery *table, dice *d, uint32_t zone) {
    uint32_t players = info_of(table).players, player = 1 + roll(d, players);
    for (uint32_t i = 1; i < players && !rbk_mastery_count_cards(table, player, zone); i++)
        player = player % players + 1;
    RETURN_ONE_LISTED(rbk_mastery_list_cards, table, player, zone);
}

/* Keeps an id as the recent one. Where there was nothing to pick, the recent one serves,
 * except for a discreet host: it may since have gone into hiding. */
static uint32_t remember(const dice *d, uint32_t *recent, uint32_t id) {
    if (id || d->is_discreet)
        *recent = id;
    return *recent;
}

/* Faults hide around cards that have gone, so while there are any, half of the picks are those. A
 * discreet host leaves them alone, since a loser's hidden cards are among them. */
uint32_t any_card(const rbk_mastery *table, dice *d) {
    if (!d->is_discreet && one_in(d, 16))
        return roll(d, 120);
    uint32_t zone = !d->is_discreet && has_gone_cards(table) && one_in(d, 2)
                        ? RBK_ZONE_GONE
                        : ONE_OF(d, RBK_ZONE_FIELD, RBK_ZONE_FIELD, RBK_ZONE_FIELD,
                                 RBK_ZONE_GRAVEYARD, RBK_ZONE_BANISHMENT);
    return remember(d, &d->recent_card, one_in(d, 4) ? 0 : card_in(table, d, zone));
}

static uint32_t mostly_in(const rbk_mastery *table, dice *d, uint32_t zone) {
    return one_in(d, 4) ? any_card(table, d)
                        : remember(d, &d->recent_card, card_in(table, d, zone));
}

uint32_t card_on_field(const rbk_mastery *table, dice *d) {
    return mostly_in(table, d, RBK_ZONE_FIELD);
}

uint32_t card_in_hand(const rbk_mastery *table, dice *d) {
    return mostly_in(table, d, one_in(d, 12) ? RBK_ZONE_PANTHEON : RBK_ZONE_HAND);
}

uint32_t card_in_material(const rbk_mastery *table, dice *d) {
    return mostly_in(table, d, RBK_ZONE_MATERIAL);
}

uint32_t card_to_move(const rbk_mastery *table, dice *d) {
    return mostly_in(table, d,
                     ONE_OF(d, RBK_ZONE_FIELD, RBK_ZONE_FIELD, RBK_ZONE_FIELD, RBK_ZONE_HAND,
                            RBK_ZONE_DECK, RBK_ZONE_OUTSIDE, RBK_ZONE_STACK, RBK_ZONE_LINEAGE,
                            RBK_ZONE_INTENT));
}

uint32_t any_defender(const rbk_mastery *table, dice *d) {
    RETURN_ONE_LISTED(rbk_mastery_list_defenders, table);
}

uint32_t any_attacker(const rbk_mastery *table, dice *d) {
    RETURN_ONE_LISTED(rbk_mastery_list_attackers, table);
}

static uint32_t ability_of_card(const rbk_mastery *table, dice *d) {
    RETURN_ONE_LISTED(rbk_mastery_list_card_abilities, table, any_card(table, d));
}

static uint32_t ability_of_player(const rbk_mastery *table, dice *d) {
    bool is_effect = one_in(d, 2);
    RETURN_ONE_LISTED((is_effect ? rbk_mastery_list_effects : rbk_mastery_list_mastery_abilities),
                      table, any_player(table, d));
}

uint32_t any_ability(const rbk_mastery *table, dice *d) {
    uint32_t choice = roll(d, 4);
    uint32_t id = choice < 2 ? 0 : (choice == 2 ? ability_of_card : ability_of_player)(table, d);
    return remember(d, &d->recent_ability, id);
}

static uint32_t pending_entry(const rbk_mastery *table, dice *d) {
    RETURN_ONE_LISTED((one_in(d, 4) ? rbk_mastery_list_waiting : rbk_mastery_list_stack), table);
}

uint32_t any_entry(const rbk_mastery *table, dice *d) {
    return remember(d, &d->recent_entry, one_in(d, 4) ? 0 : pending_entry(table, d));
}

uint32_t any_mastery(const rbk_mastery *table, dice *d) {
    uint32_t which = roll(d, 5);
    return which < 4 ? RBK_NAME_FRACTURED_MEMORIES + which
                     : rbk_mastery_find_name(table, OWN_MASTERY);
}

uint32_t any_zone(const rbk_mastery *table, dice *d) {
    (void)table;
    return one_in(d, 2) ? ONE_OF(d, RBK_ZONE_FIELD, RBK_ZONE_FIELD, RBK_ZONE_GRAVEYARD,
                                 RBK_ZONE_GRAVEYARD, RBK_ZONE_INTENT)
                        : 1 + roll(d, RBK_ZONE_OUTSIDE);
}

static const char *const KEYWORDS[] = {"Intercept",  "Intercept",   "Cleave",     "Unblockable",
                                       "Retort",     "Stealth",     "True Sight", "Spellshroud",
                                       "Omnishroud", "Taunt",       "Ambush",     "Steadfast",
                                       "Critical",   "Multistrike", "Pride",      "Bulwark"};
static const char *const STATES[] = {"distant", "imbued"};
static const char *const COUNTERS[] = {"buff", "debuff", "durability"};
/* The library defines these in text. */
static const char *const TERMS[] = {"Vigor",     "Hindered", "Renewable", "Agility",
                                    "enlighten", "Link",     "Preserve",  "Interdiction"};
static const char *const TRAITS[] = {"Ally",    "Champion", "Specter", "Unit",     "Spell",
                                     "Regalia", "Mage",     "Weapon",  "Siegeable"};

static void intern_each(rbk_mastery *table, const char *const *words, size_t count) {
    rbk_name unused;
    for (size_t i = 0; i < count; i++)
        rbk_mastery_intern(table, words[i], &unused, NULL);
}

void intern_words(rbk_mastery *table) {
    intern_each(table, STATES, COUNT_OF(STATES));
    intern_each(table, KEYWORDS, COUNT_OF(KEYWORDS));
    intern_each(table, COUNTERS, COUNT_OF(COUNTERS));
    intern_each(table, TERMS, COUNT_OF(TERMS));
    intern_each(table, TRAITS, COUNT_OF(TRAITS));
    for (int32_t phase = RBK_PHASE_WAKE_UP; phase <= RBK_PHASE_END; phase++)
        intern_each(table, (const char *[]){rbk_phase_key(phase)}, 1);
}

uint32_t any_status(const rbk_mastery *table, dice *d) {
    return rbk_mastery_find_name(table, TERMS[roll(d, COUNT_OF(TERMS))]);
}

uint32_t any_keyword(const rbk_mastery *table, dice *d) {
    if (one_in(d, 4))
        return any_status(table, d);
    return rbk_mastery_find_name(table, KEYWORDS[roll(d, COUNT_OF(KEYWORDS))]);
}

uint32_t any_state(const rbk_mastery *table, dice *d) {
    return rbk_mastery_find_name(table, STATES[roll(d, COUNT_OF(STATES))]);
}

uint32_t any_trait(const rbk_mastery *table, dice *d) {
    return rbk_mastery_find_name(table, TRAITS[roll(d, COUNT_OF(TRAITS))]);
}

uint32_t any_counter(const rbk_mastery *table, dice *d) {
    if (one_in(d, 8))
        return any_status(table, d);
    if (one_in(d, 3))
        return rbk_mastery_find_name(table, COUNTERS[roll(d, COUNT_OF(COUNTERS))]);
    return ONE_OF(d, RBK_NAME_SHEEN, RBK_NAME_SHEEN, RBK_NAME_HAUNT, RBK_NAME_OMEN);
}

uint32_t any_direction(const rbk_mastery *table, dice *d) {
    (void)table;
    return some_of(d, RBK_NORTH | RBK_EAST | RBK_SOUTH | RBK_WEST);
}

uint32_t small_amount(const rbk_mastery *table, dice *d) {
    (void)table;
    return roll(d, 5);
}

uint32_t any_amount(const rbk_mastery *table, dice *d) {
    return one_in(d, 12) ? RBK_MASTERY_MAX_AMOUNT : small_amount(table, d);
}

uint32_t signed_amount(const rbk_mastery *table, dice *d) {
    return any_amount(table, d) - 2;
}
