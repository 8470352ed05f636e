// A card as it lies on a table, for the workbench and for duels.
import { html, picture, title } from '../dom.js';

/** @import {Card, Table} from '../../rulebook/index.js' */
/** @import {Attributes, Child} from '../dom.js' */

/** A card gets one of the page's own drawings, by a word of its name or type. */
const ART = Object.entries({
  Attack: /,Attack\b/,
  Action: /,Action\b/,
  Weapon: /,Weapon\b/,
  Item: /,Item\b/,
  Spirit: /^Spirit of/,
  Magister: /^Merlin/,
  Master: /^Ciel/,
  Sorcerer: /^Kongming/,
  Dancer: /^Alice|Specter/,
  Golem: /Sentry|Warden|Golem|Domain|,Automaton\b/,
  'Griffin-Knight': /Griffin|,Warrior\b/,
  Basilisk: /Tide|Phantasia|Regalia|,(Animal|Beast)\b/,
});

/** @param {Card} card */
export function traitsOf({ classes, subtypes, types }) {
  return [...classes, ...subtypes, ...types];
}

/**
 * @param {string} description A card's name and then its traits, parted by commas.
 * @param {number} player
 */
export function pictureFor(description, player) {
  const [art] = ART.find(([, words]) => words.test(description)) ?? ['Acolyte'];
  return picture(art, player === 1 ? 'white' : 'black');
}

/** @param {Card} card */
export function cardPicture(card) {
  return pictureFor([card.name, ...traitsOf(card)].join(), card.controller);
}

/**
 * Its power and life as they are now.
 * @param {Table} table
 * @param {Card} card
 */
export function statsLine(table, { id }) {
  return Object.entries(table.stats(id))
    .filter(([stat, value]) => ['power', 'life'].includes(stat) && value !== null)
    .map(([stat, value]) => `${title(stat)} ${value}`)
    .join(' · ');
}

/**
 * Its counters, its damage, its states and its part in an attack.
 * @param {Table} table
 * @param {Card} card
 */
export function cardBadges(table, card) {
  const attack = table.attack();
  const counts = Object.entries({ ...table.counters({ card: card.id }), damage: card.damage });
  return [
    ...counts.map(
      ([kind, count]) =>
        count > 0 && html('span', { class: 'badge', 'data-counter': kind }, `${count} ${kind}`),
    ),
    card.flags.includes('rested') && html('span', { class: 'badge rested' }, 'rested'),
    ...card.states.map((state) => html('span', { class: 'badge' }, state)),
    attack?.attacker === card.id && html('span', { class: 'badge combat' }, 'attacking'),
    attack?.defenders.includes(card.id) && html('span', { class: 'badge combat' }, 'defending'),
  ];
}

/**
 * @param {Table} table
 * @param {Card} card
 * @param {Attributes} attributes What a click does, for one.
 * @param {(Child | Child[])[]} lines What the room has to say below the name.
 */
export function cardButton(table, card, attributes, ...lines) {
  const looks = ['Champion', 'Specter'].filter((trait) => traitsOf(card).includes(trait));
  return html(
    'button',
    { class: ['card', ...looks].join(' ').toLowerCase(), 'data-key': card.id, ...attributes },
    card.zone === 'field' && cardPicture(card),
    html('span', { class: 'name' }, card.name),
    ...lines,
    html('span', { class: 'badges' }, cardBadges(table, card)),
  );
}
