/* The part of the clean-up that brings a player down to their maximum influence. */
#include "mastery/actions/families.h"
#include "mastery/rules/activity.h"
#include "mastery/state/decisions.h"

/* Of several limits the lowest holds. `label` receives the name of its ability. */
static uint32_t excess_of(rbk_mastery *table, const rbk_event *end, rbk_name *label) {
    struct inquiry *ask = inquiry_of(table);
    int32_t influence = influence_of(table, end->player), most = influence;
    FOR_EACH_ABILITY(limit, table, table->listeners.replacements[RBK_EVENT_END_TURN], next) {
        if (limit->info.kind != RBK_ABILITY_LIMIT_INFLUENCE)
            continue;
        struct actor actor = rbki_match(ask, limit, 0, end);
        int32_t own =
            actor.controller ? clamp_amount(rbki_amount_of(ask, limit, actor, NULL, NULL)) : most;
        if (own < most) {
            most = own;
            *label = limit->info.label;
        }
    }
    return ask->limit ? 0 : (uint32_t)(influence - most);
}

static rbk_status ask_for_discards(rbk_mastery *table, uint16_t player, uint32_t excess,
                                   rbk_name label) {
    TRY(rbki_reserve_options(table, (size_t)influence_of(table, player), NULL));
    for (uint32_t zone = RBK_ZONE_HAND; zone <= RBK_ZONE_MEMORY; zone++)
        FOR_EACH_CARD(card, table, player, zone)
            add_option(table, card->info.id);
    rbki_post_decision(table, (rbk_decision){.kind = RBK_DECISION_CARDS,
                                             .player = player,
                                             .label = label,
                                             .least = excess,
                                             .most = excess});
    return RBK_OK;
}

rbk_status rbki_discard_excess(rbk_mastery *table, struct action *end, uint16_t player_given) {
    (void)player_given;
    if (table->answered != RBK_DECISION_CARDS) {
        rbk_name label = 0;
        uint32_t excess =
            table->replacements_of[RBK_EVENT_END_TURN] && end->info.player && !is_guest(table)
                ? excess_of(table, &end->info, &label)
                : 0;
        return excess ? ask_for_discards(table, end->info.player, excess, label) : RBK_OK;
    }
    uint32_t count = COUNT(table, ANSWER);
    TRY(rbki_reserve(table, QUEUE, count, NULL));
    rbki_take_answer(table, RBK_DECISION_CARDS);
    struct action *discards = rbki_insert(table, QUEUE, table->ready + 1, count);
    for (uint32_t i = 0; i < count; i++)
        discards[i] = (struct action){.info = {.kind = RBK_EVENT_MOVE,
                                               .card = answer_at(table, i),
                                               .to = RBK_ZONE_GRAVEYARD,
                                               .flags = RBK_FLAG_DISCARDED,
                                               .cause = RBK_CAUSE_RULES},
                                      .marks = ACTION_JOINED};
    return RBK_OK;
}
