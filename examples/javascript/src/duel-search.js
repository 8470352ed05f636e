import { countArguments } from './arguments.js';
import { wordOf } from './duel-moves.js';
import { Duel } from './duel.js';
import { notStarted } from './error.js';
import { Handle, addressOf, requireHandle } from './native/handle.js';
import { botOf, runInSlices } from './thinking.js';

/** @import {rbk_duel_search_info} from './generated/functions.js' */
/** @import {Native} from './native/native.js' */
/** @import * as T from './types.js' */

const NODES_BETWEEN_CLOCKS = 20;

/** The duel's bot, which thinks in slices. Its moves and their chances can be read at any point. */
export class DuelSearch extends Handle {
  #native;
  #c;
  /**
   * Stands for the latest start, so that a run can tell that it has been superseded.
   * @type {symbol | null}
   */
  #start = null;

  static {
    countArguments(this);
  }

  /**
   * Use `Rulebook.newDuelSearch`.
   * @param {Native} native
   */
  constructor(native) {
    super(native, native.c.rbk_duel_search_new(), native.c.rbk_duel_search_free);
    this.#native = native;
    this.#c = native.c;
  }

  free() {
    this.#start = null;
    super.free();
  }

  /**
   * Starts on a duel's position, which is then free to change. It uses only what the player to move
   * has seen and the two deck lists, so it needs the full duel or a sample, and not a view.
   * @param {Duel} duel
   * @param {T.BotOptions} [options]
   */
  start(duel, options) {
    const [address, bot] = [requireHandle(this.#native, Duel, duel), botOf(options)];
    this.#start = null;
    this.#c.rbk_duel_search_start(this.#search, address, bot);
    this.#start = Symbol();
  }

  /**
   * Tries this many more moves, or fewer if it is done first.
   * @param {number | bigint} nodes
   */
  think(nodes) {
    return infoOf(this.#c.rbk_duel_search_think(this.#started, nodes));
  }

  /**
   * Thinks, while the event loop goes on, until it is done, aborted, started again or freed. For a
   * time limit, give it `AbortSignal.timeout(milliseconds)`.
   * @param {T.RunOptions<T.DuelSearchInfo>} [options]
   */
  async run(options) {
    const start = this.#started && this.#start;
    return runInSlices(this, NODES_BETWEEN_CLOCKS, () => this.#start === start, options);
  }

  info() {
    return infoOf(this.#c.rbk_duel_search_get_info(this.#search));
  }

  /** The move to play. At the two lowest levels it need not be that of the first line. */
  move() {
    return wordOf(this.#native, this.#c.rbk_duel_search_get_move(this.#started));
  }

  /**
   * Every legal move with its chance of winning, the best first.
   * @returns {T.DuelLine[]}
   */
  lines() {
    const search = this.#search;
    return Array.from({ length: this.#c.rbk_duel_search_get_info(search).lines }, (_, index) => {
      const { move, expected, samples } = this.#c.rbk_duel_search_get_line(search, index);
      return { move: wordOf(this.#native, move), expected: expected / 1000, samples };
    });
  }

  get #search() {
    return addressOf(this.#native, this);
  }

  get #started() {
    const search = this.#search;
    if (this.#start) return search;
    throw notStarted();
  }
}

/**
 * @param {rbk_duel_search_info} info
 * @returns {T.DuelSearchInfo}
 */
function infoOf({ done, nodes }) {
  return { done: done === 1, nodes: Number(nodes) };
}
