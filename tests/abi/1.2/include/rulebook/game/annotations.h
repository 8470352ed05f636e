/**
 * @file
 * A game's comments, glyphs and variations.
 */
#ifndef RULEBOOK_GAME_ANNOTATIONS_H
#define RULEBOOK_GAME_ANNOTATIONS_H

#include <rulebook/game/play.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup annotations Annotations
 * A game is a tree of **nodes**, each a move and the position after it. The moves that were played
 * are its **main line**, in which a node's number is its ply: 0 is the start, and
 * rbk_game_plies() the present. Nodes in variations have higher numbers. Such a node keeps its
 * number until it is deleted or promoted to the main line.
 *
 * - Records, saves and clones keep annotations. A record, save or view that withholds a Spy omits
 *   them all, and so does a sample that has to guess one. A view keeps those that are added to it.
 * - rbk_game_undo() deletes the move's annotations, and the variations that replace it.
 *   rbk_game_reset() and rbk_game_set_position() delete all annotations.
 * - Annotating leaves the revision alone, since it changes nothing that players are told.
 *
 * A call that is given a number which is not one of the game's nodes fails with
 * ::RBK_INVALID_ARGUMENT, and one that changes the tree may fail with ::RBK_OUT_OF_MEMORY.
 * @{
 */

/** Facts about a node, as bits. */
enum {
    RBK_NODE_MAIN_LINE = 1, /**< The node is in the main line. */
    /**
     * The node stands for a whole variation that a record had, but that could not be played. Its
     * comment is the variation's text, brackets included. It has no move, and can only be read or
     * deleted.
     */
    RBK_NODE_UNPLAYABLE = 2
};

/** Where a comment stands. */
enum {
    RBK_COMMENT_AFTER = 0, /**< After the move. For node 0 that is before the first move. */
    RBK_COMMENT_BEFORE = 1 /**< Before the move, which is how a variation is introduced. */
};

/** The commonest of PGN's glyphs, which are numbered from 1 to 255. */
enum {
    RBK_GLYPH_GOOD = 1,        /**< `!` */
    RBK_GLYPH_MISTAKE = 2,     /**< `?` */
    RBK_GLYPH_BRILLIANT = 3,   /**< `!!` */
    RBK_GLYPH_BLUNDER = 4,     /**< `??` */
    RBK_GLYPH_SPECULATIVE = 5, /**< `!?` */
    RBK_GLYPH_DUBIOUS = 6      /**< `?!` */
};

/** A node's place in the tree. */
typedef struct rbk_node_info {
    uint32_t size;  /**< `sizeof(rbk_node_info)`. */
    uint32_t flags; /**< ::RBK_NODE_MAIN_LINE or ::RBK_NODE_UNPLAYABLE, or neither. */
    int32_t parent; /**< The node before this one; ::RBK_NONE for the start. */
    int32_t next;   /**< The node that continues this one's line; ::RBK_NONE at the line's end. */
    /**
     * The next node with the same parent, which starts a variation that could be played instead of
     * this node's move; ::RBK_NONE if there is no more.
     */
    int32_t alternative;
    uint32_t ply;         /**< The number of moves from the start to this node, its own included. */
    uint32_t move_number; /**< The number that a record gives this node's move; 0 for the start. */
} rbk_node_info;

/** Returns 1 if the game has any comment, glyph or variation, and else 0. */
RBK_API int32_t rbk_game_has_annotations(const rbk_game *game);

/** Deletes every comment, glyph and variation, and the warnings of the last load. */
RBK_API rbk_status rbk_game_clear_annotations(rbk_game *game);

/** Fills in `info`. A node's children are its `next`, and then one `alternative` after another. */
RBK_API rbk_status rbk_game_get_node(const rbk_game *game, int32_t node, rbk_node_info *info);

/**
 * Says what a node's move does, as rbk_game_get_move() does for the main line. The start and
 * unplayable nodes have no move.
 */
RBK_API rbk_status rbk_game_get_node_move(const rbk_game *game, int32_t node, rbk_move_info *info);

/**
 * Makes a new game that has been played up to a node, with the tags and without annotations. It
 * takes time in proportion to the game's length.
 */
RBK_API rbk_status rbk_game_clone_at(const rbk_game *game, int32_t node, rbk_game **copy,
                                     rbk_error *error);

/**
 * Writes the comment at ::RBK_COMMENT_AFTER or ::RBK_COMMENT_BEFORE, which is empty if there is
 * none. Commands such as `[%clk 0:05:00]` are part of it. If a record had several comments in that
 * place, they are joined by spaces.
 */
RBK_API rbk_status rbk_game_write_comment(const rbk_game *game, int32_t node, int32_t place,
                                          char *buffer, size_t capacity, size_t *needed);

/**
 * Replaces a comment by any UTF-8 text, or deletes it if `text` is null or blank. Spaces at either
 * end are dropped, and lines end in LF. Fails with ::RBK_LIMIT if the text is longer than
 * ::RBK_MAX_RECORD_BYTES.
 */
RBK_API rbk_status rbk_game_set_comment(rbk_game *game, int32_t node, int32_t place,
                                        const char *text, rbk_error *error);

/** Lists a node's glyphs, in the order in which they were given. */
RBK_API rbk_status rbk_game_list_glyphs(const rbk_game *game, int32_t node, uint8_t *buffer,
                                        size_t capacity, size_t *count);

/** Replaces a node's glyphs. With a `count` of 0, `glyphs` is optional. */
RBK_API rbk_status rbk_game_set_glyphs(rbk_game *game, int32_t node, const uint8_t *glyphs,
                                       size_t count, rbk_error *error);

/**
 * Adds a move after `node`, and gives its node in the optional `added`. At the end of a line it
 * continues that line, the main line included; elsewhere it starts a variation. If the move is
 * there already, nothing changes and `added` is that node.
 *
 * To read the move from text, call rbk_game_read_move() on the game from rbk_game_clone_at(). Like
 * that copy, adding a move takes time in proportion to the game's length. Fails as rbk_game_play()
 * would at `node`. A variation cannot accept a draw.
 */
RBK_API rbk_status rbk_game_add_move(rbk_game *game, int32_t node, rbk_move move, int32_t *added,
                                     rbk_error *error);

/**
 * Swaps the variation that holds `node` with the line that it replaces, which becomes a variation
 * in its place. The optional `promoted` receives the node's number from then on.
 *
 * If the replaced line was the main line, the game's moves change and its revision rises. Draw
 * offers lapse. A result that the players or the host declared stays, if the new line allows it.
 * Fails also with ::RBK_LIMIT, if variations would nest too deeply.
 */
RBK_API rbk_status rbk_game_promote_variation(rbk_game *game, int32_t node, int32_t *promoted,
                                              rbk_error *error);

/**
 * Deletes a node that is not in the main line, and all that follows it. If the node is in the
 * middle of a line, its first playable alternative continues that line instead.
 */
RBK_API rbk_status rbk_game_delete_variation(rbk_game *game, int32_t node, rbk_error *error);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
