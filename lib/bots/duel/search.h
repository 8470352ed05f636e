/*
 * The search of the duel's bot. It is a race among plans. A plan is a legal move together with the
 * choices that complete it, such as a card, its mode and its target. In each round the hidden cards
 * are dealt afresh, and every plan gets a trial in that same sample: the plan is played, habits
 * play on for both players until a later turn begins, and the position is judged. A plan that falls
 * too far behind the leader drops out.
 */
#ifndef RBKI_BOTS_DUEL_SEARCH_H
#define RBKI_BOTS_DUEL_SEARCH_H

#include "bots/duel/habits.h"

#include <rulebook/duel_bots.h>

enum {
    MOST_CHOICES = 4, /* Habit makes any further choices of a plan. */
    PLANS_PER_LINE = 12
};

struct plan {
    int64_t total;  /* The sum of its prospects in the rounds that are complete. */
    int32_t latest; /* Its prospect in the round under way. */
    int32_t lead;   /* The points behind that prospect, or 0 if the trial ended the game. */
    uint32_t line;
    enum restraint restraint;            /* That of its player, once the plan has been played. */
    rbk_duel_move shunned;               /* An attack that its player does without, or 0. */
    rbk_duel_move choices[MOST_CHOICES]; /* Any that are unused are 0. */
};

/* A legal move. The lines are in the order of their appeal. */
struct line {
    rbk_duel_move move;
    int32_t appeal;
    uint32_t twin; /* An earlier line whose trials stand for this one's, or else itself. */
    uint32_t plans, samples;
    int32_t deficit; /* How far the mean prospect of its best plan was behind the leader's. */
    bool is_overlooked;
};

struct trial {
    uint32_t plan, moves, choices;
    uint32_t judged;  /* How many turns have ended and been judged. */
    int32_t leads;    /* The sum of the leads after each of them. */
    bool is_planning; /* The plan's move has yet to run its course. */
};

struct rbk_duel_search {
    rbk_allocator allocator;
    /* The root is itself a sample, so the search never holds a secret of the real duel. */
    rbk_duel *root, *sample, *world;

    /* These three arrays share a block, with room for `capacity` lines. */
    struct plan *plans;     /* Those that are still in the race. */
    struct sorted *ranking; /* Its values are the indexes of the lines, from the best. */
    struct line *lines;
    uint32_t capacity, plan_count, line_count; /* There are no lines until it has started. */

    uint32_t player, turns, rounds;
    int32_t prospect;  /* That of the leader. */
    int32_t allowance; /* How much of that the level will give up to make habit's move. */
    uint64_t nodes, budget, random;
    struct trial trial;
    bool is_done, is_second_race;
    bool is_habit_harmful; /* The leader is a plan that does without habit's attack. */
};

static inline size_t room_for_lines(uint32_t count) {
    return count *
           (PLANS_PER_LINE * sizeof(struct plan) + sizeof(struct sorted) + sizeof(struct line));
}

static inline const struct line *line_at(const rbk_duel_search *search, uint32_t rank) {
    return &search->lines[search->ranking[rank].value];
}

static inline const struct line *tried_line(const rbk_duel_search *search,
                                            const struct line *line) {
    while (line != &search->lines[line->twin])
        line = &search->lines[line->twin];
    return line;
}

/* Sets up the race for the position of `root`. The arrays must have room for its moves. */
void rbki_start_race(rbk_duel_search *search, const rbk_bot_options *options);

/* Looks at one more node. It fails only for lack of memory. */
rbk_status rbki_advance_race(rbk_duel_search *search);

/* The line to play, going by the rounds that are complete. */
const struct line *rbki_chosen_line(const rbk_duel_search *search);

#endif
