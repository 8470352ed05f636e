// The parts of one player's side of a table, for the workbench and for duels.
import { html, svg, title } from '../dom.js';

/** @import {Card, Direction, Table, Zone} from '../../rulebook/index.js' */
/** @import {Child} from '../dom.js' */

/** @type {Direction[]} Clockwise from the top. */
export const POINTS = ['north', 'east', 'south', 'west'];

/**
 * @param {Table} table
 * @param {number} player
 * @param {string} name
 * @param {Child} tools What stands beside the name.
 * @param {Child[]} parts
 */
export function seatPanel(table, player, name, tools, ...parts) {
  const { hasLost } = table.player(player);
  const isTurn = table.info().turnPlayer === player;
  const badge =
    (hasLost || isTurn) && html('span', { class: 'badge' }, hasLost ? 'has lost' : 'turn player');
  return html(
    'section',
    { class: isTurn ? 'panel seat active' : 'panel seat', 'aria-label': name, 'data-scope': name },
    html('header', {}, html('h2', {}, name, badge), tools),
    parts,
  );
}

/**
 * The cards of a zone under its name. On the field, the champion comes first.
 * @param {Zone} zone
 * @param {Card[]} cards
 * @param {(card: Card) => HTMLElement} draw
 * @param {Child} [tools]
 * @param {string} [heading]
 */
export function zonePanel(zone, cards, draw, tools, heading = `${title(zone)} · ${cards.length}`) {
  /** @param {Card} card */
  const rank = ({ types }) => Number(zone === 'field' && types.includes('Champion'));
  return html(
    'div',
    { class: zone === 'field' ? 'zone in-play' : 'zone', 'data-zone': zone },
    html('h3', {}, heading),
    html(
      'ul',
      {},
      [...cards].sort((a, b) => rank(b) - rank(a)).map((card) => html('li', {}, draw(card))),
    ),
    tools,
  );
}

/**
 * @param {number} count
 * @param {string} unit
 * @param {HTMLElement[]} [buttons]
 */
export function tally(count, unit, buttons) {
  return html(
    'div',
    { class: 'tally' },
    html('output', {}, html('b', {}, count), ` ${unit}`),
    buttons,
  );
}

/**
 * @param {Direction} direction
 * @param {HTMLElement[]} [points] Buttons to stand around the dial.
 */
export function compass(direction, points) {
  const needle = svg(
    'g',
    { transform: `rotate(${POINTS.indexOf(direction) * 90})` },
    svg('path', { class: 'needle', d: 'M0-32 8 0H-8z' }),
    svg('path', { class: 'tail', d: 'M0 32 8 0H-8z' }),
  );
  const dial = svg('svg', { viewBox: '-50 -50 100 100', 'aria-hidden': 'true' }, needle);
  return html(
    'div',
    { class: 'compass', role: 'group', 'aria-label': `Facing ${direction}` },
    dial,
    points,
  );
}
