/* Reading and changing a node's comments and glyphs. */
#include "core/writer.h"
#include "game/records/nodes.h"
#include "game/records/size.h"

/*
 * Whether a comment can be put at that place. The start has no move for a comment to stand before.
 */
static bool is_place(int32_t node, int32_t place) {
    return place == RBK_COMMENT_AFTER || (place == RBK_COMMENT_BEFORE && node != START_NODE);
}

static unsigned kinds_at(int32_t place) {
    return place == RBK_COMMENT_BEFORE
               ? 1U << COMMENT_BEFORE
               : 1U << COMMENT_AFTER | 1U << COMMENT_AFTER_VARIATIONS | 1U << UNPLAYABLE_TEXT;
}

static void join(writer *out, const rbk_game *game, int32_t node, unsigned kinds, const char *gap) {
    const remark_list *list = &rbki_notes_of(game, (node_id)node)->remarks;
    for (remark each = {0}; rbki_next_remark(list, kinds, &each);) {
        rbki_write_text(out, out->length ? gap : "");
        rbki_write_bytes(out, each.text.at, span_length(each.text));
    }
}

static rbk_status replace(rbk_game *game, int32_t node, unsigned kinds, remark added,
                          rbk_error *error) {
    TRY(require_record_size(span_length(added.text), error));
    node_notes *notes = rbki_notes_to_change(game, (node_id)node);
    if (!notes || rbki_replace_remarks(&game->allocator, &notes->remarks, kinds, added) != RBK_OK)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    return RBK_OK;
}

rbk_status rbk_game_write_comment(const rbk_game *game, int32_t node, int32_t place, char *buffer,
                                  size_t capacity, size_t *needed) {
    TRY(rbki_require_node(game, node, NULL));
    if (place != RBK_COMMENT_AFTER && place != RBK_COMMENT_BEFORE)
        return RBK_INVALID_ARGUMENT;
    writer out = writer_to(buffer, capacity);
    join(&out, game, node, kinds_at(place), " ");
    return rbki_finish_text(&out, needed);
}

rbk_status rbk_game_set_comment(rbk_game *game, int32_t node, int32_t place, const char *text,
                                rbk_error *error) {
    TRY(rbki_require_playable_node(game, node, error));
    if (!is_place(node, place))
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    remark comment = {(remark_kind)place, span_of(text ? text : "")};
    if (rbki_utf8_fault(comment.text))
        return FAIL(error, RBK_INVALID_ARGUMENT, "encoding", "a comment must be UTF-8");
    return replace(game, node, kinds_at(place), comment, error);
}

rbk_status rbk_game_list_glyphs(const rbk_game *game, int32_t node, uint8_t *buffer,
                                size_t capacity, size_t *count) {
    TRY(rbki_require_node(game, node, NULL));
    writer out = writer_to(buffer, capacity);
    join(&out, game, node, 1U << GLYPHS, "");
    return rbki_finish_bytes(&out, count);
}

rbk_status rbk_game_set_glyphs(rbk_game *game, int32_t node, const uint8_t *glyphs, size_t count,
                               rbk_error *error) {
    TRY(rbki_require_playable_node(game, node, error));
    const char *bytes = count ? (const char *)glyphs : "";
    if (!bytes || count > RBK_MAX_RECORD_BYTES || memchr(bytes, 0, count))
        return FAIL(error, RBK_INVALID_ARGUMENT, "glyph", "glyphs are numbered from 1 to 255");
    return replace(game, node, 1U << GLYPHS, (remark){GLYPHS, {bytes, bytes + count}}, error);
}

rbk_status rbk_game_clear_annotations(rbk_game *game) {
    if (!game)
        return RBK_INVALID_ARGUMENT;
    rbki_release_tree(game);
    return RBK_OK;
}
