/*
 * Each struct has two tables. A kind's row names the fields and flags that it reads, and a row of
 * extras is a field that any kind may get besides. A new kind or field is one more row.
 */
#include "random_structs.h"

#include <stddef.h>
#include <string.h>

struct field {
    size_t offset, width;
    picker *pick; /* If it is null, the value is `least` or one of the `more` above it. */
    uint16_t least, more;
};

struct kind {
    int weight;
    uint16_t kind;
    uint32_t flags;
    struct field fields[4];
};

struct extra {
    int weight;
    struct field field;
};

#define AT(type, name) .offset = offsetof(type, name), .width = sizeof(((type *)0)->name)
#define PICK(name, picker)                                                                         \
    { AT(STRUCT, name), .pick = (picker) }
#define RANGE(name, first, last)                                                                   \
    { AT(STRUCT, name), .least = (first), .more = (last) - (first) }

static void fill(const rbk_mastery *table, dice *d, void *record, const struct field *field) {
    uint32_t value = field->pick ? field->pick(table, d) : field->least;
    if (field->more)
        value += roll(d, field->more + 1);
    uint16_t narrow = (uint16_t)value;
    memcpy((char *)record + field->offset, field->width == sizeof value ? (void *)&value : &narrow,
           field->width);
}

/* Returns the flags. */
static uint32_t fill_kind(const rbk_mastery *table, dice *d, void *record, const struct kind *row) {
    for (size_t i = 0; i < COUNT_OF(row->fields) && row->fields[i].width; i++)
        fill(table, d, record, &row->fields[i]);
    return some_of(d, row->flags);
}

static void fill_extra(const rbk_mastery *table, dice *d, void *record, const struct extra *row) {
    fill(table, d, record, &row->field);
}

static uint32_t card_or_none(const rbk_mastery *table, dice *d) {
    return one_in(d, 2) ? card_on_field(table, d) : 0;
}

static uint32_t any_event_flags(const rbk_mastery *table, dice *d) {
    (void)table;
    return some_of(d, 2 * RBK_FLAG_RESTED - 1);
}

static uint32_t often_the_most(const rbk_mastery *table, dice *d) {
    return one_in(d, 3) ? RBK_MASTERY_MAX_AMOUNT : small_amount(table, d);
}

static uint32_t any_phase(const rbk_mastery *table, dice *d) {
    return rbk_mastery_find_name(table, rbk_phase_key((int32_t)(1 + roll(d, RBK_PHASE_END))));
}

static uint32_t drawn_to(const rbk_mastery *table, dice *d) {
    return one_in(d, 8) ? any_zone(table, d) : ONE_OF(d, 0, RBK_ZONE_MEMORY);
}

enum {
    ARRIVAL = RBK_FLAG_BOTTOM | RBK_FLAG_FACE_DOWN,
    MOVING = ARRIVAL | RBK_FLAG_RESTED | RBK_FLAG_DESPITE_IMMORTALITY,
    TAKING = RBK_FLAG_ALL | RBK_FLAG_EXACT,
    TURNING = RBK_FLAG_OPTIONAL | RBK_FLAG_ADJACENT | RBK_FLAG_CLOCKWISE | RBK_FLAG_OPPOSITE,
    HOSTS_FLAGS = RBK_ENTRY_FLAG_OPTIONAL | RBK_ENTRY_FLAG_UNNEGATABLE | RBK_ENTRY_FLAG_TARGETED |
                  RBK_ENTRY_FLAG_SPELL,
    LIMITED = RBK_ABILITY_FLAG_GRANTED | RBK_ABILITY_FLAG_ONCE | RBK_ABILITY_FLAG_ONCE_PER_TURN |
              RBK_ABILITY_FLAG_INHERITED | RBK_ABILITY_FLAG_FIXED,
    REPLACING = LIMITED | RBK_ABILITY_FLAG_REFLEXIVE,
    STACKED =
        LIMITED | RBK_ABILITY_FLAG_OPTIONAL | RBK_ABILITY_FLAG_UNNEGATABLE | RBK_ABILITY_FLAG_SPELL,
    TRIGGERING = STACKED | RBK_ABILITY_FLAG_TARGETED | RBK_ABILITY_FLAG_CONDITIONAL |
                 RBK_ABILITY_FLAG_ONE_OR_MORE
};

