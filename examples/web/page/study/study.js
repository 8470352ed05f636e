// Studying a board game: its tree of moves, with the search's opinion of each position.
import { ask } from '../dialog.js';
import { button, choices, fill, html } from '../dom.js';
import { Match, SIDES, otherSide } from '../games/match.js';
import { momentOf } from '../games/moment.js';
import { scrollToCurrent, stepper } from '../games/moves.js';
import { saveRecord } from '../games/save-record.js';
import { Stage } from '../games/stage.js';
import { resultSentence } from '../games/status.js';
import { Thinker } from '../games/thinker.js';
import { reasonOf } from '../notice.js';
import { openFile } from '../saved/open.js';
import { lineList, showBalance, whiteShare } from './analysis.js';
import { nodeEditor } from './editor.js';
import { annotate, movesOf, reviewOf, reviewPanel } from './review.js';
import { moveTree, numbered } from './tree.js';

/** @import {Game, Line, Rulebook, Side, Viewer} from '../../rulebook/index.js' */
/** @import {Motion} from '../games/stage.js' */

/**
 * A game that a bot or a secret has a part in is not for trying things in while it runs. Its study
 * is a copy of what the screen may show anyone who can open it.
 * @param {Rulebook} rulebook
 * @param {Match} match
 */
function subjectFor(rulebook, match) {
  const { game, notes, bot, person, hasSecrets, isRunning, slot } = match;
  if (notes.copyOf || !isRunning || !(bot || hasSecrets)) return match;
  const copy = hasSecrets ? game.view(person ?? 'spectator') : game.clone();
  return new Match(rulebook, copy, { copyOf: slot.address });
}

export class Study {
  #rulebook;
  #match;
  #stage;
  #analyst = new Thinker();
  #reviewer = new Thinker();
  #isReviewing = false;
  #node;
  /** @type {Side} */
  #bottom;
  /** @type {Viewer} Whose knowledge the search has. */
  #viewer;
  /** @type {string | null} The search's move in the position that is shown. */
  #best = null;

  /**
   * @param {Rulebook} rulebook
   * @param {Match} match
   */
  constructor(rulebook, match) {
    this.#rulebook = rulebook;
    this.#match = subjectFor(rulebook, match);
    this.#stage = new Stage(this.#match);
    this.#node = match.game.plies;
    this.#bottom = match.person ?? 'white';
    this.#viewer = this.#match.game.viewer;
    this.slot = match.slot;
    this.element = this.#stage.element;
    this.element.classList.add('study');
  }

