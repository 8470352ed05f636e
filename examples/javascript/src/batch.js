import { bitOf, countArguments, mustBe, optionsOf, requireList, seedOf } from './arguments.js';
import { invalidArgument } from './error.js';
import { Game } from './game.js';
import { Handle, addressOf, requireHandle } from './native/handle.js';
import { KEYS, SIDES } from './native/keys.js';
import { sizeOf } from './native/integers.js';

/** @import {Native} from './native/native.js' */
/** @import * as T from './types.js' */

/** @typedef {Record<string, {type: string, offset: number, length: number}>} Layout */

const OUTPUTS = ['masks', 'planes', 'pieces'];

/** Games of one system that each play a move in one call. */
export class Batch extends Handle {
  #native;
  #layout;
  /** @type {Record<string, any> | null} The arrays that every step fills, if they are reused. */
  #reused;
  #flags;
  #planeFlags;

  static {
    countArguments(this);
  }

  /**
   * Use `Rulebook.newBatch`.
   * @param {Native} native
   * @param {Iterable<Game>} games
   * @param {T.BatchOptions} [options]
   */
  constructor(native, games, options) {
    const { c, memory } = native;
    const given = optionsOf(options, [
      'seed',
      'outputs',
      'reset',
      'reuseArrays',
      ...KEYS.planeFlag.all,
    ]);
    const { outputs = ['masks'], turned, suspects, reuseArrays = false } = given;
    const reused = bitOf('reuseArrays', reuseArrays) ? {} : null;
    const list = requireList('games', games);
    const [first] = list.map((game) => requireHandle(native, Game, game));
    if (!first) throw invalidArgument('A batch needs at least one game');
    const flags = KEYS.batchFlag.chosen(given);
    const planeFlags = KEYS.planeFlag.chosen(given);
    const seeds = seedsFrom(native, seedOf(given.seed), list.length);

    const wanted = requireList('outputs', outputs);
    for (const name of wanted) {
      if (!OUTPUTS.includes(name)) throw mustBe('An output', `one of ${OUTPUTS.join(', ')}`, name);
    }
    if (suspects && !wanted.includes('planes')) {
      throw invalidArgument('suspects adds planes, so it needs the output "planes"');
    }
    const planes = list[0].planes('referee', { turned, suspects }).length;
    const pieces = c.rbk_game_list_pieces(first, KEYS.side.number('referee')).length;
    const { layout, size } = layOut(list.length, {
      random: ['uint64_t', 1],
      moves: ['uint32_t', 1],
      results: ['int32_t', 1],
      turns: ['int32_t', 1],
      masks: ['uint8_t', wanted.includes('masks') ? list[0].actionCount : 0],
      planes: ['uint8_t', wanted.includes('planes') ? planes : 0],
      pieces: ['uint64_t', wanted.includes('pieces') ? pieces : 0],
    });

    const address = memory.allocate(size);
    super(native, address, memory.free.bind(memory));
    memory.setArray('uint64_t', 'seed', address + layout.random.offset, seeds);
    this.#native = native;
    this.#layout = layout;
    this.#reused = reused;
    this.#flags = flags;
    this.#planeFlags = planeFlags;
    /**
     * Freeing the batch leaves them alone.
     * @readonly
     * @type {readonly Game[]}
     */
    this.games = Object.freeze(list);
  }

  /** How the games stand, without playing. */
  look() {
    return this.#run(KEYS.batchFlag.number('look'), 0);
  }

  /**
   * Plays a move in each game that is not over. If one is refused none is played, and the error's
   * `subject` is that game's index.
   * @param {ArrayLike<number>} [actions] One for each game; by default, random legal ones.
   */
  step(actions) {
    if (actions === undefined) return this.#run(this.#flags, 0);
    const { type, offset, length } = this.#layout.moves;
    if (actions?.length !== length) throw invalidArgument(`step takes ${length} actions, or none`);
    const moves = addressOf(this.#native, this) + offset;
    this.#native.memory.setArray(type, 'An action', moves, actions);
    return this.#run(this.#flags, moves);
  }

  /**
   * @param {number} flags
   * @param {number} moves
   * @returns {T.BatchStep}
   */
  #run(flags, moves) {
    const native = this.#native;
    const base = addressOf(native, this);
    const { memory } = native;
    /** @type {Record<string, number>} */
    const pointers = {};
    for (const name in this.#layout) {
      const { offset, length } = this.#layout[name];
      pointers[name] = length && base + offset;
    }
    native.c.rbk_game_step_batch(
      this.games.map((game) => addressOf(native, game)),
      { ...pointers, moves, flags, planeFlags: this.#planeFlags },
    );
    // A view of the module's memory would become empty when that grows, so these are copies.
    const [masks, planes, pieces] = OUTPUTS.map((name) => {
      const { type, length } = this.#layout[name];
      const items = memory.items(type, pointers[name], length);
      if (!this.#reused) return items.slice();
      (this.#reused[name] ??= items.slice()).set(items);
      return this.#reused[name];
    });
    const [results, turns] = [pointers.results, pointers.turns].map((address) =>
      memory.list('uint32_t', address, this.games.length),
    );
    return {
      results: results.map((result) => KEYS.result.key(result)),
      turns: turns.map((side) => SIDES.key(side)),
      masks,
      planes,
      pieces,
    };
  }
}

/**
 * Places arrays one after another.
 * @param {number} games
 * @param {Record<string, [string, number]>} arrays Each one's type, and its items for one game.
 */
function layOut(games, arrays) {
  /** @type {Layout} */
  const layout = {};
  let size = 0;
  for (const [name, [type, items]] of Object.entries(arrays)) {
    layout[name] = { type, offset: size, length: items * games };
    size += Math.ceil((items * games * sizeOf(type)) / 8) * 8;
  }
  return { layout, size };
}

/**
 * Draws a seed for each game. Counting up from one seed would make nearby seeds share their games.
 * @param {Native} native
 * @param {bigint} state
 * @param {number} count
 */
function seedsFrom({ c }, state, count) {
  const half = () => {
    const [number, next] = c.rbk_random_below(state, 2 ** 32 - 1);
    state = next;
    return BigInt(number);
  };
  return BigUint64Array.from({ length: count }, () => (half() << 32n) | half());
}
