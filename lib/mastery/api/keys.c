/* The functions that need no table: keys, and what is true of a kind of event. */
#include "mastery/actions/kinds.h"
#include "mastery/api/calls.h"

const char *rbk_zone_key(int32_t zone) {
    return key_of(rbki_zone_keys, zone);
}

const char *rbk_direction_key(int32_t direction) {
    return key_of(rbki_direction_keys, direction);
}

const char *rbk_cause_key(int32_t cause) {
    return key_of(rbki_cause_keys, cause);
}

const char *rbk_ability_key(int32_t kind) {
    return key_of(rbki_ability_keys, kind);
}

const char *rbk_stat_key(int32_t stat) {
    return rbki_stat_key(stat);
}

const char *rbk_entry_key(int32_t kind) {
    return key_of(rbki_entry_keys, kind);
}

const char *rbk_stop_key(int32_t kind) {
    return key_of(rbki_stop_keys, kind);
}

const char *rbk_decision_key(int32_t kind) {
    return key_of(rbki_decision_keys, kind);
}

const char *rbk_event_key(int32_t kind) {
    return event_key((uint32_t)kind);
}

rbk_status rbk_event_get_kind(int32_t kind, rbk_event_kind *info) {
    const struct event_kind *row = kind_of((uint32_t)kind);
    rbk_event_kind ours = {.flags = row->role == IS_ACTION ? row->flags | RBK_FLAG_TOGETHER : 0,
                           .is_action = row->role == IS_ACTION,
                           .can_trigger = row->role >= CAN_TRIGGER,
                           .from = row->from,
                           .to = row->to};
    return row->role ? rbki_sized_write(info, &ours, sizeof ours) : RBK_INVALID_ARGUMENT;
}
