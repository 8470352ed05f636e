/* A simulator with its own cards, zones, stack, combat and state checks. It knows no mastery: it
 * tells guest.c what happens, and puts whatever triggers on its own stack. */
#ifndef SIMULATOR_GAME_H
#define SIMULATOR_GAME_H

#include <rulebook/mastery.h>

#include <stdbool.h>

enum {
    PLAYERS = 2,
    MAX_CARDS = 128,
    MAX_STACK = 2 * MAX_CARDS /* Each card is cast or dies at most once before the stack empties. */
};

enum zone {
    DECK,
    HAND,
    MEMORY,
    FIELD,
    GRAVEYARD,
    BANISHMENT,
    ZONES
};

enum type {
    ACTION,
    ALLY,
    CHAMPION
};

struct card {
    const char *name;
    enum type type;
    bool is_specter;
    int owner; /* 0 or 1. */
    int power; /* Of an action, the damage that it deals. */
    int life;
    int damage;
    enum zone zone;
    struct card *killer; /* Whose combat damage was lethal. */
    uint32_t id;         /* What the library calls it; 0 until it has needed to know the card. */
};

struct pile {
    struct card *cards[MAX_CARDS]; /* A deck's top card is first. */
    int count;
};

/* Either an action with its target, or one of the library's triggers. */
struct stack_item {
    struct card *action, *target;
    uint32_t trigger;
};

struct game {
    struct card cards[MAX_CARDS];
    int card_count;
    struct pile piles[PLAYERS][ZONES];
    struct stack_item stack[MAX_STACK];
    int stack_size;
    int turn_player;
    bool has_lost[PLAYERS];
    rbk_mastery *table;
    void (*decide)(rbk_mastery *table); /* Answers what a mastery asks a player. */
};

/* Sets up a card in `card.zone`. Returns null if the game holds MAX_CARDS already. */
struct card *put_card(struct game *game, struct card card);

/* The instructions of effects. Those that return a number say how many cards moved. */
void move_card(struct game *game, struct card *card, enum zone to);
int move_cards(struct game *game, int player, enum zone from, enum zone to, int most);
int draw_cards(struct game *game, int player, enum zone to, int count);
void deal_damage(struct game *game, struct card *source, struct card *unit, int amount,
                 bool is_combat);

/* What the turn player does. Each returns when the stack is empty or the game is over. */
void cast(struct game *game, struct card *action, struct card *target);
void attack(struct game *game, struct card *attacker, struct card *defender);
void end_turn(struct game *game);

bool is_over(const struct game *game);

#endif
