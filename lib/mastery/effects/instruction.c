#include "mastery/effects/instruction.h"
#include "mastery/rules/entry_sets.h"

rbk_status rbki_read_speaker(struct instruction *doing) {
    const struct node *speaker = argument(doing, ROLE_SPEAKER);
    doing->speaker = speaker ? rbki_party(&doing->scope, speaker) : (struct party){0};
    if (!speaker)
        return RBK_OK;
    TRY(check_scope(&doing->scope));
    if (!doing->speaker.player)
        return FAIL_TO_DO(doing, "what stands before the colon is nobody");
    doing->scope.you = doing->speaker.player;
    if (doing->speaker.card)
        doing->scope.self = doing->speaker.card;
    return RBK_OK;
}

rbk_status rbki_collect(struct instruction *doing, const struct node *set) {
    rbk_mastery *table = doing->table;
    uint32_t index = (uint32_t)(set - node_at(table, 0)); /* Making room may move the node. */
    COUNT(table, SCRATCH) = 0;
    if (is_lost(&doing->scope, set))
        return RBK_OK;
    TRY(rbki_reserve(table, SCRATCH, COUNT(table, CARDS), doing->error));
    FOR_EACH_IN_SET(each, &doing->scope, node_at(table, index))
        if (COUNT(table, SCRATCH) < COUNT(table, CARDS))
            *APPEND(struct sorted, table, SCRATCH) = (struct sorted){.value = each.card->info.id};
    return check_scope(&doing->scope);
}

static uint32_t entry_of_set(struct instruction *doing, const struct node *set) {
    const rbk_mastery *table = doing->table;
    const rbk_event *event = doing->scope.event;
    /* "Whenever you activate an ability, copy it" means that ability, whatever its card has. */
    if (set->op == SET_IT && event && event->entry && doing->scope.it == event->card)
        return rbki_find_stacked(table, event->entry) ? event->entry : 0;
    for (uint32_t i = table->stacked; i-- > 0;) {
        const struct card *source = find_card(table, entry_at(table, i)->info.source);
        if (source && rbki_is_in_set(&doing->scope, set, source))
            return entry_at(table, i)->info.id;
    }
    return 0;
}

static rbk_status topmost_entry(struct instruction *doing, uint32_t *entry) {
    const struct node *meant = argument(doing, ROLE_ENTRY);
    const char *name = rbki_name_text(doing->table, meant->name);
    *entry =
        meant->op == SET_NAMED ? rbki_entry_named(doing->table, name) : entry_of_set(doing, meant);
    TRY(check_scope(&doing->scope));
    if (!*entry && meant->op == SET_NAMED)
        return FAIL_NAME(doing->error, "nothing on the stack is called '%s'", name);
    return *entry ? RBK_OK : FAIL_TO_DO(doing, "that card has no entry on the stack");
}

rbk_status rbki_collect_entries(struct instruction *doing, uint32_t role) {
    rbk_mastery *table = doing->table;
    COUNT(table, SCRATCH) = 0;
    TRY(rbki_reserve(table, SCRATCH, table->stacked + 1, doing->error));
    const struct node *set = argument(doing, role);
    uint32_t cursor = 0;
    for (const struct entry *each; COUNT(table, SCRATCH) < table->stacked &&
                                   (each = rbki_next_entry_meant(&doing->scope, set, &cursor));)
        *APPEND(struct sorted, table, SCRATCH) =
            (struct sorted){.value = each->info.id, .extra = each->info.source};
    return check_scope(&doing->scope);
}

rbk_status rbki_entries_meant(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    TRY(rbki_collect_entries(doing, ROLE_ENTRY));
    if (COUNT(table, SCRATCH))
        return RBK_OK;
    if (rbki_means_entries(&doing->scope, argument(doing, ROLE_ENTRY)))
        return FAIL_TO_DO(doing, "there is no such entry on the stack");
    uint32_t entry;
    TRY(topmost_entry(doing, &entry));
    *APPEND(struct sorted, table, SCRATCH) = (struct sorted){.value = entry};
    return RBK_OK;
}
