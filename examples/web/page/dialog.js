import { html } from './dom.js';

/** @import {Child} from './dom.js' */

/**
 * Shows a modal question. The first answer is the main one.
 * @param {string} heading
 * @param {Child[]} body
 * @param {string[]} answers
 * @returns {Promise<{answer: string, fields: Record<string, string>} | null>} Null if cancelled.
 */
export function ask(heading, body, answers) {
  const buttons = answers.map((answer, index) =>
    html('button', { class: index ? 'button' : 'button primary', value: answer }, answer),
  );
  const cancel = html(
    'button',
    { class: 'button quiet', value: '', formnovalidate: true },
    'Cancel',
  );
  const form = html(
    'form',
    { method: 'dialog' },
    html('h2', {}, heading),
    body,
    html('div', { class: 'buttons' }, buttons, cancel),
  );
  const dialog = html('dialog', { 'aria-label': heading }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      const fields = Object.fromEntries(
        [...new FormData(form)].map(([name, value]) => [name, String(value)]),
      );
      dialog.remove();
      resolve(dialog.returnValue ? { answer: dialog.returnValue, fields } : null);
    });
  });
}
