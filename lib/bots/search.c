/* The search handle: making it, and starting it on a game. */
#include "bots/search.h"

#include "bots/levels.h"
#include "core/memory.h"
#include "core/sized.h"
#include "game/history.h"
#include "game/play.h"
#include "game/view.h"

enum {
    /*
     * The bytes that are set aside for the handle, in front of the hash table. The handle's true
     * size varies between platforms, and using it would vary the table's size and so the bots'
     * moves.
     */
    WORKSPACE = 192 * 1024,
    DEFAULT_MEMORY = 16 * 1024 * 1024
};

_Static_assert(sizeof(rbk_search) <= WORKSPACE, "the handle fits in front of its table");

rbk_status rbk_search_new(size_t memory, const rbk_allocator *allocator, rbk_search **search,
                          rbk_error *error) {
    if (!search)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    size_t size = memory ? memory : DEFAULT_MEMORY;
    if (size < RBK_SEARCH_MIN_MEMORY || size > RBK_SEARCH_MAX_MEMORY)
        return FAIL(error, RBK_INVALID_ARGUMENT, "search-memory",
                    "a search takes from 256 KiB to 1 GiB of memory");
    rbk_allocator adopted;
    TRY(rbki_allocator_adopt(&adopted, allocator, error));
    rbk_search *made = allocate(&adopted, size);
    if (!made)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    made->allocator = adopted;
    made->size = size;
    *search = made;
    return rbk_search_clear(made);
}

void rbk_search_free(rbk_search *search) {
    if (search) {
        rbk_allocator allocator = search->allocator;
        release(&allocator, search, search->size);
    }
}

rbk_status rbk_search_clear(rbk_search *search) {
    if (!search)
        return RBK_INVALID_ARGUMENT;
    size_t kept = offsetof(rbk_search, random);
    memset((char *)search + kept, 0, search->size - kept);
    search->root.is_done = true;
    search->root.tree.table = (table){.buckets = (void *)((char *)search + WORKSPACE),
                                      .count = (search->size - WORKSPACE) / sizeof(bucket)};
    return RBK_OK;
}

static const judge *judge_of(const rbk_game *game) {
    const judge *plain = &rbki_bot_magister_plain, *fast = IF_FAST_CPU(&rbki_bot_magister_fast);
    if (game->rules->system == RBK_SYSTEM_SASHAY)
        plain = &rbki_bot_sashay_plain, fast = IF_FAST_CPU(&rbki_bot_sashay_fast);
    return game->generator == game->rules->fast ? fast : plain;
}

/*
 * Notes each board that appears at least twice in `hashes`, the game's most recent boards in any
 * order. The search scores a return to one of those as a draw.
 */
static void note_repetitions(tree *t, const uint64_t *hashes, int count) {
    t->repeated_count = 0;
    for (int i = 0; i < count; i++) {
        int earlier = 0;
        for (int j = 0; j < i; j++)
            earlier += hashes[j] == hashes[i];
        if (earlier == 1)
            t->repeated[t->repeated_count++] = hashes[i];
    }
}

/*
 * Sets up the root node by replaying the game from the start as the viewer saw it. So the search
 * never holds a secret that the viewer lacks, and its beliefs take account of every move so far.
 */
static void follow_game(tree *t, const rbk_game *game, unsigned known) {
    node *now = &t->frames[0].at;
    *now = (node){.position = position_at(game, 0), .turn = turn_at(game, 0)};
    if (has_secrets(game->rules)) {
        layout start = rbki_layout_seen(game, 0, known);
        game->rules->place(&start, known, 0, &now->position, NULL);
        t->judge->set_suspects(now, known);
    }
    t->judge->survey(now);
    uint64_t hashes[REMEMBERED_PLIES] = {now->board_hash};
    for (uint32_t ply = 0; ply < game->history.plies; ply++) {
        action moved = action_of(game->rules, game->history.notes[ply].move);
        node before = *now;
        play_node(t, &before, packed(moved.from, moved.to), now);
        now->ply = 0;
        hashes[(ply + 1) % REMEMBERED_PLIES] = now->board_hash;
    }
    now->quiet_plies = (int)rbk_game_quiet_plies(game);
    note_repetitions(t, hashes, at_most((int)game->history.plies + 1, REMEMBERED_PLIES));
}

static void take_rules(tree *t, const rbk_game *game) {
    const game_options *options = &game->options;
    t->judge = judge_of(game);
    t->rules = game->rules;
    t->options = *options;
    t->rules_hash = (uint64_t)game->rules->system;
    for (int i = 0; i < MAX_CHOICES; i++)
        t->rules_hash = hash_words(t->rules_hash, options->choices[i], 0);
    t->plies_left =
        options->move_limit ? (int)(options->move_limit - game->history.plies) : RBK_MAX_PLIES;
}

