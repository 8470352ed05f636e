// Writes a table as a script for `rulebook script`, which needs no other file.
import { PLAYERS } from './host.js';
import { cardWord, playerWord, quoted } from './words.js';

/** @import {Table} from '../../rulebook/index.js' */
/** @import {Situation} from './situation.js' */

/**
 * How the table stands, so that the script fails if the rules ever answer otherwise.
 * @param {Table} table
 */
function factsOf(table) {
  /** @type {(place: {card: number} | {player: number}, holder: string) => string[]} */
  const counters = (place, holder) =>
    Object.entries(table.counters(place)).map(
      ([kind, count]) => `${quoted(kind)} on ${holder} is ${count}`,
    );
  const facts = PLAYERS.flatMap((player) => {
    const you = playerWord(player);
    const { mastery, direction } = table.player(player);
    return [
      `mastery of ${you} is ${mastery ? quoted(mastery) : 'none'}`,
      ...(direction ? [`direction of ${you} is ${direction}`] : []),
      ...(mastery ? counters({ player }, you) : []),
      .../** @type {const} */ (['field', 'hand', 'graveyard']).map(
        (zone) => `number of ${zone} of ${you} is ${table.countCards(player, zone)}`,
      ),
      ...table.cards(player, 'field').flatMap(({ id, damage }) => {
        const card = cardWord(table, id);
        return [`damage of ${card} is ${damage}`, ...counters({ card: id }, card)];
      }),
    ];
  });
  return [...facts, `number of stack is ${table.stack().length}`];
}

/** @param {Situation} situation */
export function scriptOf({ table, catalogue, account: { lines } }) {
  const { flags } = table.info();
  const sections = [
    ['# Saved from the mastery workbench. Run it with: rulebook script FILE'],
    catalogue.terms,
    catalogue.textsBehind([...catalogue.terms, ...lines].join('\n')),
    [`players ${PLAYERS.map(playerWord).join(' ')} under ${flags.join(' ')}`, 'hand-offs wait'],
    lines,
    ['# How the table stood.', ...factsOf(table).map((fact) => `expect ${fact}`)],
  ];
  return `${sections
    .filter(({ length }) => length)
    .map((section) => section.join('\n'))
    .join('\n\n')}\n`;
}
