// All that can be done at the workbench, as data that can be stored and done again. Doing a deed
// also writes the script's command for it.
import { Refusal } from '../notice.js';
import { addCard } from './cards.js';
import { resolveTop } from './host.js';
import { SPEAKERS, commandFor, optionWords, quoted } from './script.js';

/** @import {TableEvent, Zone} from '../../rulebook/index.js' */
/** @import {Situation} from './situation.js' */

/**
 * @typedef {Omit<Partial<TableEvent>, 'card' | 'target'>
 *   & {kind: TableEvent['kind'], card?: string, target?: string}} Action Its cards are given by label.
 */

/**
 * @typedef {{kind: 'card', player: number, zone: Zone, name: string, counters?: Record<string, number>}
 *   | {kind: 'mastery', player: number, mastery: string, counters?: Record<string, number>}
 *   | {kind: 'act', action: Action}
 *   | {kind: 'resolve'}
 *   | {kind: 'answer', question: string, chosen: {index: number, text: string}[]}
 *   | {kind: 'edition', edition: string}} Deed
 */

/** @typedef {(...step: Deed[]) => void} Take Takes one step, which Undo takes back whole. */

/**
 * @param {Action} action
 * @returns {Deed}
 */
export function act(action) {
  return { kind: 'act', action };
}

/**
 * @param {Situation} situation
 * @param {Parameters<Situation['table']['counters']>[0]} place
 * @param {Record<string, number>} counters
 * @returns {string} The clauses that lay them out in a script.
 */
function layCounters({ table }, place, counters = {}) {
  const counts = Object.entries(counters);
  for (const [kind, count] of counts) table.setCounters(place, kind, count);
  return counts.map(([kind, count]) => ` with ${count} ${quoted(kind)}`).join('');
}

/**
 * @param {Situation} situation
 * @param {Deed} deed
 */
export function perform(situation, deed) {
  const { table, lines } = situation;
  switch (deed.kind) {
    case 'card': {
      const { player, zone, name } = deed;
      const alias = ` as ${quoted(situation.freeLabel(name))}`;
      const { id, clauses, ability } = addCard(table, player, zone, name);
      const counters = layCounters(situation, { card: id }, deed.counters);
      lines.push(
        `${SPEAKERS[player]}: card ${quoted(name)}${alias} in ${zone}${clauses}${counters}`,
      );
      if (ability) lines.push(`${quoted(situation.freeLabel(name))}: ${ability}`);
      break;
    }
    case 'mastery': {
      const { player, mastery } = deed;
      table.setPlayer(player, { mastery });
      const counters = layCounters(situation, { player }, deed.counters);
      lines.push(`${SPEAKERS[player]}: mastery ${quoted(mastery)}${counters}`);
      break;
    }
    case 'act': {
      const { card, target } = deed.action;
      const [cardId, targetId] = [card, target].map((label) => (label ? situation.idOf(label) : 0));
      table.act({ ...deed.action, card: cardId, target: targetId });
      lines.push(commandFor(deed.action));
      break;
    }
    case 'resolve':
      if (table.decision()?.kind !== 'opportunity') throw new Refusal('Nothing waits to resolve');
      resolveTop(table);
      lines.push('resolve');
      break;
    case 'answer': {
      const decision = table.decision();
      const isSame = deed.chosen.every(
        ({ index, text }) => decision?.options[index]?.text === text,
      );
      if (decision?.text !== deed.question || !isSame) throw new Refusal('That is not being asked');
      const values = deed.chosen.map(({ index }) => decision.options[index].value);
      const words = optionWords(situation, decision, values);
      table.answer(decision.player, values);
      lines.push(decision.kind === 'opportunity' ? 'pass' : `answer ${words.join(', ')}`);
      break;
    }
  }
}
