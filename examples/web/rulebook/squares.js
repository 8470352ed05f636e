// The library numbers squares and keeps sets of them as bits; this module names them `a1`.
import { invalidArgument } from './error.js';

const FILES = 'abcdefgh';

/** @param {number} bits One for each file. */
export function filesIn(bits) {
  return [...FILES].filter((_, file) => bits & (1 << file));
}

export class Squares {
  /** @param {{files: number, ranks: number}} board */
  constructor({ files, ranks }) {
    /** By number. */
    this.names = Array.from(
      { length: files * ranks },
      (_, square) => FILES[square % files] + (Math.floor(square / files) + 1),
    );
  }

  /** @param {string} name */
  number(name) {
    const square = this.names.indexOf(name);
    if (square < 0) throw invalidArgument(`There is no square "${name}" on this board`);
    return square;
  }

  /** @param {bigint} set */
  namesIn(set) {
    return this.names.filter((_, square) => (set >> BigInt(square)) & 1n);
  }

  /**
   * Runs `work`, naming the square that a refusal is about.
   * @template T
   * @param {() => T} work
   */
  naming(work) {
    try {
      return work();
    } catch (/** @type {any} */ error) {
      if (typeof error.subject === 'number') error.subject = this.names[error.subject];
      throw error;
    }
  }
}
