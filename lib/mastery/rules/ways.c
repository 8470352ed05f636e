#include "mastery/rules/ways.h"

#include "mastery/rules/activity.h"
#include "mastery/rules/bonuses.h"
#include "mastery/rules/elements.h"
#include "mastery/rules/leveling.h"
#include "mastery/rules/phases.h"
#include "mastery/rules/stats.h"
#include "mastery/state/entries.h"

static bool has_own_right(const rbk_mastery *table, const struct play *play,
                          const struct card *card) {
    return play->wording & SAYS_NOW || (card->info.owner == play->player &&
                                        (card->info.zone == RBK_ZONE_HAND || is_unbestowed(card) ||
                                         rbki_usual_play(table, card) == RBK_EVENT_MATERIALIZE));
}

static bool permits(struct inquiry *ask, const struct ability *permit, const struct play *play,
                    const struct card *card) {
    const rbk_mastery *table = ask->table;
    if (permit->info.kind != RBK_ABILITY_PERMIT || is_used_up(table, permit))
        return false;
    struct actor actor = rbki_actor_for(ask, permit, play->card, false);
    return (actor.controller == play->player || permit->wording & SAYS_ANYONE) &&
           rbki_covers(ask, permit, actor, card, false);
}

/* Only one alternative cost applies, so a waiver goes only with a permit that sets no cost. */
static const struct ability *plain_permit(struct inquiry *ask, const struct play *play,
                                          const struct card *card) {
    FOR_EACH_COST_RULE(rule, ask->table, card, IS_PERMIT)
        if (permits(ask, rule, play, card) && !(rule->info.stats & RBK_STAT_COST) &&
            !(rule->wording & SAYS_FREE))
            return rule;
    return NULL;
}

static bool take_way(const struct play *play, struct way *way, const struct ability *permit,
                     const struct ability *waiver) {
    way->id = waiver ? waiver->info.id : permit ? permit->info.id : 0;
    way->permit = permit;
    way->waiver = waiver;
    way->wording =
        play->wording | (waiver ? SAYS_FREE : 0) | (permit ? permit->wording & ALL_WORDING : 0);
    return true;
}

bool rbki_next_way(struct inquiry *ask, const struct play *play, struct way *way) {
    const rbk_mastery *table = ask->table;
    const struct card *card = played_card(table, play);
    bool is_first = !way->has_begun, is_own = !card || has_own_right(table, play, card);
    way->has_begun = true;
    if (card && is_in_play(card->info.zone))
        return false;
    if (is_first && is_own)
        return take_way(play, way, NULL, NULL);
    while (card &&
           (way->cursor = next_cost_rule(table, card, IS_PERMIT | SAYS_WAIVES, way->cursor))) {
        const struct ability *rule = way->cursor, *permit = NULL;
        /* An instruction to play a card is a permission itself, and no other is needed. */
        if (!(play->wording & SAYS_NOW) && permits(ask, rule, play, card))
            return take_way(play, way, rule, NULL);
        if (rbki_cost_rule_actor(ask, rule, SAYS_WAIVES, card).controller &&
            !(play->wording & SAYS_FREE) && !((play->wording ^ rule->wording) & SAYS_STARCALLED) &&
            (is_own || (permit = plain_permit(ask, play, card))))
            return take_way(play, way, permit, rule);
    }
    return false;
}

uint16_t rbki_verb_of_way(const rbk_mastery *table, const struct card *card,
                          const struct way *way) {
    if (card->info.zone == RBK_ZONE_PANTHEON)
        return RBK_EVENT_BESTOW;
    if (way->wording & SAYS_MATERIALIZE ||
        (way->wording & SAYS_PLAY && rbki_cost_kind(table, card) == RBK_STAT_MEMORY))
        return RBK_EVENT_MATERIALIZE;
    return way->permit || way->wording & SAYS_NOW ? RBK_EVENT_ACTIVATE
                                                  : rbki_usual_play(table, card);
}

bool rbki_waives_test(struct inquiry *ask, const struct ability *rule, uint32_t wording,
                      const struct card *card, uint32_t player) {
    return rbki_cost_rule_actor(ask, rule, wording, card).controller == player &&
           rbki_is_about_this_play(ask, rule, card);
}

static bool is_test_waived(struct inquiry *ask, uint32_t wording, const struct card *card,
                           uint32_t player, uint16_t verb) {
    uint16_t outer = ask->verb;
    bool is_found = false;
    ask->verb = verb;
    FOR_EACH_COST_RULE(rule, ask->table, card, wording)
        is_found = is_found || rbki_waives_test(ask, rule, wording, card, player);
    ask->verb = outer;
    return is_found;
}

