#include "core/names.h"

#include <rulebook/mastery.h>

const char *rbk_zone_key(int32_t zone) {
    static const char *const KEYS[] = {
        [RBK_ZONE_DECK] = "deck",
        [RBK_ZONE_MATERIAL] = "material",
        [RBK_ZONE_HAND] = "hand",
        [RBK_ZONE_MEMORY] = "memory",
        [RBK_ZONE_FIELD] = "field",
        [RBK_ZONE_GRAVEYARD] = "graveyard",
        [RBK_ZONE_BANISHMENT] = "banishment",
        [RBK_ZONE_LINEAGE] = "lineage",
        [RBK_ZONE_STACK] = "stack",
        [RBK_ZONE_OUTSIDE] = "outside",
        [RBK_ZONE_GONE] = "gone",
        [RBK_ZONE_ANY] = "any",
    };
    return NAME_AT(KEYS, zone);
}

const char *rbk_direction_key(int32_t direction) {
    static const char *const KEYS[] = {
        "none",
        [RBK_NORTH] = "north",
        [RBK_EAST] = "east",
        [RBK_SOUTH] = "south",
        [RBK_WEST] = "west",
    };
    return NAME_AT(KEYS, direction);
}

const char *rbk_event_key(int32_t kind) {
    static const char *const KEYS[] = {
        [RBK_EVENT_MOVE] = "move",
        [RBK_EVENT_MOVE_ALL] = "move-all",
        [RBK_EVENT_DRAW] = "draw",
        [RBK_EVENT_MILL] = "mill",
        [RBK_EVENT_DAMAGE] = "damage",
        [RBK_EVENT_ADD_COUNTERS] = "add-counters",
        [RBK_EVENT_REMOVE_COUNTERS] = "remove-counters",
        [RBK_EVENT_MOVE_COUNTERS] = "move-counters",
        [RBK_EVENT_GAIN_MASTERY] = "gain-mastery",
        [RBK_EVENT_LOSE_MASTERY] = "lose-mastery",
        [RBK_EVENT_CHANGE_DIRECTION] = "change-direction",
        [RBK_EVENT_LEVEL_UP] = "level-up",
        [RBK_EVENT_DELEVEL] = "delevel",
        [RBK_EVENT_ATTACK] = "attack",
        [RBK_EVENT_DEFEND] = "defend",
        [RBK_EVENT_RETALIATE] = "retaliate",
        [RBK_EVENT_COMBAT_DAMAGE] = "combat-damage",
        [RBK_EVENT_END_COMBAT] = "end-combat",
        [RBK_EVENT_BEGIN_TURN] = "begin-turn",
        [RBK_EVENT_END_PHASE] = "end-phase",
        [RBK_EVENT_END_TURN] = "end-turn",
        [RBK_EVENT_OPEN_WINDOW] = "open-window",
        [RBK_EVENT_NEGATE] = "negate",
        [RBK_EVENT_COPY] = "copy",
        [RBK_EVENT_LOSE] = "lose",
        [RBK_EVENT_CUSTOM] = "custom",
        [RBK_EVENT_ENTER] = "enter",
        [RBK_EVENT_DIE] = "die",
        [RBK_EVENT_HIT] = "hit",
        [RBK_EVENT_KILL] = "kill",
        [RBK_EVENT_ACTIVATE] = "activate",
        [RBK_EVENT_TRIGGER] = "trigger",
        [RBK_EVENT_STACK] = "stack",
        [RBK_EVENT_RESOLVE] = "resolve",
        [RBK_EVENT_FINISH] = "finish",
        [RBK_EVENT_DECLINE] = "decline",
        [RBK_EVENT_DROP] = "drop",
        [RBK_EVENT_REPLACE] = "replace",
        [RBK_EVENT_PASS] = "pass",
        [RBK_EVENT_SHUFFLE] = "shuffle",
        [RBK_EVENT_EFFECT] = "effect",
        [RBK_EVENT_LIMIT] = "limit",
        [RBK_EVENT_GAME_OVER] = "game-over",
    };
    return NAME_AT(KEYS, kind);
}

