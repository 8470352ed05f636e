// A game, who plays it, and its slot. The players are in the game's tags, so a record has them too.
import { title } from '../dom.js';
import { Slot } from '../slot.js';

/** @import {Game, Level, Rulebook, Side, System, Viewer} from '../../rulebook/index.js' */
/** @import {Review} from '../study/review.js' */

/**
 * @typedef {object} Terms
 * @property {Level | null} level The bot's; null for two people.
 * @property {Side} side The person's side against a bot.
 * @property {Record<string, string>} options
 */

/**
 * @typedef {object} Notes What the page knows beyond the save.
 * @property {string | null} [draft] The setup that is being arranged.
 * @property {Side | null} [offerer] Whose draw offer has had no answer.
 * @property {string | null} [remark] The answer to an offer, until a person next acts.
 * @property {boolean} [areSpiesKnown] The game has been over, and so has shown both.
 * @property {string[]} [warnings] The reader's, about the record that it came from.
 * @property {string} [file] The name of the file that it came from.
 * @property {number[]} [study] The save of its study's tree.
 * @property {string} [copyOf] Release 1.1 studied a running game on a copy, which has here the
 *   address of that game. Such a copy is only ever studied.
 * @property {Review} [review]
 */

/** @type {Side[]} */
export const SIDES = ['white', 'black'];

/**
 * @param {Side} side
 * @returns {Side}
 */
export function otherSide(side) {
  return side === 'white' ? 'black' : 'white';
}

/** @param {Level} level */
function botName(level) {
  return `${title(level)} bot`;
}

/**
 * Whether a slot holds only the study of another game, and so is nothing to play in.
 * @param {Slot} slot
 */
export function isStudyCopy({ notes }) {
  return 'copyOf' in notes;
}

export class Match {
  #rulebook;

  /**
   * @param {Rulebook} rulebook
   * @param {Game} game
   * @param {Notes} [notes]
   * @param {Slot} [slot] A new one by default, which is empty until `store`.
   */
  constructor(rulebook, game, notes = {}, slot = new Slot(game.system)) {
    this.#rulebook = rulebook;
    this.game = game;
    /** @type {Notes} */
    this.notes = { offerer: game.offers[0] ?? null, ...notes };
    this.slot = slot;
    // A record fills in the standard tags that it lacks with question marks.
    this.tags = Object.fromEntries(
      Object.entries(game.tags()).filter(([, value]) => !/^[?.]*$/.test(value)),
    );
    const bots = SIDES.flatMap((side) =>
      rulebook.levels
        .filter((level) => this.tags[title(side)] === botName(level))
        .map((level) => ({ side, level })),
    );
    this.bot = bots.length === 1 ? bots[0] : null;
    this.#updateNotes();
  }

  /**
   * @param {Rulebook} rulebook
   * @param {Slot} slot
   */
  static read(rulebook, slot) {
    const { save, notes } = slot.read();
    return new Match(rulebook, rulebook.loadGame(save), notes, slot);
  }

  /**
   * Starts a game in a new slot.
   * @param {Rulebook} rulebook
   * @param {System} system
   * @param {Terms} terms
   */
  static start(rulebook, system, { level, side, options }) {
    const game = rulebook.newGame(system, options);
    // Swedish dates are year first, in local time.
    game.setTag('Date', new Date().toLocaleDateString('sv').replaceAll('-', '.'));
    if (level) {
      const botSide = otherSide(side);
      game.setTag(title(botSide), botName(level));
      if (game.awaited.length) game.setUp(botSide, rulebook.botSetup(botSide));
    }
    const match = new Match(rulebook, game);
    match.store();
    return match;
  }

  /** Returns false if another tab got there first. */
  store() {
    this.#updateNotes();
    return this.slot.write(this.game.save('referee'), this.notes);
  }

  #updateNotes() {
    const { game, notes } = this;
    if (game.awaited.length && !this.isReplay)
      notes.draft ??= this.#rulebook.botSetup(game.awaited[0]);
    if (game.outcome && game.system === 'sashay') notes.areSpiesKnown = true;
    if (game.outcome || !game.offers.some((side) => side === notes.offerer)) notes.offerer = null;
  }

  /** A record that keeps a Spy back can be replayed, but nobody could referee more moves. */
  get isReplay() {
    return !this.game.outcome && this.game.viewer !== 'referee';
  }

  get isRunning() {
    return !this.game.outcome && !this.isReplay;
  }

  /** Whether it holds a Spy that one of the players must not see. */
  get hasSecrets() {
    const { system, outcome, viewer } = this.game;
    return system === 'sashay' && !outcome && viewer !== 'spectator' && !this.notes.areSpiesKnown;
  }

  /** @returns {Viewer} Whose view may be shown to anyone who opens it. */
  get openViewer() {
    const { game, hasSecrets, person } = this;
    if (!hasSecrets) return 'referee';
    return person && [person, 'referee'].includes(game.viewer) ? person : 'spectator';
  }

  /** The side that must take the screen to see more than that; null if nothing is covered. */
  get keeper() {
    if (this.openViewer !== 'spectator') return null;
    return SIDES.find((side) => side === this.game.viewer) ?? this.actor;
  }

  /** The side that must set up, answer an offer, or move. */
  get actor() {
    const { offerer } = this.notes;
    return this.game.awaited[0] ?? (offerer ? otherSide(offerer) : this.game.turn);
  }

  /** The bot's opponent; null between two people. */
  get person() {
    return this.bot && otherSide(this.bot.side);
  }

  get isBotsTurn() {
    return this.isRunning && this.actor === this.bot?.side;
  }

  get canUndo() {
    if (this.game.viewer !== 'referee') return false;
    return !!this.game.outcome || this.game.history().some(({ side }) => side !== this.bot?.side);
  }

  /** The game as Undo would leave it. A bot's reply goes with the move, but an ending goes alone. */
  undone() {
    const game = this.game.clone();
    game.undo();
    const wasMove = game.plies < this.game.plies;
    if (wasMove && game.plies && game.turn === this.bot?.side) game.undo();
    return game;
  }

  /** @param {Side} side */
  name(side) {
    return this.tags[title(side)] ?? (this.bot ? 'You' : title(side));
  }
}