  show() {
    fill(
      this.#stage.part('tools'),
      button('Flip', () => this.#flip(), { 'data-repeat': 'flip' }),
      button('Open record', () => openFile(this.#rulebook)),
      button('Save record', () => saveRecord(this.#match, this.#viewer)),
    );
    this.#go(this.#node);
  }

  leave() {
    this.#analyst.close();
    this.#reviewer.close();
  }

  /**
   * @param {number} node
   * @param {Motion} [motion]
   */
  #go(node, motion) {
    const { game } = this.#match;
    const isForward = game.node(node).parent === this.#node;
    this.#node = node;
    this.#drawPosition(motion ?? (isForward ? 'moved' : undefined));
    this.#drawControls();
    this.#drawRecord();
    fill(
      this.#stage.part('editor'),
      nodeEditor(game, node, {
        write: (change) => this.#write(change) && this.#drawRecord(),
        promote: () => this.#edit(() => game.promoteVariation(node)),
        remove: () => this.#remove(),
      }),
      game.system === 'sashay' && game.viewer === 'referee' && this.#viewerChoice(),
    );
  }

  /** @param {Motion} [motion] */
  #drawPosition(motion) {
    const { game } = this.#match;
    const node = game.node(this.#node);
    const moment = momentOf(game, this.#node);
    const { view } = moment;
    const isOver = !!view.outcome;
    this.#stage.showMoment(moment, {
      bottom: this.#bottom,
      bar: isOver ? 'The game is over here: step back to try another move.' : null,
      move: (move, how) => this.#edit(() => game.addMove(this.#node, move), how),
      motion,
    });
    this.#stage.showPlayers(this.#bottom, moment.lost, isOver ? null : [view.turn, 'to move']);
    this.#stage.showMessage({
      heading: node.move ? `After ${numbered(node)}` : 'The start',
      lines: [html('p', { class: isOver && 'outcome' }, resultSentence(view) || 'Thinking…')],
      replies: [
        button('Play the best move', () => this.#playBest(), { disabled: isOver }),
        button('Review the game', () => this.#review(), { disabled: !game.outcome || !game.plies }),
      ],
    });
    this.#analyse(view);
  }

  /** @param {Game} position */
  #analyse(position) {
    const balance = this.#stage.part('balance');
    const result = position.outcome?.result;
    this.#best = null;
    this.#analyst.cancel();
    if (result)
      return showBalance(balance, { white: 1, draw: 0.5, black: 0 }[result], this.#bottom);
    // The search is sent a view, so it cannot use a Spy that the viewer does not know.
    const view = position.view(this.#viewer);
    const question = { kind: /** @type {const} */ ('lines'), viewer: this.#viewer };
    this.#analyst.ask(view, question, (/** @type {{lines: Line[], done: boolean}} */ answer) => {
      const [best] = answer.lines;
      if (!best) return;
      this.#best = best.move;
      showBalance(balance, whiteShare(best, view.turn), this.#bottom);
      this.#stage.board.advise(view.check(best.move).path);
      fill(this.#stage.part('lines'), lineList(view, answer.lines, answer.done));
    });
  }

  #drawControls() {
    const { game, notes, slot } = this.#match;
    const { parent, next } = game.node(this.#node);
    const shown = this.#node;
    fill(
      this.#stage.part('controls'),
      stepper([0, parent ?? shown, next ?? shown, game.plies], shown, (node) => this.#go(node)),
      button('Back to the game', () => (location.hash = notes.copyOf ?? slot.address), {
        class: 'button accent',
      }),
    );
  }

  #drawRecord() {
    const { game, notes } = this.#match;
    const go = this.#go.bind(this);
    const review = reviewOf(this.#match);
    fill(this.#stage.part('moves'), moveTree(game, this.#node, go));
    scrollToCurrent(this.#stage.part('moves'));
    fill(
      this.#stage.part('review'),
      notes.copyOf && html('small', {}, 'This is a copy: nothing here changes the running game.'),
      review &&
        reviewPanel(game, review, go, () =>
          this.#edit(() => {
            annotate(game, review);
            return this.#node;
          }),
        ),
    );
  }

  #viewerChoice() {
    /** @type {[Viewer, string][]} */
    const viewers = [
      ['referee', 'Both Spies'],
      ['white', 'White’s'],
      ['black', 'Black’s'],
    ];
    return choices('The search knows', 'viewer', viewers, this.#viewer, (chosen) => {
      this.#viewer = SIDES.find((side) => side === chosen) ?? 'referee';
      this.#drawPosition();
    });
  }

  /**
   * Every change to the game goes through here.
   * @param {() => void} change
   */
  #write(change) {
    const match = this.#match;
    try {
      change();
    } catch (error) {
      this.#stage.say(reasonOf(error), 'bad');
      return false;
    }
    if (!match.store()) return false;
    // A copy gets its place in the list with its first change.
    this.slot = match.slot;
    history.replaceState(null, '', `${this.slot.address}/study`);
    return true;
  }

  /**
   * @param {() => number} change Returns the node to show.
   * @param {Motion} [motion]
   */
  #edit(change, motion) {
    let node = this.#node;
    if (this.#write(() => (node = change()))) this.#go(node, motion);
  }

  #playBest() {
    const best = this.#best;
    if (best) this.#edit(() => this.#match.game.addMove(this.#node, best));
  }

  async #remove() {
    const { game } = this.#match;
    const node = game.node(this.#node);
    if (!(await ask(`Delete ${numbered(node)} and all that follows?`, [], ['Delete']))) return;
    this.#edit(() => {
      game.deleteVariation(node.id);
      return node.parent ?? 0;
    });
  }

  #review() {
    const { game, notes } = this.#match;
    const panel = this.#stage.part('review');
    if (!this.#isReviewing && reviewOf(this.#match)?.verdicts.length !== game.plies) {
      const { verdicts, moves } = (notes.review = { moves: movesOf(game), verdicts: [] });
      this.#isReviewing = true;
      this.#reviewer.ask(game, { kind: 'review' }, (verdict) => {
        this.#isReviewing = verdicts.push(/** @type {never} */ (verdict)) < moves.length;
        if (this.#isReviewing || this.#write(() => {})) this.#drawRecord();
      });
      this.#drawRecord();
    }
    panel.scrollIntoView({ block: 'nearest' });
  }

  #flip() {
    this.#bottom = otherSide(this.#bottom);
    this.#drawPosition();
  }
}