// clang-format off
#define STRUCT rbk_event
/* Without a card, the counters are on a mastery. */
#define COUNTERS PICK(card, card_or_none), PICK(counter, any_counter), PICK(amount, often_the_most)
static const struct kind ACTIONS[] = {
    {30, RBK_EVENT_MOVE, MOVING | RBK_FLAG_COMBAT, {PICK(card, card_to_move), PICK(to, any_zone)}},
    {4, RBK_EVENT_MOVE_ALL, MOVING, {PICK(from, any_zone), PICK(to, any_zone)}},
    {4, RBK_EVENT_DRAW, ARRIVAL, {PICK(amount, small_amount), PICK(to, drawn_to)}},
    {4, RBK_EVENT_MILL, 0, {PICK(amount, small_amount)}},
    {16, RBK_EVENT_DAMAGE, RBK_FLAG_COMBAT | RBK_FLAG_UNPREVENTABLE,
     {PICK(card, card_on_field), PICK(source, card_or_none), PICK(amount, any_amount)}},
    {14, RBK_EVENT_ADD_COUNTERS, 0, {COUNTERS}},
    {4, RBK_EVENT_REMOVE_COUNTERS, TAKING, {COUNTERS}},
    {4, RBK_EVENT_MOVE_COUNTERS, TAKING, {COUNTERS, PICK(target, card_or_none)}},
    {4, RBK_EVENT_GAIN_MASTERY, 0, {PICK(mastery, any_mastery)}},
    {2, RBK_EVENT_LOSE_MASTERY, 0, {{0}}},
    {4, RBK_EVENT_CHANGE_DIRECTION, TURNING, {PICK(to, any_direction)}},
    {4, RBK_EVENT_LEVEL_UP, 0, {PICK(card, card_in_material)}},
    {4, RBK_EVENT_DELEVEL, 0, {{0}}},
    {14, RBK_EVENT_ATTACK, RBK_FLAG_UNPREVENTABLE,
     {PICK(card, card_on_field), PICK(target, card_on_field), PICK(amount, any_amount)}},
    {8, RBK_EVENT_DEFEND, 0, {PICK(card, card_on_field)}},
    {12, RBK_EVENT_RETALIATE, 0, {PICK(card, any_defender)}},
    {14, RBK_EVENT_COMBAT_DAMAGE, RBK_FLAG_UNPREVENTABLE, {{0}}},
    {6, RBK_EVENT_END_COMBAT, 0, {{0}}},
    {4, RBK_EVENT_BEGIN_TURN, 0, {{0}}},
    {12, RBK_EVENT_END_PHASE, 0, {{0}}},
    {4, RBK_EVENT_END_TURN, 0, {{0}}},
    {3, RBK_EVENT_OPEN_WINDOW, 0, {{0}}},
    {4, RBK_EVENT_NEGATE, 0, {PICK(entry, any_entry)}},
    {4, RBK_EVENT_COPY, 0, {PICK(entry, any_entry)}},
    {2, RBK_EVENT_REVEAL, 0, {PICK(card, any_card)}},
    {2, RBK_EVENT_LOOK, 0, {PICK(card, any_card)}},
    {2, RBK_EVENT_TURN_OVER, 0, {PICK(card, card_in_material)}},
    {1, RBK_EVENT_TURN_OVER, RBK_FLAG_FACE_DOWN, {PICK(card, any_card)}},
    {2, RBK_EVENT_GLIMPSE, 0, {PICK(amount, small_amount)}},
    {1, RBK_EVENT_ARRANGE, RBK_FLAG_BOTTOM, {PICK(amount, small_amount)}},
    {1, RBK_EVENT_MIX, RBK_FLAG_BOTTOM, {PICK(amount, small_amount)}},
    {1, RBK_EVENT_ROLL, 0, {PICK(amount, small_amount)}},
    {1, RBK_EVENT_GATHER, 0, {{0}}},
    {1, RBK_EVENT_LOSE, 0, {{0}}},
    {3, RBK_EVENT_WAKE_ALL, 0, {{0}}},
    {2, RBK_EVENT_SKIP_PHASE, 0, {PICK(label, any_phase)}},
    {2, RBK_EVENT_EMPOWER, 0, {PICK(amount, any_amount)}},
    {3, RBK_EVENT_PRESERVE, 0, {PICK(card, card_to_move)}},
    {1, RBK_EVENT_HEAL, 0, {PICK(card, card_on_field)}},
    {2, RBK_EVENT_FOSTER, 0, {PICK(card, card_on_field)}},
    {2, RBK_EVENT_BEGIN_PHASE, 0, {PICK(label, any_phase)}},
    {1, RBK_EVENT_EXTRA_TURN, 0, {{0}}},
    {1, RBK_EVENT_DISTORT_TIME, 0, {{0}}},
    {4, RBK_EVENT_MOVE, RBK_FLAG_SACRIFICED | RBK_FLAG_SUPPRESSED,
     {PICK(card, card_on_field), RANGE(to, RBK_ZONE_GRAVEYARD, RBK_ZONE_BANISHMENT)}},
    {4, RBK_EVENT_PAY, RBK_FLAG_MEMORY_COST, {PICK(amount, small_amount)}},
    {4, RBK_EVENT_RECOVER, RBK_FLAG_EXACT, {PICK(amount, any_amount)}},
    {3, RBK_EVENT_REST, 0, {PICK(card, card_on_field)}},
    {3, RBK_EVENT_WAKE, 0, {PICK(card, card_on_field)}},
    {5, RBK_EVENT_WIELD, 0, {PICK(card, card_on_field)}},
    {14, RBK_EVENT_DECLARE_ATTACK, RBK_FLAG_RESTED, {PICK(card, any_attacker)}},
    {10, RBK_EVENT_OFFER_RETALIATION, 0, {{0}}},
    {4, RBK_EVENT_LOAD, 0, {PICK(card, any_card), PICK(target, card_on_field)}},
    {4, RBK_EVENT_RETARGET, 0, {PICK(card, card_on_field), PICK(target, any_defender)}},
    {8, RBK_EVENT_GAIN_STATUS, 0, {PICK(label, any_status), PICK(amount, small_amount)}},
    {8, RBK_EVENT_LOSE_STATUS, 0, {PICK(label, any_status)}},
    {2, RBK_EVENT_BEGIN_PHASE, 0, {PICK(label, any_counter)}},
    {4, RBK_EVENT_CUSTOM, 0, {PICK(card, any_card), PICK(label, any_counter)}},
    {2, RBK_EVENT_HAND_OFF, 0, {PICK(label, any_counter)}},
    {1, RBK_EVENT_MAKE_EPHEMERAL, 0, {PICK(card, card_on_field)}},
    {8, RBK_EVENT_BECOME, 0, {PICK(card, card_on_field), PICK(label, any_state)}},
    {8, RBK_EVENT_CEASE, 0, {PICK(card, card_on_field), PICK(label, any_state)}},
    {2, RBK_EVENT_GAIN_CONTROL, 0, {PICK(card, card_on_field)}},
    {4, RBK_EVENT_TRANSFORM, 0, {PICK(card, card_on_field)}},
};

