/*
 * The order of the fields here is the save format. New fields go at the end of their record, after
 * SINCE with a new format number, and are 0 in an older save.
 */
#include "mastery/state/schema.h"

/* A set of flags whose highest is `flag`. */
#define UP_TO(flag) (2 * (flag)-1)

/* Each is about a member of the type that OF names. */
#define FIELD(key, member, count, type, most, record)                                              \
    { key, record, most, offsetof(OF, member), sizeof(((OF *)0)->member) / (count), count, type }
#define NUMBER(member, most) FIELD(#member, member, 1, FIELD_NUMBER, most, NULL)
#define WORD(member) NUMBER(member, UINT32_MAX)
#define SIGNED(member) FIELD(#member, member, 1, FIELD_SIGNED, MAX_AMOUNT, NULL)
#define STAT(member) FIELD(#member, member, 1, FIELD_STAT, MAX_AMOUNT, NULL)
#define NAMES(member, count) FIELD(#member, member, count, FIELD_NAME, 0, NULL)
#define NAME(member) NAMES(member, 1)
#define PLAYER(member) FIELD(#member, member, 1, FIELD_PLAYER, 0, NULL)
#define RECORDS(member, count, schema) FIELD(NULL, member, count, FIELD_RECORD, 0, &(schema))
#define RECORD(member, schema) RECORDS(member, 1, schema)
#define OUT_NUMBER(member, most) FIELD(NULL, member, 1, FIELD_NUMBER, most, NULL)
#define OUT_WORD(member) OUT_NUMBER(member, UINT32_MAX)
#define OUT_NAME(member) FIELD(NULL, member, 1, FIELD_NAME, 0, NULL)
#define SINCE(format)                                                                              \
    { NULL, NULL, format, 0, 0, 0, FIELD_SINCE }
#define SCHEMA(fields)                                                                             \
    { fields, COUNT_OF(fields), sizeof(OF) }

enum {
    ALL_EVENT_FLAGS = UP_TO(RBK_FLAG_RESTED),
    LAST_CAUSE = RBK_CAUSE_DEPTH_LIMIT,
    LAST_DECISION = RBK_DECISION_ORDER_RETALIATORS
};

struct number {
    uint32_t value;
};

// clang-format off
#define OF rbk_card
static const struct field PUBLIC_CARD_FIELDS[] = {
    WORD(id), OUT_WORD(alias), WORD(tag), STAT(cost), STAT(power), STAT(life),
    NUMBER(damage, MAX_AMOUNT), NAME(name), NAME(element), NAMES(types, 4), NAMES(subtypes, 6),
    PLAYER(owner), PLAYER(controller), NUMBER(zone, LAST_ZONE),
    NUMBER(flags, UP_TO(RBK_CARD_HAS_LIFE)), NAME(mastery_icon),
    NUMBER(direction_icons, ALL_DIRECTIONS),
    SINCE(2), STAT(level),
};
const struct schema rbki_card_schema = SCHEMA(PUBLIC_CARD_FIELDS);
#undef OF

#define TARGET_RULE \
    NUMBER(least_targets, RBK_MASTERY_MAX_TARGETS), NUMBER(most_targets, RBK_MASTERY_MAX_TARGETS), \
    NUMBER(target_who, RBK_WHO_OPPONENT), NUMBER(target_zone, LAST_ZONE), NAME(target_type),       \
    NAME(target_except)

