// A table, with the lines of the script that leads to it. Every deed is done here.
import { Refusal } from '../notice.js';
import { PLAYERS, allCards, nameOf, requireWithinLimits, resolveTop, run } from './host.js';
import { cardWord, optionWords, playerWord, quoted } from './words.js';

/** @import {Rulebook, Table, Zone} from '../../rulebook/index.js' */
/** @import {Catalogue} from './catalogue.js' */

/**
 * All that can be done at the workbench, as data that can be stored and done again. Most deeds are
 * commands, which the library runs just as it does for `rulebook script`.
 * @typedef {{kind: 'command', text: string}
 *   | {kind: 'card', player: number, zone: Zone, name: string, counters?: Record<string, number>}
 *   | {kind: 'champion', player: number, name: string}
 *   | {kind: 'mastery', player: number, mastery: string, counters?: Record<string, number>}
 *   | {kind: 'resolve'}
 *   | {kind: 'answer', question: string, words: string[]}
 *   | {kind: 'hand-off', label: string | null, answer: 'yes' | 'no' | number}
 *   | {kind: 'edition', edition: string}
 *   | {kind: 'write', text: string}} Deed
 */

/** @typedef {(...step: Deed[]) => void} Take Takes one step, which Undo takes back whole. */

/**
 * @param {string} text
 * @returns {Deed}
 */
export function command(text) {
  return { kind: 'command', text };
}

export class Situation {
  #rulebook;
  /** @type {string[]} */
  lines = [];
  /** @type {Map<number, number>} By card. The log speaks of cards that have left the table. */
  owners = new Map();
  /** How many events the log had before the latest step. */
  seen = 0;
  /** @type {string[]} Why each stored step that no longer applies was passed over. */
  skipped = [];

  /**
   * @param {Rulebook} rulebook
   * @param {Catalogue} catalogue
   * @param {Table} table
   * @param {boolean} runsTexts False for a table that goes on from a save of release 1.0. Its cards
   *   have no texts, and it cannot be taken again from the start.
   */
  constructor(rulebook, catalogue, table, runsTexts = true) {
    this.#rulebook = rulebook;
    this.catalogue = catalogue;
    this.table = table;
    this.runsTexts = runsTexts;
  }

  /**
   * The situation after one more step. A step that is refused halfway leaves no trace.
   * @param {Deed[]} step
   */
  after(step) {
    const next = new Situation(this.#rulebook, this.catalogue, this.table.clone(), this.runsTexts);
    next.lines = [...this.lines];
    next.skipped = [...this.skipped];
    next.owners = new Map(this.owners);
    next.seen = this.table.events().length;
    for (const deed of step) {
      next.#do(deed);
      if (run(next.table).kind !== 'idle' || !next.table.attack()?.isDealt) continue;
      next.#command('end combat');
      run(next.table);
    }
    requireWithinLimits(next.table);
    for (const { id, owner } of allCards(next.table)) next.owners.set(id, owner);
    return next;
  }

  /**
   * An edition or a text changes the table from its start, and so is the bench's business.
   * @param {Deed} deed
   */
  #do(deed) {
    switch (deed.kind) {
      case 'command':
        return this.#command(deed.text);
      case 'card':
        return this.#addCard(deed);
      case 'champion': {
        const card = this.#addCard({ ...deed, zone: 'material' });
        return this.#command(
          `${playerWord(deed.player)}: level up into ${cardWord(this.table, card)}`,
        );
      }
      case 'mastery':
        this.table.setPlayer(deed.player, { mastery: deed.mastery });
        return this.#layOut(deed, `mastery ${quoted(deed.mastery)}`, { player: deed.player });
      case 'resolve':
        if (this.table.decision()?.kind !== 'opportunity')
          throw new Refusal('Nothing waits to resolve');
        resolveTop(this.table);
        return this.lines.push('resolve');
      case 'answer':
        return this.#answer(deed);
      case 'hand-off':
        return this.#handOff(deed);
    }
  }

  /** @param {string} text */
  #command(text) {
    const script = this.#rulebook.compileCards(text, { script: true });
    const statements = script.statements();
    const isOne = statements.filter(({ parent }) => !parent).length === 1;
    const isTables = statements.every(
      ({ flags }) => !flags.includes('hosts') && !flags.includes('definition'),
    );
    if (!isOne || !isTables)
      throw new Refusal('Give one action, ability or command of the stack. The rest have buttons');
    if (this.runsTexts) {
      for (const name of this.catalogue.namesBehind(text))
        this.table.loadDefinition(this.catalogue.cards, name);
    }
    // Commands call players by name. A table that waits for an answer takes no names, so one from
    // release 1.0 could not be given them as it was loaded.
    for (const player of PLAYERS) this.table.setPlayer(player, { name: nameOf(player) });
    this.table.runCommand(script, 1);
    script.free();
    this.lines.push(text);
  }

  /** @param {{player: number, zone: Zone, name: string, counters?: Record<string, number>}} deed */
  #addCard(deed) {
    const { player: owner, zone, name } = deed;
    const { table, catalogue } = this;
    const card = this.runsTexts
      ? table.addDefinedCard(catalogue.cards, name, { owner, zone })
      : table.addCard({ name, owner, zone, types: ['Champion'], power: 2, life: 15 });
    this.#layOut(deed, `card ${quoted(name)} in ${zone}`, { card });
    return card;
  }

  /**
   * @param {{player: number, counters?: Record<string, number>}} deed
   * @param {string} line The command that lays out the card or mastery.
   * @param {{card: number} | {player: number}} place Where its counters go.
   */
  #layOut({ player, counters = {} }, line, place) {
    const counts = Object.entries(counters);
    for (const [kind, count] of counts) this.table.setCounters(place, kind, count);
    const clauses = counts.map(([kind, count]) => ` with ${count} ${kind}`);
    this.lines.push(`${playerWord(player)}: ${line}${clauses.join('')}`);
  }

  /** @param {Deed & {kind: 'answer'}} deed */
  #answer({ question, words }) {
    const decision = this.table.decision();
    if (decision?.text !== question) throw new Refusal(`This is not being asked: ${question}`);
    const offered = optionWords(this.table, decision);
    const values = words.map((word) => {
      if (offered.includes(word)) return decision.options[offered.indexOf(word)].value;
      if (decision.kind === 'card-name') return word.slice(1, -1);
      throw new Refusal(`${word} is not on offer`);
    });
    this.table.answer(decision.player, values);
    this.lines.push(
      decision.kind === 'opportunity' ? 'pass' : `answer ${words.join(', ') || 'none'}`,
    );
  }

  /** @param {Deed & {kind: 'hand-off'}} deed */
  #handOff({ label, answer }) {
    const stop = this.table.stop();
    if (stop.kind !== 'hand-off' || stop.label !== label)
      throw new Refusal(`${label} is not asked for`);
    if (answer === 'yes') this.table.reply();
    else this.table.reply(answer === 'no' ? { flags: ['failed'] } : { amount: answer });
    this.lines.push(`answer ${answer}`);
  }
}
