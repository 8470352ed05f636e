// Writes the workbench's steps in the language of `rulebook script`.
import { PLAYERS } from './host.js';

/** @import {Decision} from '../../rulebook/index.js' */
/** @import {Bench} from './bench.js' */
/** @import {Action} from './deeds.js' */
/** @import {Situation} from './situation.js' */

/** By the number of the player. */
export const SPEAKERS = ['', 'P1', 'P2'];

/** @param {string | null | undefined} name */
export function quoted(name) {
  return `"${name}"`;
}

/** @param {Action} action */
export function commandFor({ kind, player = 0, amount, counter, to, mastery, ...action }) {
  const [card, target, you] = [quoted(action.card), quoted(action.target), SPEAKERS[player]];
  const holder = action.card ? card : you;
  const counters = `${amount} ${quoted(counter)}`;
  /** @type {Record<string, string>} */
  const commands = {
    move: `move ${card} to ${to}${counter ? ` with ${counters}` : ''}`,
    draw: `${you}: draw ${amount}`,
    mill: `${you}: mill ${amount}`,
    damage: `deal ${amount} damage to ${card}`,
    'add-counters': `put ${counters} on ${holder}`,
    'remove-counters': `remove ${counters} from ${holder}`,
    'gain-mastery': `${you}: gain ${quoted(mastery)}`,
    'lose-mastery': `${you}: lose mastery`,
    'change-direction': `${you}: turn to ${to}`,
    'level-up': `level up into ${card}`,
    attack: `${card}: attack ${target}`,
    retaliate: `${card}: retaliate`,
    'combat-damage': 'deal combat damage',
    'end-combat': 'end combat',
    'begin-turn': 'begin turn',
    'end-phase': 'begin end phase',
    'end-turn': 'end turn',
  };
  return commands[kind];
}

/**
 * @param {Situation} situation
 * @param {Decision} decision
 * @param {number[]} values Some of its options.
 */
export function optionWords(situation, { kind, options }, values) {
  return values.map((value) => {
    if (kind === 'mode' || kind === 'numbers') return String(value);
    if (isAboutCards(kind)) return quoted(situation.labelOf(value));
    if (kind !== 'order-triggers')
      return options.find((option) => option.value === value)?.text.toLowerCase();
    const { label, sourceName } = situation.table.entry(value);
    return quoted(label ?? sourceName);
  });
}

/** @param {string} kind A decision's. */
export function isAboutCards(kind) {
  return ['cards', 'targets', 'order-cards', 'order-retaliators'].includes(kind);
}

/**
 * Checks of how the table stands, so that the script fails if the rules ever answer otherwise.
 * @param {Situation} situation
 */
function expectations(situation) {
  const { table } = situation;
  /** @type {(place: {card: number} | {player: number}, holder: string) => string[]} */
  const counters = (place, holder) =>
    Object.entries(table.counters(place)).map(
      ([kind, count]) => `${quoted(kind)} on ${holder} is ${count}`,
    );
  const facts = PLAYERS.flatMap((player) => {
    const you = SPEAKERS[player];
    const { mastery, direction } = table.player(player);
    return [
      `mastery of ${you} is ${mastery ? quoted(mastery) : 'none'}`,
      ...(direction ? [`direction of ${you} is ${direction}`] : []),
      ...(mastery ? counters({ player }, you) : []),
      .../** @type {const} */ (['field', 'hand', 'graveyard']).map(
        (zone) => `number of ${zone} of ${you} is ${table.countCards(player, zone)}`,
      ),
      ...table.cards(player, 'field').flatMap(({ id, damage }) => {
        const card = quoted(situation.labelOf(id));
        return [`damage of ${card} is ${damage}`, ...counters({ card: id }, card)];
      }),
    ];
  });
  facts.push(`number of stack is ${table.stack().length}`);
  return facts.map((fact) => `expect ${fact}`);
}

/** @param {Bench} bench */
export function scriptOf({ now, flags }) {
  const sections = [
    ['# Saved from the mastery workbench. Run it with: rulebook script FILE'],
    [`players ${SPEAKERS.slice(1).join(' ')} under ${flags.join(' ')}`, ...now.lines],
    ['# How the table stood.', ...expectations(now)],
  ];
  return `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
