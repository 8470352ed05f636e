// One player's side of the table. The workbench is the host, so it shows hidden zones too.
import { button, html, picture, select, title } from '../dom.js';
import { showCardMenu } from './card-menu.js';
import { CHAMPIONS, addCard, artOf, printedAbility } from './cards.js';
import { nameOf } from './host.js';
import { LESSONS } from './lessons.js';
import { masteryCard } from './mastery-card.js';

/** @import {Card, Table, Zone} from '../../rulebook/index.js' */
/** @import {Perform} from './host.js' */

/** @type {Zone[]} */
const ZONES = ['field', 'deck', 'hand', 'memory', 'graveyard', 'banishment'];

/**
 * @param {Table} table
 * @param {number} player
 * @param {Perform} perform
 */
export function seat(table, player, perform) {
  const { champion, mastery, hasLost } = table.player(player);
  const name = nameOf(table, player);
  const isTurn = table.info().turnPlayer === player;
  const champions = select(
    'Champion',
    CHAMPIONS.map((each) => [each, each]),
    (champion && table.card(champion).name) || '',
    {
      change: ({ target }) =>
        perform((next) =>
          next.act({ kind: 'level-up', card: addCard(next, player, 'material', target.value) }),
        ),
    },
  );
  const masteries = select(
    'Mastery',
    ['', ...Object.keys(LESSONS)].map((each) => [each, each || 'None']),
    mastery ?? '',
    {
      change: ({ target }) =>
        perform((next) =>
          next.act({
            kind: target.value ? 'gain-mastery' : 'lose-mastery',
            player,
            mastery: target.value || null,
          }),
        ),
    },
  );
  const badge =
    (hasLost || isTurn) && html('span', { class: 'badge' }, hasLost ? 'has lost' : 'turn player');
  return html(
    'section',
    { class: isTurn ? 'panel seat active' : 'panel seat', 'aria-label': name },
    html('header', {}, html('h2', {}, name, badge), champions, masteries),
    masteryCard(table, player, perform),
    html(
      'div',
      { class: 'zones' },
      ZONES.map((zone) => zonePanel(table, player, zone, perform)),
    ),
  );
}

/**
 * @param {Table} table
 * @param {number} player
 * @param {Zone} zone
 * @param {Perform} perform
 */
function zonePanel(table, player, zone, perform) {
  const cards = table.cards(player, zone);
  if (zone === 'field')
    cards.sort(
      (a, b) => Number(b.types.includes('Champion')) - Number(a.types.includes('Champion')),
    );
  const deckButtons = ['draw', 'mill'].map((kind) =>
    button(title(kind), () => perform((next) => next.act({ kind, player, amount: 1 })), {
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
      cards.map((card) => html('li', {}, cardButton(table, card, perform))),
    ),
    zone === 'deck' && html('div', { class: 'buttons' }, deckButtons),
  );
}

/**
 * @param {Table} table
 * @param {Card} card
 * @param {Perform} perform
 */
function cardButton(table, card, perform) {
  const traits = [...card.subtypes, ...card.types];
  const attack = table.attack();
  const printed = printedAbility(card.name);
  const isKept = table.abilities({ card: card.id }).some(({ label }) => label === printed?.label);
  const counts = Object.entries({ ...table.counters({ card: card.id }), damage: card.damage });
  return html(
    'button',
    {
      class: ['card', ...traits].join(' ').toLowerCase(),
      click: () => showCardMenu(table, card, perform),
    },
    card.zone === 'field' && picture(artOf(card.name), card.controller === 1 ? 'white' : 'black'),
    html('span', { class: 'name' }, card.name),
    card.zone === 'field' &&
      html('small', {}, traits.join(' '), html('br'), `Power ${card.power} · Life ${card.life}`),
    printed &&
      html(
        'small',
        {},
        isKept ? printed.label : html('s', { title: 'Locked or lost' }, printed.label),
      ),
    counts.map(
      ([kind, count]) => count > 0 && html('span', { class: `badge ${kind}` }, `${count} ${kind}`),
    ),
    attack?.attacker === card.id && html('span', { class: 'badge combat' }, 'attacking'),
    attack?.defenders.includes(card.id) && html('span', { class: 'badge combat' }, 'defending'),
  );
}
