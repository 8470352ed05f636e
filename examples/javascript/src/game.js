import { bitOf, bytesOf, countArguments, mustBe } from './arguments.js';
import { optionsOf, requireList, seedOf } from './arguments.js';
import { Board } from './board.js';
import { RulebookError } from './error.js';
import { LIMITS } from './generated/tables.js';
import { Handle, addressOf } from './native/handle.js';
import { KEYS, SIDES, VIEWERS } from './native/keys.js';
import { uint64_t } from './native/integers.js';
import { Search } from './search.js';
import { botOf } from './thinking.js';

/** @import {Native} from './native/native.js' */
/** @import * as T from './types.js' */

const ANALYSIS_NODES = 200_000;

/** A game of Magister or Sashay, or one viewer's view of it. */
export class Game extends Handle {
  #native;
  #c;
  #board;

  static {
    countArguments(this);
  }

  /**
   * Use `Rulebook.newGame` or `Rulebook.loadGame`.
   * @param {Native} native
   * @param {number} address
   */
  constructor(native, address) {
    super(native, address, native.c.rbk_game_free);
    this.#native = native;
    this.#c = native.c;
    this.#board = Board.of(native, this.#info.system);
    /** @readonly */
    this.system = this.#board.system;
    /** @readonly */
    this.files = this.#board.files;
    /** @readonly */
    this.ranks = this.#board.ranks;
  }

  // Copying and restarting

