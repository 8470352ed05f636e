// Draws a board and keeps the selection. What may move where is for its `Scene` to say.
import { fill, html, picture, svg } from '../dom.js';
import { listenToBoard } from './board-input.js';
import { victimsOf } from './moment.js';

/** @import {Move, Piece, Side} from '../../rulebook/index.js' */

/**
 * @typedef {object} Hand What the player can do on the board.
 * @property {(square: string) => boolean} canLift
 * @property {(from: string) => string[]} destinations
 * @property {(from: string, to: string) => Move | null} preview Asked of destinations only.
 * @property {(from: string, to: string, dragged: boolean) => void} move Asked of any square.
 * @property {(square: string | null) => void} look A square was chosen, and no move is meant.
 * @property {(square: string) => void} tug A square that cannot be lifted was dragged.
 */

/**
 * @typedef {object} Scene
 * @property {Side} bottom
 * @property {Piece[]} pieces
 * @property {Record<string, string[]>} marks The squares that get each class.
 * @property {string[]} trail The path of the last move.
 * @property {Hand} hand
 */

export class Board {
  /** @type {Map<string, HTMLButtonElement>} */
  squares = new Map();
  /** @type {string | null} */
  selected = null;
  /** Whether the player's latest act was the click that made the selection. */
  #isJustChosen = false;
  /** @type {string | null} */
  #pointed = null;
  /** @type {Scene | null} */
  #scene = null;
  /** @type {string[]} */
  #advice = [];
  #lines = svg('svg', { class: 'lines', 'aria-hidden': 'true' });

  /** @param {{files: number, ranks: number}} shape */
  constructor({ files, ranks }) {
    this.files = files;
    this.ranks = ranks;
    this.element = html('div', { class: 'board', role: 'group', 'aria-label': 'Board' });
    this.#lines.setAttribute('viewBox', `0 0 ${files} ${ranks}`);
    listenToBoard(this);
  }

  get hand() {
    return this.#scene?.hand;
  }

  /** @param {Scene} scene */
  show(scene) {
    if (scene.bottom !== this.#scene?.bottom) this.#layOut(scene.bottom);
    this.#scene = scene;
    this.selected = this.#pointed = null;
    this.#advice = [];
    for (const [name, square] of this.squares) {
      const piece = scene.pieces.find((candidate) => candidate.square === name);
      const content = piece ? `${piece.side} ${piece.name}` : '';
      if (square.dataset.piece === content) continue;
      square.dataset.piece = content;
      fill(square, piece && pieceElement(piece));
    }
    this.#mark();
  }

  /**
   * A click, a tap or Enter. A second one puts the piece down again. A piece that is still selected
   * from a hint, a drag or a refused move stays up, since the player means to start a move with it.
   * @param {string} square
   */
  choose(square) {
    const { hand, selected } = this;
    if (!hand) return;
    if (square === selected && this.#isJustChosen) return this.select(null);
    const isMove =
      selected && (!hand.canLift(square) || hand.destinations(selected).includes(square));
    if (isMove) hand.move(selected, square, false);
    else this.select(square);
    this.#isJustChosen = !isMove;
  }

  /** @param {string | null} square */
  select(square) {
    this.selected = square && this.hand?.canLift(square) ? square : null;
    this.#isJustChosen = false;
    this.hand?.look(square);
    this.#mark();
  }

  /**
   * Previews the selected piece's move to a square.
   * @param {string | null} square
   */
  point(square) {
    if (square === this.#pointed) return;
    this.#pointed = square;
    this.#mark();
  }

  /** @param {string[]} path That of a move to recommend, until the next scene. */
  advise(path) {
    this.#advice = path;
    this.#mark();
  }

  /**
   * A square's place on the screen, from the top left.
   * @param {string} square
   */
  place(square) {
    const index = [...this.squares.keys()].indexOf(square);
    return { column: index % this.files, row: Math.floor(index / this.files) };
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  squareAt(column, row) {
    const isOn = column >= 0 && column < this.files && row >= 0 && row < this.ranks;
    return isOn ? [...this.squares.keys()][row * this.files + column] : null;
  }

  /** @param {Side} bottom */
  #layOut(bottom) {
    this.squares.clear();
    for (let row = 0; row < this.ranks; row++) {
      for (let column = 0; column < this.files; column++) {
        const file = bottom === 'white' ? column : this.files - 1 - column;
        const rank = bottom === 'white' ? this.ranks - row : row + 1;
        const letter = 'abcdefgh'[file];
        const square = html('button', {
          type: 'button',
          tabindex: row === this.ranks - 1 && column === 0 ? 0 : -1,
          'data-square': letter + rank,
          'data-key': letter + rank,
          'data-repeat': 'square',
          'data-shade': (file + rank) % 2 ? 'dark' : 'light',
        });
        this.squares.set(letter + rank, square);
      }
    }
    const names = [...this.squares.keys()];
    const files = edge(
      'files',
      names.map(([file]) => file),
    );
    const ranks = edge(
      'ranks',
      names.map(([, rank]) => rank),
    );
    fill(this.element, [...this.squares.values()], this.#lines, files, ranks);
  }

  #mark() {
    if (!this.#scene) return;
    const { hand, pieces, trail } = this.#scene;
    const from = this.selected;
    const previews = new Map(
      from ? hand.destinations(from).map((to) => [to, hand.preview(from, to)]) : [],
    );
    const preview = previews.get(this.#pointed ?? '');
    /** @param {(victim: Piece, move: Move) => boolean} counts */
    const capturing = (counts) =>
      [...previews]
        .filter(
          ([, move]) => move && victimsOf(move, pieces).some((victim) => counts(victim, move)),
        )
        .map(([to]) => to);
    const marks = Object.entries({
      ...this.#scene.marks,
      last: trail.filter((_, step) => step === 0 || step === trail.length - 1),
      liftable: [...this.squares.keys()].filter(hand.canLift),
      selected: [from],
      legal: [...previews.keys()],
      capturing: capturing(({ side }, move) => side !== move.side),
      costly: capturing(({ side }, move) => side === move.side),
      // After a pirouette the partner stands, and may be captured, where the Master was.
      doomed: preview?.captured.map((square) => (square === from ? this.#pointed : square)) ?? [],
    });
    for (const [name, square] of this.squares) {
      const classes = marks.filter(([, squares]) => squares.includes(name)).map(([mark]) => mark);
      square.className = ['square', ...classes].join(' ');
      square.ariaPressed = String(name === from);
      square.ariaLabel = [name, square.dataset.piece, previews.has(name) && 'legal move']
        .filter(Boolean)
        .join(', ');
    }
    fill(
      this.#lines,
      this.#line('trail', trail),
      this.#line('advice', this.#advice),
      this.#line('preview', preview?.path ?? []),
    );
  }

  /**
   * @param {string} kind
   * @param {string[]} path
   */
  #line(kind, path) {
    const points = path
      .map((square) => this.place(square))
      .map(({ column, row }) => `${column + 0.5},${row + 0.5}`);
    return svg('polyline', { class: kind, points: points.join(' ') });
  }
}

/**
 * The letters or numbers along one edge of the frame.
 * @param {string} kind
 * @param {string[]} labels
 */
function edge(kind, labels) {
  const cells = [...new Set(labels)].map((label) => html('span', {}, label));
  return html('div', { class: `edge ${kind}`, 'aria-hidden': 'true' }, cells);
}

/** @param {Piece} piece */
export function pieceElement({ name, side }) {
  return html('span', { class: 'piece' }, picture(name, side));
}
