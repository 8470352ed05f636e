// Generated from the C headers by cmake/bindings/generate. Do not edit.
#include <rulebook/rulebook.h>

// cffi puts these around every call. Only the calls below release the lock.
#undef Py_BEGIN_ALLOW_THREADS
#define Py_BEGIN_ALLOW_THREADS {
#undef Py_END_ALLOW_THREADS
#define Py_END_ALLOW_THREADS }

static rbk_status long_rbk_game_clone_at(const rbk_game *game, int32_t node, rbk_game **copy, rbk_error *error) {
    PyThreadState *thread = PyEval_SaveThread();
    rbk_status status = rbk_game_clone_at(game, node, copy, error);
    PyEval_RestoreThread(thread);
    return status;
}
#define rbk_game_clone_at long_rbk_game_clone_at

static rbk_status long_rbk_game_playout(const rbk_game *game, uint64_t *random, uint32_t max_plies, rbk_playout *playout, rbk_error *error) {
    PyThreadState *thread = PyEval_SaveThread();
    rbk_status status = rbk_game_playout(game, random, max_plies, playout, error);
    PyEval_RestoreThread(thread);
    return status;
}
#define rbk_game_playout long_rbk_game_playout

static rbk_status long_rbk_game_perft(const rbk_game *game, uint32_t depth, uint64_t *count, rbk_error *error) {
    PyThreadState *thread = PyEval_SaveThread();
    rbk_status status = rbk_game_perft(game, depth, count, error);
    PyEval_RestoreThread(thread);
    return status;
}
#define rbk_game_perft long_rbk_game_perft

static rbk_status long_rbk_game_step_batch(rbk_game *const *games, size_t count, const rbk_batch *batch, rbk_error *error) {
    PyThreadState *thread = PyEval_SaveThread();
    rbk_status status = rbk_game_step_batch(games, count, batch, error);
    PyEval_RestoreThread(thread);
    return status;
}
#define rbk_game_step_batch long_rbk_game_step_batch

static rbk_status long_rbk_game_write_record(const rbk_game *game, int32_t viewer, char *buffer, size_t capacity, size_t *needed, rbk_error *error) {
    PyThreadState *thread = PyEval_SaveThread();
    rbk_status status = rbk_game_write_record(game, viewer, buffer, capacity, needed, error);
    PyEval_RestoreThread(thread);
    return status;
}
#define rbk_game_write_record long_rbk_game_write_record

static rbk_status long_rbk_game_load_record(rbk_game *game, const char *text, size_t size, size_t *offset, rbk_error *error) {
    PyThreadState *thread = PyEval_SaveThread();
    rbk_status status = rbk_game_load_record(game, text, size, offset, error);
    PyEval_RestoreThread(thread);
    return status;
}
#define rbk_game_load_record long_rbk_game_load_record

static rbk_status long_rbk_skip_game(const void *bytes, size_t size, rbk_bookmark *bookmark, rbk_error *error) {
    PyThreadState *thread = PyEval_SaveThread();
    rbk_status status = rbk_skip_game(bytes, size, bookmark, error);
    PyEval_RestoreThread(thread);
    return status;
}
#define rbk_skip_game long_rbk_skip_game

static rbk_status long_rbk_game_load_save(rbk_game *game, const void *bytes, size_t size, rbk_error *error) {
    PyThreadState *thread = PyEval_SaveThread();
    rbk_status status = rbk_game_load_save(game, bytes, size, error);
    PyEval_RestoreThread(thread);
    return status;
}
#define rbk_game_load_save long_rbk_game_load_save

static rbk_status long_rbk_bot_choose_move(const rbk_game *game, const rbk_bot_options *options, rbk_move *move, rbk_error *error) {
    PyThreadState *thread = PyEval_SaveThread();
    rbk_status status = rbk_bot_choose_move(game, options, move, error);
    PyEval_RestoreThread(thread);
    return status;
}
#define rbk_bot_choose_move long_rbk_bot_choose_move

