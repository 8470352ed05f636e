#include "mastery/rules/secrets.h"
#include "mastery/rules/recall.h"

bool rbki_is_hidden(const struct node *set, zone_set known) {
    if (set->op == SET_OF_EVENTS)
        return rbki_may_events_hide(set + 1);
    zone_set hidden = set->op == SET_GROUP ? (zone_set)set->value & HIDDEN_ZONES : 0;
    if (set->op == SET_GROUP && set->value & GROUP_IS_PRESERVED)
        hidden &= ~zone_bit(RBK_ZONE_MATERIAL);
    FOR_EACH_CHILD(test, set) {
        bool is_of_you =
            (test->op == TEST_OF || test->op == TEST_OWNED) && test[1].op == PLAYER_YOU;
        if (is_of_you || (test->op == TEST_SIDE && test->value == RBK_WHO_YOU))
            hidden &= ~known;
        /* "Cards among the chosen" are no more hidden than the chosen are. */
        if (test->op == TEST_BANISHED_BY ||
            (test->op == TEST_IN && !rbki_is_hidden(test + 1, known)))
            return false;
    }
    return hidden || set->op == SET_TOP || (set->op == SET_HANDLED && set->value == IS_REST);
}

bool rbki_is_size_secret(const struct node *set, zone_set known) {
    if (set->op == SET_GROUP && rbki_is_hidden(set, known))
        FOR_EACH_CHILD(test, set)
            if (test->op != TEST_SIDE && test->op != TEST_OF && test->op != TEST_OWNED)
                return true;
    return false;
}

/* Whether one node looks at the faces of hidden cards, or counts those that pass some test. */
static bool looks_at_secret(const struct node *node, zone_set known) {
    if (gives_traits(node))
        return rbki_is_hidden(node, known);
    switch (node->op) {
    case NUMBER_COUNT: return rbki_is_size_secret(node + 1, known);
    case IF_ANY:
        if (node[1].size + 1 == node->size)
            return rbki_is_size_secret(node + 1, known);
        /* fall through */
    case TEST_SAME:
    case NUMBER_TOTAL:
    case NUMBER_LEAST:
    case NUMBER_GREATEST:
    case NUMBER_DIFFERENT:
    case NUMBER_COUNTERS:
    case IF_SHARED: return node->size > 1 && rbki_is_hidden(node + 1, known);
    default: return false;
    }
}

bool rbki_reads_secret(const struct node *phrase, zone_set known) {
    for (const struct node *node = phrase; node < phrase + phrase->size; node++)
        if (looks_at_secret(node, known))
            return true;
    return false;
}
