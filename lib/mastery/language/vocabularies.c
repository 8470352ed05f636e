/* The words of a pattern that set a field of what their statement makes. */
#include "mastery/language/forms.h"
#include "mastery/state/terms.h"
#include "mastery/state/wording.h"

// clang-format off
#define SAYS(word, name) {word, "wording", SAYS_##name}
#define WORDS_OF_PLAYING \
    SAYS("activate", ACTIVATE), SAYS("materialize", MATERIALIZE), SAYS("play", PLAY),           \
    SAYS("without", FREE), SAYS("free", FREE), SAYS("free", NO_COSTS), SAYS("ignoring", ANY_ELEMENT)

static const struct keyword_row PLAY_WORDS[] = {WORDS_OF_PLAYING, {0}};

static const struct keyword_row CARD_WORDS[] = {
    {"champion", "types", RBK_NAME_CHAMPION}, {"ally", "types", RBK_NAME_ALLY},
    {"power", "flags", RBK_CARD_HAS_POWER},   {"life", "flags", RBK_CARD_HAS_LIFE},
    {"token", "flags", RBK_CARD_TOKEN},       {"immortal", "flags", RBK_CARD_IMMORTAL},
    {"rested", "flags", RBK_CARD_RESTED},     {"face-down", "flags", RBK_CARD_FACE_DOWN},
    {"awake", "flags", ~RBK_CARD_RESTED},     {"face-up", "flags", ~RBK_CARD_FACE_DOWN},
    {"ephemeral", "flags", RBK_CARD_EPHEMERAL},
    {"cost", "printed", RBK_PRINTED_COST},       {"memory", "printed", RBK_PRINTED_MEMORY},
    {"reserve", "printed", RBK_PRINTED_RESERVE}, {"durability", "printed", RBK_PRINTED_DURABILITY},
    {"immortal", "printed", RBK_PRINTED_IMMORTAL},
    {"fast", "speed", ~RBK_SPEED_SLOW},          {"fast", "speed", RBK_SPEED_FAST},
    {"slow", "speed", ~RBK_SPEED_FAST},          {"slow", "speed", RBK_SPEED_SLOW},
    {"distant", "states", RBK_STATE_DISTANT},    {"fostered", "states", RBK_STATE_FOSTERED},
    {"imbued", "states", RBK_STATE_IMBUED},      {"prepared", "states", RBK_STATE_PREPARED},
    {"brewed", "states", RBK_STATE_BREWED},      {"empowered", "states", RBK_STATE_EMPOWERED},
    {"starcalled", "states", RBK_STATE_STARCALLED}, {"preserved", "states", RBK_STATE_PRESERVED},
    {"bestowed", "states", RBK_STATE_BESTOWED},
    {0},
};

static const struct keyword_row TERM_WORDS[] = {
    {"highest", "traits", TERM_HIGHEST},   {"lowest", "traits", TERM_LOWEST},
    {"separate", "traits", TERM_SEPARATE}, {"any", "traits", TERM_ANYWHERE},
    {"end-of-turn", "traits", TERM_FOR_TURN},
    {0},
};

static const struct keyword_row ENTRY_WORDS[] = {
    {"optional", "flags", RBK_ENTRY_FLAG_OPTIONAL}, {"spell", "flags", RBK_ENTRY_FLAG_SPELL},
    {"unnegatable", "flags", RBK_ENTRY_FLAG_UNNEGATABLE}, SAYS("random", RANDOM),
    {0},
};

