// What the bots and searches of the board games share with those of the duel.
import { countOf, mustBe, optionsOf, seedOf } from './arguments.js';
import { uint64_t } from './native/integers.js';
import { KEYS } from './native/keys.js';

/** @import * as T from './types.js' */

/** How long a run keeps the thread, which is less than a frame. */
const SLICE_MILLISECONDS = 12;

/** @param {T.BotOptions} [options] */
export function botOf(options) {
  const { level, seed, nodes } = optionsOf(options, ['level', 'seed', 'nodes']);
  return {
    level: level === undefined ? 0 : KEYS.botLevel.number(level),
    seed: seedOf(seed),
    nodes: uint64_t('nodes', countOf('nodes', nodes)),
  };
}

/**
 * Lets a search think, while the event loop goes on, until it is done or aborted.
 * @template {{done: boolean}} Info
 * @param {{info(): Info, think(nodes: number): Info}} search
 * @param {number} nodes How many it looks at between two readings of the clock.
 * @param {() => boolean} isCurrent False once the search has been started again or freed.
 * @param {T.RunOptions<Info>} [options]
 */
export async function runInSlices(search, nodes, isCurrent, options) {
  const { signal, onProgress } = optionsOf(options, ['signal', 'onProgress']);
  if (signal !== undefined && typeof signal?.aborted !== 'boolean') {
    throw mustBe('signal', 'an AbortSignal', signal);
  }
  let info = search.info();
  while (!info.done && !signal?.aborted && isCurrent()) {
    const end = performance.now() + SLICE_MILLISECONDS;
    do info = search.think(nodes);
    while (!info.done && performance.now() < end);
    onProgress?.(info);
    if (!info.done) await new Promise((resume) => setTimeout(resume));
  }
  return info;
}
