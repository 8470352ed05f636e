/*
 * The order of the fields here is the save format. A new field takes one entry, at the end of its
 * record and after SINCE with the newest format. It is then saved, checked on loading, and 0 in an
 * older save. Views leave out a field of the table's own records unless it is inside SHOWN.
 */
#include "mastery/state/schema.h"

#include "mastery/state/plays.h"
#include "mastery/state/states.h"
#include "mastery/state/text.h"
#include "mastery/state/wording.h"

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
#define CARD(member) FIELD(NULL, member, 1, FIELD_CARD, UINT32_MAX, NULL)
#define STATEMENT(member, op) FIELD(NULL, member, 1, FIELD_STATEMENT, op, NULL)
#define BITS(member) FIELD(NULL, member, EVENT_KINDS / 32, FIELD_NUMBER, UINT32_MAX, NULL)
#define RECORDS(member, count, schema) FIELD(NULL, member, count, FIELD_RECORD, 0, &(schema))
#define RECORD(member, schema) RECORDS(member, 1, schema)
/* These are for the fields that a host only reads. */
#define OUT_NUMBER(member, most) FIELD(NULL, member, 1, FIELD_NUMBER, most, NULL)
#define OUT_WORD(member) OUT_NUMBER(member, UINT32_MAX)
#define OUT_NAME(member) FIELD(NULL, member, 1, FIELD_NAME, 0, NULL)
// clang-format off
#define MARK(type, most) {NULL, NULL, most, 0, 0, 0, type}
#define SINCE(format) MARK(FIELD_SINCE, format)
#define SHOWN(...) MARK(FIELD_SHOWN, true), __VA_ARGS__, MARK(FIELD_SHOWN, false)
#define FIELDS(...) ((const struct field[]){__VA_ARGS__})
#define SCHEMA(...) {FIELDS(__VA_ARGS__), COUNT_OF(FIELDS(__VA_ARGS__)), sizeof(OF)}

enum {
    ALL_EVENT_FLAGS = UP_TO(RBK_FLAG_MATERIALIZED),
    LAST_CAUSE = RBK_CAUSE_NOT_NEXT_LEVEL,
    ALL_MODES = (2 << MAX_MODES) - 1,
    LAST_DECISION = RBK_DECISION_CARD_NAME
};

#define OF rbk_card
const struct schema rbki_card_schema = SCHEMA(
    WORD(id), OUT_WORD(alias), WORD(tag), STAT(cost), STAT(power), STAT(life),
    NUMBER(damage, MAX_AMOUNT), NAME(name), NAME(element), NAMES(types, 4), NAMES(subtypes, 6),
    PLAYER(owner), PLAYER(controller), NUMBER(zone, LAST_ZONE),
    NUMBER(flags, UP_TO(RBK_CARD_HAS_LIFE)), NAME(mastery_icon),
    NUMBER(direction_icons, ALL_DIRECTIONS),
    SINCE(2), STAT(level),
    SINCE(3), STAT(durability), NAMES(classes, 3), NAMES(more_elements, 3), NAME(back),
    NUMBER(printed, UP_TO(RBK_PRINTED_IMMORTAL)), NUMBER(speed, RBK_SPEED_FAST),
    NUMBER(states, ALL_STATES));
#undef OF

#define TARGET_RULE \
    NUMBER(least_targets, RBK_MASTERY_MAX_TARGETS), NUMBER(most_targets, RBK_MASTERY_MAX_TARGETS), \
    NUMBER(target_who, RBK_WHO_OPPONENT), NUMBER(target_zone, LAST_ZONE), NAME(target_type),       \
    NAME(target_except)