static const struct keyword_row ACTION_WORDS[] = {
    {"destroy", "from", RBK_ZONE_FIELD},      {"destroy", "to", RBK_ZONE_GRAVEYARD},
    {"sacrifice", "from", RBK_ZONE_FIELD},    {"sacrifice", "to", RBK_ZONE_GRAVEYARD},
    {"discard", "from", RBK_ZONE_HAND},       {"discard", "to", RBK_ZONE_GRAVEYARD},
    {"banish", "to", RBK_ZONE_BANISHMENT},    {"memory", "to", RBK_ZONE_MEMORY},
    {"destroy", "flags", RBK_FLAG_DESTROYED}, {"sacrifice", "flags", RBK_FLAG_SACRIFICED},
    {"discard", "flags", RBK_FLAG_DISCARDED}, {"suppress", "flags", RBK_FLAG_SUPPRESSED},
    {"suppress", "from", RBK_ZONE_FIELD},     {"suppress", "to", RBK_ZONE_BANISHMENT},
    {"recollect", "from", RBK_ZONE_MEMORY},   {"recollect", "to", RBK_ZONE_HAND},
    {"transformed", "flags", RBK_FLAG_TRANSFORMED},
    {"bottom", "flags", RBK_FLAG_BOTTOM},     {"face-down", "flags", RBK_FLAG_FACE_DOWN},
    {"rested", "flags", RBK_FLAG_RESTED},     {"unpreventable", "flags", RBK_FLAG_UNPREVENTABLE},
    {"resting", "flags", RBK_FLAG_RESTED},    SAYS("controllers", ANYONE),
    {"all", "flags", RBK_FLAG_ALL},           {"exactly", "flags", RBK_FLAG_EXACT},
    {"memory", "flags", RBK_FLAG_MEMORY_COST},
    {"optional", "flags", RBK_FLAG_OPTIONAL}, {"adjacent", "flags", RBK_FLAG_ADJACENT},
    {"opposite", "flags", RBK_FLAG_OPPOSITE}, {"clockwise", "flags", RBK_FLAG_CLOCKWISE},
    {0},
};

#define FLAG(word, name) {word, "flags", RBK_ABILITY_FLAG_##name}
#define UNTIL(word, name) {word, "duration", RBK_UNTIL_##name}

