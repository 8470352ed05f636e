// The room for duels. It turns a player's wishes into moves, lets the bot play, and redraws.
import { coverFor } from '../curtain.js';
import { ask } from '../dialog.js';
import { CONTROLS, button, fill, focus, fromTemplate, html, part } from '../dom.js';
import { reasonOf, warn } from '../notice.js';
import { Adviser } from './adviser.js';
import { cardName, details } from './faces.js';
import { listenToHolds } from './holding.js';
import { listenToKeys } from './keys.js';
import { Moment } from './moment.js';
import { Motion } from './motion.js';
import { watchOverflow } from './overflow.js';
import { labelOf, promptFor } from './prompt.js';
import { seat, tray } from './seats.js';
import { showCard, showMenu } from './sheets.js';
import { Sitting } from './sitting.js';
import { newsLines, phaseLine, stackLines } from './story.js';
import { chanceLine, isNews } from './words.js';

/** @import {Card, DecisionKind, Rulebook} from '../../rulebook/index.js' */
/** @import {Slot} from '../slot.js' */

/**
 * What the parts of the room are drawn from, and what they may ask of it.
 * @typedef {object} Scene
 * @property {Moment} moment
 * @property {Sitting} sitting
 * @property {Advice | null} advice
 * @property {(move: string) => void} choose
 * @property {(card: Card) => void} touch
 * @property {(card: number) => void} read
 * @property {(card: number) => void} inspect
 * @property {() => void} paySuggested
 * @property {() => void} waive
 * @property {() => void} handOver
 * @property {() => void} resign
 * @property {() => void} resume
 */

/** @typedef {{moves: string[], text?: string}} Advice A suggested payment, or with text a hint. */

/** @type {(DecisionKind | undefined)[]} The cards of these are chosen without being read first. */
const AT_A_TAP = ['payment', 'targets', 'attack-target', 'weapon', 'retaliators'];

/** How long news stays on the screen before the duel goes on by itself. */
const PAUSE_MS = { own: 450, bots: 1200 };

/** @param {number} ms */
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** The duel waits for someone who is reading a card or the menu, which draw on the last moment. */
async function dialogsClosed() {
  while (document.querySelector('dialog')) await sleep(PAUSE_MS.own);
}

export class DuelRoom {
  element = fromTemplate('duel');
  #rulebook;
  #adviser;
  #motion = new Motion();
  #leaving = new AbortController();
  /** Ends the thinking and waiting that was begun for the position before. */
  #work = new AbortController();
  /** @type {Sitting} It is read from the slot before anything is drawn. */
  #sitting = /** @type {never} */ (null);
  /** @type {Moment | null} */
  #moment = null;
  /** @type {Advice | null} */
  #advice = null;
  /** @type {Promise<string[] | null> | null} The suggestion, while a payment is asked for. */
  #payment = null;
  /** The player at the screen, or 0 while it is covered. */
  #seated = 0;
  /** @type {Record<number, number>} The last event before each player's latest choice. */
  #told = {};
  #inspected = 0;

  /**
   * @param {Rulebook} rulebook
   * @param {Slot} slot
   */
  constructor(rulebook, slot) {
    this.#rulebook = rulebook;
    this.#adviser = new Adviser(rulebook);
    this.slot = slot;
  }

