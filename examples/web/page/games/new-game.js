// The dialog that sets the terms of a new game.
import { ask } from '../dialog.js';
import { html, select, title } from '../dom.js';
import { SIDES } from './match.js';

/** @import {Rulebook, System} from '../../rulebook/index.js' */
/** @import {Match, Terms} from './match.js' */

/** @type {Record<System, [option: string, label: string, values: string[]][]>} */
const HOUSE_RULES = {
  magister: [['mate', 'Mate', ['wins', 'played-out', 'draws']]],
  sashay: [
    ['first', 'First move', ['white', 'black']],
    ['both-spies', 'Both Spies captured at once', ['mover-loses', 'mover-wins', 'draw']],
    ['arrival', 'A Spy captured as it arrives', ['wins', 'must-survive']],
  ],
};

/**
 * @param {string} label
 * @param {string} name
 * @param {string[]} values
 * @param {string} chosen
 */
function choices(label, name, values, chosen) {
  const radios = values.map((value) =>
    html(
      'label',
      {},
      html('input', { type: 'radio', name, value, checked: value === chosen }),
      title(value),
    ),
  );
  return html(
    'fieldset',
    { class: `choices ${name}` },
    html('legend', {}, label),
    html('div', {}, radios),
  );
}

/**
 * @param {Rulebook} rulebook
 * @param {Match} match The last one, whose terms are offered again.
 * @returns {Promise<Terms | null>}
 */
export async function askForTerms(rulebook, { game, bot, person }) {
  const rules = HOUSE_RULES[game.system].map(([name, label, values]) =>
    select(
      label,
      values.map((value) => [value, title(value)]),
      game.options[name],
      { name },
    ),
  );
  const limit = html('input', {
    name: 'move-limit',
    type: 'number',
    min: 0,
    placeholder: 'No limit',
    value: game.options['move-limit'],
  });
  const reply = await ask(
    `New game of ${title(game.system)}`,
    [
      choices(
        'Players',
        'players',
        ['against-a-bot', 'two-people'],
        bot ? 'against-a-bot' : 'two-people',
      ),
      choices('Level', 'level', rulebook.levels, bot?.level ?? 'easy'),
      choices('Your side', 'side', [...SIDES, 'either'], bot ? person : 'white'),
      html(
        'details',
        {},
        html('summary', {}, 'House rules'),
        rules,
        html('label', { class: 'field' }, html('span', {}, 'Draw after this many plies'), limit),
      ),
    ],
    ['Start'],
  );
  if (!reply) return null;
  const { players, level, side, ...options } = reply.fields;
  return {
    level: (players !== 'two-people' && rulebook.levels.find((known) => known === level)) || null,
    side: SIDES.find((known) => known === side) ?? SIDES[Math.floor(Math.random() * SIDES.length)],
    options: { ...options, 'move-limit': options['move-limit'] || '0' },
  };
}
