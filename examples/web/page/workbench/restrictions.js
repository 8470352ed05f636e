// Which restriction kept an ability from working. The table's log says only that one did.
import { RulebookError } from '../../rulebook/index.js';
import { listed } from '../dom.js';
import { nameOf } from './host.js';

/** @import {Table, TableEvent} from '../../rulebook/index.js' */
/** @import {Catalogue} from './catalogue.js' */

/**
 * The needs of an ability that its player does not meet, each with what the player has instead.
 * @param {Table} table
 * @param {TableEvent} event
 */
function unmetNeeds(table, { ability, player }) {
  try {
    const { needsBonus, needsCount, needsCounter, needsFacing, needsLevel } =
      table.ability(ability);
    const { champion, direction } = table.player(player);
    const count = table.counters({ player })[needsCounter ?? ''] ?? 0;
    const level = champion ? (table.stats(champion).level ?? 0) : 0;
    const you = nameOf(player);
    return [
      needsBonus &&
        !table.hasBonus(player, needsBonus) &&
        `the ${needsBonus} Bonus, which ${you} lacks`,
      count < needsCount && `${needsCount} ${needsCounter}, and ${you} has ${count}`,
      level < needsLevel && `level ${needsLevel}, and ${you} has level ${level}`,
      needsFacing.length > 0 &&
        !needsFacing.some((way) => way === direction) &&
        `to face ${needsFacing.join(' or ')}, and ${you} faces ${direction ?? 'no way'}`,
    ].filter((need) => typeof need === 'string');
  } catch (error) {
    // The ability has come or gone with its card.
    if (error instanceof RulebookError) return [];
    throw error;
  }
}

/**
 * The restrictions of an ability, in the words of its text.
 * @param {Catalogue} catalogue
 * @param {TableEvent} event
 */
function writtenRestrictions(catalogue, { cardName, mastery, label }) {
  const words = catalogue.abilityOf(cardName ?? mastery, label)?.words ?? [];
  const start = words.findIndex((word) => /^(needs|while|if)$/i.test(word));
  const end = words.findIndex((word, at) => at > start && /^(targets|do)$/i.test(word));
  return start < 0
    ? ''
    : words
        .slice(start, end < 0 ? undefined : end)
        .join(' ')
        .replaceAll('"', '');
}

/**
 * @param {TableEvent} event One whose cause is `locked`.
 * @param {Table[]} tables The table just after the event, and the table just before it.
 * @param {Catalogue} catalogue
 * @returns {string | null} The end of the event's sentence, if there is more to say.
 */
export function restrictionBehind(event, tables, catalogue) {
  const needs = tables.map((table) => unmetNeeds(table, event)).find(({ length }) => length);
  if (needs) return `it needs ${listed(needs)}`;
  const written = writtenRestrictions(catalogue, event);
  return written ? `“${written}” does not hold` : null;
}
