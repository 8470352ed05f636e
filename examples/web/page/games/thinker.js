// Puts questions to the search, which thinks in a worker so that the page stays responsive.
import { warn } from '../notice.js';

/** @import {Game} from '../../rulebook/index.js' */
/** @import {Question} from './thinker-worker.js' */

export class Thinker {
  /** @type {Worker | null} */
  #worker = null;
  /** The number of the question that waits. Answers to any other are dropped. */
  #id = 0;

  /**
   * Drops the question before it.
   * @param {Game} view All that the worker gets to know.
   * @param {Question} question
   * @param {(answer: any) => void} use Called for each answer, as the search deepens.
   */
  ask(view, question, use) {
    const id = ++this.#id;
    this.#worker ??= new Worker(new URL('thinker-worker.js', import.meta.url), { type: 'module' });
    this.#worker.onerror = ({ message = 'Its script did not load.' }) =>
      warn(`The search failed. ${message} Reload the page to go on.`);
    this.#worker.onmessage = ({ data }) => data.id === id && id === this.#id && use(data.answer);
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.#worker.postMessage({ id, question, seed, save: view.save(view.viewer) });
  }

  cancel() {
    this.#worker?.postMessage({ id: ++this.#id });
  }

  close() {
    this.#id++;
    this.#worker?.terminate();
    this.#worker = null;
  }
}
