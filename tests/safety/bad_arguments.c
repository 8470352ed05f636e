/* Every function of the core, the board games and the bots. swept.cmake checks that none is missed.
 */
#include "arguments.h"
#include "support/snapshot.h"
#include "support/test.h"

#include <rulebook/bots.h>

#define GAME any_game("game")
#define SIDE between("side", RBK_WHITE, RBK_BLACK)
#define VIEWER between("viewer", RBK_WHITE, RBK_REFEREE)
#define SQUARE(wheel) between(wheel, 0, 47)
#define NEW_HANDLE (pick("handle", 1, 2) ? NULL : handle_slot())

static const char SETUP[] = "DDDSDD/1D2D1/M4M";
static const char RECORD[] = "[Variant \"magister\"]\n1. a3 *";

/* The game's own revision, or a stale one. */
static uint64_t any_revision(void) {
    const uint64_t values[] = {rbk_game_revision(GAME), 0, UINT64_MAX};
    return values[pick("revision", 1, COUNT_OF(values))];
}

TEST(keys) {
    SWEEP_KEY(rbk_status_key(between("status", RBK_OK, RBK_SECRET)));
    SWEEP_KEY(rbk_system_key(between("system", RBK_SYSTEM_MAGISTER, RBK_SYSTEM_DUEL)));
    SWEEP_KEY(rbk_side_key(VIEWER));
    SWEEP_KEY(rbk_result_key(between("result", RBK_ONGOING, RBK_DRAW)));
    SWEEP_KEY(rbk_ending_key(between("ending", RBK_ENDING_NONE, RBK_ENDING_QUIET_LIMIT)));
    SWEEP_KEY(rbk_sashay_kind_key(between("kind", RBK_SASHAY_SASHAY, RBK_SASHAY_PIROUETTE)));
    SWEEP_KEY(rbk_bot_level_key(between("level", RBK_BOT_BEGINNER, RBK_BOT_EXPERT)));
    SWEEP_KEY(rbk_game_piece_name(GAME, between("piece", 0, RBK_MAGISTER_ACOLYTE)));
    SWEEP_QUERY(rbk_status_message(between("status", RBK_OK, RBK_SECRET)), rbk_status_message(-1));
    SWEEP_QUERY(rbk_version_string(), NULL);
    SWEEP_QUERY(rbk_random_below(OUT(uint64_t), pick("bound", 1, 2) ? 0 : UINT32_MAX), 0);
}

static const rbk_magister_options *magister_options(void) {
    rbk_magister_options options = {sizeof options, between("limit", 0, RBK_MAX_PLIES),
                                    between("mate", 0, RBK_MAGISTER_MATE_DRAWS),
                                    between("quiet", 0, RBK_MAX_QUIET_LIMIT),
                                    between("bare", 0, RBK_MAGISTER_BARE_DRAW)};
    return memcpy(scratch(sizeof options), &options, sizeof options);
}

static const rbk_sashay_options *sashay_options(void) {
    rbk_sashay_options options = {sizeof options,
                                  between("limit", 0, RBK_MAX_PLIES),
                                  SIDE,
                                  between("both", 0, RBK_SASHAY_BOTH_SPIES_DRAW),
                                  between("arrival", 0, RBK_SASHAY_ARRIVAL_MUST_SURVIVE),
                                  between("quiet", 0, RBK_MAX_QUIET_LIMIT)};
    return memcpy(scratch(sizeof options), &options, sizeof options);
}