#define OF rbk_ability
static const struct field PUBLIC_ABILITY_FIELDS[] = {
    OUT_WORD(id), WORD(holder), WORD(card), WORD(tag), SIGNED(amount),
    NUMBER(needs_count, MAX_AMOUNT), OUT_WORD(uses), NUMBER(kind, RBK_ABILITY_ENTER_WITH),
    NUMBER(flags, UP_TO(RBK_ABILITY_FLAG_SPELL)), NAME(label), NAME(mastery), PLAYER(controller),
    NUMBER(zone, LAST_ZONE), NUMBER(duration, RBK_UNTIL_END_OF_NEXT_TURN),
    NUMBER(event, EVENT_KINDS - 1), NUMBER(subject, RBK_WHO_OPPONENT),
    NUMBER(agent, RBK_WHO_OPPONENT), NAME(type), NAME(subtype), NAME(except), NAME(about),
    NUMBER(from, LAST_ZONE), NUMBER(to, LAST_ZONE), NUMBER(with_flags, ALL_EVENT_FLAGS),
    NUMBER(without_flags, ALL_EVENT_FLAGS), NAME(needs_bonus), NAME(needs_mastery),
    NAME(needs_counter), NUMBER(needs_facing, ALL_DIRECTIONS), NAME(card_counter),
    NUMBER(destination, LAST_ZONE), NUMBER(modes, MAX_MODES), NAME(needs_marker),
    SINCE(2), WORD(source), NUMBER(stats, UP_TO(RBK_STAT_PRICE)), NUMBER(per, RBK_PER_TEXT),
    NAME(counter), NUMBER(needs_level, UINT8_MAX), NUMBER(needs_shared, UP_TO(RBK_SHARED_ELEMENT)),
    PLAYER(whose_turn), NUMBER(given_zone, LAST_ZONE), NUMBER(given_who, RBK_WHO_OPPONENT),
    NAME(given_type), NAME(given_marker), TARGET_RULE,
};
const struct schema rbki_ability_schema = SCHEMA(PUBLIC_ABILITY_FIELDS);
#undef OF

/* This one is not saved. It has the fields that a text sets, and the names that a view renumbers. */
#define OF struct ability_data
#define FILTER(member, type, most) FIELD(#member, filter.member, 1, type, most, NULL)
static const struct field ABILITY_DATA_FIELDS[] = {
    NAME(label), NAME(mastery), NAME(counter), NAME(card_counter), WORD(flags), WORD(event),
    WORD(zone), WORD(duration), WORD(stats), WORD(destination), NUMBER(modes, MAX_MODES),
    FILTER(with_flags, FIELD_NUMBER, ALL_EVENT_FLAGS), FILTER(about, FIELD_NAME, 0),
    FILTER(without_flags, FIELD_NUMBER, ALL_EVENT_FLAGS), FILTER(from, FIELD_NUMBER, LAST_ZONE),
    FILTER(agent, FIELD_NUMBER, RBK_WHO_OPPONENT), FILTER(to, FIELD_NUMBER, LAST_ZONE),
    OUT_NAME(targets.type), OUT_NAME(targets.except),
};
const struct schema rbki_ability_data_schema = SCHEMA(ABILITY_DATA_FIELDS);
#undef OF

#define OF rbk_event
static const struct field PUBLIC_EVENT_FIELDS[] = {
    OUT_WORD(id), WORD(card), WORD(source), WORD(target), WORD(entry), SIGNED(amount),
    NUMBER(flags, ALL_EVENT_FLAGS), WORD(tag), OUT_WORD(ability), OUT_WORD(attack),
    OUT_WORD(former_alias), OUT_WORD(cause_entry), OUT_WORD(cause_event),
    NUMBER(kind, EVENT_KINDS - 1), PLAYER(player), NUMBER(from, EVENT_KINDS - 1),
    NUMBER(to, ALL_DIRECTIONS), NAME(counter), NAME(mastery), NAME(label),
    OUT_NUMBER(cause, LAST_CAUSE), OUT_NAME(card_name), OUT_NAME(source_name),
    OUT_NAME(target_name), OUT_NAME(cause_label),
};
const struct schema rbki_event_schema = SCHEMA(PUBLIC_EVENT_FIELDS);
#undef OF

#define OF rbk_entry
static const struct field PUBLIC_ENTRY_FIELDS[] = {
    OUT_WORD(id), WORD(source), WORD(target), WORD(ability), WORD(tag), SIGNED(amount),
    OUT_WORD(uses), OUT_WORD(mastery_id), NUMBER(kind, RBK_ENTRY_EFFECT), PLAYER(controller),
    NUMBER(flags, UP_TO(RBK_ENTRY_FLAG_SPELL)), NUMBER(mode, MAX_MODES), NAME(label),
    OUT_NAME(source_name), OUT_NAME(mastery), NUMBER(modes, MAX_MODES),
    SINCE(2), TARGET_RULE,
};
const struct schema rbki_entry_schema = SCHEMA(PUBLIC_ENTRY_FIELDS);
#undef OF

