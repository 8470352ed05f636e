// What can be done with one card. The library refuses whatever its rules forbid at the moment.
import { ask, pick } from '../dialog.js';
import { field, html, note } from '../dom.js';
import { Refusal, reasonOf } from '../notice.js';
import { PLAYERS, nameOf } from './host.js';
import { command } from './situation.js';
import { cardWord, fullName, playerWord, quoted } from './words.js';

/** @import {Card, NewEntry, Table} from '../../rulebook/index.js' */
/** @import {Desk} from './workbench.js' */
/** @typedef {[label: string, deed: string | (() => void), detail?: string]} Offer A text is a command. */

/** @param {Card} card */
function isUnit({ types }) {
  return types.includes('Ally') || types.includes('Champion');
}

/**
 * What an activation would cost, or why the rules refuse it.
 * @param {Table} table
 * @param {NewEntry} entry
 */
export function quoteOf(table, entry) {
  try {
    return { isAllowed: true, text: `It costs ${table.quote(entry)}, which is not charged here.` };
  } catch (error) {
    return { isAllowed: false, text: reasonOf(error) };
  }
}

/**
 * @param {Table} table
 * @param {Card} card
 * @returns {Offer[]}
 */
function activations(table, { id, zone, controller }) {
  const word = cardWord(table, id);
  const abilities = table.abilities({ card: id }).filter(({ kind }) => kind === 'activated');
  /** @type {Offer[]} */
  const offers = abilities.map(({ id: ability, label }) => [
    `Activate ${label}`,
    `${word}: activate ${quoted(label)}`,
    quoteOf(table, { kind: 'ability', ability, source: id }).text,
  ]);
  const { isAllowed, text } = quoteOf(table, { kind: 'card', source: id });
  if (isAllowed || zone === 'hand')
    offers.unshift(['Activate', `${playerWord(controller)}: play ${word}`, text]);
  return offers;
}

/**
 * Each attack, with a word where a real game might not allow it.
 * @param {Table} table
 * @param {Card} attacker
 * @returns {Offer[]}
 */
function attacks(table, { id, controller }) {
  const units = PLAYERS.filter((player) => player !== controller)
    .flatMap((player) => table.cards(player, 'field'))
    .filter(isUnit);
  const taunters = units.filter((unit) =>
    table.abilities({ card: unit.id }).some(({ label }) => label?.endsWith('Taunt')),
  );
  return units.map((unit) => [
    `Attack ${unit.name}`,
    `${cardWord(table, id)}: attack ${cardWord(table, unit.id)}`,
    taunters.length && !taunters.includes(unit)
      ? `${taunters[0].name} has Taunt, which is not enforced here.`
      : undefined,
  ]);
}

/**
 * @param {Desk} desk
 * @param {string} holder A command's word for a card or player.
 */
export async function changeCounters({ take }, holder) {
  const kinds = ['sheen', 'haunt', 'omen', 'buff', 'debuff', 'durability', 'preparation'];
  const reply = await ask(
    'Counters',
    [
      field(
        'Kind',
        html('input', { name: 'kind', value: kinds[0], list: 'kinds', autocapitalize: 'off' }),
      ),
      html(
        'datalist',
        { id: 'kinds' },
        kinds.map((value) => html('option', { value })),
      ),
      field('How many', html('input', { name: 'count', value: 1, inputmode: 'numeric' })),
    ],
    ['Add', 'Remove'],
    ({ fields }) => {
      if (!/^[^"]+$/.test(fields.kind.trim())) throw new Refusal('Name the kind, without quotes');
      if (!/^\d{1,6}$/.test(fields.count.trim()))
        throw new Refusal('Give a whole number, below a million');
    },
  );
  if (!reply) return;
  const counters = `${Number(reply.fields.count)} ${quoted(reply.fields.kind.trim())}`;
  take(
    command(
      reply.answer === 'Add' ? `put ${counters} on ${holder}` : `remove ${counters} from ${holder}`,
    ),
  );
}

/**
 * @param {Desk} desk
 * @param {Card} card
 * @returns {Offer[]}
 */
function offersFor(desk, card) {
  const { table } = desk.situation;
  const { zone, types, flags } = card;
  const word = cardWord(table, card.id);
  /** @type {[...offer: [string, Offer[1]], applies: boolean][]} */
  const offers = [
    ['Wield', `wield ${word}`, zone === 'field' && types.includes('Weapon')],
    ['Add sheen', `put 1 sheen on ${word}`, zone === 'field'],
    ['Counters…', () => changeCounters(desk, word), true],
    ['Deal 1 damage', `deal 1 damage to ${word}`, zone === 'field' && isUnit(card)],
    ['Rest', `rest ${word}`, zone === 'field' && !flags.includes('rested')],
    ['Wake', `wake ${word}`, flags.includes('rested')],
    ['Destroy', `destroy ${word}`, zone === 'field'],
    ['Put onto the field', `move ${word} to field`, zone !== 'field' && !types.includes('Action')],
    ['Put into the hand', `move ${word} to hand`, zone !== 'hand' && !types.includes('Champion')],
    ['Put into the graveyard', `move ${word} to graveyard`, !['field', 'graveyard'].includes(zone)],
    ['Banish', `banish ${word}`, zone !== 'banishment'],
    ['Banish as an omen', `banish ${word} with 1 omen`, zone !== 'banishment'],
  ];
  return [
    ...(desk.situation.runsTexts ? activations(table, card) : []),
    ...(zone === 'field' && isUnit(card) ? attacks(table, card) : []),
    ...offers
      .filter(([, , applies]) => applies)
      .map(([label, deed]) => /** @type {Offer} */ ([label, deed])),
  ];
}

/**
 * @param {Desk} desk
 * @param {Card} card
 */
export async function showCardMenu(desk, card) {
  const { table, catalogue, runsTexts } = desk.situation;
  const { turnPlayer } = table.info();
  const text = runsTexts && catalogue.text(card.name);
  const isOutOfTurn = card.zone === 'field' && isUnit(card) && card.controller !== turnPlayer;
  const caveat = `It is ${nameOf(turnPlayer)}’s turn. A real game allows no attack out of turn, but that is not enforced here.`;
  const offers = offersFor(desk, card);
  if (text) offers.push(['Change its text…', () => desk.rewrite(text)]);
  const chosen = await pick(fullName(table, card.id), offers, [
    text &&
      html(
        'details',
        {},
        html('summary', {}, 'Its text'),
        html('pre', { class: 'card-text' }, text),
      ),
    isOutOfTurn && note(caveat),
  ]);
  if (typeof chosen === 'string') desk.take(command(chosen));
  else chosen?.();
}