TEST(making_and_freeing) {
    const rbk_magister_options magister = {.size = sizeof magister, .move_limit = 9};
    const rbk_sashay_options sashay = {.size = sizeof sashay, .move_limit = 9};
    SWEEP(rbk_magister_new(input_struct("options", &magister, true), any_allocator(), NEW_HANDLE,
                           ERROR));
    SWEEP(rbk_magister_new(magister_options(), NULL, NEW_HANDLE, NULL));
    SWEEP(
        rbk_sashay_new(input_struct("options", &sashay, true), any_allocator(), NEW_HANDLE, ERROR));
    SWEEP(rbk_sashay_new(sashay_options(), NULL, NEW_HANDLE, NULL));
    SWEEP(rbk_game_new(between("system", RBK_SYSTEM_MAGISTER, RBK_SYSTEM_SASHAY),
                       pick("options", 1, 2) ? "\xff" : NULL, any_allocator(), NEW_HANDLE, ERROR));
    SWEEP(rbk_game_clone(GAME, NEW_HANDLE, ERROR));
    SWEEP(rbk_game_view(GAME, VIEWER, NEW_HANDLE, ERROR));
    SWEEP(rbk_game_check_no_viewer(GAME, ERROR));
    SWEEP(rbk_game_sample(GAME, UINT64_MAX, any_game("world"), ERROR));
    SWEEP_QUERY(rbk_magister_of(GAME), NULL);
    SWEEP_QUERY(rbk_sashay_of(GAME), NULL);
    SWEEP_QUERY(rbk_magister_game(rbk_magister_of(GAME)), NULL);
    SWEEP_QUERY(rbk_sashay_game(rbk_sashay_of(GAME)), NULL);
    rbk_game_free(NULL);
    rbk_magister_free(NULL);
    rbk_sashay_free(NULL);
}

TEST(looking) {
    SWEEP(rbk_game_get_info(GAME, output_struct(sizeof(rbk_game_info), false)));
    SWEEP_QUERY(rbk_game_turn(GAME), RBK_NONE);
    SWEEP_QUERY(rbk_game_plies(GAME), 0);
    SWEEP_QUERY(rbk_game_quiet_plies(GAME), 0);
    SWEEP_QUERY(rbk_game_result(GAME), RBK_ONGOING);
    SWEEP_QUERY(rbk_game_ending(GAME), RBK_ENDING_NONE);
    SWEEP_QUERY(rbk_game_revision(GAME), 0);
    SWEEP_QUERY(rbk_game_hash(GAME), 0);
    SWEEP_QUERY(rbk_game_piece_at(GAME, VIEWER, SQUARE("square"), optional("side", 4)), RBK_NONE);
    SWEEP_QUERY(rbk_game_piece_letter(GAME, between("piece", 0, RBK_MAGISTER_ACOLYTE)), 0);
    SWEEP_QUERY(rbk_game_destinations(GAME, SQUARE("from")), 0);
    SWEEP_QUERY(rbk_magister_attackers(rbk_magister_of(GAME), SIDE, between("square", 0, 24)), 0);
    SWEEP_QUERY(rbk_sashay_suspects(rbk_sashay_of(GAME), SIDE), 0);
    SWEEP(rbk_game_list_pieces(GAME, VIEWER, BUFFER(sizeof(uint64_t))));
    SWEEP(rbk_game_write_position(GAME, VIEWER, BUFFER(1)));
    SWEEP(rbk_game_write_options(GAME, BUFFER(1)));
    SWEEP(rbk_game_describe_result(GAME, BUFFER(1)));
}

TEST(moves) {
    SWEEP_QUERY(rbk_game_make_move(GAME, SQUARE("from"), SQUARE("to"), 0), UINT32_MAX);
    SWEEP_QUERY(rbk_game_make_move(GAME, 0, 1, between("flags", 0, RBK_MOVE_ACCEPTS)), UINT32_MAX);
    SWEEP(rbk_game_split_move(GAME, any_move(), optional("from", 4), optional("to", 4),
                              optional("flags", 4)));
    SWEEP(rbk_game_read_move(GAME, text("e4e3"), OUT(rbk_move), ERROR));
    SWEEP(rbk_game_write_move(GAME, any_move(), BUFFER(1)));
    const rbk_move_info accepting = {.size = sizeof accepting, .flags = RBK_MOVE_ACCEPTS};
    SWEEP(rbk_game_describe_move(GAME, input_struct("info", &accepting, false), BUFFER(1)));
    SWEEP(rbk_game_list_moves(GAME, BUFFER(sizeof(rbk_move))));
    SWEEP(rbk_game_check(GAME, any_move(), output_struct(sizeof(rbk_move_info), true), ERROR));
    SWEEP(
        rbk_game_get_move(GAME, between("ply", 0, 0), output_struct(sizeof(rbk_move_info), false)));
}