  async show() {
    const { signal } = this.#leaving;
    try {
      this.#sitting = await Sitting.read(this.#rulebook, this.slot);
    } catch (error) {
      warn(`The stored duel could not be read, and stays under Saved. ${reasonOf(error)}`);
      return location.replace('#saved');
    }
    if (signal.aborted) return this.#sitting.duel.free();
    listenToKeys(this.element, signal);
    listenToHolds(this.element, (card) => this.#read(card), signal);
    addEventListener('resize', () => this.#showLatestNews(), { signal });
    this.#seated = this.#sitting.person;
    this.#advance(false);
  }

  leave() {
    this.#leaving.abort();
    this.#work.abort();
    this.#adviser.close();
    this.#moment?.free();
    this.#sitting?.duel.free();
  }

  // Playing

  /**
   * Makes the bot's moves and the standing ones, until a person has to choose.
   * @param {boolean} [hasChanged] False if what is stored is up to date.
   */
  async #advance(hasChanged = true) {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    const sitting = this.#sitting;
    const { duel, terms } = sitting;
    this.#advice = null;
    if (hasChanged) sitting.store();
    const { revision } = duel;
    for (let pause = PAUSE_MS.own, isFirst = true; duel.turn; isFirst = false) {
      const isBot = duel.turn === terms.bot;
      const standing = isBot ? null : sitting.standingMove();
      if (!isBot && !standing) break;
      if (terms.bot) await this.#tell(isFirst, pause);
      if (signal.aborted) return;
      const move = standing ?? (await this.#adviser.move(duel, terms.level, signal));
      await dialogsClosed();
      if (!move || signal.aborted) return;
      if (isBot && move !== 'pass') pause = PAUSE_MS.bots;
      sitting.play(move);
    }
    if (duel.revision !== revision) sitting.store();
    this.#ask();
  }

  /**
   * Shows what has happened since the last drawing, and leaves time to read it.
   * @param {boolean} isFirst The drawing still offers the choice that has been made.
   * @param {number} pause
   */
  async #tell(isFirst, pause) {
    const { duel, terms } = this.#sitting;
    const after = this.#moment?.info.lastEvent ?? 0;
    const hasNews = duel.log(this.#seated, { after }).some(isNews);
    if (isFirst || hasNews) this.#look(false);
    // Someone whose turn is ended for them needs time to read why.
    if (hasNews && !terms.isQuick) await sleep(this.#moment?.isFreeToAct ? PAUSE_MS.bots : pause);
  }

  /** Gives the screen to whoever is to choose, unless they can be asked across the table. */
  #ask() {
    const { duel, terms } = this.#sitting;
    if (!terms.bot && duel.turn && duel.turn !== this.#seated) {
      const { decision, turn_player: turnPlayer } = duel.position('spectator');
      if (decision !== 'opportunity' || turnPlayer !== this.#seated) this.#seated = 0;
    }
    const moment = this.#look(true);
    const isPaying = moment.isAsked && moment.decision?.kind === 'payment';
    this.#payment = isPaying ? this.#adviser.payment(duel, this.#work.signal) : null;
    this.#withPayment((moves) => this.#advise({ moves }));
  }

  /** @param {string[]} moves */
  #choose(moves) {
    const moment = this.#moment;
    if (moment?.isAsked && !moment.info.halfMade) this.#told[moment.viewer] = moment.info.lastEvent;
    for (const move of moves) this.#sitting.choose(move);
    this.#advance();
  }

  /** @param {() => void} change */
  #change(change) {
    change();
    this.#advance();
  }

  /**
   * @param {Scene} scene
   * @param {Card} card
   */
  #touch(scene, card) {
    const { moment } = scene;
    const [move] = moment.movesWith(card.id);
    const place = moment.picked.indexOf(card.id);
    if (place >= 0) this.#change(() => this.#sitting.unpick(place));
    else if (move && AT_A_TAP.includes(moment.decision?.kind)) this.#choose([move.move]);
    else showCard(scene, card);
  }

  /** @param {number} id */
  #read(id) {
    const moment = this.#moment;
    const card = moment?.card(id);
    if (moment && card) showCard(this.#sceneOf(moment), card);
  }

