/* Describing a move as one English line. */
#include "core/sized.h"
#include "game/notation.h"

/*
 * Checks every field that is used as an index. The struct comes from the caller, who may have
 * changed it, or taken it from a game of another system.
 */
static bool can_be_worded(const game_rules *rules, const rbk_move_info *move) {
    if (move->piece < 0 || move->piece >= rules->piece_count || move->kind < 0 ||
        move->kind >= MAX_MOVE_KINDS || !rules->verbs[move->kind] || move->path_length < 2 ||
        move->path_length > COUNT_OF(move->path) ||
        move->capture_count > COUNT_OF(move->captured_squares))
        return false;
    for (uint32_t i = 0; i < move->path_length; i++)
        if (!is_square(rules, move->path[i]))
            return false;
    for (uint32_t i = 0; i < move->capture_count; i++)
        if (!is_square(rules, move->captured_squares[i]) || !is_side(move->captured_sides[i]) ||
            move->captured_pieces[i] >= rules->piece_count)
            return false;
    return true;
}

static void write_path(writer *out, const game_rules *rules, const rbk_move_info *move) {
    for (uint32_t i = 0; i < move->path_length; i++) {
        const char *word = i == 0 ? " from" : i + 1 == move->path_length ? " to" : " by";
        bool continues_by = i > 1 && i + 1 < move->path_length;
        rbki_write_format(out, "%s %c%c", continues_by ? "" : word, SQUARE(rules, move->path[i]));
    }
}

/*
 * In Magister the captured piece is the enemy's and stood on the square reached, so its name is
 * enough. In Sashay it may be either side's and stands elsewhere, so its owner and square are
 * given.
 */
static void write_captures(writer *out, const game_rules *rules, const rbk_move_info *move) {
    for (uint32_t i = 0; i < move->capture_count; i++) {
        const char *name = rules->piece_names[move->captured_pieces[i]];
        rbki_write_text(out, i ? " and" : ", capturing");
        if (move->captured_piece != RBK_NONE)
            rbki_write_format(out, " the %s", name);
        else
            rbki_write_format(out, " %s's %s on %c%c", side_name(move->captured_sides[i]), name,
                              SQUARE(rules, move->captured_squares[i]));
    }
}

static void write_move(writer *out, const game_rules *rules, const rbk_move_info *move) {
    rbki_write_format(out, "%s %s", rules->piece_names[move->piece], rules->verbs[move->kind]);
    write_path(out, rules, move);
    write_captures(out, rules, move);
    if (move->flags & RBK_MOVE_THREATENS)
        rbki_write_text(out, ", and attacks the Magister");
    if (move->flags & RBK_MOVE_REQUESTS)
        rbki_write_text(out, ", and requests a draw");
    else if (move->flags & RBK_MOVE_REPEATS)
        rbki_write_text(out, ", repeating a position");
}

rbk_status rbk_game_describe_move(const rbk_game *game, const rbk_move_info *info, char *buffer,
                                  size_t capacity, size_t *needed) {
    rbk_move_info move;
    if (!game || rbki_sized_read(&move, sizeof move, info, NULL) != RBK_OK)
        return RBK_INVALID_ARGUMENT;
    writer out = writer_to(buffer, capacity);
    if (move.flags & RBK_MOVE_ACCEPTS)
        rbki_write_text(&out, "Accepts the draw");
    else if (can_be_worded(game->rules, &move))
        write_move(&out, game->rules, &move);
    else
        return RBK_INVALID_ARGUMENT;
    return rbki_finish_text(&out, needed);
}
