/* The Unique rule: of a player's Unique objects that share a name, they keep one. */
#include "mastery/engine/engine.h"
#include "mastery/state/decisions.h"
#include "mastery/state/queue.h"

/* Lists in SCRATCH the Unique objects that nobody has given up, by turn order and then by name. */
static uint32_t list_unique(rbk_mastery *table) {
    uint32_t count = 0;
    for (uint32_t seat = 0; seat < table->state.players; seat++)
        FOR_EACH_CARD(card, table, in_turn_order(table, seat), RBK_ZONE_FIELD)
            if (!card->fate && card->info.name && card_is(card, table->words[WORD_UNIQUE]))
                *sorted_at(table, count++) =
                    (struct sorted){seat << 16 | card->info.name, card->info.id, 0};
    rbki_sort(sorted_at(table, 0), count);
    return count;
}

static void give_up_others(rbk_mastery *table, uint32_t first, uint32_t end) {
    uint32_t kept = first;
    for (uint32_t i = first; i < end; i++)
        kept = sorted_at(table, i)->value == answer_at(table, 0) ? i : kept;
    for (uint32_t i = first; i < end; i++)
        find_card(table, sorted_at(table, i)->value)->fate = i == kept ? 0 : FATE_SURPLUS;
}

rbk_status rbki_choose_among_twins(rbk_mastery *table, bool *is_settled) {
    size_t objects = count_objects(table);
    TRY(rbki_reserve(table, SCRATCH, objects, NULL));
    uint32_t count = list_unique(table), first = 0;
    while (first + 1 < count && sorted_at(table, first)->key != sorted_at(table, first + 1)->key)
        first++;
    uint32_t end = first + 1;
    while (end < count && sorted_at(table, end)->key == sorted_at(table, first)->key)
        end++;
    *is_settled = end - first < 2;
    if (*is_settled)
        return RBK_OK;
    if (rbki_take_answer(table, RBK_DECISION_CARDS)) {
        give_up_others(table, first, end);
        return RBK_OK;
    }
    COUNT(table, SCRATCH) = count;
    TRY(rbki_reserve_options(table, end - first, NULL));
    /* A host may lay out a twin while a player has Opportunity, and this comes before that. */
    if (table->decision.kind)
        rbki_close_decision(table);
    for (uint32_t i = first; i < end; i++)
        add_option(table, sorted_at(table, i)->value);
    uint16_t player = find_card(table, option_at(table, 0))->info.controller;
    rbki_post_decision(table, (rbk_decision){.kind = RBK_DECISION_CARDS,
                                             .player = player,
                                             .label = table->words[WORD_UNIQUE],
                                             .least = 1,
                                             .most = 1});
    return RBK_OK;
}

void rbki_sacrifice_twins(rbk_mastery *table) {
    FOR_EACH_CARD_IN(card, table, zone_bit(RBK_ZONE_FIELD)) {
        if (card->fate != FATE_SURPLUS)
            continue;
        card->fate = 0;
        enqueue(table,
                &(rbk_event){.kind = RBK_EVENT_MOVE,
                             .card = card->info.id,
                             .from = RBK_ZONE_FIELD,
                             .to = RBK_ZONE_GRAVEYARD,
                             .flags = RBK_FLAG_SACRIFICED | RBK_FLAG_DESPITE_IMMORTALITY,
                             .cause = RBK_CAUSE_RULES},
                ACTION_JOINED);
    }
}
