// Copies comments, marks and variations from one tree of moves to another with the same start.
import { unlessRefused } from '../notice.js';
import { marked } from './tree.js';

/** @import {CommentPlace, Game, GameNode} from '../../rulebook/index.js' */

/**
 * @param {Game} target
 * @param {Game[]} sources
 * @param {object} [options]
 * @param {number} [options.except] A node of the source to leave out, with all that follows it.
 * @param {(node: number) => number} [options.placeAfter] Where the moves after a node of the target
 *   are to go instead.
 */
export function graft(target, sources, { except, placeAfter = (node) => node } = {}) {
  for (const source of sources) {
    const pairs = [{ node: source.node(0), twin: 0 }];
    for (const { node, twin } of pairs) {
      addComment(target, twin, node.commentBefore, 'before');
      addComment(target, twin, node.comment, 'after');
      if (node.glyphs.length) target.setGlyphs(twin, node.glyphs);
      for (const id of node.children.filter((child) => child !== except)) {
        const child = source.node(id);
        const added = addMove(target, placeAfter(twin), child);
        if (added !== null) pairs.push({ node: child, twin: added });
        else addComment(target, twin, `Cannot be played: ${lineText(source, child)}`, 'after');
      }
    }
  }
  return target;
}

/**
 * Returns null for a move that cannot be played there. A record may have had such a variation, and
 * a line that was tried with the Spies hidden may run past the end once they are known.
 * @param {Game} game
 * @param {number} parent
 * @param {GameNode} node
 */
function addMove(game, parent, { move }) {
  if (!move) return null;
  // Adding a move replays the game, which for each move of a long one would be slow.
  const { next } = game.node(parent);
  if (next !== null && game.node(next).move?.move === move.move) return next;
  return unlessRefused(() => game.addMove(parent, move.move));
}

/**
 * @param {Game} game
 * @param {number} id
 * @param {string} text It is added to any comment that is there.
 * @param {CommentPlace} place
 */
function addComment(game, id, text, place) {
  if (!text) return;
  const { comment, commentBefore } = game.node(id);
  game.setComment(id, `${place === 'after' ? comment : commentBefore} ${text}`, place);
}

/**
 * A node and all that follows it, as plain text.
 * @param {Game} game
 * @param {GameNode} first
 * @returns {string}
 */
function lineText(game, first) {
  const words = [];
  for (let choices = [first]; choices.length;) {
    const [node, ...others] = choices;
    words.push(node.commentBefore, node.move && marked(node), node.comment);
    words.push(...others.map((other) => `(${lineText(game, other)})`));
    choices = node.children.map((child) => game.node(child));
  }
  return words.filter(Boolean).join(' ');
}
