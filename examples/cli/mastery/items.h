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

/* Start with `game` and `table`, and free `items` at the end. */
typedef struct item_list {
    session *game;
    const rbk_mastery *table; /* The session's, or a view of it. */
    item *items;
    size_t count, capacity;
    bool is_unordered;
} item_list;

void add_text(item_list *list, const char *text, uint32_t id);
void add_number(item_list *list, int64_t number);

/* Each adds nothing for 0. */
void add_name(item_list *list, uint32_t name);
void add_player(item_list *list, uint32_t player);
void add_directions(item_list *list, uint32_t directions);
void add_card(item_list *list, uint32_t card);
void add_entry(item_list *list, uint32_t entry);

/* Each adds the one word `secret` where a view may not know. */
void add_zone(item_list *list, uint32_t player, uint32_t zone);
void add_options(item_list *list);

/* Calls `add` for each entry, from the top. */
void add_stack(item_list *list, void (*add)(item_list *list, uint32_t entry));

void add_abilities(item_list *list, uint32_t card);

/* Whether the options of a kind of decision are cards. */
bool is_about_cards(uint16_t kind);

bool answers_to(const item *one, const char *name);

/* Marks and returns the first item of that name that is not taken yet, or null. */
const item *take_item(item_list *list, const char *name);

/* Prints the list as a script would spell it. */
void print_items(FILE *stream, const item_list *list);
void print_name(FILE *stream, const char *name);

#endif
