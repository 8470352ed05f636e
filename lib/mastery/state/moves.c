#include "mastery/state/moves.h"
#include "mastery/state/abilities.h"
#include "mastery/state/attack.h"
#include "mastery/state/counters.h"
#include "mastery/state/durability.h"
#include "mastery/state/entries.h"
#include "mastery/state/faces.h"
#include "mastery/state/history.h"
#include "mastery/state/knowledge.h"
#include "mastery/state/names.h"
#include "mastery/state/notes.h"
#include "mastery/state/queue.h"
#include "mastery/state/states.h"
#include "mastery/state/traits.h"

enum {
    PRINTED_FLAGS = RBK_CARD_TOKEN | RBK_CARD_HAS_POWER | RBK_CARD_HAS_LIFE
};

rbk_status rbki_make_room_for_card(rbk_mastery *table, rbk_error *error) {
    uint32_t held = COUNT(table, CARDS) - table->forgotten_cards, gone = 0;
    for (uint32_t player = 1; player <= table->state.players; player++)
        gone += zone_of(table, player, RBK_ZONE_GONE)->count;
    if (held - gone >= RBK_MASTERY_MAX_CARDS || table->last_card == LAST_ID)
        return FAIL_LIMIT(error, "cards", RBK_MASTERY_MAX_CARDS);
    TRY(rbki_reserve(table, CARDS, 1, error));
    if (held >= RBK_MASTERY_MAX_CARDS)
        rbki_forget_gone_cards(table);
    return RBK_OK;
}

/* Changes only its place, and its alias so that nobody can follow it through a hidden zone. */
static void relocate(rbk_mastery *table, struct card *card, uint16_t zone, uint16_t controller,
                     bool is_first) {
    struct position from = position_of(card, false);
    rbki_unlink_card(table, card);
    card->info.zone = zone;
    card->loaded_into = 0;
    card->info.controller = controller;
    card->leaves_for = 0;
    card->info.alias = next_id(&table->clock);
    rbki_link_card(table, card, is_first);
    rbki_renew_abilities(table, card);
    if (UNLIKELY(from.zone == RBK_ZONE_LINEAGE))
        rbki_reset_champion(table, from.controller);
    if (UNLIKELY(zone == RBK_ZONE_LINEAGE))
        rbki_reset_champion(table, controller);
}

static void follow(uint32_t *card, const struct card *covered, const struct card *top) {
    if (*card == covered->info.id)
        *card = top->info.id;
}

static void follow_in_event(rbk_event *event, const struct card *covered, const struct card *top) {
    follow(&event->card, covered, top);
    follow(&event->source, covered, top);
    follow(&event->target, covered, top);
}

static void follow_in_entry(struct entry *entry, const struct card *covered,
                            const struct card *top) {
    follow(&entry->info.source, covered, top);
    follow(&entry->attacker, covered, top);
    follow(&entry->info.target, covered, top);
    follow_in_event(&entry->trigger.info, covered, top);
}

/* Whatever is linked to a card becomes linked to `successor`, or to nothing if that is 0. */
static void pass_on_links(rbk_mastery *table, const struct card *card, uint32_t successor) {
    if (!table->words[WORD_LINK] && !table->words[WORD_LINK_SHIELD])
        return;
    FOR_EACH_ITEM(struct card, each, table, CARDS)
        if (each->link == card->info.id)
            each->link = successor;
}