#define OF rbk_player
static const struct field PUBLIC_PLAYER_FIELDS[] = {
    OUT_WORD(champion), OUT_WORD(mastery_id), NAME(name), NAME(mastery),
    NUMBER(direction, RBK_WEST), OUT_NUMBER(has_lost, 1),
};
const struct schema rbki_player_schema = SCHEMA(PUBLIC_PLAYER_FIELDS);
#undef OF

#define OF rbk_definition
static const struct field PUBLIC_DEFINITION_FIELDS[] = {
    NAME(name), NAME(class_name), NAME(type), NUMBER(direction, RBK_WEST),
};
const struct schema rbki_definition_schema = SCHEMA(PUBLIC_DEFINITION_FIELDS);
#undef OF

#define OF rbk_decision
static const struct field PUBLIC_DECISION_FIELDS[] = {
    OUT_WORD(id), OUT_WORD(entry), WORD(tag), WORD(least), WORD(most), NUMBER(kind, LAST_DECISION),
    PLAYER(player), NAME(label), OUT_NUMBER(is_host, 1),
};
const struct schema rbki_decision_schema = SCHEMA(PUBLIC_DECISION_FIELDS);
#undef OF

#define OF rbk_stop
static const struct field PUBLIC_STOP_FIELDS[] = {
    WORD(entry), WORD(ability), WORD(source), WORD(tag), WORD(stage),
    NUMBER(kind, RBK_STOP_HAND_OFF), PLAYER(player), NUMBER(cause, LAST_CAUSE),
    NAME(label),
};
static const struct schema STOP_SCHEMA = SCHEMA(PUBLIC_STOP_FIELDS);
#undef OF

#define OF rbk_mastery_info
static const struct field PUBLIC_STATE_FIELDS[] = {
    NUMBER(players, RBK_MASTERY_MAX_PLAYERS), NUMBER(flags, ALL_TABLE_FLAGS),
    WORD(turn), PLAYER(turn_player), NUMBER(is_over, 1), PLAYER(winner), NUMBER(is_view, 1),
    PLAYER(viewer),
    SINCE(3), WORD(dropped_events),
};
static const struct schema STATE_SCHEMA = SCHEMA(PUBLIC_STATE_FIELDS);
#undef OF

#define OF struct position
static const struct field POSITION_FIELDS[] = {
    NUMBER(zone, LAST_ZONE), PLAYER(controller), NUMBER(is_face_down, 1),
};
static const struct schema POSITION_SCHEMA = SCHEMA(POSITION_FIELDS);
#undef OF

#define OF struct card
static const struct field CARD_FIELDS[] = {
    RECORD(info, rbki_card_schema), WORD(killer), RECORD(left, POSITION_SCHEMA),
    SINCE(2), NUMBER(marks, UP_TO(RBK_CARD_RESTED)), WORD(definition),
};
static const struct schema CARD_SCHEMA = SCHEMA(CARD_FIELDS);
#undef OF

#define OF struct saved_template
static const struct field TEMPLATE_FIELDS[] = {
    RECORD(fields, rbki_ability_schema),
    SINCE(2), WORD(statement), NUMBER(hidden_from, EVERYONE),
    SINCE(3), SIGNED(x),
};
static const struct schema TEMPLATE_SCHEMA = SCHEMA(TEMPLATE_FIELDS);
#undef OF

#define OF struct saved_ability
static const struct field ABILITY_FIELDS[] = {
    RECORD(template, TEMPLATE_SCHEMA), WORD(timestamp), WORD(used_on_turn), NUMBER(is_ending, 1),
};
static const struct schema ABILITY_SCHEMA = SCHEMA(ABILITY_FIELDS);
#undef OF

