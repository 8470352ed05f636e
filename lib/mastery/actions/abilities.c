#include "mastery/actions/abilities.h"

#include "mastery/rules/activity.h"
#include "mastery/rules/stats.h"
#include "mastery/state/log.h"
#include "mastery/state/masteries.h"
#include "mastery/state/moves.h"

struct tally {
    uint32_t abilities, silences;
};

static struct tally count_on_gone_cards(const rbk_mastery *table) {
    struct tally gone = {0};
    FOR_EACH_CARD_IN(card, table, zone_bit(RBK_ZONE_GONE)) {
        FOR_EACH_ABILITY(ability, table, card->abilities, older) {
            gone.abilities++;
            gone.silences += ability->info.kind == RBK_ABILITY_SILENCE;
        }
    }
    return gone;
}

rbk_status rbki_make_room_for_abilities(rbk_mastery *table, uint32_t more, uint32_t silences,
                                        rbk_error *error) {
    struct tally all = {COUNT(table, ABILITIES) - table->removed_abilities + more,
                        table->silences + silences};
    bool is_full =
        all.abilities > RBK_MASTERY_MAX_ABILITIES || all.silences > RBK_MASTERY_MAX_SILENCES;
    /* The abilities of gone cards do not count, and make way when they have to. */
    struct tally gone = is_full ? count_on_gone_cards(table) : (struct tally){0};
    if (all.abilities - gone.abilities > RBK_MASTERY_MAX_ABILITIES ||
        table->last_ability > LAST_ID - more)
        return FAIL_LIMIT(error, "abilities", RBK_MASTERY_MAX_ABILITIES);
    if (all.silences - gone.silences > RBK_MASTERY_MAX_SILENCES)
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
                               rbk_error *error) {
    if (!rbki_find_mastery(table, ability->mastery))
        return FAIL_MASTERY(error, table, ability->mastery);
    if (rbki_find_built_in(ability->mastery))
        return FAIL(error, RBK_ILLEGAL_ACTION, "built-in", "a built-in mastery cannot be changed");
    if (rbki_templates_of(table, ability->mastery).count == RBK_MASTERY_MAX_DEFINED_ABILITIES)
        return FAIL_LIMIT(error, "abilities", RBK_MASTERY_MAX_DEFINED_ABILITIES);
    TRY(rbki_reserve(table, TEMPLATES, 1, error));
    *APPEND(struct ability_data, table, TEMPLATES) = *ability;
    return RBK_OK;
}

static uint32_t add(rbk_mastery *table, const struct ability_data *ability) {
    uint32_t id = rbki_add_ability(table, ability);
    if (ability->kind == RBK_ABILITY_POWER && !ability->holder) {
        rbk_event event = {.kind = RBK_EVENT_EFFECT,
                           .ability = id,
                           .player = ability->controller,
                           .amount = ability->amount,
                           .label = ability->label,
                           .tag = ability->tag};
        rbki_set_cause(table, &event);
        rbki_note(table, &event);
    }
    return id;
}

/* An effect of RBK_ABILITY_FLAG_FIXED as it is for one card of its set. */
static struct ability_data fixed_to(struct inquiry *ask, struct ability_data effect,
                                    const struct card *card) {
    effect.amount =
        rbki_amount_of(ask, &effect, (struct actor){effect.source, effect.controller}, card);
    effect.flags &= ~RBK_ABILITY_FLAG_FIXED;
    effect.per = effect.subject = 0;
    effect.type = effect.subtype = effect.except = 0;
    effect.card = card->info.id;
    /* A replacement spends this counter, and a trigger notes it. For the rest it chose the set. */
    if (!effect.event)
        effect.card_counter = 0;
    if (effect.kind == RBK_ABILITY_STATIC || effect.kind == RBK_ABILITY_ACTIVATED) {
        effect.holder = effect.card;
        effect.card = effect.controller = 0;
        effect.duration = effect.duration ? effect.duration : RBK_UNTIL_MOVED;
    }
    return effect;
}

static rbk_status add_for_each_card(rbk_mastery *table, const struct ability_data *effect,
                                    uint32_t *id, rbk_error *error) {
    struct actor actor = {effect->source, effect->controller};
    zone_set zones = effect->card ? ALL_ZONES : zones_meant(effect->from);
    uint32_t count = 0;
    struct inquiry *ask = INQUIRY(table);
    FOR_EACH_CARD_IN(card, table, zones)
        count += rbki_covers(ask, effect, actor, card, false);
    TRY(rbki_reserve(table, LOG, count, error));
    TRY(rbki_make_room_for_abilities(table, count, effect->kind == RBK_ABILITY_SILENCE ? count : 0,
                                     error));
    *id = count ? table->last_ability + 1 : 0;
    FOR_EACH_CARD_IN(card, table, zones) {
        if (count && rbki_covers(ask, effect, actor, card, false)) {
            struct ability_data one = fixed_to(INQUIRY(table), *effect, card);
            add(table, &one);
            count--;
        }
    }
    return RBK_OK;
}

rbk_status rbki_grant_ability(rbk_mastery *table, struct ability_data ability, uint32_t *id,
                              rbk_error *error) {
    const struct card *holder = find_card(table, ability.holder);
    *id = 0;
    if (ability.duration >= RBK_UNTIL_NEXT_TURN && !ability.whose_turn && !ability.mastery)
        ability.whose_turn = holder ? (uint8_t)holder->info.controller : ability.controller;
    if (holder || ability.mastery)
        ability.controller = 0;
    if (!ability.zone)
        ability.zone = RBK_ZONE_FIELD;
    if (ability.mastery)
        return add_template(table, &ability, error);
    if (ability.flags & RBK_ABILITY_FLAG_FIXED)
        return add_for_each_card(table, &ability, id, error);
    bool is_on_gone_card = find_in(table, attached_to(&ability), RBK_ZONE_GONE);
    TRY(rbki_make_room_for_abilities(table, 1, ability.kind == RBK_ABILITY_SILENCE, error));
    /* Making room may have forgotten that very card, and then the ability goes with it. */
    if (!is_on_gone_card || find_card(table, attached_to(&ability)))
        *id = add(table, &ability);
    return RBK_OK;
}
