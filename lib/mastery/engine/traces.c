/* Noting what is true of a card as it leaves play. rules/last_known.h reads those traces. */
#include "mastery/engine/engine.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/stats.h"
#include "mastery/state/states.h"
#include "mastery/state/traits.h"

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
        trace.value = keyword_of(inquiry_of(table), card, trace.name).amount;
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
                add_trace(
                    table, card,
                    (struct trace){.kind = TRACE_TRAIT, .detail = (uint8_t)kind, .name = *name});
    }
    FOR_EACH_ABILITY(ability, table, card->abilities, older)
        if (!is_given(&ability->info))
            note_ability(table, card, ability);
    for (uint32_t i = 0; i < COUNT(table, GIVEN); i++)
        note_ability(table, card, given_at(table, i));
    return RBK_OK;
}
