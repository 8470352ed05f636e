// The review of a finished game: how the chances moved, and which moves cost the most.
import { button, html, svg } from '../dom.js';
import { moveCount, numbered } from '../games/moves.js';
import { GLYPHS } from './tree.js';

/** @import {Game} from '../../rulebook/index.js' */
/** @import {Match} from '../games/match.js' */

/**
 * @typedef {object} Verdict On one move. Its numbers are shares of the game's point.
 * @property {number} white What White could expect after it.
 * @property {number} loss What it cost its player.
 * @property {string} better The best move in its place, or `accept`.
 */

/** @typedef {{moves: string[], verdicts: Verdict[]}} Review */

/** The least loss that earns each glyph, the worst first. */
const GRADES = [
  { least: 0.2, glyph: 4 },
  { least: 0.1, glyph: 2 },
  { least: 0.05, glyph: 6 },
];

/** @param {Game} game */
export function movesOf(game) {
  return game.history().map(({ move }) => move);
}

/**
 * The stored review, if it is complete and the moves have not changed since.
 * @param {Match} match
 */
export function reviewOf({ game, notes: { review } }) {
  const isComplete = review?.verdicts.length === game.plies;
  return isComplete && review.moves.join() === movesOf(game).join() ? review : null;
}

/**
 * @param {Game} game
 * @param {Review} review
 */
function slipsIn(game, { verdicts }) {
  return verdicts.flatMap(({ loss, better }, ply) => {
    const grade = GRADES.find(({ least }) => loss >= least);
    if (!grade) return [];
    const before = game.cloneAt(ply);
    const notation = better === 'accept' ? 'accepting the draw' : before.check(better).notation;
    before.free();
    return { node: game.node(ply + 1), glyph: grade.glyph, better, notation };
  });
}

/**
 * Marks each slip that has no mark, and adds the better move as a variation.
 * @param {Game} game
 * @param {Review} review
 */
export function annotate(game, review) {
  for (const { node, glyph, better } of slipsIn(game, review)) {
    if (!node.glyphs.length) game.setGlyphs(node.id, [glyph]);
    if (better !== 'accept') game.addMove(node.id - 1, better);
  }
}

/** @param {Review} review */
function graph({ moves, verdicts }) {
  const heights = verdicts.map(({ white }, ply) => `${ply + 1},${(1 - white).toFixed(3)}`);
  const points = ['0,1', '0,0.5', ...heights, `${verdicts.length},1`].join(' ');
  return svg(
    'svg',
    {
      class: 'graph',
      viewBox: `0 0 ${moves.length} 1`,
      preserveAspectRatio: 'none',
      role: 'img',
      'aria-label': 'White’s chances, move by move',
    },
    svg('polygon', { points }),
    svg('line', { x2: moves.length, y1: 0.5, y2: 0.5 }),
  );
}

/**
 * @param {Game} game
 * @param {Review} review It may still be growing.
 * @param {(node: number) => void} go
 * @param {() => void} keep
 */
export function reviewPanel(game, review, go, keep) {
  const [done, all] = [review.verdicts.length, review.moves.length];
  const progress = `Reviewing: ${moveCount(game, done)} of ${moveCount(game, all)}`;
  const heading = html('h3', {}, done < all ? progress : 'Review');
  if (done < all) return [heading, graph(review)];
  const slips = slipsIn(game, review).map(({ node, glyph, notation }) => {
    const [sign, word] = GLYPHS[glyph - 1];
    const label = `${numbered(node)}${sign} ${word}: ${notation} was better`;
    return button(label, () => go(node.id), { class: 'move' });
  });
  return [
    heading,
    graph(review),
    game.system === 'sashay' &&
      game.viewer === 'referee' &&
      html('small', {}, 'Each move is judged by what its player knew.'),
    slips.length ? html('div', { class: 'slips' }, slips) : html('p', {}, 'No move cost much.'),
    slips.length > 0 && button('Add to the record', keep),
  ];
}