#define OF struct counters
static const struct field COUNTERS_FIELDS[] = {
    WORD(holder), NUMBER(count, MAX_AMOUNT), NUMBER(place, RBK_ON_MASTERY_ID), NAME(kind),
};
static const struct schema COUNTER_SCHEMA = SCHEMA(COUNTERS_FIELDS);
#undef OF

#define OF struct visibility
static const struct field VISIBILITY_FIELDS[] = {
    WORD(alias), NUMBER(sees_card, EVERYONE), NUMBER(sees_face, EVERYONE),
};
static const struct schema VISIBILITY_SCHEMA = SCHEMA(VISIBILITY_FIELDS);
#undef OF

#define OF struct logged
static const struct field LOGGED_FIELDS[] = {
    RECORD(info, rbki_event_schema), RECORD(card, VISIBILITY_SCHEMA), RECORD(source, VISIBILITY_SCHEMA),
    RECORD(target, VISIBILITY_SCHEMA), NUMBER(saw_former_alias, EVERYONE),
};
static const struct schema LOGGED_SCHEMA = SCHEMA(LOGGED_FIELDS);
#undef OF

#define OF struct action
static const struct field ACTION_FIELDS[] = {
    RECORD(info, rbki_event_schema), NUMBER(marks, UP_TO(ACTION_ADDS_UP)), NUMBER(stage, UINT16_MAX),
};
static const struct schema ACTION_SCHEMA = SCHEMA(ACTION_FIELDS);
#undef OF

#define OF struct restrictions
static const struct field RESTRICTIONS_FIELDS[] = {
    NUMBER(count, MAX_AMOUNT), NAME(bonus), NAME(mastery), NAME(counter), NUMBER(level, UINT8_MAX),
    NUMBER(shared, UP_TO(RBK_SHARED_ELEMENT)),
};
static const struct schema RESTRICTIONS_SCHEMA = SCHEMA(RESTRICTIONS_FIELDS);
#undef OF

#define OF struct listed_card
static const struct field LISTED_CARD_FIELDS[] = {
    WORD(list), WORD(card),
};
static const struct schema LISTED_CARD_SCHEMA = SCHEMA(LISTED_CARD_FIELDS);
#undef OF

#define OF struct entry
static const struct field ENTRY_FIELDS[] = {
    RECORD(info, rbki_entry_schema), RECORD(trigger, LOGGED_SCHEMA),
    RECORD(source, VISIBILITY_SCHEMA), RECORD(target, VISIBILITY_SCHEMA), WORD(stage),
    NUMBER(marks, UP_TO(ENTRY_HAS_SECRET_X)),
    SINCE(2), RECORD(needs, RESTRICTIONS_SCHEMA), WORD(statement),
    NUMBER(hidden_from, EVERYONE),
};
static const struct schema ENTRY_SCHEMA = SCHEMA(ENTRY_FIELDS);
#undef OF

#define OF struct defender
static const struct field DEFENDER_FIELDS[] = {
    WORD(card), NUMBER(retaliates, 1),
};
static const struct schema DEFENDER_SCHEMA = SCHEMA(DEFENDER_FIELDS);
#undef OF

#define OF struct attack
static const struct field ATTACK_FIELDS[] = {
    WORD(id), WORD(attacker), SIGNED(added_power), NUMBER(is_dealt, 1),
    SINCE(2), NUMBER(is_unpreventable, 1), NUMBER(has_spent_intents, 1),
};
static const struct schema ATTACK_SCHEMA = SCHEMA(ATTACK_FIELDS);
#undef OF

#define OF struct player
static const struct field PLAYER_FIELDS[] = {
    RECORD(info, rbki_player_schema), NUMBER(needs_champion, 1), NUMBER(drew_from_nothing, 1),
    NUMBER(has_left, 1),
    SINCE(2), WORD(champion_timestamp),
};
static const struct schema PLAYER_SCHEMA = SCHEMA(PLAYER_FIELDS);
#undef OF

