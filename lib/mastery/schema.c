/* The order of the fields here is the save format: add to it only with a new format number. */
#include "mastery/schema.h"

/* A set of flags whose highest is `flag`. */
#define UP_TO(flag) (2 * (flag)-1)

/* Each is about a member of the type that OF names. */
#define FIELD(key, member, count, type, most, record)                                              \
    { key, record, most, offsetof(OF, member), sizeof(((OF *)0)->member) / (count), count, type }
#define NUMBER(member, most) FIELD(#member, member, 1, FIELD_NUMBER, most, NULL)
#define WORD(member) NUMBER(member, UINT32_MAX)
#define SIGNED(member) FIELD(#member, member, 1, FIELD_SIGNED, MAX_AMOUNT, NULL)
#define NAMES(member, count) FIELD(#member, member, count, FIELD_NAME, 0, NULL)
#define NAME(member) NAMES(member, 1)
#define PLAYER(member) FIELD(#member, member, 1, FIELD_PLAYER, 0, NULL)
#define RECORDS(member, count, schema) FIELD(NULL, member, count, FIELD_RECORD, 0, &(schema))
#define RECORD(member, schema) RECORDS(member, 1, schema)
#define OUT_NUMBER(member, most) FIELD(NULL, member, 1, FIELD_NUMBER, most, NULL)
#define OUT_WORD(member) OUT_NUMBER(member, UINT32_MAX)
#define OUT_NAME(member) FIELD(NULL, member, 1, FIELD_NAME, 0, NULL)
#define SCHEMA(fields)                                                                             \
    { fields, COUNT_OF(fields), sizeof(OF) }

struct number {
    uint32_t value;
};

// clang-format off
#define OF rbk_card
static const struct field PUBLIC_CARD_FIELDS[] = {
    WORD(id), OUT_WORD(alias), WORD(tag), SIGNED(cost), SIGNED(power), SIGNED(life),
    NUMBER(damage, MAX_AMOUNT), NAME(name), NAME(element), NAMES(types, 4), NAMES(subtypes, 6),
    PLAYER(owner), PLAYER(controller), NUMBER(zone, RBK_ZONE_GONE),
    NUMBER(flags, UP_TO(RBK_CARD_IMMORTAL)), NAME(mastery_icon),
    NUMBER(direction_icons, ALL_DIRECTIONS),
};
const struct schema rbki_card_schema = SCHEMA(PUBLIC_CARD_FIELDS);
#undef OF

#define TERMS                                                                                      \
    OUT_WORD(id), WORD(holder), WORD(card), WORD(tag), SIGNED(amount),                             \
    NUMBER(needs_count, MAX_AMOUNT), OUT_WORD(uses), NUMBER(kind, RBK_ABILITY_ASK_HOST),           \
    NUMBER(flags, UP_TO(RBK_ABILITY_FLAG_ONE_OR_MORE)), NAME(label), NAME(mastery),                     \
    PLAYER(controller), NUMBER(zone, RBK_ZONE_ANY), NUMBER(duration, RBK_UNTIL_MOVED),             \
    NUMBER(event, LAST_TRIGGERING_EVENT), NUMBER(subject, RBK_WHO_OPPONENT),                       \
    NUMBER(agent, RBK_WHO_OPPONENT), NAME(type), NAME(subtype), NAME(except), NAME(about),         \
    NUMBER(from, RBK_ZONE_ANY), NUMBER(to, RBK_ZONE_ANY),                                          \
    NUMBER(with_flags, UP_TO(RBK_FLAG_LEVEL)), NUMBER(without_flags, UP_TO(RBK_FLAG_LEVEL)),       \
    NAME(needs_bonus), NAME(needs_mastery), NAME(needs_counter),                                   \
    NUMBER(needs_facing, ALL_DIRECTIONS), NAME(card_counter),                                      \
    NUMBER(destination, RBK_ZONE_OUTSIDE), NUMBER(modes, MAX_MODES), NAME(needs_marker)

#define OF rbk_ability
static const struct field PUBLIC_ABILITY_FIELDS[] = {TERMS};
const struct schema rbki_ability_schema = SCHEMA(PUBLIC_ABILITY_FIELDS);
#undef OF

