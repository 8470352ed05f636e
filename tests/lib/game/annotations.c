/* Comments, glyphs and variations: through records and saves, and through the calls that edit them.
 */
#include "support/allocator.h"
#include "support/games.h"
#include "support/snapshot.h"

#include <stdio.h>

#define MAGISTER "[Variant \"magister\"]\n\n"
#define SASHAY "[FEN \"" SASHAY_START "\"]\n\n"
#define NESTED MAGISTER "1. a3 (1. b3 axb3 (1... e3 {deep}) 2. axb3) (1. c3) 1... e3 {last} *"

static rbk_node_info node_of(const rbk_game *game, int32_t node) {
    rbk_node_info info = {.size = sizeof info};
    assert_ok(rbk_game_get_node(game, node, &info));
    return info;
}

static rbk_move_info move_at(const rbk_game *game, int32_t node) {
    rbk_move_info info = {.size = sizeof info};
    assert_ok(rbk_game_get_node_move(game, node, &info));
    return info;
}

static text comment_of(const rbk_game *game, int32_t node, int32_t place) {
    text comment;
    assert_ok(rbk_game_write_comment(game, node, place, comment.is, sizeof comment.is, NULL));
    return comment;
}

static rbk_game *game_at(const rbk_game *game, int32_t node) {
    rbk_game *copy = NULL;
    assert_ok(rbk_game_clone_at(game, node, &copy, NULL));
    return copy;
}

static int32_t add(rbk_game *game, int32_t node, const char *move) {
    rbk_game *there = game_at(game, node);
    assert_ok(rbk_game_add_move(game, node, move_of(there, move), &node, NULL));
    rbk_game_free(there);
    return node;
}

/* A record, a save and a clone must each give the same record again. */
static void assert_survives(const rbk_game *game) {
    snapshot record = snapshot_record(game, RBK_REFEREE), saved = snapshot_save(game, RBK_REFEREE);
    rbk_game *copies[] = {clone_of(game), new_game(info_of(game).system, NULL, NULL),
                          new_game(info_of(game).system, NULL, NULL)};
    assert_ok(rbk_game_load_record(copies[1], record.bytes, record.size, NULL, NULL));
    assert_ok(rbk_game_load_save(copies[2], saved.bytes, saved.size, NULL));
    assert_true(snapshots_match(saved, snapshot_save(copies[2], RBK_REFEREE)));
    for (size_t i = 0; i < COUNT_OF(copies); i++) {
        snapshot again = snapshot_record(copies[i], RBK_REFEREE);
        assert_int_equal(again.size, record.size);
        assert_memory_equal(again.bytes, record.bytes, record.size);
        free(again.bytes);
        rbk_game_free(copies[i]);
    }
    free(record.bytes);
}

