// A game's moves with their comments and variations, as a record would give them.
import { button, html } from '../dom.js';
import { numbered } from '../games/moves.js';

/** @import {GameNode} from '../../rulebook/index.js' */
/** @import {Child} from '../dom.js' */
/** @import {Notebook} from './notebook.js' */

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
export function marked(node) {
  const marks = node.glyphs.map(
    (glyph) => GLYPHS[glyph - 1]?.[0] ?? ` ${JUDGEMENTS[glyph] ?? `$${glyph}`}`,
  );
  return numbered(node) + marks.join('');
}

/** @param {string} text */
function comment(text) {
  return text !== '' && html('span', { class: 'comment' }, text);
}

/**
 * @param {Notebook} notebook
 * @param {number} shown
 * @param {(node: number) => void} go
 */
export function moveTree({ tree, played }, shown, go) {
  /** @param {GameNode} node */
  function moveOf(node) {
    const attributes = {
      class: 'move',
      'data-key': node.id,
      'aria-current': node.id === shown && 'step',
    };
    return [
      comment(node.commentBefore),
      node.move && button(marked(node), () => go(node.id), attributes),
      comment(node.comment),
    ];
  }

  /**
   * The moves after a node, each followed by the variations that replace it. All that comes after
   * the last played move is a variation.
   * @param {GameNode} start
   * @returns {Child[]}
   */
  function lineAfter(start) {
    /** @type {Child[]} */
    const items = [];
    for (let node = start; node.children.length;) {
      const [next, ...others] = node.children.map((child) => tree.node(child));
      if (node.id === played) return [...items, ...[next, ...others].map(variation)];
      items.push(...moveOf(next), ...others.map(variation));
      node = next;
    }
    return items;
  }

  /** @param {GameNode} first */
  function variation(first) {
    return html('div', { class: 'variation' }, moveOf(first), lineAfter(first));
  }

  const start = tree.node(0);
  const items = [comment(start.comment), ...lineAfter(start)].filter(Boolean);
  return items.length > 0 && html('li', { class: 'tree' }, items);
}
