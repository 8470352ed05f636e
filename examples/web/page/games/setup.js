// Sashay's setup screen. The draft is setup text; the library judges it.
import { PRIMARY, button, html, listed, note, title } from '../dom.js';
import { reasonOf } from '../notice.js';

/** @import {Piece, Rulebook, Side} from '../../rulebook/index.js' */
/** @import {Scene} from './board.js' */
/** @import {Message} from './stage.js' */

/** @type {Record<string, string>} */
const NAMES = { M: 'Master', D: 'Dancer', S: 'Spy' };

export class Setup {
  #rulebook;
  #side;
  #draft;
  /** The camp, a letter or `.` for each square, in the order of the text. */
  #letters;
  #squares;
  #files;

  /**
   * @param {Rulebook} rulebook
   * @param {{files: number, ranks: number}} shape
   * @param {Side} side
   * @param {string} draft
   */
  constructor(rulebook, { files, ranks }, side, draft) {
    this.#rulebook = rulebook;
    this.#side = side;
    this.#draft = draft;
    this.#files = files;
    const rows = draft.replace(/\d/g, (run) => '.'.repeat(Number(run))).split('/');
    const top = side === 'white' ? rows.length : ranks;
    this.#letters = [...rows.join('')];
    this.#squares = rows.flatMap((row, down) =>
      [...row].map((_, file) => 'abcdefgh'[file] + (top - down)),
    );
  }

  /**
   * @param {(draft: string) => void} change
   * @param {(reason: string) => void} refuse
   * @returns {Pick<Scene, 'pieces' | 'marks' | 'hand'>}
   */
  scene(change, refuse) {
    const camp = this.#squares;
    const pieces = this.#pieces();
    const { openFiles, exposed, culprits } = this.#judge();
    return {
      pieces,
      marks: {
        camp,
        open: camp.filter(([file]) => openFiles.includes(file)),
        exposed,
        danger: culprits,
      },
      hand: {
        canLift: (square) => pieces.some((piece) => piece.square === square),
        destinations: (from) => camp.filter((square) => square !== from),
        preview: () => null,
        move: (from, to) =>
          camp.includes(to)
            ? change(this.#swapped(from, to))
            : refuse('Your pieces start within the three lit ranks.'),
        look: () => {},
        tug: () => {},
      },
    };
  }

  /**
   * @param {(draft: string) => void} change
   * @param {() => void} finish
   * @returns {Message}
   */
  message(change, finish) {
    const { refusal, openFiles, exposed } = this.#judge();
    const advice = [
      openFiles.length > 0 &&
        `Nothing blocks column ${listed(openFiles)}: a Spy could run straight through.`,
      exposed.length > 0 && `One move could capture your piece on ${listed(exposed)}.`,
    ].filter(Boolean);
    const isSound = !refusal && !advice.length;
    return {
      heading: `Set up ${title(this.#side)}`,
      lines: [
        refusal && note(refusal, 'bad'),
        advice.length > 0 && note(advice.join(' '), 'warning'),
        html('p', {}, 'Move or swap pieces. The golden key marks your secret Spy.'),
        isSound && note('Sound: no open column, no piece exposed.', 'good'),
      ],
      replies: [
        button('Ready', finish, { ...PRIMARY, disabled: !!refusal }),
        button('Shuffle', () => change(this.#rulebook.botSetup(this.#side)), {
          'data-repeat': 'shuffle',
        }),
      ],
    };
  }

  /** @returns {Piece[]} */
  #pieces() {
    return this.#squares.flatMap((square, index) => {
      const letter = this.#letters[index].toUpperCase();
      return letter in NAMES ? { square, side: this.#side, letter, name: NAMES[letter] } : [];
    });
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #swapped(from, to) {
    const [a, b] = [this.#squares.indexOf(from), this.#squares.indexOf(to)];
    const letters = this.#letters.with(a, this.#letters[b]).with(b, this.#letters[a]);
    return letters
      .map((letter, index) => (index && index % this.#files === 0 ? `/${letter}` : letter))
      .join('')
      .replace(/\.+/g, (run) => String(run.length));
  }

  /** @returns {{refusal: string | null, culprits: string[], openFiles: string[], exposed: string[]}} */
  #judge() {
    try {
      return { refusal: null, culprits: [], ...this.#rulebook.checkSetup(this.#side, this.#draft) };
    } catch (/** @type {any} */ error) {
      return { refusal: reasonOf(error), culprits: [error.subject], openFiles: [], exposed: [] };
    }
  }
}
