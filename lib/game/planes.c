#include "game/planes.h"

#include "game/play.h"
#include "game/view.h"

/*
 * Whether to reverse the ranks, which is done only for Black. A viewer who plays neither side sees
 * the board as the side to move does.
 */
static bool is_turned(const rbk_game *game, int32_t viewer, uint32_t flags) {
    return flags & RBK_PLANES_TURNED && (is_side(viewer) ? viewer : game->now.turn) == RBK_BLACK;
}

static int turned_square(const game_rules *rules, int square) {
    return square + (rules->ranks - 1 - 2 * (square / rules->files)) * rules->files;
}

static uint64_t turned_set(const game_rules *rules, uint64_t set) {
    uint64_t turned = 0;
    for (int rank = 0; rank < rules->ranks; rank++, set >>= rules->files)
        turned = turned << rules->files | (set & (bit(rules->files) - 1));
    return turned;
}

rbk_move rbk_game_turned_move(const rbk_game *game, rbk_move move) {
    if (!game || game->now.turn == RBK_WHITE || move >= accepting_move(game->rules))
        return move;
    const game_rules *rules = game->rules;
    action act = action_of(rules, move);
    return move - move_between(rules, act.from, act.to) +
           move_between(rules, turned_square(rules, act.from), turned_square(rules, act.to));
}

/*
 * Writes a byte, 0 or 1, for each square of a set, eight squares at a time. A multiplication copies
 * eight bits of the set into every byte of a word, `places` keeps a different one in each byte, and
 * adding 0x7f carries that bit to the byte's top. If the squares are not a multiple of eight, the
 * last eight overlap those before them.
 */
static void write_set(const game_rules *rules, uint64_t set, uint8_t *bytes) {
    static const uint8_t PLACES[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    const uint64_t ones = UINT64_C(0x0101010101010101);
    uint64_t places;
    memcpy(&places, PLACES, sizeof places);
    for (int count = square_count(rules), next = 0; next < count; next += 8) {
        int first = next + 8 < count ? next : count - 8;
        uint64_t eight = (((set >> first & 0xff) * ones & places) + 0x7f * ones) >> 7 & ones;
        memcpy(bytes + first, &eight, sizeof eight);
    }
}

/*
 * Marks moves in a mask. Moves from one square have consecutive numbers, so that square's part of
 * the mask is its set of targets, written as a plane.
 */
static void write_rows(const game_rules *rules, const move_set *moves, bool turned, uint8_t *rows) {
    for (uint64_t movers = moves->movers; movers;) {
        int from = take_bit(&movers);
        uint64_t targets = moves->targets[from];
        write_set(rules, turned ? turned_set(rules, targets) : targets,
                  rows + move_between(rules, turned ? turned_square(rules, from) : from, 0));
    }
}

void rbki_write_mask(const rbk_game *game, uint32_t flags, uint8_t *mask) {
    const game_rules *rules = game->rules;
    bool turned = is_turned(game, game->now.turn, flags);
    memset(mask, 0, mask_size(rules));
    write_rows(rules, &game->now.moves, turned, mask);
    if (rules->repetition) {
        move_set repeats;
        rules->repetition->find_repeats(game, &repeats);
        write_rows(rules, &repeats, turned, mask + first_request(rules));
    }
    mask[accepting_move(rules)] = may_accept(game);
}

void rbki_write_pieces(const rbk_game *game, int32_t viewer, uint32_t flags, uint64_t *pieces) {
    const game_rules *rules = game->rules;
    bool turned = is_turned(game, viewer, flags);
    layout seen = rbki_layout_seen(game, game->history.plies, known_to(game, viewer));
    for (int side = RBK_WHITE; side <= RBK_BLACK; side++)
        for (int piece = 0; piece < rules->piece_count; piece++)
            *pieces++ =
                turned ? turned_set(rules, seen.pieces[!side][piece]) : seen.pieces[side][piece];
}

void rbki_write_planes(const rbk_game *game, int32_t viewer, uint32_t flags, uint8_t *planes) {
    const game_rules *rules = game->rules;
    uint64_t sets[2 * MAX_PIECE_KINDS + 3];
    int count = 2 * rules->piece_count;
    rbki_write_pieces(game, viewer, flags, sets);
    sets[count++] = game->now.turn == RBK_BLACK ? UINT64_MAX : 0;
    if (flags & RBK_PLANES_SUSPECTS && has_secrets(rules)) {
        bool turned = is_turned(game, viewer, flags);
        for (int side = RBK_WHITE; side <= RBK_BLACK; side++) {
            uint64_t suspects = rules->suspects(game, side ^ turned, known_to(game, viewer));
            sets[count++] = turned ? turned_set(rules, suspects) : suspects;
        }
    }
    for (int plane = 0; plane < count; plane++)
        write_set(rules, sets[plane], planes + plane * square_count(rules));
}

static rbk_status require_room(size_t size, const uint8_t *buffer, size_t capacity,
                               size_t *needed) {
    if (!buffer && capacity)
        return RBK_INVALID_ARGUMENT;
    if (needed)
        *needed = size;
    return !buffer || capacity < size ? RBK_SHORT_BUFFER : RBK_OK;
}

static rbk_status write_mask(const rbk_game *game, uint32_t flags, uint8_t *buffer, size_t capacity,
                             size_t *needed) {
    if (!game)
        return RBK_INVALID_ARGUMENT;
    TRY(require_room(mask_size(game->rules), buffer, capacity, needed));
    rbki_write_mask(game, flags, buffer);
    return RBK_OK;
}

rbk_status rbk_game_write_mask(const rbk_game *game, uint8_t *buffer, size_t capacity,
                               size_t *needed) {
    return write_mask(game, 0, buffer, capacity, needed);
}

rbk_status rbk_game_write_turned_mask(const rbk_game *game, uint8_t *buffer, size_t capacity,
                                      size_t *needed) {
    return write_mask(game, RBK_PLANES_TURNED, buffer, capacity, needed);
}

rbk_status rbk_game_write_planes(const rbk_game *game, int32_t viewer, uint32_t flags,
                                 uint8_t *buffer, size_t capacity, size_t *needed) {
    if (!game || !is_viewer(viewer) || flags > PLANE_FLAGS)
        return RBK_INVALID_ARGUMENT;
    TRY(require_room(planes_size(game->rules, flags), buffer, capacity, needed));
    rbki_write_planes(game, viewer, flags, buffer);
    return RBK_OK;
}
