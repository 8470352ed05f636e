#include "mastery/language/single_words.h"

#include "mastery/actions/kinds.h"
#include "mastery/state/keys.h"
#include "mastery/state/names.h"

bool rbki_read_name_as(struct reading *reading, uint8_t op, span text) {
    struct spelling buffer;
    rbk_name name;
    if (!can_be_name(reading->word) || reading->status)
        return false;
    reading->status =
        located(rbki_intern(reading->table, rbki_spell(text, &buffer), &name, reading->error),
                reading->error, reading->text, reading->word.start);
    if (reading->status)
        return false;
    node_at(reading->table, rbki_open_node(reading, op, 0))->name = name;
    return rbki_advance(reading);
}

static bool read_free_name(struct reading *reading, const char *known) {
    rbki_suspect_name(reading, known);
    return rbki_read_name_as(reading, NAME_PLAIN, reading->word.text);
}

bool rbki_read_name(struct reading *reading) {
    return read_free_name(reading, "");
}

bool rbki_read_defined_name(struct reading *reading) {
    return rbki_read_name_as(reading, NAME_DEFINED, reading->word.text);
}

bool rbki_read_counter(struct reading *reading) {
    return read_free_name(reading, "sheen|haunt|omen|buff|debuff|durability");
}

/* With a capital it is taken for a mastery or label, so Taunt is no slip for `haunt`. */
bool rbki_read_topic(struct reading *reading) {
    bool is_counter = is_word(reading->word) && !is_upper(*reading->word.start);
    return is_counter ? rbki_read_counter(reading) : rbki_read_name(reading);
}

bool rbki_read_trait(struct reading *reading) {
    rbki_suspect_number(reading);
    return read_free_name(reading, "Champion|Ally|Specter|Spell|Skill|Action|Attack|Regalia|Weapon|"
                                   "Assassin|Cleric|Guardian|Ranger|Spirit|Warrior|Memorite");
}

bool rbki_read_threshold(struct reading *reading) {
    int32_t number;
    if (!rbki_read_integer(reading->word, "+", &number))
        return false;
    rbki_open_node(reading, NUMBER_CONSTANT, number);
    return rbki_advance(reading);
}

static bool take_key(struct reading *reading, const char *key, uint8_t op, int32_t value) {
    if (!rbki_take_optional(reading, key))
        return false;
    rbki_open_node(reading, op, value);
    return true;
}

bool rbki_read_zone(struct reading *reading) {
    for (int32_t zone = RBK_ZONE_DECK; zone <= LAST_ZONE; zone++)
        if (is_destination((uint32_t)zone) &&
            take_key(reading, rbki_key(ZONE_KEYS, zone), NUMBER_CONSTANT, zone))
            return true;
    return false;
}

static bool read_bit(struct reading *reading, enum key_set keys, int32_t last) {
    for (int32_t bit = 1; bit <= last; bit *= 2)
        if (take_key(reading, rbki_key(keys, bit), NUMBER_BITS, bit))
            return true;
    return false;
}

bool rbki_read_direction(struct reading *reading) {
    return read_bit(reading, DIRECTION_KEYS, RBK_WEST);
}

bool rbki_read_stat(struct reading *reading) {
    return read_bit(reading, STAT_KEYS, RBK_STAT_PRICE);
}

bool rbki_read_event(struct reading *reading) {
    for (uint32_t kind = 1; kind < EVENT_KINDS; kind++)
        if (kind_of(kind)->key &&
            take_key(reading, event_key(kind), NUMBER_CONSTANT, (int32_t)kind))
            return true;
    return false;
}
