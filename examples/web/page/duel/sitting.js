// A duel with what the page knows beyond it: who plays, their standing orders, and their choices.
import { counted, title } from '../dom.js';
import { Refusal, refusalOf } from '../notice.js';
import { Slot } from '../slot.js';
import { pack, unpack } from './packing.js';
import { spoken } from './words.js';

/** @import {Duel, Level, Rulebook} from '../../rulebook/index.js' */

/**
 * @typedef {object} Terms
 * @property {number} bot The player that the bot plays, or 0 between two people.
 * @property {Level} level
 * @property {string[]} titles Those of the two decks. A file does not hold them.
 * @property {string} [file] The name of the file that the duel came from.
 * @property {Record<number, boolean>} passesRoutinely Each player's standing order.
 * @property {boolean} isQuick The page does not wait for the bot's moves to be read.
 */

/**
 * @typedef {object} Notes
 * @property {Terms} terms
 * @property {string} start The packed save from which `moves` were played.
 * @property {string[]} moves
 * @property {number[]} choices Where in `moves` a person began a play or an answer.
 * @property {string} now The packed save of the duel as it stands.
 * @property {string} state A few words for the list under Saved, which tell no secret.
 */

const RESIGNS = 'resign-';

/**
 * @param {Terms} terms
 * @param {number} player
 */
function nameOf({ bot, level }, player) {
  if (!bot) return `Player ${player}`;
  return player === bot ? `${title(level)} bot` : 'You';
}

/** @param {Slot} slot */
function notesOf(slot) {
  const notes = /** @type {Notes} */ (slot.read().notes);
  const lists = [notes.moves, notes.choices, notes.terms?.titles];
  if (!lists.every(Array.isArray) || !notes.terms.passesRoutinely || !notes.terms.level)
    throw new Refusal('What is stored is damaged');
  return notes;
}

/** @param {Slot} slot */
export function summaryOfDuel(slot) {
  const { terms, state } = notesOf(slot);
  const sides = [1, 2].map((player) => {
    const deck = terms.titles[player - 1];
    return deck ? `${nameOf(terms, player)} (${deck})` : nameOf(terms, player);
  });
  const details = ['Duel', state, terms.file && `From ${terms.file}`];
  return { name: sides.join(' against '), details };
}

/**
 * @param {Duel} duel
 * @param {string} move A move's word, or a resignation.
 */
function make(duel, move) {
  if (move.startsWith(RESIGNS)) duel.resign(Number(move.slice(RESIGNS.length)));
  else duel.play(move);
}

/**
 * Plays the moves again, since a save cannot be undone.
 * @param {Duel} duel
 * @param {string[]} moves
 * @param {Duel} goal
 * @returns {boolean} False if they lead elsewhere, as they may once a rule has been corrected.
 */
function replay(duel, moves, goal) {
  if (refusalOf(() => moves.forEach((move) => make(duel, move)))) return false;
  return JSON.stringify(duel.position('referee')) === JSON.stringify(goal.position('referee'));
}

export class Sitting {
  #start;
  #moves;
  #choices;
  /** @type {Record<number, number>} The turn with which each player has said that they are done. */
  #waivedTurn = {};
  #stores = 0;

  /**
   * @param {Slot} slot
   * @param {Duel} duel
   * @param {Pick<Notes, 'terms' | 'start' | 'moves' | 'choices'>} notes
   */
  constructor(slot, duel, { terms, start, moves, choices }) {
    this.slot = slot;
    this.duel = duel;
    this.terms = terms;
    this.#start = start;
    this.#moves = moves;
    this.#choices = choices;
  }

  /**
   * Stores a duel in a new slot, and frees it.
   * @param {Duel} duel
   * @param {Pick<Terms, 'bot' | 'titles' | 'file'> & {level: string, stops: string}} chosen
   */
  static async add(duel, { bot, level, titles, file, stops }) {
    const isRoutine = stops === 'routine';
    const terms = {
      bot,
      level: /** @type {Level} */ (level),
      titles,
      file,
      passesRoutinely: { 1: isRoutine, 2: isRoutine },
      isQuick: false,
    };
    const start = await pack(duel.save('referee'));
    const sitting = new Sitting(new Slot('duel'), duel, { terms, start, moves: [], choices: [] });
    await sitting.store();
    duel.free();
    return sitting.slot;
  }

