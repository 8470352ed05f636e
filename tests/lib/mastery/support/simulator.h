/*
 * A simulator with its own cards, zones, stack, combat and state checks, which takes a table as its
 * guest. It knows no mastery: it reports what happens, and puts whatever triggers on its own stack.
 */
#ifndef TESTS_MASTERY_SIMULATOR_H
#define TESTS_MASTERY_SIMULATOR_H

#include <rulebook/mastery.h>

#include <stdbool.h>

enum {
    MOST_PIECES = 128
};

/* One of the simulator's cards. Of `card` it reads the owner, zone, types, stats and damage. */
struct piece {
    rbk_card card;
    const char *name;
    struct piece *killer; /* The unit whose combat damage was lethal. */
    uint32_t id;          /* What the guest calls it, or 0 until the guest has needed to know it. */
};

struct pile {
    struct piece *pieces[MOST_PIECES]; /* A deck's top card is first. */
    uint32_t count;
};

extern struct simulator {
    struct piece pieces[MOST_PIECES];
    uint32_t piece_count;
    struct pile piles[3][RBK_ZONE_GONE + 1]; /* By player and zone. */
    bool has_lost[3];
    uint16_t turn_player;
    rbk_mastery *guest;
    void (*decide)(rbk_mastery *asking); /* It answers what a mastery asks a player. */
} simulator;

/* Begins a game. The caller frees `simulator.guest`. */
void open_simulator(uint32_t flags, void (*decide)(rbk_mastery *asking));

struct piece *lay_piece(const char *name, rbk_card card);

/* Gives the guest's id for a card, and first mirrors the card if the guest does not know it. */
uint32_t mirror(struct piece *piece);

/* For what only the guest keeps, which is the masteries and the counters. */
void tell_guest(rbk_event event);

/* Each of these returns when the stack is empty or the game is over. A spell deals its power. */
void simulate_spell(struct piece *spell, struct piece *target);
void simulate_attack(struct piece *attacker, struct piece *defender);
void simulate_end_of_turn(void);

bool has_simulation_ended(void);

#endif