TEST(changing) {
    SWEEP(rbk_game_set_position(GAME, text("4m/5/5/5/1M3 w"), ERROR));
    SWEEP(rbk_game_reset(GAME, optional("random", sizeof(uint64_t))));
    SWEEP(rbk_game_play(GAME, any_move(), ERROR));
    SWEEP(rbk_game_play_text(GAME, text("e4e3"), ERROR));
    SWEEP(rbk_game_submit(GAME, SIDE, any_move(), any_revision(), ERROR));
    SWEEP(rbk_game_undo(GAME, ERROR));
    SWEEP(rbk_game_offer_draw(GAME, SIDE, ERROR));
    SWEEP(rbk_game_accept_draw(GAME, SIDE, ERROR));
    SWEEP(rbk_game_resign(GAME, SIDE, ERROR));
    SWEEP(rbk_game_end(GAME, between("result", RBK_WHITE_WINS, RBK_DRAW),
                       between("ending", RBK_ENDING_TIMEOUT, RBK_ENDING_ADJUDICATION), ERROR));
}

TEST(setups) {
    SWEEP(rbk_sashay_set_up(rbk_sashay_of(GAME), SIDE, text(SETUP), ERROR));
    SWEEP(rbk_sashay_check_setup(SIDE, text(SETUP), output_struct(sizeof(rbk_sashay_advice), true),
                                 ERROR));
    SWEEP(rbk_sashay_write_random_setup(SIDE, UINT64_MAX, BUFFER(1)));
}

static size_t *any_offset(void) {
    const size_t offsets[] = {0, 0, sizeof RECORD, SIZE_MAX};
    size_t choice = pick("offset", 2, COUNT_OF(offsets));
    return choice ? memcpy(scratch(sizeof(size_t)), &offsets[choice], sizeof(size_t)) : NULL;
}

static const char *or_null(const char *bytes) {
    return pick("bytes", 1, 2) ? NULL : bytes;
}

static rbk_game *annotated_game(void) {
    static const char MOVES[] = "1. a3! (1. b3) (1. a4) *";
    rbk_game *game;
    if (pick("game", 1, 2))
        return NULL;
    assert_ok(rbk_game_new(RBK_SYSTEM_MAGISTER, NULL, NULL, &game, NULL));
    assert_ok(rbk_game_load_record(game, MOVES, strlen(MOVES), NULL, NULL));
    return watch(game);
}

/* The playable variation of annotated_game(), or what is no variation. */
static int32_t any_variation(void) {
    const int32_t nodes[] = {1 << 20, 1, (1 << 20) + 2, RBK_NONE, INT32_MAX};
    return nodes[pick("variation", 1, COUNT_OF(nodes))];
}

TEST(storing) {
    rbk_game *game;
    assert_ok(rbk_game_new(RBK_SYSTEM_MAGISTER, NULL, NULL, &game, NULL));
    snapshot save = snapshot_save(game, RBK_REFEREE);
    rbk_game_free(game);
    SWEEP(rbk_game_write_record(GAME, VIEWER, BUFFER(1), ERROR));
    SWEEP(rbk_game_write_save(GAME, VIEWER, BUFFER(1)));
    SWEEP(rbk_game_load_record(GAME, or_null(RECORD), pick("empty", 1, 2) ? 0 : strlen(RECORD),
                               any_offset(), ERROR));
    SWEEP(rbk_game_load_save(GAME, or_null(save.bytes), save.size - pick("cut", 1, save.size + 1),
                             ERROR));
    SWEEP(rbk_peek(or_null(RECORD), strlen(RECORD), pick("offset", 1, 2) ? SIZE_MAX : 0,
                   OUT(int32_t), optional("format", 4), ERROR));
    SWEEP(rbk_peek(save.bytes, save.size - pick("cut", 1, save.size + 1), 0, OUT(int32_t), NULL,
                   ERROR));
    SWEEP(rbk_game_set_tag(GAME, text("Site"), pick("value", 1, 2) ? "two\nlines" : NULL, ERROR));
    SWEEP_QUERY(rbk_game_tag(GAME, text("Event")), NULL);
    SWEEP_QUERY(rbk_game_tag_name(GAME, between("index", 0, 0)), NULL);
    free(save.bytes);
}

