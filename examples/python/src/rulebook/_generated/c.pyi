# Generated from the C headers by cmake/bindings/generate. Do not edit.
from typing import Any

class _Library:
    RBK_OK: int
    RBK_INVALID_ARGUMENT: int
    RBK_OUT_OF_MEMORY: int
    RBK_SHORT_BUFFER: int
    RBK_LIMIT: int
    RBK_UNREADABLE: int
    RBK_AMBIGUOUS: int
    RBK_CORRUPT_SAVE: int
    RBK_NEWER_SAVE: int
    RBK_WRONG_SYSTEM: int
    RBK_INVALID_POSITION: int
    RBK_ILLEGAL_MOVE: int
    RBK_ILLEGAL_ACTION: int
    RBK_ILLEGAL_ANSWER: int
    RBK_WRONG_PLAYER: int
    RBK_GAME_OVER: int
    RBK_STALE: int
    RBK_SECRET: int
    RBK_SYSTEM_MAGISTER: int
    RBK_SYSTEM_SASHAY: int
    RBK_SYSTEM_MASTERY: int
    RBK_SYSTEM_DUEL: int
    RBK_NONE: int
    RBK_WHITE: int
    RBK_BLACK: int
    RBK_SPECTATOR: int
    RBK_REFEREE: int
    RBK_ONGOING: int
    RBK_WHITE_WINS: int
    RBK_BLACK_WINS: int
    RBK_DRAW: int
    RBK_ENDING_NONE: int
    RBK_ENDING_CAPTURE: int
    RBK_ENDING_MATE: int
    RBK_ENDING_STALEMATE: int
    RBK_ENDING_SPY_ARRIVED: int
    RBK_ENDING_SPY_CAPTURED: int
    RBK_ENDING_BOTH_SPIES_CAPTURED: int
    RBK_ENDING_REPETITION: int
    RBK_ENDING_AGREEMENT: int
    RBK_ENDING_RESIGNATION: int
    RBK_ENDING_MOVE_LIMIT: int
    RBK_ENDING_TIMEOUT: int
    RBK_ENDING_ABANDONMENT: int
    RBK_ENDING_ADJUDICATION: int
    RBK_ENDING_BARE_MAGISTERS: int
    RBK_ENDING_QUIET_LIMIT: int
    RBK_MOVE_REQUESTS: int
    RBK_MOVE_ACCEPTS: int
    RBK_MOVE_REPEATS: int
    RBK_MOVE_THREATENS: int
    RBK_NODE_MAIN_LINE: int
    RBK_NODE_UNPLAYABLE: int
    RBK_COMMENT_AFTER: int
    RBK_COMMENT_BEFORE: int
    RBK_GLYPH_GOOD: int
    RBK_GLYPH_MISTAKE: int
    RBK_GLYPH_BRILLIANT: int
    RBK_GLYPH_BLUNDER: int
    RBK_GLYPH_SPECULATIVE: int
    RBK_GLYPH_DUBIOUS: int
    RBK_PLANES_TURNED: int
    RBK_PLANES_SUSPECTS: int
    RBK_BATCH_RESET: int
    RBK_BATCH_LOOK: int
    RBK_BOT_BEGINNER: int
    RBK_BOT_EASY: int
    RBK_BOT_MEDIUM: int
    RBK_BOT_HARD: int
    RBK_BOT_EXPERT: int
    RBK_MASTERY_GUEST: int
    RBK_MASTERY_MAY_2026: int
    RBK_MASTERY_AUTO_PASS: int
    RBK_MASTERY_CARD_RULES: int
    RBK_MASTERY_AUGUST_2026: int
    RBK_MASTERY_REASONS: int
    RBK_MASTERY_SPECTATOR: int
    RBK_NAME_CHAMPION: int
    RBK_NAME_ALLY: int
    RBK_NAME_SPECTER: int
    RBK_NAME_SHEEN: int
    RBK_NAME_HAUNT: int
    RBK_NAME_OMEN: int
    RBK_NAME_FRACTURED_MEMORIES: int
    RBK_NAME_PHANTASMAGORIA: int
    RBK_NAME_SERVILE_POSSESSIONS: int
    RBK_NAME_SHIFTING_CURRENTS: int
    RBK_NAME_MERLIN: int
    RBK_NAME_ALICE: int
    RBK_NAME_CIEL: int
    RBK_NAME_KONGMING: int
    RBK_NAME_ASSASSIN: int
    RBK_NAME_CLERIC: int
    RBK_NAME_GUARDIAN: int
    RBK_NAME_MAGE: int
    RBK_NAME_SKILL: int
    RBK_NAME_SPELL: int
    RBK_NAME_ON_ALLY_KILL: int
    RBK_NAME_ON_CHAMPION_HIT: int
    RBK_NAME_SHEEN_DAMAGE: int
    RBK_NAME_GRAVEYARD_SILENCE: int
    RBK_NAME_SPECTER_DEATH: int
    RBK_NAME_RECYCLE: int
    RBK_NAME_HAUNT_MILL: int
    RBK_NAME_OMEN_ATTACK: int
    RBK_NAME_CHANGE_DIRECTION: int
    RBK_NAME_END_OF_SUPPRESSION: int
    RBK_ABILITY_STATIC: int
    RBK_ABILITY_TRIGGERED: int
    RBK_ABILITY_ACTIVATED: int
    RBK_ABILITY_SILENCE: int
    RBK_ABILITY_POWER: int
    RBK_ABILITY_REPEAT: int
    RBK_ABILITY_CHANGE: int
    RBK_ABILITY_SET_BASE: int
    RBK_ABILITY_SWAP: int
    RBK_ABILITY_PERMIT: int
    RBK_ABILITY_ALTER: int
    RBK_ABILITY_COST: int
    RBK_ABILITY_FORBID: int
    RBK_ABILITY_PREVENT: int
    RBK_ABILITY_SHIELD: int
    RBK_ABILITY_ADD: int
    RBK_ABILITY_MULTIPLY: int
    RBK_ABILITY_REDIRECT: int
    RBK_ABILITY_ASK_HOST: int
    RBK_ABILITY_PREVENT_ALL_BUT: int
    RBK_ABILITY_ENTER_RESTED: int
    RBK_ABILITY_ENTER_WITH: int
    RBK_ABILITY_TAX: int
    RBK_ABILITY_ALLOW: int
    RBK_ABILITY_COMPEL: int
    RBK_ABILITY_INSTEAD: int
    RBK_ABILITY_AMEND: int
    RBK_ABILITY_UNPREVENTABLE: int
    RBK_ABILITY_LIMIT_INFLUENCE: int
    RBK_WHO_ANY: int
    RBK_WHO_SELF: int
    RBK_WHO_YOU: int
    RBK_WHO_OPPONENT: int
    RBK_UNTIL_REMOVED: int
    RBK_UNTIL_END_OF_COMBAT: int
    RBK_UNTIL_END_OF_TURN: int
    RBK_UNTIL_MOVED: int
    RBK_UNTIL_NEXT_TURN: int
    RBK_UNTIL_END_OF_NEXT_TURN: int
    RBK_UNTIL_CONDITION_FAILS: int
    RBK_UNTIL_END_OF_AWAITED_TURN: int
    RBK_PER_COUNTER: int
    RBK_PER_MASTERY_COUNTER: int
    RBK_PER_OMEN: int
    RBK_PER_OMEN_COST: int
    RBK_PER_TEXT: int
    RBK_SHARED_CLASS: int
    RBK_SHARED_ELEMENT: int
    RBK_ABILITY_FLAG_OPTIONAL: int
    RBK_ABILITY_FLAG_UNNEGATABLE: int
    RBK_ABILITY_FLAG_TARGETED: int
    RBK_ABILITY_FLAG_CONDITIONAL: int
    RBK_ABILITY_FLAG_GRANTED: int
    RBK_ABILITY_FLAG_ONCE: int
    RBK_ABILITY_FLAG_ONCE_PER_TURN: int
    RBK_ABILITY_FLAG_SLOW: int
    RBK_ABILITY_FLAG_ONE_OR_MORE: int
    RBK_ABILITY_FLAG_INHERITED: int
    RBK_ABILITY_FLAG_FIXED: int
    RBK_ABILITY_FLAG_REFLEXIVE: int
    RBK_ABILITY_FLAG_EPHEMERAL: int
    RBK_ABILITY_FLAG_SPELL: int
    RBK_ZONE_DECK: int
    RBK_ZONE_MATERIAL: int
    RBK_ZONE_HAND: int
    RBK_ZONE_MEMORY: int
    RBK_ZONE_FIELD: int
    RBK_ZONE_GRAVEYARD: int
    RBK_ZONE_BANISHMENT: int
    RBK_ZONE_LINEAGE: int
    RBK_ZONE_STACK: int
    RBK_ZONE_OUTSIDE: int
    RBK_ZONE_GONE: int
    RBK_ZONE_ANY: int
    RBK_ZONE_INTENT: int
    RBK_ZONE_LOADED: int
    RBK_ZONE_PANTHEON: int
    RBK_CARD_TOKEN: int
    RBK_CARD_FACE_DOWN: int
    RBK_CARD_EPHEMERAL: int
    RBK_CARD_IMMORTAL: int
    RBK_CARD_RESTED: int
    RBK_CARD_HAS_POWER: int
    RBK_CARD_HAS_LIFE: int
    RBK_PRINTED_COST: int
    RBK_PRINTED_RESERVE: int
    RBK_PRINTED_MEMORY: int
    RBK_PRINTED_X: int
    RBK_PRINTED_DURABILITY: int
    RBK_PRINTED_IMMORTAL: int
    RBK_SPEED_SLOW: int
    RBK_SPEED_FAST: int
    RBK_STATE_DISTANT: int
    RBK_STATE_FOSTERED: int
    RBK_STATE_IMBUED: int
    RBK_STATE_PREPARED: int
    RBK_STATE_BREWED: int
    RBK_STATE_EMPOWERED: int
    RBK_STATE_STARCALLED: int
    RBK_STATE_PRESERVED: int
    RBK_STATE_TRANSFORMED: int
    RBK_STATE_COPIED: int
    RBK_STATE_BESTOWED: int
    RBK_ZERO_STAT: int
    RBK_ON_CARD: int
    RBK_ON_MASTERY: int
    RBK_ON_LAST_KNOWN: int
    RBK_ON_MASTERY_ID: int
    RBK_CARDS_SCRIPT: int
    RBK_DECISION_OPPORTUNITY: int
    RBK_DECISION_YES_NO: int
    RBK_DECISION_DIRECTION: int
    RBK_DECISION_MODE: int
    RBK_DECISION_ORDER_TRIGGERS: int
    RBK_DECISION_ORDER_CARDS: int
    RBK_DECISION_REPLACEMENT: int
    RBK_DECISION_CARDS: int
    RBK_DECISION_NUMBERS: int
    RBK_DECISION_TARGETS: int
    RBK_DECISION_ORDER_RETALIATORS: int
    RBK_DECISION_PAYMENT: int
    RBK_DECISION_WAY: int
    RBK_DECISION_GLIMPSE: int
    RBK_DECISION_WEAPON: int
    RBK_DECISION_ATTACK_TARGET: int
    RBK_DECISION_RETALIATORS: int
    RBK_DECISION_ENTRY_TARGETS: int
    RBK_DECISION_CALLING: int
    RBK_DECISION_NAMES: int
    RBK_DECISION_CARD_NAME: int
    RBK_PASS: int
    RBK_NO: int
    RBK_YES: int
    RBK_EVENT_MOVE: int
    RBK_EVENT_MOVE_ALL: int
    RBK_EVENT_DRAW: int
    RBK_EVENT_MILL: int
    RBK_EVENT_DAMAGE: int
    RBK_EVENT_ADD_COUNTERS: int
    RBK_EVENT_REMOVE_COUNTERS: int
    RBK_EVENT_MOVE_COUNTERS: int
    RBK_EVENT_GAIN_MASTERY: int
    RBK_EVENT_LOSE_MASTERY: int
    RBK_EVENT_CHANGE_DIRECTION: int
    RBK_EVENT_LEVEL_UP: int
    RBK_EVENT_DELEVEL: int
    RBK_EVENT_ATTACK: int
    RBK_EVENT_DEFEND: int
    RBK_EVENT_RETALIATE: int
    RBK_EVENT_COMBAT_DAMAGE: int
    RBK_EVENT_END_COMBAT: int
    RBK_EVENT_BEGIN_TURN: int
    RBK_EVENT_END_PHASE: int
    RBK_EVENT_END_TURN: int
    RBK_EVENT_OPEN_WINDOW: int
    RBK_EVENT_NEGATE: int
    RBK_EVENT_COPY: int
    RBK_EVENT_LOSE: int
    RBK_EVENT_CUSTOM: int
    RBK_EVENT_RECOVER: int
    RBK_EVENT_REST: int
    RBK_EVENT_WAKE: int
    RBK_EVENT_RETARGET: int
    RBK_EVENT_BEGIN_PHASE: int
    RBK_EVENT_WIELD: int
    RBK_EVENT_WAKE_ALL: int
    RBK_EVENT_SKIP_PHASE: int
    RBK_EVENT_EXTRA_TURN: int
    RBK_EVENT_DISTORT_TIME: int
    RBK_EVENT_WIN: int
    RBK_EVENT_TIE: int
    RBK_EVENT_HAND_OFF: int
    RBK_EVENT_BECOME: int
    RBK_EVENT_CEASE: int
    RBK_EVENT_GAIN_CONTROL: int
    RBK_EVENT_TRANSFORM: int
    RBK_EVENT_PAY: int
    RBK_EVENT_REVEAL: int
    RBK_EVENT_LOOK: int
    RBK_EVENT_GLIMPSE: int
    RBK_EVENT_ARRANGE: int
    RBK_EVENT_MIX: int
    RBK_EVENT_ROLL: int
    RBK_EVENT_TURN_OVER: int
    RBK_EVENT_GATHER: int
    RBK_EVENT_DECLARE_ATTACK: int
    RBK_EVENT_OFFER_RETALIATION: int
    RBK_EVENT_LOAD: int
    RBK_EVENT_MAKE_EPHEMERAL: int
    RBK_EVENT_GAIN_STATUS: int
    RBK_EVENT_LOSE_STATUS: int
    RBK_EVENT_EMPOWER: int
    RBK_EVENT_PRESERVE: int
    RBK_EVENT_FOSTER: int
    RBK_EVENT_ENTER: int
    RBK_EVENT_DIE: int
    RBK_EVENT_HIT: int
    RBK_EVENT_KILL: int
    RBK_EVENT_ACTIVATE: int
    RBK_EVENT_MATERIALIZE: int
    RBK_EVENT_BESTOW: int
    RBK_EVENT_PLAY: int
    RBK_EVENT_BECOME_LOADED: int
    RBK_EVENT_STOP_DEFENDING: int
    RBK_EVENT_TRIGGER: int
    RBK_EVENT_STACK: int
    RBK_EVENT_RESOLVE: int
    RBK_EVENT_FINISH: int
    RBK_EVENT_DECLINE: int
    RBK_EVENT_DROP: int
    RBK_EVENT_REPLACE: int
    RBK_EVENT_PASS: int
    RBK_EVENT_SHUFFLE: int
    RBK_EVENT_EFFECT: int
    RBK_EVENT_LIMIT: int
    RBK_EVENT_GAME_OVER: int
    RBK_EVENT_FIZZLE: int
    RBK_EVENT_NAME: int
    RBK_EVENT_HEAL: int
    RBK_EVENT_TARGET: int
    RBK_EVENT_BONUS_LOCKED: int
    RBK_EVENT_BONUS_OPENED: int
    RBK_EVENT_WITHHOLD: int
    RBK_EVENT_FAIL: int
    RBK_EVENT_COUNTERS_LOST: int
    RBK_EVENT_OMENS_COUNTED: int
    RBK_HOLDS_ZONE: int
    RBK_HOLDS_DIRECTION: int
    RBK_HOLDS_EVENT: int
    RBK_FLAG_TOGETHER: int
    RBK_FLAG_FAILED: int
    RBK_FLAG_COMBAT: int
    RBK_FLAG_UNPREVENTABLE: int
    RBK_FLAG_BOTTOM: int
    RBK_FLAG_FACE_DOWN: int
    RBK_FLAG_ALL: int
    RBK_FLAG_EXACT: int
    RBK_FLAG_OPTIONAL: int
    RBK_FLAG_ADJACENT: int
    RBK_FLAG_CLOCKWISE: int
    RBK_FLAG_OPPOSITE: int
    RBK_FLAG_MILLED: int
    RBK_FLAG_REPLACED: int
    RBK_FLAG_LEVEL: int
    RBK_FLAG_DESPITE_IMMORTALITY: int
    RBK_FLAG_RESTED: int
    RBK_FLAG_DESTROYED: int
    RBK_FLAG_SACRIFICED: int
    RBK_FLAG_DISCARDED: int
    RBK_FLAG_SUPPRESSED: int
    RBK_FLAG_RESERVE_COST: int
    RBK_FLAG_MEMORY_COST: int
    RBK_FLAG_TRANSFORMED: int
    RBK_FLAG_MATERIALIZED: int
    RBK_CAUSE_HOST: int
    RBK_CAUSE_RESOLUTION: int
    RBK_CAUSE_REPORT: int
    RBK_CAUSE_RULES: int
    RBK_CAUSE_COMBAT: int
    RBK_CAUSE_LETHAL_DAMAGE: int
    RBK_CAUSE_EMPTY_DECK: int
    RBK_CAUSE_NO_CHAMPION: int
    RBK_CAUSE_COUNTER_LIMIT: int
    RBK_CAUSE_ENTRY_LIMIT: int
    RBK_CAUSE_ENDLESS_LOOP: int
    RBK_CAUSE_TABLE_LIMIT: int
    RBK_CAUSE_NO_TARGET: int
    RBK_CAUSE_LEFT_STACK: int
    RBK_CAUSE_LOCKED: int
    RBK_CAUSE_SILENCED: int
    RBK_CAUSE_USED_UP: int
    RBK_CAUSE_NO_MASTERY: int
    RBK_CAUSE_IMMORTAL: int
    RBK_CAUSE_CLEAVE: int
    RBK_CAUSE_UNNEGATABLE: int
    RBK_CAUSE_AMOUNT_LIMIT: int
    RBK_CAUSE_DEPTH_LIMIT: int
    RBK_CAUSE_NO_DURABILITY: int
    RBK_CAUSE_TIMING: int
    RBK_CAUSE_NOT_NEXT_LEVEL: int
    RBK_ENTRY_CARD: int
    RBK_ENTRY_ABILITY: int
    RBK_ENTRY_TRIGGER: int
    RBK_ENTRY_REFLEXIVE: int
    RBK_ENTRY_EFFECT: int
    RBK_ENTRY_FLAG_OPTIONAL: int
    RBK_ENTRY_FLAG_UNNEGATABLE: int
    RBK_ENTRY_FLAG_TARGETED: int
    RBK_ENTRY_FLAG_COPY: int
    RBK_ENTRY_FLAG_BUILT_IN: int
    RBK_ENTRY_FLAG_TARGET_MOVED: int
    RBK_ENTRY_FLAG_SPELL: int
    RBK_ENTRY_FLAG_MATERIALIZED: int
    RBK_ENTRY_FLAG_ACTIVATED: int
    RBK_ENTRY_FLAG_BESTOWED: int
    RBK_NORTH: int
    RBK_EAST: int
    RBK_SOUTH: int
    RBK_WEST: int
    RBK_DECK_MAIN: int
    RBK_DECK_MATERIAL: int
    RBK_DECK_SIDEBOARD: int
    RBK_STAT_POWER: int
    RBK_STAT_LIFE: int
    RBK_STAT_COST: int
    RBK_STAT_LEVEL: int
    RBK_STAT_PRICE: int
    RBK_STAT_RESERVE: int
    RBK_STAT_MEMORY: int
    RBK_STAT_DURABILITY: int
    RBK_STOP_IDLE: int
    RBK_STOP_BUSY: int
    RBK_STOP_DECISION: int
    RBK_STOP_RESOLVE: int
    RBK_STOP_CONFIRM: int
    RBK_STOP_TARGET: int
    RBK_STOP_REPLACE: int
    RBK_STOP_REQUEST: int
    RBK_STOP_LIMIT: int
    RBK_STOP_GAME_OVER: int
    RBK_STOP_HAND_OFF: int
    RBK_STATEMENT_DEFINITION: int
    RBK_STATEMENT_HOSTS: int
    RBK_STATEMENT_INSTRUCTION: int
    RBK_STATEMENT_HAS_BLOCK: int
    RBK_STATEMENT_ACTION: int
    RBK_STATEMENT_MASTERY: int
    RBK_PHASE_WAKE_UP: int
    RBK_PHASE_MATERIALIZE: int
    RBK_PHASE_RECOLLECTION: int
    RBK_PHASE_DRAW: int
    RBK_PHASE_MAIN: int
    RBK_PHASE_END: int
    RBK_PHASE_OTHER: int
    RBK_DUEL_RESULT_ONGOING: int
    RBK_DUEL_RESULT_PLAYER_1: int
    RBK_DUEL_RESULT_PLAYER_2: int
    RBK_DUEL_RESULT_DRAW: int
    RBK_DUEL_ENDING_NONE: int
    RBK_DUEL_ENDING_CHAMPION: int
    RBK_DUEL_ENDING_EMPTY_DECK: int
    RBK_DUEL_ENDING_EFFECT: int
    RBK_DUEL_ENDING_RESIGNATION: int
    RBK_DUEL_ENDING_LIMIT: int
    RBK_DUEL_KIND_PASS: int
    RBK_DUEL_KIND_ACTIVATE: int
    RBK_DUEL_KIND_MATERIALIZE: int
    RBK_DUEL_KIND_RECLAIM: int
    RBK_DUEL_KIND_USE: int
    RBK_DUEL_KIND_ATTACK: int
    RBK_DUEL_KIND_TARGET: int
    RBK_DUEL_KIND_PAY: int
    RBK_DUEL_KIND_CHOOSE: int
    RBK_DUEL_KIND_ENTRY: int
    RBK_DUEL_KIND_NUMBER: int
    RBK_DUEL_KIND_OPTION: int
    RBK_DUEL_KIND_YES: int
    RBK_DUEL_KIND_NO: int
    RBK_DUEL_KIND_DONE: int
    RBK_DUEL_START_MID_GAME: int
    RBK_DUEL_START_OPENING: int
    RBK_DUEL_STATE_ITEMS: int
    RBK_DUEL_STATE_MOVES: int
    RBK_DUEL_STATE_TURN: int
    RBK_DUEL_STATE_TURN_SIDE: int
    RBK_DUEL_STATE_PHASE: int
    RBK_DUEL_STATE_TO_MOVE: int
    RBK_DUEL_STATE_WINNER: int
    RBK_DUEL_STATE_DECISION: int
    RBK_DUEL_STATE_ENTRY: int
    RBK_DUEL_STATE_CARD: int
    RBK_DUEL_STATE_LABEL: int
    RBK_DUEL_STATE_LEAST: int
    RBK_DUEL_STATE_MOST: int
    RBK_DUEL_STATE_PICKS: int
    RBK_DUEL_STATE_COMBAT: int
    RBK_DUEL_STATE_POWER: int
    RBK_DUEL_STATE_COLUMNS: int
    RBK_DUEL_PLAYER_DECK: int
    RBK_DUEL_PLAYER_MATERIAL: int
    RBK_DUEL_PLAYER_HAND: int
    RBK_DUEL_PLAYER_MEMORY: int
    RBK_DUEL_PLAYER_FIELD: int
    RBK_DUEL_PLAYER_GRAVEYARD: int
    RBK_DUEL_PLAYER_BANISHMENT: int
    RBK_DUEL_PLAYER_CHAMPION: int
    RBK_DUEL_PLAYER_MASTERY: int
    RBK_DUEL_PLAYER_DIRECTION: int
    RBK_DUEL_PLAYER_EMPOWERMENT: int
    RBK_DUEL_PLAYER_COLUMNS: int
    RBK_DUEL_ITEM_KIND_CARD: int
    RBK_DUEL_ITEM_KIND_ENTRY: int
    RBK_DUEL_ITEM_KIND_TARGET: int
    RBK_DUEL_ITEM_KIND_COUNTERS: int
    RBK_DUEL_ITEM_KIND_EFFECT: int
    RBK_DUEL_ITEM_KIND_KNOWN: int
    RBK_DUEL_ITEM_KIND: int
    RBK_DUEL_ITEM_SIDE: int
    RBK_DUEL_ITEM_ZONE: int
    RBK_DUEL_ITEM_NAME: int
    RBK_DUEL_ITEM_LABEL: int
    RBK_DUEL_ITEM_PARENT: int
    RBK_DUEL_ITEM_TARGET: int
    RBK_DUEL_ITEM_DETAIL: int
    RBK_DUEL_ITEM_AMOUNT: int
    RBK_DUEL_ITEM_MODES: int
    RBK_DUEL_ITEM_PLACE: int
    RBK_DUEL_ITEM_LAST_PLACE: int
    RBK_DUEL_ITEM_PICK: int
    RBK_DUEL_ITEM_COST: int
    RBK_DUEL_ITEM_LEVEL: int
    RBK_DUEL_ITEM_POWER: int
    RBK_DUEL_ITEM_LIFE: int
    RBK_DUEL_ITEM_DAMAGE: int
    RBK_DUEL_ITEM_STATES: int
    RBK_DUEL_ITEM_RESTED: int
    RBK_DUEL_ITEM_FACE_DOWN: int
    RBK_DUEL_ITEM_TOKEN: int
    RBK_DUEL_ITEM_EPHEMERAL: int
    RBK_DUEL_ITEM_ATTACKING: int
    RBK_DUEL_ITEM_DEFENDING: int
    RBK_DUEL_ITEM_RETALIATING: int
    RBK_DUEL_ITEM_COLUMNS: int
    RBK_DUEL_MOVE_KIND: int
    RBK_DUEL_MOVE_ITEM: int
    RBK_DUEL_MOVE_NAME: int
    RBK_DUEL_MOVE_LABEL: int
    RBK_DUEL_MOVE_NUMBER: int
    RBK_DUEL_MOVE_COLUMNS: int
    RBK_MAGISTER_MAGISTER: int
    RBK_MAGISTER_GOLEM: int
    RBK_MAGISTER_GRIFFIN_KNIGHT: int
    RBK_MAGISTER_SORCERER: int
    RBK_MAGISTER_BASILISK: int
    RBK_MAGISTER_ACOLYTE: int
    RBK_MAGISTER_MATE_WINS: int
    RBK_MAGISTER_MATE_PLAYED_OUT: int
    RBK_MAGISTER_MATE_DRAWS: int
    RBK_MAGISTER_BARE_PLAY_ON: int
    RBK_MAGISTER_BARE_DRAW: int
    RBK_SASHAY_MASTER: int
    RBK_SASHAY_DANCER: int
    RBK_SASHAY_SPY: int
    RBK_SASHAY_SASHAY: int
    RBK_SASHAY_WALTZ: int
    RBK_SASHAY_GLIDE: int
    RBK_SASHAY_PIROUETTE: int
    RBK_SASHAY_BOTH_SPIES_MOVER_LOSES: int
    RBK_SASHAY_BOTH_SPIES_MOVER_WINS: int
    RBK_SASHAY_BOTH_SPIES_DRAW: int
    RBK_SASHAY_ARRIVAL_WINS: int
    RBK_SASHAY_ARRIVAL_MUST_SURVIVE: int
    RBK_FORMAT_RECORD: int
    RBK_FORMAT_SAVE: int
    RBK_VERSION_MAJOR: int
    RBK_VERSION_MINOR: int
    RBK_VERSION_PATCH: int
    RBK_MAX_MOVES: int
    RBK_MAX_PLIES: int
    RBK_MAX_QUIET_LIMIT: int
    RBK_MAX_PERFT_DEPTH: int
    RBK_MAX_RECORD_BYTES: int
    RBK_MAX_NESTING: int
    RBK_MAX_WARNINGS: int
    RBK_MAX_TAGS: int
    RBK_MAX_TAG_BYTES: int
    RBK_SEARCH_MIN_MEMORY: int
    RBK_SEARCH_MAX_MEMORY: int
    RBK_SEARCH_MAX_DEPTH: int
    RBK_SEARCH_MAX_LINE: int
    RBK_MASTERY_MAX_PLAYERS: int
    RBK_MASTERY_MAX_CARDS: int
    RBK_MASTERY_MAX_ABILITIES: int
    RBK_MASTERY_MAX_SILENCES: int
    RBK_MASTERY_MAX_TRAITS: int
    RBK_MASTERY_MAX_NAMES: int
    RBK_MASTERY_MAX_NAME_BYTES: int
    RBK_MASTERY_MAX_DEFINITIONS: int
    RBK_MASTERY_MAX_DEFINED_ABILITIES: int
    RBK_MASTERY_MAX_AMOUNT: int
    RBK_MASTERY_MAX_COUNTER_KINDS: int
    RBK_MASTERY_MAX_DEFENDERS: int
    RBK_MASTERY_MAX_TARGETS: int
    RBK_MASTERY_MAX_ACTIONS: int
    RBK_MASTERY_MAX_ENTRIES: int
    RBK_MASTERY_MAX_CHAIN: int
    RBK_MASTERY_MAX_STEPS: int
    RBK_MASTERY_MAX_DEPENDENCIES: int
    RBK_MASTERY_MAX_COSTS: int
    RBK_MASTERY_MAX_EVENTS: int
    RBK_CARDS_MAX_BYTES: int
    RBK_CARDS_MAX_DEPTH: int
    RBK_CARDS_MAX_KEYWORDS: int
    RBK_CARDS_MAX_NESTING: int
    RBK_LIST_MAX_LINES: int
    RBK_LIST_MAX_COPIES: int
    RBK_DUEL_MAX_MOVES: int
    RBK_DUEL_UNDO_MOVES: int
    RBK_DUEL_MAX_ROWS: int
    RBK_DUEL_USUAL_ITEMS: int
    RBK_DUEL_USUAL_MOVES: int
    def rbk_version_string(self, /) -> Any: ...
    def rbk_status_key(self, status: int, /) -> Any: ...
    def rbk_status_message(self, status: int, /) -> Any: ...
    def rbk_system_key(self, system: int, /) -> Any: ...
    def rbk_random_below(self, state: Any, bound: int, /) -> int: ...
    def rbk_space_length(self, text: Any, size: int, /) -> int: ...
    def rbk_side_key(self, side: int, /) -> Any: ...
    def rbk_result_key(self, result: int, /) -> Any: ...
    def rbk_ending_key(self, ending: int, /) -> Any: ...
    def rbk_game_free(self, game: Any, /) -> None: ...
    def rbk_game_clone(self, game: Any, copy: Any, error: Any, /) -> int: ...
    def rbk_game_view(self, game: Any, viewer: int, view: Any, error: Any, /) -> int: ...
    def rbk_game_check_no_viewer(self, game: Any, error: Any, /) -> int: ...
    def rbk_game_sample(self, view: Any, seed: int, world: Any, error: Any, /) -> int: ...
    def rbk_game_set_position(self, game: Any, text: Any, error: Any, /) -> int: ...
    def rbk_game_reset(self, game: Any, random: Any, /) -> int: ...
    def rbk_game_get_info(self, game: Any, info: Any, /) -> int: ...
    def rbk_game_turn(self, game: Any, /) -> int: ...
    def rbk_game_plies(self, game: Any, /) -> int: ...
    def rbk_game_quiet_plies(self, game: Any, /) -> int: ...
    def rbk_game_result(self, game: Any, /) -> int: ...
    def rbk_game_ending(self, game: Any, /) -> int: ...
    def rbk_game_revision(self, game: Any, /) -> int: ...
    def rbk_game_hash(self, game: Any, /) -> int: ...
    def rbk_game_piece_at(self, game: Any, viewer: int, square: int, side: Any, /) -> int: ...
    def rbk_game_list_pieces(
        self,
        game: Any,
        viewer: int,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_game_piece_name(self, game: Any, piece: int, /) -> Any: ...
    def rbk_game_piece_letter(self, game: Any, piece: int, /) -> int: ...
    def rbk_game_write_position(
        self,
        game: Any,
        viewer: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_game_write_options(
        self,
        game: Any,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_game_describe_result(
        self,
        game: Any,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_game_make_move(self, game: Any, from_: int, to: int, flags: int, /) -> int: ...
    def rbk_game_split_move(
        self,
        game: Any,
        move: int,
        from_: Any,
        to: Any,
        flags: Any,
        /,
    ) -> int: ...
    def rbk_game_read_move(self, game: Any, text: Any, move: Any, error: Any, /) -> int: ...
    def rbk_game_write_move(
        self,
        game: Any,
        move: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_game_list_moves(self, game: Any, buffer: Any, capacity: int, count: Any, /) -> int: ...
    def rbk_game_destinations(self, game: Any, from_: int, /) -> int: ...
    def rbk_game_check(self, game: Any, move: int, preview: Any, error: Any, /) -> int: ...
    def rbk_game_play(self, game: Any, move: int, error: Any, /) -> int: ...
    def rbk_game_play_text(self, game: Any, text: Any, error: Any, /) -> int: ...
    def rbk_game_submit(
        self,
        game: Any,
        side: int,
        move: int,
        revision: int,
        error: Any,
        /,
    ) -> int: ...
    def rbk_game_get_move(self, game: Any, ply: int, info: Any, /) -> int: ...
    def rbk_game_describe_move(
        self,
        game: Any,
        info: Any,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_game_undo(self, game: Any, error: Any, /) -> int: ...
    def rbk_game_offer_draw(self, game: Any, side: int, error: Any, /) -> int: ...
    def rbk_game_accept_draw(self, game: Any, side: int, error: Any, /) -> int: ...
    def rbk_game_resign(self, game: Any, side: int, error: Any, /) -> int: ...
    def rbk_game_end(self, game: Any, result: int, ending: int, error: Any, /) -> int: ...
    def rbk_game_has_annotations(self, game: Any, /) -> int: ...
    def rbk_game_clear_annotations(self, game: Any, /) -> int: ...
    def rbk_game_get_node(self, game: Any, node: int, info: Any, /) -> int: ...
    def rbk_game_get_node_move(self, game: Any, node: int, info: Any, /) -> int: ...
    def rbk_game_clone_at(self, game: Any, node: int, copy: Any, error: Any, /) -> int: ...
    def rbk_game_write_comment(
        self,
        game: Any,
        node: int,
        place: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_game_set_comment(
        self,
        game: Any,
        node: int,
        place: int,
        text: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_game_list_glyphs(
        self,
        game: Any,
        node: int,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_game_set_glyphs(
        self,
        game: Any,
        node: int,
        glyphs: Any,
        count: int,
        error: Any,
        /,
    ) -> int: ...
    def rbk_game_add_move(
        self,
        game: Any,
        node: int,
        move: int,
        added: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_game_promote_variation(
        self,
        game: Any,
        node: int,
        promoted: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_game_delete_variation(self, game: Any, node: int, error: Any, /) -> int: ...
    def rbk_game_write_mask(self, game: Any, buffer: Any, capacity: int, needed: Any, /) -> int: ...
    def rbk_game_write_planes(
        self,
        game: Any,
        viewer: int,
        flags: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_game_turned_move(self, game: Any, move: int, /) -> int: ...
    def rbk_game_write_turned_mask(
        self,
        game: Any,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_game_playout(
        self,
        game: Any,
        random: Any,
        max_plies: int,
        playout: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_game_perft(self, game: Any, depth: int, count: Any, error: Any, /) -> int: ...
    def rbk_game_step_batch(self, games: Any, count: int, batch: Any, error: Any, /) -> int: ...
    def rbk_game_write_record(
        self,
        game: Any,
        viewer: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_game_load_record(
        self,
        game: Any,
        text: Any,
        size: int,
        offset: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_game_warning_count(self, game: Any, /) -> int: ...
    def rbk_game_get_warning(self, game: Any, index: int, warning: Any, /) -> int: ...
    def rbk_skip_game(self, bytes: Any, size: int, bookmark: Any, error: Any, /) -> int: ...
    def rbk_game_write_save(
        self,
        game: Any,
        viewer: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_game_load_save(self, game: Any, bytes: Any, size: int, error: Any, /) -> int: ...
    def rbk_game_set_tag(self, game: Any, name: Any, value: Any, error: Any, /) -> int: ...
    def rbk_game_tag(self, game: Any, name: Any, /) -> Any: ...
    def rbk_game_tag_name(self, game: Any, index: int, /) -> Any: ...
    def rbk_bot_level_key(self, level: int, /) -> Any: ...
    def rbk_bot_choose_move(self, game: Any, options: Any, move: Any, error: Any, /) -> int: ...
    def rbk_bot_answer_offer(
        self,
        game: Any,
        side: int,
        options: Any,
        accepts: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_bot_write_setup(
        self,
        side: int,
        seed: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_search_new(self, memory: int, allocator: Any, search: Any, error: Any, /) -> int: ...
    def rbk_search_free(self, search: Any, /) -> None: ...
    def rbk_search_clear(self, search: Any, /) -> int: ...
    def rbk_search_start(
        self,
        search: Any,
        game: Any,
        viewer: int,
        options: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_search_restrict(self, search: Any, moves: Any, count: int, error: Any, /) -> int: ...
    def rbk_search_think(self, search: Any, nodes: int, info: Any, /) -> int: ...
    def rbk_search_get_info(self, search: Any, info: Any, /) -> int: ...
    def rbk_search_get_move(self, search: Any, move: Any, /) -> int: ...
    def rbk_search_get_line(self, search: Any, index: int, line: Any, /) -> int: ...
    def rbk_search_list_line(
        self,
        search: Any,
        index: int,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_search_list_beliefs(
        self,
        search: Any,
        side: int,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_mastery_new(self, options: Any, allocator: Any, table: Any, error: Any, /) -> int: ...
    def rbk_mastery_clone(self, table: Any, copy: Any, error: Any, /) -> int: ...
    def rbk_mastery_free(self, table: Any, /) -> None: ...
    def rbk_mastery_get_info(self, table: Any, info: Any, /) -> int: ...
    def rbk_mastery_view(self, table: Any, viewer: int, view: Any, error: Any, /) -> int: ...
    def rbk_mastery_check_no_viewer(self, table: Any, error: Any, /) -> int: ...
    def rbk_mastery_write_save(
        self,
        table: Any,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_mastery_load_save(self, table: Any, bytes: Any, size: int, error: Any, /) -> int: ...
    def rbk_mastery_intern(self, table: Any, text: Any, name: Any, error: Any, /) -> int: ...
    def rbk_mastery_find_name(self, table: Any, text: Any, /) -> int: ...
    def rbk_mastery_write_name(
        self,
        table: Any,
        name: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_ability_key(self, kind: int, /) -> Any: ...
    def rbk_mastery_add_ability(self, table: Any, ability: Any, id: Any, error: Any, /) -> int: ...
    def rbk_mastery_remove_ability(self, table: Any, id: int, error: Any, /) -> int: ...
    def rbk_mastery_get_ability(self, table: Any, id: int, ability: Any, /) -> int: ...
    def rbk_mastery_ability_is_active(self, table: Any, ability: int, /) -> int: ...
    def rbk_mastery_list_card_abilities(
        self,
        table: Any,
        card: int,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_mastery_list_mastery_abilities(
        self,
        table: Any,
        player: int,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_mastery_list_effects(
        self,
        table: Any,
        player: int,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_zone_key(self, zone: int, /) -> Any: ...
    def rbk_mastery_add_card(self, table: Any, card: Any, id: Any, error: Any, /) -> int: ...
    def rbk_mastery_set_card(self, table: Any, card: Any, error: Any, /) -> int: ...
    def rbk_mastery_get_card(self, table: Any, id: int, card: Any, /) -> int: ...
    def rbk_mastery_card_is(self, table: Any, card: int, trait: int, /) -> int: ...
    def rbk_mastery_find_card(self, table: Any, viewer: int, alias: int, /) -> int: ...
    def rbk_mastery_count_cards(self, table: Any, player: int, zone: int, /) -> int: ...
    def rbk_mastery_list_cards(
        self,
        table: Any,
        player: int,
        zone: int,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_mastery_shuffle(self, table: Any, player: int, seed: int, error: Any, /) -> int: ...
    def rbk_mastery_count_counters(
        self,
        table: Any,
        place: int,
        id: int,
        counter: int,
        /,
    ) -> int: ...
    def rbk_mastery_list_counters(
        self,
        table: Any,
        place: int,
        id: int,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_mastery_set_counters(
        self,
        table: Any,
        place: int,
        id: int,
        counter: int,
        count: int,
        error: Any,
        /,
    ) -> int: ...
    def rbk_mastery_check_attack(
        self,
        table: Any,
        attacker: int,
        weapon: int,
        target: int,
        tax: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_mastery_list_attackers(
        self,
        table: Any,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_mastery_list_compelled(
        self,
        table: Any,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_mastery_list_weapons(
        self,
        table: Any,
        attacker: int,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_mastery_list_attack_targets(
        self,
        table: Any,
        attacker: int,
        weapon: int,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_mastery_check_retaliation(self, table: Any, unit: int, error: Any, /) -> int: ...
    def rbk_mastery_list_loaded(
        self,
        table: Any,
        object: int,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_cards_compile(
        self,
        text: Any,
        size: int,
        flags: int,
        allocator: Any,
        cards: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_cards_free(self, cards: Any, /) -> None: ...
    def rbk_cards_list_definitions(
        self,
        cards: Any,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_cards_find(self, cards: Any, name: Any, /) -> int: ...
    def rbk_cards_write_name(
        self,
        cards: Any,
        statement: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_cards_write_text(
        self,
        cards: Any,
        statement: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_cards_get_card(self, cards: Any, statement: int, card: Any, /) -> int: ...
    def rbk_cards_spell_name(
        self,
        cards: Any,
        name: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_cards_write_summary(
        self,
        cards: Any,
        statement: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_decision_key(self, kind: int, /) -> Any: ...
    def rbk_mastery_get_decision(self, table: Any, decision: Any, /) -> int: ...
    def rbk_mastery_list_options(
        self,
        table: Any,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_mastery_describe_decision(
        self,
        table: Any,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_mastery_describe_option(
        self,
        table: Any,
        index: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_mastery_answer(
        self,
        table: Any,
        player: int,
        options: Any,
        count: int,
        error: Any,
        /,
    ) -> int: ...
    def rbk_mastery_choose(self, table: Any, player: int, option: int, error: Any, /) -> int: ...
    def rbk_mastery_ask(
        self,
        table: Any,
        question: Any,
        options: Any,
        count: int,
        error: Any,
        /,
    ) -> int: ...
    def rbk_mastery_list_answer(
        self,
        table: Any,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_event_key(self, kind: int, /) -> Any: ...
    def rbk_event_get_kind(self, kind: int, info: Any, /) -> int: ...
    def rbk_cause_key(self, cause: int, /) -> Any: ...
    def rbk_mastery_act(self, table: Any, action: Any, error: Any, /) -> int: ...
    def rbk_mastery_get_outcome(self, table: Any, outcome: Any, /) -> int: ...
    def rbk_mastery_count_events(self, table: Any, /) -> int: ...
    def rbk_mastery_get_event(self, table: Any, index: int, event: Any, /) -> int: ...
    def rbk_mastery_clear_events(self, table: Any, /) -> None: ...
    def rbk_mastery_describe_event(
        self,
        table: Any,
        event: Any,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_mastery_get_attack(self, table: Any, attack: Any, /) -> int: ...
    def rbk_mastery_list_defenders(
        self,
        table: Any,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_entry_key(self, kind: int, /) -> Any: ...
    def rbk_mastery_get_entry(self, table: Any, id: int, entry: Any, /) -> int: ...
    def rbk_mastery_get_entry_event(self, table: Any, id: int, event: Any, /) -> int: ...
    def rbk_mastery_describe_entry(
        self,
        table: Any,
        id: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_mastery_list_targets(
        self,
        table: Any,
        entry: int,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_mastery_get_target(self, table: Any, entry: int, index: int, target: Any, /) -> int: ...
    def rbk_mastery_define(self, table: Any, definition: Any, error: Any, /) -> int: ...
    def rbk_mastery_get_definition(self, table: Any, name: int, definition: Any, /) -> int: ...
    def rbk_mastery_get_player(self, table: Any, number: int, player: Any, /) -> int: ...
    def rbk_mastery_set_player(
        self,
        table: Any,
        number: int,
        player: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_mastery_has_bonus(self, table: Any, player: int, bonus: int, /) -> int: ...
    def rbk_mastery_count_sheen(self, table: Any, player: int, /) -> int: ...
    def rbk_mastery_count_omens(self, table: Any, player: int, /) -> int: ...
    def rbk_mastery_list_omens(
        self,
        table: Any,
        player: int,
        trait: int,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_mastery_check_deck_card(
        self,
        table: Any,
        deck: int,
        card_name: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_name_has_bonus(self, champion_name: Any, bonus: Any, /) -> int: ...
    def rbk_omen_power(self, omens: int, /) -> int: ...
    def rbk_omen_draws(self, omens: int, /) -> int: ...
    def rbk_direction_key(self, direction: int, /) -> Any: ...
    def rbk_direction_clockwise(self, direction: int, /) -> int: ...
    def rbk_direction_opposite(self, direction: int, /) -> int: ...
    def rbk_direction_is_adjacent(self, direction: int, other: int, /) -> int: ...
    def rbk_mastery_play(
        self,
        table: Any,
        player: int,
        card: int,
        ability: int,
        error: Any,
        /,
    ) -> int: ...
    def rbk_mastery_check_play(
        self,
        table: Any,
        player: int,
        card: int,
        ability: int,
        error: Any,
        /,
    ) -> int: ...
    def rbk_mastery_list_plays(
        self,
        table: Any,
        player: int,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_mastery_get_speed(self, table: Any, card: int, ability: int, speed: Any, /) -> int: ...
    def rbk_mastery_get_funds(
        self,
        table: Any,
        player: int,
        card: int,
        reserve: Any,
        memory: Any,
        /,
    ) -> int: ...
    def rbk_mastery_begin_resolution(self, table: Any, effect: Any, error: Any, /) -> int: ...
    def rbk_mastery_set_entry_amount(self, table: Any, amount: int, error: Any, /) -> int: ...
    def rbk_mastery_end_resolution(self, table: Any, error: Any, /) -> int: ...
    def rbk_mastery_confirm(self, table: Any, triggers: int, error: Any, /) -> int: ...
    def rbk_mastery_set_target(self, table: Any, card: int, error: Any, /) -> int: ...
    def rbk_mastery_push(self, table: Any, entry: Any, id: Any, error: Any, /) -> int: ...
    def rbk_mastery_check_push(self, table: Any, entry: Any, error: Any, /) -> int: ...
    def rbk_mastery_list_legal_targets(
        self,
        table: Any,
        entry: Any,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_mastery_drop_entry(self, table: Any, entry: int, error: Any, /) -> int: ...
    def rbk_mastery_list_stack(
        self,
        table: Any,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_mastery_list_waiting(
        self,
        table: Any,
        buffer: Any,
        capacity: int,
        count: Any,
        /,
    ) -> int: ...
    def rbk_stat_key(self, stat: int, /) -> Any: ...
    def rbk_mastery_get_stats(self, table: Any, card: int, stats: Any, /) -> int: ...
    def rbk_mastery_has_keyword(
        self,
        table: Any,
        card: int,
        keyword: int,
        amount: Any,
        /,
    ) -> int: ...
    def rbk_mastery_is_enabled(self, table: Any, player: int, element: int, /) -> int: ...
    def rbk_mastery_check_elements(
        self,
        table: Any,
        player: int,
        card: int,
        error: Any,
        /,
    ) -> int: ...
    def rbk_mastery_linked_object(self, table: Any, card: int, /) -> int: ...
    def rbk_mastery_empowerment(self, table: Any, player: int, /) -> int: ...
    def rbk_stop_key(self, kind: int, /) -> Any: ...
    def rbk_mastery_step(self, table: Any, stop: Any, error: Any, /) -> int: ...
    def rbk_mastery_get_stop(self, table: Any, stop: Any, /) -> int: ...
    def rbk_mastery_get_stop_event(self, table: Any, event: Any, /) -> int: ...
    def rbk_mastery_reply(self, table: Any, action: Any, error: Any, /) -> int: ...
    def rbk_cards_get_statement(self, cards: Any, statement: int, info: Any, /) -> int: ...
    def rbk_cards_write_words(
        self,
        cards: Any,
        statement: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_cards_write_slots(
        self,
        cards: Any,
        statement: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_cards_write_forms(self, buffer: Any, capacity: int, needed: Any, /) -> int: ...
    def rbk_mastery_run_command(
        self,
        table: Any,
        script: Any,
        statement: int,
        x: int,
        first_tag: int,
        error: Any,
        /,
    ) -> int: ...
    def rbk_mastery_fill_card(
        self,
        table: Any,
        script: Any,
        statement: int,
        meanings: Any,
        card: Any,
        filled: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_mastery_find_named_card(
        self,
        table: Any,
        name: Any,
        card: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_mastery_load_definition(
        self,
        table: Any,
        cards: Any,
        name: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_mastery_load_masteries(self, table: Any, cards: Any, error: Any, /) -> int: ...
    def rbk_mastery_add_defined_card(
        self,
        table: Any,
        cards: Any,
        name: Any,
        details: Any,
        id: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_mastery_write_summary(
        self,
        table: Any,
        name: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_mastery_quote(self, table: Any, entry: Any, price: Any, error: Any, /) -> int: ...
    def rbk_phase_key(self, phase: int, /) -> Any: ...
    def rbk_mastery_get_turn(self, table: Any, turn: Any, /) -> int: ...
    def rbk_mastery_concede(self, table: Any, player: int, error: Any, /) -> int: ...
    def rbk_mastery_report(self, table: Any, event: Any, error: Any, /) -> int: ...
    def rbk_mastery_take_trigger(self, table: Any, entry: Any, error: Any, /) -> int: ...
    def rbk_mastery_resolve(self, table: Any, entry: int, error: Any, /) -> int: ...
    def rbk_mastery_set_seed(self, table: Any, seed: int, error: Any, /) -> int: ...
    def rbk_mastery_count_known_cards(self, view: Any, /) -> int: ...
    def rbk_mastery_get_known_card(self, view: Any, index: int, known: Any, /) -> int: ...
    def rbk_deck_read(
        self,
        cards: Any,
        text: Any,
        size: int,
        allocator: Any,
        deck: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_deck_free(self, deck: Any, /) -> None: ...
    def rbk_deck_check(self, deck: Any, error: Any, /) -> int: ...
    def rbk_deck_count_faults(self, deck: Any, /) -> int: ...
    def rbk_deck_get_fault(self, deck: Any, index: int, fault: Any, /) -> int: ...
    def rbk_deck_write_title(
        self,
        deck: Any,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_deck_count_cards(self, deck: Any, part: int, /) -> int: ...
    def rbk_deck_count_rows(self, deck: Any, /) -> int: ...
    def rbk_deck_get_row(self, deck: Any, index: int, row: Any, /) -> int: ...
    def rbk_deck_write_name(
        self,
        deck: Any,
        index: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_duel_result_key(self, result: int, /) -> Any: ...
    def rbk_duel_ending_key(self, ending: int, /) -> Any: ...
    def rbk_duel_kind_key(self, kind: int, /) -> Any: ...
    def rbk_duel_new(
        self,
        cards: Any,
        deck_1: Any,
        deck_2: Any,
        seed: int,
        options: Any,
        allocator: Any,
        duel: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_duel_from_table(self, table: Any, start: int, duel: Any, error: Any, /) -> int: ...
    def rbk_duel_free(self, duel: Any, /) -> None: ...
    def rbk_duel_clone(self, duel: Any, copy: Any, error: Any, /) -> int: ...
    def rbk_duel_copy(self, duel: Any, copy: Any, error: Any, /) -> int: ...
    def rbk_duel_view(self, duel: Any, player: int, view: Any, error: Any, /) -> int: ...
    def rbk_duel_spectate(self, duel: Any, view: Any, error: Any, /) -> int: ...
    def rbk_duel_check_no_viewer(self, duel: Any, error: Any, /) -> int: ...
    def rbk_duel_sample(
        self,
        duel: Any,
        player: int,
        seed: int,
        world: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_duel_write_save(self, duel: Any, buffer: Any, capacity: int, needed: Any, /) -> int: ...
    def rbk_duel_read_save(
        self,
        bytes: Any,
        size: int,
        allocator: Any,
        duel: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_duel_get_info(self, duel: Any, info: Any, /) -> int: ...
    def rbk_duel_table(self, duel: Any, /) -> Any: ...
    def rbk_duel_turn(self, duel: Any, /) -> int: ...
    def rbk_duel_result(self, duel: Any, /) -> int: ...
    def rbk_duel_ending(self, duel: Any, /) -> int: ...
    def rbk_duel_revision(self, duel: Any, /) -> int: ...
    def rbk_duel_describe_result(
        self,
        duel: Any,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_duel_describe_question(
        self,
        duel: Any,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_duel_write_position(
        self,
        duel: Any,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_duel_write_log(
        self,
        duel: Any,
        after: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_duel_write_deck(
        self,
        duel: Any,
        player: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_duel_list_moves(self, duel: Any, buffer: Any, capacity: int, count: Any, /) -> int: ...
    def rbk_duel_count_moves(self, duel: Any, /) -> int: ...
    def rbk_duel_move_at(self, duel: Any, index: int, /) -> int: ...
    def rbk_duel_check(self, duel: Any, move: int, info: Any, error: Any, /) -> int: ...
    def rbk_duel_check_play(self, duel: Any, card: int, ability: int, error: Any, /) -> int: ...
    def rbk_duel_check_attack(self, duel: Any, unit: int, error: Any, /) -> int: ...
    def rbk_duel_describe_move(
        self,
        duel: Any,
        move: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_duel_write_move(self, move: int, buffer: Any, capacity: int, needed: Any, /) -> int: ...
    def rbk_duel_read_move(self, text: Any, move: Any, error: Any, /) -> int: ...
    def rbk_duel_play(self, duel: Any, move: int, error: Any, /) -> int: ...
    def rbk_duel_play_text(self, duel: Any, text: Any, error: Any, /) -> int: ...
    def rbk_duel_submit(
        self,
        duel: Any,
        player: int,
        move: int,
        revision: int,
        error: Any,
        /,
    ) -> int: ...
    def rbk_duel_take_back(self, duel: Any, error: Any, /) -> int: ...
    def rbk_duel_undo(self, duel: Any, error: Any, /) -> int: ...
    def rbk_duel_resign(self, duel: Any, player: int, error: Any, /) -> int: ...
    def rbk_duel_playout(
        self,
        duel: Any,
        random: Any,
        max_moves: int,
        outcome: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_duel_write_observation(
        self,
        duel: Any,
        viewer: int,
        item_rows: int,
        move_rows: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_duel_name_code(self, name: Any, /) -> int: ...
    def rbk_bot_choose_duel_move(
        self,
        duel: Any,
        options: Any,
        move: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_duel_search_new(self, allocator: Any, search: Any, error: Any, /) -> int: ...
    def rbk_duel_search_free(self, search: Any, /) -> None: ...
    def rbk_duel_search_start(self, search: Any, duel: Any, options: Any, error: Any, /) -> int: ...
    def rbk_duel_search_think(self, search: Any, nodes: int, info: Any, /) -> int: ...
    def rbk_duel_search_get_info(self, search: Any, info: Any, /) -> int: ...
    def rbk_duel_search_get_move(self, search: Any, move: Any, /) -> int: ...
    def rbk_duel_search_get_line(self, search: Any, index: int, line: Any, /) -> int: ...
    def rbk_magister_new(
        self,
        options: Any,
        allocator: Any,
        magister: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_magister_free(self, magister: Any, /) -> None: ...
    def rbk_magister_game(self, magister: Any, /) -> Any: ...
    def rbk_magister_of(self, game: Any, /) -> Any: ...
    def rbk_magister_attackers(self, magister: Any, side: int, square: int, /) -> int: ...
    def rbk_sashay_new(self, options: Any, allocator: Any, sashay: Any, error: Any, /) -> int: ...
    def rbk_sashay_free(self, sashay: Any, /) -> None: ...
    def rbk_sashay_game(self, sashay: Any, /) -> Any: ...
    def rbk_sashay_of(self, game: Any, /) -> Any: ...
    def rbk_sashay_set_up(self, sashay: Any, side: int, setup: Any, error: Any, /) -> int: ...
    def rbk_sashay_check_setup(self, side: int, setup: Any, advice: Any, error: Any, /) -> int: ...
    def rbk_sashay_write_random_setup(
        self,
        side: int,
        seed: int,
        buffer: Any,
        capacity: int,
        needed: Any,
        /,
    ) -> int: ...
    def rbk_sashay_suspects(self, sashay: Any, side: int, /) -> int: ...
    def rbk_sashay_kind_key(self, kind: int, /) -> Any: ...
    def rbk_game_new(
        self,
        system: int,
        options: Any,
        allocator: Any,
        game: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_peek(
        self,
        bytes: Any,
        size: int,
        offset: int,
        system: Any,
        format: Any,
        error: Any,
        /,
    ) -> int: ...
    def rbk_read_game(
        self,
        bytes: Any,
        size: int,
        bookmark: Any,
        system: int,
        allocator: Any,
        game: Any,
        error: Any,
        /,
    ) -> int: ...

ffi: Any
lib: _Library
