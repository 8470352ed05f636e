// The two sides of the table, and the cards that the viewer holds or is choosing among.
import { counted, html, title } from '../dom.js';
import { compass, seatPanel, zonePanel } from '../table/seat.js';
import { tile } from './faces.js';
import { isUnit } from './moment.js';
import { showMastery, showZones } from './sheets.js';

/** @import {Card, Table, Zone} from '../../rulebook/index.js' */
/** @import {Scene} from './room.js' */

/** @type {Zone[]} */
const COUNTED = ['hand', 'memory', 'deck', 'graveyard', 'material', 'banishment'];

/**
 * @param {Scene} scene
 * @param {Card} card
 */
function liveTile({ moment, advice, touch, inspect }, card) {
  const moves = moment.movesWith(card.id);
  const isPicked = moment.picked.includes(card.id);
  const offer = moment.isQuestion ? 'can be chosen' : 'can be played';
  const mark = isPicked ? 'chosen' : moves.length ? offer : null;
  return tile(moment, card, mark, {
    'data-advised': moves.some(({ move }) => advice?.moves.includes(move)),
    // Tab stops at the cards that can be used, and the arrow keys reach the rest.
    tabindex: mark ? 0 : -1,
    click: () => touch(card),
    pointermove: () => inspect(card.id),
    focus: ({ target }) => target.matches(':focus-visible') && inspect(card.id),
  });
}

/**
 * What a player's mastery has gathered, or where it faces.
 * @param {Table} table
 * @param {number} player
 */
function masteryState(table, player) {
  const { direction } = table.player(player);
  const omens = table.countOmens(player);
  const counters = Object.entries(table.counters({ player }));
  const words = counters.map(([kind, count]) => `${count} ${kind}`);
  return [direction && title(direction), ...words, omens && counted(omens, 'omen')]
    .filter(Boolean)
    .join(', ');
}

/**
 * @param {Scene} scene
 * @param {number} player
 */
export function seat(scene, player) {
  const { moment, sitting } = scene;
  const { table } = moment;
  const { mastery, direction } = table.player(player);
  const state = masteryState(table, player);
  const counts = COUNTED.map((zone) =>
    html('span', { 'data-zone': zone }, html('b', {}, table.countCards(player, zone)), ` ${zone} `),
  );
  const tools = html(
    'div',
    { class: 'holdings' },
    html(
      'button',
      { class: 'counts', 'data-key': 'zones', click: () => showZones(scene, player) },
      counts,
    ),
    html(
      'button',
      { class: 'gift', 'data-key': 'mastery', click: () => showMastery(scene, player, state) },
      direction && compass(direction),
      html('span', {}, html(mastery ? 'b' : 'i', {}, mastery ?? 'No mastery yet'), ' ', state),
    ),
  );
  const objects = [...table.cards(player, 'field'), ...table.cards(player, 'intent')];
  objects.sort((a, b) => Number(isUnit(b)) - Number(isUnit(a)));
  const field = zonePanel('field', objects, (card) => liveTile(scene, card));
  return seatPanel(table, player, sitting.name(player), tools, field);
}

/**
 * The viewer's hand, with the cards of other zones that have a move or are chosen.
 * @param {Scene} scene
 */
export function tray(scene) {
  const { moment } = scene;
  const { viewer, moves, picked } = moment;
  if (!viewer) return [];
  /** @param {Card} card */
  const draw = (card) => liveTile(scene, card);
  const isMaterializing = moment.isAsked && !moment.decision;
  const material = isMaterializing ? (moment.cards(viewer, 'material') ?? []) : [];
  const ids = [...moves.map(({ card }) => card), ...picked].sort((a, b) => a - b);
  const offered = [...new Set([...ids, ...material.map(({ id }) => id)])]
    .flatMap((id) => moment.card(id) ?? [])
    .filter(({ zone, owner }) => zone !== 'field' && !(zone === 'hand' && owner === viewer));
  // Levelling up is the usual choice, so it comes first.
  /** @param {Card} card */
  const isLevelUp = ({ id, types }) => types.includes('Champion') && ids.includes(id);
  if (isMaterializing) offered.sort((a, b) => Number(isLevelUp(b)) - Number(isLevelUp(a)));
  const groups = Map.groupBy(offered, ({ zone, owner }) => {
    const place = zone === 'material' ? 'material deck' : zone;
    return `From ${owner === viewer ? 'your' : 'their'} ${place}`;
  });
  const others = [...groups].map(([heading, cards]) =>
    zonePanel(cards[0].zone, cards, draw, null, heading),
  );
  const hand = zonePanel('hand', moment.cards(viewer, 'hand') ?? [], draw);
  const isHandFirst = !isMaterializing && (!moment.isQuestion || moment.moveOf('pay'));
  const isHandOffered = moves.some(({ card }) => moment.card(card)?.zone === 'hand');
  return isHandFirst && isHandOffered ? [hand, ...others] : [...others, hand];
}
