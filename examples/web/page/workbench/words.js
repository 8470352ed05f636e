// How players and cards are named: to a person, and in a command.
import { allCards, nameOf } from './host.js';

/** @import {Decision, DecisionKind, Table} from '../../rulebook/index.js' */

/** @type {DecisionKind[]} */
const ABOUT_CARDS = [
  'cards',
  'targets',
  'order-cards',
  'payment',
  'glimpse',
  'calling',
  'weapon',
  'attack-target',
  'retaliators',
  'order-retaliators',
];

/** @param {string | null} name */
export function quoted(name) {
  return `"${name}"`;
}

/** @param {number} player */
export function playerWord(player) {
  return quoted(nameOf(player));
}

/**
 * A card's name, numbered as in `"Spark#2"` if others share it.
 * @param {Table} table
 * @param {number} card
 */
export function cardWord(table, card) {
  const { name } = table.card(card);
  const namesakes = allCards(table).filter((other) => other.name === name);
  const place = namesakes.findIndex(({ id }) => id === card) + 1;
  return quoted(namesakes.length > 1 ? `${name}#${place}` : name);
}

/**
 * @param {Table} table
 * @param {number} card
 */
export function fullName(table, card) {
  const { controller, name } = table.card(card);
  return `${nameOf(controller)}’s ${name}`;
}

/** @param {Decision} decision */
export function isAboutCards({ kind }) {
  return ABOUT_CARDS.includes(kind);
}

/**
 * What `answer` calls each option of a decision.
 * @param {Table} table
 * @param {Decision} decision
 */
export function optionWords(table, decision) {
  const { kind, options } = decision;
  const words = options.map(({ value, text }) => {
    if (isAboutCards(decision)) return cardWord(table, value);
    if (kind === 'mode' || kind === 'numbers') return String(value);
    if (kind === 'order-triggers' || kind === 'entry-targets')
      return quoted(table.entry(value).label);
    if (kind === 'way' && !value) return 'usual';
    if (kind === 'way' || kind === 'replacement') return quoted(table.ability(value).label);
    return kind === 'names' || kind === 'card-name' ? quoted(text) : text.toLowerCase();
  });
  /** @param {string} word */
  const isClear = (word) =>
    word !== quoted(null) && words.indexOf(word) === words.lastIndexOf(word);
  return words.map((word, index) => (isClear(word) ? word : quoted(`#${index + 1}`)));
}