static rbk_bookmark *any_bookmark(void) {
    rbk_bookmark mark = {.size = sizeof mark};
    switch (pick("bookmark", 1, 5)) {
    case 1: return NULL;
    case 2: mark.size = sizeof(uint32_t); break;
    case 3: mark.offset = sizeof RECORD; break;
    case 4: mark.hint = UINT64_MAX; break;
    default: break;
    }
    return memcpy(scratch(sizeof mark), &mark, sizeof mark);
}

TEST(files) {
    SWEEP(rbk_read_game(or_null(RECORD), strlen(RECORD), any_bookmark(),
                        between("system", 0, RBK_SYSTEM_SASHAY), any_allocator(), NEW_HANDLE,
                        NULL));
    SWEEP(rbk_skip_game(or_null(RECORD), strlen(RECORD), any_bookmark(), ERROR));
    SWEEP_QUERY(rbk_space_length(or_null(" "), 1), 0);
    SWEEP_QUERY(rbk_game_warning_count(annotated_game()), 0);
    SWEEP(rbk_game_get_warning(annotated_game(), between("index", 0, 0),
                               output_struct(sizeof(rbk_error), false)));
}

TEST(annotations) {
#define NODE between("node", 0, 1)
#define PLACE between("place", RBK_COMMENT_AFTER, RBK_COMMENT_BEFORE)
    SWEEP_QUERY(rbk_game_has_annotations(annotated_game()), 0);
    SWEEP(rbk_game_clear_annotations(GAME));
    SWEEP(rbk_game_get_node(GAME, NODE, output_struct(sizeof(rbk_node_info), false)));
    SWEEP(rbk_game_get_node_move(GAME, NODE, output_struct(sizeof(rbk_move_info), false)));
    SWEEP(rbk_game_clone_at(GAME, NODE, NEW_HANDLE, ERROR));
    SWEEP(rbk_game_write_comment(GAME, NODE, PLACE, BUFFER(1)));
    SWEEP(rbk_game_set_comment(GAME, NODE, PLACE, pick("comment", 1, 2) ? "\xff" : "Good", ERROR));
    SWEEP(rbk_game_list_glyphs(annotated_game(), pick("node", 1, 2) ? 2 : 1, BUFFER(1)));
    SWEEP(rbk_game_set_glyphs(GAME, NODE, (const uint8_t *)or_null("\1"), 1 + pick("zero", 1, 2),
                              ERROR));
    SWEEP(rbk_game_add_move(GAME, NODE, any_move(), optional("added", 4), ERROR));
    SWEEP(
        rbk_game_promote_variation(annotated_game(), any_variation(), optional("node", 4), ERROR));
    SWEEP(rbk_game_delete_variation(annotated_game(), any_variation(), ERROR));
}

static rbk_game *const *any_pair(void) {
    rbk_game **pair = scratch(2 * sizeof(rbk_game *));
    size_t shape = pick("pair", 1, 3);
    pair[0] = GAME;
    pair[1] = shape == 1 ? pair[0] : any_game("second");
    return shape == 2 ? NULL : pair;
}

static const rbk_batch *any_batch(void) {
    rbk_batch batch = {.size = sizeof batch, .random = OUT(uint64_t[2])};
    batch.flags = pick("flags", 1, 2) ? 4 : RBK_BATCH_RESET;
    batch.results = optional("outputs", 2 * sizeof(int32_t));
    batch.masks = optional("outputs", 2 * 4609);
    batch.pieces = optional("outputs", 2 * 12 * sizeof(uint64_t));
    batch.planes = optional("outputs", 2 * 9 * 48);
    batch.plane_flags = RBK_PLANES_TURNED | RBK_PLANES_SUSPECTS;
    return memcpy(scratch(sizeof batch), &batch, sizeof batch);
}

