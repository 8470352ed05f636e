/* The functions that need no table: keys, and what is true of a kind of event. */
#include "mastery/state/keys.h"
#include "mastery/actions/kinds.h"
#include "mastery/api/calls.h"

const char *rbk_zone_key(int32_t zone) {
    return rbki_key(ZONE_KEYS, zone);
}

const char *rbk_direction_key(int32_t direction) {
    return rbki_key(DIRECTION_KEYS, direction);
}

const char *rbk_cause_key(int32_t cause) {
    return rbki_key(CAUSE_KEYS, cause);
}

const char *rbk_ability_key(int32_t kind) {
    return rbki_key(ABILITY_KEYS, kind);
}

const char *rbk_stat_key(int32_t stat) {
    return rbki_key(STAT_KEYS, stat);
}

const char *rbk_entry_key(int32_t kind) {
    return rbki_key(ENTRY_KEYS, kind);
}

const char *rbk_stop_key(int32_t kind) {
    return rbki_key(STOP_KEYS, kind);
}

const char *rbk_decision_key(int32_t kind) {
    return rbki_key(DECISION_KEYS, kind);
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
