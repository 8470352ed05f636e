/* What the log says, with RBK_MASTERY_REASONS, of Bonuses and of triggers that did not fire. */
#include "mastery/engine/engine.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/bonuses.h"
#include "mastery/rules/unmet.h"
#include "mastery/state/names.h"

enum {
    /* One action can close the old champion's Bonus, open the new one's, and bring a mastery's. */
    MOST_BONUSES = 2 + RBK_MASTERY_MAX_DEFINED_ABILITIES
};

/* A reason is logged for everyone, so it must tell nothing of a card that someone cannot see. */
static bool is_public(const rbk_mastery *table, uint32_t id) {
    const struct card *card = find_card(table, id);
    return !card || rbki_visibility(card).sees_face == EVERYONE;
}

static rbk_name champion_name(const rbk_mastery *table, uint32_t player) {
    const struct card *champion = champion_of(table, player);
    return champion && !is_face_down(champion) ? champion->info.name : 0;
}

static rbk_name bonus_needed(const rbk_mastery *table, const struct ability *ability) {
    struct nodes clauses = clauses_of(table, ability);
    FOR_EACH_NODE(clause, clauses)
        if (clause->op == IF_BONUS && clause->role == ROLE_NEEDS && ability->info.kind)
            return clause->name;
    return 0;
}

static void note_bonuses_of(rbk_mastery *table, uint16_t player, const char *former_champion,
                            bool has_new_mastery) {
    rbk_name told[MOST_BONUSES] = {0};
    for (uint32_t i = 0, count = 0; i < COUNT(table, ABILITIES) && count < MOST_BONUSES; i++) {
        const struct ability *ability = ability_at(table, i);
        rbk_name bonus = bonus_needed(table, ability);
        for (uint32_t j = 0; j < count; j++)
            bonus = bonus == told[j] ? 0 : bonus;
        if (!bonus || !is_public(table, attached_to(&ability->info)) ||
            rbki_actor_in_place(table, ability, false).controller != player)
            continue;
        bool is_open = has_bonus(table, player, bonus);
        bool was_open = rbki_is_short_name(rbki_name_text(table, bonus), former_champion);
        if (is_open == was_open && (is_open || !has_new_mastery || !ability->info.mastery))
            continue;
        told[count++] = bonus;
        rbki_note(table,
                  &(rbk_event){.kind = is_open ? RBK_EVENT_BONUS_OPENED : RBK_EVENT_BONUS_LOCKED,
                               .player = player,
                               .label = bonus,
                               .cause = RBK_CAUSE_RULES});
    }
}

rbk_status rbki_explain_bonuses(rbk_mastery *table, rbk_status (*step)(rbk_mastery *)) {
    uint16_t players = table->state.players;
    rbk_name champions[RBK_MASTERY_MAX_PLAYERS + 1];
    uint32_t masteries[RBK_MASTERY_MAX_PLAYERS + 1];
    for (uint16_t player = 1; player <= players; player++) {
        champions[player] = champion_name(table, player);
        masteries[player] = player_of(table, player)->info.mastery_id;
    }
    /* The step may reserve in the log too, for the counters of a lost mastery. */
    TRY(rbki_reserve(table, LOG, MOST_BONUSES * players + RBK_MASTERY_MAX_COUNTER_KINDS, NULL));
    TRY(step(table));
    for (uint16_t player = 1; player <= players; player++) {
        bool has_new_mastery = masteries[player] != player_of(table, player)->info.mastery_id;
        if (has_new_mastery || champions[player] != champion_name(table, player))
            note_bonuses_of(table, player, rbki_name_text(table, champions[player]),
                            has_new_mastery);
    }
    return RBK_OK;
}

static void note_withheld(rbk_mastery *table, const struct ability *ability, uint16_t cause,
                          const rbk_event *event) {
    const struct ability_data *info = &ability->info;
    struct actor actor = rbki_actor_in_place(table, ability, true);
    if (!actor.controller)
        actor = rbki_actor_in_place(table, ability, false);
    rbk_event withheld = {.kind = RBK_EVENT_WITHHOLD,
                          .card = info->holder,
                          .ability = info->id,
                          .tag = info->tag,
                          .label = info->label,
                          .mastery = info->mastery,
                          .player = actor.controller,
                          .cause = cause,
                          .cause_event = event->id};
    if (cause == RBK_CAUSE_LOCKED && !info->hidden_from)
        put_unmet(&withheld, rbki_first_unmet(scope_of(inquiry_of(table), ability, actor, NULL),
                                              clauses_of(table, ability)));
    rbki_note(table, &withheld);
}

void rbki_note_withheld(rbk_mastery *table, const rbk_event *event) {
    /* The caller has gathered these once already, so SCRATCH has room and this cannot fail. */
    rbki_gather(table, event, GATHER_WITHHELD);
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++) {
        const struct ability *ability = gathered(table, i);
        bool tests_card = ability->info.card || ability->roles & (ITS_SUBJECTS | ITS_OCCASIONS);
        if (is_public(table, attached_to(&ability->info)) &&
            (!tests_card || is_public(table, event->card)))
            note_withheld(table, ability, (uint16_t)sorted_at(table, i)->extra, event);
    }
}
