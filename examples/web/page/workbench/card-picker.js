// The dialog that finds a card to add.
import { ask } from '../dialog.js';
import { field, fill, html, title } from '../dom.js';
import { Refusal } from '../notice.js';
import { ZONES, nameOf } from './host.js';

/** @import {Zone} from '../../rulebook/index.js' */
/** @import {Catalogue} from './catalogue.js' */

/** @param {string} text */
function folded(text) {
  return text.toLowerCase().replaceAll('’', "'");
}

/**
 * @param {Catalogue} catalogue
 * @param {number} player
 * @returns {Promise<{name: string | null, zone: Zone} | null>} No name is for a card to be written.
 */
export async function pickCard(catalogue, player) {
  const preview = html('pre', { class: 'card-text' });
  const rows = catalogue.printed().map(({ name, types }) => {
    const text = catalogue.text(name) ?? '';
    const change = () => {
      fill(preview, text);
      row.after(preview);
    };
    const radio = html('input', { type: 'radio', name: 'name', value: name, change });
    const row = html('label', { class: 'tick' }, radio, name, html('small', {}, types.join(' ')));
    return { row, radio, words: folded(`${types.join(' ')} ${text}`) };
  });
  const search = html('input', { type: 'search', placeholder: 'A name, or words of its text' });
  search.addEventListener('input', () => {
    const wanted = folded(search.value).split(/\s+/);
    for (const { row, radio, words } of rows) {
      row.hidden = !wanted.every((word) => words.includes(word));
      if (row.hidden && radio.checked) preview.remove();
      radio.checked &&= !row.hidden;
    }
  });
  const zones = ZONES.slice(0, ZONES.indexOf('material') + 1);
  const options = zones.map((zone) =>
    html('option', { value: zone, selected: zone === 'hand' }, title(zone)),
  );
  const reply = await ask(
    `Add a card for ${nameOf(player)}`,
    [
      html(
        'div',
        { class: 'pair' },
        field('Search', search),
        field('Zone', html('select', { name: 'zone' }, options)),
      ),
      html(
        'div',
        { class: 'card-list' },
        rows.map(({ row }) => row),
      ),
      html('small', {}, 'Adding triggers nothing: activate a card from the hand for that.'),
    ],
    ['Add', 'Write my own'],
    ({ answer, fields }) => {
      if (answer === 'Add' && !fields.name) throw new Refusal('Choose a card first');
    },
  );
  const zone = zones.find((each) => each === reply?.fields.zone);
  return reply && zone ? { name: reply.answer === 'Add' ? reply.fields.name : null, zone } : null;
}
