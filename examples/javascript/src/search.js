import { countArguments, countOf, optionsOf, requireList } from './arguments.js';
import { Board } from './board.js';
import { notStarted } from './error.js';
import { Game } from './game.js';
import { Handle, addressOf, requireHandle } from './native/handle.js';
import { KEYS, SIDES, VIEWERS } from './native/keys.js';
import { botOf, runInSlices } from './thinking.js';

/** @import {rbk_search_info} from './generated/functions.js' */
/** @import {Native} from './native/native.js' */
/** @import * as T from './types.js' */

const NODES_BETWEEN_CLOCKS = 500;

/** The bots' engine. It thinks in slices, and its best moves can be read at any point. */
export class Search extends Handle {
  #native;
  #c;
  /**
   * A copy of the game that is searched, in which short moves are read.
   * @type {Game | null}
   */
  #root = null;

  static {
    countArguments(this);
  }

  /**
   * Use `Rulebook.newSearch`.
   * @param {Native} native
   * @param {number} memory
   */
  constructor(native, memory = 0) {
    super(native, native.c.rbk_search_new(memory), native.c.rbk_search_free);
    this.#native = native;
    this.#c = native.c;
  }

  free() {
    this.#setRoot(null);
    super.free();
  }

  /** Forgets its position, and all that it has learned. */
  clear() {
    this.#c.rbk_search_clear(this.#search);
    this.#setRoot(null);
  }

  /**
   * Starts on a game's position, and keeps what earlier searches learned.
   * @param {Game} game
   * @param {T.SearchOptions} [options]
   */
  start(game, options) {
    const address = requireHandle(this.#native, Game, game);
    const given = optionsOf(options, ['viewer', 'level', 'seed', 'nodes', 'depth', 'lines']);
    const { viewer = game.viewer === 'referee' ? game.turn : game.viewer } = given;
    // A bot varies unless it is seeded, whereas an analysis repeats.
    const { level, nodes, seed = level === undefined ? 0 : undefined } = given;
    this.#c.rbk_search_start(this.#search, address, VIEWERS.number(viewer), {
      ...botOf({ level, seed, nodes }),
      depth: countOf('depth', given.depth),
      lines: countOf('lines', given.lines),
    });
    this.#setRoot(game.clone());
  }

  /**
   * Starts again on the same position, with only these first moves to choose from.
   * @param {readonly string[]} moves
   */
  restrict(moves) {
    const actions = requireList('moves', moves).map((move) => this.#game.actionOf(move));
    this.#c.rbk_search_restrict(this.#search, actions);
  }

  /**
   * Looks at this many more positions, or fewer if it is done first.
   * @param {number | bigint} nodes
   */
  think(nodes) {
    if (!this.#root) throw this.#notStarted();
    return infoOf(this.#c.rbk_search_think(this.#search, nodes));
  }

  /**
   * Thinks, while the event loop goes on, until it is done, aborted, started again or freed. For a
   * time limit, give it `AbortSignal.timeout(milliseconds)`.
   * @param {T.RunOptions} [options]
   */
  async run(options) {
    const root = this.#game;
    return runInSlices(this, NODES_BETWEEN_CLOCKS, () => this.#root === root, options);
  }

  info() {
    return infoOf(this.#c.rbk_search_get_info(this.#search));
  }

  /** The move to play. Unlike the first move of a line, it may request a draw or accept one. */
  move() {
    return this.#board.moveText(this.#c.rbk_search_get_move(this.#search));
  }

  /**
   * The best moves so far, the best first.
   * @returns {T.Line[]}
   */
  lines() {
    const search = this.#search;
    return Array.from({ length: this.#c.rbk_search_get_info(search).lines }, (_, index) => {
      const { move, score, mate, expected, depth } = this.#c.rbk_search_get_line(search, index);
      return {
        move: this.#board.moveText(move),
        moves: this.#board.moveTexts(this.#c.rbk_search_list_line(search, index)),
        score,
        mate,
        expected: expected / 1000,
        depth,
      };
    });
  }

  /**
   * Sashay: the chance, from 0 to 1, that `side`'s Spy is on each square where it may be.
   * @param {T.Side} side
   * @returns {Record<string, number>}
   */
  beliefs(side) {
    const chances = this.#c.rbk_search_list_beliefs(this.#search, SIDES.number(side));
    const { squares } = this.#board;
    return Object.fromEntries(
      chances.flatMap((chance, at) => (chance ? [[squares[at], chance / 1000]] : [])),
    );
  }

  get #search() {
    return addressOf(this.#native, this);
  }

  get #game() {
    if (this.#root) return this.#root;
    throw this.#notStarted();
  }

  #notStarted() {
    addressOf(this.#native, this); // A freed search says that instead.
    return notStarted();
  }

  get #board() {
    return Board.of(this.#native, KEYS.system.number(this.#game.system));
  }

  /** @param {Game | null} game */
  #setRoot(game) {
    this.#root?.free();
    this.#root = game;
  }
}

/**
 * @param {rbk_search_info} info
 * @returns {T.SearchInfo}
 */
function infoOf({ done, nodes, depth }) {
  return { done: done === 1, nodes: Number(nodes), depth };
}