const char *rbk_cause_key(int32_t cause) {
    static const char *const KEYS[] = {
        [RBK_CAUSE_HOST] = "host",
        [RBK_CAUSE_RESOLUTION] = "resolution",
        [RBK_CAUSE_REPORT] = "report",
        [RBK_CAUSE_RULES] = "rules",
        [RBK_CAUSE_COMBAT] = "combat",
        [RBK_CAUSE_LETHAL_DAMAGE] = "lethal-damage",
        [RBK_CAUSE_EMPTY_DECK] = "empty-deck",
        [RBK_CAUSE_NO_CHAMPION] = "no-champion",
        [RBK_CAUSE_COUNTER_LIMIT] = "counter-limit",
        [RBK_CAUSE_ENTRY_LIMIT] = "entry-limit",
        [RBK_CAUSE_ENDLESS_LOOP] = "endless-loop",
        [RBK_CAUSE_TABLE_LIMIT] = "table-limit",
    };
    return NAME_AT(KEYS, cause);
}

const char *rbk_ability_key(int32_t kind) {
    static const char *const KEYS[] = {
        [RBK_ABILITY_STATIC] = "static",       [RBK_ABILITY_TRIGGERED] = "triggered",
        [RBK_ABILITY_ACTIVATED] = "activated", [RBK_ABILITY_SILENCE] = "silence",
        [RBK_ABILITY_POWER] = "power",         [RBK_ABILITY_REPEAT] = "repeat",
        [RBK_ABILITY_FORBID] = "forbid",       [RBK_ABILITY_PREVENT] = "prevent",
        [RBK_ABILITY_SHIELD] = "shield",       [RBK_ABILITY_ADD] = "add",
        [RBK_ABILITY_MULTIPLY] = "multiply",   [RBK_ABILITY_REDIRECT] = "redirect",
        [RBK_ABILITY_ASK_HOST] = "ask-host",
    };
    return NAME_AT(KEYS, kind);
}

const char *rbk_entry_key(int32_t kind) {
    static const char *const KEYS[] = {
        [RBK_ENTRY_CARD] = "card",       [RBK_ENTRY_ABILITY] = "ability",
        [RBK_ENTRY_TRIGGER] = "trigger", [RBK_ENTRY_REFLEXIVE] = "reflexive",
        [RBK_ENTRY_EFFECT] = "effect",
    };
    return NAME_AT(KEYS, kind);
}

const char *rbk_stop_key(int32_t kind) {
    static const char *const KEYS[] = {
        [RBK_STOP_IDLE] = "idle",         [RBK_STOP_BUSY] = "busy",
        [RBK_STOP_DECISION] = "decision", [RBK_STOP_RESOLVE] = "resolve",
        [RBK_STOP_CONFIRM] = "confirm",   [RBK_STOP_TARGET] = "target",
        [RBK_STOP_REPLACE] = "replace",   [RBK_STOP_REQUEST] = "request",
        [RBK_STOP_LIMIT] = "limit",       [RBK_STOP_GAME_OVER] = "game-over",
    };
    return NAME_AT(KEYS, kind);
}

const char *rbk_decision_key(int32_t kind) {
    static const char *const KEYS[] = {
        [RBK_DECISION_OPPORTUNITY] = "opportunity",
        [RBK_DECISION_YES_NO] = "yes-no",
        [RBK_DECISION_DIRECTION] = "direction",
        [RBK_DECISION_MODE] = "mode",
        [RBK_DECISION_ORDER_TRIGGERS] = "order-triggers",
        [RBK_DECISION_ORDER_CARDS] = "order-cards",
        [RBK_DECISION_REPLACEMENT] = "replacement",
        [RBK_DECISION_CARDS] = "cards",
        [RBK_DECISION_NUMBERS] = "numbers",
    };
    return NAME_AT(KEYS, kind);
}
