// Playing a board game: this turns the players' wishes into calls, and redraws from a view.
import { ask } from '../dialog.js';
import { PRIMARY, button, fill, find, focus, title } from '../dom.js';
import { reasonOf } from '../notice.js';
import { openFile } from '../saved/open.js';
import { confirmMove, confirmUndo, whichSide } from './confirm.js';
import { drawCurtain } from './curtain.js';
import { otherSide } from './match.js';
import { momentOf } from './moment.js';
import { moveCount, moveList, scrollToCurrent, stepper } from './moves.js';
import { newGame } from './new-game.js';
import { saveRecord } from './save-record.js';
import { Setup } from './setup.js';
import { Stage } from './stage.js';
import { lastMoveLine, moveSentence, statusOf } from './status.js';
import { Thinker } from './thinker.js';

/** @import {Game, Rulebook, Side, Viewer} from '../../rulebook/index.js' */
/** @import {Match, Notes} from './match.js' */
/** @import {Moment} from './moment.js' */
/** @import {Motion} from './stage.js' */

/** Even an instant reply is easier to follow after a breath. */
const BOT_PAUSE_MS = 200;

export class Room {
  #rulebook;
  #match;
  #stage;
  #bot = new Thinker();
  #adviser = new Thinker();
  /** @type {Side | null} Of two people, the one who has said that the screen is theirs. */
  #holder = null;
  /** @type {Side} The side at the foot of the board. */
  #bottom;
  #isFlipped = false;
  /** @type {number | null} The ply that is looked back at; null for the present. */
  #ply = null;
  /** Rises with each change, so that what was meant for an older position is dropped. */
  #changes = 0;

  /**
   * @param {Rulebook} rulebook
   * @param {Match} match
   */
  constructor(rulebook, match) {
    this.#rulebook = rulebook;
    this.#match = match;
    this.#stage = new Stage(match);
    this.#bottom = match.person ?? 'white';
    this.element = this.#stage.element;
    this.slot = match.slot;
  }

  show() {
    this.#draw();
    this.#wakeBot();
  }

  leave() {
    this.#changes++;
    this.#bot.close();
    this.#adviser.close();
  }