#define OF rbk_ability
const struct schema rbki_ability_schema = SCHEMA(
    OUT_WORD(id), WORD(holder), WORD(card), WORD(tag), SIGNED(amount),
    NUMBER(needs_count, MAX_AMOUNT), OUT_WORD(uses), NUMBER(kind, RBK_ABILITY_LIMIT_INFLUENCE),
    NUMBER(flags, UP_TO(RBK_ABILITY_FLAG_SPELL)), NAME(label), NAME(mastery), PLAYER(controller),
    NUMBER(zone, LAST_ZONE), NUMBER(duration, RBK_UNTIL_END_OF_AWAITED_TURN),
    NUMBER(event, EVENT_KINDS - 1), NUMBER(subject, RBK_WHO_OPPONENT),
    NUMBER(agent, RBK_WHO_OPPONENT), NAME(type), NAME(subtype), NAME(except), NAME(about),
    NUMBER(from, LAST_ZONE), NUMBER(to, LAST_ZONE), NUMBER(with_flags, ALL_EVENT_FLAGS),
    NUMBER(without_flags, ALL_EVENT_FLAGS), NAME(needs_bonus), NAME(needs_mastery),
    NAME(needs_counter), NUMBER(needs_facing, ALL_DIRECTIONS), NAME(card_counter),
    NUMBER(destination, LAST_ZONE), NUMBER(modes, MAX_MODES), NAME(needs_marker),
    SINCE(2), WORD(source), NUMBER(stats, UP_TO(RBK_STAT_DURABILITY)), NUMBER(per, RBK_PER_TEXT),
    NAME(counter), NUMBER(needs_level, UINT8_MAX), NUMBER(needs_shared, UP_TO(RBK_SHARED_ELEMENT)),
    PLAYER(whose_turn), NUMBER(given_zone, LAST_ZONE), NUMBER(given_who, RBK_WHO_OPPONENT),
    NAME(given_type), NAME(given_marker), TARGET_RULE);
#undef OF

/* This is not saved. It has the fields that a text sets, and the names that a view renumbers. */
#define OF struct ability_data
#define FILTER(member, type, most) FIELD(#member, filter.member, 1, type, most, NULL)
const struct schema rbki_ability_data_schema = SCHEMA(
    NAME(label), NAME(mastery), NAME(counter), NAME(card_counter), WORD(flags), WORD(event),
    WORD(zone), WORD(duration), WORD(stats), WORD(destination), NUMBER(modes, MAX_MODES),
    FILTER(with_flags, FIELD_NUMBER, ALL_EVENT_FLAGS), FILTER(about, FIELD_NAME, 0),
    FILTER(without_flags, FIELD_NUMBER, ALL_EVENT_FLAGS), FILTER(from, FIELD_NUMBER, LAST_ZONE),
    FILTER(agent, FIELD_NUMBER, RBK_WHO_OPPONENT), FILTER(to, FIELD_NUMBER, LAST_ZONE),
    OUT_NAME(targets.type), OUT_NAME(targets.except), PLAYER(whose_turn));
#undef OF

#define OF struct term
const struct schema rbki_term_schema = SCHEMA(NUMBER(traits, UINT8_MAX));
#undef OF

#define OF rbk_event
const struct schema rbki_event_schema = SCHEMA(
    OUT_WORD(id), WORD(card), WORD(source), WORD(target), WORD(entry), SIGNED(amount),
    NUMBER(flags, ALL_EVENT_FLAGS), WORD(tag), OUT_WORD(ability), OUT_WORD(attack),
    OUT_WORD(former_alias), OUT_WORD(cause_entry), OUT_WORD(cause_event),
    NUMBER(kind, EVENT_KINDS - 1), PLAYER(player), NUMBER(from, EVENT_KINDS - 1),
    NUMBER(to, ALL_DIRECTIONS), NAME(counter), NAME(mastery), NAME(label),
    OUT_NUMBER(cause, LAST_CAUSE), OUT_NAME(card_name), OUT_NAME(source_name),
    OUT_NAME(target_name), OUT_NAME(cause_label));
#undef OF

#define OF rbk_entry
const struct schema rbki_entry_schema = SCHEMA(
    OUT_WORD(id), WORD(source), WORD(target), WORD(ability), WORD(tag), SIGNED(amount),
    OUT_WORD(uses), OUT_WORD(mastery_id), NUMBER(kind, RBK_ENTRY_EFFECT), PLAYER(controller),
    NUMBER(flags, UP_TO(RBK_ENTRY_FLAG_BESTOWED)), NUMBER(mode, MAX_MODES), NAME(label),
    OUT_NAME(source_name), OUT_NAME(mastery), NUMBER(modes, MAX_MODES),
    SINCE(2), TARGET_RULE,
    SINCE(3), OUT_NUMBER(chosen_modes, ALL_MODES));
#undef OF

#define OF rbk_player
const struct schema rbki_player_schema = SCHEMA(
    CARD(champion), OUT_WORD(mastery_id), NAME(name), NAME(mastery),
    NUMBER(direction, RBK_WEST), OUT_NUMBER(has_lost, 1));
