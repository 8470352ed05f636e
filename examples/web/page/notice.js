// Refusals and warnings, and how they are put to a person.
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

/** @param {{message: string, line: number | null, column: number | null}} fault */
export function faultText({ message, line, column }) {
  const text = line ? `Line ${line}, column ${column}: ${message}` : message;
  return text.replace(/\.?$/, '.');
}

/**
 * Why the library refuses a call, or null if it allows it.
 * @param {() => unknown} call
 */
export function refusalOf(call) {
  try {
    call();
    return null;
  } catch (error) {
    if (error instanceof RulebookError) return error;
    throw error;
  }
}

/**
 * That refusal as a sentence, or null.
 * @param {() => unknown} call
 */
export function whyNot(call) {
  const refusal = refusalOf(call);
  return refusal && reasonOf(refusal);
}

/**
 * What a call gives, or null if the library refuses it.
 * @template T
 * @param {() => T} call
 * @returns {T | null}
 */
export function unlessRefused(call) {
  let result = null;
  refusalOf(() => (result = call()));
  return result;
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
