// One position of a game, with the move that led to it.

/** @import {Game, Move, Piece} from '../../rulebook/index.js' */

/**
 * @typedef {object} Moment
 * @property {Game} view The game, played up to there.
 * @property {Move | null} move
 * @property {Piece[]} before The pieces before that move.
 * @property {Piece[]} lost The pieces captured so far.
 */

/**
 * @param {Game} game
 * @param {number} node In the main line, a node is its ply.
 * @returns {Moment}
 */
export function momentOf(game, node) {
  const { move, parent } = game.node(node);
  const view = node === game.plies ? game : game.cloneAt(node);
  const lost = piecesAt(game, 0);
  for (const { side, name } of view.pieces(view.viewer)) {
    const index = lost.findIndex((piece) => piece.side === side && piece.name === name);
    if (index >= 0) lost.splice(index, 1);
  }
  return { view, move, before: piecesAt(game, parent ?? 0), lost };
}

/**
 * @param {Game} game
 * @param {number} node
 */
function piecesAt(game, node) {
  const past = game.cloneAt(node);
  const pieces = past.pieces(past.viewer);
  past.free();
  return pieces;
}

/**
 * The pieces that a move captures, each on the square where it falls. Unlike the library's list
 * of them, this knows a Spy if `before` does.
 * @param {Move} move
 * @param {Piece[]} before The pieces before it.
 */
export function victimsOf({ path, captured }, before) {
  return captured.flatMap((square) => {
    // A pirouette's partner falls where the Master stood.
    const origin = square === path[0] ? path.at(-1) : square;
    return before.filter((piece) => piece.square === origin).map((piece) => ({ ...piece, square }));
  });
}
