// The library numbers squares, pieces and moves. This gives them their names.
import { shown } from './arguments.js';
import { RulebookError, invalidArgument } from './error.js';
import { KEYS, SIDES } from './native/keys.js';

/** @import {rbk_move_info} from './generated/functions.js' */
/** @import {Native} from './native/native.js' */
/** @import {Consequences, Move, Piece, System} from './types.js' */

const FILES = 'abcdefgh';

/** @type {WeakMap<Native, Board[]>} */
const boards = new WeakMap();

export const SYSTEMS = KEYS.system.only('magister', 'sashay');

/** What all games of one system share. */
export class Board {
  #c;
  #blankGame;
  #pieces;
  /** @type {string[]} */
  #moves;

  /**
   * @param {Native} native
   * @param {number} system
   */
  static of(native, system) {
    const known = boards.get(native) ?? [];
    boards.set(native, known);
    return (known[system] ??= new Board(native, system));
  }

  /**
   * @param {Native} native
   * @param {number} system
   */
  constructor({ c }, system) {
    const game = c.rbk_game_new(system, null);
    const { files, ranks, pieceCount, actionCount } = c.rbk_game_get_info(game);
    this.#c = c;
    this.#blankGame = game;
    this.#moves = new Array(actionCount);
    this.#pieces = Array.from({ length: pieceCount }, (_, piece) => ({
      name: String(c.rbk_game_piece_name(game, piece)),
      letter: String.fromCharCode(c.rbk_game_piece_letter(game, piece)),
    }));
    /** @type {System} */
    this.system = SYSTEMS.key(system);
    this.files = files;
    this.ranks = ranks;
    this.pieceCount = pieceCount;
    this.actionCount = actionCount;
    /** Their names, by number. */
    this.squares = Array.from(
      { length: files * ranks },
      (_, square) => FILES[square % files] + (Math.floor(square / files) + 1),
    );
  }

  /** @param {string} name */
  square(name) {
    const square = this.squares.indexOf(name);
    if (square < 0) throw invalidArgument(`There is no square ${shown(name)} on this board`);
    return square;
  }

  /** @param {bigint} set */
  squaresIn(set) {
    const names = [];
    for (let square = 0; set; square++, set >>= 1n) if (set & 1n) names.push(this.squares[square]);
    return names;
  }

  /** @param {number} bits One for each file. */
  filesIn(bits) {
    return [...FILES].filter((_, file) => bits & (1 << file));
  }

  /**
   * @param {string} square
   * @param {number} side
   * @param {number} piece
   * @returns {Piece}
   */
  piece(square, side, piece) {
    return { square, side: SIDES.key(side), ...this.#pieces[piece] };
  }

  /** @param {number} action */
  moveText(action) {
    return (this.#moves[action] ??= this.#c.rbk_game_write_move(this.#blankGame, action));
  }

  /** @param {number[]} actions */
  moveTexts(actions) {
    return actions.map((action) => this.moveText(action));
  }

  /**
   * @param {rbk_move_info} info
   * @returns {Move}
   */
  move(info) {
    return {
      move: this.moveText(info.move),
      notation: info.notation,
      side: SIDES.key(info.side),
      piece: info.piece < 0 ? null : this.#pieces[info.piece].name,
      kind: KEYS.sashayKind.find(info.kind),
      path: this.#named(info.path, info.pathLength),
      captured: this.#named(info.capturedSquares, info.captureCount),
      flags: KEYS.moveFlag.keysIn(info.flags),
    };
  }

  /**
   * @param {rbk_move_info} info
   * @returns {Consequences}
   */
  consequences(info) {
    const result = KEYS.result.key(info.result);
    return {
      text: this.#c.rbk_game_describe_move(this.#blankGame, info),
      captures: this.#named(info.capturedSquares, info.captureCount).map((square, at) =>
        this.piece(square, info.capturedSides[at], info.capturedPieces[at]),
      ),
      outcome: result === 'ongoing' ? null : { result, ending: KEYS.ending.key(info.ending) },
    };
  }

  /**
   * Runs `work`, and names the square that a refusal is about.
   * @template T
   * @param {() => T} work
   */
  naming(work) {
    try {
      return work();
    } catch (error) {
      if (error instanceof RulebookError && typeof error.subject === 'number') {
        error.subject = this.squares[error.subject];
      }
      throw error;
    }
  }

  /**
   * @param {number[]} squares
   * @param {number} count
   */
  #named(squares, count) {
    const names = [];
    for (let at = 0; at < count; at++) names.push(this.squares[squares[at]]);
    return names;
  }
}
