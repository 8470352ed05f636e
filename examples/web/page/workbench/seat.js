// One player's side of the table. The workbench is the host, so it shows hidden zones too.
import { pick } from '../dialog.js';
import { button, html, picture, title } from '../dom.js';
import { showCardMenu } from './card-menu.js';
import { CHAMPIONS, artOf, printedAbility } from './cards.js';
import { act } from './deeds.js';
import { ZONES, nameOf } from './host.js';
import { LESSONS } from './lessons.js';
import { masteryCard } from './mastery-card.js';

/** @import {Card, Zone} from '../../rulebook/index.js' */
/** @import {Action, Take} from './deeds.js' */
/** @import {Situation} from './situation.js' */

/** These are drawn only while they hold a card. */
const RARE_ZONES = ['material', 'lineage', 'intent', 'stack'];

/**
 * @param {Situation} situation
 * @param {number} player
 * @param {Take} take
 */
export function seat(situation, player, take) {
  const { table } = situation;
  const { hasLost } = table.player(player);
  const name = nameOf(player);
  const isTurn = table.info().turnPlayer === player;

  async function levelUp() {
    const champion = await pick(
      `${name} levels up into`,
      CHAMPIONS.map((each) => [each, each]),
    );
    if (!champion) return;
    take(
      { kind: 'card', player, zone: 'material', name: champion },
      act({ kind: 'level-up', card: situation.freeLabel(champion) }),
    );
  }

  async function gainMastery() {
    const gains = Object.keys(LESSONS).map(
      (mastery) =>
        /** @type {[string, Action]} */ ([mastery, { kind: 'gain-mastery', player, mastery }]),
    );
    const action = await pick(
      `${name} gains`,
      [...gains, ['No mastery', { kind: 'lose-mastery', player }]],
      html('p', {}, 'A new mastery replaces the old one, whose counters are lost.'),
    );
    if (action) take(act(action));
  }

  const badge =
    (hasLost || isTurn) && html('span', { class: 'badge' }, hasLost ? 'has lost' : 'turn player');
  const zones = ZONES.filter(
    (zone) => !RARE_ZONES.includes(zone) || table.countCards(player, zone),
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
        button('Champion…', levelUp),
        button('Mastery…', gainMastery),
      ),
    ),
    masteryCard(table, player, take),
    html(
      'div',
      { class: 'zones' },
      zones.map((zone) => zonePanel(situation, player, zone, take)),
    ),
  );
}

/**
 * @param {Situation} situation
 * @param {number} player
 * @param {Zone} zone
 * @param {Take} take
 */
function zonePanel(situation, player, zone, take) {
  const cards = situation.table.cards(player, zone);
  if (zone === 'field')
    cards.sort(
      (a, b) => Number(b.types.includes('Champion')) - Number(a.types.includes('Champion')),
    );
  const deckButtons = /** @type {const} */ (['draw', 'mill']).map((kind) =>
    button(title(kind), () => take(act({ kind, player, amount: 1 })), { class: 'button small' }),
  );
  return html(
    'div',
    { class: zone === 'field' ? 'zone in-play' : 'zone', 'data-zone': zone },
    html('h3', {}, `${title(zone)} · ${cards.length}`),
    html(
      'ul',
      {},
      cards.map((card) => html('li', {}, cardButton(situation, card, take))),
    ),
    zone === 'deck' && html('div', { class: 'buttons' }, deckButtons),
  );
}

/**
 * @param {Situation} situation
 * @param {Card} card
 * @param {Take} take
 */
function cardButton(situation, card, take) {
  const { table } = situation;
  const traits = [...card.subtypes, ...card.types];
  const attack = table.attack();
  const printed = printedAbility(card.name);
  const isKept = table.abilities({ card: card.id }).some(({ label }) => label === printed?.label);
  const counts = Object.entries({ ...table.counters({ card: card.id }), damage: card.damage });
  const stats = Object.entries(table.stats(card.id))
    .filter(([stat, value]) => ['power', 'life'].includes(stat) && value !== null)
    .map(([stat, value]) => `${title(stat)} ${value}`);
  const looks = ['Champion', 'Specter'].filter((trait) => traits.includes(trait));
  return html(
    'button',
    {
      class: ['card', ...looks].join(' ').toLowerCase(),
      'data-key': card.id,
      click: () => showCardMenu(situation, card, take),
    },
    card.zone === 'field' && picture(artOf(card.name), card.controller === 1 ? 'white' : 'black'),
    html('span', { class: 'name' }, card.name),
    card.zone === 'field' && html('small', {}, traits.join(' '), html('br'), stats.join(' · ')),
    printed &&
      html(
        'small',
        {},
        isKept ? printed.label : html('s', { title: 'Locked or lost' }, printed.label),
      ),
    counts.map(
      ([kind, count]) =>
        count > 0 && html('span', { class: 'badge', 'data-counter': kind }, `${count} ${kind}`),
    ),
    card.flags.includes('rested') && html('span', { class: 'badge' }, 'rested'),
    attack?.attacker === card.id && html('span', { class: 'badge combat' }, 'attacking'),
    attack?.defenders.includes(card.id) && html('span', { class: 'badge combat' }, 'defending'),
  );
}
