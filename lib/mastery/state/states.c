#include "mastery/state/states.h"

uint16_t rbki_state_named(const rbk_mastery *table, uint32_t name) {
    for (uint32_t word = WORD_DISTANT; name && word <= WORD_BESTOWED; word++)
        if (table->words[word] == name)
            return (uint16_t)(1U << (word - WORD_DISTANT));
    return 0;
}

bool rbki_can_have_state(const struct card *card, uint32_t state) {
    uint32_t zone = card->info.zone;
    if (state & ACTIVATION_STATES)
        return is_in_play(zone);
    if (state == RBK_STATE_BESTOWED)
        return zone == RBK_ZONE_PANTHEON;
    if (state == RBK_STATE_PRESERVED)
        return zone == RBK_ZONE_MATERIAL;
    return zone == RBK_ZONE_FIELD && (state != RBK_STATE_DISTANT || has_unit_type(card));
}