/* A champion stays the same object as it levels, so whatever meant the old card means the new. */
static void hand_over(rbk_mastery *table, struct card *covered, struct card *top) {
    if (covered->info.damage)
        rbki_set_damage(table, top, covered->info.damage);
    rbki_set_damage(table, covered, 0);
    top->info.flags |= covered->info.flags & RBK_CARD_RESTED;
    covered->info.flags &= ~RBK_CARD_RESTED;
    top->info.states |= covered->info.states & (RBK_STATE_DISTANT | RBK_STATE_FOSTERED);
    covered->info.states &= FACE_STATES;
    top->hurt_on_turn = covered->hurt_on_turn;
    covered->hurt_on_turn = 0;
    pass_on_links(table, covered, top->info.id);
    rbki_hand_over_counters(table, covered->info.id, top->info.id);
    rbki_hand_over_effects(table, covered, top);
    rbki_hand_over_history(table, covered, top);
    rbki_hand_over_notes(table, covered, top);
    follow(&table->attack.attacker, covered, top);
    follow(&table->attack.deserter, covered, top);
    FOR_EACH_CARD_IN(card, table, zone_bit(RBK_ZONE_LOADED))
        follow(&card->loaded_into, covered, top);
    for (uint32_t i = 0; i < COUNT(table, DEFENDERS); i++)
        follow(&defender_at(table, i)->card, covered, top);
    for (uint32_t i = table->applied; i < COUNT(table, QUEUE); i++)
        if (action_at(table, i)->info.kind != RBK_EVENT_LEVEL_UP)
            follow_in_event(&action_at(table, i)->info, covered, top);
    for (uint32_t i = 0; i < COUNT(table, ENTRIES); i++)
        follow_in_entry(entry_at(table, i), covered, top);
    follow_in_entry(&table->resolving, covered, top);
    FOR_EACH_ITEM(struct interruption, waiting, table, INTERRUPTIONS)
        follow_in_entry(&waiting->entry, covered, top);
    FOR_EACH_ITEM(uint32_t, chosen, table, CHOSEN)
        follow(chosen, covered, top);
    FOR_EACH_ITEM(struct target, target, table, TARGETS)
        follow(&target->card, covered, top);
}

void rbki_crown(rbk_mastery *table, struct card *card) {
    uint16_t owner = card->info.owner;
    struct player *player = player_of(table, owner);
    struct card *covered = champion_of(table, owner);
    if (card->info.zone != RBK_ZONE_FIELD)
        relocate(table, card, RBK_ZONE_FIELD, owner, false);
    rbki_set_controller(table, card, owner);
    if (!covered) {
        player->champion_timestamp = card->info.alias;
    } else if (covered != card) {
        hand_over(table, covered, card);
        rbki_leave_combat(table, covered->info.id);
        rbki_show_front(table, covered);
        relocate(table, covered, RBK_ZONE_LINEAGE, owner, false);
        FOR_EACH_ABILITY(ability, table, card->abilities, older)
            if (is_printed(&ability->info))
                ability->timestamp = player->champion_timestamp;
    }
    player->info.champion = card->info.id;
    player->needs_champion = true;
    if (covered)
        rbki_reset_traits(table, covered);
    card->usual_controller = 0;
    table->layered_at = 0;
    table->has_layers |= !rbki_add_lineage_elements(table, card);
    rbki_find_bonus(table, owner);
    rbki_check_later(table, card);
}

/* A player may look at their hand, memory and objects, but at no other card they have not seen. */
static bool arrives_unseen(const struct card *card, struct position to) {
    return to.is_face_down && to.zone != RBK_ZONE_FIELD &&
           rbki_zone_audience(to.controller, to.zone) != 1U << to.controller &&
           !(rbki_visibility(card).sees_face >> to.controller & 1);
}

/* Most moves hide the card from nobody who knew it, on a table where nothing is remembered. */
static bool is_worth_following(const rbk_mastery *table, const struct card *card,
                               struct position to) {
    const struct sight *sight = &card->sight;
    return COUNT(table, KNOWN) || sight->marks || sight->seen_by || sight->placed ||
           to.is_face_down || to.zone == RBK_ZONE_DECK ||
           (to.zone <= RBK_ZONE_MEMORY && card->info.zone > RBK_ZONE_MEMORY);
}

