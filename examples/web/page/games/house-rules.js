// The library's options in players' words: for the new game's dialog, and for the rules card.
import { field, html } from '../dom.js';
import { Refusal } from '../notice.js';

/** @import {Game, System} from '../../rulebook/index.js' */

/**
 * For each option its question, and for each value its answer. The default comes first.
 * @type {Record<System, Record<string, [question: string, answers: Record<string, string>]>>}
 */
const CHOICES = {
  magister: {
    mate: [
      'When a Magister is trapped',
      {
        wins: 'Its side loses at once',
        'played-out': 'Play on until it is captured',
        draws: 'The game is drawn',
      },
    ],
    'bare-magisters': [
      'When only the Magisters remain',
      { 'play-on': 'Play goes on', draw: 'The game is drawn' },
    ],
  },
  sashay: {
    first: ['First to move', { white: 'White', black: 'Black' }],
    'both-spies': [
      'When one move captures both Spies',
      { 'mover-loses': 'The mover loses', 'mover-wins': 'The mover wins', draw: 'It is a draw' },
    ],
    arrival: [
      'When a Spy is captured as it arrives',
      { wins: 'It still wins', 'must-survive': 'It has not arrived' },
    ],
  },
};

/**
 * The options that are numbers: what each counts, and the most that the library allows.
 * @param {System} system
 * @returns {[option: string, counts: string, most: number][]}
 */
function limitsOf(system) {
  const progress = system === 'magister' ? 'capture and no Acolyte’s move' : 'capture';
  return [
    ['move-limit', 'moves in all', 1_000_000],
    ['quiet-limit', `moves in a row with no ${progress}`, 4000],
  ];
}

/** @param {Game} game */
export function rulesInForce({ system, options }) {
  const chosen = Object.entries(CHOICES[system]).map(([name, [question, answers]]) => ({
    text: `${question}: ${answers[options[name]] ?? Object.values(answers)[0]}.`,
    isHouseRule: name in options,
  }));
  const limits = limitsOf(system)
    .filter(([name]) => name in options)
    .map(([name, counts]) => ({
      text: `A draw after ${options[name]} ${counts}, counting both sides’.`,
      isHouseRule: true,
    }));
  return [...chosen, ...limits].map(({ text, isHouseRule }) =>
    html('li', {}, isHouseRule && html('span', { class: 'badge' }, 'house rule'), ' ', text),
  );
}

/** @param {Game} game The last one, whose rules are offered again. */
export function houseRuleFields({ system, options }) {
  const lists = Object.entries(CHOICES[system]).map(([name, [question, answers]]) => {
    const items = Object.entries(answers).map(([value, text]) =>
      html('option', { value, selected: value === options[name] }, text),
    );
    return field(question, html('select', { name }, items));
  });
  const numbers = limitsOf(system).map(([name, counts]) =>
    field(
      `Draw after this many ${counts}`,
      html('input', { name, inputmode: 'numeric', placeholder: 'No limit', value: options[name] }),
    ),
  );
  return [...lists, ...numbers, html('small', {}, 'The limits count both sides’ moves.')];
}

/**
 * @param {System} system
 * @param {Record<string, string>} fields What the form of `houseRuleFields` holds.
 * @returns {Record<string, string>}
 */
export function optionsFrom(system, fields) {
  const limits = limitsOf(system).map(([name, counts, most]) => {
    const text = fields[name].normalize('NFKC').trim() || '0';
    if (!/^\d+$/.test(text) || Number(text) > most)
      throw new Refusal(`The limit of ${counts} must be a whole number up to ${most}, or empty`);
    return [name, String(Number(text))];
  });
  const chosen = Object.keys(CHOICES[system]).map((name) => [name, fields[name]]);
  return Object.fromEntries([...chosen, ...limits]);
}