#define OF struct number
static const struct field NUMBER_FIELDS[] = {
    WORD(value),
};
static const struct schema NUMBER_ITEM_SCHEMA = SCHEMA(NUMBER_FIELDS);
#undef OF

#define OF rbk_mastery
static const struct field TABLE_FIELDS[] = {
    RECORD(state, STATE_SCHEMA), RECORDS(players, RBK_MASTERY_MAX_PLAYERS, PLAYER_SCHEMA),
    RECORD(attack, ATTACK_SCHEMA), NUMBER(last_card, LAST_ID), NUMBER(last_ability, LAST_ID),
    WORD(last_mastery), WORD(last_entry), WORD(last_attack), WORD(last_event),
    WORD(last_decision), WORD(clock),
    WORD(applied), WORD(ready), WORD(matched), NUMBER(tally, MAX_AMOUNT),
    RECORD(outcome, rbki_event_schema), NUMBER(stacked, RBK_MASTERY_MAX_ENTRIES),
    NUMBER(candidates, RBK_MASTERY_MAX_ENTRIES), RECORD(resolving, ENTRY_SCHEMA),
    NUMBER(chain, RBK_MASTERY_MAX_CHAIN), PLAYER(opportunity),
    NUMBER(passes, RBK_MASTERY_MAX_PLAYERS), NUMBER(is_window_open, 1), NUMBER(are_checks_due, 1),
    NUMBER(was_unit_hit, 1), RECORD(stop, STOP_SCHEMA), RECORD(decision, rbki_decision_schema),
    NUMBER(answered, LAST_DECISION), NUMBER(limit, LAST_CAUSE),
    SINCE(2), RECORD(own_outcome, rbki_event_schema), NUMBER(has_new_activations, 1),
    NUMBER(steps, RBK_MASTERY_MAX_STEPS),
};
const struct schema rbki_table_schema = SCHEMA(TABLE_FIELDS);
#undef OF

// clang-format on

const struct saved_pool rbki_saved_pools[] = {
    {&rbki_definition_schema, MASTERIES, RBK_MASTERY_MAX_DEFINITIONS, 1},
    {&TEMPLATE_SCHEMA, TEMPLATES, RBK_MASTERY_MAX_DEFINITIONS *RBK_MASTERY_MAX_DEFINED_ABILITIES,
     1},
    {&CARD_SCHEMA, CARDS, RBK_MASTERY_MAX_CARDS, 1},
    {&ABILITY_SCHEMA, ABILITIES, RBK_MASTERY_MAX_ABILITIES, 1},
    {&COUNTER_SCHEMA, COUNTERS, LAST_ID, 1},
    {&ENTRY_SCHEMA, ENTRIES, RBK_MASTERY_MAX_ENTRIES, 1},
    {&ACTION_SCHEMA, QUEUE, LAST_ID, 1},
    {&LOGGED_SCHEMA, UNMATCHED, LAST_ID, 1},
    {&LOGGED_SCHEMA, LOG, RBK_MASTERY_MAX_EVENTS, 1},
    {&NUMBER_ITEM_SCHEMA, OPTIONS, RBK_MASTERY_MAX_CARDS, 1},
    {&NUMBER_ITEM_SCHEMA, ANSWER, LAST_ID, 1},
    {&NUMBER_ITEM_SCHEMA, REPLACED, LAST_ID, 1},
    {&DEFENDER_SCHEMA, DEFENDERS, RBK_MASTERY_MAX_DEFENDERS, 1},
    {&NUMBER_ITEM_SCHEMA, WOUNDED, LAST_ID, 1},
    {&NUMBER_ITEM_SCHEMA, BATCHED, LAST_ID, 2},
    {&NUMBER_ITEM_SCHEMA, WEAPONS, RBK_MASTERY_MAX_DEFENDERS, 2},
    {&LISTED_CARD_SCHEMA, TARGETS, LAST_ID, 2},
    {&NUMBER_ITEM_SCHEMA, CHOSEN, RBK_MASTERY_MAX_CARDS, 2},
    {&LISTED_CARD_SCHEMA, LOOPS, LAST_ID, 2},
    {0},
};
