// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/**
 * Gives null for the durability of a card that has none.
 * @param {T.Card} card As the translator has read it.
 */
export function settled(card: T.Card): T.Card;
/**
 * @param {T.Card} card As the translator has read it from a text.
 * @returns {T.PrintedCard}
 */
export function asPrinted(card: T.Card): T.PrintedCard;
/**
 * A card as C takes it for laying out.
 * @param {Translator} translator
 * @param {Fields} changes
 * @param {T.Card} [before] What the changes are made to.
 */
export function cardNumbers(translator: Translator, changes: Fields, before?: T.Card): Fields;
/**
 * The details of a defined card as C takes them. C takes an empty field for one that was left out,
 * so those of them that are no real 0 are to be cleared afterwards.
 * @param {Translator} translator
 * @param {Fields} details
 * @returns {[numbers: Fields, cleared: Fields]}
 */
export function detailNumbers(translator: Translator, details: Fields): [numbers: Fields, cleared: Fields];
import type * as T from './types.js';
import type { Translator } from './translator.js';
import type { Fields } from './translator.js';
