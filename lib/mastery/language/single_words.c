#include "mastery/language/single_words.h"
#include "mastery/actions/kinds.h"
#include "mastery/language/matcher.h"
#include "mastery/state/states.h"

bool rbki_read_name_as(struct reading *reading, uint8_t op) {
    struct spelling buffer;
    rbk_name name;
    if (!can_be_name(reading->word) || reading->status)
        return false;
    span spelled = rbki_spell(reading->word.text, &buffer);
    reading->status = located(rbki_intern(reading->table, spelled, &name, reading->error),
                              reading->error, reading->text, reading->word.start);
    if (reading->status)
        return false;
    node_at(reading->table, rbki_open_node(reading, op, 0))->name = name;
    return rbki_advance(reading);
}

static bool read_free_name(struct reading *reading, const char *known) {
    rbki_suspect_name(reading, known);
    return rbki_read_name_as(reading, NAME_PLAIN);
}

static bool read_name(struct reading *reading) {
    return read_free_name(reading, "");
}

static bool read_defined_name(struct reading *reading) {
    return rbki_read_name_as(reading, NAME_DEFINED);
}

static bool read_counter(struct reading *reading) {
    return read_free_name(reading, "sheen|haunt|omen|buff|debuff|durability");
}

/* With a capital it is taken for a mastery or label, so Taunt is no slip for `haunt`. */
static bool read_topic(struct reading *reading) {
    bool is_counter = is_word(reading->word) && !is_upper(*reading->word.start);
    return is_counter ? read_counter(reading) : read_name(reading);
}

bool rbki_read_trait(struct reading *reading) {
    rbki_suspect_number(reading);
    return read_free_name(reading, "Champion|Ally|Specter|Spell|Skill|Action|Attack|Regalia|Weapon|"
                                   "Assassin|Cleric|Guardian|Ranger|Spirit|Warrior|Memorite");
}

static bool read_threshold(struct reading *reading) {
    int32_t number;
    if (!rbki_read_integer(reading->word, "+", &number))
        return false;
    rbki_open_node(reading, NUMBER_CONSTANT, number);
    return rbki_advance(reading);
}

static bool take_key(struct reading *reading, const char *key, uint8_t op, int32_t value) {
    if (!resembles(initials_to_try(reading), key)) {
        note_mismatch(reading, reading->word.start);
        return false;
    }
    if (!rbki_take_optional(reading, key))
        return false;
    rbki_open_node(reading, op, value);
    return true;
}

bool rbki_read_zone(struct reading *reading) {
    for (int32_t zone = RBK_ZONE_DECK; zone <= LAST_ZONE; zone++)
        if (is_destination((uint32_t)zone) &&
            take_key(reading, key_of(rbki_zone_keys, zone), NUMBER_CONSTANT, zone))
            return true;
    return false;
}

static bool read_bit(struct reading *reading, const key_set keys, int32_t last) {
    for (int32_t bit = 1; bit <= last; bit *= 2)
        if (take_key(reading, key_of(keys, bit), NUMBER_BITS, bit))
            return true;
    return false;
}

static bool read_direction(struct reading *reading) {
    return read_bit(reading, rbki_direction_keys, RBK_WEST);
}

static bool read_stat(struct reading *reading) {
    for (int32_t bit = 1; bit <= RBK_STAT_PRICE; bit *= 2)
        if (take_key(reading, rbki_stat_key(bit), NUMBER_BITS, bit))
            return true;
    return take_key(reading, rbki_stat_key(RBK_STAT_DURABILITY), NUMBER_BITS, RBK_STAT_DURABILITY);
}

/* A stat that is read, where `reserve cost`, `memory cost` and a stat's base value count too. */
static bool read_measure(struct reading *reading) {
    int32_t base = rbki_take_optional(reading, "base") ? ASPECT_BASE : 0;
    bool is_cost = says(word_after(reading), "cost") &&
                   (take_key(reading, "reserve", NUMBER_BITS, RBK_STAT_RESERVE) ||
                    take_key(reading, "memory", NUMBER_BITS, RBK_STAT_MEMORY));
    if (!(is_cost ? rbki_advance(reading) : read_stat(reading)))
        return false;
    node_at(reading->table, COUNT(reading->table, NODES) - 1)->value |= base;
    return true;
}

static bool read_aspect(struct reading *reading) {
    static const char *const KINDS[] = {"type|types", "class|classes", "subtype|subtypes",
                                        "element|elements"};
    for (int32_t kind = 0; kind < TRAIT_KINDS; kind++)
        if (take_key(reading, KINDS[kind], NUMBER_BITS, ASPECT_TRAITS + kind))
            return true;
    return take_key(reading, "name|names", NUMBER_BITS, ASPECT_NAME) || read_measure(reading);
}

/* These words stand for the types, classes or elements that a player has chosen. */
static bool read_choice(struct reading *reading) {
    return says(word_after(reading), "chosen") && take_key(reading, "the", TEST_CHOSEN_NAME, 1) &&
           rbki_advance(reading);
}

