// What can be done with one card. The library refuses whatever its rules forbid at the moment.
import { pick } from '../dialog.js';
import { note } from '../dom.js';
import { act } from './deeds.js';
import { PLAYERS, nameOf } from './host.js';
import { fullName } from './prompt.js';

/** @import {Card, Zone} from '../../rulebook/index.js' */
/** @import {Action, Deed, Take} from './deeds.js' */
/** @import {Situation} from './situation.js' */
/** @typedef {[label: string, deed: Deed, detail?: string]} Offer */

/**
 * Each attack, with a word where a real game might not allow it.
 * @param {Situation} situation
 * @param {Card} attacker
 * @returns {Offer[]}
 */
function attacks(situation, { id, controller }) {
  const { table } = situation;
  const units = PLAYERS.filter((player) => player !== controller)
    .flatMap((player) => table.cards(player, 'field'))
    .filter(isUnit);
  const taunters = units.filter((unit) => table.keyword(unit.id, 'Taunt') !== null);
  return units.map((unit) => [
    `Attack ${unit.name}`,
    act({ kind: 'attack', card: situation.labelOf(id), target: situation.labelOf(unit.id) }),
    taunters.length && !taunters.includes(unit)
      ? `${taunters[0].name} has Taunt, which is not enforced here.`
      : undefined,
  ]);
}

/** @param {Card} card */
function isUnit({ types }) {
  return types.includes('Ally') || types.includes('Champion');
}

/**
 * @param {Situation} situation
 * @param {Card} card
 * @returns {Offer[]}
 */
function offersFor(situation, card) {
  const label = situation.labelOf(card.id);
  /** @type {(text: string, action: Action) => Offer} */
  const offer = (text, action) => [text, act({ ...action, card: label })];
  /** @type {(text: string, to: Zone) => Offer[]} */
  const move = (text, to) => (to === card.zone ? [] : [offer(text, { kind: 'move', to })]);
  const banishing = [
    ...move('Banish', 'banishment'),
    offer('Banish as an omen', { kind: 'move', to: 'banishment', counter: 'omen', amount: 1 }),
  ].filter(() => card.zone !== 'banishment');
  if (card.zone !== 'field') {
    return [
      ...(card.types.includes('Action') ? [] : move('Put onto the field', 'field')),
      ...move('Put into the hand', 'hand'),
      ...move('Put into the graveyard', 'graveyard'),
      ...banishing,
    ];
  }
  return [
    ...(isUnit(card) ? attacks(situation, card) : []),
    offer('Add sheen', { kind: 'add-counters', counter: 'sheen', amount: 1 }),
    offer('Remove sheen', { kind: 'remove-counters', counter: 'sheen', amount: 1 }),
    offer('Deal 1 damage', { kind: 'damage', amount: 1 }),
    ...move('Destroy', 'graveyard'),
    ...(card.types.includes('Champion') ? [] : banishing),
  ];
}

/**
 * @param {Situation} situation
 * @param {Card} card
 * @param {Take} take
 */
export async function showCardMenu(situation, card, take) {
  const { turnPlayer } = situation.table.info();
  const isOutOfTurn = card.zone === 'field' && isUnit(card) && card.controller !== turnPlayer;
  const caveat = `It is ${nameOf(turnPlayer)}’s turn. A real game allows no attack out of turn, but that is not enforced here.`;
  const deed = await pick(
    fullName(situation, card.id),
    offersFor(situation, card),
    isOutOfTurn && note(caveat),
  );
  if (deed) take(deed);
}
