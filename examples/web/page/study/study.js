// Studying a board game: its tree of moves, with the search's opinion of each position.
import { ask } from '../dialog.js';
import { button, choices, fill, focus, html } from '../dom.js';
import { drawCurtain } from '../games/curtain.js';
import { SIDES, otherSide } from '../games/match.js';
import { momentOf } from '../games/moment.js';
import { numbered, scrollToCurrent, stepper } from '../games/moves.js';
import { saveRecord } from '../games/save-record.js';
import { Stage } from '../games/stage.js';
import { resultLine, resultSentence } from '../games/status.js';
import { Thinker } from '../games/thinker.js';
import { reasonOf } from '../notice.js';
import { openFile } from '../saved/open.js';
import { lineList, showBalance, whiteShare } from './analysis.js';
import { nodeEditor } from './editor.js';
import { Notebook } from './notebook.js';
import { annotate, movesOf, reviewOf, reviewPanel } from './review.js';
import { moveTree } from './tree.js';

/** @import {Game, Line, Rulebook, Side, Viewer} from '../../rulebook/index.js' */
/** @import {Match} from '../games/match.js' */
/** @import {Motion} from '../games/stage.js' */
/** @import {Review} from './review.js' */

export class Study {
  #rulebook;
  #match;
  #notebook;
  #stage;
  #analyst = new Thinker();
  #reviewer = new Thinker();
  /** @type {Review | null} It is stored only once it is complete. */
  #review;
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
    this.#match = match;
    this.#notebook = new Notebook(rulebook, match);
    this.#stage = new Stage(match);
    this.#review = reviewOf(match);
    this.#node = match.game.plies;
    this.#bottom = match.person ?? 'white';
    this.#viewer = this.#notebook.tree.viewer;
    this.slot = match.slot;
    this.element = this.#stage.element;
    this.element.classList.add('study');
  }

  show() {
    const { isReplay, keeper } = this.#match;
    if (isReplay && keeper) this.#cover(keeper);
    else this.#open();
  }

  leave() {
    this.#analyst.close();
    this.#reviewer.close();
  }

  /**
   * One side's copy of a running game is studied with that side's Spy in sight, and its notes may
   * name the Spy too.
   * @param {Side} keeper
   */
  #cover(keeper) {
    const moment = momentOf(this.#match.game.view('spectator'), this.#node);
    const bar = 'The study is covered.';
    this.#stage.showMoment(moment, { bottom: this.#bottom, bar, move: () => {} });
    this.#stage.showPlayers(this.#bottom, moment.lost, null);
    this.#stage.showMessage({ heading: 'Study', replies: [this.#backButton()] });
    drawCurtain(this.#stage, keeper, () => {
      this.#bottom = keeper;
      drawCurtain(this.#stage, null, () => {});
      this.#open();
      focus(this.#stage.board.element);
    });
  }

  #open() {
    fill(
      this.#stage.part('tools'),
      button('Flip', () => this.#flip(), { 'data-repeat': 'flip' }),
      button('Open record', () => openFile(this.#rulebook)),
      button('Save record', () =>
        saveRecord(this.#rulebook, this.#match, this.#notebook.tree.viewer),
      ),
    );
    this.#go(this.#node);
  }

  /**
   * @param {number} node
   * @param {Motion} [motion]
   */
  #go(node, motion) {
    const { tree } = this.#notebook;
    const isForward = tree.node(node).parent === this.#node;
    this.#node = node;
    this.#drawPosition(motion ?? (isForward ? 'moved' : undefined));
    this.#drawControls();
    this.#drawRecord();
    fill(
      this.#stage.part('editor'),
      nodeEditor(this.#notebook, node, {
        write: (change) => this.#write(change) && this.#drawRecord(),
        promote: () => this.#edit(() => tree.promoteVariation(node)),
        remove: () => this.#remove(),
      }),
      tree.system === 'sashay' && tree.viewer === 'referee' && this.#viewerChoice(),
    );
  }

  /** @param {Motion} [motion] */
  #drawPosition(motion) {
    const { game } = this.#match;
    const { tree, played } = this.#notebook;
    const node = tree.node(this.#node);
    const moment = momentOf(tree, this.#node);
    const { view } = moment;
    const isOver = !!view.outcome;
    const declared = node.id === played && !isOver && game.outcome;
    this.#stage.showMoment(moment, {
      bottom: this.#bottom,
      bar: isOver ? 'The game is over here: step back to try another move.' : null,
      move: (move, how) => this.#tryMoves([move], how),
      motion,
    });
    this.#stage.showPlayers(this.#bottom, moment.lost, isOver ? null : [view.turn, 'to move']);
    this.#stage.showMessage({
      heading: declared
        ? resultLine(declared)
        : node.move
          ? `After ${numbered(node)}`
          : 'The start',
      lines: [html('p', { class: isOver && 'outcome' }, resultSentence(view) || 'Thinking…')],
      replies: [
        button('Play the best move', () => this.#playBest(), { disabled: isOver }),
        button('Review the game', () => this.#startReview(), {
          disabled: !game.outcome || !game.plies,
        }),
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
      this.#best = answer.lines.find(({ move }) => move !== 'accept')?.move ?? null;
      showBalance(balance, whiteShare(best, view.turn), this.#bottom);
      this.#stage.board.advise(best.move === 'accept' ? [] : view.check(best.move).path);
      fill(
        this.#stage.part('lines'),
        lineList(position, answer.lines, answer.done, (moves) => this.#tryMoves(moves)),
      );
    });
  }

  #drawControls() {
    const { tree, played } = this.#notebook;
    const { parent, next } = tree.node(this.#node);
    const shown = this.#node;
    fill(
      this.#stage.part('controls'),
      stepper([0, parent ?? shown, next ?? shown, played], shown, (node) => this.#go(node)),
      this.#backButton(),
    );
  }

  #backButton() {
    const { notes, slot } = this.#match;
    const back = () => (location.hash = notes.copyOf ?? slot.address);
    return button('Back to the game', back, { class: 'button accent' });
  }

  #drawRecord() {
    const { tree } = this.#notebook;
    const go = this.#go.bind(this);
    const review = this.#review;
    fill(this.#stage.part('moves'), moveTree(this.#notebook, this.#node, go));
    scrollToCurrent(this.#stage.part('moves'));
    fill(
      this.#stage.part('review'),
      html('small', {}, 'Nothing here changes the moves that were played, or the result.'),
      review &&
        reviewPanel(tree, review, go, () =>
          this.#edit(() => {
            annotate(tree, review);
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
   * Every change to the study goes through here.
   * @param {() => void} change
   */
  #write(change) {
    try {
      change();
    } catch (error) {
      this.#stage.say(reasonOf(error), 'bad');
      return false;
    }
    return this.#notebook.store();
  }

  /**
   * @param {() => number} change Returns the node to show.
   * @param {Motion} [motion]
   */
  #edit(change, motion) {
    let node = this.#node;
    if (this.#write(() => (node = change()))) this.#go(node, motion);
  }

  /**
   * Adds a line after the position that is shown, and goes to its first move.
   * @param {string[]} moves
   * @param {Motion} [motion]
   */
  #tryMoves([first, ...rest], motion) {
    const { tree } = this.#notebook;
    this.#edit(() => {
      const start = tree.addMove(this.#node, first);
      rest.reduce((node, move) => tree.addMove(node, move), start);
      return start;
    }, motion);
  }

  #playBest() {
    if (this.#best) this.#tryMoves([this.#best]);
  }

  async #remove() {
    const node = this.#notebook.tree.node(this.#node);
    if (!(await ask(`Delete ${numbered(node)} and all that follows?`, [], ['Delete']))) return;
    this.#edit(() => {
      this.#notebook.remove(node.id);
      return node.parent ?? 0;
    });
  }

  #startReview() {
    const match = this.#match;
    if (!this.#review) {
      /** @type {Review} */
      const review = (this.#review = { moves: movesOf(match.game), verdicts: [] });
      this.#reviewer.ask(match.game, { kind: 'review' }, (verdict) => {
        if (review.verdicts.push(verdict) === review.moves.length) {
          match.notes.review = review;
          if (!match.store()) return;
        }
        this.#drawRecord();
      });
      this.#drawRecord();
    }
    this.#stage.part('review').scrollIntoView({ block: 'nearest' });
  }

  #flip() {
    this.#bottom = otherSide(this.#bottom);
    this.#drawPosition();
  }
}
