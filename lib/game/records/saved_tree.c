#include "game/records/saved_tree.h"

#include "game/records/builder.h"
#include "game/records/nodes.h"
#include "game/records/pgn.h"

/* Each entry starts with one of these numbers. */
enum {
    END_OF_NOTES = 0,
    OPEN_VARIATION = 1,
    CLOSE_VARIATION = 2,
    /*
     * A remark's entry is this plus its kind, and a string follows. An UNPLAYABLE_TEXT also closes
     * its variation.
     */
    FIRST_REMARK = 3,
    /* A move's entry is this plus the move's number. */
    FIRST_MOVE = 16
};

static void write_remarks(writer *out, const remark_list *list) {
    for (remark each = {0}; rbki_next_remark(list, ~0U, &each);) {
        rbki_write_number(out, FIRST_REMARK + each.kind);
        rbki_write_number(out, span_length(each.text));
        rbki_write_bytes(out, each.text.at, span_length(each.text));
    }
}

void rbki_write_saved_notes(writer *out, const rbk_game *game, uint32_t ply) {
    write_remarks(out, &rbki_notes_of(game, ply)->remarks);
    for (walk at = {STEP_MOVE, ply}; rbki_walk_on(game, &at) && !is_main(at.node);) {
        if (at.step == STEP_OPEN)
            rbki_write_number(out, OPEN_VARIATION);
        else if (!is_unplayable(game, at.node))
            rbki_write_number(out, at.step == STEP_CLOSE
                                       ? CLOSE_VARIATION
                                       : FIRST_MOVE + rbki_move_of(game, at.node));
        if (at.step == STEP_MOVE)
            write_remarks(out, &rbki_notes_of(game, at.node)->remarks);
    }
    rbki_write_number(out, END_OF_NOTES);
}

static rbk_status read_remark(reader *in, builder *tree, remark_kind kind) {
    size_t length = (size_t)rbki_read_number(in, RBK_MAX_RECORD_BYTES);
    const char *bytes = rbki_read_bytes(in, length);
    if (!bytes)
        return RBK_CORRUPT_SAVE;
    remark read = {kind, {bytes, bytes + length}};
    if (kind == GLYPHS ? memchr(bytes, 0, length) != NULL : rbki_utf8_fault(read.text) != NULL)
        return RBK_CORRUPT_SAVE;

    node_id node = node_in_hand(tree);
    if ((kind == UNPLAYABLE_TEXT) != is_unplayable(tree->game, node) ||
        (kind == COMMENT_BEFORE && node == START_NODE))
        return RBK_CORRUPT_SAVE;
    if (kind == UNPLAYABLE_TEXT) {
        /*
         * This text is copied into records as it is. A forged save could put anything in it, so it
         * must be one variation and nothing more.
         */
        uint32_t nesting = rbki_pgn_nesting_of(read.text);
        if (!nesting || tree->depth - 1 + nesting > RBK_MAX_NESTING)
            return RBK_CORRUPT_SAVE;
        rbki_close_variation(tree);
    }
    return rbki_remark_on(tree->game, node, read, false);
}

static rbk_status read_entry(reader *in, builder *tree, uint64_t entry) {
    if (entry == OPEN_VARIATION && line_has_move(tree) && tree->depth < RBK_MAX_NESTING)
        return rbki_open_variation(tree, NULL);
    if (entry == CLOSE_VARIATION && line_has_move(tree) && tree->depth) {
        rbki_close_variation(tree);
        return RBK_OK;
    }
    if (entry >= FIRST_REMARK && entry < FIRST_REMARK + REMARK_KINDS)
        return read_remark(in, tree, (remark_kind)(entry - FIRST_REMARK));
    if (entry >= FIRST_MOVE && tree->depth)
        return rbki_play_in_variation(tree, (rbk_move)(entry - FIRST_MOVE), NULL);
    return RBK_CORRUPT_SAVE;
}

rbk_status rbki_read_saved_notes(reader *in, rbk_game *game) {
    builder tree = {.game = game};
    rbk_status status = RBK_OK;
    for (uint64_t entry;
         status == RBK_OK && (entry = rbki_read_number(in, UINT16_MAX)) != END_OF_NOTES;)
        status = read_entry(in, &tree, entry);
    rbki_release_builder(&tree);
    return status == RBK_OK && tree.depth ? RBK_CORRUPT_SAVE : status;
}
