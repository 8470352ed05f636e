// One player's side of the table. The workbench is the host, so it shows hidden zones too.
import { pick } from '../dialog.js';
import { button, html, picture, title } from '../dom.js';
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

/** Cards on the field borrow the board games' drawings, by a word of their name or type. */
const ART = Object.entries({
  Magister: /^Merlin/,
  Master: /^Ciel/,
  Sorcerer: /^Kongming/,
  Dancer: /^Alice|Specter/,
  Golem: /Sentry|Warden|Golem/,
  'Griffin-Knight': /Griffin/,
  Basilisk: /Tide|Phantasia|Regalia/,
});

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
  const { hasLost } = table.player(player);
  const name = nameOf(player);
  const isTurn = table.info().turnPlayer === player;
  const badge =
    (hasLost || isTurn) && html('span', { class: 'badge' }, hasLost ? 'has lost' : 'turn player');
  const small = { class: 'button small' };
  const zones = ZONES.filter(
    (zone, index) => index < FIRST_RARE_ZONE || table.countCards(player, zone),
  );
  return html(
    'section',
    { class: isTurn ? 'panel seat active' : 'panel seat', 'aria-label': name, 'data-scope': name },
    html(
      'header',
      {},
      html('h2', {}, name, badge),
      html(
        'div',
        { class: 'buttons' },
        button('Add a card…', () => desk.addCard(player), { ...small, disabled: !runsTexts }),
        button('Champion…', () => levelUp(desk, player), small),
        button('Mastery…', () => gainMastery(desk, player), small),
      ),
    ),
    masteryCard(desk, player),
    html(
      'div',
      { class: 'zones' },
      zones.map((zone) => zonePanel(desk, player, zone)),
    ),
  );
}

/**
 * @param {Desk} desk
 * @param {number} player
 * @param {Zone} zone
 */
function zonePanel(desk, player, zone) {
  const cards = desk.situation.table.cards(player, zone);
  if (zone === 'field')
    cards.sort(
      (a, b) => Number(b.types.includes('Champion')) - Number(a.types.includes('Champion')),
    );
  const deckButtons = ['draw', 'mill'].map((verb) =>
    button(title(verb), () => desk.take(command(`${playerWord(player)}: ${verb} 1`)), {
      class: 'button small',
    }),
  );
  return html(
    'div',
    { class: zone === 'field' ? 'zone in-play' : 'zone', 'data-zone': zone },
    html('h3', {}, `${title(zone)} · ${cards.length}`),
    html(
      'ul',
      {},
      cards.map((card) => html('li', {}, cardButton(desk, card))),
    ),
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
function cardButton(desk, card) {
  const { table } = desk.situation;
  const traits = [...card.classes, ...card.subtypes, ...card.types];
  const attack = table.attack();
  const counts = Object.entries({ ...table.counters({ card: card.id }), damage: card.damage });
  const stats = Object.entries(table.stats(card.id))
    .filter(([stat, value]) => ['power', 'life'].includes(stat) && value !== null)
    .map(([stat, value]) => `${title(stat)} ${value}`);
  const looks = ['Champion', 'Specter'].filter((trait) => traits.includes(trait));
  const [art] = ART.find(([, words]) => words.test(`${card.name} ${traits}`)) ?? ['Acolyte'];
  return html(
    'button',
    {
      class: ['card', ...looks].join(' ').toLowerCase(),
      'data-key': card.id,
      click: () => showCardMenu(desk, card),
    },
    card.zone === 'field' && picture(art, card.controller === 1 ? 'white' : 'black'),
    html('span', { class: 'name' }, card.name),
    card.zone === 'field' && html('small', {}, traits.join(' '), html('br'), stats.join(' · ')),
    ['field', 'graveyard'].includes(card.zone) && abilityLines(desk, card),
    counts.map(
      ([kind, count]) =>
        count > 0 && html('span', { class: 'badge', 'data-counter': kind }, `${count} ${kind}`),
    ),
    card.flags.includes('rested') && html('span', { class: 'badge' }, 'rested'),
    card.states.map((state) => html('span', { class: 'badge' }, state)),
    attack?.attacker === card.id && html('span', { class: 'badge combat' }, 'attacking'),
    attack?.defenders.includes(card.id) && html('span', { class: 'badge combat' }, 'defending'),
  );
}