#undef OF

#define OF rbk_definition
const struct schema rbki_definition_schema = SCHEMA(
    NAME(name), NAME(class_name), NAME(type), NUMBER(direction, RBK_WEST));
#undef OF

#define OF rbk_decision
const struct schema rbki_decision_schema = SCHEMA(
    OUT_WORD(id), OUT_WORD(entry), WORD(tag), WORD(least), WORD(most), NUMBER(kind, LAST_DECISION),
    PLAYER(player), NAME(label), OUT_NUMBER(is_host, 1), SINCE(3), OUT_WORD(card));
#undef OF

#define OF struct traits
const struct schema rbki_traits_schema = SCHEMA(
    NUMBER(is_set, 1),
    FIELD(NULL, ends, TRAIT_KINDS, FIELD_NUMBER, RBK_MASTERY_MAX_TRAITS, NULL),
    NAMES(names, RBK_MASTERY_MAX_TRAITS));
#undef OF

#define OF struct own_face
static const struct schema FACE_SCHEMA = SCHEMA(
    WORD(card), STATEMENT(definition, DEFINE_CARD), RECORD(front, rbki_card_schema));
#undef OF

#define OF struct trace
static const struct schema TRACE_SCHEMA = SCHEMA(
    WORD(card), FIELD(NULL, value, 1, FIELD_SIGNED, INT32_MAX, NULL), NAME(name),
    NUMBER(kind, TRACE_BASE_STAT), NUMBER(detail, UINT8_MAX));
#undef OF

#define OF struct card
static const struct schema CARD_SCHEMA = SCHEMA(
    SHOWN(RECORD(info, rbki_card_schema)), WORD(killer),
    NUMBER(left.zone, LAST_ZONE), PLAYER(left.controller), NUMBER(left.is_face_down, 1),
    SINCE(2), NUMBER(marks, UP_TO(CARD_LEFT_ATTACK)), SHOWN(STATEMENT(definition, DEFINE_CARD)),
    SINCE(3), SHOWN(NUMBER(sight.seen_by, EVERYONE)), NUMBER(sight.shown, EVERYONE),
    NUMBER(sight.placed, EVERYONE), NUMBER(sight.marks, UP_TO(IS_REST)),
    NUMBER(former_states, ALL_STATES),
    SHOWN(CARD(loaded_into), NUMBER(has_lost_durability, 1)), NUMBER(leaves_for, LAST_ZONE),
    NUMBER(fate, FATE_SURPLUS), WORD(banisher), NUMBER(former_zone, LAST_ZONE),
    PLAYER(former_controller), WORD(moved_by), SHOWN(NAME(printed_name), PLAYER(usual_controller)),
    RECORD(altered, rbki_traits_schema),
    SHOWN(CARD(link), NUMBER(empowerment, MAX_AMOUNT), WORD(hurt_on_turn)),
    NUMBER(has_sought_link, 1), NUMBER(is_level_zero, 1));
#undef OF

#define OF struct saved_ability
#define TEMPLATE_FIELDS RECORD(fields, rbki_ability_schema), \
    SINCE(2), STATEMENT(statement, DO_ABILITY), NUMBER(hidden_from, EVERYONE), SINCE(3), SIGNED(x)
static const struct schema TEMPLATE_SCHEMA = SCHEMA(TEMPLATE_FIELDS);
static const struct schema ABILITY_SCHEMA = SCHEMA(
    TEMPLATE_FIELDS, SINCE(1), WORD(timestamp), WORD(used_on_turn), NUMBER(is_ending, 1),
    SINCE(3), NUMBER(used_modes, ALL_MODES), WORD(origin));
#undef OF

#define OF struct counters
static const struct schema COUNTER_SCHEMA = SCHEMA(
    WORD(holder), NUMBER(count, MAX_AMOUNT), NUMBER(place, RBK_ON_MASTERY_ID), NAME(kind));
#undef OF

#define OF struct visibility
static const struct schema VISIBILITY_SCHEMA = SCHEMA(
    WORD(alias), NUMBER(sees_card, EVERYONE), NUMBER(sees_face, EVERYONE));
#undef OF

#define OF struct logged
static const struct schema LOGGED_SCHEMA = SCHEMA(
    RECORD(info, rbki_event_schema), RECORD(card, VISIBILITY_SCHEMA),
    RECORD(source, VISIBILITY_SCHEMA), RECORD(target, VISIBILITY_SCHEMA),
    NUMBER(saw_former_alias, EVERYONE));
