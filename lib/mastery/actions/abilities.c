#include "mastery/actions/abilities.h"

#include "mastery/rules/activity.h"
#include "mastery/state/counters.h"
#include "mastery/state/log.h"
#include "mastery/state/masteries.h"
#include "mastery/state/moves.h"

rbk_status rbki_make_room_for_abilities(rbk_mastery *table, uint32_t more, uint32_t silences,
                                        rbk_error *error) {
    uint32_t abilities = COUNT(table, ABILITIES) - table->removed_abilities + more;
    silences += table->silences;
    bool is_full = abilities > RBK_MASTERY_MAX_ABILITIES || silences > RBK_MASTERY_MAX_SILENCES;
    /* The abilities of gone cards do not count, since those cards can be forgotten to make room. */
    if (is_full) {
        FOR_EACH_CARD_IN(card, table, zone_bit(RBK_ZONE_GONE)) {
            FOR_EACH_ABILITY(ability, table, card->abilities, older) {
                abilities--;
                silences -= ability->info.kind == RBK_ABILITY_SILENCE;
            }
        }
    }
    if (abilities > RBK_MASTERY_MAX_ABILITIES || table->last_ability > LAST_ID - more)
        return FAIL_LIMIT(error, "abilities", RBK_MASTERY_MAX_ABILITIES);
    if (silences > RBK_MASTERY_MAX_SILENCES)
        return FAIL_LIMIT(error, "silences", RBK_MASTERY_MAX_SILENCES);
    if (more > 1) {
        TRY(rbki_reserve(table, ABILITIES, more, error));
        TRY(rbki_reserve(table, GIVEN, more, error));
    }
    if (is_full)
        rbki_forget_gone_cards(table);
    if (table->removed_abilities)
        rbki_sweep_abilities(table);
    return RBK_OK;
}

static rbk_status add_template(rbk_mastery *table, const struct ability_data *ability,
                               struct nodes clauses, rbk_error *error) {
    if (!rbki_find_mastery(table, ability->mastery))
        return FAIL_MASTERY(error, table, ability->mastery);
    if (rbki_find_built_in(ability->mastery))
        return FAIL(error, RBK_ILLEGAL_ACTION, "built-in", "a built-in mastery cannot be changed");
    if (rbki_templates_of(table, ability->mastery).count == RBK_MASTERY_MAX_DEFINED_ABILITIES)
        return FAIL_LIMIT(error, "abilities", RBK_MASTERY_MAX_DEFINED_ABILITIES);
    TRY(rbki_reserve(table, TEMPLATES, 1, error));
    struct template *added = APPEND(struct template, table, TEMPLATES);
    *added = (struct template){.info = *ability};
    for (size_t i = 0; i < count_nodes(clauses); i++)
        added->clauses[i] = clauses.first[i];
    return RBK_OK;
}

rbk_status rbki_grant_ability(rbk_mastery *table, struct ability_data ability, struct nodes clauses,
                              uint32_t *id, rbk_error *error) {
    const struct card *holder = find_card(table, ability.holder);
    *id = 0;
    if (ability.duration >= RBK_UNTIL_NEXT_TURN && !ability.whose_turn && !ability.mastery)
        ability.whose_turn = holder ? (uint8_t)holder->info.controller : ability.controller;
    if (holder || ability.mastery)
        ability.controller = 0;
    if (!ability.zone)
        ability.zone = RBK_ZONE_FIELD;
    if (ability.mastery)
        return add_template(table, &ability, clauses, error);
    bool is_on_gone_card = find_in(table, attached_to(&ability), RBK_ZONE_GONE);
    TRY(rbki_reserve(table, CLAUSES, count_nodes(clauses), error));
    TRY(rbki_make_room_for_abilities(table, 1, ability.kind == RBK_ABILITY_SILENCE, error));
    /* Making room may have forgotten that very card, and then the ability goes with it. */
    if (is_on_gone_card && !find_card(table, attached_to(&ability)))
        return RBK_OK;
    *id = rbki_add_ability(table, &ability, clauses);
    if (ability.kind == RBK_ABILITY_POWER && !ability.holder) {
        rbk_event event = {.kind = RBK_EVENT_EFFECT,
                           .ability = *id,
                           .player = ability.controller,
                           .amount = ability.amount,
                           .label = ability.label,
                           .tag = ability.tag};
        rbki_set_cause(table, &event);
        rbki_note(table, &event);
    }
    return RBK_OK;
}