static const struct keyword_row ABILITY_WORDS[] = {
    FLAG("optional", OPTIONAL),   FLAG("unnegatable", UNNEGATABLE), FLAG("granted", GRANTED),
    FLAG("once", ONCE),           FLAG("once-per-turn", ONCE_PER_TURN), FLAG("slow", SLOW),
    FLAG("inherited", INHERITED), FLAG("one-or-more", ONE_OR_MORE), FLAG("spell", SPELL),
    FLAG("ephemeral", EPHEMERAL),
    UNTIL("end-of-combat", END_OF_COMBAT), UNTIL("end-of-turn", END_OF_TURN), UNTIL("moved", MOVED),
    UNTIL("next-turn", NEXT_TURN),         UNTIL("end-of-next-turn", END_OF_NEXT_TURN),
    UNTIL("gets", END_OF_COMBAT),
    {"combat", "with_flags", RBK_FLAG_COMBAT},     {"non-combat", "without_flags", RBK_FLAG_COMBAT},
    {"leveling", "with_flags", RBK_FLAG_LEVEL},
    {"non-leveling", "without_flags", RBK_FLAG_LEVEL},
    {"milled", "with_flags", RBK_FLAG_MILLED},     {"adjacent", "with_flags", RBK_FLAG_ADJACENT},
    {"opposite", "with_flags", RBK_FLAG_OPPOSITE}, {"clockwise", "with_flags", RBK_FLAG_CLOCKWISE},
    {"self", "agent", RBK_WHO_SELF}, {"you", "agent", RBK_WHO_YOU},
    {"opponent", "agent", RBK_WHO_OPPONENT},
    {"also", "alteration", ADDS_TRAITS},       {"just", "alteration", REPLACES_TRAITS},
    {"controls", "alteration", TAKES_CONTROL}, {"enables", "alteration", ENABLES_ELEMENTS},
    {"damage", "event", RBK_EVENT_DAMAGE}, {"brings", "event", RBK_EVENT_MOVE},
    SAYS("pays", PAYS),           SAYS("payment", LIMITS),          SAYS("memory", MEMORY),
    SAYS("resting", RESTING),     SAYS("banishing", BANISHING),     SAYS("removing", REMOVING),
    SAYS("sacrificing", SACRIFICING), SAYS("waives", WAIVES),       SAYS("adds", ADDS),
    SAYS("abilities", ABILITIES), SAYS("fast", FAST),               SAYS("anyone", ANYONE),
    SAYS("ignores", ANY_ELEMENT), SAYS("hastens", FAST),            SAYS("starcalling", STARCALLED),
    SAYS("hastens", ACTIVATE),    SAYS("including", INCLUDING),     SAYS("spares", SPARES),
    SAYS("bars", BARS),           SAYS("random", RANDOM),
    SAYS("bottom", BOTTOM),       WORDS_OF_PLAYING,
    {"any", "zone", RBK_ZONE_ANY},         {"costs", "stats", RBK_STAT_COST},
    {"destroy", "event", RBK_EVENT_MOVE},   {"destroy", "with_flags", RBK_FLAG_DESTROYED},
    {"sacrifice", "event", RBK_EVENT_MOVE}, {"sacrifice", "with_flags", RBK_FLAG_SACRIFICED},
    {"discard", "event", RBK_EVENT_MOVE},   {"discard", "with_flags", RBK_FLAG_DISCARDED},
    {"suppress", "event", RBK_EVENT_MOVE},  {"suppress", "with_flags", RBK_FLAG_SUPPRESSED},
    {"banish", "event", RBK_EVENT_MOVE},    {"banish", "to", RBK_ZONE_BANISHMENT},
    {"leave", "event", RBK_EVENT_MOVE},     {"leave", "from", RBK_ZONE_FIELD},
    {"leave", "without_flags", RBK_FLAG_LEVEL},
    {"recollect", "event", RBK_EVENT_MOVE_ALL}, {"recollect", "from", RBK_ZONE_MEMORY},
    {"recollect", "to", RBK_ZONE_HAND},
    {"non-sacrifice", "without_flags", RBK_FLAG_SACRIFICED},
    {"non-materialization", "without_flags", RBK_FLAG_MATERIALIZED},
    {"summon", "event", RBK_EVENT_MOVE},    {"summon", "from", RBK_ZONE_OUTSIDE},
    {"summon", "to", RBK_ZONE_FIELD},
    UNTIL("during", END_OF_AWAITED_TURN),   UNTIL("long", CONDITION_FAILS),
    {"immediately", "manner", 1},           {"enters", "event", RBK_EVENT_MOVE},
    {"influence", "event", RBK_EVENT_END_TURN},
    {0},
};
// clang-format on

const struct vocabulary *rbki_vocabulary_of(uint32_t op) {
    static const struct vocabulary CARD = {&rbki_card_schema, CARD_WORDS},
                                   MASTERY = {&rbki_definition_schema, NULL},
                                   TERM = {&rbki_term_schema, TERM_WORDS},
                                   ABILITY = {&rbki_ability_data_schema, ABILITY_WORDS},
                                   ACTION = {&rbki_event_schema, ACTION_WORDS},
                                   PLAY = {&rbki_entry_schema, PLAY_WORDS},
                                   ENTRY = {&rbki_entry_schema, ENTRY_WORDS};
    switch (op) {
    case HOSTS_COMMAND:
    case DEFINE_CARD: return &CARD;
    case DEFINE_MASTERY: return &MASTERY;
    case DEFINE_TERM: return &TERM;
    case DO_FULL_PLAY: return &PLAY;
    case DO_ABILITY: return &ABILITY;
    case DO_SPLIT:
    case DO_ACTION:
    case DO_SHOW:
    case DO_PUT_BACK:
    case DO_SUMMON_COPIES:
    case DO_SUMMON: return &ACTION;
    default: return &ENTRY;
    }
}
