#include "mastery/state/counters.h"

#include "mastery/state/cards.h"

enum {
    FEW_GAPS = 8 /* So few gaps are never worth closing. */
};

static struct counters *counters_at(const rbk_mastery *table, uint32_t index) {
    return &ITEMS(struct counters, table, COUNTERS)[index];
}

static bool is_held_by(const rbk_mastery *table, uint32_t index, uint32_t id) {
    return index < COUNT(table, COUNTERS) && counters_at(table, index)->holder == id;
}

/* Gives the index where a holder's counters of that kind are, or else would go. */
static uint32_t seek(const rbk_mastery *table, struct holder holder, uint32_t kind) {
    uint32_t index = rbki_lower_bound(table, COUNTERS, holder.id);
    while (is_held_by(table, index, holder.id) &&
           (counters_at(table, index)->place != holder.place ||
            counters_at(table, index)->kind != kind))
        index++;
    return index;
}

/* Closing a gap would move all later counters, and so would opening it again for the next ones. */
static void leave_gap(rbk_mastery *table, struct counters *counters) {
    *counters = (struct counters){.holder = counters->holder};
    table->counter_gaps++;
}

/* Gives a free index after a holder's counters, which end before `end`. It reuses a near gap. */
static uint32_t make_place(rbk_mastery *table, uint32_t holder, uint32_t end) {
    for (uint32_t gap = end; gap-- > 0;) {
        if (!counters_at(table, gap)->place) {
            for (; gap + 1 < end; gap++)
                *counters_at(table, gap) = *counters_at(table, gap + 1);
            table->counter_gaps--;
            return gap;
        }
        if (counters_at(table, gap)->holder != holder)
            break;
    }
    rbki_insert(table, COUNTERS, end, 1);
    return end;
}

static void close_gaps(rbk_mastery *table) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < COUNT(table, COUNTERS); i++)
        if (counters_at(table, i)->place)
            *counters_at(table, kept++) = *counters_at(table, i);
    COUNT(table, COUNTERS) = kept;
    table->counter_gaps = 0;
}

struct holder rbki_holder(const rbk_mastery *table, uint32_t place, uint32_t id) {
    if (place == RBK_ON_MASTERY)
        return (struct holder){is_player(table, id) ? player_of(table, id)->info.mastery_id : 0,
                               RBK_ON_MASTERY_ID};
    return (struct holder){place == RBK_ON_MASTERY_ID || find_card(table, id) ? id : 0, place};
}

int32_t rbki_count_counters(const rbk_mastery *table, struct holder holder, uint32_t kind) {
    uint32_t index = seek(table, holder, kind);
    return is_held_by(table, index, holder.id) ? counters_at(table, index)->count : 0;
}

const struct counters *rbki_next_counters(const rbk_mastery *table, struct holder holder,
                                          const struct counters *after) {
    uint32_t index = after ? (uint32_t)(after - counters_at(table, 0)) + 1
                           : rbki_lower_bound(table, COUNTERS, holder.id);
    for (; is_held_by(table, index, holder.id); index++)
        if (counters_at(table, index)->place == holder.place)
            return counters_at(table, index);
    return NULL;
}

bool rbki_counters_fit(const rbk_mastery *table, struct holder holder, uint32_t kind,
                       int32_t more) {
    uint32_t kinds = 0;
    FOR_EACH_COUNTER(counters, table, holder) {
        if (counters->kind == kind)
            return more <= MAX_AMOUNT - counters->count;
        kinds++;
    }
    return more <= 0 || (more <= MAX_AMOUNT && kinds < RBK_MASTERY_MAX_COUNTER_KINDS);
}

void rbki_sift_counters(rbk_mastery *table, uint32_t id) {
    struct card *card = find_card(table, id);
    if (!card)
        return;
    card->counter_kinds = 0;
    for (uint32_t i = rbki_lower_bound(table, COUNTERS, id); is_held_by(table, i, id); i++)
        if (counters_at(table, i)->place && counters_at(table, i)->place != RBK_ON_MASTERY_ID)
            card->counter_kinds |= sieve_of(counters_at(table, i)->kind);
}

void rbki_change_counters(rbk_mastery *table, struct holder holder, rbk_name kind, int32_t change) {
    if (2 * table->counter_gaps > COUNT(table, COUNTERS) + FEW_GAPS)
        close_gaps(table);
    uint32_t index = seek(table, holder, kind);
    if (!is_held_by(table, index, holder.id)) {
        index = make_place(table, holder.id, index);
        *counters_at(table, index) = (struct counters){holder.id, 0, (uint16_t)holder.place, kind};
    }
    struct counters *counters = counters_at(table, index);
    bool had_some = counters->count;
    counters->count = clamp_amount((int64_t)counters->count + change);
    bool has_some = counters->count;
    if (!has_some)
        leave_gap(table, counters);
    if (had_some != has_some)
        rbki_sift_counters(table, holder.id);
    struct card *card = holder.place == RBK_ON_CARD ? find_on_field(table, holder.id) : NULL;
    if (card && kind == table->words[WORD_DURABILITY] && had_some && !has_some)
        card->has_lost_durability = table->may_have_worn_or_stranded = true;
    if (card)
        rbki_check_later(table, card);
}

void rbki_retire_counters(rbk_mastery *table, uint32_t card) {
    for (uint32_t i = rbki_lower_bound(table, COUNTERS, card); is_held_by(table, i, card); i++) {
        struct counters *counters = counters_at(table, i);
        if (counters->place == RBK_ON_LAST_KNOWN)
            leave_gap(table, counters);
        else if (counters->place == RBK_ON_CARD)
            counters->place = RBK_ON_LAST_KNOWN;
    }
    rbki_sift_counters(table, card);
}

void rbki_hand_over_counters(rbk_mastery *table, uint32_t from_card, uint32_t to_card) {
    const struct counters *first;
    while ((first = rbki_next_counters(table, (struct holder){from_card, RBK_ON_CARD}, NULL))) {
        struct counters moved = *first;
        /* The gap is closed at once, since there is room for only one more. */
        rbki_erase(table, COUNTERS, (uint32_t)(first - counters_at(table, 0)), 1);
        rbki_change_counters(table, (struct holder){to_card, RBK_ON_CARD}, moved.kind, moved.count);
    }
    rbki_sift_counters(table, from_card);
}

void rbki_forget_lost_masteries(rbk_mastery *table) {
    FOR_EACH_ITEM(struct counters, counters, table, COUNTERS) {
        bool is_lost = counters->place == RBK_ON_MASTERY_ID;
        for (uint32_t player = 1; is_lost && player <= table->state.players; player++)
            is_lost = player_of(table, player)->info.mastery_id != counters->holder;
        if (is_lost)
            leave_gap(table, counters);
    }
    table->has_lost_masteries = false;
}
