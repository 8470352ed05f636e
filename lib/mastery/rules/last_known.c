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
    /*
     * The event's source was in play when the event happened. So was its card, unless the event
     * sent that card out of play.
     */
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
