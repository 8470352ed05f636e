import { fill, html, note } from './dom.js';
import { reasonOf } from './notice.js';

/** @import {Child} from './dom.js' */
/** @typedef {{answer: string, fields: Record<string, string>}} Reply */

/**
 * Shows a modal question. The first answer is the main one.
 * @param {string} heading
 * @param {Child[]} body
 * @param {string[]} answers
 * @param {(reply: Reply) => void} [check] If it throws, the dialog says why and stays as it is.
 * @param {string} [leave] The label of the button that gives no answer.
 * @returns {Promise<Reply | null>} Null if cancelled.
 */
export function ask(heading, body, answers, check, leave = 'Cancel') {
  const buttons = answers.map((answer, index) =>
    html('button', { class: index ? 'button' : 'button primary', value: answer }, answer),
  );
  const cancel = html('button', { class: 'button quiet', value: '' }, leave);
  const refusal = html('div', { role: 'alert' });
  const form = html(
    'form',
    { method: 'dialog', novalidate: true },
    // With the focus here, no answer is given by the key that brought up the question.
    html('h2', { tabindex: -1, autofocus: true }, heading),
    body,
    html('footer', {}, refusal, html('div', { class: 'buttons' }, buttons, cancel)),
  );
  const dialog = html('dialog', { 'aria-label': heading }, form);
  /** @type {Reply | null} */
  let reply = null;
  form.addEventListener('submit', (event) => {
    const answer = event.submitter?.getAttribute('value');
    if (!answer) return;
    const entries = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    const given = { answer, fields: Object.fromEntries(entries) };
    try {
      check?.(given);
      reply = given;
    } catch (error) {
      event.preventDefault();
      fill(refusal, note(reasonOf(error), 'bad'));
    }
  });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(reply);
    });
  });
}

/**
 * Asks for one of several things, each on a button of its own.
 * @template T
 * @param {string} heading
 * @param {[label: string, value: T, detail?: string][]} options
 * @param {Child[]} [preface]
 * @returns {Promise<T | undefined>} Undefined if cancelled.
 */
export async function pick(heading, options, preface = []) {
  const buttons = options.map(([label, , detail], index) =>
    html('button', { class: 'button', value: index }, label, detail && html('small', {}, detail)),
  );
  const reply = await ask(heading, [...preface, html('div', { class: 'menu' }, buttons)], []);
  return reply ? options[Number(reply.answer)][1] : undefined;
}
