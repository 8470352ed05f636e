// The other end of thinker.js, with its own copy of the library.
import { load } from '../../rulebook/index.js';

/** @import {Game, Level, Search, Side, Viewer} from '../../rulebook/index.js' */

/**
 * @typedef {{kind: 'move' | 'draw', side: Side, level: Level}
 *   | {kind: 'lines', viewer: Viewer}
 *   | {kind: 'review'}} Question
 */

const SLICE_NODES = 20_000;
const ANALYSIS_NODES = 3_000_000;
const REVIEW_NODES = 150_000;

// Not awaited here: a message that came before the listener below would be lost.
const loading = load().then((rulebook) => ({ rulebook, search: rulebook.newSearch() }));
let latest = 0;

/**
 * Thinks until the search is done. Like all the generators here, it yields undefined wherever a
 * newer question may take over, and anything else as an answer.
 * @param {Search} search
 */
function* finish(search) {
  while (!search.think(SLICE_NODES).done) yield;
}

/**
 * @param {Search} search
 * @param {Game} game
 * @param {Viewer} viewer
 */
function* analyse(search, game, viewer) {
  search.start(game, { viewer, lines: 3, nodes: ANALYSIS_NODES, seed: 0 });
  for (let reported = 0, done = false; !done;) {
    const info = search.think(SLICE_NODES);
    done = info.done;
    yield done || info.depth > reported ? { lines: search.lines(), done } : undefined;
    reported = info.depth;
  }
}

/**
 * Sets each move beside the best one, going by what its player knew.
 * @param {Search} search
 * @param {Game} game
 */
function* review(search, game) {
  for (const [ply, { side, path }] of game.history().entries()) {
    const before = game.cloneAt(ply);
    const move = `${path[0]}${path.at(-1)}`;
    search.start(before, { viewer: side, nodes: REVIEW_NODES, seed: 0 });
    yield* finish(search);
    const [best] = search.lines();
    if (best.move !== move) {
      search.start(before, { viewer: side, nodes: REVIEW_NODES, depth: best.depth, seed: 0 });
      search.restrict([move]);
      yield* finish(search);
    }
    const [{ expected }] = search.lines();
    before.free();
    yield {
      white: side === 'white' ? expected : 1 - expected,
      loss: Math.max(best.expected - expected, 0),
      better: best.move,
    };
  }
}

/**
 * @param {Search} search
 * @param {Game} game
 * @param {Question} question
 * @param {number} seed Varies a bot's play.
 * @returns {Generator<unknown, void, void>}
 */
function* answers(search, game, question, seed) {
  // What was learned for one viewer must not colour what another is told.
  search.clear();
  if (question.kind === 'lines') return yield* analyse(search, game, question.viewer);
  if (question.kind === 'review') return yield* review(search, game);
  const { kind, side, level } = question;
  if (kind === 'draw') return yield game.botAcceptsDraw(side, { level, seed });
  search.start(game, { viewer: side, level, seed });
  yield* finish(search);
  yield search.move();
}

/** @param {{id: number, question?: Question, seed: number, save: Uint8Array}} message */
async function serve({ id, question, seed, save }) {
  latest = id;
  const { rulebook, search } = await loading;
  if (!question || id !== latest) return;
  const game = rulebook.loadGame(save);
  for (const answer of answers(search, game, question, seed)) {
    if (answer !== undefined) postMessage({ id, answer });
    await new Promise((resolve) => setTimeout(resolve));
    if (id !== latest) break;
  }
  game.free();
}

addEventListener('message', ({ data }) => serve(data).catch(reportError));
