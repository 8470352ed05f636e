/* Questions about a game as it stands. */
#include "core/names.h"
#include "core/random.h"
#include "core/sized.h"
#include "game/notation.h"
#include "game/planes.h"
#include "game/play.h"
#include "game/view.h"

const char *rbk_side_key(int32_t side) {
    static const char *const KEYS[] = {"white", "black", "spectator", "referee"};
    return NAME_AT(KEYS, side);
}

rbk_status rbk_game_get_info(const rbk_game *game, rbk_game_info *info) {
    if (!game)
        return RBK_INVALID_ARGUMENT;
    const game_rules *rules = game->rules;
    bool is_running = !is_over(game);
    rbk_game_info found = {
        .system = rules->system,
        .files = rules->files,
        .ranks = rules->ranks,
        .piece_count = rules->piece_count,
        .action_count = accepting_move(rules) + 1,
        .viewer = viewer_with(game->known),
        .awaited = game->awaited,
        .offers = is_running ? game->offers : 0,
        .requester = is_running && request_is_pending(game) ? !game->now.turn : RBK_NONE,
        .first_move_number = game->counters.moves_before + 1U,
    };
    return rbki_sized_write(info, &found, sizeof found);
}

int32_t rbk_game_turn(const rbk_game *game) {
    return game ? game->now.turn : RBK_NONE;
}

uint32_t rbk_game_plies(const rbk_game *game) {
    return game ? game->history.plies : 0;
}

int32_t rbk_game_result(const rbk_game *game) {
    return game ? game->now.outcome.result : RBK_ONGOING;
}

int32_t rbk_game_ending(const rbk_game *game) {
    return game ? game->now.outcome.ending : RBK_ENDING_NONE;
}

uint64_t rbk_game_revision(const rbk_game *game) {
    return game ? game->revision : 0;
}

static layout present_layout(const rbk_game *game, int32_t viewer) {
    return rbki_layout_seen(game, game->history.plies, known_to(game, viewer));
}

/*
 * The hash must be the same in every release. It is built from the shared layout, so that a game is
 * free to change its own form of a position.
 */
uint64_t rbk_game_hash(const rbk_game *game) {
    if (!game)
        return 0;
    layout seen = present_layout(game, RBK_REFEREE);
    uint64_t hash = (uint64_t)seen.turn;
    for (int side = RBK_WHITE; side <= RBK_BLACK; side++)
        for (int piece = 0; piece < game->rules->piece_count; piece++)
            hash += mix_bits(seen.pieces[side][piece] << 8 | (uint64_t)(side << 4 | (piece + 1)));
    return mix_bits(hash);
}

int32_t rbk_game_piece_at(const rbk_game *game, int32_t viewer, int32_t square, int32_t *side) {
    int owner = RBK_NONE, piece = RBK_NONE;
    if (game && is_viewer(viewer) && is_square(game->rules, square)) {
        layout seen = present_layout(game, viewer);
        piece = piece_in(&seen, square, &owner);
    }
    if (side)
        *side = owner;
    return piece;
}

rbk_status rbk_game_list_pieces(const rbk_game *game, int32_t viewer, uint64_t *buffer,
                                size_t capacity, size_t *count) {
    if (!game || !is_viewer(viewer) || (!buffer && capacity))
        return RBK_INVALID_ARGUMENT;
    size_t kinds = (size_t)game->rules->piece_count;
    if (count)
        *count = 2 * kinds;
    if (!buffer || capacity < 2 * kinds)
        return RBK_SHORT_BUFFER;
    rbki_write_pieces(game, viewer, 0, buffer);
    return RBK_OK;
}

static bool is_piece(const rbk_game *game, int32_t piece) {
    return game && piece >= 0 && piece < game->rules->piece_count;
}

const char *rbk_game_piece_name(const rbk_game *game, int32_t piece) {
    return is_piece(game, piece) ? game->rules->piece_names[piece] : "unknown";
}

int32_t rbk_game_piece_letter(const rbk_game *game, int32_t piece) {
    return is_piece(game, piece) ? game->rules->letters[piece] : 0;
}

rbk_status rbk_game_write_position(const rbk_game *game, int32_t viewer, char *buffer,
                                   size_t capacity, size_t *needed) {
    if (!game || !is_viewer(viewer))
        return RBK_INVALID_ARGUMENT;
    layout seen = present_layout(game, viewer);
    writer out = writer_to(buffer, capacity);
    rbki_write_position(&out, game->rules, &seen);
    return rbki_finish_text(&out, needed);
}
