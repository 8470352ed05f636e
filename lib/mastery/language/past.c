/* Reading a phrase that names past events, such as `damage of your champions this turn`. */
#include "mastery/actions/kinds.h"
#include "mastery/language/forms.h"
#include "mastery/language/matcher.h"
#include "mastery/rules/recall.h"
#include "mastery/state/history.h"

static const char *const FILTERS[] = {"of any|PLAYER:who",
                                      "by PLAYER:holder",
                                      "at SET:receiver",
                                      "only TEST:only",
                                      "except TEST:except",
                                      "about TOPIC:about",
                                      "from ZONE:from|DIRECTION:from",
                                      "to ZONE:to|DIRECTION:to",
                                      "combat|non-combat|milled|non-sacrifice|non-materialization"};

static const char *const PERIODS[] = {[THIS_WAY] = "this way",
                                      [AS_A_COST] = "as a cost",
                                      [THIS_TURN] = "this turn",
                                      [LAST_TURN] = "last turn",
                                      [THIS_GAME] = "this game"};

/* Gives the place of the first pattern that matches, or `count`. */
static size_t match_any(struct reading *reading, const char *const *patterns, size_t count) {
    size_t index = 0;
    while (index < count && !rbki_match_words(reading, patterns[index]))
        index++;
    return index;
}

/*
 * Whether the rest of the line names a time. If it does not, it is not tried as a past event, so
 * that an error speaks of the group of cards that was probably meant.
 */
static bool names_period(const struct reading *reading) {
    for (struct word word = reading->word; is_word(word);
         word = rbki_word_at(word.end, reading->end))
        if (rbki_says_any(word, "this|last") ||
            (says(word, "as") && says(rbki_word_at(word.end, reading->end), "a")))
            return true;
    return false;
}

static bool read_parts(struct reading *reading, uint32_t node) {
    if (!rbki_match_words(reading, "EVENT:event"))
        return false;
    while (match_any(reading, FILTERS, COUNT_OF(FILTERS)) < COUNT_OF(FILTERS))
        continue;
    size_t period = match_any(reading, PERIODS, COUNT_OF(PERIODS));
    node_at(reading->table, node)->value = (int32_t)period;
    return period < COUNT_OF(PERIODS) && close_node(reading, node);
}

/* Checks a phrase that has been read, and has the table keep a history of those events. */
static bool watch(struct reading *reading, const struct node *past, const char *start) {
    struct ability_data wanted = rbki_filter_of_events(past);
    const struct event_kind *row = kind_of(wanted.event);
    if (row->role < CAN_TRIGGER)
        return REFUSE(reading, start, RBK_UNREADABLE, "misplaced",
                      "'%s' is only logged, so no text can ask about it", event_key(wanted.event));
    if ((wanted.filter.from && !row->from) || (wanted.filter.to && !row->to))
        return REFUSE(reading, start, RBK_UNREADABLE, "misplaced",
                      "that event has no 'from' or 'to'");
    enum period period = (enum period)past->value;
    if (wanted.event == RBK_EVENT_PLAY) {
        rbki_watch(reading->table, RBK_EVENT_ACTIVATE, period);
        rbki_watch(reading->table, RBK_EVENT_MATERIALIZE, period);
        rbki_watch(reading->table, RBK_EVENT_BESTOW, period);
    } else {
        rbki_watch(reading->table, wanted.event, period);
    }
    return true;
}

bool rbki_read_past(struct reading *reading) {
    const struct vocabulary *outer = reading->vocabulary;
    const char *start = reading->word.start;
    if (!names_period(reading))
        return false;
    /* Its filters are those of an ability, whatever statement it stands in. */
    reading->vocabulary = rbki_vocabulary_of(DO_ABILITY);
    uint32_t node = rbki_open_node(reading, PAST_EVENTS, 0);
    bool fits = read_parts(reading, node);
    reading->vocabulary = outer;
    return fits && watch(reading, node_at(reading->table, node), start);
}
