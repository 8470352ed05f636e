#include "mastery/state/decisions.h"

rbk_status rbki_reserve_options(rbk_mastery *table, size_t count, rbk_error *error) {
    TRY(rbki_reserve(table, OPTIONS, count, error));
    return rbki_reserve(table, ANSWER, count, error);
}

void rbki_post_decision(rbk_mastery *table, rbk_decision decision) {
    table->decision = decision;
    if (!is_playing(table, decision.player)) {
        rbki_give_answer(table, ITEMS(uint32_t, table, OPTIONS), decision.least);
        return;
    }
    table->decision.id = next_id(&table->last_decision);
    table->stop =
        (rbk_stop){.kind = RBK_STOP_DECISION, .player = decision.player, .entry = decision.entry};
}

rbk_status rbki_ask(rbk_mastery *table, uint16_t kind, uint16_t player, uint32_t entry) {
    uint32_t size = is_ordering(kind) ? COUNT(table, OPTIONS) : 1;
    rbki_post_decision(
        table, (rbk_decision){
                   .kind = kind, .player = player, .entry = entry, .least = size, .most = size});
    return RBK_OK;
}

rbk_status rbki_ask_yes_no(rbk_mastery *table, uint16_t player, uint32_t entry, rbk_name label) {
    add_option(table, RBK_NO);
    add_option(table, RBK_YES);
    rbki_post_decision(table, (rbk_decision){.kind = RBK_DECISION_YES_NO,
                                             .player = player,
                                             .entry = entry,
                                             .label = label,
                                             .least = 1,
                                             .most = 1});
    return RBK_OK;
}

void rbki_give_answer(rbk_mastery *table, const uint32_t *options, size_t count) {
    COUNT(table, ANSWER) = 0;
    for (size_t i = 0; i < count; i++)
        *APPEND(uint32_t, table, ANSWER) = options[i];
    table->answered = table->decision.is_host ? 0 : table->decision.kind;
    rbki_close_decision(table);
}

void rbki_close_decision(rbk_mastery *table) {
    table->decision = (rbk_decision){0};
    COUNT(table, OPTIONS) = 0;
    table->stop = (rbk_stop){.kind = RBK_STOP_BUSY};
}

bool rbki_take_answer(rbk_mastery *table, uint16_t kind) {
    bool has_come = table->answered == kind;
    if (has_come)
        table->answered = 0;
    return has_come;
}
