// What can be done with one card. The library refuses whatever its rules forbid at the moment.
import { ask, pick } from '../dialog.js';
import { field, html } from '../dom.js';
import { Refusal, reasonOf, whyNot } from '../notice.js';
import { PLAYERS } from './host.js';
import { askNumber, countIn } from './numbers.js';
import { command } from './situation.js';
import { cardWord, fullName, playerWord, quoted } from './words.js';

/** @import {Card, NewEntry, Table} from '../../rulebook/index.js' */
/** @import {Desk} from './workbench.js' */
/** @typedef {[label: string, deed: string | (() => void), detail?: string]} Offer A text is a command. */

const BY_THE_RULES = 'By all the rules, with every cost.';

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
 * Activates a card or ability for nothing. No payment settles its X, so that is asked for.
 * @param {Desk} desk
 * @param {string} text The command.
 * @param {string | null} name The card's or mastery's.
 * @param {string | null} [label] The ability's.
 */
export async function activate({ situation, take }, text, name, label) {
  if (!situation.catalogue.takesX(name, label)) return take(command(text));
  const x = await askNumber(`${label ?? name}`, 'The value of X', 0);
  if (x !== null) take(command(`${text} for ${x}`));
}

/**
 * Each activation for nothing, and each that can be made by all the rules.
 * @param {Desk} desk
 * @param {Card} card
 * @returns {Offer[]}
 */
function activations(desk, { id, name, zone, controller }) {
  const { table } = desk.situation;
  const word = cardWord(table, id);
  const abilities = table.abilities({ card: id }).filter(({ kind }) => kind === 'activated');
  /** @type {Offer[]} */
  const offers = [];
  const play = `${playerWord(controller)}: play ${word}`;
  const { isAllowed, text } = quoteOf(table, { kind: 'card', source: id });
  if (isAllowed || zone === 'hand')
    offers.push(['Activate', () => activate(desk, play, name), text]);
  const refusal = whyNot(() => table.checkPlay(controller, { card: id }));
  if (!refusal || zone === 'hand' || zone === 'material')
    offers.push(['Play and pay', `${play} paying`, refusal ?? BY_THE_RULES]);
  for (const { id: ability, label } of abilities) {
    const use = `${word}: activate ${quoted(label)}`;
    const quote = quoteOf(table, { kind: 'ability', ability, source: id });
    const fault = whyNot(() => table.checkPlay(controller, { card: id, ability }));
    offers.push(
      [`Activate ${label}`, () => activate(desk, use, name, label), quote.text],
      [`Pay for ${label}`, `${use} paying`, fault ?? BY_THE_RULES],
    );
  }
  return offers;
}

/**
 * An attack by all the rules, and each that only a host could make, with what forbids it.
 * @param {Table} table
 * @param {Card} attacker
 * @returns {Offer[]}
 */
function attacks(table, { id, controller }) {
  const word = cardWord(table, id);
  const units = PLAYERS.filter((player) => player !== controller)
    .flatMap((player) => table.cards(player, 'field'))
    .filter(isUnit);
  /** @type {Offer[]} */
  const offers = units.map(({ id: target, name }) => {
    const refusal = whyNot(() => table.checkAttack(id, { target }));
    const caveat = refusal ? `${refusal} That is not enforced here.` : undefined;
    return [`Attack ${name}`, `${word}: attack ${cardWord(table, target)}`, caveat];
  });
  const refusal = whyNot(() => table.checkAttack(id));
  return [...offers, ['Declare an attack', `${word}: declare attack`, refusal ?? BY_THE_RULES]];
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
      countIn(fields.count);
    },
  );
  if (!reply) return;
  const counters = `${countIn(reply.fields.count)} ${quoted(reply.fields.kind.trim())}`;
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
    ...(desk.situation.runsTexts ? activations(desk, card) : []),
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
  const text = runsTexts && catalogue.text(card.name);
  const summary = table.summary(card.name ?? '');
  const offers = offersFor(desk, card);
  if (text) offers.push(['Change its text…', () => desk.rewrite(card.name ?? '')]);
  const chosen = await pick(fullName(table, card.id), offers, [
    summary && html('p', {}, summary),
    text &&
      html(
        'details',
        {},
        html('summary', {}, 'Its text'),
        html('pre', { class: 'card-text' }, text),
      ),
  ]);
  if (typeof chosen === 'string') desk.take(command(chosen));
  else chosen?.();
}