TEST(harnesses) {
    const rbk_batch look = {.size = sizeof look, .flags = RBK_BATCH_LOOK};
    SWEEP(rbk_game_write_mask(GAME, BUFFER(1)));
    SWEEP(rbk_game_write_turned_mask(GAME, BUFFER(1)));
    SWEEP(rbk_game_write_planes(GAME, VIEWER, (uint32_t)between("flags", 0, 3), BUFFER(1)));
    SWEEP_QUERY(rbk_game_turned_move(GAME, 7), 7);
    SWEEP(
        rbk_game_playout(GAME, OUT(uint64_t), 9, output_struct(sizeof(rbk_playout), false), ERROR));
    SWEEP(rbk_game_perft(GAME, pick("depth", 1, 2) ? UINT32_MAX : 1, OUT(uint64_t), ERROR));
    SWEEP(rbk_game_step_batch(any_pair(), 2, any_batch(), NULL));
    SWEEP(rbk_game_step_batch(any_pair(), 2, input_struct("batch", &look, false), ERROR));
}

TEST(bots) {
    const rbk_bot_options quick = {sizeof quick, RBK_BOT_BEGINNER, UINT64_MAX, 1};
    int32_t accepts;
    SWEEP(rbk_bot_choose_move(GAME, input_struct("options", &quick, true), OUT(rbk_move), NULL));
    SWEEP(rbk_bot_answer_offer(GAME, SIDE, &quick, pick("accepts", 1, 2) ? NULL : &accepts, ERROR));
    SWEEP(rbk_bot_write_setup(SIDE, UINT64_MAX, BUFFER(1)));
}

/* One search serves every sweep, since making one takes long. */
static rbk_search *any_search(rbk_search *search) {
    return pick("search", 1, 2) ? NULL : search;
}

TEST(searches) {
    const rbk_search_options quick = {.size = sizeof quick, .depth = 1};
    rbk_search *search = NULL;
    rbk_game *game;
    rbk_search_free(NULL);
    SWEEP(rbk_search_new(pick("memory", 1, 2) ? 1 : RBK_SEARCH_MIN_MEMORY, any_allocator(),
                         pick("handle", 1, 2) ? NULL : search_slot(), ERROR));
    assert_ok(rbk_search_new(RBK_SEARCH_MIN_MEMORY, NULL, &search, NULL));
    SWEEP(rbk_search_clear(any_search(search)));
    SWEEP(rbk_search_start(any_search(search), GAME, VIEWER, &quick, ERROR));
    SWEEP(rbk_search_start(search, GAME, RBK_BLACK, input_struct("options", &quick, true), NULL));

    assert_ok(rbk_game_new(RBK_SYSTEM_MAGISTER, NULL, NULL, &game, NULL));
    assert_ok(rbk_game_play_text(game, "a2a3", NULL));
    assert_ok(rbk_search_start(search, game, RBK_BLACK, &quick, NULL));
    SWEEP(rbk_search_restrict(any_search(search),
                              pick("moves", 1, 2) ? NULL : &(rbk_move){any_move()},
                              !pick("count", 1, 2), ERROR));
    SWEEP(rbk_search_think(any_search(search), 99, output_struct(sizeof(rbk_search_info), true)));
    SWEEP(rbk_search_get_info(any_search(search), output_struct(sizeof(rbk_search_info), false)));
    SWEEP(rbk_search_get_move(any_search(search), OUT(rbk_move)));
    SWEEP(rbk_search_get_line(any_search(search), between("index", 0, 0),
                              output_struct(sizeof(rbk_search_line), false)));
    SWEEP(rbk_search_list_line(any_search(search), between("index", 0, 0), BUFFER(4)));
    SWEEP(rbk_search_list_beliefs(any_search(search), SIDE, BUFFER(4)));
    rbk_search_free(search);
    rbk_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys),        cmocka_unit_test(making_and_freeing),
        cmocka_unit_test(looking),     cmocka_unit_test(moves),
        cmocka_unit_test(changing),    cmocka_unit_test(setups),
        cmocka_unit_test(storing),     cmocka_unit_test(files),
        cmocka_unit_test(annotations), cmocka_unit_test(harnesses),
        cmocka_unit_test(bots),        cmocka_unit_test(searches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