void rbki_move_card(rbk_mastery *table, struct card *card, struct position to, bool is_first) {
    uint32_t from = card->info.zone;
    if (!to.controller)
        to.controller = (uint8_t)card->info.owner;
    card->left = position_of(card, false);
    bool is_unseen = arrives_unseen(card, to);
    bool is_followed = is_worth_following(table, card, to);
    audience knowers =
        is_followed ? rbki_follow_departure(table, card, audience_at(to, is_unseen), to.zone) : 0;
    card->marks = (card->info.flags & FORMER_FLAGS) | (is_unseen ? CARD_UNSEEN : 0);
    card->former_states = card->info.states;
    card->former_zone = card->left.zone;
    card->former_controller = card->left.controller;
    card->moved_by = table->resolving.info.id;
    card->usual_controller = 0;
    /* A card that has become a copy on its way to the field enters as that copy. */
    bool keeps_face = to.zone == RBK_ZONE_FIELD && card->info.states & RBK_STATE_COPIED;
    if (UNLIKELY(card->info.states)) {
        if (!keeps_face)
            rbki_show_front(table, card);
        card->info.states =
            states_carried(card->info.states, from, to.zone) | (card->info.states & FACE_STATES);
    }
    if (from == RBK_ZONE_FIELD) {
        card->info.flags &=
            PRINTED_FLAGS | (card->info.printed & RBK_PRINTED_IMMORTAL ? RBK_CARD_IMMORTAL : 0);
        if (card->info.id == table->attack.attacker || rbki_is_wielded(table, card->info.id))
            card->marks |= CARD_LEFT_ATTACK;
        rbki_leave_combat(table, card->info.id);
        rbki_strand_loaded_cards(table, card);
    }
    card->has_lost_durability = false;
    if (is_in_play(from) && !is_in_play(to.zone))
        card->info.flags &= ~RBK_CARD_EPHEMERAL;
    if (is_champion(table, card)) {
        player_of(table, card->info.owner)->info.champion = 0;
        table->layered_at = 0;
    }
    if (UNLIKELY(card->altered.is_set || card->printed_name))
        rbki_reset_traits(table, card);
    rbki_lose_track_of(table, card);
    card->info.flags &= ~RBK_CARD_FACE_DOWN;
    card->info.flags |= to.is_face_down ? RBK_CARD_FACE_DOWN : 0;
    rbki_set_damage(table, card, 0);
    /*
     * A card gets its link as it resolves, so it keeps that from the stack to the field. It also
     * keeps it for one move off the field, for its triggers to read.
     */
    if (from == RBK_ZONE_FIELD)
        pass_on_links(table, card, 0);
    else if ((from != RBK_ZONE_STACK && from != RBK_ZONE_OUTSIDE) || to.zone != RBK_ZONE_FIELD)
        card->link = 0;
    card->has_sought_link = card->link != 0;
    card->hurt_on_turn = 0;
    if (from != RBK_ZONE_STACK)
        card->empowerment = 0;
    card->killer = 0;
    card->fate = 0;
    card->banisher = 0;
    if (card->counter_kinds)
        rbki_retire_counters(table, card->info.id);
    FOR_EACH_ABILITY(ability, table, card->abilities, older)
        ability->is_ending = !is_printed(&ability->info) &&
                             !(keeps_face && is_copied_ability(table, card, &ability->info));

    uint32_t former_alias = card->info.alias;
    relocate(table, card, to.zone, to.controller, is_first);
    /* An object's abilities can speak of what was done as its card was played. */
    if (from == RBK_ZONE_STACK && card->definition &&
        (is_in_play(to.zone) || to.zone == RBK_ZONE_PANTHEON))
        rbki_inherit_notes(table, former_alias, card);
    if (is_followed)
        rbki_follow_arrival(table, card, knowers, is_first);
    if (to.zone == RBK_ZONE_FIELD && card_is(card, RBK_NAME_CHAMPION))
        rbki_crown(table, card);
    else if (to.zone == RBK_ZONE_FIELD)
        rbki_check_later(table, card);
    table->may_have_twins |= to.zone == RBK_ZONE_FIELD;
}

