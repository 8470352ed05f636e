/* Questions about the events of this resolution, this turn, the last turn or the game. */
#include "mastery/state/history.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/recall.h"
#include "mastery/state/entries.h"

struct ability_data rbki_filter_of_events(const struct node *past) {
    struct ability_data filter = {0};
    FOR_EACH_CHILD(clause, past) {
        if (clause->role >= FIRST_ROLE)
            continue;
        const struct field *field = &rbki_ability_data_schema.fields[clause->role];
        uint32_t value = clause->op == NAME_PLAIN ? clause->name : (uint32_t)clause->value;
        rbki_set_field(&filter, field, 0, value | rbki_get_field(&filter, field, 0));
    }
    return filter;
}

bool rbki_may_events_hide(const struct node *past) {
    struct ability_data wanted = rbki_filter_of_events(past);
    if (wanted.event != RBK_EVENT_MOVE)
        return wanted.event == RBK_EVENT_DRAW || wanted.event == RBK_EVENT_DELEVEL;
    if (wanted.filter.to)
        return zone_bit(wanted.filter.to) & HIDDEN_ZONES;
    return !wanted.filter.with_flags && wanted.filter.from != RBK_ZONE_FIELD;
}

/* "This way" in a reflexive trigger also takes in the resolution that led to it. */
static bool is_in_period(const struct scope *scope, const struct happening *past, int32_t period) {
    const rbk_mastery *table = scope->ask->table;
    if (period > AS_A_COST)
        return period == THIS_GAME || past->turn + (period == LAST_TURN) == table->state.turn;
    const struct entry *entry = scope->entry ? rbki_find_entry(table, scope->entry->id) : NULL;
    uint32_t cause = past->event.info.cause_entry;
    if (!entry || !cause ||
        (cause != entry->info.id &&
         (entry->info.kind != RBK_ENTRY_REFLEXIVE || cause != entry->origin)))
        return false;
    bool is_paying = entry->statement && statement_at(table, entry->statement)->op == DO_COST;
    return past->is_cost == (period == AS_A_COST || is_paying);
}

/* An ability's activation counts only for a question that names the ability. */
static bool is_of_kind(const struct ability_data *wanted, const struct happening *past) {
    if (wanted->event == RBK_EVENT_PLAY)
        return past->is_play;
    return wanted->event == past->event.info.kind &&
           (wanted->event != RBK_EVENT_ACTIVATE || past->is_play || wanted->filter.about);
}

/* The search runs from the newest event back, so a question about one turn reads no older one. */
struct search {
    struct scope *scope;

    const struct node *past;
    struct ability_data wanted;
    uint32_t index; /* The event that was last found. */
};

static struct search search_for(struct scope *scope, const struct node *past) {
    return (struct search){scope, past, rbki_filter_of_events(past),
                           COUNT(scope->ask->table, HISTORY)};
}

static bool fits(struct search *search, const struct happening *past) {
    if (!is_of_kind(&search->wanted, past) || !details_fit(&search->wanted, &past->event.info) ||
        !is_in_period(search->scope, past, search->past->value))
        return false;
    FOR_EACH_CHILD(clause, search->past)
        if (!search->scope->ask->evaluator->fits_past(search->scope, clause, past))
            return false;
    return true;
}

static const struct happening *next_found(struct search *search) {
    const rbk_mastery *table = search->scope->ask->table;
    int32_t period = search->past->value;
    while (search->index && take_step(search->scope->ask)) {
        const struct happening *past = happening_at(table, --search->index);
        if (period != THIS_GAME && past->turn + (period == LAST_TURN) < table->state.turn)
            break;
        if (fits(search, past))
            return past;
    }
    return NULL;
}

struct tally rbki_tally_events(struct scope *scope, const struct node *past) {
    struct search search = search_for(scope, past);
    struct tally tally = {0};
    for (const struct happening *found; (found = next_found(&search)); tally.count++)
        tally.amount = as_number(scope->ask, (int64_t)tally.amount + found->event.info.amount);
    return tally;
}

static bool finds_object(struct search *search, uint32_t alias) {
    for (const struct happening *found; (found = next_found(search));)
        if (found->event.card.alias == alias)
            return true;
    return false;
}

int32_t rbki_count_objects_in_events(struct scope *scope, const struct node *past) {
    struct search search = search_for(scope, past);
    int32_t count = 0;
    for (const struct happening *found; (found = next_found(&search));) {
        struct search earlier = search;
        /*
         * A card that arrives in a hidden zone is always a new object, so it counts without a
         * comparison of aliases, which would give away which card it is.
         */
        count += found->card.owner && (found->event.card.sees_card != EVERYONE ||
                                       !finds_object(&earlier, found->event.card.alias));
    }
    return count;
}

bool rbki_is_in_events(struct scope *scope, const struct node *past, const struct card *card) {
    struct search search = search_for(scope, past);
    return finds_object(&search, card->info.alias);
}

/* A token vanishes as it leaves the field, but is still among what was "banished this way". */
static bool has_ceased_by(const struct card *card, const struct happening *past) {
    return card->info.zone == RBK_ZONE_GONE && card->info.flags & RBK_CARD_TOKEN &&
           past->event.info.from == RBK_ZONE_FIELD;
}

bool rbki_next_in_events(struct scope *scope, const struct node *past, struct cursor *cursor) {
    const rbk_mastery *table = scope->ask->table;
    struct search search = search_for(scope, past);
    while (cursor->index < COUNT(table, HISTORY) && take_step(scope->ask)) {
        search.index = cursor->index++;
        const struct happening *each = happening_at(table, search.index);
        cursor->card = find_card(table, each->event.info.card);
        /* A card that several events concern is given for the first of them. */
        if (cursor->card &&
            (cursor->card->info.alias == each->event.card.alias ||
             (past->value <= AS_A_COST && has_ceased_by(cursor->card, each))) &&
            fits(&search, each) && !finds_object(&search, each->event.card.alias))
            return true;
    }
    return false;
}
