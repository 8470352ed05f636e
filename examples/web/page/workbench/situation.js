// A table, with the lines of the script that leads to it. Every deed is done here.
import { listed } from '../dom.js';
import { Refusal } from '../notice.js';
import {
  PLAYERS,
  allCards,
  nameOf,
  pendingEntries,
  requireWithinLimits,
  resolveTop,
  run,
} from './host.js';
import { cardWord, optionWords, playerWord, quoted } from './words.js';

/** @import {Rulebook, Table, Zone} from '../../rulebook/index.js' */
/** @import {Catalogue} from './catalogue.js' */

/**
 * All that can be done at the workbench, as data that can be stored and done again. Most deeds are
 * commands, which the library runs just as it does for `rulebook script`. A step starts with
 * the context in which it was first taken. The last four kinds are for history.js.
 * @typedef {{kind: 'command', text: string}
 *   | {kind: 'card', player: number, zone: Zone, name: string, counters?: Record<string, number>}
 *   | {kind: 'champion', player: number, name: string}
 *   | {kind: 'mastery', player: number, mastery: string, counters?: Record<string, number>}
 *   | {kind: 'resolve'}
 *   | {kind: 'recollection'}
 *   | {kind: 'answer', question: string, words: string[]}
 *   | {kind: 'hand-off', label: string | null, answer: 'yes' | 'no' | number}
 *   | {kind: 'context', waiting: string[], asked: string}
 *   | {kind: 'edition', edition: string}
 *   | {kind: 'write', text: string}
 *   | {kind: 'split', taken: number}
 *   | {kind: 'discard', count: number}} Deed
 */

/**
 * @typedef {object} Account What is known beyond the table.
 * @property {string[]} lines Those of the script that leads to it.
 * @property {Record<number, number>} owners By card. The log speaks of cards that have left the table.
 * @property {number} seen How many events the log had before the latest step.
 * @property {boolean} isRecollecting The memory is to return once the stack is empty.
 */

/** @typedef {{save: number[], account: Account}} State */

/** @typedef {(...step: Deed[]) => void} Take Takes one step, which Undo takes back whole. */

/**
 * @param {string} text
 * @returns {Deed}
 */
export function command(text) {
  return { kind: 'command', text };
}

/** The commands of the buttons that are offered only while nothing waits. */
const AFTER_THE_STACK =
  /^(end turn|begin end phase|begin phase \w+|deal combat damage|end combat)$/;

/** @param {string[]} waiting The labels of entries. */
function stackInWords(waiting) {
  return waiting.length ? `${listed(waiting)} on the stack` : 'an empty stack';
}

export class Situation {
  #rulebook;
  /** @type {Account} */
  account = { lines: [], owners: {}, seen: 0, isRecollecting: false };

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
   * @param {Rulebook} rulebook
   * @param {Catalogue} catalogue
   * @param {State} state
   * @param {boolean} runsTexts
   */
  static restore(rulebook, catalogue, { save, account }, runsTexts) {
    const table = rulebook.loadTable(Uint8Array.from(save));
    return Object.assign(new Situation(rulebook, catalogue, table, runsTexts), { account });
  }

  /** @returns {State} */
  state() {
    return { save: [...this.table.save('referee')], account: this.account };
  }

  copy() {
    const copy = new Situation(this.#rulebook, this.catalogue, this.table.clone(), this.runsTexts);
    copy.account = structuredClone(this.account);
    return copy;
  }

  /**
   * What waits. The table takes a command at any point, as a response, so only this tells whether
   * a step that is taken again still means what it did.
   * @returns {Deed & {kind: 'context'}}
   */
  context() {
    const waiting = pendingEntries(this.table).map(
      ({ label, sourceName }) => label ?? sourceName ?? 'an effect',
    );
    return {
      kind: 'context',
      waiting,
      asked: this.table.decision()?.kind ?? this.table.stop().kind,
    };
  }

  /**
   * Refuses a step without a context, if its button would not be offered now.
   * @param {Deed[]} step
   */
  requireLikely([first]) {
    if (first.kind === 'command' && AFTER_THE_STACK.test(first.text))
      this.#requireContext({ kind: 'context', waiting: [], asked: 'idle' });
  }

  /**
   * The situation after one more step. A step that is refused halfway leaves no trace.
   * @param {Deed[]} step
   */
  after(step) {
    const next = this.copy();
    const { table, account } = next;
    account.seen = table.events().length;
    for (const deed of step) {
      next.#do(deed);
      next.#settle();
    }
    requireWithinLimits(table);
    for (const { id, owner } of allCards(table)) account.owners[id] = owner;
    return next;
  }

  /** Runs the table, and does what follows by itself once nothing waits. */
  #settle() {
    const { table, account } = this;
    while (run(table).kind === 'idle') {
      if (table.attack()?.isDealt) {
        this.#command('end combat');
      } else if (account.isRecollecting) {
        account.isRecollecting = false;
        if (table.turn().phase === 'recollection') this.#command('recollect');
      } else {
        return;
      }
    }
  }

  /** @param {Deed & {kind: 'context'}} then */
  #requireContext(then) {
    const now = this.context();
    if (now.waiting.join() !== then.waiting.join())
      throw new Refusal(
        `It was taken with ${stackInWords(then.waiting)}, and would now come with ${stackInWords(now.waiting)}`,
      );
    if (now.asked !== then.asked)
      throw new Refusal('It was taken while something else was being asked');
  }

  /** @param {Deed} deed */
  #do(deed) {
    switch (deed.kind) {
      case 'context':
        return this.#requireContext(deed);
      case 'recollection':
        this.account.isRecollecting = true;
        return this.#command('begin phase recollection');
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
        return this.account.lines.push('resolve');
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
    this.account.lines.push(text);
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
    this.account.lines.push(`${playerWord(player)}: ${line}${clauses.join('')}`);
  }

  /** @param {Deed & {kind: 'answer'}} deed */
  #answer({ question, words }) {
    const decision = this.table.decision();
    // Release 1.1's questions are the first words of today's, but did not say that a number is wanted.
    const start = question.replace(/^(Player \d chooses) for /, '$1 a number for ');
    if (!decision?.text.startsWith(start.replace(/\.$/, '')))
      throw new Refusal(`This is not being asked: ${question}`);
    const offered = optionWords(this.table, decision);
    const values = words.map((word) => {
      if (offered.includes(word)) return decision.options[offered.indexOf(word)].value;
      if (decision.kind === 'card-name') return word.slice(1, -1);
      throw new Refusal(`${word} is not on offer`);
    });
    this.table.answer(decision.player, values);
    this.account.lines.push(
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
    this.account.lines.push(`answer ${answer}`);
  }
}
