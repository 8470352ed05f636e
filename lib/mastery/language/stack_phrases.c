#include "mastery/language/stack_phrases.h"

#include "mastery/language/matcher.h"
#include "mastery/language/phrases.h"

static struct word following(const struct reading *reading, struct word word) {
    return rbki_word_at(word.end, reading->end);
}

static bool is_entry_noun(struct word word) {
    return rbki_says_any(
        word, "activation|activations|materialization|materializations|trigger|triggers");
}

static bool starts_sort(const struct reading *reading, struct word word) {
    return is_entry_noun(word) ||
           (rbki_says_any(word, "card|ability") && is_entry_noun(following(reading, word)));
}

/*
 * A text may have a type that is spelt like one of these nouns, as in "each Trigger ally". So the
 * words are entries only if no noun for cards ends their row of adjectives.
 */
bool rbki_is_at_entries(const struct reading *reading) {
    bool is_entries = false;
    int32_t number;
    for (struct word word = reading->word; is_word(word); word = following(reading, word)) {
        struct word next = following(reading, word);
        if ((rbki_is_joining_word(word) && !says(word, "or")) ||
            rbki_read_integer(word, "", &number) ||
            (is_entries && rbki_says_any(word, "targeting|targets|labeled|played")))
            break;
        /* With a capital it is a name: "destroy each ally Trigger" lists a card of a script. */
        if (reading->is_script && is_entry_noun(word) && is_upper(*word.start))
            break;
        if (is_entry_noun(word))
            is_entries = true;
        else if (rbki_is_noun(word) && !rbki_is_noun(next) && !is_entry_noun(next) &&
                 !says(next, "or"))
            return false;
    }
    return is_entries;
}

/* Reads one sort of entry. Its adjectives become a group of cards, which must have its source. */
static bool read_sort(struct reading *reading) {
    rbk_mastery *table = reading->table;
    uint32_t sort = rbki_open_node(reading, OF_ENTRY_SORT, 0);
    if (!starts_sort(reading, reading->word)) {
        uint32_t sources = rbki_open_node(reading, SET_GROUP, ALL_ZONES);
        while (!starts_sort(reading, reading->word))
            if (!rbki_match_phrase(reading, "ADJECTIVE"))
                return false;
        close_node(reading, sources);
    }
    if (!rbki_read_phrase(reading, rbki_entry_phrases))
        return false;
    node_at(table, sort)->value = node_at(table, --COUNT(table, NODES))->value;
    return close_node(reading, sort);
}

bool rbki_read_entries(struct reading *reading, int32_t side) {
    uint32_t set = rbki_open_node(reading, SET_ENTRIES, 0);
    if (side != RBK_WHO_ANY)
        rbki_open_node(reading, TEST_SIDE, side);
    uint32_t sorts = rbki_open_node(reading, TEST_EITHER, 0);
    if (!read_sort(reading))
        return false;
    /* An `or` that no further sort follows belongs to a condition. */
    struct bookmark end = bookmark_of(reading);
    while (rbki_take_optional(reading, "or") && rbki_is_at_entries(reading) && read_sort(reading))
        end = bookmark_of(reading);
    rbki_go_back(reading, end);
    close_node(reading, sorts);
    while (rbki_read_phrase(reading, rbki_entry_qualifier_phrases))
        continue;
    return close_node(reading, set);
}

bool rbki_read_any_number(struct reading *reading) {
    rbki_open_node(reading, NUMBER_CONSTANT, MAX_AMOUNT);
    return rbki_match_phrase(reading, "any number|amount");
}

bool rbki_read_mode_count(struct reading *reading) {
    uint32_t count = rbki_open_node(reading, NUMBER_CHOICES, 0);
    if (rbki_match_phrase(reading, "by cascade")) {
        node_at(reading->table, count)->value = BY_CASCADE;
        rbki_open_node(reading, NUMBER_CONSTANT, 1);
        return close_node(reading, count);
    }
    if (!rbki_match_phrase(reading, "N"))
        return false;
    const char *hushed = hush(reading);
    rbki_match_phrase(reading, "to N");
    node_at(reading->table, count)->value = rbki_match_phrase(reading, "not chosen before");
    reading->nearest.hushed = hushed;
    return close_node(reading, count);
}

void rbki_bind_targets(rbk_mastery *table, uint32_t number) {
    const struct statement *statement = statement_at(table, number);
    for (uint32_t i = 0; i < statement->node_count; i++) {
        struct node *node = node_at(table, statement->first_node + i);
        if (node->op == SET_TARGET)
            node->value += (int32_t)rbki_mode_of_targets(table, number) * MODE_OF_TARGET;
    }
}
