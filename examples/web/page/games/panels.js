// The parts around the board: the players, the move list and the record's tags.
import { button, html, listed, picture, title } from '../dom.js';
import { victimsOf } from './match.js';

/** @import {Move, Piece, Side} from '../../rulebook/index.js' */
/** @import {Match} from './match.js' */

const VERBS = { sashay: 'sashays', waltz: 'waltzes', glide: 'glides', pirouette: 'pirouettes' };

/**
 * A player's name, and the pieces that the other side has lost.
 * @param {Match} match
 * @param {Side} side
 * @param {Piece[]} lost
 */
export function playerStrip(match, side, lost) {
  const taken = lost.filter((piece) => piece.side !== side);
  const label = `Captured: ${listed(taken.map(({ name }) => name)) || 'nothing'}`;
  return [
    html('span', { class: `token ${side}`, role: 'img', 'aria-label': side }),
    html('span', { class: 'name' }, match.name(side)),
    match.isRunning &&
      match.actor === side &&
      html(
        'span',
        { class: 'turn' },
        match.isBotsTurn ? 'thinking' : match.game.awaited.length ? 'setting up' : 'to move',
      ),
    html(
      'span',
      { class: 'taken', role: 'img', 'aria-label': label },
      taken.map((piece) => picture(piece.name, piece.side)),
    ),
  ];
}

/**
 * @param {Move} move
 * @param {Piece[]} before The pieces before it.
 */
export function describeMove(move, before) {
  const { side, piece, kind, path } = move;
  const victims = victimsOf(move, before).map((victim) => `${title(victim.side)}’s ${victim.name}`);
  const capture = victims.length ? `, and captures ${listed(victims)}` : '';
  const name = before.find(({ square }) => square === path[0])?.name ?? piece;
  return `${title(side)}’s ${name} ${kind ? VERBS[kind] : 'goes'} from ${path[0]} to ${path.at(-1)}${capture}.`;
}

/**
 * @param {Move[]} moves
 * @param {number} shown How many of them the board shows.
 * @param {(ply: number) => void} review
 */
export function moveList(moves, shown, review) {
  const cells = moves.map((move, index) =>
    button(move.notation, () => review(index + 1), {
      class: move.captured.length ? 'move capture' : 'move',
      'aria-current': index + 1 === shown && 'step',
      'aria-label': `${index + 1}: ${move.notation}`,
    }),
  );
  const padded =
    moves[0]?.side === 'black' ? [html('span', { class: 'move' }, '…'), ...cells] : cells;
  return padded.flatMap((cell, index) =>
    index % 2 ? [] : html('li', {}, cell, padded[index + 1]),
  );
}

/**
 * @param {number} plies
 * @param {number} shown
 * @param {(ply: number) => void} review
 */
export function stepper(plies, shown, review) {
  /** @type {[string, string, number][]} */
  const steps = [
    ['«', 'First position', 0],
    ['‹', 'Previous move', Math.max(shown - 1, 0)],
    ['›', 'Next move', Math.min(shown + 1, plies)],
    ['»', 'Latest position', plies],
  ];
  return steps.map(([sign, label, ply]) =>
    button(sign, () => review(ply), {
      class: 'button step',
      'aria-label': label,
      title: label,
      disabled: ply === shown,
    }),
  );
}

/** @param {Match} match */
export function tagList({ tags, game }) {
  // A record fills in the standard tags that it lacks with question marks.
  const known = Object.entries(tags).filter(([, value]) => !/^\?[?.]*$/.test(value));
  return [...known, ...Object.entries(game.options)].flatMap(([name, value]) => [
    html('dt', {}, name),
    html('dd', {}, value),
  ]);
}
