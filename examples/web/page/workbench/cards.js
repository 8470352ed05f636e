// The workbench is a host, and a host brings its own cards. These are stand-ins: the champions'
// names unlock the real Bonuses, and everything else about them is made up.

/** @import {Ability, Card, Table, Zone} from '../../rulebook/index.js' */
/** @typedef {Partial<Card> & {ability?: Partial<Ability> & {kind: Ability['kind'], label: string}}} Printed */

export const CHAMPIONS = [
  'Merlin, Memorite Vassal',
  'Alice, Distorted Queen',
  'Ciel, Loyal Valet',
  'Kongming, Wayward Maven',
  'Nameless Wanderer',
];

const CHAMPION = { types: ['Champion'], power: 2, life: 15 };
const ALLY = { types: ['Ally'], power: 1, life: 2 };
const SPECTER = { ...ALLY, subtypes: ['Specter'] };
const ACTION = { types: ['Action'] };

/** @type {Record<string, Printed>} */
const CARDS = {
  'Glass Sentry': ALLY,
  Squire: ALLY,
  Griffin: { ...ALLY, power: 2, life: 3 },
  'Mirror Warden': {
    ...ALLY,
    life: 4,
    ability: {
      kind: 'static',
      label: 'Taunt',
      needsMastery: 'Fractured Memories',
      needsCounter: 'sheen',
      needsCount: 4,
    },
  },
  'Tide Reader': {
    ...ALLY,
    ability: {
      kind: 'triggered',
      label: 'Turning West: draw',
      event: 'change-direction',
      subject: 'you',
      to: 'west',
    },
  },
  'Pale Maid': SPECTER,
  Wisp: SPECTER,
  'Last Echo': {
    ...ACTION,
    subtypes: ['Specter'],
    ability: { kind: 'static', label: 'Ephemerate', zone: 'graveyard' },
  },
  'Old Tome': {
    ...ACTION,
    ability: { kind: 'static', label: 'Floating Memory', zone: 'graveyard' },
  },
  Spark: ACTION,
  Parry: ACTION,
  Insight: ACTION,
  Riposte: ACTION,
};

/** The drawings that cards on the field borrow from the board games. */
const ART = new Map([
  [CHAMPIONS[0], 'Magister'],
  [CHAMPIONS[1], 'Dancer'],
  [CHAMPIONS[2], 'Master'],
  [CHAMPIONS[3], 'Sorcerer'],
  ['Glass Sentry', 'Golem'],
  ['Mirror Warden', 'Golem'],
  ['Griffin', 'Griffin-Knight'],
  ['Tide Reader', 'Basilisk'],
  ['Pale Maid', 'Dancer'],
]);

/** @param {string | null} name */
export function artOf(name) {
  return ART.get(name ?? '') ?? 'Acolyte';
}

export const DECK = ['Spark', 'Wisp', 'Squire', 'Parry', 'Griffin', 'Insight'];

/** @param {string | null} name */
export function printedAbility(name) {
  return CARDS[name ?? '']?.ability;
}

/**
 * @param {Table} table
 * @param {number} owner
 * @param {Zone} zone
 * @param {string} name
 */
export function addCard(table, owner, zone, name) {
  const { ability, ...card } = CARDS[name] ?? CHAMPION;
  const holder = table.addCard({ ...card, name, owner, zone });
  if (ability) table.addAbility({ ...ability, holder });
  return { id: holder, clauses: '', ability: '' };
}