#undef OF

#define OF struct action
static const struct schema ACTION_SCHEMA = SCHEMA(
    RECORD(info, rbki_event_schema), NUMBER(marks, UP_TO(ACTION_SPENT)),
    NUMBER(stage, UINT16_MAX));
#undef OF

#define OF struct listed_card
static const struct schema LISTED_CARD_SCHEMA = SCHEMA(WORD(list), WORD(card));
#undef OF

#define OF struct target
static const struct schema TARGET_SCHEMA = SCHEMA(
    WORD(list), WORD(card),
    SINCE(3), WORD(entry), NUMBER(mode, MAX_MODES), NUMBER(group, UINT8_MAX),
    NUMBER(is_optional, 1));
#undef OF

#define OF struct loop_turn
static const struct schema LOOP_TURN_SCHEMA = SCHEMA(WORD(list), WORD(card), SINCE(3), WORD(entry));
#undef OF

#define OF struct entry
static const struct schema ENTRY_SCHEMA = SCHEMA(
    SHOWN(RECORD(info, rbki_entry_schema), RECORD(trigger, LOGGED_SCHEMA)),
    RECORD(source, VISIBILITY_SCHEMA), RECORD(target, VISIBILITY_SCHEMA), WORD(stage),
    NUMBER(marks, UP_TO(ENTRY_IS_UNANNOUNCED)),
    SINCE(2), NUMBER(needs.count, MAX_AMOUNT), NAME(needs.bonus), NAME(needs.mastery),
    NAME(needs.counter), NUMBER(needs.level, UINT8_MAX),
    NUMBER(needs.shared, UP_TO(RBK_SHARED_ELEMENT)), STATEMENT(statement, 0),
    NUMBER(hidden_from, EVERYONE),
    SINCE(3), SHOWN(NUMBER(played_from, LAST_ZONE)), NUMBER(may_add_modes, 1),
    NUMBER(is_retested, 1), NUMBER(next_group, UINT8_MAX), NUMBER(aimed_modes, ALL_MODES),
    SHOWN(WORD(origin), CARD(attacker)), NUMBER(afterwards, LAST_ZONE), NUMBER(goes_to_bottom, 1));
#undef OF

#define OF struct happening
static const struct schema HAPPENING_SCHEMA = SCHEMA(
    SHOWN(RECORD(event, LOGGED_SCHEMA), RECORD(card, rbki_card_schema),
          RECORD(traits, rbki_traits_schema), WORD(turn),
          PLAYER(source_player), NUMBER(is_play, 1), NUMBER(is_cost, 1)));
#undef OF

#define OF struct note
static const struct schema NOTE_SCHEMA = SCHEMA(
    SHOWN(WORD(keeper), CARD(keeper_card), CARD(card), WORD(alias), SIGNED(number), NAME(label),
          NAME(chosen)),
    NUMBER(hidden_from, EVERYONE));
#undef OF

#define OF struct interruption
static const struct schema INTERRUPTION_SCHEMA = SCHEMA(
    RECORD(entry, ENTRY_SCHEMA), RECORD(outcome, rbki_event_schema),
    RECORD(own_outcome, rbki_event_schema), NUMBER(chosen, RBK_MASTERY_MAX_CARDS),
    NUMBER(answers, LAST_ID), NUMBER(answered, LAST_ID),
    NUMBER(loops, LAST_ID), NUMBER(actions, LAST_ID),
    NUMBER(is_suspended, 1), WORD(play));
#undef OF

#define OF struct fact
static const struct schema FACT_SCHEMA = SCHEMA(
    SHOWN(NAME(name), STATEMENT(definition, DEFINE_CARD), CARD(card),
          NUMBER(first, RBK_MASTERY_MAX_CARDS), NUMBER(last, RBK_MASTERY_MAX_CARDS), PLAYER(viewer),
          PLAYER(player), NUMBER(pile, RBK_ZONE_BANISHMENT)));
#undef OF

