import { countArguments, countOf, mustBe, optionsOf, seedOf } from './arguments.js';
import { numberOf, wordOf } from './duel-moves.js';
import { DuelSearch } from './duel-search.js';
import { Handle, addressOf, requireHandle } from './native/handle.js';
import { uint32_t } from './native/integers.js';
import { KEYS } from './native/keys.js';
import { observe } from './observation.js';
import { Table } from './table.js';
import { botOf } from './thinking.js';
import { readAlone } from './translator.js';

/** @import {Native} from './native/native.js' */
/** @import * as T from './types.js' */

/**
 * A whole game of Grand Archive between players 1 and 2, or one viewer's view of one. A move is one
 * word, which means the same on its clones and saves, and on the view of the player to move.
 */
export class Duel extends Handle {
  #native;
  #c;

  static {
    countArguments(this);
  }

  /**
   * Use `Rulebook.newDuel`, `Rulebook.duelFromTable` or `Rulebook.loadDuel`.
   * @param {Native} native
   * @param {number} address
   */
  constructor(native, address) {
    super(native, address, native.c.rbk_duel_free);
    this.#native = native;
    this.#c = native.c;
  }

  // Copies, views and saves

  clone() {
    return new Duel(this.#native, this.#c.rbk_duel_clone(this.#duel));
  }

  /**
   * Overwrites another duel with this one, without its log and undo. It is the cheap copy.
   * @param {Duel} other
   */
  copyInto(other) {
    this.#c.rbk_duel_copy(this.#duel, requireHandle(this.#native, Duel, other));
  }

  /**
   * A duel made of what a viewer may know, which is safe to hand to them.
   * @param {T.DuelViewer} viewer
   * @returns {Duel}
   */
  view(viewer) {
    if (viewer === 'referee') return this.clone();
    if (viewer === 'spectator')
      return new Duel(this.#native, this.#c.rbk_duel_spectate(this.#duel));
    if (typeof viewer !== 'number') throw mustBe('viewer', '1, 2, spectator or referee', viewer);
    return new Duel(this.#native, this.#c.rbk_duel_view(this.#duel, viewer));
  }

  /**
   * A full duel that agrees with all that a player has seen. A view cannot make one.
   * @param {number} player
   * @param {T.Seed} [seed]
   */
  sample(player, seed) {
    const world = this.clone();
    try {
      this.#c.rbk_duel_sample(this.#duel, player, seedOf(seed), world.#duel);
    } catch (error) {
      world.free();
      throw error;
    }
    return world;
  }

  /**
   * The duel as compact bytes, with the texts of its cards.
   * @param {T.DuelViewer} [viewer] A running duel needs one, unless it is a view.
   * @returns {T.Bytes}
   */
  save(viewer) {
    return this.#seenBy(viewer, this.#c.rbk_duel_write_save);
  }

  // Looking

  /** The player to move, who need not be the turn player; 0 after the end. */
  get turn() {
    return this.#c.rbk_duel_turn(this.#duel);
  }

  /**
   * Whose view this is; `referee` for a full duel.
   * @returns {T.DuelViewer}
   */
  get viewer() {
    const { viewer, isView } = this.info();
    return viewer || (isView ? 'spectator' : 'referee');
  }

  /** It rises with every change, undoing included. */
  get revision() {
    return Number(this.#c.rbk_duel_revision(this.#duel));
  }

  /** @returns {T.DuelOutcome | null} Null while it goes on. */
  get outcome() {
    const number = this.#c.rbk_duel_result(this.#duel);
    const result = KEYS.duelResult.key(number);
    if (result === 'ongoing') return null;
    const ending = KEYS.duelEnding.key(this.#c.rbk_duel_ending(this.#duel));
    const text = this.#c.rbk_duel_describe_result(this.#duel);
    return { result, winner: result === 'draw' ? 0 : number, ending, text };
  }

  /** What the player to move is asked, as one English line, or after the end the result. */
  get question() {
    return this.#c.rbk_duel_describe_question(this.#duel);
  }

  /** @returns {T.DuelInfo} */
  info() {
    return readAlone(this.#native, 'rbk_duel_info', this.#c.rbk_duel_get_info(this.#duel));
  }

  /** A copy of its table as it stands. That of a view is a table's view. */
  table() {
    return new Table(this.#native, this.#c.rbk_mastery_clone(this.#c.rbk_duel_table(this.#duel)));
  }

  /**
   * The position as plain values. Cards go by their aliases.
   * @param {T.DuelViewer} [viewer] As for `save`.
   * @returns {Record<string, any>}
   */
  position(viewer) {
    return JSON.parse(this.#seenBy(viewer, this.#c.rbk_duel_write_position));
  }

  /**
   * A line for each event.
   * @param {T.DuelViewer} [viewer] As for `save`.
   * @param {{after?: number}} [options] Only those since that `lastEvent` of `info`.
   */
  log(viewer, options) {
    const { after = 0 } = optionsOf(options, ['after']);
    const text = this.#seenBy(viewer, (duel) => this.#c.rbk_duel_write_log(duel, after));
    return text.split('\n').slice(0, -1);
  }

  /**
   * What a viewer knows, as arrays of numbers for a learning agent. See `Rulebook.columns`.
   * @param {T.DuelViewer} viewer Player 1 or 2, or the spectator.
   * @param {T.ObservationOptions} [options]
   */
  observe(viewer, options) {
    return observe(this.#native, this.#duel, viewer, options);
  }

  /**
   * The list that a player began with. A view has only its own.
   * @param {number} player
   */
  deckText(player) {
    return this.#c.rbk_duel_write_deck(this.#duel, player);
  }

  // Playing

  /** The legal moves, of which there are none only after the end. */
  moves() {
    return this.#c.rbk_duel_list_moves(this.#duel).map((move) => wordOf(this.#native, move));
  }

  /**
   * Says what a move is, or throws why it is illegal.
   * @param {string} move
   * @returns {T.DuelMove}
   */
  check(move) {
    const number = numberOf(this.#native, move);
    const info = this.#c.rbk_duel_check(this.#duel, number);
    return {
      ...readAlone(this.#native, 'rbk_duel_move_info', info),
      move: wordOf(this.#native, number),
      text: this.#c.rbk_duel_describe_move(this.#duel, number),
    };
  }

  /**
   * Throws why the player to move cannot play a card or ability.
   * @param {T.Play} play By the ids of `table`.
   */
  checkPlay(play) {
    const { card = 0, ability = 0 } = optionsOf(play, ['card', 'ability']);
    this.#c.rbk_duel_check_play(this.#duel, card, ability);
  }

  /**
   * Throws why the player to move cannot attack with a unit.
   * @param {number} unit
   */
  checkAttack(unit) {
    this.#c.rbk_duel_check_attack(this.#duel, unit);
  }

  /**
   * Plays a move, and runs to the next choice.
   * @param {string} move
   */
  play(move) {
    this.#c.rbk_duel_play(this.#duel, numberOf(this.#native, move));
  }

  /**
   * Plays a client's move, unless it is out of turn or the duel has left `revision`.
   * @param {number} player
   * @param {string} move
   * @param {number} revision
   */
  submit(player, move, revision) {
    this.#c.rbk_duel_submit(this.#duel, player, numberOf(this.#native, move), revision);
  }

  /** Takes back all of a half-made play, attack or choice. Nobody has learned of it. */
  takeBack() {
    this.#c.rbk_duel_take_back(this.#duel);
  }

  /** Takes back the last move or resignation. */
  undo() {
    this.#c.rbk_duel_undo(this.#duel);
  }

  /** @param {number} player Whoever is to move. */
  resign(player) {
    this.#c.rbk_duel_resign(this.#duel, player);
  }

  /**
   * Plays random moves on a copy, by default to the end.
   * @param {{seed?: T.Seed, maxMoves?: number}} [options]
   * @returns {T.DuelPlayout}
   */
  playout(options) {
    const { seed, maxMoves = 2 ** 32 - 1 } = optionsOf(options, ['seed', 'maxMoves']);
    const [, { result, ending, moves }] = this.#c.rbk_duel_playout(
      this.#duel,
      seedOf(seed),
      maxMoves,
    );
    return { result: KEYS.duelResult.key(result), ending: KEYS.duelEnding.key(ending), moves };
  }

  // Bots. These block while they think: a page asks in a worker, or uses a `DuelSearch`.

  /**
   * A bot's choice for the player to move. It uses only what they have seen and the two deck lists.
   * @param {T.BotOptions} [options]
   */
  botMove(options) {
    return wordOf(this.#native, this.#c.rbk_bot_choose_duel_move(this.#duel, botOf(options)));
  }

  /**
   * The best `lines` moves, one by default, each with its chance of winning.
   * @param {T.BotOptions & {lines?: number}} [options]
   */
  analyse(options) {
    const given = optionsOf(options, ['level', 'seed', 'nodes', 'lines']);
    const { lines, seed = given.level === undefined ? 0 : undefined, ...bot } = given;
    const count = uint32_t('lines', countOf('lines', lines)) || 1;
    const search = new DuelSearch(this.#native);
    try {
      search.start(this, { ...bot, seed });
      search.think(Number.MAX_SAFE_INTEGER);
      return search.lines().slice(0, count);
    } finally {
      search.free();
    }
  }

  get #duel() {
    return addressOf(this.#native, this);
  }

  /**
   * Reads the duel, or a view of it. The viewer may be left out only where that tells no secret.
   * @template Result
   * @param {T.DuelViewer | undefined} viewer
   * @param {(address: number) => Result} read
   */
  #seenBy(viewer, read) {
    if (viewer === undefined) this.#c.rbk_duel_check_no_viewer(this.#duel);
    if (viewer === undefined || viewer === 'referee') return read(this.#duel);
    const view = this.view(viewer);
    try {
      return read(view.#duel);
    } finally {
      view.free();
    }
  }
}