#define OF struct terms
static const struct field TERMS_FIELDS[] = {TERMS};
const struct schema rbki_terms_schema = SCHEMA(TERMS_FIELDS);
#undef OF

#define OF rbk_event
static const struct field PUBLIC_EVENT_FIELDS[] = {
    OUT_WORD(id), WORD(card), WORD(source), WORD(target), WORD(entry), SIGNED(amount),
    NUMBER(flags, UP_TO(RBK_FLAG_LEVEL)), WORD(tag), OUT_WORD(ability), OUT_WORD(attack),
    OUT_WORD(former_alias), OUT_WORD(cause_entry), OUT_WORD(cause_event),
    NUMBER(kind, RBK_EVENT_GAME_OVER), PLAYER(player), NUMBER(from, LAST_ACTION),
    NUMBER(to, ALL_DIRECTIONS), NAME(counter), NAME(mastery), NAME(label),
    OUT_NUMBER(cause, RBK_CAUSE_TABLE_LIMIT), OUT_NAME(card_name), OUT_NAME(source_name),
    OUT_NAME(target_name), OUT_NAME(cause_label),
};
const struct schema rbki_event_schema = SCHEMA(PUBLIC_EVENT_FIELDS);
#undef OF

#define OF rbk_entry
static const struct field PUBLIC_ENTRY_FIELDS[] = {
    OUT_WORD(id), WORD(source), WORD(target), WORD(ability), WORD(tag), SIGNED(amount),
    OUT_WORD(uses), OUT_WORD(mastery_id), NUMBER(kind, RBK_ENTRY_EFFECT), PLAYER(controller),
    NUMBER(flags, UP_TO(RBK_ENTRY_FLAG_TARGET_MOVED)), NUMBER(mode, MAX_MODES), NAME(label),
    OUT_NAME(source_name), OUT_NAME(mastery), NUMBER(modes, MAX_MODES),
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
    OUT_WORD(id),
    OUT_WORD(entry), WORD(tag), WORD(least), WORD(most), NUMBER(kind, RBK_DECISION_NUMBERS),
    PLAYER(player), NAME(label), OUT_NUMBER(is_host, 1),
};
const struct schema rbki_decision_schema = SCHEMA(PUBLIC_DECISION_FIELDS);
#undef OF

#define OF rbk_stop
static const struct field PUBLIC_STOP_FIELDS[] = {
    WORD(entry), WORD(ability), WORD(source), WORD(tag), WORD(stage),
    NUMBER(kind, RBK_STOP_GAME_OVER), PLAYER(player), NUMBER(cause, RBK_CAUSE_TABLE_LIMIT),
    NAME(label),
};
static const struct schema STOP_SCHEMA = SCHEMA(PUBLIC_STOP_FIELDS);
#undef OF

#define OF rbk_mastery_info
static const struct field PUBLIC_STATE_FIELDS[] = {
    NUMBER(players, RBK_MASTERY_MAX_PLAYERS), NUMBER(flags, UP_TO(RBK_MASTERY_AUTO_PASS)),
    WORD(turn), PLAYER(turn_player), NUMBER(is_over, 1), PLAYER(winner), NUMBER(is_view, 1),
    PLAYER(viewer),
};
static const struct schema STATE_SCHEMA = SCHEMA(PUBLIC_STATE_FIELDS);
#undef OF

#define OF struct stance
static const struct field STANCE_FIELDS[] = {
    NUMBER(zone, RBK_ZONE_GONE), PLAYER(controller), NUMBER(is_face_down, 1),
};
static const struct schema STANCE_SCHEMA = SCHEMA(STANCE_FIELDS);
#undef OF

#define OF struct card
static const struct field CARD_FIELDS[] = {
    RECORD(info, rbki_card_schema), WORD(killer), RECORD(left, STANCE_SCHEMA),
};
static const struct schema CARD_SCHEMA = SCHEMA(CARD_FIELDS);
#undef OF

#define OF struct ability
static const struct field ABILITY_FIELDS[] = {
    RECORD(info, rbki_terms_schema), WORD(timestamp), WORD(used_on_turn), NUMBER(is_ending, 1),
};
static const struct schema ABILITY_SCHEMA = SCHEMA(ABILITY_FIELDS);
#undef OF

