// The dialog in which a card is written. The library reads it at each key, and faults are marked.
import { RulebookError } from '../../rulebook/index.js';
import { ask } from '../dialog.js';
import { button, field, fill, html, listed, note } from '../dom.js';
import { Refusal, faultText } from '../notice.js';

/** @import {Rulebook} from '../../rulebook/index.js' */
/** @import {Bench} from './bench.js' */
/** @import {Deed} from './situation.js' */

const NEW_CARD = `define card "My Card" ally power 1 life 3 do
    ability "On Enter" triggers on enter of self targets 1 unit do
        put 1 sheen on target
    end
end`;

/**
 * The text, with a mark around the word at fault.
 * @param {string} text
 * @param {RulebookError} fault
 */
function marked(text, { line, column }) {
  const lines = text.split('\n');
  if (!line || line > lines.length) return [text];
  // Columns count characters, of which some take two places in a string.
  const lead = [...lines[line - 1]].slice(0, (column ?? 1) - 1).join('');
  const before = [...lines.slice(0, line - 1), lead].join('\n');
  const [word] = /^"[^"\n]*"?|^\S*/.exec(text.slice(before.length)) ?? [''];
  return [before, html('mark', {}, word), text.slice(before.length + word.length)];
}

/** @param {Rulebook} rulebook */
function languageGuide(rulebook) {
  const forms = rulebook.cardForms();
  const groups = [...new Set(forms.map(({ group }) => group))].map((name) =>
    html(
      'details',
      {},
      html('summary', {}, name),
      html(
        'ul',
        {},
        forms
          .filter(({ group }) => group === name)
          .map(({ pattern, summary }) => html('li', {}, html('code', {}, pattern), ` ${summary}`)),
      ),
    ),
  );
  return html('details', { class: 'language' }, html('summary', {}, 'The language'), groups);
}

/**
 * What is typed is stored at each key as a draft, until it is used or discarded.
 * @param {Rulebook} rulebook
 * @param {Bench} bench
 * @param {string} name The card to change; empty for a new one.
 * @param {(text: string) => Deed[]} stepFor
 * @returns {Promise<Deed[] | null>} A step that the table takes, or null if cancelled.
 */
export async function editCard(rulebook, bench, name, stepFor) {
  const {
    drafts,
    now: { catalogue },
  } = bench;
  const original = catalogue.text(name) ?? NEW_CARD;
  const latestDraft = () => drafts.findLast((each) => each.name === name);
  let draft = latestDraft();
  const plain = { spellcheck: 'false', autocapitalize: 'off', autocomplete: 'off' };
  const area = html('textarea', { 'aria-label': 'Card text', ...plain }, draft?.text ?? original);
  const discard = button('Discard this draft', () => {
    dropDraft();
    draft = latestDraft();
    area.value = draft?.text ?? original;
    if (bench.store()) check();
  });
  // The marks lie behind the text area, in a copy of its text that also gives it its height.
  const marks = html('pre', { 'aria-hidden': 'true' });
  const verdict = html('div', { class: 'verdict', role: 'status' });

  function dropDraft() {
    if (draft) drafts.splice(drafts.indexOf(draft), 1);
  }

  function keepDraft() {
    dropDraft();
    drafts.push((draft = { name, text: area.value }));
    bench.store();
  }

  function check() {
    const text = area.value;
    discard.hidden = !draft;
    try {
      catalogue.with(text).cards.free();
    } catch (error) {
      if (!(error instanceof RulebookError)) throw error;
      fill(marks, marked(text, error), '\n');
      fill(verdict, note(faultText(error), 'bad'));
      return false;
    }
    const names = catalogue
      .namesIn(text)
      .map((each) => `${catalogue.text(each) ? 'changes' : 'adds'} ${each}`);
    fill(marks, text, '\n');
    fill(
      verdict,
      names.length ? note(`This ${listed(names)}.`, 'good') : note('This defines nothing.', 'bad'),
    );
    return names.length > 0;
  }

  area.addEventListener('input', keepDraft);
  area.addEventListener('input', check);
  check();
  const reply = await ask(
    'Write a card',
    [
      verdict,
      html('div', { class: 'editor' }, marks, area),
      html('small', {}, 'It holds for this table, whose steps so far are taken again with it.'),
      discard,
      languageGuide(rulebook),
    ],
    ['Use this text'],
    () => {
      if (!check()) throw new Refusal('Mend the text first');
      bench.preview(stepFor(area.value));
    },
  );
  if (!reply || (name && !draft)) return null;
  dropDraft();
  return stepFor(area.value);
}

/**
 * @param {Rulebook} rulebook
 * @param {(text: string) => void} vet Throws why the table would refuse it.
 */
export function askForCommand(rulebook, vet) {
  const input = html('input', {
    name: 'command',
    placeholder: '"Player 2": draw 2',
    autocapitalize: 'off',
  });
  const body = [field('One line of a script', input), languageGuide(rulebook)];
  return ask('Give a command', body, ['Run'], () => vet(input.value.trim()));
}
