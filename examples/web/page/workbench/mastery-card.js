// A player's mastery: its counters or compass, and its abilities with their locks.
import { button, html, title } from '../dom.js';
import { POINTS, compass, tally } from '../table/seat.js';
import { activate, changeCounters, quoteOf } from './card-menu.js';
import { LESSONS } from './lessons.js';
import { answer } from './prompt.js';
import { command } from './situation.js';
import { playerWord, quoted } from './words.js';

/** @import {Ability, Direction} from '../../rulebook/index.js' */
/** @import {Desk} from './workbench.js' */

/**
 * @param {Desk} desk
 * @param {number} player
 */
export function masteryCard(desk, player) {
  const { table, catalogue } = desk.situation;
  const { mastery, direction } = table.player(player);
  if (!mastery) {
    return html(
      'div',
      { class: 'mastery' },
      html('h3', {}, 'No mastery'),
      'A player has at most one.',
    );
  }
  const { counter, abilities = {} } = LESSONS[mastery] ?? {};
  const kinds = new Set([counter ?? [], Object.keys(table.counters({ player }))].flat());
  const omens = table.omens(player).length;
  const text = catalogue.text(mastery);
  const small = { class: 'button small' };
  return html(
    'div',
    { class: 'mastery' },
    html('h3', {}, mastery),
    [...kinds].map((kind) => counterTally(desk, player, kind)),
    direction && compass(direction, compassPoints(desk, player, direction)),
    mastery === 'Servile Possessions' && tally(omens, omens === 1 ? 'omen' : 'omens'),
    html(
      'ul',
      {},
      table.abilities({ player }).map((ability) => abilityLine(desk, player, ability, abilities)),
    ),
    html(
      'div',
      { class: 'buttons' },
      button('Counters…', () => changeCounters(desk, playerWord(player)), small),
      text && button('Change its text…', () => desk.rewrite(mastery), small),
    ),
  );
}

/**
 * @param {Desk} desk
 * @param {number} player
 * @param {Ability} ability
 * @param {Record<string, string>} texts By label.
 */
function abilityLine(desk, player, { id, kind, label, mastery, needsBonus }, texts) {
  const { table } = desk.situation;
  const isLocked = !!needsBonus && !table.hasBonus(player, needsBonus);
  const use = () =>
    activate(desk, `${playerWord(player)}: activate ${quoted(label)}`, mastery, label);
  return html(
    'li',
    { class: table.abilityIsActive(id) ? null : 'locked' },
    html('b', {}, `${label}. `),
    kind === 'activated'
      ? quoteOf(table, { kind: 'ability', ability: id }).text
      : texts[label ?? ''],
    needsBonus && html('small', {}, `${needsBonus} Bonus: ${isLocked ? 'locked' : 'unlocked'}`),
    kind === 'activated' && button(`Activate ${label}`, use, { class: 'button small' }),
  );
}

/**
 * @param {Desk} desk
 * @param {number} player
 * @param {string} counter
 */
function counterTally({ situation: { table }, take }, player, counter) {
  const [kind, you] = [quoted(counter), playerWord(player)];
  const buttons = [
    ['−', 'Remove', `remove 1 ${kind} from ${you}`],
    ['+', 'Add', `put 1 ${kind} on ${you}`],
  ].map(([sign, verb, text]) =>
    button(sign, () => take(command(`${you}: ${text}`)), {
      'aria-label': `${verb} ${counter}`,
      'data-repeat': verb,
    }),
  );
  return tally(table.counters({ player })[counter] ?? 0, counter, buttons);
}

/**
 * @param {Desk} desk
 * @param {number} player
 * @param {Direction} direction
 */
function compassPoints({ situation: { table }, take }, player, direction) {
  const decision = table.decision();
  const options =
    decision?.kind === 'direction' && decision.player === player ? decision.options : [];
  return POINTS.map((point) => {
    // A point answers the question if there is one, and otherwise turns the compass as a card might.
    const index = options.findIndex(({ text }) => text.toLowerCase().includes(point));
    const turn = () =>
      take(
        decision && index >= 0
          ? answer(table, decision, [index])
          : command(`${playerWord(player)}: turn to ${point}`),
      );
    return button(title(point)[0], turn, {
      class: `button ${point}`,
      'aria-label': `Face ${point}`,
      'aria-pressed': String(point === direction),
    });
  });
}
