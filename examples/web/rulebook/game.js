import { RulebookError, requireText } from './error.js';
import { exactly } from './layout.js';
import { Handle, seedOf } from './native.js';
import { Squares } from './squares.js';

/** @import {Fields} from './layout.js' */
/** @import {Argument, Native} from './native.js' */
/** @import {BotOptions, Move, Outcome, Piece, Side, System, Viewer} from './types.js' */

/** @type {Side[]} */
const SIDES = ['white', 'black'];

/** A game of Magister or Sashay, or one viewer's view of it. */
export class Game {
  #native;
  #handle;
  #squares;

  /**
   * Use `Rulebook.newGame` or `Rulebook.loadGame`.
   * @param {Native} native
   * @param {number} address
   */
  constructor(native, address) {
    this.#native = native;
    this.#handle = new Handle(native, address, 'rbk_game_free');
    const { system, files, ranks } = this.#info();
    /** @readonly */
    this.system = /** @type {System} */ (native.keys('system').key(system));
    /** @readonly @type {number} */
    this.files = files;
    /** @readonly @type {number} */
    this.ranks = ranks;
    this.#squares = new Squares(this);
  }

  /** Frees the game now, rather than when it is collected. */
  free() {
    this.#handle.free();
  }

  clone() {
    return new Game(this.#native, this.#native.number('rbk_game_clone', this.#game));
  }

  /**
   * A new game made of what `viewer` may know.
   * @param {Viewer} viewer
   */
  view(viewer) {
    const address = this.#native.number('rbk_game_view', this.#game, this.#side(viewer));
    return new Game(this.#native, address);
  }

  /** Whose view this is; `referee` for a full game. */
  get viewer() {
    return /** @type {Viewer} */ (this.#sideKey(this.#info().viewer));
  }

  get turn() {
    return /** @type {Side} */ (this.#sideKey(this.#call('turn')));
  }

  /** @returns {number} */
  get plies() {
    return this.#call('plies');
  }

  /** @returns {Outcome | null} Null while the game goes on. */
  get outcome() {
    const result = this.#native.keys('result').key(this.#call('result'));
    if (result === 'ongoing') return null;
    return {
      result: /** @type {Outcome['result']} */ (result),
      ending: /** @type {string} */ (this.#native.keys('ending').key(this.#call('ending'))),
      text: this.#native.text('rbk_game_describe_result', this.#game),
    };
  }

  /** The sides whose setup is not in. */
  get awaited() {
    return this.#sidesIn(this.#info().awaited);
  }

  /** The sides whose draw offer stands. */
  get offers() {
    return this.#sidesIn(this.#info().offers);
  }

  /** The side whose draw request is pending. */
  get requester() {
    return /** @type {Side | null} */ (this.#sideKey(this.#info().requester));
  }

  /** The options that are not at their default. */
  get options() {
    const words = this.#native.text('rbk_game_write_options', this.#game).split(' ');
    const pairs = words.filter(Boolean).map((word) => word.split('='));
    return /** @type {Record<string, string>} */ (Object.fromEntries(pairs));
  }

  position() {
    return this.#native.text('rbk_game_write_position', this.#game, this.#side('referee'));
  }

  /**
   * Starts again from a position, with no setup step.
   * @param {string} position
   */
  setPosition(position) {
    this.#change('set_position', requireText(position));
  }

  /** @returns {Piece[]} In the order of their squares. */
  pieces() {
    const { pieceCount } = this.#info();
    const sets = this.#native.sets('rbk_game_list_pieces', this.#game, this.#side('referee'));
    const pieces = sets.flatMap((set, index) =>
      this.#squares.namesIn(set).map((square) => ({
        square,
        side: /** @type {Side} */ (this.#sideKey(Math.floor(index / pieceCount))),
        name: /** @type {string} */ (this.#pieceName(index % pieceCount)),
        letter: String.fromCharCode(this.#call('piece_letter', index % pieceCount)),
      })),
    );
    return pieces.sort((a, b) => this.#squares.number(a.square) - this.#squares.number(b.square));
  }

  /** Every legal move: `b1c3`, and where they apply `a3a4=` and `accept`. */
  moves() {
    const moves = this.#native.list('rbk_game_list_moves', this.#game);
    return moves.map((move) => this.#moveText(move));
  }

  /** @param {string} from */
  destinations(from) {
    return this.#squares.namesIn(this.#call('destinations', this.#squares.number(from)));
  }

  /**
   * Magister: the squares whose pieces of `side` attack `square`.
   * @param {Side} side
   * @param {string} square
   */
  attackers(side, square) {
    const inputs = [this.#as('magister'), this.#side(side), this.#squares.number(square)];
    return this.#squares.namesIn(this.#native.call('rbk_magister_attackers', ...inputs));
  }

  /**
   * Sashay: the squares that can hold `side`'s Spy, for all that this game or view knows.
   * @param {Side} side
   */
  suspects(side) {
    const inputs = [this.#as('sashay'), this.#side(side)];
    return this.#squares.namesIn(this.#native.call('rbk_sashay_suspects', ...inputs));
  }

  /**
   * Sashay: places one side's pieces.
   * @param {Side} side
   * @param {string} setup
   */
  setUp(side, setup) {
    const inputs = [this.#as('sashay'), this.#side(side), requireText(setup)];
    this.#squares.naming(() => this.#native.check('rbk_sashay_set_up', ...inputs));
  }

  /**
   * Says what a move would do, or throws why it is illegal.
   * @param {string} move
   */
  check(move) {
    return this.#squares.naming(() => {
      const number = this.#native.number('rbk_game_read_move', this.#game, requireText(move));
      return this.#move(this.#native.get('move_info', 'rbk_game_check', this.#game, number));
    });
  }

  /** @param {string} move */
  play(move) {
    this.#change('play_text', requireText(move));
  }

  /** Takes back the last move or ending. */
  undo() {
    this.#change('undo');
  }

  /** The moves played, oldest first. */
  history() {
    return Array.from({ length: this.plies }, (_, ply) =>
      this.#move(this.#native.get('move_info', 'rbk_game_get_move', this.#game, ply)),
    );
  }

  /** @param {Side} side */
  offerDraw(side) {
    this.#change('offer_draw', this.#side(side));
  }

  /** @param {Side} side */
  acceptDraw(side) {
    this.#change('accept_draw', this.#side(side));
  }

  /** @param {Side} side */
  resign(side) {
    this.#change('resign', this.#side(side));
  }

  /**
   * @param {Outcome['result']} result
   * @param {'timeout' | 'abandonment' | 'adjudication'} ending
   */
  end(result, ending) {
    const native = this.#native;
    this.#change('end', native.keys('result').number(result), native.keys('ending').number(ending));
  }

  tags() {
    const tags = [];
    for (let name; (name = this.#native.string('rbk_game_tag_name', this.#game, tags.length));) {
      tags.push([name, this.#native.string('rbk_game_tag', this.#game, name)]);
    }
    return /** @type {Record<string, string>} */ (Object.fromEntries(tags));
  }

  /**
   * @param {string} name
   * @param {string | null} value Null removes the tag.
   */
  setTag(name, value) {
    this.#change('set_tag', requireText(name), value === null ? 0 : requireText(value));
  }

  /** The game as PGN, with every secret that it knows. */
  record() {
    return this.#native.text('rbk_game_write_record', this.#game, this.#side('referee'));
  }

  /** The game as compact bytes, with every secret that it knows. */
  save() {
    return this.#native.bytes('rbk_game_write_save', this.#game, this.#side('referee'));
  }

  /**
   * Counts the legal sequences of `depth` moves.
   * @param {number} depth
   */
  perft(depth) {
    const plies = exactly('uint32_t', 'depth', depth);
    return this.#native.outputs(1, 'rbk_game_perft', this.#game, plies)[0];
  }

  /**
   * A bot's choice for the side to move. It blocks while it thinks, so a page asks in a worker.
   * @param {BotOptions} [options]
   */
  botMove(options) {
    const move = this.#native.number('rbk_bot_choose_move', this.#game, this.#bot(options));
    return this.#moveText(move);
  }

  /**
   * Whether a bot that plays `side` would take a draw now.
   * @param {Side} side
   * @param {BotOptions} [options]
   */
  botAcceptsDraw(side, options) {
    const inputs = [this.#game, this.#side(side), this.#bot(options)];
    return this.#native.number('rbk_bot_answer_offer', ...inputs) === 1;
  }

  get #game() {
    return this.#handle.address;
  }

  #info() {
    return this.#native.get('game_info', 'rbk_game_get_info', this.#game);
  }

  /**
   * @param {string} query
   * @param {...Argument} inputs
   */
  #call(query, ...inputs) {
    return this.#native.call(`rbk_game_${query}`, this.#game, ...inputs);
  }

  /**
   * @param {string} verb
   * @param {...Argument} inputs
   */
  #change(verb, ...inputs) {
    this.#squares.naming(() => this.#native.check(`rbk_game_${verb}`, this.#game, ...inputs));
  }

  /**
   * @param {System} system
   * @returns {number}
   */
  #as(system) {
    if (system !== this.system)
      throw new RulebookError('wrong-system', `This is no game of ${system}`);
    return this.#native.call(`rbk_${system}_of`, this.#game);
  }

  /** @param {Viewer} side */
  #side(side) {
    return this.#native.keys('side').number(side);
  }

  /** @param {number} side */
  #sideKey(side) {
    return this.#native.keys('side').key(side);
  }

  /** @param {number} bits */
  #sidesIn(bits) {
    return SIDES.filter((side) => bits & (1 << this.#side(side)));
  }

  /** @param {number} piece */
  #pieceName(piece) {
    return piece < 0 ? null : this.#native.string('rbk_game_piece_name', this.#game, piece);
  }

  /** @param {number} move */
  #moveText(move) {
    return this.#native.text('rbk_game_write_move', this.#game, move);
  }

  /** @param {BotOptions} [options] */
  #bot({ level = 'medium', seed, nodes = 0 } = {}) {
    const number = this.#native.keys('bot_level').number(level);
    return this.#native.pack('bot_options', { level: number, seed: seedOf(seed), nodes });
  }

  /**
   * @param {Fields} info
   * @returns {Move}
   */
  #move(info) {
    const { names } = this.#squares;
    return {
      move: this.#moveText(info.move),
      notation: info.notation,
      side: /** @type {Side} */ (this.#sideKey(info.side)),
      piece: this.#pieceName(info.piece),
      kind: /** @type {Move['kind']} */ (this.#native.keys('sashay_kind').key(info.kind)),
      path: info.path.slice(0, info.pathLength).map((/** @type {number} */ at) => names[at]),
      captured: this.#squares.namesIn(info.captured),
      flags: /** @type {Move['flags']} */ (
        this.#native.keys('RBK_MOVE_REQUESTS').keysIn(info.flags)
      ),
    };
  }
}
