// One player's side of the table. The workbench is the host, so it shows hidden zones too.
import { pick } from '../dialog.js';
import { button, html, title } from '../dom.js';
import { cardButton, statsLine, traitsOf } from '../table/card.js';
import { seatPanel, zonePanel } from '../table/seat.js';
import { showCardMenu } from './card-menu.js';
import { ZONES, nameOf } from './host.js';
import { CHAMPIONS, LESSONS } from './lessons.js';
import { masteryCard } from './mastery-card.js';
import { command } from './situation.js';
import { playerWord, quoted } from './words.js';

/** @import {Card, Zone} from '../../rulebook/index.js' */
/** @import {Desk} from './workbench.js' */

/** From here on, zones are drawn only while they hold a card. */
const FIRST_RARE_ZONE = ZONES.indexOf('material');

/**
 * @param {Desk} desk
 * @param {number} player
 */
async function levelUp({ situation, take }, player) {
  const printed = situation.runsTexts ? situation.catalogue.printed() : [];
  const champions = printed
    .filter(({ types }) => types.includes('Champion'))
    .map(({ name }) => name);
  const names = [...new Set([...CHAMPIONS, ...champions])];
  const name = await pick(
    `${nameOf(player)} levels up into`,
    names.map((each) => [each, each]),
  );
  if (name) take({ kind: 'champion', player, name });
}

/**
 * @param {Desk} desk
 * @param {number} player
 */
async function gainMastery({ situation, take }, player) {
  const names = [
    ...Object.keys(LESSONS),
    ...(situation.runsTexts ? situation.catalogue.masteries : []),
  ];
  /** @type {[string, string][]} */
  const gains = names.map((name) => [name, `gain ${quoted(name)}`]);
  const text = await pick(
    `${nameOf(player)} gains`,
    [...gains, ['No mastery', 'lose mastery']],
    [html('p', {}, 'A new mastery replaces the old one, whose counters are lost.')],
  );
  if (text) take(command(`${playerWord(player)}: ${text}`));
}

/**
 * @param {Desk} desk
 * @param {number} player
 */
export function seat(desk, player) {
  const { table, runsTexts } = desk.situation;
  const small = { class: 'button small' };
  const zones = ZONES.filter(
    (zone, index) => index < FIRST_RARE_ZONE || table.countCards(player, zone),
  );
  return seatPanel(
    table,
    player,
    nameOf(player),
    html(
      'div',
      { class: 'buttons' },
      button('Add a card…', () => desk.addCard(player), { ...small, disabled: !runsTexts }),
      button('Champion…', () => levelUp(desk, player), small),
      button('Mastery…', () => gainMastery(desk, player), small),
    ),
    masteryCard(desk, player),
    html(
      'div',
      { class: 'zones' },
      zones.map((zone) => openZone(desk, player, zone)),
    ),
  );
}

/**
 * @param {Desk} desk
 * @param {number} player
 * @param {Zone} zone
 */
function openZone(desk, player, zone) {
  const deckButtons = ['draw', 'mill'].map((verb) =>
    button(title(verb), () => desk.take(command(`${playerWord(player)}: ${verb} 1`)), {
      class: 'button small',
    }),
  );
  return zonePanel(
    zone,
    desk.situation.table.cards(player, zone),
    (card) => benchCard(desk, card),
    zone === 'deck' && html('div', { class: 'buttons' }, deckButtons),
  );
}

/**
 * The names of a card's abilities, with the printed ones that it lacks now struck out.
 * @param {Desk} desk
 * @param {Card} card
 */
function abilityLines({ situation: { table, catalogue, runsTexts } }, { id, name }) {
  const kept = table.abilities({ card: id }).map(({ label }) => label);
  const printed = runsTexts && name ? catalogue.abilitiesOf(name) : [];
  return [...new Set([...printed, ...kept])].map((label) =>
    html('small', {}, kept.includes(label) ? label : html('s', { title: 'Locked or lost' }, label)),
  );
}

/**
 * @param {Desk} desk
 * @param {Card} card
 */
function benchCard(desk, card) {
  const { table } = desk.situation;
  return cardButton(
    table,
    card,
    { click: () => showCardMenu(desk, card) },
    card.zone === 'field' &&
      html('small', {}, traitsOf(card).join(' '), html('br'), statsLine(table, card)),
    ['field', 'graveyard'].includes(card.zone) && abilityLines(desk, card),
  );
}