#define OF struct play
static const struct schema PLAY_SCHEMA = SCHEMA(
    WORD(card), WORD(ability), WORD(way), WORD(entry), NUMBER(wording, ALL_WORDING),
    NUMBER(x, MAX_AMOUNT), SIGNED(price),
    FIELD(NULL, costs, MOST_COSTS, FIELD_STATEMENT, DO_COST, NULL),
    PLAYER(player), NUMBER(stage, PLAY_AIMED), NUMBER(from, LAST_ZONE), NUMBER(is_memory, 1),
    NUMBER(is_price_first, 1), NUMBER(reveals_payment, 1), NUMBER(interrupts, 1), WORD(target));
#undef OF

#define OF struct defender
static const struct schema DEFENDER_SCHEMA = SCHEMA(SHOWN(CARD(card), NUMBER(retaliates, 1),
    SINCE(3), NUMBER(is_aside, 1), NUMBER(is_untargeted, 1)));
#undef OF

#define OF struct player
const struct schema rbki_seat_schema = SCHEMA(
    SHOWN(RECORD(info, rbki_player_schema)), NUMBER(needs_champion, 1),
    NUMBER(drew_from_nothing, 1), NUMBER(has_left, 1),
    SINCE(2), WORD(champion_timestamp),
    SINCE(3), SHOWN(NUMBER(has_won, 1), NUMBER(extra_turns, UINT16_MAX),
                    FIELD(NULL, skips, RBK_PHASE_END, FIELD_NUMBER, UINT16_MAX, NULL)),
    SHOWN(NUMBER(progression, MAX_AMOUNT), WORD(previous_turn), NUMBER(empowerment, MAX_AMOUNT)));
#undef OF

#define OF rbk_mastery
const struct schema rbki_table_schema = SCHEMA(
    SHOWN(NUMBER(state.players, RBK_MASTERY_MAX_PLAYERS), NUMBER(state.flags, ALL_TABLE_FLAGS),
          WORD(state.turn), PLAYER(state.turn_player), NUMBER(state.is_over, 1),
          PLAYER(state.winner)),
    NUMBER(state.is_view, 1), PLAYER(state.viewer),
    SINCE(3), SHOWN(WORD(state.dropped_events)),
    SINCE(1), RECORDS(players, RBK_MASTERY_MAX_PLAYERS, rbki_seat_schema),
    SHOWN(WORD(attack.id), CARD(attack.attacker), SIGNED(attack.added_power),
          NUMBER(attack.is_dealt, 1),
          SINCE(2), NUMBER(attack.is_unpreventable, 1), NUMBER(attack.has_spent_intents, 1),
          SINCE(3), PLAYER(attack.defending_player), CARD(attack.deserter)),
    SINCE(1), NUMBER(last_card, LAST_ID), NUMBER(last_ability, LAST_ID), WORD(last_mastery),
    WORD(last_entry), WORD(last_attack), WORD(last_event), WORD(last_decision), WORD(clock),
    WORD(applied), WORD(ready), WORD(matched), NUMBER(tally, MAX_AMOUNT),
    RECORD(outcome, rbki_event_schema), SHOWN(NUMBER(stacked, RBK_MASTERY_MAX_ENTRIES)),
    NUMBER(candidates, RBK_MASTERY_MAX_ENTRIES), RECORD(resolving, ENTRY_SCHEMA),
    NUMBER(chain, RBK_MASTERY_MAX_CHAIN), PLAYER(opportunity),
    NUMBER(passes, RBK_MASTERY_MAX_PLAYERS), NUMBER(is_window_open, 1), NUMBER(are_checks_due, 1),
    NUMBER(was_unit_hit, 1),
    SHOWN(WORD(stop.entry)), WORD(stop.ability), WORD(stop.source), WORD(stop.tag),
    WORD(stop.stage), SHOWN(NUMBER(stop.kind, RBK_STOP_HAND_OFF), PLAYER(stop.player)),
    SHOWN(NUMBER(stop.cause, LAST_CAUSE)), NAME(stop.label), RECORD(decision, rbki_decision_schema),
    NUMBER(answered, LAST_DECISION), NUMBER(limit, LAST_CAUSE),
    SINCE(2), RECORD(own_outcome, rbki_event_schema), NUMBER(has_new_activations, 1),
    NUMBER(steps, RBK_MASTERY_MAX_STEPS),
    SINCE(3), WORD(chance.low), WORD(chance.high), NUMBER(chance.is_seeded, 1),
    NUMBER(choices_made, RBK_MASTERY_MAX_PLAYERS),
    SHOWN(NUMBER(turn.phase, RBK_PHASE_OTHER), NUMBER(turn.phase_reached, RBK_PHASE_END),
                    NUMBER(turn.is_past_main, 1), NUMBER(turn.is_distorted, 1),
                    PLAYER(turn.regular_player), NUMBER(turn.is_cleaned_up, 1)),
    NUMBER(may_have_twins, 1), BITS(watched.lately), BITS(watched.always),
    NUMBER(paid, MAX_AMOUNT), NUMBER(picks_left, RBK_MASTERY_MAX_CARDS));