static const struct extra ACTION_EXTRAS[] = {
    {4, PICK(source, any_card)},
    {1, PICK(card, any_card)},
    {2, PICK(target, any_card)},
    {1, PICK(entry, any_entry)},
    {2, PICK(amount, small_amount)},
    {2, PICK(counter, any_counter)},
    {1, PICK(mastery, any_mastery)},
    {1, PICK(from, any_zone)},
    {1, PICK(to, any_zone)},
    {2, RANGE(player, 0, 0)},
    {2, PICK(flags, any_event_flags)},
};
#undef STRUCT
// clang-format on

rbk_event random_action(const rbk_mastery *table, dice *d) {
    const struct kind *row = PICK_ROW(d, ACTIONS);
    rbk_event action = {.size = sizeof action, .kind = row->kind};
    action.player = (uint16_t)any_player(table, d);
    /* These two end the game, so they are rarer than any row. */
    if (row->kind == RBK_EVENT_LOSE && one_in(d, 3))
        action.kind = (uint16_t)ONE_OF(d, RBK_EVENT_WIN, RBK_EVENT_TIE);
    action.flags = fill_kind(table, d, &action, row);
    action.flags |= one_in(d, 8) ? RBK_FLAG_TOGETHER : 0;
    while (one_in(d, 3))
        fill_extra(table, d, &action, PICK_ROW(d, ACTION_EXTRAS));
    return action;
}

static uint32_t any_action_kind(const rbk_mastery *table, dice *d) {
    (void)table;
    const struct kind *row = PICK_ROW(d, ACTIONS);
    return row->kind;
}

static uint32_t any_event_kind(const rbk_mastery *table, dice *d) {
    return one_in(d, 2) ? any_action_kind(table, d)
                        : ONE_OF(d, RBK_EVENT_ENTER, RBK_EVENT_DIE, RBK_EVENT_HIT, RBK_EVENT_KILL,
                                 RBK_EVENT_ACTIVATE);
}

// clang-format off
/* Abilities and entries have these fields in common. */
#define TARGETING \
    {6, RANGE(most_targets, 1, 3)}, \
    {2, RANGE(least_targets, 1, 2)}, \
    {1, RANGE(target_who, RBK_WHO_SELF, RBK_WHO_OPPONENT)}, \
    {1, RANGE(target_zone, RBK_ZONE_FIELD, RBK_ZONE_STACK)}, \
    {1, PICK(target_type, any_trait)}, \
    {1, PICK(target_except, any_trait)}