void rbki_list_copy(rbk_mastery *table, const struct ability_data *ability, uint32_t card,
                    int32_t amount) {
    bool prevents_some =
        ability->kind == RBK_ABILITY_PREVENT || ability->kind == RBK_ABILITY_SHIELD;
    /* An amount of 0 would mean "prevent all", so a prevention that has come to 0 is left out. */
    if (prevents_some && ability->amount && amount <= 0)
        return;
    if (amount < 0 && (is_prevention(ability) || ability->kind == RBK_ABILITY_ENTER_WITH))
        amount = 0;
    if (!find_in(table, card, RBK_ZONE_GONE))
        *APPEND(struct sorted, table, SCRATCH) =
            (struct sorted){.value = card, .extra = (uint32_t)amount};
}

rbk_status rbki_grant_copies(rbk_mastery *table, const struct ability_data *ability,
                             struct nodes clauses, bool is_given_out, uint32_t *id,
                             rbk_error *error) {
    uint32_t count = COUNT(table, SCRATCH), added;
    if (count > 1) {
        TRY(rbki_reserve(table, LOG, count, error));
        TRY(rbki_reserve(table, CLAUSES, count * count_nodes(clauses), error));
        TRY(rbki_make_room_for_abilities(table, count,
                                         ability->kind == RBK_ABILITY_SILENCE ? count : 0, error));
    }
    *id = 0;
    for (uint32_t i = 0; i < count; i++) {
        struct ability_data copy = *ability;
        uint32_t card = sorted_at(table, i)->value;
        copy.amount = (int32_t)sorted_at(table, i)->extra;
        if (card)
            *(is_given_out ? &copy.holder : &copy.card) = card;
        if (is_given_out && !copy.duration)
            copy.duration = RBK_UNTIL_MOVED;
        TRY(rbki_grant_ability(table, copy, clauses, i ? &added : id, error));
    }
    return RBK_OK;
}

/* Only an ability in the pool can be evaluated, so the effect is put there for a moment. */
static rbk_status list_covered_cards(rbk_mastery *table, const struct template *wanted,
                                     rbk_error *error) {
    struct inquiry *ask = inquiry_of(table);
    COUNT(table, SCRATCH) = 0;
    TRY(rbki_reserve(table, SCRATCH, COUNT(table, CARDS), error));
    TRY(rbki_reserve(table, CLAUSES, MOST_CLAUSE_NODES, error));
    const struct ability *effect = rbki_append_ability(table, &wanted->info, clauses_in(wanted));
    struct actor actor = {effect->info.source, effect->info.controller};
    rbk_name counter = effect->info.card_counter;
    COUNT(table, ABILITIES)--;
    FOR_EACH_CARD_IN(card, table,
                     effect->info.card ? ALL_ZONES : zones_meant(effect->info.filter.from))
        if (rbki_covers(ask, effect, actor, card, false) &&
            (!counter || counters_on(table, card->info.id, counter)))
            rbki_list_copy(table, &effect->info, card->info.id,
                           as_signed_amount(ask, rbki_amount_of(ask, effect, actor, card, NULL)));
    COUNT(table, CLAUSES) = effect->first_clause;
    return rbki_unless_limited(ask, RBK_OK, error);
}

rbk_status rbki_grant_template(rbk_mastery *table, struct template *wanted, uint32_t *id,
                               rbk_error *error) {
    struct ability_data *info = &wanted->info;
    if (!(info->flags & RBK_ABILITY_FLAG_FIXED))
        return rbki_grant_ability(table, *info, clauses_in(wanted), id, error);
    TRY(list_covered_cards(table, wanted, error));

    /* Each copy has its card and its amount, so it drops the clauses that worked those out. */
    rbk_ability copy = rbki_ability_fields(info, clauses_in(wanted));
    bool is_given_out = copy.kind == RBK_ABILITY_STATIC || copy.kind == RBK_ABILITY_ACTIVATED;
    copy.flags &= ~RBK_ABILITY_FLAG_FIXED;
    copy.per = copy.subject = copy.type = copy.subtype = copy.except = 0;
    copy.card = 0;
    copy.card_counter = copy.event ? copy.card_counter : 0;
    rbki_translate_ability(&copy, wanted);
    return rbki_grant_copies(table, info, clauses_in(wanted), is_given_out, id, error);
}