/* The line stays in the text, where it is found again when a host asks for it. */
static bool read_line(struct reading *reading) {
    if (!is_word(reading->word) || !reading->word.is_quoted)
        return false;
    rbki_open_node(reading, NUMBER_CONSTANT, 0);
    return rbki_advance(reading);
}

static bool read_state(struct reading *reading) {
    FOR_EACH_CHOICE(state, STATE_WORDS) {
        if (says_span(reading->word, state))
            return rbki_read_name_as(reading, NAME_PLAIN);
        rbki_miss(reading, state, true);
    }
    return false;
}

/* A verb stands for a kind of move and some filters, which only an ability has fields for. */
static bool read_verb(struct reading *reading) {
    span verb = reading->word.text;
    if (reading->word.is_on_trial || reading->vocabulary->schema != &rbki_ability_data_schema ||
        !rbki_take_optional(reading,
                            "destroy|sacrifice|discard|banish|suppress|leave|recollect|summon"))
        return false;
    rbki_add_keyword(reading, verb);
    return true;
}

static bool read_event(struct reading *reading) {
    for (uint32_t kind = 1; kind < EVENT_KINDS; kind++)
        if (kind_of(kind)->key &&
            take_key(reading, event_key(kind), NUMBER_CONSTANT, (int32_t)kind))
            return true;
    return read_verb(reading);
}

/* A phase is read as its name, which is also the label of the action that begins it. */
static bool read_phase(struct reading *reading) {
    for (int32_t phase = RBK_PHASE_WAKE_UP; phase <= RBK_PHASE_END; phase++) {
        if (says(reading->word, rbki_phase_keys[phase]))
            return rbki_read_name_as(reading, NAME_PLAIN);
        rbki_miss(reading, span_of(rbki_phase_keys[phase]), true);
    }
    return false;
}

static bool read_cause(struct reading *reading) {
    for (int32_t cause = 1; cause < (int32_t)COUNT_OF(rbki_cause_keys); cause++)
        if (rbki_cause_keys[cause] &&
            take_key(reading, rbki_cause_keys[cause], NUMBER_CONSTANT, cause))
            return true;
    return false;
}

static bool read_any_word(struct reading *reading) {
    return can_be_name(reading->word) && rbki_advance(reading);
}

static bool read_amount(struct reading *reading) {
    int32_t number;
    return (says(reading->word, "x") || rbki_read_integer(reading->word, "", &number)) &&
           rbki_advance(reading);
}

/* A value is mostly a name. One in lower case may be a slip, which would make an `if` false. */
static bool read_value(struct reading *reading) {
    if (is_word(reading->word) && !is_upper(*reading->word.start) &&
        !rbki_says_any(reading->word, "no|none"))
        rbki_suspect_name(reading, "");
    return read_any_word(reading);
}

const struct slot rbki_word_slots[] = {
    {"VALUE", "a value", read_value, FOR_HOSTS},
    {"N", "a number", read_amount, FOR_HOSTS},
    {"NAME", "a name", read_any_word, FOR_HOSTS},
    {"ALIAS", "a name", read_any_word, FOR_HOSTS},
    {"BONUS", "a champion's name", read_any_word, FOR_HOSTS},
    {"PLAYER", "a player", read_any_word, FOR_HOSTS},
    {"VIEWER", "a player or 'spectator'", read_any_word, FOR_HOSTS},
    {"CARD", "a card", read_any_word, FOR_HOSTS},
    {"MASTERY", "a mastery", read_any_word, FOR_HOSTS},
    {"HOLDER", "a card or a player", read_any_word, FOR_HOSTS},
    {"OPTION", "an option", read_any_word, FOR_HOSTS},
    {"REASON", "the key of a reason", read_any_word, FOR_HOSTS},
    {"FILE", "a file", read_any_word, FOR_HOSTS},
    {"NAME", "a name", read_name, PLAIN},
    {"COUNTER", "a kind of counter", read_counter, PLAIN},
    {"TOPIC", "a counter, mastery or label", read_topic, PLAIN},
    {"TRAIT", "a type, subtype or element", rbki_read_trait, PLAIN},
    {"CLASS", "a class", rbki_read_trait, PLAIN},
    {"TYPE", "a type", rbki_read_trait, PLAIN},
    {"MASTERY", "a mastery", read_defined_name, PLAIN},
    {"TOKEN", "a token's name", read_defined_name, PLAIN},
    {"N+", "a number and a plus", read_threshold, PLAIN},
    {"ZONE", "a zone", rbki_read_zone, PLAIN},
    {"DIRECTION", "a direction", read_direction, PLAIN},
    {"STAT", "a stat", read_stat, PLAIN},
    {"MEASURE", "a stat", read_measure, PLAIN},
    {"ASPECT", "a stat, or name, type, class, subtype or element", read_aspect, PLAIN},
    {"CHOICE", "'the chosen'", read_choice, PLAIN},
    {"LINE", "a line in double quotes", read_line, PLAIN},
    {"STATE", "a state", read_state, PLAIN},
    {"EVENT", "a kind of event", read_event, PLAIN},
    {"PHASE", "a phase", read_phase, PLAIN},
    {"CAUSE", "the key of a cause", read_cause, PLAIN},
    {0},
};
