/* The stable keys of the table's constants. Those of events are in actions/kinds.c. */
#include "mastery/state/names.h"

const key_set rbki_zone_keys = {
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
    [RBK_ZONE_INTENT] = "intent",
    [RBK_ZONE_LOADED] = "loaded",
    [RBK_ZONE_PANTHEON] = "pantheon",
};

const key_set rbki_direction_keys = {
    "none", [RBK_NORTH] = "north", [RBK_EAST] = "east", [RBK_SOUTH] = "south", [RBK_WEST] = "west",
};

const key_set rbki_phase_keys = {
    [RBK_PHASE_WAKE_UP] = "wake-up",
    [RBK_PHASE_MATERIALIZE] = "materialize",
    [RBK_PHASE_RECOLLECTION] = "recollection",
    [RBK_PHASE_DRAW] = "draw",
    [RBK_PHASE_MAIN] = "main",
    [RBK_PHASE_END] = "end",
    [RBK_PHASE_OTHER] = "other",
};

const key_set rbki_cause_keys = {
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
    [RBK_CAUSE_NO_TARGET] = "no-target",
    [RBK_CAUSE_LEFT_STACK] = "left-stack",
    [RBK_CAUSE_LOCKED] = "locked",
    [RBK_CAUSE_SILENCED] = "silenced",
    [RBK_CAUSE_USED_UP] = "used-up",
    [RBK_CAUSE_NO_MASTERY] = "no-mastery",
    [RBK_CAUSE_IMMORTAL] = "immortal",
    [RBK_CAUSE_CLEAVE] = "cleave",
    [RBK_CAUSE_UNNEGATABLE] = "unnegatable",
    [RBK_CAUSE_AMOUNT_LIMIT] = "amount-limit",
    [RBK_CAUSE_DEPTH_LIMIT] = "depth-limit",
    [RBK_CAUSE_NO_DURABILITY] = "no-durability",
    [RBK_CAUSE_TIMING] = "timing",
    [RBK_CAUSE_NOT_NEXT_LEVEL] = "not-next-level",
};

const key_set rbki_ability_keys = {
    [RBK_ABILITY_STATIC] = "static",
    [RBK_ABILITY_TRIGGERED] = "triggered",
    [RBK_ABILITY_ACTIVATED] = "activated",
    [RBK_ABILITY_SILENCE] = "silence",
    [RBK_ABILITY_POWER] = "power",
    [RBK_ABILITY_REPEAT] = "repeat",
    [RBK_ABILITY_FORBID] = "forbid",
    [RBK_ABILITY_PREVENT] = "prevent",
    [RBK_ABILITY_SHIELD] = "shield",
    [RBK_ABILITY_ADD] = "add",
    [RBK_ABILITY_MULTIPLY] = "multiply",
    [RBK_ABILITY_REDIRECT] = "redirect",
    [RBK_ABILITY_ASK_HOST] = "ask-host",
    [RBK_ABILITY_CHANGE] = "change",
    [RBK_ABILITY_SET_BASE] = "set-base",
    [RBK_ABILITY_SWAP] = "swap",
    [RBK_ABILITY_PERMIT] = "permit",
    [RBK_ABILITY_ALTER] = "alter",
    [RBK_ABILITY_COST] = "cost",
    [RBK_ABILITY_PREVENT_ALL_BUT] = "prevent-all-but",
    [RBK_ABILITY_ENTER_RESTED] = "enter-rested",
    [RBK_ABILITY_ENTER_WITH] = "enter-with",
    [RBK_ABILITY_TAX] = "tax",
    [RBK_ABILITY_ALLOW] = "allow",
    [RBK_ABILITY_COMPEL] = "compel",
    [RBK_ABILITY_INSTEAD] = "instead",
    [RBK_ABILITY_AMEND] = "amend",
    [RBK_ABILITY_UNPREVENTABLE] = "unpreventable",
    [RBK_ABILITY_LIMIT_INFLUENCE] = "limit-influence",
};

const char *rbki_stat_key(int32_t stat) {
    static const char *const KEYS[] = {"power", "life",    "cost",   "level",
                                       "price", "reserve", "memory", "durability"};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        if (stat == 1 << i)
            return KEYS[i];
    return "unknown";
}

const key_set rbki_entry_keys = {
    [RBK_ENTRY_CARD] = "card",       [RBK_ENTRY_ABILITY] = "ability",
    [RBK_ENTRY_TRIGGER] = "trigger", [RBK_ENTRY_REFLEXIVE] = "reflexive",
    [RBK_ENTRY_EFFECT] = "effect",
};

const key_set rbki_stop_keys = {
    [RBK_STOP_IDLE] = "idle",         [RBK_STOP_BUSY] = "busy",
    [RBK_STOP_DECISION] = "decision", [RBK_STOP_RESOLVE] = "resolve",
    [RBK_STOP_CONFIRM] = "confirm",   [RBK_STOP_TARGET] = "target",
    [RBK_STOP_REPLACE] = "replace",   [RBK_STOP_REQUEST] = "request",
    [RBK_STOP_LIMIT] = "limit",       [RBK_STOP_GAME_OVER] = "game-over",
    [RBK_STOP_HAND_OFF] = "hand-off",
};

const key_set rbki_decision_keys = {
    [RBK_DECISION_OPPORTUNITY] = "opportunity",
    [RBK_DECISION_YES_NO] = "yes-no",
    [RBK_DECISION_DIRECTION] = "direction",
    [RBK_DECISION_MODE] = "mode",
    [RBK_DECISION_ORDER_TRIGGERS] = "order-triggers",
    [RBK_DECISION_ORDER_CARDS] = "order-cards",
    [RBK_DECISION_REPLACEMENT] = "replacement",
    [RBK_DECISION_CARDS] = "cards",
    [RBK_DECISION_NUMBERS] = "numbers",
    [RBK_DECISION_TARGETS] = "targets",
    [RBK_DECISION_ORDER_RETALIATORS] = "order-retaliators",
    [RBK_DECISION_GLIMPSE] = "glimpse",
    [RBK_DECISION_CARD_NAME] = "card-name",
    [RBK_DECISION_NAMES] = "names",
    [RBK_DECISION_CALLING] = "calling",
    [RBK_DECISION_ENTRY_TARGETS] = "entry-targets",
    [RBK_DECISION_PAYMENT] = "payment",
    [RBK_DECISION_WAY] = "way",
    [RBK_DECISION_WEAPON] = "weapon",
    [RBK_DECISION_ATTACK_TARGET] = "attack-target",
    [RBK_DECISION_RETALIATORS] = "retaliators",
};
