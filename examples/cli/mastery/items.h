/* The value of a question: a list of words and names, often of one. */
#ifndef CLI_MASTERY_ITEMS_H
#define CLI_MASTERY_ITEMS_H

#include "names.h"

typedef struct item {
    spelling name;
    spelling other_name; /* It answers to this too: a card's own name, or an entry's source. */
    uint32_t id;
    bool is_taken;
} item;

/* Whoever makes a list frees its `items`. */
typedef struct item_list {
    session *game;
    const rbk_mastery *table; /* The session's table, or a view of it. */
    item *items;
    size_t count, capacity;
    bool is_ordered; /* An expectation must then give the items in this order. */
} item_list;

static inline item_list new_list(session *game) {
    return (item_list){.game = game, .table = game->now.table};
}

void add_text(item_list *list, const char *text, uint32_t id);
void add_number(item_list *list, int64_t number);

/* Each adds nothing for 0. */
void add_name(item_list *list, uint32_t name);
void add_player(item_list *list, uint32_t player);
void add_directions(item_list *list, uint32_t directions);
void add_card(item_list *list, uint32_t card);
void add_entry(item_list *list, uint32_t entry);

/*
 * Calls `add` for each of `ids`, which a call with that `status` has filled in. Where a view may
 * not know the list, this adds the one word `secret`. So do the two functions after it.
 */
void add_each(item_list *list, void (*add)(item_list *list, uint32_t id), const id_list *ids,
              rbk_status status);
void add_zone(item_list *list, uint32_t player, uint32_t zone);
void add_options(item_list *list);

/* If it `answers_to_holder`, a script may also call the ability by its card's name. */
void add_ability(item_list *list, uint32_t ability, bool answers_to_holder);
void add_abilities(item_list *list, uint32_t card);

/* Whether the options of a kind of decision are cards. */
bool is_about_cards(uint16_t kind);

/* Whether a script may call the item by that name. */
bool answers_to(const item *one, const char *name);

/* Takes an item of that name that is not taken yet, or gives null. It prefers a full name. */
const item *take_item(item_list *list, const char *name);

/* Answers the question that `words` start with, for `expect`, `if`, `let` or `show`. */
item_list answer_question(session *game, const word *words);

/* Prints the list as a script would spell it, and then `after`. */
void print_items(FILE *stream, const item_list *list, const char *after);
void print_name(FILE *stream, const char *name);

#endif
