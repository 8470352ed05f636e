/* The counters of cards.h */
#include "mastery/state/counters.h"

#include "mastery/api/calls.h"
#include "mastery/state/names.h"

int32_t rbk_mastery_count_counters(const rbk_mastery *table, uint32_t place, uint32_t id,
                                   uint32_t counter) {
    return table ? rbki_count_counters(table, rbki_holder(table, place, id), counter) : 0;
}

rbk_status rbk_mastery_list_counters(const rbk_mastery *table, uint32_t place, uint32_t id,
                                     uint32_t *buffer, size_t capacity, size_t *count) {
    if (!table || place < RBK_ON_CARD || place > RBK_ON_MASTERY_ID)
        return RBK_INVALID_ARGUMENT;
    struct holder holder = rbki_holder(table, place, id);
    struct list list = list_to(buffer, capacity);
    FOR_EACH_COUNTER(counters, table, holder)
        list_add(&list, counters->kind);
    return rbki_finish_list(&list, count);
}

rbk_status rbk_mastery_set_counters(rbk_mastery *table, uint32_t place, uint32_t id,
                                    uint32_t counter, int32_t count, rbk_error *error) {
    TRY(rbki_begin_change(table, error));
    if ((place != RBK_ON_CARD && place != RBK_ON_MASTERY) || !counter || !is_name(table, counter) ||
        count < 0)
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range",
                    "counters need a card or a mastery, a kind, and a count from 0");
    struct holder holder = rbki_holder(table, place, id);
    if (!holder.id && place == RBK_ON_CARD)
        return FAIL_STALE(error, "card", id);
    if (!holder.id)
        return FAIL(error, RBK_STALE, "no-such-mastery", "player %u has no mastery", (unsigned)id);
    int32_t change = count - rbki_count_counters(table, holder, counter);
    if (!rbki_counters_fit(table, holder, counter, change))
        return FAIL_COUNTERS(error);
    rbki_change_counters(table, holder, (rbk_name)counter, change);
    return rbki_end_laying_out(table);
}
