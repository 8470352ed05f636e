/* Reading a mastery table or view by value. What is not there is read as all zeros. */
#ifndef CLI_TABLES_H
#define CLI_TABLES_H

#include <rulebook/mastery.h>

/* Returned by value, so that `name_text(...).text` lasts to the end of the expression. */
typedef struct spelling {
    char text[RBK_MASTERY_MAX_NAME_BYTES + 1];
} spelling;

/* Room for any list of ids that the library gives. INTO() makes the last arguments of its call. */
typedef struct id_list {
    size_t count;
    uint32_t of[RBK_MASTERY_MAX_CARDS];
} id_list;

#define INTO(ids) (ids).of, RBK_MASTERY_MAX_CARDS, &(ids).count

spelling name_text(const rbk_mastery *table, uint32_t name);
rbk_player player_at(const rbk_mastery *table, uint32_t number);
rbk_card card_at(const rbk_mastery *table, uint32_t id);
rbk_entry entry_at(const rbk_mastery *table, uint32_t id);
rbk_decision current_decision(const rbk_mastery *table);
rbk_mastery_info table_state(const rbk_mastery *table);
rbk_turn current_turn(const rbk_mastery *table);

#endif
