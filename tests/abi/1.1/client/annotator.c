/*
 * A program that opens a file of games and annotates one. Like those of 1.0, the programs in this
 * folder must run unchanged on every later library, and assert only what is promised.
 */
#include "../../1.0/client/check.h"

#include <rulebook/rulebook.h>

enum {
    D2_E3 = 8 * 25 + 14
};

static const char FILE_OF_GAMES[] = "[Variant \"magister\"]\n\n1. a4 *\n\n"
                                    "[Black Bob]\n[Variant \"magister\"]\n\n"
                                    "1. a3 e3 2. Kc3+? {Too early} *\n";

static rbk_game *read_the_sound_game(void) {
    size_t size = strlen(FILE_OF_GAMES);
    rbk_bookmark mark = {.size = sizeof mark};
    rbk_error error = {.size = sizeof error};
    rbk_game *game;
    CHECK(rbk_read_game(FILE_OF_GAMES, size, &mark, 0, NULL, &game, &error) == RBK_ILLEGAL_MOVE);
    CHECK(error.line == 3 && mark.offset == 0);
    OK(rbk_skip_game(FILE_OF_GAMES, size, &mark, NULL));
    OK(rbk_read_game(FILE_OF_GAMES, size, &mark, 0, NULL, &game, NULL));
    CHECK(mark.games == 2 && mark.offset == size && rbk_game_warning_count(game) == 1);
    OK(rbk_game_get_warning(game, 0, &error));
    SAME(error.reason, "mistyped-tag");
    CHECK(error.line == 5);
    return game;
}

static void read_annotations(const rbk_game *game) {
    char text[200];
    uint8_t glyph;
    rbk_move_info move = {.size = sizeof move};
    CHECK(rbk_game_has_annotations(game) && rbk_game_quiet_plies(game) == 1);
    OK(rbk_game_write_comment(game, 3, RBK_COMMENT_AFTER, text, sizeof text, NULL));
    SAME(text, "Too early");
    OK(rbk_game_list_glyphs(game, 3, &glyph, 1, NULL));
    CHECK(glyph == RBK_GLYPH_MISTAKE);
    OK(rbk_game_get_node_move(game, 3, &move));
    SAME(move.notation, "Kc3+");
    OK(rbk_game_describe_move(game, &move, text, sizeof text, NULL));
    CHECK(strstr(text, "c3"));
}

static void find_a_better_move(rbk_game *game) {
    int32_t node;
    const uint8_t good = RBK_GLYPH_GOOD;
    OK(rbk_game_add_move(game, 2, D2_E3, &node, NULL));
    OK(rbk_game_set_comment(game, node, RBK_COMMENT_BEFORE, "Better is", NULL));
    OK(rbk_game_set_glyphs(game, node, &good, 1, NULL));

    rbk_game *there;
    rbk_move_info move = {.size = sizeof move};
    OK(rbk_game_clone_at(game, node, &there, NULL));
    OK(rbk_game_get_move(there, 2, &move));
    CHECK(move.capture_count == 1 && move.captured_squares[0] == 14);
    CHECK(move.captured_sides[0] == RBK_BLACK && move.captured_pieces[0] == RBK_MAGISTER_ACOLYTE);

    rbk_node_info info = {.size = sizeof info};
    OK(rbk_game_promote_variation(game, node, &node, NULL));
    OK(rbk_game_get_node(game, node, &info));
    CHECK(node == 3 && info.flags & RBK_NODE_MAIN_LINE && info.parent == 2 &&
          info.move_number == 2);
    CHECK(rbk_game_hash(game) == rbk_game_hash(there));
    OK(rbk_game_delete_variation(game, info.alternative, NULL));
    OK(rbk_game_get_node(game, node, &info));
    CHECK(info.alternative == RBK_NONE);
    rbk_game_free(there);
}

int main(void) {
    rbk_game *game = read_the_sound_game();
    read_annotations(game);
    find_a_better_move(game);
    OK(rbk_game_clear_annotations(game));
    CHECK(!rbk_game_has_annotations(game) && rbk_game_plies(game) == 3);
    rbk_game_free(game);
    return 0;
}
