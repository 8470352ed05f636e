// What can be done with one card. The library refuses whatever the rules forbid at the moment.
import { ask } from '../dialog.js';
import { html } from '../dom.js';
import { playersOf } from './host.js';

/** @import {Card, Table, TableEvent} from '../../rulebook/index.js' */
/** @import {Perform} from './host.js' */
/** @typedef {[label: string, action: Partial<TableEvent> & {kind: string}]} Offer */

/**
 * @param {Table} table
 * @param {Card} card
 * @returns {Offer[]}
 */
function offersFor(table, { id: card, zone, types, controller }) {
  /** @type {Offer[]} */
  const banishing = [
    ['Banish', { kind: 'move', card, to: 'banishment' }],
    ['Banish as an omen', { kind: 'move', card, to: 'banishment', counter: 'omen', amount: 1 }],
  ];
  if (zone === 'field') {
    const targets = playersOf(table)
      .filter((player) => player !== controller)
      .flatMap((player) => table.cards(player, 'field'));
    return [
      ...targets.map(
        ({ id, name }) =>
          /** @type {Offer} */ ([`Attack ${name}`, { kind: 'attack', card, target: id }]),
      ),
      ['Add sheen', { kind: 'add-counters', card, counter: 'sheen', amount: 1 }],
      ['Remove sheen', { kind: 'remove-counters', card, counter: 'sheen', amount: 1 }],
      ['Deal 1 damage', { kind: 'damage', card, amount: 1 }],
      ['Destroy', { kind: 'move', card, to: 'graveyard' }],
      ...(types.includes('Ally') ? banishing : []),
    ];
  }
  /** @type {Offer[]} */
  const moves = [
    ['Put onto the field', { kind: 'move', card, to: 'field' }],
    ['Put into the hand', { kind: 'move', card, to: 'hand' }],
    ['Put into the graveyard', { kind: 'move', card, to: 'graveyard' }],
    ...banishing,
  ];
  return moves.filter(([, { to }]) => to !== zone && (to !== 'field' || types.includes('Ally')));
}

/**
 * @param {Table} table
 * @param {Card} card
 * @param {Perform} perform
 */
export async function showCardMenu(table, card, perform) {
  const offers = offersFor(table, card);
  const buttons = offers.map(([label, { kind }], index) =>
    html('button', { class: kind === 'attack' ? 'button primary' : 'button', value: index }, label),
  );
  const reply = await ask(card.name ?? 'Card', [html('div', { class: 'menu' }, buttons)], []);
  if (reply) perform((next) => next.act(offers[Number(reply.answer)][1]));
}
