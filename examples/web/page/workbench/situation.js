// A table with the script that leads to it, and a name of its own for each card.
import { Refusal } from '../notice.js';
import { perform } from './deeds.js';
import { PLAYERS, ZONES, run } from './host.js';

/** @import {Table} from '../../rulebook/index.js' */
/** @import {Deed} from './deeds.js' */

export class Situation {
  /** @type {string[]} The script's commands. */
  lines = [];
  /**
   * Stored steps name cards by these labels. Ids would not do: with a card's text or the edition
   * changed, the same steps may make other tokens on the way.
   * @type {Map<number, {label: string, owner: number}>}
   */
  #cards = new Map();
  /** How many events the log had before the latest step. */
  seen = 0;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /**
   * The situation after one more step. A step that is refused halfway leaves no trace.
   * @param {Deed[]} step
   */
  after(step) {
    const next = new Situation(this.table.clone());
    next.lines = [...this.lines];
    next.#cards = new Map(this.#cards);
    next.seen = this.table.events().length;
    for (const deed of step) next.#do(deed);
    return next;
  }

  /** @param {Deed} deed */
  #do(deed) {
    perform(this, deed);
    const { kind } = run(this.table);
    this.labelNewCards();
    if (kind === 'idle' && this.table.attack()?.isDealt)
      this.#do({ kind: 'act', action: { kind: 'end-combat' } });
  }

  labelNewCards() {
    const cards = PLAYERS.flatMap((player) =>
      ZONES.flatMap((zone) => this.table.cards(player, zone)),
    );
    for (const { id, name, owner } of cards.sort((a, b) => a.id - b.id)) {
      if (!this.#cards.has(id))
        this.#cards.set(id, { label: this.freeLabel(name ?? 'Card'), owner });
    }
  }

  /**
   * The label that the next card of this name will get.
   * @param {string} name
   */
  freeLabel(name) {
    const taken = new Set([...this.#cards.values()].map(({ label }) => label));
    let label = name;
    for (let copy = 2; taken.has(label); copy++) label = `${name} (${copy})`;
    return label;
  }

  /** @param {number} card */
  labelOf(card) {
    return this.#cards.get(card)?.label ?? 'a card';
  }

  /** @param {number} card It may have left the table. */
  ownerOf(card) {
    return this.#cards.get(card)?.owner;
  }

  /** @param {string} label */
  idOf(label) {
    const found = [...this.#cards].find(([, card]) => card.label === label);
    if (!found) throw new Refusal(`There is no ${label}`);
    return found[0];
  }
}
