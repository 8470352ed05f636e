/*
 * A duel has no host, so it refuses at its start whatever could later stop the table for one.
 * Otherwise a listed move could lead to a dead end.
 */
#include "duel/duel.h"
#include "mastery/state/masteries.h"
#include "mastery/state/queue.h"
#include "mastery/state/translation.h"

static bool hands_off(const rbk_mastery *table, uint32_t root) {
    for (uint32_t each = root; each < after_block(table, root); each++) {
        const struct statement *statement = statement_at(table, each);
        if (statement->op >= HOSTS_COMMAND || is_hand_off(statement))
            return true;
    }
    return false;
}

static rbk_status refuse(const rbk_mastery *table, const char *what, rbk_name name,
                         rbk_error *error) {
    if (!name)
        return FAIL(error, RBK_INVALID_POSITION, "needs-host",
                    "%s needs a host to serve it, and a duel has none", what);
    return FAIL(error, RBK_INVALID_POSITION, "needs-host",
                "%s '%s' needs a host to serve it, and a duel has none", what,
                rbki_name_text(table, name));
}

rbk_status rbki_check_hostless_texts(const rbk_mastery *table, rbk_error *error) {
    FOR_EACH_OUTERMOST(root, table)
        if (!is_in_script(table, root) && hands_off(table, root))
            return refuse(table, "the text of", defined_name(table, root), error);
    return RBK_OK;
}

static bool ability_needs_host(const rbk_mastery *table, const struct ability_data *ability) {
    if (!ability->kind)
        return false;
    if (ability->kind == RBK_ABILITY_ASK_HOST ||
        ability->flags & (RBK_ABILITY_FLAG_CONDITIONAL | RBK_ABILITY_FLAG_TARGETED))
        return true;
    if (ability->statement)
        return hands_off(table, ability->statement);
    bool makes_entries = ability->kind == RBK_ABILITY_TRIGGERED ||
                         ability->kind == RBK_ABILITY_ACTIVATED ||
                         ability->flags & RBK_ABILITY_FLAG_REFLEXIVE;
    return makes_entries && !rbki_find_built_in(ability->mastery) &&
           !(ability->label == RBK_NAME_END_OF_SUPPRESSION && ability->source);
}

static rbk_status check_ability(const rbk_mastery *table, const struct ability_data *ability,
                                rbk_error *error) {
    if (!ability_needs_host(table, ability))
        return RBK_OK;
    const struct card *holder = find_card(table, ability->holder);
    rbk_name name = holder ? holder->info.name : ability->mastery;
    return name ? refuse(table, "an ability of", name, error)
                : refuse(table, "an ability", ability->label, error);
}

static rbk_status check_entry(const rbk_mastery *table, const struct entry *entry,
                              rbk_error *error) {
    bool is_hosts = !(entry->info.flags & RBK_ENTRY_FLAG_BUILT_IN) && !is_blank_card(&entry->info);
    if (is_hosts || entry->marks & ENTRY_UNCONFIRMED ||
        entry->info.flags & RBK_ENTRY_FLAG_TARGETED ||
        (entry->statement && hands_off(table, entry->statement)))
        return refuse(table, entry->info.source_name ? "an entry of" : "an entry",
                      entry->info.source_name, error);
    return RBK_OK;
}

rbk_status rbki_check_hostless_table(const rbk_mastery *table, rbk_error *error) {
    if (table->decision.is_host)
        return FAIL(error, RBK_INVALID_POSITION, "needs-host",
                    "the host's own question waits for an answer");
    TRY(rbki_check_hostless_texts(table, error));
    FOR_EACH_ITEM(struct ability, ability, table, ABILITIES)
        TRY(check_ability(table, &ability->info, error));
    FOR_EACH_ITEM(struct template, template, table, TEMPLATES)
        TRY(check_ability(table, &template->info, error));
    FOR_EACH_ITEM(struct entry, entry, table, ENTRIES)
        TRY(check_entry(table, entry, error));
    FOR_EACH_ITEM(struct interruption, paused, table, INTERRUPTIONS)
        if (paused->entry.info.id)
            TRY(check_entry(table, &paused->entry, error));
    if (is_resolving(table))
        TRY(check_entry(table, &table->resolving, error));
    for (uint32_t i = table->applied; i < COUNT(table, QUEUE); i++)
        if (action_at(table, i)->info.kind == RBK_EVENT_HAND_OFF)
            return refuse(table, "the action", action_at(table, i)->info.label, error);
    FOR_EACH_ITEM(struct action, held, table, HELD_ACTIONS)
        if (held->info.kind == RBK_EVENT_HAND_OFF)
            return refuse(table, "the action", held->info.label, error);
    return RBK_OK;
}
