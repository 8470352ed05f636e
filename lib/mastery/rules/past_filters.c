/* Whether the cards and players of a past event are those that a text asks about. */
#include "mastery/rules/sets.h"

/*
 * A group or a test is about the card as it was. A card on its way into play counts as an object.
 */
static bool past_card_fits(struct scope *scope, const struct node *clause,
                           const struct happening *past) {
    const struct card *now = find_card(scope->ask->table, past->event.info.card);
    struct card then = {.info = past->card, .altered = past->traits};
    if (!then.info.owner)
        return false;
    if (clause->op == SET_GROUP && !(zones_of_group(clause) & zone_bit(then.info.zone)) &&
        (clause->value & GROUP_NAMES_ZONES || !is_in_play(then.info.zone)))
        return false;
    bool is_unmoved =
        now && now->info.alias == past->event.card.alias && now->info.zone == then.info.zone &&
        now->info.controller == then.info.controller && !is_face_down(&then) && !is_face_down(now);
    const struct card *card = is_unmoved ? now : &then;
    return clause->op == SET_GROUP ? rbki_passes_all(scope, clause, card, false)
                                   : rbki_passes(scope, clause, card, false);
}

/* Whether a player, or a set of cards as it is now, takes in one of an event's parties. */
static bool past_party_fits(struct scope *scope, const struct node *who, struct visibility card,
                            uint32_t player) {
    if (who->op == PLAYER_OPPONENT)
        return player && player != scope->you;
    /* A name in a script may be that of a player. */
    if (who->op < SET_SELF || (who->op == SET_NAMED && !rbki_party(scope, who).card))
        return player && player == rbki_party(scope, who).player;
    return card.sees_card == EVERYONE && rbki_has_object(scope, who, card.alias);
}

static bool past_subject_fits(struct scope *scope, const struct node *who,
                              const struct happening *past) {
    const struct logged *event = &past->event;
    if (who->op == SET_GROUP)
        return past_card_fits(scope, who, past);
    return past_party_fits(scope, who, event->card, event->info.player);
}

bool rbki_fits_past(struct scope *scope, const struct node *clause, const struct happening *past) {
    const struct logged *event = &past->event;
    switch (clause->role) {
    case ROLE_WHO: return past_subject_fits(scope, clause, past);
    case ROLE_HOLDER: return past_party_fits(scope, clause, event->source, past->source_player);
    case ROLE_RECEIVER: return past_party_fits(scope, clause, event->target, 0);
    case ROLE_ONLY: return past_card_fits(scope, clause, past);
    case ROLE_EXCEPT: return !past_card_fits(scope, clause, past);
    default: return true;
    }
}
