// A game's one study: its comments, marks and tried moves. They are a tree of their own, stored
// beside the game, so that nothing done to them can change what was played.
import { graft } from './graft.js';

/** @import {Game, Rulebook, Viewer} from '../../rulebook/index.js' */
/** @import {Match} from '../games/match.js' */

/**
 * The played moves without annotations. A resignation or the like is taken back, so that moves can
 * be tried in the last position.
 * @param {Game} game
 */
function reopened(game) {
  const line = game.cloneAt(game.plies);
  if (!line.outcome) return line;
  const undone = line.clone();
  undone.undo();
  return undone.plies === line.plies ? undone : line;
}

/**
 * The trees that hold the notes on a game. A study starts from the annotations of the game's
 * record, and so has them already, unless they were hidden along with a Spy.
 * @param {Rulebook} rulebook
 * @param {Match} match
 * @param {Game} seen The game, or a view of it. Notes that know more than it does are left out.
 */
function sourcesOf(rulebook, { notes }, seen) {
  if (!notes.study) return [seen];
  const stored = rulebook.loadGame(Uint8Array.from(notes.study));
  if (stored.viewer === seen.viewer) return [stored];
  return seen.viewer === 'referee' || stored.viewer === 'spectator' ? [seen, stored] : [seen];
}

/**
 * A game as PGN, with its study. Moves that were tried after the last played one go into a
 * variation that repeats that move, which is the only place that PGN has for them.
 * @param {Rulebook} rulebook
 * @param {Match} match
 * @param {Viewer} viewer
 */
export function studiedRecord(rulebook, match, viewer) {
  const seen = match.game.view(viewer);
  if (!match.notes.study) return seen.record('referee');
  const sources = sourcesOf(rulebook, match, seen);
  const { plies } = seen;
  if (!plies) return graft(reopened(seen), sources).record('referee');

  const bare = seen.cloneAt(plies).record('referee');
  const lastMove = seen.node(plies).move?.notation;
  const game = rulebook.loadGame(bare.replace(/\S+\s*$/, (result) => `(${lastMove}) ${result}`));
  const repeat = /** @type {number} */ (game.node(plies).alternative);
  graft(game, sources, { placeAfter: (node) => (node === plies ? repeat : node) });
  if (game.node(repeat).next === null) game.deleteVariation(repeat);
  return game.record('referee');
}

export class Notebook {
  #match;
  #seen;

  /**
   * @param {Rulebook} rulebook
   * @param {Match} match
   */
  constructor(rulebook, match) {
    const { game, isReplay, openViewer } = match;
    this.#match = match;
    // Either player can open the study of a game that is being played, so it knows no more than they.
    this.#seen = game.view(isReplay ? 'referee' : openViewer);
    /** The number of played moves, which is also the node of the last. */
    this.played = game.plies;
    /** Its main line is the played moves, and then any that were tried after the last of them. */
    this.tree = graft(reopened(this.#seen), sourcesOf(rulebook, match, this.#seen));
  }

  /** Returns false if another tab got there first. */
  store() {
    this.#match.notes.study = [...this.tree.save('referee')];
    return this.#match.store();
  }

  /**
   * Whether a line can take the place of the one that it branches from, which a played line never
   * gives up.
   * @param {number} id
   */
  canPromote(id) {
    for (let node = this.tree.node(id); !node.isMainLine;) {
      const parent = this.tree.node(node.parent ?? 0);
      if (parent.next !== node.id) return parent.id >= this.played;
      node = parent;
    }
    return false;
  }

  /**
   * Deletes a tried move and all that follows it.
   * @param {number} id
   */
  remove(id) {
    if (!this.tree.node(id).isMainLine) return this.tree.deleteVariation(id);
    // The library deletes nothing from a main line, so the rest is copied instead.
    this.tree = graft(reopened(this.#seen), [this.tree], { except: id });
  }
}
