/* Shuffling a deck. */
#include "core/random.h"
#include "mastery/actions/families.h"
#include "mastery/state/cards.h"
#include "mastery/state/sort.h"

rbk_status rbki_shuffle(rbk_mastery *table, uint32_t player, uint64_t seed, rbk_error *error) {
    struct zone *deck = zone_of(table, player, RBK_ZONE_DECK);
    TRY(rbki_reserve(table, SCRATCH, deck->count, error));

    /* Fisher and Yates's shuffle, inside out. Scripts rely on the order that a seed gives. */
    struct sorted *order = sorted_at(table, 0);
    uint32_t count = 0;
    FOR_EACH_CARD(card, table, player, RBK_ZONE_DECK) {
        uint32_t place = random_below(&seed, count + 1);
        order[count].value = card->info.id;
        order[count++].value = order[place].value;
        order[place].value = card->info.id;
    }
    *deck = (struct zone){0};
    for (uint32_t i = 0; i < count; i++)
        rbki_link_card(table, find_card(table, order[i].value), false);

    rbk_event shuffled = {.kind = RBK_EVENT_SHUFFLE, .player = (uint16_t)player};
    rbki_set_cause(table, &shuffled);
    rbki_note(table, &shuffled);
    return RBK_OK;
}
