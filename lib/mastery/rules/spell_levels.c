#include "mastery/rules/spell_levels.h"

#include "mastery/rules/activity.h"

enum {
    ELYSIAN_LEVELS = 2
};

/*
 * Whether the text being evaluated belongs to the activation of this card. Off the field, that
 * takes in its effects on prices and its permissions, since those apply as it is activated.
 */
static bool is_being_activated(const struct scope *scope, const struct card *card) {
    if (scope->entry)
        return !scope->entry->ability && scope->entry->source == card->info.id &&
               !(scope->entry->flags & (RBK_ENTRY_FLAG_MATERIALIZED | RBK_ENTRY_FLAG_BESTOWED)) &&
               (!scope->entry->kind || scope->entry->kind == RBK_ENTRY_CARD);
    const struct ability_data *ability = scope->ability;
    return ability && !zone_fits(RBK_ZONE_FIELD, card->info.zone) &&
           (card->info.zone == RBK_ZONE_STACK || ability->kind > RBK_ABILITY_ACTIVATED);
}

static bool has_elysian_aura(struct inquiry *ask, uint32_t player) {
    FOR_EACH_CARD(object, ask->table, player, RBK_ZONE_FIELD)
        if (rbki_keyword_of_party(ask, object->info.id, player,
                                  ask->table->words[WORD_ELYSIAN_AURA])
                .is_there)
            return true;
    return false;
}

int32_t rbki_spell_levels(const struct scope *scope, uint32_t player) {
    const rbk_mastery *table = scope->ask->table;
    const struct card *card = find_card(table, scope->self);
    if (!card || player != scope->you || !has_trait(card, RBK_NAME_SPELL) ||
        !is_being_activated(scope, card))
        return 0;
    /* Until the card is on the stack, the levels that it will take are still its player's. */
    bool is_activated = card->info.zone == RBK_ZONE_STACK || (scope->entry && scope->entry->id);
    int32_t levels = is_activated ? card->empowerment : player_of(table, player)->empowerment;
    bool is_aenean = table->words[WORD_ELYSIAN_AURA] && table->words[WORD_AENEAN] &&
                     card->info.owner == player && has_trait(card, table->words[WORD_AENEAN]);
    return is_aenean && has_elysian_aura(scope->ask, player) ? levels + ELYSIAN_LEVELS : levels;
}
