// A card in a duel: small on the table, or whole with its text.
import { html, listed, note } from '../dom.js';
import { cardBadges, cardButton, cardPicture, traitsOf } from '../table/card.js';
import { isUnit } from './moment.js';

/** @import {Card, Table} from '../../rulebook/index.js' */
/** @import {Attributes} from '../dom.js' */
/** @import {Moment} from './moment.js' */

/** @param {Card} card */
export function cardName({ name }) {
  return name ?? 'A face-down card';
}

/**
 * The numbers that matter where the card is, each with its kind and its meaning in words.
 * @param {Table} table
 * @param {Card} card
 */
function numbersOf(table, card) {
  if (!card.name) return [];
  const { power, life, price, memory } = table.stats(card.id);
  const cost = card.printed.includes('x') ? 'X' : price;
  const left = life === null ? null : life - card.damage;
  const costName = memory === null ? 'Cost' : 'Memory cost';
  return [
    { kind: 'cost', value: card.zone === 'field' ? null : cost, words: `${costName} ${cost}` },
    { kind: 'power', value: power, words: `Power ${power}` },
    { kind: 'life', value: left, words: card.damage ? `Life ${left} of ${life}` : `Life ${life}` },
  ].filter(({ value }) => value !== null);
}

/**
 * Those that it has now, which effects may have given or locked.
 * @param {Table} table
 * @param {Card} card
 */
function keywordsOf(table, { id, name, zone }) {
  const abilities = name && zone === 'field' ? table.abilities({ card: id }) : [];
  const labels = abilities.flatMap(({ kind, label }) => (kind === 'static' && label) || []);
  return [...new Set(labels)].flatMap((label) => {
    const amount = table.keyword(id, label);
    return amount === null ? [] : [amount ? `${label} ${amount}` : label];
  });
}

/**
 * @param {Table} table
 * @param {Card} card
 */
function levelOf(table, { id, types }) {
  return types.includes('Champion') && `Level ${table.stats(id).level}`;
}

/** @param {Card} card */
function elementsOf({ element, moreElements }) {
  return element ? [element, ...moreElements] : [];
}

/**
 * @param {Moment} moment
 * @param {Card} card
 * @param {string | null} mark What can be done with it, in a word or two.
 * @param {Attributes} attributes
 */
export function tile({ table }, card, mark, attributes) {
  const numbers = numbersOf(table, card);
  const keywords = keywordsOf(table, card);
  const isRested = card.flags.includes('rested');
  const label = [cardName(card), ...numbers.map(({ words }) => words), isRested && 'rested', mark];
  const element = cardButton(
    table,
    card,
    {
      'aria-label': label.filter(Boolean).join(', '),
      'data-element': elementsOf(card).at(-1),
      'data-unit': isUnit(card),
      'data-rested': isRested,
      'data-hurt': card.damage > 0,
      'data-mark': mark,
      ...attributes,
    },
    card.zone !== 'field' && cardPicture(card),
    html('small', {}, levelOf(table, card) || keywords.join(', ') || card.types.at(-1)),
    numbers.map(({ kind, value }) => html('span', { class: `gem ${kind}` }, value)),
  );
  const lengths = cardName(card)
    .split(/[ -]/)
    .map(({ length }) => length);
  element.style.setProperty('--letters', String(Math.max(...lengths)));
  return element;
}

/**
 * All about a card but its name.
 * @param {Moment} moment
 * @param {Card} card
 */
export function details(moment, card) {
  const { table } = moment;
  const kinds = [
    [...elementsOf(card), ...card.types].join(' '),
    [...new Set(traitsOf(card))].filter((trait) => !card.types.includes(trait)).join(' '),
    levelOf(table, card),
    card.speed === 'fast' && 'Fast',
    card.zone !== 'field' && card.durability && `Durability ${card.durability}`,
  ];
  const linked = card.zone === 'field' && moment.card(table.linkedObject(card.id));
  const inside = card.zone === 'field' ? table.loaded(card.id) : [];
  const loaded = inside.flatMap((id) => moment.card(id) ?? []);
  return html(
    'div',
    { class: 'face', 'data-element': elementsOf(card).at(-1) },
    cardPicture(card),
    html('small', {}, kinds.filter(Boolean).join(' · ')),
    html(
      'div',
      { class: 'numbers' },
      numbersOf(table, card).map(({ kind, words }) => html('b', { class: `badge ${kind}` }, words)),
      keywordsOf(table, card).map((keyword) => html('span', { class: 'badge' }, keyword)),
      cardBadges(table, card),
    ),
    card.name && html('p', {}, table.summary(card.name)),
    linked && html('p', {}, `It is linked to ${cardName(linked)}.`),
    loaded.length > 0 && html('p', {}, `It is loaded with ${listed(loaded.map(cardName))}.`),
    moment.refusals(card).map((refusal) => note(refusal, 'warning')),
  );
}