  /**
   * @param {Rulebook} rulebook
   * @param {Slot} slot
   */
  static async read(rulebook, slot) {
    const notes = notesOf(slot);
    const now = rulebook.loadDuel(await unpack(notes.now));
    const replayed = rulebook.loadDuel(await unpack(notes.start));
    const fits = replay(replayed, notes.moves, now);
    (fits ? now : replayed).free();
    return fits
      ? new Sitting(slot, replayed, notes)
      : new Sitting(slot, now, { ...notes, start: notes.now, moves: [], choices: [] });
  }

  async store() {
    const { outcome } = this.duel;
    const state = outcome ? this.say(outcome.text) : `Unfinished, ${counted(this.#turn, 'turn')}`;
    const notes = { terms: this.terms, start: this.#start, state };
    const history = { moves: [...this.#moves], choices: [...this.#choices] };
    const number = ++this.#stores;
    const now = await pack(this.duel.save('referee'));
    if (number === this.#stores) this.slot.write(new Uint8Array(), { ...notes, ...history, now });
  }

  /** The player who faces the bot, or 0 between two people. */
  get person() {
    return this.terms.bot && 3 - this.terms.bot;
  }

  /** @param {number} player */
  name(player) {
    return nameOf(this.terms, player);
  }

  /** @param {string} line One of the library's. */
  say(line) {
    return spoken(line, this.person);
  }

  /** The move that is made for the person to move without asking them, or null. */
  standingMove() {
    const { duel } = this;
    const moves = duel.moves();
    // Another person would learn from the skipped question that a hand holds no answer.
    if (this.terms.bot && moves.length === 1) return moves[0];
    const { isRoutine, isWaivable } = duel.info();
    const passes =
      (isRoutine && this.terms.passesRoutinely[duel.turn]) ||
      (isWaivable && this.#waivedTurn[duel.turn] === this.#turn);
    return passes ? 'pass' : null;
  }

  /** @param {string} move The bot's, or a standing one. */
  play(move) {
    make(this.duel, move);
    this.#moves.push(move);
  }

  /** @param {string} move A person's, which Undo comes back to. */
  choose(move) {
    const isBeginning = !this.duel.info().halfMade;
    this.play(move);
    if (isBeginning) this.#choices.push(this.#moves.length - 1);
  }

  /** Has the player to move pass, now and for the rest of the turn. */
  waiveTurn() {
    this.#waivedTurn[this.duel.turn] = this.#turn;
    this.choose('pass');
  }

  /** @param {number} index Which of the cards that are chosen so far is put back. */
  unpick(index) {
    const picks = this.#moves.slice(-this.duel.info().picks);
    this.#goBack(picks.length);
    for (const [place, move] of picks.entries()) if (place !== index) this.choose(move);
  }

  /** @param {number} player */
  resign(player) {
    this.#goBack(this.duel.info().halfMade);
    this.choose(`${RESIGNS}${player}`);
  }

  /** How many moves Undo takes back: a half-made play, or all since a person's last choice. */
  get undoSpan() {
    const { halfMade, undoable } = this.duel.info();
    const span = halfMade || this.#moves.length - (this.#choices.at(-1) ?? this.#moves.length);
    return span <= undoable ? span : 0;
  }

  undo() {
    this.#goBack(this.undoSpan);
    this.#waivedTurn = {};
  }

  /** @param {number} count */
  #goBack(count) {
    const kept = Math.max(this.#moves.length - count, 0);
    for (let undone = 0; undone < count; undone++) this.duel.undo();
    this.#moves.length = kept;
    this.#choices = this.#choices.filter((place) => place < kept);
  }

  get #turn() {
    return Number(this.duel.position('referee').turn);
  }
}
