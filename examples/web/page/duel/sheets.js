// The dialogs of a duel: a card, a player's zones, a mastery, the log, the rules and the menu.
import { ask, pick } from '../dialog.js';
import { choices, fromTemplate, html, listed, title, titled } from '../dom.js';
import { download } from '../files.js';
import { zonePanel } from '../table/seat.js';
import { cardName, details, tile } from './faces.js';
import { folded } from './words.js';

/** @import {Card, Rulebook, Zone} from '../../rulebook/index.js' */
/** @import {Child} from '../dom.js' */
/** @import {Scene} from './room.js' */

/** @type {Zone[]} */
const ZONES = ['memory', 'material', 'graveyard', 'banishment', 'lineage', 'hand', 'deck'];

/**
 * @param {string} heading
 * @param {Child[]} body
 */
function show(heading, body) {
  return ask(heading, body, [], undefined, 'Close');
}

/**
 * @param {Rulebook} rulebook
 * @param {string} level
 */
export function levelField({ levels }, level) {
  return choices('Level', 'level', titled(levels), level);
}

/** @param {boolean} passesRoutinely */
export function stopsField(passesRoutinely) {
  /** @type {[string, string][]} */
  const stops = [
    ['routine', 'When it usually matters'],
    ['every', 'At every Opportunity'],
  ];
  return choices('Ask for responses', 'stops', stops, passesRoutinely ? 'routine' : 'every');
}

/**
 * A card with its text, the moves that it has, and why it has no others.
 * @param {Scene} scene
 * @param {Card} card
 */
export async function showCard({ moment, sitting, choose }, card) {
  const moves = moment.movesWith(card.id);
  const labels = moves.map(({ text }) => sitting.say(text));
  const cancel = moves.length ? 'Cancel' : 'Close';
  const distinct = labels.map((label, i) => (labels.indexOf(label) < i ? moves[i].text : label));
  const reply = await ask(cardName(card), [details(moment, card)], distinct, undefined, cancel);
  if (reply) choose(moves[distinct.indexOf(reply.answer)].move);
}

/**
 * @param {Scene} scene
 * @param {number} player
 */
export async function showZones(scene, player) {
  const { moment, sitting } = scene;
  const remembered = moment.table.knownCards().filter(({ owner }) => owner === player);
  const zones = ZONES.map((zone) => {
    const cards = moment.cards(player, zone);
    const count = moment.table.countCards(player, zone);
    const seen = remembered.filter((card) => card.zone === zone).map(({ name }) => name ?? '');
    const hidden = seen.length ? `Hidden, but you have seen ${listed(seen)}.` : 'Hidden.';
    return (
      count > 0 &&
      zonePanel(
        zone,
        cards ?? [],
        (card) => tile(moment, card, null, { value: card.id }),
        !cards && html('small', {}, hidden),
        `${title(zone)} · ${count}`,
      )
    );
  });
  const reply = await show(sitting.say(`Player ${player}'s cards`), [
    html('small', {}, sitting.terms.titles[player - 1]),
    html('div', { class: 'tiles' }, zones),
  ]);
  const card = reply && moment.card(Number(reply.answer));
  if (card) showCard(scene, card);
}

/**
 * @param {Scene} scene
 * @param {number} player
 * @param {string} state What it has gathered.
 */
export function showMastery({ moment: { table } }, player, state) {
  const { mastery } = table.player(player);
  const text = mastery
    ? table.summary(mastery)
    : 'A mastery is a lasting power. Most champions bring theirs as they reach level 1.';
  show(mastery ?? 'No mastery yet', [state && html('b', {}, state), html('p', {}, text)]);
}

/** @param {Scene} scene */
function showLog({ moment, sitting }) {
  const lines = folded(moment.view.log().map((line) => sitting.say(line))).map((line) =>
    html('li', { class: line.endsWith('turn begins.') ? 'turn' : null }, line),
  );
  show('The duel so far', [html('ol', { class: 'chronicle' }, lines)]);
  lines.at(-1)?.scrollIntoView({ block: 'center' });
}

/** @param {Scene} scene */
async function changePace({ moment, sitting, resume }) {
  const { terms } = sitting;
  /** @type {[string, string][]} */
  const paces = [
    ['steady', 'With time to read'],
    ['quick', 'At once'],
  ];
  const reply = await ask(
    'Stops and pace',
    [
      stopsField(terms.passesRoutinely[moment.viewer]),
      html(
        'small',
        {},
        'It usually matters in your main phase, and to answer a play or an attack.',
      ),
      terms.bot > 0 && choices('The bot plays', 'pace', paces, terms.isQuick ? 'quick' : 'steady'),
    ],
    ['Done'],
  );
  if (!reply) return;
  terms.passesRoutinely[moment.viewer] = reply.fields.stops === 'routine';
  terms.isQuick = reply.fields.pace === 'quick';
  resume();
}

/** @param {Scene} scene */
async function confirmResigning({ moment, sitting, resign }) {
  const line = html('p', {}, sitting.say(`Player ${3 - moment.viewer} wins.`));
  if (await ask('Resign the duel?', [line], ['Resign'])) resign();
}

/** @param {Scene} scene */
export async function showMenu(scene) {
  const { moment, sitting } = scene;
  const isPlaying = moment.viewer > 0 && moment.view.turn > 0;
  const save = () => download('duel.rbk', sitting.duel.save('referee'));
  /** @type {[string, () => unknown, string?][]} */
  const whilePlaying = [
    ['Stops and pace…', () => changePace(scene)],
    ['Resign…', () => confirmResigning(scene)],
  ];
  const deed = await pick('This duel', [
    ['How to play', () => show('How to play', [fromTemplate('duel-rules')])],
    ['The whole log', () => showLog(scene)],
    ...(isPlaying ? whilePlaying : []),
    ['New duel…', () => (location.hash = '#duel/new'), 'This one stays under Saved.'],
    ['Save a file', save, 'It holds both hands and both decks.'],
  ]);
  deed?.();
}