  clone() {
    return new Game(this.#native, this.#c.rbk_game_clone(this.#game));
  }

  /**
   * A new game made of what `viewer` may know.
   * @param {T.Viewer} viewer
   */
  view(viewer) {
    return new Game(this.#native, this.#c.rbk_game_view(this.#game, VIEWERS.number(viewer)));
  }

  /**
   * A full game that agrees with all that this view knows. Each possible Spy is equally likely.
   * @param {T.Seed} [seed]
   */
  sample(seed) {
    const [view, random] = [this.#game, seedOf(seed)];
    const world = this.#c.rbk_game_new(KEYS.system.number(this.system), null);
    const game = new Game(this.#native, world);
    this.#c.rbk_game_sample(view, random, world);
    return game;
  }

  /**
   * Starts again from a position, with no setup step.
   * @param {string} position
   */
  setPosition(position) {
    this.#board.naming(() => this.#c.rbk_game_set_position(this.#game, position));
  }

  /**
   * Returns to the start. A game that began with setups waits for new ones, unless it is given
   * `randomSetups` or a `seed` for them.
   * @param {{randomSetups?: boolean, seed?: T.Seed}} [options]
   */
  reset(options) {
    const { seed, randomSetups = seed !== undefined } = optionsOf(options, [
      'randomSetups',
      'seed',
    ]);
    const isRandom = bitOf('randomSetups', randomSetups);
    if (!isRandom && seed !== undefined) throw mustBe('randomSetups', 'true for a seed', false);
    this.#c.rbk_game_reset(this.#game, isRandom ? seedOf(seed) : null);
  }

  // Looking

  /** Whose view this is; `referee` for a full game. */
  get viewer() {
    return VIEWERS.key(this.#info.viewer);
  }

  get turn() {
    return SIDES.key(this.#c.rbk_game_turn(this.#game));
  }

  get plies() {
    return this.#c.rbk_game_plies(this.#game);
  }

  /** The plies that count towards the house rule `quiet-limit`. */
  get quietPlies() {
    return this.#c.rbk_game_quiet_plies(this.#game);
  }

  /** 1, unless the starting position gave another. */
  get firstMoveNumber() {
    return this.#info.firstMoveNumber;
  }

  /** Starts at 1 and rises with every change. See `submit`. */
  get revision() {
    return Number(this.#c.rbk_game_revision(this.#game));
  }

  /** Of the pieces and the side to move. It covers every Spy that this game or view knows. */
  get hash() {
    return this.#c.rbk_game_hash(this.#game);
  }

  /** @returns {T.Outcome | null} Null while the game goes on. */
  get outcome() {
    const result = KEYS.result.key(this.#c.rbk_game_result(this.#game));
    if (result === 'ongoing') return null;
    const ending = KEYS.ending.key(this.#c.rbk_game_ending(this.#game));
    return { result, ending, text: this.#c.rbk_game_describe_result(this.#game) };
  }

  /** The sides whose setup is not in. */
  get awaited() {
    return sidesIn(this.#info.awaited);
  }

  /** The sides whose draw offer stands. */
  get offers() {
    return sidesIn(this.#info.offers);
  }

  /** The side whose draw request is pending. */
  get requester() {
    return SIDES.find(this.#info.requester);
  }

  /** @returns {Record<string, string>} The options that are not at their default. */
  get options() {
    const words = this.#c.rbk_game_write_options(this.#game).split(' ');
    return Object.fromEntries(words.filter(Boolean).map((word) => word.split('=')));
  }

  /**
   * The position as text.
   * @param {T.Viewer} [viewer] Whose knowledge to give. A running Sashay game needs one.
   */
  position(viewer) {
    return this.#c.rbk_game_write_position(this.#game, this.#viewerOf(viewer));
  }

  /**
   * In the order of their squares.
   * @param {T.Viewer} [viewer] Whose knowledge to give. A running Sashay game needs one.
   */
  pieces(viewer) {
    const board = this.#board;
    const sets = this.#c.rbk_game_list_pieces(this.#game, this.#viewerOf(viewer));
    const pieces = sets.flatMap((set, index) => {
      const [side, piece] = [Math.floor(index / board.pieceCount), index % board.pieceCount];
      return board.squaresIn(set).map((square) => board.piece(square, side, piece));
    });
    return pieces.sort((a, b) => board.square(a.square) - board.square(b.square));
  }

  /**
   * @param {string} square
   * @param {T.Viewer} [viewer] Whose knowledge to give. A running Sashay game needs one.
   */
  pieceAt(square, viewer) {
    const at = this.#board.square(square);
    const [piece, side] = this.#c.rbk_game_piece_at(this.#game, this.#viewerOf(viewer), at);
    return piece < 0 ? null : this.#board.piece(square, side, piece);
  }

  /**
   * Magister: the squares whose pieces of `side` attack `square`.
   * @param {T.Side} side
   * @param {string} square
   */
  attackers(side, square) {
    const magister = this.#c.rbk_magister_of(this.#as('magister'));
    const at = this.#board.square(square);
    return this.#board.squaresIn(this.#c.rbk_magister_attackers(magister, SIDES.number(side), at));
  }

  /**
   * Sashay: the squares that can hold `side`'s Spy, for all that this game or view knows.
   * @param {T.Side} side
   */
  suspects(side) {
    const sashay = this.#c.rbk_sashay_of(this.#as('sashay'));
    return this.#board.squaresIn(this.#c.rbk_sashay_suspects(sashay, SIDES.number(side)));
  }

  // Playing

  /**
   * Sashay: places one side's pieces.
   * @param {T.Side} side
   * @param {string} setup
   */
  setUp(side, setup) {
    const sashay = this.#c.rbk_sashay_of(this.#as('sashay'));
    this.#board.naming(() => this.#c.rbk_sashay_set_up(sashay, SIDES.number(side), setup));
  }

  /** Every legal move: `b1c3`, and where they apply `a3a4=` and `accept`. */
  moves() {
    return this.#board.moveTexts(this.#c.rbk_game_list_moves(this.#game));
  }

  /** @param {string} from */
  destinations(from) {
    const square = this.#board.square(from);
    return this.#board.squaresIn(this.#c.rbk_game_destinations(this.#game, square));
  }

  /**
   * Says what a move would do, or throws why it is illegal.
   * @param {string} move
   */
  check(move) {
    return this.#board.move(this.#preview(move));
  }

  /**
   * Plays a move, and says what it did.
   * @param {string} move
   */
  play(move) {
    const info = this.#preview(move);
    this.playAction(info.move);
    return this.#board.move(info);
  }

  /**
   * `play` for servers. It also refuses a move out of turn, and one that was chosen before the
   * latest change.
   * @param {T.Side} side Take it from the connection, never from the message.
   * @param {string} move
   * @param {number} revision The last that the player was sent.
   */
  submit(side, move, revision) {
    if (uint64_t('revision', revision) !== BigInt(this.revision) || side !== this.turn) {
      // This is refused for its sender or its age, whatever the move would mean here.
      this.#c.rbk_game_submit(this.#game, SIDES.number(side), 0, revision);
    }
    return this.play(move);
  }

  /** Takes back the last move or ending. */
  undo() {
    this.#c.rbk_game_undo(this.#game);
  }

  /** The moves played, oldest first. */
  history() {
    return Array.from({ length: this.plies }, (_, ply) =>
      this.#board.move(this.#c.rbk_game_get_move(this.#game, ply)),
    );
  }

  /**
   * A move in words, with the pieces that it captures and the end that it brings about.
   * @param {string | number} move One to try now, or the index of one in `history`.
   */
  consequences(move) {
    const isPast = typeof move === 'number';
    const info = isPast ? this.#c.rbk_game_get_move(this.#game, move) : this.#preview(move);
    return this.#board.consequences(info);
  }

  /** @param {T.Side} side */
  offerDraw(side) {
    this.#c.rbk_game_offer_draw(this.#game, SIDES.number(side));
  }

  /** @param {T.Side} side */
  acceptDraw(side) {
    this.#c.rbk_game_accept_draw(this.#game, SIDES.number(side));
  }

  /** @param {T.Side} side */
  resign(side) {
    this.#c.rbk_game_resign(this.#game, SIDES.number(side));
  }

  /**
   * @param {T.Outcome['result']} result
   * @param {'timeout' | 'abandonment' | 'adjudication'} ending
   */
  end(result, ending) {
    this.#c.rbk_game_end(this.#game, KEYS.result.number(result), KEYS.ending.number(ending));
  }

  // Records and saves

  /**
   * The game as PGN.
   * @param {T.Viewer} [viewer] Whose knowledge to give. A running Sashay game needs one.
   */
  record(viewer) {
    return this.#c.rbk_game_write_record(this.#game, this.#viewerOf(viewer));
  }

  /**
   * The game as compact bytes.
   * @param {T.Viewer} [viewer] Whose knowledge to give. A running Sashay game needs one.
   * @returns {T.Bytes}
   */
  save(viewer) {
    return this.#c.rbk_game_write_save(this.#game, this.#viewerOf(viewer));
  }

  /**
   * Replaces everything with a save of the same system, as a client does on each update.
   * @param {ArrayBuffer | ArrayBufferView} save
   */
  loadSave(save) {
    this.#c.rbk_game_load_save(this.#game, bytesOf(save));
  }

  /**
   * Replaces everything with the first game of a record.
   * @param {T.Data} record
   */
  loadRecord(record) {
    this.#board.naming(() => this.#c.rbk_game_load_record(this.#game, bytesOf(record), null));
  }

  /**
   * What was doubtful in the record that this was loaded from.
   * @returns {T.Warning[]}
   */
  warnings() {
    return Array.from({ length: this.#c.rbk_game_warning_count(this.#game) }, (_, index) => {
      const { reason, message, line, column } = this.#c.rbk_game_get_warning(this.#game, index);
      return { reason, message, line, column };
    });
  }

  /** @returns {Record<string, string>} */
  tags() {
    const tags = [];
    for (let name; (name = this.#c.rbk_game_tag_name(this.#game, tags.length));) {
      tags.push([name, this.#c.rbk_game_tag(this.#game, name)]);
    }
    return Object.fromEntries(tags);
  }

  /**
   * @param {string} name
   * @param {string | null} value Null removes the tag.
   */
  setTag(name, value) {
    this.#c.rbk_game_set_tag(this.#game, name, value);
  }

  // Annotations

  /** Whether it has any comment, glyph or variation. */
  get hasAnnotations() {
    return this.#c.rbk_game_has_annotations(this.#game) === 1;
  }

  clearAnnotations() {
    this.#c.rbk_game_clear_annotations(this.#game);
  }

  /**
   * A move of the game's tree. In the main line a node's id is its ply, and 0 is the start.
   * @param {number} id
   * @returns {T.GameNode}
   */
  node(id) {
    const [c, game] = [this.#c, this.#game];
    const { flags, parent, next, alternative, ply, moveNumber } = c.rbk_game_get_node(game, id);
    const facts = KEYS.nodeFlag.keysIn(flags);
    const info = id && !facts.includes('unplayable') ? c.rbk_game_get_node_move(game, id) : null;
    const children = [];
    for (let child = next; child >= 0; child = c.rbk_game_get_node(game, child).alternative) {
      children.push(child);
    }
    return {
      id,
      parent: parent < 0 ? null : parent,
      next: next < 0 ? null : next,
      alternative: alternative < 0 ? null : alternative,
      children,
      ply,
      moveNumber,
      isMainLine: facts.includes('main-line'),
      isUnplayable: facts.includes('unplayable'),
      move: info && this.#board.move(info),
      consequences: info && this.#board.consequences(info),
      comment: c.rbk_game_write_comment(game, id, KEYS.comment.number('after')),
      commentBefore: c.rbk_game_write_comment(game, id, KEYS.comment.number('before')),
      glyphs: [...c.rbk_game_list_glyphs(game, id)],
    };
  }

  /**
   * A new game that has been played up to a node, without annotations.
   * @param {number} node
   */
  cloneAt(node) {
    return new Game(this.#native, this.#c.rbk_game_clone_at(this.#game, node));
  }

  /**
   * @param {number} node
   * @param {string | null} text Null or blank deletes the comment.
   * @param {T.CommentPlace} [place] `after` the move by default.
   */
  setComment(node, text, place) {
    const where = KEYS.comment.number(place === undefined ? 'after' : place);
    this.#c.rbk_game_set_comment(this.#game, node, where, text);
  }

  /**
   * @param {number} node
   * @param {readonly (number | T.Glyph)[]} glyphs PGN's numbers, or the keys of the first six.
   */
  setGlyphs(node, glyphs) {
    const numbers = requireList('glyphs', glyphs).map((glyph) =>
      typeof glyph === 'string' ? KEYS.glyph.number(glyph) : glyph,
    );
    this.#c.rbk_game_set_glyphs(this.#game, node, numbers);
  }

  /**
   * Adds a move after a node, and returns its own. At the end of a line it continues that line,
   * the main line included; elsewhere it starts a variation.
   * @param {number} node
   * @param {string} move
   */
  addMove(node, move) {
    const there = this.cloneAt(node);
    try {
      const action = there.actionOf(move);
      return this.#board.naming(() => this.#c.rbk_game_add_move(this.#game, node, action));
    } finally {
      there.free();
    }
  }

  /**
   * Swaps a node's variation with the line that it replaces, and returns the node's new id.
   * @param {number} node
   */
  promoteVariation(node) {
    return this.#c.rbk_game_promote_variation(this.#game, node);
  }

  /**
   * Deletes a node outside the main line, and all that follows it.
   * @param {number} node
   */
  deleteVariation(node) {
    this.#c.rbk_game_delete_variation(this.#game, node);
  }

  // Harnesses

  /** Actions are moves as dense numbers, from 0 up to this. */
  get actionCount() {
    return this.#board.actionCount;
  }

  /** `moves`, as numbers. */
  actions() {
    return this.#c.rbk_game_list_moves(this.#game);
  }

  /** @param {string} move */
  actionOf(move) {
    if (typeof move !== 'string') throw mustBe('A move', 'a string such as "b1c3"', move);
    return this.#board.naming(() => this.#c.rbk_game_read_move(this.#game, move));
  }

  /** @param {number} action */
  moveOf(action) {
    return this.#c.rbk_game_write_move(this.#game, action);
  }

  /**
   * The fastest way to play one move.
   * @param {number} action
   */
  playAction(action) {
    this.#board.naming(() => this.#c.rbk_game_play(this.#game, action));
  }

  /**
   * An action's number on the board turned to the side to move, and likewise back again.
   * @param {number} action
   */
  turnedAction(action) {
    return this.#c.rbk_game_turned_move(this.#game, action);
  }

  /**
   * A byte for each action: 1 if it is legal.
   * @param {{turned?: boolean}} [options]
   * @returns {T.Bytes}
   */
  mask(options) {
    const isTurned = KEYS.planeFlag.chosen(optionsOf(options, ['turned']));
    if (isTurned) return this.#c.rbk_game_write_turned_mask(this.#game);
    return this.#c.rbk_game_write_mask(this.#game);
  }

  /**
   * The board as planes with a byte for each square: one for each of White's kinds of piece, then
   * Black's, then one that is all 1 when Black is to move.
   * @param {T.Viewer} viewer
   * @param {T.PlaneOptions} [options]
   * @returns {T.Bytes}
   */
  planes(viewer, options) {
    const flags = KEYS.planeFlag.chosen(optionsOf(options, KEYS.planeFlag.all));
    return this.#c.rbk_game_write_planes(this.#game, VIEWERS.number(viewer), flags);
  }

  /**
   * Plays random moves on a scratch position, and says how that ended.
   * @param {{seed?: T.Seed, maxPlies?: number}} [options]
   * @returns {T.Playout}
   */
  playout(options) {
    const { seed, maxPlies = LIMITS.maxPlies } = optionsOf(options, ['seed', 'maxPlies']);
    const { result, ending, plies } = this.#c.rbk_game_playout(
      this.#game,
      seedOf(seed),
      maxPlies,
    )[1];
    return { result: KEYS.result.key(result), ending: KEYS.ending.key(ending), plies };
  }

  /**
   * Counts the legal sequences of `depth` moves.
   * @param {number} depth
   */
  perft(depth) {
    return this.#c.rbk_game_perft(this.#game, depth);
  }

  // Bots. These block while they think: a page asks in a worker, or uses a `Search`.

  /**
   * A bot's choice for the side to move.
   * @param {T.BotOptions} [options]
   */
  botMove(options) {
    return this.#board.moveText(this.#c.rbk_bot_choose_move(this.#game, botOf(options)));
  }

  /**
   * Whether a bot that plays `side` would take a draw now.
   * @param {T.Side} side
   * @param {T.BotOptions} [options]
   */
  botAcceptsDraw(side, options) {
    return this.#c.rbk_bot_answer_offer(this.#game, SIDES.number(side), botOf(options)) === 1;
  }

  /**
   * The best lines. Without a `level`, `nodes` or `depth` it looks at 200,000 positions.
   * @param {T.SearchOptions} [options]
   */
  analyse(options) {
    const search = new Search(this.#native);
    try {
      search.start(this, options);
      const hasLimit = options?.level || options?.nodes || options?.depth;
      search.think(hasLimit ? Number.MAX_SAFE_INTEGER : ANALYSIS_NODES);
      return search.lines();
    } finally {
      search.free();
    }
  }

  get #game() {
    return addressOf(this.#native, this);
  }

  get #info() {
    return this.#c.rbk_game_get_info(this.#game);
  }

  /**
   * The viewer may be left out only where that gives no secret away.
   * @param {T.Viewer | undefined} viewer
   */
  #viewerOf(viewer) {
    if (viewer !== undefined) return VIEWERS.number(viewer);
    this.#c.rbk_game_check_no_viewer(this.#game);
    return VIEWERS.number('referee');
  }

  /** @param {T.System} system */
  #as(system) {
    if (system === this.system) return this.#game;
    throw new RulebookError('wrong-system', `This is no game of ${system}`);
  }

  /** @param {string} move */
  #preview(move) {
    const action = this.actionOf(move);
    return this.#board.naming(() => this.#c.rbk_game_check(this.#game, action));
  }
}

/** @param {number} bits */
function sidesIn(bits) {
  return SIDES.all.filter((side) => bits & (1 << SIDES.number(side)));
}
