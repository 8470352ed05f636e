/* The calls about chance, and about what players know of hidden cards. */
#include "mastery/api/calls.h"
#include "mastery/state/chance.h"
#include "mastery/state/knowledge.h"

rbk_status rbk_mastery_set_seed(rbk_mastery *table, uint64_t seed, rbk_error *error) {
    TRY(rbki_check_live(table, error));
    rbki_set_seed(table, seed);
    return RBK_OK;
}

uint32_t rbk_mastery_count_known_cards(const rbk_mastery *view) {
    return view && view->state.is_view ? COUNT(view, KNOWN) : 0;
}

rbk_status rbk_mastery_get_known_card(const rbk_mastery *view, uint32_t index,
                                      rbk_known_card *known) {
    if (!view || !view->state.is_view || index >= COUNT(view, KNOWN))
        return RBK_INVALID_ARGUMENT;
    const struct fact *fact = &ITEMS(struct fact, view, KNOWN)[index];
    rbk_known_card ours = {
        .card = fact->card, .name = fact->name, .owner = fact->player, .zone = fact->pile};
    if (fact->pile == RBK_ZONE_DECK) {
        ours.first_place = fact->first;
        ours.last_place = fact->last;
    } else if (fact->first == IN_MEMORY) {
        ours.zone = RBK_ZONE_MEMORY;
    } else if (fact->last == IN_MEMORY) {
        ours.other_zone = RBK_ZONE_MEMORY;
    }
    return rbki_sized_write(known, &ours, sizeof ours);
}
