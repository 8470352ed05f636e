import { RulebookError } from '../rulebook/index.js';
import { button, fill, find, html } from './dom.js';

/** Something that the page itself will not do, with the reason. */
export class Refusal extends Error {}

/**
 * The reason for a refusal, as a sentence. Any other error is a fault, and is thrown on.
 * @param {unknown} error
 */
export function reasonOf(error) {
  if (!(error instanceof RulebookError || error instanceof Refusal)) throw error;
  return error.message
    .replace(/^[a-z](?![0-9])/, (first) => first.toUpperCase())
    .replace(/\.?$/, '.');
}

/**
 * Shows a warning over the page, until it is dismissed.
 * @param {string} text
 */
export function warn(text) {
  fill(find(document, '#warning'), html('p', {}, text), button('Dismiss', clearWarning));
}

export function clearWarning() {
  fill(find(document, '#warning'));
}