#define OF struct counters
static const struct field COUNTERS_FIELDS[] = {
    WORD(holder), NUMBER(count, MAX_AMOUNT), NUMBER(place, RBK_ON_MASTERY_ID), NAME(kind),
};
static const struct schema COUNTER_SCHEMA = SCHEMA(COUNTERS_FIELDS);
#undef OF

#define OF struct sighting
static const struct field SIGHTING_FIELDS[] = {
    WORD(alias), NUMBER(sees_card, EVERYONE), NUMBER(sees_face, EVERYONE),
};
static const struct schema SIGHTING_SCHEMA = SCHEMA(SIGHTING_FIELDS);
#undef OF

#define OF struct logged
static const struct field LOGGED_FIELDS[] = {
    RECORD(info, rbki_event_schema), RECORD(card, SIGHTING_SCHEMA), RECORD(source, SIGHTING_SCHEMA),
    RECORD(target, SIGHTING_SCHEMA), NUMBER(saw_former_alias, EVERYONE),
};
static const struct schema LOGGED_SCHEMA = SCHEMA(LOGGED_FIELDS);
#undef OF

#define OF struct action
static const struct field ACTION_FIELDS[] = {
    RECORD(info, rbki_event_schema), NUMBER(marks, UP_TO(ACTION_SERVED)), NUMBER(stage, UINT16_MAX),
};
static const struct schema ACTION_SCHEMA = SCHEMA(ACTION_FIELDS);
#undef OF

#define OF struct entry
static const struct field ENTRY_FIELDS[] = {
    RECORD(info, rbki_entry_schema), RECORD(trigger, LOGGED_SCHEMA),
    RECORD(source, SIGHTING_SCHEMA), RECORD(target, SIGHTING_SCHEMA), WORD(stage), NUMBER(marks, UP_TO(ENTRY_ABANDONED)),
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
};
static const struct schema ATTACK_SCHEMA = SCHEMA(ATTACK_FIELDS);
#undef OF

#define OF struct player
static const struct field PLAYER_FIELDS[] = {
    RECORD(info, rbki_player_schema), NUMBER(needs_champion, 1), NUMBER(drew_from_nothing, 1),
    NUMBER(has_left, 1),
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
    WORD(applied), WORD(ready), WORD(scanned), NUMBER(tally, MAX_AMOUNT),
    RECORD(outcome, rbki_event_schema), NUMBER(stacked, RBK_MASTERY_MAX_ENTRIES),
    NUMBER(candidates, RBK_MASTERY_MAX_ENTRIES), RECORD(resolving, ENTRY_SCHEMA),
    NUMBER(chain, RBK_MASTERY_MAX_CHAIN), PLAYER(opportunity),
    NUMBER(passes, RBK_MASTERY_MAX_PLAYERS), NUMBER(is_window_open, 1), NUMBER(are_checks_due, 1),
    NUMBER(was_unit_hit, 1), RECORD(stop, STOP_SCHEMA), RECORD(decision, rbki_decision_schema),
    NUMBER(answered, RBK_DECISION_REPLACEMENT), NUMBER(limit, RBK_CAUSE_TABLE_LIMIT),
};
const struct schema rbki_table_schema = SCHEMA(TABLE_FIELDS);
#undef OF

// clang-format on

const struct schema *rbki_pool_schema(pool_name pool) {
    static const struct schema *const SCHEMAS[POOL_COUNT] = {
        [DEFINITIONS] = &rbki_definition_schema,
        [TEMPLATES] = &rbki_terms_schema,
        [CARDS] = &CARD_SCHEMA,
        [ABILITIES] = &ABILITY_SCHEMA,
        [COUNTERS] = &COUNTER_SCHEMA,
        [ENTRIES] = &ENTRY_SCHEMA,
        [QUEUE] = &ACTION_SCHEMA,
        [FRESH] = &LOGGED_SCHEMA,
        [LOG] = &LOGGED_SCHEMA,
        [OPTIONS] = &NUMBER_ITEM_SCHEMA,
        [ANSWER] = &NUMBER_ITEM_SCHEMA,
        [REPLACED] = &NUMBER_ITEM_SCHEMA,
        [DEFENDERS] = &DEFENDER_SCHEMA,
        [WOUNDED] = &NUMBER_ITEM_SCHEMA,
    };
    return SCHEMAS[pool];
}
