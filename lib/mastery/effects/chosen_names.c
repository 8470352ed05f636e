/* Choosing a card's name, or a type, class or element. The choice is public, and kept as a note. */
#include "mastery/effects/instruction.h"
#include "mastery/rules/last_known.h"
#include "mastery/state/decisions.h"
#include "mastery/state/knowledge.h"
#include "mastery/state/log.h"
#include "mastery/state/notes.h"

static void list_name(rbk_mastery *table, rbk_name name) {
    if (name)
        *APPEND(struct sorted, table, SCRATCH) = (struct sorted){.value = name};
}

/*
 * Sorts names that agree before `offset` by their spelling, eight bytes at a time. Their numbers
 * must not break a tie, since those tell which name some hidden card brought to the table first.
 */
static void sort_names(const rbk_mastery *table, struct sorted *names, size_t count,
                       size_t offset) {
    for (size_t i = 0; i < count; i++) {
        const char *text = rbki_name_text(table, names[i].value) + offset;
        for (size_t byte = 0; byte < sizeof names->key; byte++)
            names[i].key = names[i].key << 8 | (*text ? (unsigned char)*text++ : 0);
    }
    rbki_sort(names, count);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && names[end].key == names[first].key)
            end++;
        bool goes_on = names[first].key & UINT8_MAX;
        if (goes_on && names[first].value != names[end - 1].value)
            sort_names(table, names + first, end - first, offset + sizeof names->key);
    }
}

/* To offer every name on the table would tell what the other players' hidden cards are. */
static rbk_status offer_card_names(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    size_t most = (size_t)COUNT(table, CARDS) + COUNT(table, KNOWN);
    uint32_t you = doing->scope.you;
    COUNT(table, SCRATCH) = 0;
    TRY(rbki_reserve(table, SCRATCH, most, doing->error));
    TRY(rbki_reserve_options(table, most, doing->error));
    FOR_EACH_CARD_IN(card, table, ALL_ZONES)
        if (card->info.owner == you || rbki_visibility(card).sees_face & viewer_bit(you))
            list_name(table, card->info.name);
    FOR_EACH_ITEM(struct fact, fact, table, KNOWN)
        if (fact->viewer == you)
            list_name(table, fact->name);
    sort_names(table, sorted_at(table, 0), COUNT(table, SCRATCH), 0);
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++)
        if (!i || collected(table, i) != collected(table, i - 1))
            add_option(table, collected(table, i));
    return RBK_OK;
}

static rbk_status offer_listed_names(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    TRY(rbki_reserve_options(table, statement_of(doing)->node_count, doing->error));
    struct nodes arguments = arguments_of(table, doing->statement);
    FOR_EACH_NODE(each, arguments)
        if (each->role == ROLE_VALUE && !pool_has(table, OPTIONS, each->name))
            add_option(table, each->name);
    return RBK_OK;
}

/* Forgets the earlier choice, and makes room for one of `count` names. */
static rbk_status begin_choice(struct instruction *doing, uint32_t count) {
    rbk_mastery *table = doing->table;
    struct note note = rbki_blank_note(doing, 0);
    TRY(rbki_reserve(table, NOTES, count, doing->error));
    TRY(rbki_reserve(table, LOG, count, doing->error));
    rbki_forget_notes(table, &note);
    table->are_checks_due = true;
    set_outcome(table, true, count);
    return RBK_OK;
}

static void keep_name(struct instruction *doing, rbk_name name) {
    rbk_mastery *table = doing->table;
    struct note note = rbki_blank_note(doing, 0);
    rbk_event chosen = {.kind = RBK_EVENT_NAME,
                        .player = doing->scope.you,
                        .source = doing->scope.self,
                        .label = name};
    note.chosen = name;
    if (note.keeper)
        *APPEND(struct note, table, NOTES) = note;
    rbki_set_cause(table, &chosen);
    rbki_note(table, &chosen);
}

static rbk_status keep_answer(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    TRY(begin_choice(doing, COUNT(table, ANSWER)));
    table->answered = 0;
    FOR_EACH_ITEM(uint32_t, name, table, ANSWER)
        keep_name(doing, is_name(table, *name) ? (rbk_name)*name : 0);
    return RBK_OK;
}

/* A name outlasts the object that had it, which a remembered card does not. */
static rbk_status keep_names_of_cards(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    TRY(rbki_collect(doing, argument(doing, ROLE_CARDS)));
    TRY(begin_choice(doing, COUNT(table, SCRATCH)));
    const struct node *set = argument(doing, ROLE_CARDS);
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++) {
        const struct card *card = collected_card(table, i);
        keep_name(doing, rbki_read_name(table, card, rbki_is_last_known(&doing->scope, set, card)));
    }
    return RBK_OK;
}

rbk_status rbki_choose_name(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    if (is_about_names(table->answered))
        return keep_answer(doing);
    if (argument(doing, ROLE_CARDS))
        return keep_names_of_cards(doing);
    const struct node *number = argument(doing, ROLE_EXACTLY);
    bool is_listed = number;
    uint32_t count = is_listed ? (uint32_t)clamp_amount(rbki_number(&doing->scope, number)) : 1;
    TRY(check_scope(&doing->scope));
    TRY(is_listed ? offer_listed_names(doing) : offer_card_names(doing));
    count = count < COUNT(table, OPTIONS) ? count : COUNT(table, OPTIONS);
    if (!count) {
        COUNT(table, OPTIONS) = 0;
        return FAIL_TO_DO(doing, "there is no name to choose");
    }
    rbki_ask_in_text(doing,
                     (rbk_decision){.kind = is_listed ? RBK_DECISION_NAMES : RBK_DECISION_CARD_NAME,
                                    .least = count,
                                    .most = count});
    return RBK_OK;
}
