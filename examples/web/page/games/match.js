// A game and who plays it. The players are in the game's tags, so a save or record holds them too.
import { title } from '../dom.js';

/** @import {Game, Level, Move, Piece, Rulebook, Side, System} from '../../rulebook/index.js' */

/**
 * @typedef {object} Terms
 * @property {Level | null} level The bot's; null for two people.
 * @property {Side} side The person's side against a bot.
 * @property {Record<string, string>} options
 */

/** @type {Side[]} */
export const SIDES = ['white', 'black'];

/** @param {Side} side */
export function otherSide(side) {
  return side === 'white' ? 'black' : 'white';
}

/** @param {Level} level */
function botName(level) {
  return `${title(level)} bot`;
}

export class Match {
  /**
   * @param {Rulebook} rulebook
   * @param {Game} game
   */
  constructor(rulebook, game) {
    this.game = game;
    this.tags = game.tags();
    const bots = SIDES.flatMap((side) =>
      rulebook.levels
        .filter((level) => this.tags[title(side)] === botName(level))
        .map((level) => ({ side, level })),
    );
    this.bot = bots.length === 1 ? bots[0] : null;
    this.hasSecrets = game.system === 'sashay';
    /** A record that keeps a Spy back can be replayed, but nobody could referee more moves. */
    this.isReplay = this.hasSecrets && !game.outcome && game.viewer !== 'referee';
  }

  /**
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
    return new Match(rulebook, game);
  }

  /** The side that must set up or move. */
  get actor() {
    return this.game.awaited[0] ?? this.game.turn;
  }

  /** The side that the person at the controls speaks for. */
  get person() {
    return this.bot ? otherSide(this.bot.side) : this.actor;
  }

  get isRunning() {
    return !this.game.outcome && !this.isReplay;
  }

  get isBotsTurn() {
    return this.isRunning && this.actor === this.bot?.side;
  }

  /** The side whose offer or request of a draw a person can accept. */
  get drawProposer() {
    const proposers = [this.game.requester, ...this.game.offers];
    return (
      (this.isRunning && proposers.find((side) => side && (!this.bot || side === this.bot.side))) ||
      null
    );
  }

  get canUndo() {
    if (this.isReplay) return false;
    return !!this.game.outcome || this.game.history().some(({ side }) => side !== this.bot?.side);
  }

  /** Against a bot this takes back its reply too. */
  undo() {
    this.game.undo();
    if (this.isBotsTurn && this.game.plies) this.game.undo();
  }

  /** @param {Side} side */
  name(side) {
    const name = this.tags[title(side)];
    if (name && name !== '?') return name;
    return this.bot ? 'You' : title(side);
  }
}

/**
 * The pieces that a move captures, each on the square where it falls.
 * @param {Move} move
 * @param {Piece[]} before The pieces before it.
 */
export function victimsOf({ path, captured }, before) {
  return captured.flatMap((square) => {
    // A pirouette's partner falls where the Master stood.
    const origin = square === path[0] ? path.at(-1) : square;
    return before.filter((piece) => piece.square === origin).map((piece) => ({ ...piece, square }));
  });
}

/**
 * @typedef {object} Moment A view of the game at one ply.
 * @property {Game} view
 * @property {Move | undefined} move The move that led to it.
 * @property {Piece[]} before The pieces before that move.
 * @property {Piece[]} lost The pieces captured so far.
 */

/**
 * @param {Game} view It is rewound, so pass a copy.
 * @param {number | null} ply Null for the present.
 * @returns {Moment}
 */
export function momentOf(view, ply) {
  if (ply !== null) rewind(view, ply);
  const past = view.clone();
  rewind(past, Math.max(view.plies - 1, 0));
  const before = past.pieces();
  rewind(past, 0);
  const lost = past.pieces();
  past.free();
  for (const { side, name } of view.pieces()) {
    const index = lost.findIndex((piece) => piece.side === side && piece.name === name);
    if (index >= 0) lost.splice(index, 1);
  }
  return { view, move: view.history().at(-1), before, lost };
}

/**
 * @param {Game} game
 * @param {number} ply
 */
function rewind(game, ply) {
  while (game.plies > ply) game.undo();
}