void rbki_settle_card(rbk_mastery *table, struct card *card) {
    bool ceases = card->info.flags & RBK_CARD_TOKEN && card->left.zone &&
                  !is_in_play(card->info.zone) && card->info.zone != RBK_ZONE_GONE;
    card->left = (struct position){0};
    card->marks &= ~CARD_LEFT_ATTACK;
    table->are_layers_fresh = false;
    rbki_settle_abilities(table, card);
    if (ceases)
        relocate(table, card, RBK_ZONE_GONE, card->info.owner, false);
}

void rbki_set_controller(rbk_mastery *table, struct card *card, uint16_t controller) {
    if (card->info.controller == controller)
        return;
    /* In guest mode combat is the host's, and so is this rule. */
    if (!is_guest(table))
        rbki_change_sides(table, card->info.id);
    rbki_unlink_card(table, card);
    card->info.controller = controller;
    rbki_link_card(table, card, false);
    rbki_check_later(table, card);
    table->must_review_all = true;
    table->may_have_twins = true;
    table->layered_at = 0;
}

/* Turns RBK_ZERO_STAT into a plain 0, and says whether the stat was that. */
static bool settle_zero(int32_t *stat) {
    bool is_zero = *stat == RBK_ZERO_STAT;
    *stat = is_zero ? 0 : *stat;
    return is_zero;
}

/* Gives a card the details in `wanted`. It must already be in the zone that those name. */
static void lay_out(rbk_mastery *table, struct card *card, rbk_card wanted) {
    uint16_t controller = wanted.controller;
    wanted.printed |= settle_zero(&wanted.cost) ? RBK_PRINTED_COST : 0;
    wanted.printed |= settle_zero(&wanted.durability) ? RBK_PRINTED_DURABILITY : 0;
    wanted.states = (wanted.states & ~FACE_STATES) | (card->info.states & FACE_STATES);
    card->is_level_zero |= settle_zero(&wanted.level);
    wanted.flags |= settle_zero(&wanted.power) ? RBK_CARD_HAS_POWER : 0;
    wanted.flags |= settle_zero(&wanted.life) ? RBK_CARD_HAS_LIFE : 0;
    wanted.id = card->info.id;
    wanted.alias = card->info.alias;
    wanted.controller = card->info.controller;
    if (wanted.zone == RBK_ZONE_MATERIAL &&
        (wanted.states ^ card->info.states) & RBK_STATE_PRESERVED)
        card->sight.seen_by = wanted.states & RBK_STATE_PRESERVED ? EVERYONE : 0;
    /* A host that has read a name which an effect gives, and sets it again, means no change. */
    if (card->printed_name && wanted.name == card->info.name)
        wanted.name = card->printed_name;
    card->printed_name = 0;
    card->usual_controller = controller == card->info.controller ? card->usual_controller : 0;
    table->has_had_states |= wanted.states != 0;
    card->info = wanted;
    rbki_sift_traits(card);
    table->layered_at = 0;
    if (card->altered.is_set)
        rbki_reset_traits(table, card);
    table->must_review_all |= card->abilities != 0;
    if (!is_face_down(card))
        card->marks &= ~CARD_UNSEEN;
    rbki_set_damage(table, card, wanted.damage);
    bool is_object = wanted.zone == RBK_ZONE_FIELD;
    if (is_object && (card_is(card, RBK_NAME_CHAMPION) || is_champion(table, card)))
        rbki_crown(table, card);
    else
        rbki_set_controller(table, card, controller);
    table->may_have_twins |= is_object;
    if (is_object)
        rbki_check_later(table, card);
    if (wanted.zone == RBK_ZONE_LINEAGE)
        for (uint32_t player = 1; player <= table->state.players; player++)
            rbki_reset_champion(table, player);
}

