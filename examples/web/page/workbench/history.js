// A table's history: every entry that Undo can take back, oldest first. Most entries are steps. The
// others change the rules, or move the line between the steps that are taken and those set aside.

/** @import {Deed} from './situation.js' */

/**
 * Whether a deed holds from the start of the table, wherever it stands in the history.
 * @param {Deed} deed
 */
export function isSetting({ kind }) {
  return kind === 'edition' || kind === 'write';
}

/**
 * Whether a deed is done to the table at its place in the history.
 * @param {Deed} deed
 */
export function isAct(deed) {
  return !isSetting(deed) && deed.kind !== 'split' && deed.kind !== 'discard';
}

/**
 * @param {{steps: Deed[][], aside: Deed[][]}} history Its entries, and the steps that were set
 *   aside before the first of them.
 */
export function stepsOf({ steps, aside }) {
  /** @type {Deed[][]} */
  let taken = [];
  for (const entry of steps) {
    for (const deed of entry) {
      if (deed.kind === 'discard') aside = aside.slice(deed.count);
      if (deed.kind !== 'split') continue;
      const all = [...taken, ...aside];
      [taken, aside] = [all.slice(0, deed.taken), all.slice(deed.taken)];
    }
    if (entry.some(isAct)) taken.push(entry);
  }
  return { taken, aside };
}

/**
 * A history with the same settings and steps, of which only the first `count` are taken.
 * @param {{steps: Deed[][], aside: Deed[][]}} history
 * @param {number} count
 */
export function cutShort(history, count) {
  const { taken, aside } = stepsOf(history);
  const all = [...taken, ...aside].map((step) => step.filter(isAct));
  const settings = history.steps.flat().filter(isSetting);
  return {
    steps: [...settings.map((deed) => [deed]), ...all.slice(0, count)],
    aside: all.slice(count),
  };
}

/** @param {Deed[][]} steps */
export function editionOf(steps) {
  return steps.flat().findLast((deed) => deed.kind === 'edition')?.edition ?? 'original';
}

/** @param {Deed[][]} steps */
export function textsOf(steps) {
  return steps.flat().flatMap((deed) => (deed.kind === 'write' ? deed.text : []));
}
