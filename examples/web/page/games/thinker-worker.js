// The other end of thinker.js, with its own copy of the library.
import { load } from '../../rulebook/index.js';

/** @import {Game, Level, Line, Search, Side, Viewer} from '../../rulebook/index.js' */

/**
 * @typedef {{kind: 'move' | 'draw', side: Side, level: Level}
 *   | {kind: 'lines', viewer: Viewer}
 *   | {kind: 'review'}} Question
 */

const LINES = 3;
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
 * Adds the draw that the side to move may accept, which the search does not count as a line.
 * @param {Game} game
 * @param {Line[]} lines The best first.
 * @returns {Line[]}
 */
function withDraw(game, lines) {
  if (!lines.length || !game.moves().includes('accept')) return lines;
  const draw = { ...lines[0], move: 'accept', moves: [], score: 0, mate: 0, expected: 0.5 };
  return [...lines, draw].sort((a, b) => b.expected - a.expected).slice(0, LINES);
}

/**
 * @param {Search} search
 * @param {Game} game
 * @param {Viewer} viewer
 */
function* analyse(search, game, viewer) {
  search.start(game, { viewer, lines: LINES, nodes: ANALYSIS_NODES, seed: 0 });
  for (let reported = 0, done = false; !done;) {
    const info = search.think(SLICE_NODES);
    done = info.done;
    yield done || info.depth > reported
      ? { lines: withDraw(game, search.lines()), done }
      : undefined;
    reported = info.depth;
  }
}

/**
 * Sets each move beside the best one, going by what its player knew. A game that withholds a Spy
 * can only be judged by what it knows.
 * @param {Search} search
 * @param {Game} game
 */
function* review(search, game) {
  for (const [ply, { side, path }] of game.history().entries()) {
    const before = game.cloneAt(ply);
    const move = `${path[0]}${path.at(-1)}`;
    const viewer = game.viewer === 'referee' ? side : game.viewer;
    search.start(before, { viewer, nodes: REVIEW_NODES, seed: 0 });
    yield* finish(search);
    const [best] = search.lines();
    if (best.move !== move) {
      search.start(before, { viewer, nodes: REVIEW_NODES, depth: best.depth, seed: 0 });
      search.restrict([move]);
      yield* finish(search);
    }
    const [{ expected }] = search.lines();
    const [better] = withDraw(before, [best]);
    before.free();
    yield {
      white: side === 'white' ? expected : 1 - expected,
      loss: Math.max(better.expected - expected, 0),
      better: better.move,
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
