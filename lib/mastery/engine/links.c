/* The keyword Link: a new object chooses its link, and one that has none goes. */
#include "mastery/rules/links.h"

#include "mastery/engine/engine.h"

static void make_link(rbk_mastery *table, struct card *card, uint32_t object) {
    card->link = object;
    card->has_sought_link = true;
    /* Its effects on life cover another card now. */
    table->must_review_all = table->must_check_all = true;
}

static struct linker first_seeker(rbk_mastery *table) {
    FOR_EACH_LINKER(each, inquiry_of(table))
        if (!each.card->has_sought_link)
            return each;
    return (struct linker){0};
}

bool rbki_is_link_sought(rbk_mastery *table) {
    return first_seeker(table).card;
}

bool rbki_has_link_arrived(rbk_mastery *table) {
    const struct card *seeker = is_guest(table) ? NULL : first_seeker(table).card;
    return seeker && seeker->former_zone && seeker->moved_by == table->resolving.info.id;
}

rbk_status rbki_choose_link(rbk_mastery *table) {
    struct inquiry *ask = inquiry_of(table);
    TRY(rbki_reserve_options(table, COUNT(table, CARDS), NULL));
    struct linker seeker = first_seeker(table);
    if (!seeker.card)
        return RBK_OK;
    if (rbki_take_answer(table, RBK_DECISION_CARDS) &&
        rbki_can_link_to(ask, seeker, find_card(table, answer_at(table, 0)))) {
        make_link(table, seeker.card, answer_at(table, 0));
        return RBK_OK;
    }
    /* An object may have been laid out while a player has Opportunity. */
    rbki_close_decision(table);
    FOR_EACH_CARD_IN(object, table, zone_bit(RBK_ZONE_FIELD))
        if (rbki_can_link_to(ask, seeker, object))
            add_option(table, object->info.id);
    if (COUNT(table, OPTIONS) <= 1) {
        make_link(table, seeker.card, COUNT(table, OPTIONS) ? option_at(table, 0) : 0);
        COUNT(table, OPTIONS) = 0;
        return RBK_OK;
    }
    rbki_post_decision(table, (rbk_decision){.kind = RBK_DECISION_CARDS,
                                             .player = seeker.card->info.controller,
                                             .label = seeker.ability->info.label,
                                             .least = 1,
                                             .most = 1});
    return RBK_OK;
}

static bool is_leaving(const rbk_mastery *table, const struct card *card) {
    for (uint32_t i = table->applied; i < COUNT(table, QUEUE); i++)
        if (action_at(table, i)->info.kind == RBK_EVENT_MOVE &&
            action_at(table, i)->info.card == card->info.id)
            return true;
    return false;
}

uint32_t rbki_count_linkers(rbk_mastery *table) {
    uint32_t count = 0;
    FOR_EACH_LINKER(each, inquiry_of(table))
        count++;
    return count;
}

void rbki_remove_unlinked(rbk_mastery *table) {
    FOR_EACH_LINKER(each, inquiry_of(table)) {
        if (rbki_can_link_to(inquiry_of(table), each, find_card(table, each.card->link)) ||
            table->inquiry.limit || is_leaving(table, each.card))
            continue;
        bool is_shield = each.ability->info.label == table->words[WORD_LINK_SHIELD];
        each.card->link = 0;
        enqueue(table,
                &(rbk_event){.kind = RBK_EVENT_MOVE,
                             .card = each.card->info.id,
                             .from = RBK_ZONE_FIELD,
                             .to = RBK_ZONE_GRAVEYARD,
                             .flags = is_shield ? RBK_FLAG_DESTROYED : RBK_FLAG_SACRIFICED,
                             .cause = RBK_CAUSE_RULES},
                ACTION_JOINED);
    }
}