bool rbki_is_fast(struct inquiry *ask, const struct card *card, uint32_t player, uint16_t verb) {
    return card->info.speed == RBK_SPEED_FAST || has_word(ask, card, WORD_FAST_ACTIVATION) ||
           is_test_waived(ask, SAYS_FAST, card, player, verb);
}

bool rbki_is_own_phase(const rbk_mastery *table, uint32_t player, uint16_t phase) {
    return player == table->state.turn_player && current_phase(table) == phase &&
           allows_slow_speed(table);
}

static rbk_status check_moment(const rbk_mastery *table, const struct play *play, uint16_t phase,
                               rbk_error *error) {
    if (rbki_is_own_phase(table, play->player, phase))
        return RBK_OK;
    return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, play->ability ? play->ability : play->card, "slow",
                      "that needs your own %s phase, an empty stack and no combat",
                      phase == RBK_PHASE_MAIN ? "main" : "materialize");
}

static rbk_status check_locks(struct inquiry *ask, const struct card *card, uint32_t player,
                              rbk_error *error) {
    const rbk_mastery *table = ask->table;
    const struct card *champion = champion_of(table, player);
    int32_t level = keyword_of(ask, card, table->words[WORD_LEVEL_LOCKED]).amount;
    if (level > (champion ? champion->info.level : 0))
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, card->info.id, "level-locked",
                          "that card needs a champion whose printed level is at least %d",
                          (int)level);
    if (has_word(ask, card, WORD_CLASS_LOCKED) &&
        !rbki_shares(table, player, RBK_SHARED_CLASS, card, 0))
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, card->info.id, "class-locked",
                          "that card needs a champion of its class");
    return RBK_OK;
}

rbk_status rbki_check_right_to_play(struct inquiry *ask, const struct play *play,
                                    const struct way *way, rbk_error *error) {
    const rbk_mastery *table = ask->table;
    bool is_timed = !(way->wording & (SAYS_NOW | SAYS_FAST));
    if (play->ability) {
        const struct ability *ability = find_ability(table, play->ability);
        bool is_slow = ability && ability->info.flags & RBK_ABILITY_FLAG_SLOW;
        return is_timed && is_slow ? check_moment(table, play, RBK_PHASE_MAIN, error) : RBK_OK;
    }
    const struct card *card = find_card(table, play->card);
    uint16_t verb = rbki_verb_of_way(table, card, way);
    if (is_timed && verb == RBK_EVENT_MATERIALIZE)
        TRY(check_moment(table, play, RBK_PHASE_MATERIALIZE, error));
    else if (is_timed && !rbki_is_fast(ask, card, play->player, verb))
        TRY(check_moment(table, play, RBK_PHASE_MAIN, error));
    if (card_is(card, RBK_NAME_CHAMPION))
        TRY(rbki_check_next_level(ask, card, error));
    if (!(way->wording & SAYS_ANY_ELEMENT) && rbki_missing_element(ask, play->player, card) &&
        !is_test_waived(ask, SAYS_ANY_ELEMENT, card, play->player, verb))
        return rbki_check_elements(ask, play->player, card, error);
    return check_locks(ask, card, play->player, error);
}

/* A text's price is worked out for the entry, so that it can depend on X and on `uses`. */
static int32_t own_price(struct inquiry *ask, const struct entry *entry) {
    const struct ability *ability = find_ability(ask->table, entry->info.ability);
    struct scope scope = scope_of_entry(ask, entry);
    const struct node *price = argument_of(ask->table, entry->statement, ROLE_VALUE);
    if (!ability)
        return 0;
    if (price && ability->info.per == RBK_PER_TEXT)
        return rbki_number(&scope, price);
    return rbki_amount_of(ask, ability, (struct actor){scope.self, scope.you},
                          find_card(ask->table, scope.self), NULL);
}

int32_t rbki_price_of_ability(struct inquiry *ask, const struct entry *entry) {
    const struct card *card = find_card(ask->table, entry->info.source);
    int64_t price = own_price(ask, entry);
    FOR_EACH_COST_RULE(rule, ask->table, card, SAYS_ABILITIES) {
        struct actor actor = rbki_cost_rule_actor(ask, rule, SAYS_ABILITIES, card);
        price += actor.controller && is_about_label(rule, entry->info.label)
                     ? rbki_amount_of(ask, rule, actor, card, NULL)
                     : 0;
    }
    return as_signed_amount(ask, price);
}
