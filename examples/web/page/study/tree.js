// A game's moves with their comments and variations, as a record would give them.
import { button, html } from '../dom.js';

/** @import {Game, GameNode} from '../../rulebook/index.js' */
/** @import {Child} from '../dom.js' */

/** PGN's first glyphs, from number 1. */
export const GLYPHS = [
  ['!', 'Good'],
  ['?', 'Mistake'],
  ['!!', 'Brilliant'],
  ['??', 'Blunder'],
  ['!?', 'Daring'],
  ['?!', 'Dubious'],
];

/** @type {Record<number, string>} Those that judge a position. */
const JUDGEMENTS = { 10: '=', 13: '∞', 14: '⩲', 15: '⩱', 16: '±', 17: '∓', 18: '+−', 19: '−+' };

/** @param {GameNode} node One that has a move. */
export function numbered({ moveNumber, move }) {
  return `${moveNumber}${move?.side === 'white' ? '.' : '…'} ${move?.notation}`;
}

/** @param {string} text */
function comment(text) {
  return text !== '' && html('span', { class: 'comment' }, text);
}

/**
 * @param {Game} game
 * @param {number} shown
 * @param {(node: number) => void} go
 */
export function moveTree(game, shown, go) {
  /** @param {GameNode} node */
  function moveOf(node) {
    const marks = node.glyphs.map(
      (glyph) => GLYPHS[glyph - 1]?.[0] ?? ` ${JUDGEMENTS[glyph] ?? `$${glyph}`}`,
    );
    const attributes = {
      class: 'move',
      'data-key': node.id,
      'aria-current': node.id === shown && 'step',
    };
    return [
      comment(node.commentBefore),
      node.move && button(numbered(node) + marks.join(''), () => go(node.id), attributes),
      comment(node.comment),
    ];
  }

  /**
   * The moves after a node, each followed by the variations that replace it.
   * @param {GameNode} start
   * @returns {Child[]}
   */
  function lineAfter(start) {
    /** @type {Child[]} */
    const items = [];
    for (let node = start; node.children.length;) {
      const [next, ...others] = node.children.map((child) => game.node(child));
      const variations = others.map((other) =>
        html('div', { class: 'variation' }, moveOf(other), lineAfter(other)),
      );
      items.push(...moveOf(next), ...variations);
      node = next;
    }
    return items;
  }

  const start = game.node(0);
  const items = [comment(start.comment), ...lineAfter(start)].filter(Boolean);
  return items.length > 0 && html('li', { class: 'tree' }, items);
}