TEST(annotations_survive_loading_and_saving) {
    static const char *const CASES[][2] = {
        {"{Before} 1. Kc3+! {Early} $14 (1. a3 e3 {Quiet} (1... b3)) 1... bxc3 *",
         "{Before} 1. Kc3+ $1 $14 {Early} (1. a3 e3 {Quiet} (1... b3)) 1... bxc3 *"},
        {"1. a3 { good } { [%clk 0:05:00] } e3 *", "1. a3 {good} {[%clk 0:05:00]} 1... e3 *"},
        {"1. a3 ({Or} 1. b3) {Back} (1. c3) {again} e3 *",
         "1. a3 ({Or} 1. b3) (1. c3) {Back} {again} 1... e3 *"},
        {"1. a3 (1. b3 (1. c3) e3) *", "1. a3 (1. b3 e3) (1. c3) *"},
        {"1. a3!! e3?? 2. b3!? +- = $255 $300 $0 *",
         "1. a3 $3 e3 $4 2. b3 $5 $18 $10 $255 {$300} *"},
        {"1. a3\xc2\xb1 e3 \xe2\x81\x88 *", "1. a3 $16 e3 $6 *"},
        {"1. a3 {one\r\ntwo\rthree} *", "1. a3 {one\ntwo\nthree} *"},
        {"1. a3 ; a } b\r\n  ;  c\ne3 ; plain\n*", "1. a3 ; a } b\n;  c\n1... e3 {plain} *"},
        {"1. a3 (1. b3 ; }\n) *", "1. a3 (1. b3 ; }\n) *"},
        {"1. a3 (1. b3 1-0) 0-1 {After the result}", "1. a3 (1. b3 {1-0}) {After the result} 0-1"},
        {"1. a3 (1. b3 e3 2. Mh9 {x} (2. c3)) e3 *",
         "1. a3 (1. b3 e3 2. Mh9 {x} (2. c3)) 1... e3 *"},
        {"1. a3 (1. b3 (1. c3) e3 (a1) --) (1. d3) *",
         "1. a3 (1. b3 (1. c3) e3 (a1) --) (1. d3) *"},
        {"1. a3 ({only words}) ((1. b3)) () *", "1. a3 ({only words}) ((1. b3)) () *"},
        {"(1. b3) 1. a3 *", "{(1. b3)} 1. a3 *"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        text record;
        snprintf(record.is, sizeof record.is, MAGISTER "%s", CASES[i][0]);
        rbk_game *game = game_from(record.is);
        assert_moves(game, CASES[i][1]);
        assert_survives(game);
        rbk_game_free(game);
    }
}

TEST(comments_above_and_among_the_tags_belong_to_the_start) {
    rbk_game *game = game_from("; above\n[Event \"x\"] {among}\n" MAGISTER "1. a3 *");
    assert_moves(game, "{above} {among} 1. a3 *");
    assert_string_equal(comment_of(game, 0, RBK_COMMENT_AFTER).is, "above among");
    rbk_game_free(game);
}

TEST(variations_know_the_history_that_draw_requests_need) {
    rbk_game *game =
        game_from(SASHAY "a3a4 f6f5 a4a3 f5f6 a3a4= (3. a3a4) accept (3. a3a5=) (3. a3a4= accept)");
    assert_result(game, "draw repetition");
    int32_t plain = node_of(game, 5).alternative, refused = node_of(game, plain).alternative;
    assert_int_equal(move_at(game, plain).flags, RBK_MOVE_REPEATS);
    assert_int_equal(node_of(game, refused).flags, RBK_NODE_UNPLAYABLE);
    assert_int_equal(rbk_game_warning_count(game), 2);
    assert_survives(game);
    rbk_game_free(game);
}

TEST(a_front_end_walks_the_tree_and_gets_the_game_at_any_node) {
    rbk_game *game = game_from(NESTED);
    assert_int_equal(node_of(game, 0).parent, RBK_NONE);
    assert_int_equal(node_of(game, 1).flags, RBK_NODE_MAIN_LINE);
    assert_int_equal(node_of(game, 2).next, RBK_NONE);
    int32_t b3 = node_of(game, 1).alternative, c3 = node_of(game, b3).alternative;
    int32_t e3 = node_of(game, node_of(game, b3).next).alternative;
    assert_string_equal(move_at(game, c3).notation, "c3");
    assert_int_equal(node_of(game, c3).alternative, RBK_NONE);
    assert_int_equal(node_of(game, e3).parent, b3);
    assert_int_equal(node_of(game, e3).ply, 2);
    assert_int_equal(node_of(game, e3).move_number, 1);
    assert_int_equal(move_at(game, node_of(game, b3).next).captured_piece, RBK_MAGISTER_ACOLYTE);
    assert_string_equal(comment_of(game, e3, RBK_COMMENT_AFTER).is, "deep");

    rbk_game *there = game_at(game, e3);
    assert_moves(there, "1. b3 e3 *");
    rbk_game_free(there);
    assert_refused(rbk_game_clone_at(game, 3, &there, &error), RBK_INVALID_ARGUMENT,
                   "no-such-node");
    rbk_game_free(game);
}

TEST(comments_glyphs_and_moves_are_added_changed_and_deleted) {
    rbk_game *game = game_from(MAGISTER "1. a3 {old} (1. c3) {older} e3 *");
    uint64_t revision = rbk_game_revision(game);
    int32_t b3 = add(game, 0, "b3");
    assert_int_equal(add(game, 0, "b3"), b3);
    assert_int_equal(add(game, 0, "a3"), 1);
    add(game, b3, "e3");
    assert_ok(rbk_game_set_comment(game, b3, RBK_COMMENT_BEFORE, " Better is ", NULL));
    assert_ok(rbk_game_set_comment(game, 1, RBK_COMMENT_AFTER, "new", NULL));
    assert_ok(rbk_game_set_glyphs(game, 1, (const uint8_t[]){RBK_GLYPH_BLUNDER, 13}, 2, NULL));
    assert_moves(game, "1. a3 $4 $13 {new} (1. c3) ({Better is} 1. b3 e3) 1... e3 *");
    uint8_t glyphs[2];
    assert_ok(rbk_game_list_glyphs(game, 1, glyphs, 2, NULL));
    assert_int_equal(glyphs[1], 13);

    assert_ok(rbk_game_set_comment(game, 1, RBK_COMMENT_AFTER, NULL, NULL));
    assert_ok(rbk_game_set_glyphs(game, 1, NULL, 0, NULL));
    assert_ok(rbk_game_delete_variation(game, b3, NULL));
    assert_true(rbk_game_has_annotations(game));
    assert_ok(rbk_game_delete_variation(game, node_of(game, 1).alternative, NULL));
    assert_false(rbk_game_has_annotations(game));
    assert_int_equal(rbk_game_revision(game), revision);

    assert_int_equal(add(game, 2, "b3"), 3);
    assert_moves(game, "1. a3 e3 2. b3 *");
    assert_refused(rbk_game_delete_variation(game, b3, &error), RBK_INVALID_ARGUMENT,
                   "no-such-node");
    assert_refused(rbk_game_delete_variation(game, 1, &error), RBK_INVALID_ARGUMENT, "main-line");
    assert_refused(rbk_game_add_move(game, 0, move_of(game, "a2a4"), NULL, &error),
                   RBK_ILLEGAL_MOVE, "wrong-shape");
    rbk_game_free(game);
}

TEST(a_comment_stays_text_whatever_it_holds) {
    static const char *const COMMENTS[] = {"} 1-0 [Event \"x\"] {", "a}\n\n%b\n ; c\n(",
                                           ") 2. b3 (", "%\n%"};
    for (size_t i = 0; i < COUNT_OF(COMMENTS); i++) {
        rbk_game *game = game_from(MAGISTER "1. a3 e3 *");
        assert_ok(rbk_game_set_comment(game, 1, RBK_COMMENT_AFTER, COMMENTS[i], NULL));
        rbk_game *again = game_from(record_of(game, RBK_REFEREE).is);
        assert_same_game(again, game);
        assert_string_equal(comment_of(again, 1, RBK_COMMENT_AFTER).is, COMMENTS[i]);
        rbk_game_free(again);
        rbk_game_free(game);
    }
}

TEST(promoting_swaps_lines_and_loses_nothing) {
    rbk_game *game = game_from(NESTED);
    assert_ok(rbk_game_resign(game, RBK_BLACK, NULL));
    uint64_t revision = rbk_game_revision(game);
    int32_t node = node_of(game, node_of(game, node_of(game, 1).alternative).next).alternative;
    assert_ok(rbk_game_promote_variation(game, node, &node, NULL));
    assert_moves(game, "1. a3 (1. b3 e3 {deep} (1... axb3 2. axb3)) (1. c3) 1... e3 {last} 1-0");
    assert_ok(rbk_game_promote_variation(game, node, &node, NULL));
    assert_moves(game, "1. b3 (1. a3 e3 {last}) (1. c3) 1... e3 {deep} (1... axb3 2. axb3) 1-0");
    assert_int_equal(node, 2);
    assert_result(game, "white resignation");
    assert_true(rbk_game_revision(game) > revision);
    assert_refused(rbk_game_promote_variation(game, node, NULL, &error), RBK_INVALID_ARGUMENT,
                   "main-line");
    rbk_game_free(game);
}

TEST(a_deleted_move_gives_way_to_its_alternative) {
    rbk_game *game = game_from(NESTED);
    assert_ok(
        rbk_game_delete_variation(game, node_of(game, node_of(game, 1).alternative).next, NULL));
    assert_moves(game, "1. a3 (1. b3 e3 {deep}) (1. c3) 1... e3 {last} *");
    rbk_game_free(game);
}

TEST(an_unplayable_variation_can_be_read_and_deleted) {
    rbk_game *game = game_from(MAGISTER "1. a3 (1. a4 {too far}) *");
    int32_t node = node_of(game, 1).alternative;
    assert_string_equal(comment_of(game, node, RBK_COMMENT_AFTER).is, "(1. a4 {too far})");
    assert_refused(rbk_game_promote_variation(game, node, NULL, &error), RBK_INVALID_ARGUMENT,
                   "unplayable");
    assert_ok(rbk_game_delete_variation(game, node, NULL));
    assert_moves(game, "1. a3 *");
    rbk_game_free(game);
}

TEST(what_is_undone_or_started_again_leaves_nothing_on_the_next_move) {
    rbk_game *game = game_from(MAGISTER "{start} 1. a3 {one} e3! {two} (1... b3) *");
    assert_ok(rbk_game_undo(game, NULL));
    play(game, "d3");
    assert_moves(game, "{start} 1. a3 {one} 1... d3 *");
    assert_ok(rbk_game_reset(game, NULL));
    assert_false(rbk_game_has_annotations(game));
    assert_ok(rbk_game_set_comment(game, 0, RBK_COMMENT_AFTER, "start", NULL));
    assert_ok(rbk_game_set_position(game, MAGISTER_START, NULL));
    assert_false(rbk_game_has_annotations(game));
    rbk_game_free(game);
}

TEST(whatever_withholds_a_spy_is_as_if_nobody_had_annotated) {
    rbk_game *game = game_from(SASHAY "{d3 it is} 1. a3a4!! (1. d3d5 e6e5) (1. d3d8) f6f5 *");
    rbk_game *plain = game_from(SASHAY "1. a3a4 f6f5 *");
    assert_ok(rbk_game_set_comment(game, 2, RBK_COMMENT_AFTER, "c6", NULL));
    for (int32_t viewer = RBK_WHITE; viewer <= RBK_SPECTATOR; viewer++) {
        rbk_game *view = view_of(game, viewer);
        assert_string_equal(record_of(game, viewer).is, record_of(plain, viewer).is);
        assert_same_save(save_of(game, viewer), save_of(plain, viewer));
        assert_same_save(save_of(view, RBK_REFEREE), save_of(plain, viewer));
        assert_int_equal(rbk_game_warning_count(view), 0);
        rbk_game_free(view);
    }
    assert_ok(rbk_game_resign(game, RBK_WHITE, NULL));
    assert_non_null(strstr(record_of(game, RBK_SPECTATOR).is, "{d3 it is}"));
    rbk_game_free(plain);
    rbk_game_free(game);
}

TEST(a_view_keeps_its_own_annotations_from_those_who_know_less) {
    rbk_game *game = game_from(SASHAY "1. a3a4 *"), *view = view_of(game, RBK_WHITE);
    assert_ok(rbk_game_set_comment(view, add(view, 0, "d3d5"), RBK_COMMENT_AFTER, "Run", NULL));
    assert_moves(view, "1. a3a4 (1. d3d5 {Run}) *");
    assert_non_null(strstr(record_of(view, RBK_WHITE).is, "{Run}"));
    assert_null(strstr(record_of(view, RBK_BLACK).is, "d3d5"));
    assert_survives(view);
    assert_ok(rbk_game_sample(view, 1, game, NULL));
    assert_false(rbk_game_has_annotations(game));
    rbk_game_free(view);
    rbk_game_free(game);
}

TEST(edits_cannot_nest_variations_deeper_than_a_record_may) {
    rbk_game *game = magister_at("4m/5/5/5/1M3 w");
    int32_t fork = 0, deepest = 0;
    for (int depth = 0; depth <= RBK_MAX_NESTING; depth++) {
        rbk_game *there = game_at(game, fork);
        rbk_move safe[2];
        move_list moves = moves_of(there);
        for (size_t i = 0, found = 0; found < 2; i++) {
            assert_ok(rbk_game_play(there, moves.at[i], NULL));
            if (moves_of(there).count > 2)
                safe[found++] = moves.at[i];
            assert_ok(rbk_game_undo(there, NULL));
        }
        assert_ok(rbk_game_add_move(game, fork, safe[0], NULL, NULL));
        assert_status(rbk_game_add_move(game, fork, safe[1], &deepest, NULL),
                      depth < RBK_MAX_NESTING ? RBK_OK : RBK_LIMIT);
        fork = deepest;
        rbk_game_free(there);
    }
    assert_survives(game);
    int32_t first = node_of(game, 1).alternative;
    assert_ok(rbk_game_promote_variation(game, first, NULL, NULL));
    assert_survives(game);
    rbk_game_free(game);
}

/* Wanders down the tree from the start. */
static int32_t random_node(const rbk_game *game, uint64_t *random) {
    int32_t node = 0;
    for (uint32_t steps = rbk_random_below(random, 12); steps; steps--) {
        rbk_node_info info = node_of(game, node);
        int32_t next = info.alternative != RBK_NONE && rbk_random_below(random, 2)
                           ? info.alternative
                           : info.next;
        node = next == RBK_NONE ? node : next;
    }
    return node;
}

/* Checks each node against the game that is played up to it, and returns how many there are. */
static int check_tree(const rbk_game *game, int32_t node) {
    int count = 1;
    for (int32_t child = node_of(game, node).next; child != RBK_NONE;
         child = node_of(game, child).alternative) {
        rbk_game *there = game_at(game, child);
        rbk_move_info moves[] = {move_at(game, child), last_move_of(there)};
        assert_memory_equal(&moves[0], &moves[1], sizeof moves[0]);
        assert_int_equal(node_of(game, child).parent, node);
        assert_int_equal(node_of(game, child).ply, rbk_game_plies(there));
        rbk_game_free(there);
        count += check_tree(game, child);
    }
    return count;
}

static void edit_at_random(rbk_game *game, uint64_t *random) {
    int32_t node = random_node(game, random);
    bool is_main = node_of(game, node).flags & RBK_NODE_MAIN_LINE;
    uint32_t choice = rbk_random_below(random, 16);
    rbk_game *there = game_at(game, node);
    if (choice < 9 && !rbk_game_result(there)) {
        rbk_move move = repetitive_move(there, random);
        if (move + 1 < info_of(game).action_count)
            assert_ok(rbk_game_add_move(game, node, move, NULL, NULL));
    } else if (choice < 11) {
        assert_ok(rbk_game_set_comment(game, node, node ? choice % 2 : 0, "Noted", NULL));
    } else if (choice < 14 && !is_main) {
        int before = check_tree(game, 0);
        assert_ok(rbk_game_promote_variation(game, node, &node, NULL));
        assert_int_equal(check_tree(game, 0), before);
        rbk_game *promoted = game_at(game, node);
        assert_same_game(promoted, there);
        rbk_game_free(promoted);
    } else if (choice == 14 && !is_main) {
        assert_ok(rbk_game_delete_variation(game, node, NULL));
    } else if (choice == 15) {
        rbk_game_undo(game, NULL);
    }
    rbk_game_free(there);
}

TEST(random_edits_keep_the_tree_sound) {
    uint64_t random = 1;
    int nodes = 0;
    EACH_BOARD_GAME(system) {
        for (int i = 0; i < 40; i++) {
            rbk_game *game = random_game(system, &random);
            for (int edit = 0; edit < 80; edit++)
                edit_at_random(game, &random);
            nodes += check_tree(game, 0) - (int)rbk_game_plies(game);
            assert_survives(game);
            rbk_game_free(game);
        }
    }
    assert_true(nodes > 400);
}

TEST(annotations_cost_memory_only_while_they_are_there) {
    heap counts = {0};
    rbk_allocator allocator = heap_allocator(&counts);
    rbk_game *game;
    assert_ok(rbk_game_new(RBK_SYSTEM_MAGISTER, NULL, &allocator, &game, NULL));
    play(game, "a3 e3");
    size_t played = counts.bytes, edited = 0;
    assert_ok(rbk_game_load_record(game, "1. a3 e3 *", strlen("1. a3 e3 *"), NULL, NULL));
    assert_int_equal(counts.bytes, played);
    for (int i = 0; i < 100; i++) {
        assert_ok(rbk_game_set_comment(game, 1, RBK_COMMENT_AFTER, "Again", NULL));
        assert_ok(rbk_game_delete_variation(game, add(game, 0, "b3"), NULL));
        edited = i ? edited : counts.bytes;
    }
    assert_int_equal(counts.bytes, edited);
    assert_ok(rbk_game_clear_annotations(game));
    assert_int_equal(counts.bytes, played);
    rbk_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(annotations_survive_loading_and_saving),
        cmocka_unit_test(comments_above_and_among_the_tags_belong_to_the_start),
        cmocka_unit_test(variations_know_the_history_that_draw_requests_need),
        cmocka_unit_test(a_front_end_walks_the_tree_and_gets_the_game_at_any_node),
        cmocka_unit_test(comments_glyphs_and_moves_are_added_changed_and_deleted),
        cmocka_unit_test(a_comment_stays_text_whatever_it_holds),
        cmocka_unit_test(promoting_swaps_lines_and_loses_nothing),
        cmocka_unit_test(a_deleted_move_gives_way_to_its_alternative),
        cmocka_unit_test(an_unplayable_variation_can_be_read_and_deleted),
        cmocka_unit_test(what_is_undone_or_started_again_leaves_nothing_on_the_next_move),
        cmocka_unit_test(whatever_withholds_a_spy_is_as_if_nobody_had_annotated),
        cmocka_unit_test(a_view_keeps_its_own_annotations_from_those_who_know_less),
        cmocka_unit_test(edits_cannot_nest_variations_deeper_than_a_record_may),
        cmocka_unit_test(random_edits_keep_the_tree_sound),
        cmocka_unit_test(annotations_cost_memory_only_while_they_are_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
