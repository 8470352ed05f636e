#include "mastery/language/single_words.h"

#include "mastery/actions/kinds.h"
#include "mastery/state/keys.h"
#include "mastery/state/names.h"

bool rbki_read_name_as(struct reading *reading, uint8_t op, span text) {
    struct spelling buffer;
    rbk_name name;
    if (!is_word(reading->word) || says(reading->word, ":") || reading->status)
        return false;
    reading->status =
        located(rbki_intern(reading->table, rbki_spell(text, &buffer), &name, reading->error),
                reading->error, reading->text, reading->word.start);
    if (reading->status)
        return false;
    node_at(reading->table, rbki_open_node(reading, op, 0))->name = name;
    return rbki_advance(reading);
}

bool rbki_read_name(struct reading *reading) {
    return rbki_read_name_as(reading, NAME_PLAIN, reading->word.text);
}

bool rbki_read_defined_name(struct reading *reading) {
    return rbki_read_name_as(reading, NAME_DEFINED, reading->word.text);
}

/*
 * A card may bring any new counter or type, so a misspelt one would silently never match. One that
 * is a slip of the finger away from a word of the rules is refused, unless it is in quotes.
 */
static bool read_name_unlike(struct reading *reading, const char *known) {
    struct guess guess = {.typed = reading->word.text};
    bool is_trusted =
        reading->is_script || reading->word.is_quoted || rbki_says_any(reading->word, known);
    for (span one = {known, known}; !is_trusted && *one.end; one.at = one.end + 1) {
        one.end = one.at + strcspn(one.at, "|");
        rbki_consider(&guess, one);
    }
    if (guess.edits == 1)
        return REFUSE(reading, reading->word.start, RBK_UNREADABLE, "unknown-name",
                      "a new name as close to a known one as '%.*s' goes in double quotes%s%.*s%s",
                      QUOTED(guess.typed), SUGGESTION(guess));
    return rbki_read_name(reading);
}

bool rbki_read_counter(struct reading *reading) {
    return read_name_unlike(reading, "sheen|haunt|omen|buff|debuff|durability");
}

bool rbki_read_trait(struct reading *reading) {
    return read_name_unlike(reading, "Champion|Specter|Spell|Skill|Action|Attack|Regalia|Weapon|"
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