/* A card that is laid out on the field has the counters that it would have entered with. */
static void give_printed_durability(rbk_mastery *table, struct card *card) {
    if (card->info.zone == RBK_ZONE_FIELD && has_durability_stat(&card->info))
        rbki_give_durability(table, card, card->info.durability);
}

struct card *rbki_add_card(rbk_mastery *table, const rbk_card *info) {
    struct card *card = APPEND(struct card, table, CARDS);
    *card = (struct card){.info = *info};
    card->info.id = ++table->last_card;
    card->info.states = 0;
    card->info.alias = next_id(&table->clock);
    rbki_link_card(table, card, false);
    lay_out(table, card, *info);
    give_printed_durability(table, card);
    return card;
}

void rbki_set_card(rbk_mastery *table, struct card *card, rbk_card wanted) {
    uint32_t from = card->info.zone;
    bool was_open = rbki_visibility(card).sees_face == EVERYONE;
    bool is_disguised = wanted.zone != from || wanted.name != card->info.name ||
                        (wanted.states ^ card->info.states) & RBK_STATE_PRESERVED ||
                        (wanted.flags ^ card->info.flags) & RBK_CARD_FACE_DOWN;
    if (wanted.zone != from) {
        bool shows_other_face = card->info.states & FACE_STATES;
        if (is_champion(table, card))
            player_of(table, wanted.owner)->needs_champion = false;
        /* It moves face down, so that its old types cannot make it the champion. */
        rbki_move_card(table, card, (struct position){(uint8_t)wanted.zone, 0, true}, false);
        /* What the host has read and given back is of a face that the card no longer shows. */
        if (shows_other_face) {
            rbk_card front = card->info;
            front.zone = wanted.zone;
            front.controller = wanted.controller;
            front.flags = (front.flags & ~RBK_CARD_FACE_DOWN) | (wanted.flags & RBK_CARD_FACE_DOWN);
            wanted = front;
        }
        card->info.flags = 0;
        rbki_settle_card(table, card);
    }
    lay_out(table, card, wanted);
    /* Nobody sees how a card is laid out, so what they remember may no longer be true. */
    if (is_disguised && !was_open)
        rbki_forget_zone(table, wanted.owner, from);
    if (is_disguised)
        rbki_forget_zone(table, wanted.owner, wanted.zone);
    if (wanted.zone != from)
        give_printed_durability(table, card);
}

/* Closing the gaps only when they are an eighth of the pool keeps forgetting each card cheap. */
static void sweep_cards(rbk_mastery *table) {
    struct card *cards = ITEMS(struct card, table, CARDS);
    uint32_t *count = &COUNT(table, CARDS), kept = 0;
    for (; table->forgotten_cards && !cards[*count - 1].info.zone; --*count)
        table->forgotten_cards--;
    if (table->forgotten_cards <= *count / 8)
        return;
    for (uint32_t i = 0; i < *count; i++)
        if (cards[i].info.zone)
            cards[kept++] = cards[i];
    *count = kept;
    table->forgotten_cards = 0;
}

void rbki_forget_gone_cards(rbk_mastery *table) {
    for (uint32_t player = 1; player <= table->state.players; player++) {
        FOR_EACH_CARD(card, table, player, RBK_ZONE_GONE) {
            rbki_remove_abilities(table, &card->abilities);
            /* The first call makes its counters last-known ones, and the second drops those. */
            rbki_retire_counters(table, card->info.id);
            rbki_retire_counters(table, card->info.id);
            rbki_set_damage(table, card, 0);
            if (own_face_of(table, card))
                rbki_erase(table, FACES, rbki_lower_bound(table, FACES, card->info.id), 1);
            card->info.zone = 0;
            table->forgotten_cards++;
        }
        *zone_of(table, player, RBK_ZONE_GONE) = (struct zone){0};
    }
    table->has_gone_cards = false;
    sweep_cards(table);
}
