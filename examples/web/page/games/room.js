// One board game's room: it turns the players' wishes into calls, and redraws from a view.
import { ask } from '../dialog.js';
import { fill, find, fromTemplate, html, title } from '../dom.js';
import { reasonOf, warn } from '../notice.js';
import { recall, store } from '../storage.js';
import { Board } from './board.js';
import { Bot } from './bot.js';
import { confirmMove } from './confirm.js';
import { Match, momentOf, otherSide } from './match.js';
import { animateMove } from './motion.js';
import { askForTerms } from './new-game.js';
import { describeMove, moveList, playerStrip, stepper, tagList } from './panels.js';
import { openRecord, saveRecord } from './records.js';
import { Setup } from './setup.js';
import { curtain, endangered, openingTip, statusLines } from './status.js';

/** @import {Game, Rulebook, Side, System, Viewer} from '../../rulebook/index.js' */
/** @import {Hand} from './board.js' */
/** @import {Moment} from './match.js' */

/** Even an instant reply is easier to follow after a breath. */
const BOT_PAUSE_MS = 200;

export class Room {
  element = fromTemplate('room');
  #rulebook;
  #match;
  #board;
  #bot = new Bot();
  /** @type {string | null} The setup being arranged. */
  #draft = null;
  /** @type {Side | null} Of two people, the one who has said that the screen is theirs. */
  #unveiled = null;
  /** @type {number | null} The ply under review; null for the present. */
  #ply = null;
  #isFlipped = false;
  /** Rises with each change, so that an answer to an older position is dropped. */
  #changes = 0;
  #motion = Promise.resolve();