static rbk_status long_rbk_bot_answer_offer(const rbk_game *game, int32_t side, const rbk_bot_options *options, int32_t *accepts, rbk_error *error) {
    PyThreadState *thread = PyEval_SaveThread();
    rbk_status status = rbk_bot_answer_offer(game, side, options, accepts, error);
    PyEval_RestoreThread(thread);
    return status;
}
#define rbk_bot_answer_offer long_rbk_bot_answer_offer

static rbk_status long_rbk_search_new(size_t memory, const rbk_allocator *allocator, rbk_search **search, rbk_error *error) {
    PyThreadState *thread = PyEval_SaveThread();
    rbk_status status = rbk_search_new(memory, allocator, search, error);
    PyEval_RestoreThread(thread);
    return status;
}
#define rbk_search_new long_rbk_search_new

static rbk_status long_rbk_search_clear(rbk_search *search) {
    PyThreadState *thread = PyEval_SaveThread();
    rbk_status status = rbk_search_clear(search);
    PyEval_RestoreThread(thread);
    return status;
}
#define rbk_search_clear long_rbk_search_clear

static rbk_status long_rbk_search_think(rbk_search *search, uint64_t nodes, rbk_search_info *info) {
    PyThreadState *thread = PyEval_SaveThread();
    rbk_status status = rbk_search_think(search, nodes, info);
    PyEval_RestoreThread(thread);
    return status;
}
#define rbk_search_think long_rbk_search_think

static rbk_status long_rbk_mastery_load_save(rbk_mastery *table, const void *bytes, size_t size, rbk_error *error) {
    PyThreadState *thread = PyEval_SaveThread();
    rbk_status status = rbk_mastery_load_save(table, bytes, size, error);
    PyEval_RestoreThread(thread);
    return status;
}
#define rbk_mastery_load_save long_rbk_mastery_load_save

static rbk_status long_rbk_cards_compile(const char *text, size_t size, uint32_t flags, const rbk_allocator *allocator, rbk_cards **cards, rbk_error *error) {
    PyThreadState *thread = PyEval_SaveThread();
    rbk_status status = rbk_cards_compile(text, size, flags, allocator, cards, error);
    PyEval_RestoreThread(thread);
    return status;
}
#define rbk_cards_compile long_rbk_cards_compile

static rbk_status long_rbk_mastery_step(rbk_mastery *table, rbk_stop *stop, rbk_error *error) {
    PyThreadState *thread = PyEval_SaveThread();
    rbk_status status = rbk_mastery_step(table, stop, error);
    PyEval_RestoreThread(thread);
    return status;
}
#define rbk_mastery_step long_rbk_mastery_step

static rbk_status long_rbk_duel_playout(const rbk_duel *duel, uint64_t *random, uint32_t max_moves, rbk_duel_outcome *outcome, rbk_error *error) {
    PyThreadState *thread = PyEval_SaveThread();
    rbk_status status = rbk_duel_playout(duel, random, max_moves, outcome, error);
    PyEval_RestoreThread(thread);
    return status;
}
#define rbk_duel_playout long_rbk_duel_playout

static rbk_status long_rbk_duel_search_think(rbk_duel_search *search, uint64_t nodes, rbk_duel_search_info *info) {
    PyThreadState *thread = PyEval_SaveThread();
    rbk_status status = rbk_duel_search_think(search, nodes, info);
    PyEval_RestoreThread(thread);
    return status;
}
#define rbk_duel_search_think long_rbk_duel_search_think

static rbk_status long_rbk_read_game(const void *bytes, size_t size, rbk_bookmark *bookmark, int32_t system, const rbk_allocator *allocator, rbk_game **game, rbk_error *error) {
    PyThreadState *thread = PyEval_SaveThread();
    rbk_status status = rbk_read_game(bytes, size, bookmark, system, allocator, game, error);
    PyEval_RestoreThread(thread);
    return status;
}
#define rbk_read_game long_rbk_read_game
