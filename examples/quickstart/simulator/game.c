#include "game.h"

#include "guest.h"

static struct pile *pile_of(struct game *game, const struct card *card) {
    return &game->piles[card->owner][card->zone];
}

static void add_to_pile(struct pile *pile, struct card *card) {
    pile->cards[pile->count++] = card;
}

static void remove_from_pile(struct pile *pile, const struct card *card) {
    int kept = 0;
    for (int i = 0; i < pile->count; i++)
        if (pile->cards[i] != card)
            pile->cards[kept++] = pile->cards[i];
    pile->count = kept;
}

struct card *put_card(struct game *game, struct card card) {
    if (game->card_count == MAX_CARDS)
        return NULL;
    struct card *placed = &game->cards[game->card_count++];
    *placed = card;
    add_to_pile(pile_of(game, placed), placed);
    report_layout(game, placed);
    return placed;
}

void move_card(struct game *game, struct card *card, enum zone to) {
    report_move(game, card, to);
    remove_from_pile(pile_of(game, card), card);
    card->zone = to;
    card->damage = 0;
    card->killer = NULL;
    add_to_pile(pile_of(game, card), card);
}

int move_cards(struct game *game, int player, enum zone from, enum zone to, int most) {
    struct pile *pile = &game->piles[player][from];
    int moved = 0;
    for (; moved < most && pile->count; moved++)
        move_card(game, pile->cards[0], to);
    return moved;
}

int draw_cards(struct game *game, int player, enum zone to, int count) {
    int drawn = move_cards(game, player, DECK, to, count);
    game->has_lost[player] |= drawn < count;
    report_draw(game, player, to, drawn);
    return drawn;
}

void deal_damage(struct game *game, struct card *source, struct card *unit, int amount,
                 bool is_combat) {
    if (amount <= 0 || unit->zone != FIELD)
        return;
    unit->damage += amount;
    if (is_combat && unit->damage >= unit->life)
        unit->killer = source;
    report_damage(game, source, unit, amount, is_combat);
}

bool is_over(const struct game *game) {
    return game->has_lost[0] || game->has_lost[1];
}

static void check_state(struct game *game) {
    for (struct card *card = game->cards; card < game->cards + game->card_count; card++) {
        if (card->zone != FIELD || card->damage < card->life)
            continue;
        if (card->type == CHAMPION)
            game->has_lost[card->owner] = true;
        else
            move_card(game, card, GRAVEYARD);
    }
}

static void stack_triggers(struct game *game) {
    for (uint32_t trigger; (trigger = take_trigger(game));)
        game->stack[game->stack_size++] = (struct stack_item){.trigger = trigger};
}

static void resolve_stack(struct game *game) {
    for (;;) {
        /* What the damage triggered goes below what the deaths trigger. */
        stack_triggers(game);
        check_state(game);
        stack_triggers(game);
        if (is_over(game) || !game->stack_size)
            return;
        struct stack_item top = game->stack[--game->stack_size];
        if (top.action) {
            deal_damage(game, top.action, top.target, top.action->power, false);
            move_card(game, top.action, GRAVEYARD);
        } else {
            resolve_trigger(game, top.trigger);
        }
    }
}

void cast(struct game *game, struct card *action, struct card *target) {
    game->stack[game->stack_size++] = (struct stack_item){.action = action, .target = target};
    resolve_stack(game);
}

/* A defender with power always retaliates. */
void attack(struct game *game, struct card *attacker, struct card *defender) {
    report_attack(game, attacker, defender);
    resolve_stack(game);
    if (is_over(game))
        return;
    deal_damage(game, attacker, defender, attacker->power + attack_bonus(game), true);
    deal_damage(game, defender, attacker, defender->power, true);
    resolve_stack(game);
    report_step(game, RBK_EVENT_END_COMBAT);
}

void end_turn(struct game *game) {
    report_step(game, RBK_EVENT_END_PHASE);
    resolve_stack(game);
    for (int i = 0; i < game->card_count; i++)
        if (game->cards[i].type == ALLY)
            game->cards[i].damage = 0;
    report_step(game, RBK_EVENT_END_TURN);
    game->turn_player = 1 - game->turn_player;
    report_step(game, RBK_EVENT_BEGIN_TURN);
}
