// Asks the bots, which think in a worker so that the page stays responsive.

/** @import {Game, Level, Side} from '../../rulebook/index.js' */

export class Bot {
  /** @type {Worker | null} */
  #worker = null;
  #isThinking = false;

  /**
   * A question that is cancelled, or followed by another, is never answered.
   * @param {'move' | 'draw'} question
   * @param {Game} game
   * @param {{side: Side, level: Level}} player
   * @returns {Promise<any>} The move, or whether the bot takes a draw.
   */
  ask(question, game, { side, level }) {
    this.cancel();
    const worker = (this.#worker ??= new Worker(new URL('bot-worker.js', import.meta.url), {
      type: 'module',
    }));
    // The other Spy never leaves this thread.
    const view = game.view(side);
    worker.postMessage({ question, side, level, save: view.save() });
    view.free();
    this.#isThinking = true;
    return new Promise((resolve, reject) => {
      worker.onerror = () => reject(new Error('its script did not load'));
      worker.onmessage = ({ data }) => {
        this.#isThinking = false;
        if (data.failure) reject(new Error(data.failure));
        else resolve(data.answer);
      };
    });
  }

  /** A search cannot be interrupted, so a busy worker is replaced. */
  cancel() {
    if (this.#isThinking) this.close();
  }

  close() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#isThinking = false;
  }
}
