// The bot, as an opponent and as a helper. It thinks in slices, so the page stays responsive. It is
// given the full duel, of which it uses only what the player to move has seen.

/** @import {Duel, Level, Rulebook} from '../../rulebook/index.js' */

export class Adviser {
  #search;

  /** @param {Rulebook} rulebook */
  constructor(rulebook) {
    this.#search = rulebook.newDuelSearch();
  }

  close() {
    this.#search.free();
  }

  /**
   * Like the methods below, it gives null once the signal has been aborted.
   * @param {Duel} duel
   * @param {Level} level
   * @param {AbortSignal} signal
   */
  async move(duel, level, signal) {
    this.#search.start(duel, { level });
    await this.#search.run({ signal });
    return signal.aborted ? null : this.#search.move();
  }

  /**
   * The best move, with its chance of winning.
   * @param {Duel} duel
   * @param {AbortSignal} signal
   */
  async hint(duel, signal) {
    return (await this.move(duel, 'expert', signal)) ? this.#search.lines()[0] : null;
  }

  /**
   * The moves that complete the payment that is being asked for.
   * @param {Duel} duel
   * @param {AbortSignal} signal
   */
  async payment(duel, signal) {
    const trial = duel.clone();
    const moves = [];
    try {
      do {
        const move = await this.move(trial, 'medium', signal);
        if (!move) return null;
        moves.push(move);
        trial.play(move);
      } while (trial.info().picks);
      return moves;
    } finally {
      trial.free();
    }
  }
}