  async #undo() {
    const sitting = this.#sitting;
    if (!sitting.terms.bot && !this.#moment?.info.halfMade) {
      const line = 'Both players should agree, since any card that it showed has been seen.';
      if (!(await ask('Take back the last choice?', [html('p', {}, line)], ['Undo']))) return;
      this.#seated = 0;
    }
    this.#told = {};
    this.#change(() => sitting.undo());
  }

  // Advice

  /** @param {(moves: string[]) => void} use It is not called if the position changes first. */
  async #withPayment(use) {
    const { signal } = this.#work;
    const moves = await this.#payment;
    if (moves && !signal.aborted) use(moves);
  }

  async #hint() {
    const sitting = this.#sitting;
    if (this.#payment) {
      const text = 'Hint: pay with the cards that have a star.';
      return this.#withPayment((moves) => this.#advise({ moves, text }));
    }
    this.#advise({ moves: [], text: 'Thinking…' });
    const line = await this.#adviser.hint(sitting.duel, this.#work.signal);
    const moment = this.#moment;
    const move = moment?.moves.find((each) => each.move === line?.move);
    if (!moment || !line || !move) return;
    const label = labelOf(this.#sceneOf(moment), move);
    this.#advise({ moves: [move.move], text: `Hint: ${label}. ${chanceLine(line.expected)}` });
  }

  /** @param {Advice} advice */
  #advise(advice) {
    this.#advice = advice;
    if (this.#moment) this.#draw(this.#moment);
  }

  // Drawing

  /** @param {boolean} isWaiting */
  #look(isWaiting) {
    const before = this.#moment;
    const moment = (this.#moment = new Moment(this.#sitting.duel, this.#seated, isWaiting));
    if (moment.viewer !== before?.viewer) this.#inspected = 0;
    this.#inspected = moment.entry?.source ?? this.#inspected;
    this.#draw(moment);
    this.#motion.show(this.element, moment);
    before?.free();
    return moment;
  }

  /**
   * @param {Moment} moment
   * @returns {Scene}
   */
  #sceneOf(moment) {
    const sitting = this.#sitting;
    /** @type {Scene} */
    const scene = {
      moment,
      sitting,
      advice: this.#advice,
      choose: (move) => this.#choose([move]),
      touch: (card) => this.#touch(scene, card),
      read: (card) => this.#read(card),
      inspect: (card) => card !== this.#inspected && this.#inspect(card),
      paySuggested: () => this.#withPayment((moves) => this.#choose(moves)),
      waive: () => this.#change(() => sitting.waiveTurn()),
      resign: () => this.#change(() => sitting.resign(moment.viewer)),
      resume: () => this.#advance(),
      handOver: () => this.#seat(0),
    };
    return scene;
  }

  /** @param {number} player Or 0, to cover the screen. */
  #seat(player) {
    this.#seated = player;
    this.#ask();
  }

  /** @param {Moment} moment */
  #draw(moment) {
    const { element } = this;
    const scene = this.#sceneOf(moment);
    const { turn, outcome } = moment.view;
    const near = moment.viewer || turn || 1;
    const { heading, lines = [], answers = [] } = promptFor(scene);
    const scrolls = [...element.querySelectorAll('.in-play ul')].map((row) => row.scrollLeft);
    fill(part(element, 'far'), seat(scene, 3 - near));
    fill(part(element, 'near'), seat(scene, near));
    element.querySelectorAll('.in-play ul').forEach((row, i) => (row.scrollLeft = scrolls[i] ?? 0));
    fill(part(element, 'tray'), tray(scene));
    fill(part(element, 'phase'), phaseLine(scene));
    fill(part(element, 'stack'), stackLines(scene));
    fill(part(element, 'news'), newsLines(scene, this.#told[moment.viewer]));
    fill(part(element, 'heading'), heading);
    fill(part(element, 'lines'), lines);
    fill(part(element, 'answers'), answers);
    fill(part(element, 'tools'), this.#tools(scene));
    element.dataset.question = moment.decision?.kind ?? '';
    element.dataset.state = outcome ? 'over' : moment.isWaiting ? 'waiting' : 'playing';
    this.#inspect(this.#inspected);

    const isCovered = !moment.viewer && !outcome;
    const cover = isCovered && {
      name: this.#sitting.name(turn),
      side: turn === 1 ? 'white' : 'black',
      warning: `${this.#sitting.name(3 - turn)}, look away: the next screen shows a hand.`,
      lift: () => this.#seat(turn),
    };
    coverFor(part(element, 'curtain'), part(element, 'board'), cover || null);
    if (cover) part(element, 'curtain').append(html('a', { href: '#duel/new' }, 'New duel…'));
    if (moment.isAsked) this.#point();
    element.querySelectorAll('.in-play ul').forEach(watchOverflow);
    this.#showLatestNews();
  }

  #showLatestNews() {
    const news = part(this.element, 'news');
    news.scrollTop = news.scrollHeight;
  }

  /** Brings the cards that can be used into sight, and gives the keyboard a place to start from. */
  #point() {
    const { element } = this;
    const advised = element.querySelector('.card[data-advised]');
    const cards = ['.tray', '.far', '.near'].flatMap(
      (place) => element.querySelector(`${place} .card[data-mark^="can"]`) ?? [],
    );
    if (!this.#moment?.picked.length) {
      part(element, 'tray').scrollTop = 0;
      for (const card of [...cards, advised])
        card?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
    const start = cards[0] ?? part(element, 'answers');
    const { activeElement } = document;
    const isAstray = activeElement?.matches('.card:not([data-mark])');
    if ((isAstray || !activeElement?.matches(CONTROLS)) && !document.querySelector('dialog'))
      focus(/** @type {HTMLElement} */ (start));
  }

  /** @param {Scene} scene */
  #tools(scene) {
    const { moment, advice } = scene;
    const isHalfMade = moment.info.halfMade > 0;
    const hinted = advice?.text ? advice.moves : [];
    return [
      button(isHalfMade ? 'Cancel' : 'Undo', () => this.#undo(), {
        'data-key': 'undo',
        'data-half-made': isHalfMade,
        disabled: !this.#sitting.undoSpan,
      }),
      button(
        hinted.length ? 'Do it' : 'Hint',
        () => (hinted.length ? this.#choose(hinted) : this.#hint()),
        { 'data-key': 'hint', disabled: !moment.isAsked || (!!advice?.text && !hinted.length) },
      ),
      button('Menu', () => showMenu(scene)),
    ];
  }

  /** @param {number} id The card to show whole beside the table, where there is room for that. */
  #inspect(id) {
    const moment = this.#moment;
    const card = moment?.card(id);
    this.#inspected = id;
    fill(
      part(this.element, 'inspector'),
      moment && card
        ? [html('h2', {}, cardName(card)), details(moment, card)]
        : [html('h2', {}, 'How to play'), fromTemplate('duel-rules')],
    );
  }
}
