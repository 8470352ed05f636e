// A player's mastery: its counters or compass, and its abilities with their locks.
import { button, html, svg, title } from '../dom.js';
import { act } from './deeds.js';
import { LESSONS } from './lessons.js';
import { answer } from './prompt.js';

/** @import {Direction, Table} from '../../rulebook/index.js' */
/** @import {Take} from './deeds.js' */

/** @type {Direction[]} Clockwise from the top. */
const POINTS = ['north', 'east', 'south', 'west'];

/**
 * @param {Table} table
 * @param {number} player
 * @param {Take} take
 */
export function masteryCard(table, player, take) {
  const { mastery, direction } = table.player(player);
  if (!mastery) {
    return html(
      'div',
      { class: 'mastery' },
      html('h3', {}, 'No mastery'),
      'A player has at most one. Pick one above to gain it.',
    );
  }
  const { counter, abilities } = LESSONS[mastery];
  const omens = table.omens(player).length;
  const lines = table.abilities({ player }).map(({ id, label, needsBonus }) => {
    const isLocked = !!needsBonus && !table.hasBonus(player, needsBonus);
    return html(
      'li',
      { class: table.abilityIsActive(id) ? null : 'locked' },
      html('b', {}, `${label}. `),
      `${abilities[label ?? '']} `,
      needsBonus && html('small', {}, `${needsBonus} Bonus: ${isLocked ? 'locked' : 'unlocked'}`),
    );
  });
  return html(
    'div',
    { class: 'mastery' },
    html('h3', {}, mastery),
    counter && counterTally(table, player, counter, take),
    direction && compass(table, player, direction, take),
    !counter && !direction && tally(omens, omens === 1 ? 'omen' : 'omens', []),
    html('ul', {}, lines),
  );
}

/**
 * @param {number} count
 * @param {string} unit
 * @param {HTMLElement[]} buttons
 */
function tally(count, unit, buttons) {
  return html(
    'div',
    { class: 'tally' },
    html('output', {}, html('b', {}, count), ` ${unit}`),
    buttons,
  );
}

/**
 * @param {Table} table
 * @param {number} player
 * @param {string} counter
 * @param {Take} take
 */
function counterTally(table, player, counter, take) {
  const buttons = /** @type {const} */ ([
    ['−', 'remove'],
    ['+', 'add'],
  ]).map(([sign, verb]) =>
    button(sign, () => take(act({ kind: `${verb}-counters`, player, counter, amount: 1 })), {
      'data-repeat': verb,
      'aria-label': `${title(verb)} ${counter}`,
    }),
  );
  return tally(table.counters({ player })[counter] ?? 0, counter, buttons);
}

/**
 * @param {Table} table
 * @param {number} player
 * @param {Direction} direction
 * @param {Take} take
 */
function compass(table, player, direction, take) {
  const decision = table.decision();
  const options =
    decision?.kind === 'direction' && decision.player === player ? decision.options : [];
  const points = POINTS.map((point) => {
    // A point answers the question if there is one, and otherwise turns the compass as a card might.
    const index = options.findIndex(({ text }) => text.toLowerCase().includes(point));
    const turn = () =>
      take(
        decision && index >= 0
          ? answer(decision, [index])
          : act({ kind: 'change-direction', player, to: point }),
      );
    return button(title(point)[0], turn, {
      class: `button ${point}`,
      'aria-label': `Face ${point}`,
      'aria-pressed': String(point === direction),
    });
  });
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
