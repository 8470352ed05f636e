#include "mastery/state/chance.h"

#include "core/random.h"
#include "mastery/state/cards.h"

static void keep_state(rbk_mastery *table, uint64_t state) {
    table->chance.low = (uint32_t)state;
    table->chance.high = (uint32_t)(state >> 32);
    table->chance.is_seeded = true;
}

/* The seed is scrambled, so that a deck shuffled with the same number tells nothing about it. */
void rbki_set_seed(rbk_mastery *table, uint64_t seed) {
    keep_state(table, mix_bits(~seed));
}

/*
 * The library has no source of randomness. So a table that its host has not seeded takes a seed
 * from the order of the decks, which no player knows.
 */
static uint64_t seed_from_decks(const rbk_mastery *table) {
    uint64_t seed = 0;
    FOR_EACH_CARD_IN(card, table, zone_bit(RBK_ZONE_DECK))
        seed = mix_bits(seed + ((uint64_t)card->info.name << 32 | card->info.id));
    return seed;
}

uint32_t rbki_random_below(rbk_mastery *table, uint32_t bound) {
    if (!table->chance.is_seeded)
        rbki_set_seed(table, seed_from_decks(table));
    uint64_t state = (uint64_t)table->chance.high << 32 | table->chance.low;
    uint32_t number = random_below(&state, bound);
    keep_state(table, state);
    return number;
}

void rbki_pick_at_random(rbk_mastery *table, uint32_t count) {
    uint32_t size = COUNT(table, SCRATCH);
    for (uint32_t i = 0; i < count && i + 1 < size; i++) {
        struct sorted *picked = sorted_at(table, i + rbki_random_below(table, size - i));
        struct sorted first = *sorted_at(table, i);
        *sorted_at(table, i) = *picked;
        *picked = first;
    }
}
