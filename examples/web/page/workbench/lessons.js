// For each mastery: what its card says, a table laid out to show it off, and what to try there.

import { PLAYERS } from './host.js';

/** @import {Zone} from '../../rulebook/index.js' */
/** @import {Deed} from './situation.js' */

/**
 * @typedef {object} Lesson
 * @property {string} champion
 * @property {string} summary
 * @property {string[]} steps
 * @property {Record<string, string>} abilities Their text, by the library's label.
 * @property {string} [counter] The kind that the mastery collects.
 * @property {Record<string, number>} [counters] Those that it starts with.
 * @property {Record<string, number>} [rivalCounters] On the other champion.
 * @property {[player: number, zone: Zone, name: string, counters?: Record<string, number>][]} cards
 */

export const CHAMPIONS = [
  ...['Merlin', 'Alice', 'Ciel', 'Kongming'].map((name) => `${name}, Understudy`),
  'Nameless Wanderer',
];
const [MERLIN, ALICE, CIEL, KONGMING, WANDERER] = CHAMPIONS;
const DECK = ['Spark', 'Wisp', 'Squire', 'Parry', 'Griffin', 'Insight'];

/** @type {Record<string, Lesson>} */
export const LESSONS = {
  'Fractured Memories': {
    champion: MERLIN,
    summary: 'Merlin gathers sheen from the units he strikes, and sheen unlocks other cards.',
    steps: [
      'Choose Merlin and attack the Glass Sentry. Killing it collects its sheen.',
      'Attack the other champion, and take its sheen too. Three or more deal 3 damage.',
      'See the Mirror Warden’s Taunt unlock at 4 sheen.',
    ],
    abilities: {
      'On Ally Kill': 'When your champion kills an ally, put as much sheen here as it had.',
      'On Champion Hit':
        'When your champion hits a champion, you may move its sheen here. If that is 3 or more, deal it 3 damage.',
    },
    counter: 'sheen',
    rivalCounters: { sheen: 3 },
    cards: [
      [1, 'field', 'Mirror Warden'],
      [2, 'field', 'Glass Sentry', { sheen: 2 }],
    ],
  },
  Phantasmagoria: {
    champion: ALICE,
    summary: 'Alice’s fallen Specters haunt her, and each end phase can turn her graveyard over.',
    steps: [
      'Look at the graveyard: the Old Tome is no Specter, so it has lost its ability.',
      'Choose the Pale Maid and destroy her, for one more haunt counter.',
      'Go to the end phase, put the graveyard under the deck, and mill one card for each haunt.',
    ],
    abilities: {
      'Graveyard Silence': 'Cards in your graveyard that are not Specters have no abilities.',
      'Specter Death': 'When a Specter ally of yours dies, put a haunt counter here.',
      Recycle:
        'In your end phase you may put your graveyard under your deck. If you do, mill a card for each haunt counter.',
    },
    counter: 'haunt',
    counters: { haunt: 1 },
    cards: [
      [1, 'field', 'Pale Maid'],
      [1, 'field', 'Wisp'],
      [1, 'graveyard', 'Old Tome'],
      [1, 'graveyard', 'Last Echo'],
      [2, 'field', 'Griffin'],
    ],
  },
  'Servile Possessions': {
    champion: CIEL,
    summary: 'Ciel’s attacks grow with his omens: banished cards that carry an omen counter.',
    steps: [
      'Choose Ciel and attack. With four omens the attack gets +2 power.',
      'Choose the card in his hand, and banish it as a fifth omen.',
      'Attack again, for +3 power and a card drawn into memory.',
    ],
    abilities: {
      'Omen Attack':
        'When your champion attacks, the attack gets +1 power with 1 or 2 omens, +2 with 3 or 4, and +3 with more, which also draws a card into your memory.',
    },
    cards: [
      [1, 'banishment', 'Spark', { omen: 1 }],
      [1, 'banishment', 'Parry', { omen: 1 }],
      [1, 'banishment', 'Squire', { omen: 1 }],
      [1, 'banishment', 'Insight', { omen: 1 }],
      [1, 'hand', 'Riposte'],
      [2, 'field', 'Griffin'],
    ],
  },
  'Shifting Currents': {
    champion: KONGMING,
    summary: 'Kongming’s compass faces one way at a time, and other cards watch it turn.',
    steps: [
      'Go to the end phase, and resolve the trigger.',
      'Turn the compass West, and the Tide Reader draws you a card.',
      'Pick another champion: the compass stays, but its ability locks.',
    ],
    abilities: {
      'Change Direction': 'In your end phase you may turn the compass to another direction.',
    },
    cards: [
      [1, 'field', 'Tide Reader'],
      [2, 'field', 'Squire'],
    ],
  },
};

/**
 * @param {string} mastery
 * @returns {Deed[]}
 */
export function layoutOf(mastery) {
  const { champion, cards, counters, rivalCounters } = LESSONS[mastery];
  /** @type {Lesson['cards']} */
  const all = [[1, 'field', champion], [2, 'field', WANDERER, rivalCounters], ...cards];
  for (const player of PLAYERS) for (const name of DECK) all.push([player, 'deck', name]);
  return [
    { kind: 'mastery', player: 1, mastery, counters },
    ...all.map(
      ([player, zone, name, counts]) =>
        /** @type {Deed} */ ({ kind: 'card', player, zone, name, counters: counts }),
    ),
  ];
}
