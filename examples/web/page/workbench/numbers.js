// Whole numbers that a person types.
import { ask } from '../dialog.js';
import { field, html } from '../dom.js';
import { Refusal } from '../notice.js';

/** @param {string} typed Throws why, if it is no such number. */
export function countIn(typed) {
  const text = typed.normalize('NFKC').trim();
  if (!/^\d{1,6}$/.test(text)) throw new Refusal('Give a whole number, below a million');
  return Number(text);
}

/**
 * @param {string} heading
 * @param {string} label
 * @param {number} value The one to suggest.
 * @returns {Promise<number | null>} Null if cancelled.
 */
export async function askNumber(heading, label, value) {
  const input = html('input', { value, inputmode: 'numeric' });
  const reply = await ask(heading, [field(label, input)], ['Answer'], () => countIn(input.value));
  return reply && countIn(input.value);
}
