#include "mastery/rules/last_known.h"

#include "mastery/rules/activity.h"
#include "mastery/state/states.h"
#include "mastery/state/traits.h"

struct traces {
    const struct trace *first, *end;
};

#define FOR_EACH_TRACE(each, traces)                                                               \
    for (const struct trace *(each) = (traces).first; (each) != (traces).end; (each)++)

/* There are none without `was`, or for a card whose latest move was from some other zone. */
static struct traces traces_of(const rbk_mastery *table, const struct card *card, bool was) {
    const struct trace *all = ITEMS(struct trace, table, TRACES);
    if (!was || !COUNT(table, TRACES) || !zone_fits(RBK_ZONE_FIELD, card->former_zone))
        return (struct traces){0};
    return (struct traces){all + rbki_lower_bound(table, TRACES, card->info.id),
                           all + rbki_lower_bound(table, TRACES, card->info.id + 1)};
}

static void add_trace(rbk_mastery *table, const struct card *card, struct trace trace) {
    trace.card = card->info.id;
    uint32_t place = rbki_lower_bound(table, TRACES, trace.card + 1);
    *(struct trace *)rbki_insert(table, TRACES, place, 1) = trace;
}

static void note_ability(rbk_mastery *table, const struct card *card,
                         const struct ability *ability) {
    struct trace trace = {.kind = TRACE_ABILITY, .name = ability->info.label};
    if (!trace.name || !rbki_card_has_ability(inquiry_of(table), card, ability))
        return;
    if (ability->info.kind == RBK_ABILITY_STATIC) {
        trace.kind = TRACE_KEYWORD;
        trace.value = rbki_keyword(inquiry_of(table), card, trace.name).amount;
    }
    add_trace(table, card, trace);
}

static const uint8_t NOTED_STATS[] = {RBK_STAT_POWER, RBK_STAT_LIFE, RBK_STAT_COST, RBK_STAT_LEVEL,
                                      RBK_STAT_DURABILITY};

/* A cost is noted with its kind. The base value is left out if it is the same. */
static void note_stat(rbk_mastery *table, const struct card *card, uint8_t stat) {
    int32_t base = 0;
    struct stat now = rbki_stat_and_base(inquiry_of(table), card, stat, &base);
    if (!now.is_there)
        return;
    if (stat == RBK_STAT_COST)
        stat |= (uint8_t)rbki_cost_kind(table, card);
    add_trace(table, card, (struct trace){.kind = TRACE_STAT, .detail = stat, .value = now.value});
    if (base != now.value)
        add_trace(table, card,
                  (struct trace){.kind = TRACE_BASE_STAT, .detail = stat, .value = base});
}

static void note_stats(rbk_mastery *table, const struct card *card) {
    add_trace(table, card, (struct trace){.kind = TRACE_STAT, .value = card->info.damage});
    for (size_t i = 0; i < COUNT_OF(NOTED_STATS); i++)
        note_stat(table, card, NOTED_STATS[i]);
}

rbk_status rbki_note_traces(rbk_mastery *table, uint32_t id) {
    size_t most = 2 + 2 * COUNT_OF(NOTED_STATS) + RBK_MASTERY_MAX_TRAITS + COUNT(table, GIVEN);
    FOR_EACH_ABILITY(ability, table, find_card(table, id)->abilities, older)
        most++;
    TRY(rbki_reserve(table, TRACES, most, NULL));
    const struct card *card = find_card(table, id);
    uint32_t first = rbki_lower_bound(table, TRACES, id);
    rbki_erase(table, TRACES, first, rbki_lower_bound(table, TRACES, id + 1) - first);
    note_stats(table, card);
    if (is_face_down(card))
        return RBK_OK;
    if (card->altered.is_set || card->printed_name || card->info.states & FACE_STATES) {
        struct traits traits = rbki_traits_of(table, card);
        add_trace(table, card, (struct trace){.kind = TRACE_NAME, .name = card->info.name});
        for (uint32_t kind = 0; kind < TRAIT_KINDS; kind++)
            FOR_EACH_TRAIT(name, &traits, kind)
        add_trace(table, card,
                  (struct trace){.kind = TRACE_TRAIT, .detail = (uint8_t)kind, .name = *name});
    }
    FOR_EACH_ABILITY(ability, table, card->abilities, older)
        if (!is_given(&ability->info))
            note_ability(table, card, ability);
    for (uint32_t i = 0; i < COUNT(table, GIVEN); i++)
        note_ability(table, card, given_at(table, i));
    return RBK_OK;
}