  /** @returns {Viewer} */
  get #viewer() {
    return this.#holder ?? this.#match.openViewer;
  }

  /** Why no piece can be moved now, if so. */
  get #bar() {
    const { game, isBotsTurn, isReplay, actor } = this.#match;
    if (this.#ply !== null) return 'You are looking back: return to the game to move.';
    if (game.outcome) return 'The game is over.';
    if (isReplay) return 'This is only a replay.';
    if (game.awaited.length) return 'The game has not begun.';
    if (isBotsTurn) return 'The bot is thinking.';
    if (actor !== game.turn) return 'Answer the offer of a draw first.';
    return this.#viewer === 'spectator' ? `Pass the screen to ${title(actor)}.` : null;
  }

  /**
   * Every change to the game goes through here.
   * @param {(game: Game, notes: Notes) => void} change
   * @param {{motion?: Motion, isBots?: boolean}} [how]
   */
  #change(change, { motion, isBots } = {}) {
    const match = this.#match;
    if (!isBots) match.notes.remark = null;
    try {
      change(match.game, match.notes);
    } catch (error) {
      return this.#stage.say(reasonOf(error), 'bad');
    }
    if (!match.store()) return;
    this.#changes++;
    this.#bot.cancel();
    this.#adviser.cancel();
    this.#ply = null;
    if (this.#holder !== match.keeper) this.#holder = null;
    this.#draw(motion);
    this.#wakeBot();
  }

  /** @param {Motion} [motion] */
  #draw(motion) {
    const { game, notes, actor, keeper, isRunning, isBotsTurn } = this.#match;
    const viewer = this.#viewer;
    const ply = this.#ply ?? game.plies;
    const bottom = this.#isFlipped ? otherSide(this.#bottom) : this.#bottom;
    const isSetup = game.awaited.length > 0;
    // All that is drawn comes from this view, so a hidden Spy cannot reach the page.
    const view = game.view(viewer);
    const moment = momentOf(view, ply);

    if (isSetup && notes.draft && viewer !== 'spectator') {
      this.#drawSetup(notes.draft, bottom);
    } else {
      const move = this.#move.bind(this, moment.view);
      this.#stage.showMoment(moment, { bottom, bar: this.#bar, move, motion });
      this.#drawStatus(moment);
    }
    const activity = isBotsTurn
      ? 'thinking'
      : isSetup
        ? 'setting up'
        : notes.offerer
          ? 'to answer'
          : 'to move';
    this.#stage.showPlayers(bottom, moment.lost, isRunning ? [actor, activity] : null);
    const isCovered = viewer === 'spectator' && this.#ply === null;
    drawCurtain(this.#stage, isCovered ? keeper : null, (side) => this.#takeScreen(side));
    this.#drawControls();
    this.#drawMoves(view, ply);
  }

  /**
   * @param {string} draft
   * @param {Side} bottom
   */
  #drawSetup(draft, bottom) {
    const { game, actor } = this.#match;
    const setup = new Setup(this.#rulebook, game, actor, draft);
    /** @param {string} next */
    const rearrange = (next) => this.#change((_, notes) => (notes.draft = next));
    const finish = () =>
      this.#change((_, notes) => {
        game.setUp(actor, draft);
        notes.draft = null;
      });
    const scene = setup.scene(rearrange, (reason) => this.#stage.say(reason, 'bad'));
    this.#stage.board.show({ bottom, trail: [], ...scene });
    this.#stage.showMessage(setup.message(rearrange, finish));
  }

  /** @param {Moment} moment */
  #drawStatus(moment) {
    const { game, actor } = this.#match;
    if (game.awaited.length) return this.#stage.showMessage({ heading: `${title(actor)} sets up` });
    if (this.#ply !== null) {
      return this.#stage.showMessage({
        heading: `Looking back: ${moveCount(game, this.#ply)} of ${moveCount(game)}`,
        lines: [lastMoveLine(moment)],
        replies: [button('Back to the game', () => this.#lookAt(game.plies), PRIMARY)],
      });
    }
    const goal = find(this.element, '[data-goal]').textContent;
    const status = statusOf(this.#match, moment, goal, {
      playAgain: () => newGame(this.#rulebook, this.#match),
      study: () => this.#study(),
      accept: (side) => this.#change(() => game.acceptDraw(side)),
      decline: (side) => this.#change(() => this.#decline(title(side))),
    });
    this.#stage.showMessage(status);
  }

  #drawControls() {
    const match = this.#match;
    const isSetup = match.game.awaited.length > 0;
    const isOn = match.isRunning && !isSetup;
    fill(
      this.#stage.part('controls'),
      button('Undo', () => this.#undo(), { disabled: !match.canUndo, 'data-repeat': 'undo' }),
      button('Hint', () => this.#hint(), { disabled: this.#bar !== null }),
      button('Offer a draw', () => this.#offerDraw(), { disabled: !isOn || !!match.notes.offerer }),
      button('Resign', () => this.#resign(), { disabled: !isOn }),
      button('New game…', () => newGame(this.#rulebook, match), { class: 'button accent' }),
    );
    fill(
      this.#stage.part('tools'),
      button('Flip', () => this.#flip(), { 'data-repeat': 'flip' }),
      button('Study', () => this.#study(), { disabled: isSetup }),
      button('Open record', () => openFile(this.#rulebook)),
      button('Save record', () => saveRecord(this.#rulebook, match, this.#viewer), {
        disabled: isSetup,
      }),
    );
  }

  /**
   * @param {Game} view
   * @param {number} shown
   */
  #drawMoves(view, shown) {
    const go = this.#lookAt.bind(this);
    const [previous, next] = [Math.max(shown - 1, 0), Math.min(shown + 1, view.plies)];
    fill(this.#stage.part('moves'), moveList(view, shown, go));
    scrollToCurrent(this.#stage.part('moves'));
    fill(this.#stage.part('stepper'), stepper([0, previous, next, view.plies], shown, go));
  }

  /** @param {Side} side */
  #takeScreen(side) {
    this.#holder = this.#bottom = side;
    this.#draw('moved');
    focus(find(this.#stage.board.element, '[tabindex="0"]'));
  }

  /** For the buttons that either of two people may have pressed. */
  #coverScreen() {
    if (!this.#holder) return;
    this.#holder = null;
    this.#draw();
  }

  /**
   * @param {Game} view
   * @param {string} text
   * @param {Motion} motion
   */
  async #move(view, text, motion) {
    const move = await confirmMove(view, text);
    if (move) this.#change((game) => game.play(move), { motion });
  }

  /** Gives the bot whatever is its to do. That follows from the match alone, so a reload keeps it. */
  #wakeBot() {
    const { game, notes, bot, isBotsTurn } = this.#match;
    if (!bot || !isBotsTurn) return;
    const kind = notes.offerer ? 'draw' : 'move';
    const changes = this.#changes;
    const pause = this.#stage.motion.then(
      () => new Promise((resolve) => setTimeout(resolve, BOT_PAUSE_MS)),
    );
    // The other Spy never leaves this thread.
    this.#bot.ask(game.view(bot.side), { kind, ...bot }, async (answer) => {
      await pause;
      if (changes !== this.#changes) return;
      if (answer === true || answer === 'accept')
        return this.#change(() => game.acceptDraw(bot.side));
      const play = () => {
        if (kind === 'draw' || game.requester) this.#decline('The bot');
        if (kind === 'move') game.play(answer);
      };
      this.#change(play, { isBots: true, motion: kind === 'move' ? 'moved' : undefined });
    });
  }

  /** @param {string} name */
  #decline(name) {
    Object.assign(this.#match.notes, { offerer: null, remark: `${name} declines the draw.` });
  }

  #hint() {
    const view = this.#match.game.view(this.#match.game.turn);
    this.#stage.say('Thinking…');
    this.#adviser.ask(view, { kind: 'move', side: view.turn, level: 'hard' }, (text) => {
      if (this.#bar) return;
      const move = view.check(text);
      if (!move.piece) return this.#stage.say('Hint: accept the draw.');
      this.#stage.board.select(move.path[0]);
      this.#stage.board.point(move.path[move.path.length - 1]);
      this.#stage.say(
        `Hint: ${moveSentence(move, view.consequences(text), view.pieces(view.viewer))}`,
      );
    });
  }

  async #offerDraw() {
    this.#coverScreen();
    const side = this.#match.person ?? (await whichSide('Who offers a draw?', 'offers'));
    if (!side) return;
    this.#change((game, notes) => {
      game.offerDraw(side);
      notes.offerer = side;
    });
  }

  async #resign() {
    this.#coverScreen();
    const { person } = this.#match;
    const side = person
      ? (await ask('Resign this game?', [], ['Resign'])) && person
      : await whichSide('Who resigns?', 'resigns');
    if (side) this.#change((game) => game.resign(side));
  }

  async #undo() {
    const match = this.#match;
    this.#coverScreen();
    const changes = this.#changes;
    const undone = match.undone();
    if (!(await confirmUndo(match, undone)) || changes !== this.#changes) return;
    this.#change((_, notes) => {
      match.game = undone;
      notes.offerer = null;
    });
  }

  #flip() {
    this.#isFlipped = !this.#isFlipped;
    this.#draw();
  }

  #study() {
    location.hash = `${this.slot.address}/study`;
  }

  /** @param {number} ply */
  #lookAt(ply) {
    const isForward = ply === (this.#ply ?? Infinity) + 1;
    this.#ply = ply === this.#match.game.plies ? null : ply;
    this.#draw(isForward ? 'moved' : undefined);
  }
}