#undef OF
// clang-format on

/* This is for the pools whose items are bare numbers. */
static const struct field BARE_NUMBER = {.most = UINT32_MAX, .width = sizeof(uint32_t), .count = 1};
static const struct schema NUMBER_SCHEMA = {&BARE_NUMBER, 1, sizeof(uint32_t)};

const struct saved_pool rbki_saved_pools[POOL_COUNT] = {
    [MASTERIES] = {&rbki_definition_schema, RBK_MASTERY_MAX_DEFINITIONS, 1},
    [TEMPLATES] = {&TEMPLATE_SCHEMA, RBK_MASTERY_MAX_DEFINITIONS *RBK_MASTERY_MAX_DEFINED_ABILITIES,
                   1},
    [CARDS] = {&CARD_SCHEMA, RBK_MASTERY_MAX_CARDS, 1},
    [ABILITIES] = {&ABILITY_SCHEMA, RBK_MASTERY_MAX_ABILITIES, 1},
    [COUNTERS] = {&COUNTER_SCHEMA, LAST_ID, 1},
    [ENTRIES] = {&ENTRY_SCHEMA, RBK_MASTERY_MAX_ENTRIES, 1},
    [QUEUE] = {&ACTION_SCHEMA, LAST_ID, 1},
    [UNMATCHED] = {&LOGGED_SCHEMA, LAST_ID, 1},
    [LOG] = {&LOGGED_SCHEMA, RBK_MASTERY_MAX_EVENTS, 1},
    [OPTIONS] = {&NUMBER_SCHEMA, RBK_MASTERY_MAX_CARDS, 1},
    [ANSWER] = {&NUMBER_SCHEMA, LAST_ID, 1},
    [REPLACED] = {&NUMBER_SCHEMA, LAST_ID, 1},
    [DEFENDERS] = {&DEFENDER_SCHEMA, RBK_MASTERY_MAX_DEFENDERS, 1},
    [WOUNDED] = {&NUMBER_SCHEMA, LAST_ID, 1},
    [BATCHED] = {&NUMBER_SCHEMA, LAST_ID, 2},
    [WEAPONS] = {&NUMBER_SCHEMA, RBK_MASTERY_MAX_DEFENDERS, 2},
    [TARGETS] = {&TARGET_SCHEMA, LAST_ID, 2},
    [CHOSEN] = {&NUMBER_SCHEMA, RBK_MASTERY_MAX_CARDS, 2},
    [FACES] = {&FACE_SCHEMA, LAST_ID, 3},
    [TRACES] = {&TRACE_SCHEMA, LAST_ID, 3},
    [KNOWN] = {&FACT_SCHEMA, LAST_ID, 3},
    [HANDLED] = {&NUMBER_SCHEMA, LAST_ID, 3},
    [LOOPS] = {&LOOP_TURN_SCHEMA, LAST_ID, 2},
    [ANSWERED] = {&NUMBER_SCHEMA, LAST_ID, 3},
    [HISTORY] = {&HAPPENING_SCHEMA, RBK_MASTERY_MAX_EVENTS, 3},
    [NOTES] = {&NOTE_SCHEMA, LAST_ID, 3},
    [INTERRUPTIONS] = {&INTERRUPTION_SCHEMA, LAST_ID, 3},
    [HELD] = {&LOOP_TURN_SCHEMA, LAST_ID, 3},
    [HELD_ACTIONS] = {&ACTION_SCHEMA, LAST_ID, 3},
    [MET] = {&LISTED_CARD_SCHEMA, LAST_ID, 3},
    [PLAYS] = {&PLAY_SCHEMA, RBK_MASTERY_MAX_ENTRIES, 3},
    [PAYMENT] = {&LISTED_CARD_SCHEMA, LAST_ID, 3},
    [DECLARED] = {&NUMBER_SCHEMA, RBK_MASTERY_MAX_CARDS, 3},
};