static void note_legal_moves(rbk_search *search, const rbk_game *game) {
    rbk_move moves[RBK_MAX_MOVES];
    size_t count = rbki_list_moves(game, moves);
    memset(search->legal, 0, sizeof search->legal);
    memset(search->requests, 0, sizeof search->requests);
    search->may_accept = false;
    for (size_t i = 0; i < count; i++) {
        action each = action_of(game->rules, moves[i]);
        if (each.flags == RBK_MOVE_ACCEPTS)
            search->may_accept = true;
        else
            (each.flags ? search->requests : search->legal)[each.from] |= bit(each.to);
    }
}

/*
 * Starts the search with these moves as its candidates. `targets` has a set for each starting
 * square.
 */
static void begin_with(rbk_search *search, const uint64_t *targets) {
    root *r = &search->root;
    r->count = 0;
    for (int from = 0; from < MAX_SQUARES; from++)
        for (uint64_t left = targets[from]; left;)
            r->candidates[r->count++].line.moves[0] = (uint16_t)packed(from, take_bit(&left));
    rbki_root_begin(r, search->random);
}

static rbk_status read_options(const rbk_search_options *theirs, rbk_search_options *ours,
                               rbk_error *error) {
    *ours = (rbk_search_options){0};
    if (theirs)
        TRY(rbki_sized_read(ours, sizeof *ours, theirs, error));
    if (ours->level && !is_level(ours->level))
        return FAIL(error, RBK_INVALID_ARGUMENT, "search-options", "there is no level %d",
                    (int)ours->level);
    if (ours->depth > RBK_SEARCH_MAX_DEPTH)
        return FAIL(error, RBK_INVALID_ARGUMENT, "search-options",
                    "a search is at most %d plies deep", RBK_SEARCH_MAX_DEPTH);
    return RBK_OK;
}

rbk_status rbk_search_start(rbk_search *search, const rbk_game *game, int32_t viewer,
                            const rbk_search_options *options, rbk_error *error) {
    if (!search || !game || !is_viewer(viewer))
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    rbk_search_options chosen;
    TRY(read_options(options, &chosen, error));
    TRY(rbki_require_running(game, error));
    TRY(rbki_require_setups(game, error));
    if (has_secrets(game->rules) && is_side(viewer) && !has_bit(game->known, viewer))
        return FAIL(error, RBK_SECRET, "wrong-view", "a bot needs its own side's view");

    root *r = &search->root;
    take_rules(&r->tree, game);
    follow_game(&r->tree, game, known_to(game, viewer));
    r->tree.table.age += 4;
    r->wanted = chosen.lines > MAX_PIECE_MOVES ? MAX_PIECE_MOVES : at_least((int)chosen.lines, 1);
    rbki_bot_set_effort(r, game, &chosen);
    search->draw_threshold = rbki_bot_draw_threshold(game);
    /*
     * Mixing in the position and the ply lets one seed give different random numbers at each move.
     */
    search->random = hash_words(chosen.seed, r->tree.frames[0].at.board_hash, game->history.plies);
    note_legal_moves(search, game);
    begin_with(search, search->legal);
    return RBK_OK;
}

rbk_status rbk_search_restrict(rbk_search *search, const rbk_move *moves, size_t count,
                               rbk_error *error) {
    if (!search || !moves || !count)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    TRY(require_start(search, error));
    const game_rules *rules = search->root.tree.rules;
    uint64_t targets[MAX_SQUARES] = {0};
    for (size_t i = 0; i < count; i++) {
        action each = moves[i] < accepting_move(rules) ? action_of(rules, moves[i]) : (action){0};
        if (!has_bit((each.flags ? search->requests : search->legal)[each.from], each.to))
            return FAIL_ABOUT(error, RBK_ILLEGAL_MOVE, i, "search-move",
                              "a move to be searched is not a legal move of a piece");
        targets[each.from] |= bit(each.to);
    }
    begin_with(search, targets);
    return RBK_OK;
}

rbk_status rbk_search_think(rbk_search *search, uint64_t nodes, rbk_search_info *info) {
    if (!search || (info && !rbki_sized_is_valid(info)))
        return RBK_INVALID_ARGUMENT;
    TRY(require_start(search, NULL));
    rbki_root_think(&search->root, nodes);
    return info ? rbk_search_get_info(search, info) : RBK_OK;
}