#define STRUCT rbk_ability
#define ON(kind) RANGE(event, kind, kind)
static const struct kind ABILITIES[] = {
    {4, RBK_ABILITY_STATIC, LIMITED, {PICK(label, any_keyword), PICK(amount, small_amount)}},
    {12, RBK_ABILITY_TRIGGERED, TRIGGERING, {PICK(event, any_event_kind)}},
    {5, RBK_ABILITY_ACTIVATED, STACKED | RBK_ABILITY_FLAG_SLOW, {{0}}},
    {1, RBK_ABILITY_SILENCE, LIMITED, {{0}}},
    {1, RBK_ABILITY_POWER, LIMITED, {PICK(amount, any_amount)}},
    {1, RBK_ABILITY_REPEAT, LIMITED, {PICK(event, any_event_kind)}},
    {4, RBK_ABILITY_CHANGE, LIMITED, {RANGE(stats, 1, 31), PICK(amount, signed_amount)}},
    {1, RBK_ABILITY_SET_BASE, LIMITED, {RANGE(stats, 1, 31), PICK(amount, any_amount)}},
    {1, RBK_ABILITY_SWAP, LIMITED, {{0}}},
    {1, RBK_ABILITY_PERMIT, LIMITED | RBK_ABILITY_FLAG_EPHEMERAL, {PICK(from, any_zone)}},
    {1, RBK_ABILITY_FORBID, REPLACING, {PICK(event, any_action_kind)}},
    {1, RBK_ABILITY_TAX, 0, {ON(RBK_EVENT_ATTACK), PICK(amount, small_amount)}},
    {1, RBK_ABILITY_ALLOW, 0, {ON(RBK_EVENT_WIELD)}},
    {1, RBK_ABILITY_COMPEL, 0, {ON(RBK_EVENT_ATTACK)}},
    {1, RBK_ABILITY_PREVENT, REPLACING, {ON(RBK_EVENT_DAMAGE), PICK(amount, any_amount)}},
    {1, RBK_ABILITY_SHIELD, REPLACING, {ON(RBK_EVENT_DAMAGE), PICK(amount, any_amount)}},
    {1, RBK_ABILITY_ADD, REPLACING, {PICK(event, any_action_kind), PICK(amount, any_amount)}},
    {1, RBK_ABILITY_MULTIPLY, REPLACING, {PICK(event, any_action_kind), PICK(amount, any_amount)}},
    {1, RBK_ABILITY_REDIRECT, REPLACING, {ON(RBK_EVENT_MOVE), PICK(destination, any_zone)}},
    {1, RBK_ABILITY_REDIRECT, REPLACING, {ON(RBK_EVENT_DRAW), PICK(destination, any_zone)}},
    {1, RBK_ABILITY_PREVENT_ALL_BUT, REPLACING, {ON(RBK_EVENT_DAMAGE), PICK(amount, any_amount)}},
    {1, RBK_ABILITY_ENTER_RESTED, REPLACING, {ON(RBK_EVENT_MOVE)}},
    {1, RBK_ABILITY_ENTER_WITH, REPLACING,
     {ON(RBK_EVENT_MOVE), PICK(counter, any_counter), PICK(amount, any_amount)}},
    {2, RBK_ABILITY_ASK_HOST, REPLACING, {PICK(event, any_action_kind)}},
};

static const struct extra ABILITY_EXTRAS[] = {
    {8, RANGE(duration, RBK_UNTIL_END_OF_COMBAT, RBK_UNTIL_END_OF_NEXT_TURN)},
    {1, PICK(whose_turn, any_player)},
    {8, RANGE(subject, RBK_WHO_SELF, RBK_WHO_OPPONENT)},
    {3, RANGE(agent, RBK_WHO_SELF, RBK_WHO_OPPONENT)},
    {3, RANGE(modes, 1, 3)},
    {1, RANGE(zone, RBK_ZONE_GRAVEYARD, RBK_ZONE_GRAVEYARD)},
    {1, RANGE(needs_bonus, RBK_NAME_MERLIN, RBK_NAME_KONGMING)},
    {1, PICK(needs_mastery, any_mastery)},
    {1, PICK(needs_facing, any_direction)},
    {1, PICK(needs_marker, any_counter)},
    {1, PICK(needs_counter, any_counter)},
    {1, PICK(needs_count, small_amount)},
    {1, PICK(about, any_counter)},
    {1, PICK(to, any_zone)},
    {1, PICK(with_flags, any_event_flags)},
    {1, PICK(without_flags, any_event_flags)},
    {1, PICK(event, any_event_kind)},
    {2, PICK(source, card_on_field)},
    {3, RANGE(per, RBK_PER_COUNTER, RBK_PER_OMEN_COST)},
    {3, PICK(counter, any_counter)},
    {1, RANGE(needs_level, 1, 2)},
    {1, RANGE(needs_shared, 1, 3)},
    {4, RANGE(given_zone, RBK_ZONE_FIELD, RBK_ZONE_BANISHMENT)},
    {1, RANGE(given_who, RBK_WHO_SELF, RBK_WHO_OPPONENT)},
    {1, PICK(given_type, any_trait)},
    {1, PICK(given_marker, any_counter)},
    TARGETING,
};

