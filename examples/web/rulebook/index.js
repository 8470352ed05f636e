// The rules of Magister, Sashay and the masteries of Grand Archive, for browsers and Node.
import { RulebookError, invalidArgument, requireText } from './error.js';
import { Game } from './game.js';
import { Native, seedOf } from './native.js';
import { Squares, filesIn } from './squares.js';
import { Table } from './table.js';

export * from './types.js';
export { Game, RulebookError, Table };

/** @import {Advice, Level, Side, System, TableOptions} from './types.js' */

/**
 * Starts the library.
 * @param {BufferSource | URL | string} [wasm] The bytes of rulebook.wasm, or where to fetch them:
 *   by default, from beside this file.
 */
export async function load(wasm = new URL('rulebook.wasm', import.meta.url)) {
  if (typeof wasm === 'string' || wasm instanceof URL) {
    const response = await fetch(wasm);
    if (!response.ok) throw new Error(`Cannot fetch ${wasm}: status ${response.status}`);
    wasm = await response.arrayBuffer();
  }
  const { instance } = await WebAssembly.instantiate(wasm);
  return new Rulebook(new Native(instance));
}

/** @param {string | Uint8Array} data */
function bytesOf(data) {
  if (data instanceof Uint8Array) return data;
  if (typeof data === 'string') return new TextEncoder().encode(data);
  throw invalidArgument('A record or save must be a string or a Uint8Array');
}

/**
 * @template {Game | Table} T
 * @param {T} target
 * @param {() => void} fill
 */
function keepIfLoaded(target, fill) {
  try {
    fill();
    return target;
  } catch (error) {
    target.free();
    throw error;
  }
}

export class Rulebook {
  #native;

  /**
   * Use `load`.
   * @param {Native} native
   */
  constructor(native) {
    this.#native = native;
    /** @readonly */
    this.version = /** @type {string} */ (native.string('rbk_version_string'));
    /** The bots' levels, weakest first. @readonly */
    this.levels = /** @type {Level[]} */ ([...native.keys('bot_level').numbers.keys()]);
  }

  /**
   * @param {System} system
   * @param {Record<string, string | number>} [options] Such as `{'move-limit': 200}`.
   */
  newGame(system, options = {}) {
    const words = Object.entries(options).map(([name, value]) => `${name}=${value}`);
    const number = this.#native.keys('system').number(system);
    return new Game(this.#native, this.#native.number('rbk_game_new', number, words.join(' '), 0));
  }

  /**
   * Loads a save, or the first game of a record, checking every move.
   * @param {string | Uint8Array} data
   */
  loadGame(data) {
    const native = this.#native;
    const bytes = bytesOf(data);
    const [system, format] = native.outputs(2, 'rbk_peek', bytes, bytes.length, 0).map(Number);
    if (native.keys('system').key(system) === 'mastery') {
      throw new RulebookError('wrong-system', 'This is a mastery table, not a board game');
    }
    const address = native.number('rbk_game_new', system, 0, 0);
    return keepIfLoaded(new Game(native, address), () => {
      if (native.keys('RBK_FORMAT_RECORD').key(format) === 'save') {
        native.check('rbk_game_load_save', address, bytes, bytes.length);
      } else {
        native.check('rbk_game_load_record', address, bytes, bytes.length, 0);
      }
    });
  }

  /**
   * Returns the advice on a Sashay setup, or throws why it is illegal.
   * @param {Side} side
   * @param {string} setup
   * @returns {Advice}
   */
  checkSetup(side, setup) {
    const game = this.newGame('sashay');
    const squares = new Squares(game);
    game.free();
    const inputs = [this.#native.keys('side').number(side), requireText(setup)];
    const { openFiles, exposed } = squares.naming(() =>
      this.#native.get('sashay_advice', 'rbk_sashay_check_setup', ...inputs),
    );
    return { openFiles: filesIn(openFiles), exposed: squares.namesIn(exposed) };
  }

  /**
   * A random Sashay setup that follows the advice.
   * @param {Side} side
   * @param {bigint | number} [seed] Unpredictable by default. Who knows it knows the Spy.
   */
  botSetup(side, seed) {
    const number = this.#native.keys('side').number(side);
    return this.#native.text('rbk_bot_write_setup', number, seedOf(seed));
  }

  /** @param {TableOptions} [options] */
  newTable({ flags = [], ...counts } = {}) {
    const native = this.#native;
    const bits = native.keys('RBK_MASTERY_GUEST').bits(flags);
    const options = native.pack('mastery_options', { ...counts, flags: bits });
    return new Table(native, native.number('rbk_mastery_new', options, 0));
  }

  /** @param {Uint8Array} save */
  loadTable(save) {
    const bytes = bytesOf(save);
    const address = this.#native.number('rbk_mastery_new', 0, 0);
    return keepIfLoaded(new Table(this.#native, address), () =>
      this.#native.check('rbk_mastery_load_save', address, bytes, bytes.length),
    );
  }
}
