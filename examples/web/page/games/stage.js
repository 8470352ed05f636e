// What play and study have in common: the board, the players, the message and the rules card.
// No part ever shrinks, and only a long message grows, so that buttons stay under the finger.
import { fill, find, fromTemplate, html, listed, note, part, picture, title } from '../dom.js';
import { reasonOf } from '../notice.js';
import { Board } from './board.js';
import { rulesInForce } from './house-rules.js';
import { otherSide } from './match.js';
import { animateMove } from './motion.js';

/** @import {Game, Piece, Side} from '../../rulebook/index.js' */
/** @import {Child} from '../dom.js' */
/** @import {Hand} from './board.js' */
/** @import {Match} from './match.js' */
/** @import {Moment} from './moment.js' */

/**
 * @typedef {object} Message
 * @property {string} heading
 * @property {Child[]} [lines]
 * @property {Child[]} [replies] The buttons that answer it.
 */

/** @typedef {'moved' | 'dragged'} Motion */

/**
 * The square of the Magister of the side to move, if it is attacked.
 * @param {Game} view
 */
export function endangered(view) {
  return view
    .pieces(view.viewer)
    .filter(({ name, side }) => name === 'Magister' && side === view.turn)
    .filter(({ square, side }) => view.attackers(otherSide(side), square).length)
    .map(({ square }) => square);
}

// The room that a message took on a screen of another width would push the buttons out of view.
// A change of height alone is ignored, since a phone's address bar makes one at every scroll.
let screenWidth = innerWidth;
addEventListener('resize', () => {
  if (innerWidth !== screenWidth) find(document, '.status')?.style.removeProperty('--tallest');
  screenWidth = innerWidth;
});

export class Stage {
  element = fromTemplate('room');
  /** Settles when the latest move has been shown. */
  motion = Promise.resolve();
  #match;

  /** @param {Match} match */
  constructor(match) {
    const { system, files, ranks } = match.game;
    this.#match = match;
    this.board = new Board(match.game);
    this.element.classList.add(system);
    this.element.style.setProperty('--files', String(files));
    this.element.style.setProperty('--ranks', String(ranks));
    this.element.append(fromTemplate(`${system}-rules`));
    this.part('floor').prepend(this.board.element);
    fill(this.part('house-rules'), rulesInForce(match.game));
    fill(
      this.part('tags'),
      Object.entries(match.tags).flatMap(([name, value]) => [
        html('dt', {}, name),
        html('dd', {}, value),
      ]),
    );
    fill(
      this.part('warnings'),
      match.notes.warnings?.map((warning) => note(warning, 'warning')),
    );
  }

  /** @param {string} name */
  part(name) {
    return part(this.element, name);
  }

  /**
   * @param {Moment} moment
   * @param {object} how
   * @param {Side} how.bottom
   * @param {string | null} how.bar Why no piece may be moved, if so.
   * @param {(move: string, motion: Motion) => unknown} how.move May throw why it is illegal.
   * @param {Motion} [how.motion]
   */
  showMoment({ view, move: last, before }, { bottom, bar, move, motion }) {
    this.board.show({
      bottom,
      pieces: view.pieces(view.viewer),
      marks: { danger: endangered(view), fallen: last?.captured ?? [] },
      trail: last?.path ?? [],
      hand: this.#hand(view, bar, move),
    });
    if (motion && last) this.motion = animateMove(this.board, last, before, motion === 'dragged');
  }

  /**
   * @param {Side} bottom
   * @param {Piece[]} lost
   * @param {[Side, string] | null} activity Who is to act, and a word for it.
   */
  showPlayers(bottom, lost, activity) {
    for (const side of [bottom, otherSide(bottom)]) {
      const taken = lost.filter((piece) => piece.side !== side);
      const label = `Captured: ${listed(taken.map(({ name }) => name)) || 'nothing'}`;
      fill(
        this.part(side === bottom ? 'near' : 'far'),
        html('span', { class: `token ${side}`, role: 'img', 'aria-label': side }),
        html('span', { class: 'name' }, this.#match.name(side)),
        activity?.[0] === side && html('span', { class: 'turn' }, activity[1]),
        html(
          'span',
          { class: 'taken', role: 'img', 'aria-label': label },
          taken.map((piece) => picture(piece.name, piece.side)),
        ),
      );
    }
  }

  /** @param {Message} message */
  showMessage({ heading, lines = [], replies = [] }) {
    this.say('');
    fill(this.part('heading'), heading);
    fill(this.part('lines'), lines);
    fill(this.part('replies'), replies);
  }

  /**
   * Puts a passing remark ahead of the message's lines.
   * @param {string} text
   * @param {Parameters<typeof note>[1]} [tone]
   */
  say(text, tone) {
    const status = this.part('status');
    status.style.setProperty('--tallest', `${status.getBoundingClientRect().height}px`);
    fill(this.part('tip'), text !== '' && note(text, tone));
  }

  /**
   * @param {Game} view
   * @param {string | null} bar
   * @param {(move: string, motion: Motion) => unknown} move
   * @returns {Hand}
   */
  #hand(view, bar, move) {
    const pieces = new Map(view.pieces(view.viewer).map((piece) => [piece.square, piece]));
    /** @param {Piece} piece */
    const hindrance = ({ side }) =>
      bar ??
      (side === view.turn ? null : `It is ${title(side)}’s, and ${title(view.turn)} is to move.`);
    return {
      canLift: (square) => {
        const piece = pieces.get(square);
        return !!piece && !hindrance(piece);
      },
      destinations: (from) => view.destinations(from),
      preview: (from, to) => view.check(from + to),
      move: async (from, to, dragged) => {
        try {
          await move(from + to, dragged ? 'dragged' : 'moved');
        } catch (error) {
          this.say(reasonOf(error), 'bad');
        }
      },
      look: (square) => {
        const piece = pieces.get(square ?? '');
        if (!piece) return this.say('');
        const help = find(this.element, `.rules [data-name="${piece.name}"] span`).textContent;
        const isStuck = !hindrance(piece) && !view.destinations(piece.square).length;
        const why = isStuck ? 'It has no legal move now.' : (hindrance(piece) ?? '');
        this.say(`${title(piece.side)} ${piece.name}. ${help} ${why}`);
      },
      tug: (square) => {
        const piece = pieces.get(square);
        if (piece) this.say(`You cannot move that ${piece.name}. ${hindrance(piece)}`, 'bad');
      },
    };
  }
}