  /**
   * @param {Rulebook} rulebook
   * @param {System} system
   * @param {(game: Game) => void} open Takes a game from a file to its own room.
   * @param {Game} [opened]
   */
  constructor(rulebook, system, open, opened) {
    this.#rulebook = rulebook;
    const game =
      opened ??
      recall(system, (save, notes) => {
        this.#draft = notes.draft;
        return rulebook.loadGame(save);
      });
    this.#match = game
      ? new Match(rulebook, game)
      : Match.start(rulebook, system, { level: 'easy', side: 'white', options: {} });
    this.#board = new Board(this.#match.game);
    this.element.classList.add(system);
    this.element.style.setProperty('--files', String(this.#board.files));
    this.element.style.setProperty('--ranks', String(this.#board.ranks));
    this.element.append(fromTemplate(`${system}-rules`));
    this.#part('floor').prepend(this.#board.element);

    const actions = {
      undo: () => this.#undo(),
      hint: () => this.#hint(),
      flip: () => this.#flip(),
      offer: () => this.#offerDraw(),
      resign: () => this.#resign(),
      new: () => this.#newGame(),
      open: () => openRecord(rulebook, open),
      save: () => saveRecord(this.#match, this.#viewer),
    };
    for (const [name, action] of Object.entries(actions))
      this.#part(name).addEventListener('click', action);
  }

  show() {
    this.#change(() => {});
  }

  leave() {
    this.#changes++;
    this.#bot.close();
  }

  /** @param {string} name */
  #part(name) {
    return find(this.element, `[data-part="${name}"]`);
  }

  /** @returns {Viewer} */
  get #viewer() {
    const { bot, hasSecrets, isRunning, person } = this.#match;
    if (!hasSecrets || !isRunning) return 'referee';
    return bot || this.#unveiled === person ? person : 'spectator';
  }

  get #canMove() {
    const { game, isRunning, isBotsTurn } = this.#match;
    return (
      isRunning &&
      !isBotsTurn &&
      !game.awaited.length &&
      this.#ply === null &&
      this.#viewer !== 'spectator'
    );
  }

  /**
   * Every change to the game goes through here.
   * @param {(game: Game) => void} change
   * @param {'moved' | 'dragged'} [motion]
   */
  #change(change, motion) {
    try {
      change(this.#match.game);
    } catch (error) {
      this.#say(reasonOf(error), 'bad');
      return;
    }
    this.#changes++;
    this.#bot.cancel();
    this.#ply = null;
    const { game, actor, isRunning, isBotsTurn } = this.#match;
    if (isRunning && game.awaited.length) this.#draft ??= this.#rulebook.botSetup(actor);
    store(game.system, game.save(), { draft: this.#draft });
    this.#draw(motion);
    if (isBotsTurn) this.#letBotMove();
  }

  /** @param {'moved' | 'dragged'} [motion] */
  #draw(motion) {
    const match = this.#match;
    const { game } = match;
    const viewer = this.#viewer;
    // All that is drawn comes from this view, so a hidden Spy cannot reach the page.
    const moment = momentOf(game.view(viewer), this.#ply);
    const { view, move, before, lost } = moment;
    const near = match.bot ? match.person : (this.#unveiled ?? 'white');
    const bottom = this.#isFlipped ? otherSide(near) : near;

    if (this.#draft && match.isRunning && viewer !== 'spectator') {
      this.#drawSetup(this.#draft, bottom);
    } else {
      const marks = { danger: endangered(view), fallen: move?.captured ?? [] };
      this.#board.show({
        bottom,
        pieces: view.pieces(),
        marks,
        trail: move?.path ?? [],
        hand: this.#hand(moment),
      });
      this.#drawStatus(moment);
    }
    if (motion && move) this.#motion = animateMove(this.#board, move, before, motion === 'dragged');
    fill(this.#part('near'), playerStrip(match, bottom, lost));
    fill(this.#part('far'), playerStrip(match, otherSide(bottom), lost));
    this.#drawCurtain(viewer === 'spectator' && this.#ply === null);
    this.#drawControls(view.plies);
  }

  /**
   * @param {string} draft
   * @param {Side} bottom
   */
  #drawSetup(draft, bottom) {
    const { game, actor } = this.#match;
    const setup = new Setup(this.#rulebook, game, actor, draft);
    /** @param {string} next */
    const rearrange = (next) => this.#change(() => (this.#draft = next));
    const finish = () =>
      this.#change(() => {
        game.setUp(actor, draft);
        this.#draft = null;
      });
    this.#board.show({ bottom, trail: [], ...setup.scene(rearrange) });
    fill(this.#part('status'), setup.panel(rearrange, finish));
    this.#say('');
  }

  /** @param {Moment} moment */
  #drawStatus(moment) {
    const match = this.#match;
    const status = statusLines(match, moment, this.#ply !== null, {
      resume: () => this.#review(match.game.plies),
      playAgain: () => this.#newGame(),
      acceptDraw: (side) => this.#change((game) => game.acceptDraw(side)),
    });
    fill(this.#part('status'), status);
    const goal = find(this.element, '[data-goal]').textContent;
    this.#say(...openingTip(match, moment.view, this.#canMove, goal));
  }

  /** @param {boolean} isDrawn */
  #drawCurtain(isDrawn) {
    const { actor } = this.#match;
    const element = this.#part('curtain');
    const lift = () => {
      this.#unveiled = actor;
      this.#draw('moved');
      find(this.#board.element, '[tabindex="0"]').focus({ preventScroll: true });
    };
    element.hidden = !isDrawn;
    this.#board.element.inert = isDrawn;
    fill(element, isDrawn && curtain(actor, lift));
    element.querySelector('button')?.focus({ preventScroll: true });
  }

  /** @param {number} shown */
  #drawControls(shown) {
    const match = this.#match;
    const { game } = match;
    const enabled = {
      undo: match.canUndo,
      hint: this.#canMove,
      offer: this.#canMove && !game.offers.includes(match.person),
      resign: match.isRunning && !game.awaited.length,
      save: !game.awaited.length,
    };
    for (const [name, isOn] of Object.entries(enabled))
      this.#part(name).toggleAttribute('disabled', !isOn);
    const list = this.#part('moves');
    fill(
      list,
      moveList(game.history(), shown, (ply) => this.#review(ply)),
    );
    list.scrollTop = (find(list, '[aria-current]')?.offsetTop ?? 0) - list.clientHeight / 2;
    fill(
      this.#part('stepper'),
      stepper(game.plies, shown, (ply) => this.#review(ply)),
    );
    fill(this.#part('tags'), tagList(match));
  }

  /**
   * @param {string} text
   * @param {string} [tone]
   */
  #say(text, tone = 'plain') {
    fill(this.#part('tip'), text !== '' && html('p', { class: `note ${tone}` }, text));
  }

  /**
   * @param {Moment} moment
   * @returns {Hand}
   */
  #hand({ view }) {
    const pieces = new Map(view.pieces().map((piece) => [piece.square, piece]));
    const mover = this.#canMove && view.turn;
    return {
      canLift: (square) => pieces.get(square)?.side === mover,
      destinations: (from) => view.destinations(from),
      preview: (from, to) => view.check(from + to),
      move: (from, to, dragged) => this.#move(view, from + to, dragged),
      look: (square) => {
        const piece = pieces.get(square ?? '');
        if (!piece) return this.#say('');
        const isStuck = piece.side === mover && !view.destinations(piece.square).length;
        const help = find(this.element, `.rules [data-name="${piece.name}"] span`).textContent;
        this.#say(
          `${title(piece.side)} ${piece.name}. ${help}${isStuck ? ' It has no legal move now.' : ''}`,
        );
      },
    };
  }

  /**
   * @param {Game} view
   * @param {string} text
   * @param {boolean} dragged
   */
  async #move(view, text, dragged) {
    try {
      const move = await confirmMove(view, text);
      if (move) this.#change((game) => game.play(move), dragged ? 'dragged' : 'moved');
    } catch (error) {
      this.#say(reasonOf(error), 'bad');
    }
  }

  /**
   * Asks a bot, and drops its answer if the game has changed meanwhile.
   * @param {Parameters<Bot['ask']>[0]} question
   * @param {Parameters<Bot['ask']>[2]} player
   * @param {(answer: any) => void} use
   */
  async #consult(question, player, use) {
    const changes = this.#changes;
    const pause = this.#motion.then(
      () => new Promise((resolve) => setTimeout(resolve, BOT_PAUSE_MS)),
    );
    const answer = await this.#bot.ask(question, this.#match.game, player).catch((error) => {
      warn(`The bot failed (${error.message}). Reload the page to go on with this game.`);
      throw error;
    });
    await pause;
    if (changes === this.#changes) use(answer);
  }

  #letBotMove() {
    if (!this.#match.bot) return;
    this.#consult('move', this.#match.bot, (move) =>
      this.#change((game) => game.play(move), move === 'accept' ? undefined : 'moved'),
    );
  }

  #hint() {
    this.#say('Thinking…');
    const player = { side: this.#match.person, level: /** @type {const} */ ('hard') };
    this.#consult('move', player, (text) => {
      if (!this.#canMove) return;
      const move = this.#match.game.check(text);
      if (!move.piece) return this.#say('Hint: accept the draw.');
      this.#board.select(move.path[0]);
      this.#board.point(move.path[move.path.length - 1]);
      this.#say(`Hint: ${describeMove(move, this.#match.game.view(player.side).pieces())}`);
    });
  }

  #offerDraw() {
    const { bot, person } = this.#match;
    this.#change((game) => game.offerDraw(person));
    if (!bot) return;
    this.#say('The bot considers your offer…');
    this.#consult('draw', bot, (accepts) => {
      if (accepts) this.#change((game) => game.acceptDraw(bot.side));
      else this.#say('The bot declines the draw, and plays on.');
    });
  }

  async #resign() {
    const { person } = this.#match;
    if (await ask(`Resign for ${title(person)}?`, [], ['Resign']))
      this.#change((game) => game.resign(person));
  }

  async #newGame() {
    const terms = await askForTerms(this.#rulebook, this.#match);
    if (!terms) return;
    this.#change(({ system }) => {
      this.#match = Match.start(this.#rulebook, system, terms);
      this.#draft = this.#unveiled = null;
      this.#isFlipped = false;
    });
  }

  #undo() {
    // Either of two people may have pressed it, so the screen comes down again.
    this.#unveiled = null;
    this.#change(() => this.#match.undo());
  }

  #flip() {
    this.#isFlipped = !this.#isFlipped;
    this.#draw();
  }

  /** @param {number} ply */
  #review(ply) {
    const isForward = ply === (this.#ply ?? Infinity) + 1;
    this.#ply = ply === this.#match.game.plies ? null : ply;
    this.#draw(isForward ? 'moved' : undefined);
  }
}
