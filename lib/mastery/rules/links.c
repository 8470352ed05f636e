#include "mastery/rules/links.h"

#include "mastery/rules/activity.h"
#include "mastery/rules/expressions.h"

uint32_t rbki_find_link_text(const rbk_mastery *table, uint32_t definition) {
    if (!definition || (!table->words[WORD_LINK] && !table->words[WORD_LINK_SHIELD]))
        return 0;
    FOR_EACH_IN_BLOCK(each, table, definition) {
        const struct statement *statement = statement_at(table, each);
        if (statement->op == DO_ABILITY && statement->kind == RBK_ABILITY_STATIC &&
            argument_of(table, each, ROLE_TARGETS))
            return each;
    }
    return 0;
}

/* A given ability may be any object's. Any other has one bearer, and is done with after that. */
static struct card *next_bearer(const rbk_mastery *table, struct linker linker) {
    if (is_given(&linker.ability->info))
        return next_card(table, zone_bit(RBK_ZONE_FIELD), linker.card);
    return linker.card ? NULL : find_on_field(table, linker.ability->info.holder);
}

bool rbki_next_linker(struct inquiry *ask, struct linker *linker) {
    const rbk_mastery *table = ask->table;
    if (!linker->ability)
        linker->ability = linked(table, table->listeners.links);
    while (linker->ability) {
        linker->card = next_bearer(table, *linker);
        if (!linker->card)
            linker->ability = linked(table, linker->ability->next);
        else if (rbki_actor_for(ask, linker->ability, linker->card->info.id, false).source ==
                 linker->card->info.id)
            return true;
    }
    return false;
}

bool rbki_can_link_to(struct inquiry *ask, struct linker linker, const struct card *object) {
    if (!object || object == linker.card || object->info.zone != RBK_ZONE_FIELD)
        return false;
    const struct node *group =
        argument_of(ask->table, linker.ability->info.statement, ROLE_TARGETS);
    struct actor actor = {linker.card->info.id, linker.card->info.controller};
    struct scope scope = scope_of(ask, linker.ability, actor, NULL);
    return !group || rbki_is_in_set(&scope, group, object);
}