/* These can make a rule depend on a hidden card, so a discreet host leaves them out. */
static const struct extra INDISCREET_EXTRAS[] = {
    {2, PICK(card, any_card)},
    {1, PICK(from, any_zone)},
    {2, RANGE(zone, RBK_ZONE_DECK, RBK_ZONE_INTENT)},
    {2, PICK(type, any_trait)},
    {1, PICK(subtype, any_trait)},
    {1, PICK(except, any_trait)},
    {2, PICK(card_counter, any_counter)},
    {2, PICK(mastery, any_mastery)},
    {1, RANGE(given_zone, RBK_ZONE_DECK, RBK_ZONE_INTENT)},
    {1, RANGE(target_zone, RBK_ZONE_DECK, RBK_ZONE_INTENT)},
};
#undef STRUCT

#define STRUCT rbk_entry
static const struct kind ENTRIES[] = {
    {3, RBK_ENTRY_CARD, HOSTS_FLAGS, {PICK(source, card_in_hand)}},
    {4, RBK_ENTRY_ABILITY, 0, {PICK(ability, any_ability)}},
    {1, RBK_ENTRY_ABILITY, HOSTS_FLAGS, {PICK(source, any_card)}},
    {2, RBK_ENTRY_TRIGGER, HOSTS_FLAGS, {PICK(source, any_card)}},
    {2, RBK_ENTRY_REFLEXIVE, HOSTS_FLAGS, {{0}}},
    {2, RBK_ENTRY_EFFECT, HOSTS_FLAGS, {PICK(source, any_card)}},
};

static const struct extra ENTRY_EXTRAS[] = {
    {4, PICK(controller, any_player)},
    {4, PICK(target, any_card)},
    {1, PICK(ability, any_ability)},
    {1, PICK(amount, any_amount)},
    {1, RANGE(modes, 1, 3)},
    {1, RANGE(mode, 1, 3)},
    {1, RANGE(flags, 0, 2 * RBK_ENTRY_FLAG_SPELL - 1)},
    TARGETING,
};
#undef STRUCT
// clang-format on

/* Most abilities are on a card or about one. Many work wherever their card is, even if it has gone.
 */
static void tie_to_card(const rbk_mastery *table, dice *d, rbk_ability *ability) {
    uint32_t card = one_in(d, 5) ? 0 : any_card(table, d);
    if (!d->is_discreet && one_in(d, 3))
        ability->card = card;
    else
        ability->holder = card;
    if (!d->is_discreet && one_in(d, 3))
        ability->zone = RBK_ZONE_ANY;
}

rbk_ability random_ability(const rbk_mastery *table, dice *d) {
    const struct kind *row = PICK_ROW(d, ABILITIES);
    rbk_ability ability = {.size = sizeof ability, .kind = row->kind};
    ability.controller = (uint16_t)any_player(table, d);
    tie_to_card(table, d, &ability);
    ability.flags = (uint16_t)fill_kind(table, d, &ability, row);
    while (one_in(d, 2))
        fill_extra(table, d, &ability, PICK_ROW(d, ABILITY_EXTRAS));
    while (!d->is_discreet && one_in(d, 3))
        fill_extra(table, d, &ability, PICK_ROW(d, INDISCREET_EXTRAS));
    return ability;
}

rbk_entry random_entry(const rbk_mastery *table, dice *d) {
    const struct kind *row = PICK_ROW(d, ENTRIES);
    rbk_entry entry = {.size = sizeof entry, .kind = row->kind};
    entry.flags = (uint16_t)fill_kind(table, d, &entry, row);
    while (one_in(d, 2))
        fill_extra(table, d, &entry, PICK_ROW(d, ENTRY_EXTRAS));
    return entry;
}
