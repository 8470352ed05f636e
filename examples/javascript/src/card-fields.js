// C has 0 both for a stat of 0 and for one that a card lacks, and tells them apart by flags. In the
// objects of this module a 0 that is given stays a real 0.
import { KEYS } from './native/keys.js';
import { inputsOf, wasRead } from './translator.js';

/** @import {Fields, Translator} from './translator.js' */
/** @import * as T from './types.js' */

const STATS = ['cost', 'power', 'life', 'level', 'durability'];

/** @type {T.Printed[]} Any of these says that a card has a cost. */
const COSTS = ['cost', 'reserve', 'memory', 'x'];

/** The fields of a card that a text can print, and that the details of a defined card replace. */
const PRINTED_FIELDS = [
  ...STATS,
  ...['tag', 'element', 'moreElements', 'types', 'classes', 'subtypes'],
  ...['speed', 'back', 'masteryIcon', 'directionIcons'],
];

/**
 * Gives null for the durability of a card that has none.
 * @param {T.Card} card As the translator has read it.
 */
export function settled(card) {
  if (!card.durability && !card.printed.includes('durability')) card.durability = null;
  return card;
}

/**
 * @param {T.Card} card As the translator has read it from a text.
 * @returns {T.PrintedCard}
 */
export function asPrinted(card) {
  const { name, printed, flags, types } = settled(card);
  /** @type {(value: number, isThere: boolean) => number | null} */
  const stat = (value, isThere) => (value || isThere ? value : null);
  const hasCost = printed.some((key) => COSTS.includes(key));
  const fields = Object.entries(card).filter(([field]) => PRINTED_FIELDS.includes(field));
  return /** @type {T.PrintedCard} */ ({
    name,
    ...Object.fromEntries(fields),
    cost: stat(card.cost, hasCost),
    power: stat(card.power, flags.includes('has-power')),
    life: stat(card.life, flags.includes('has-life')),
    level: stat(card.level, types.includes('Champion')),
    printed,
    flags,
  });
}

/**
 * A card as C takes it for laying out.
 * @param {Translator} translator
 * @param {Fields} changes
 * @param {T.Card} [before] What the changes are made to.
 */
export function cardNumbers(translator, changes, before) {
  const given = inputsOf('rbk_card', changes);
  const numbers = translator.write('rbk_card', { ...before, ...given });
  // A card that was read from a table has a cost of 0 even if it has none.
  const isMeant = !wasRead('rbk_card', changes) || Boolean(before?.cost);
  if (given.cost === 0 && isMeant) numbers.cost = KEYS.zero.number('stat');
  if (given.cost === null) numbers.printed &= ~KEYS.printed.bits(COSTS);
  if (given.durability === 0) numbers.durability = KEYS.zero.number('stat');
  if (given.durability === null) numbers.printed &= ~KEYS.printed.number('durability');
  return numbers;
}

/**
 * The details of a defined card as C takes them. C takes an empty field for one that was left out,
 * so those of them that are no real 0 are to be cleared afterwards.
 * @param {Translator} translator
 * @param {Fields} details
 * @returns {[numbers: Fields, cleared: Fields]}
 */
export function detailNumbers(translator, details) {
  const numbers = translator.write('rbk_card', details);
  const isWhole = wasRead('rbk_card', details);
  // A card that was read from a table has every field, and its flags say which stats it has.
  for (const stat of isWhole ? [] : STATS) {
    if (numbers[stat] === 0) numbers[stat] = KEYS.zero.number('stat');
  }
  const cleared = Object.entries(inputsOf('rbk_card', details))
    .filter(([field]) => PRINTED_FIELDS.includes(field) && ![numbers[field]].flat().some(Boolean))
    .map(([field, value]) => [field, field === 'cost' && !details.printed?.length ? null : value]);
  // Otherwise it would come to the field with the counters of its printed durability.
  if (details.durability === null) numbers.durability = KEYS.zero.number('stat');
  return [numbers, Object.fromEntries(cleared)];
}
