/* Making, playing and inspecting board games in tests. Each function asserts that it succeeds. */
#ifndef TESTS_SUPPORT_GAMES_H
#define TESTS_SUPPORT_GAMES_H

#include "support/test.h"

#include <rulebook/rulebook.h>

#define MAGISTER_START "gksmb/aaaaa/5/AAAAA/GKSMB w"
#define WHITE_SETUP "DDDSDD/1D2D1/M4M"
#define BLACK_SETUP "m4m/1d2d1/ddsddd"
#define SASHAY_START BLACK_SETUP "/6/6/" WHITE_SETUP " w"

/* Returned by value, so that `position_of(game).is` needs no buffer. */
typedef struct text {
    char is[2048];
} text;

typedef struct move_list {
    size_t count;
    rbk_move at[RBK_MAX_MOVES];
} move_list;

typedef struct save {
    size_t size;
    unsigned char bytes[2048];
} save;

/* `options` and `position` are optional. */
rbk_game *new_game(int32_t system, const char *options, const char *position);
rbk_game *magister_at(const char *position);
rbk_game *sashay_at(const char *position);

/* A running game with random options, from a random setup or a random valid position. */
rbk_game *random_game(int32_t system, uint64_t *random);

/* Loads the first game of a record, whichever game that is. */
rbk_game *game_from(const char *record);

rbk_game *clone_of(const rbk_game *game);
rbk_game *view_of(const rbk_game *game, int32_t viewer);

/* Plays moves that have spaces between them. */
void play(rbk_game *game, const char *moves);
rbk_move move_of(const rbk_game *game, const char *written);
move_list moves_of(const rbk_game *game);
rbk_move random_move(const rbk_game *game, uint64_t *random);

/* Random play hardly ever repeats, so half of the time this takes the side's last move back. */
rbk_move repetitive_move(const rbk_game *game, uint64_t *random);

rbk_game_info info_of(const rbk_game *game);
rbk_move_info preview_of(const rbk_game *game, const char *written);
rbk_move_info last_move_of(const rbk_game *game);

int32_t square_named(const rbk_game *game, const char *name);

/* The names of a set's squares, in rising order with spaces between. */
text names_of(const rbk_game *game, uint64_t squares);
text position_seen(const rbk_game *game, int32_t viewer);
text position_of(const rbk_game *game);

/* Such as "white mate", or "ongoing none". */
text result_of(const rbk_game *game);
text record_of(const rbk_game *game, int32_t viewer);

/* A record from its first move to its result. */
text moves_text_of(const rbk_game *game);
save save_of(const rbk_game *game, int32_t viewer);

/* Equal in all but their revisions. */
void assert_same_game(const rbk_game *a, const rbk_game *b);
void assert_same_save(save a, save b);

#define assert_position(game, expected) assert_string_equal(position_of(game).is, expected)
#define assert_moves(game, expected) assert_string_equal(moves_text_of(game).is, expected)
#define assert_result(game, expected) assert_string_equal(result_of(game).is, expected)
#define assert_squares(game, set, expected) assert_string_equal(names_of(game, set).is, expected)
#define assert_targets(game, from, expected)                                                       \
    assert_squares(game, rbk_game_destinations(game, square_named(game, from)), expected)

/* `square` is the name of the square that the error is about, or "". */
void assert_illegal(rbk_game *game, const char *written, const char *reason, const char *square);

#define EACH_BOARD_GAME(system)                                                                    \
    for (int32_t system = RBK_SYSTEM_MAGISTER; (system) <= RBK_SYSTEM_SASHAY; (system)++)

#endif
