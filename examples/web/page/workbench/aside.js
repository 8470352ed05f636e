// The steps that a replay has set aside, and what can be done with them.
import { ask } from '../dialog.js';
import { button, counted, html, note } from '../dom.js';
import { nameOf } from './host.js';

/** @import {Bench} from './bench.js' */
/** @import {Deed} from './situation.js' */

/** @param {Deed} deed */
function inWords(deed) {
  switch (deed.kind) {
    case 'command':
      return deed.text;
    case 'card':
      return `add ${deed.name} to ${nameOf(deed.player)}’s ${deed.zone}`;
    case 'champion':
      return `${nameOf(deed.player)} levels up into ${deed.name}`;
    case 'answer':
      return `answer ${deed.words.join(', ') || 'none'}`;
    case 'hand-off':
      return `answer ${deed.answer} to ${deed.label}`;
    case 'resolve':
    case 'recollection':
      return deed.kind;
    default:
      return [];
  }
}

/**
 * Gives how many of the steps to discard before the rest are taken, or null to keep them all aside.
 * @param {Bench} bench
 */
async function askAbout({ aside, hindrance }) {
  const advice = hindrance
    ? note(`The first does not fit. ${hindrance} You can play on until it does.`, 'warning')
    : note('The first fits the table as it stands.', 'good');
  const steps = aside.map((step) => html('li', {}, step.flatMap(inWords).join('; ')));
  const reply = await ask(
    'Steps that are set aside',
    [advice, html('ol', { class: 'steps' }, steps)],
    [hindrance ? 'Skip the first' : 'Take them', 'Discard all'],
  );
  if (!reply) return null;
  return reply.answer === 'Discard all' ? aside.length : Number(!!hindrance);
}

/**
 * @param {Bench} bench
 * @param {(skipped: number) => void} resume
 */
export function asideNotice(bench, resume) {
  const { length } = bench.aside;
  async function show() {
    const skipped = await askAbout(bench);
    if (skipped !== null) resume(skipped);
  }
  return (
    length > 0 && [
      html(
        'p',
        {},
        `The replay stopped at a step that no longer fitted: ${counted(length, 'step')} set aside.`,
      ),
      button('Show…', show, { class: 'button small' }),
    ]
  );
}