/* Whether an entry's source has left the zone in which the entry's ability works. */
static bool has_source_left(const rbk_mastery *table, const rbk_entry *entry,
                            const struct card *source) {
    const struct ability *ability = find_ability(table, entry->ability);
    return !ability || ability->info.holder != source->info.id ||
           !works_in(&ability->info, source->info.zone);
}

bool rbki_is_last_known(const struct scope *scope, const struct node *set,
                        const struct card *card) {
    const rbk_event *event = scope->event;
    const rbk_entry *entry = scope->entry;
    bool is_events_card = event && event->card == card->info.id;
    if (is_events_card && event->from == RBK_ZONE_FIELD)
        return event->kind != RBK_EVENT_ADD_COUNTERS && card->info.zone != RBK_ZONE_FIELD;
    if (!entry || set->op == SET_GROUP || !is_in_play(card->former_zone) ||
        is_in_play(card->info.zone))
        return false;
    if (entry->id && card->moved_by == entry->id)
        return true;
    if (set->op == SET_SELF)
        return entry->source == card->info.id && has_source_left(scope->ask->table, entry, card);
    /* The event's source was in play when the event happened. So was its card, unless the event
     * sent that card out of play. */
    return set->op == SET_SOURCE || (is_events_card && (!event->to || is_in_play(event->to)));
}

struct stat rbki_read_stat(struct inquiry *ask, const struct card *card, uint32_t aspect,
                           bool was) {
    uint32_t stat = aspect & ~(uint32_t)ASPECT_BASE;
    struct traces traces = traces_of(ask->table, card, was && stat != RBK_STAT_PRICE);
    if (traces.first == traces.end && aspect != stat)
        return rbki_base_stat(ask, card, stat);
    if (traces.first == traces.end)
        return stat ? rbki_stat(ask, card, stat) : (struct stat){card->info.damage, true, false};
    struct stat found = {0};
    FOR_EACH_TRACE(trace, traces) {
        bool counts =
            trace->kind == TRACE_STAT || (trace->kind == TRACE_BASE_STAT && aspect != stat);
        if (counts && (stat ? trace->detail & stat : !trace->detail))
            found = (struct stat){trace->value, true, false};
    }
    return found;
}

struct traits rbki_read_traits(const rbk_mastery *table, const struct card *card, bool was) {
    struct traces traces = traces_of(table, card, was);
    struct traits traits = {0};
    FOR_EACH_TRACE(trace, traces) {
        traits.is_set |= trace->kind == TRACE_NAME;
        if (trace->kind == TRACE_TRAIT)
            rbki_add_trait(table, &traits, trace->detail, trace->name);
    }
    return traits.is_set || position_of(card, was).is_face_down ? traits
                                                                : rbki_traits_of(table, card);
}

rbk_name rbki_read_name(const rbk_mastery *table, const struct card *card, bool was) {
    struct traces traces = traces_of(table, card, was);
    FOR_EACH_TRACE(trace, traces)
    if (trace->kind == TRACE_NAME)
        return trace->name;
    return position_of(card, was).is_face_down ? 0 : card->info.name;
}

bool rbki_read_ability(struct inquiry *ask, const struct card *card, uint32_t label, bool was) {
    struct traces traces = traces_of(ask->table, card, was);
    FOR_EACH_TRACE(trace, traces)
    if ((trace->kind == TRACE_ABILITY || trace->kind == TRACE_KEYWORD) && trace->name == label)
        return true;
    return traces.first == traces.end && rbki_has_ability_called(ask, card, label);
}

bool rbki_recall_keyword(const rbk_mastery *table, const struct card *card, uint32_t label,
                         struct keyword *keyword) {
    struct traces traces = traces_of(table, card, true);
    *keyword = (struct keyword){0};
    FOR_EACH_TRACE(trace, traces)
    if (trace->kind == TRACE_KEYWORD && trace->name == label)
        *keyword = (struct keyword){true, trace->value, keyword->instances + 1};
    return traces.first != traces.end;
}

bool rbki_was_described_as(const rbk_mastery *table, const struct card *card, uint32_t name) {
    struct traces traces = traces_of(table, card, true);
    struct card former;
    FOR_EACH_TRACE(trace, traces) {
        if (trace->kind == TRACE_NAME) {
            former = *card;
            former.altered = rbki_read_traits(table, card, true);
            card = &former;
        }
    }
    return name ? is_described_as(table, card, name, true) : has_unit_type(card);
}
