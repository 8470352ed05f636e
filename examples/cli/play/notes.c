/*
 * The annotations of a game that is being played. A view that is loaded gets a guess at the hidden
 * Spies, and the library drops its annotations with that. They are copied back from the view when
 * the game is saved.
 */
#include "play/session.h"

#include <stdlib.h>

static rbk_node_info node_of(const rbk_game *game, int32_t node) {
    rbk_node_info info = {.size = sizeof info};
    rbk_game_get_node(game, node, &info);
    return info;
}

static rbk_move move_of(const rbk_game *game, int32_t node) {
    rbk_move_info info = {.size = sizeof info, .move = UINT32_MAX};
    rbk_game_get_node_move(game, node, &info);
    return info.move;
}

static void print_comment(FILE *stream, const rbk_game *game, int32_t node, int32_t place) {
    char *comment = comment_of(game, node, place);
    fprintf(stream, " %s", comment ? comment : "");
    free(comment);
}

static void copy_remarks(rbk_game *to, int32_t copy, const rbk_game *from, int32_t node) {
    for (int32_t place = RBK_COMMENT_AFTER; place <= RBK_COMMENT_BEFORE; place++) {
        contents text = {0};
        FILE *stream = open_memstream(&text.data, &text.size);
        if (!stream)
            return;
        print_comment(stream, from, node, place);
        /* Only a record can make an unplayable variation, so its text joins the comment. */
        bool leads =
            place == RBK_COMMENT_AFTER && node_of(from, node_of(from, node).parent).next == node;
        for (int32_t other = node; leads && (other = node_of(from, other).alternative) != RBK_NONE;)
            if (node_of(from, other).flags & RBK_NODE_UNPLAYABLE)
                print_comment(stream, from, other, place);
        fclose(stream);
        rbk_game_set_comment(to, copy, place, text.data, NULL);
        free(text.data);
    }
    size_t count = 0;
    rbk_game_list_glyphs(from, node, NULL, 0, &count);
    uint8_t *glyphs = malloc(count + 1);
    if (glyphs && rbk_game_list_glyphs(from, node, glyphs, count, NULL) == RBK_OK)
        rbk_game_set_glyphs(to, copy, glyphs, count, NULL);
    free(glyphs);
}

/* Copies a node's remarks and all that follows it, as far as the two games' moves agree. */
static void copy_line(rbk_game *to, int32_t copy, const rbk_game *from, int32_t node) {
    for (;;) {
        copy_remarks(to, copy, from, node);
        int32_t next = node_of(from, node).next, parent = copy;
        bool is_main = node_of(from, node).flags & RBK_NODE_MAIN_LINE;
        if (next == RBK_NONE || (is_main && move_of(to, next) != move_of(from, next)) ||
            rbk_game_add_move(to, parent, move_of(from, next), &copy, NULL) != RBK_OK)
            return;
        for (int32_t other = next, added; (other = node_of(from, other).alternative) != RBK_NONE;)
            if (rbk_game_add_move(to, parent, move_of(from, other), &added, NULL) == RBK_OK &&
                added != copy)
                copy_line(to, added, from, other);
        node = next;
    }
}

void copy_annotations(rbk_game *to, const rbk_game *from) {
    copy_line(to, 0, from, 0);
}

bool has_notes_between(const rbk_game *game, uint32_t first_ply, uint32_t last_ply) {
    for (uint32_t ply = first_ply; ply <= last_ply && ply <= rbk_game_plies(game); ply++) {
        int32_t node = (int32_t)ply;
        size_t after = 0, before = 0, glyphs = 0;
        rbk_game_write_comment(game, node, RBK_COMMENT_AFTER, NULL, 0, &after);
        rbk_game_write_comment(game, node, RBK_COMMENT_BEFORE, NULL, 0, &before);
        rbk_game_list_glyphs(game, node, NULL, 0, &glyphs);
        if (after > 1 || before > 1 || glyphs || node_of(game, node).alternative != RBK_NONE)
            return true;
    }
    return false;
}
