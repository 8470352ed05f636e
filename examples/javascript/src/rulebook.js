import { bytesOf, countArguments, countOf, mustBe } from './arguments.js';
import { optionsOf, requireObject, seedOf } from './arguments.js';
import { Batch } from './batch.js';
import { Board, SYSTEMS } from './board.js';
import { Cards } from './cards.js';
import { DeckList } from './deck-list.js';
import { DuelSearch } from './duel-search.js';
import { Duel } from './duel.js';
import { RulebookError } from './error.js';
import { Game } from './game.js';
import { LIMITS } from './generated/tables.js';
import { Block, addressOf, requireHandle } from './native/handle.js';
import { KEYS, SIDES } from './native/keys.js';
import { COLUMNS, ITEM_KINDS } from './observation.js';
import { Search } from './search.js';
import { Table } from './table.js';
import { eventKindOf } from './translator.js';

/** @import {rbk_bookmark} from './generated/functions.js' */
/** @import {Native} from './native/native.js' */
/** @import * as T from './types.js' */

/** The library, which `load` gives. */
export class Rulebook {
  #native;
  #c;

  static {
    countArguments(this);
  }

  /**
   * Use `load`.
   * @param {Native} native
   * @param {object} module
   */
  constructor(native, module) {
    this.#native = native;
    this.#c = native.c;
    /** @readonly */
    this.version = String(native.c.rbk_version_string());
    /**
     * The bots' levels, weakest first.
     * @readonly
     * @type {T.Level[]}
     */
    this.levels = KEYS.botLevel.all;
    /**
     * C's limits, such as `maxPlies` and `masteryMaxCards`.
     * @readonly
     */
    this.limits = Object.freeze(LIMITS);
    /**
     * The number of each column of a duel's observation. `columns` is the length of a row.
     * @readonly
     */
    this.columns = COLUMNS;
    /**
     * The numbers in the `kind` column of an observation's items.
     * @readonly
     */
    this.itemKinds = ITEM_KINDS;
    /**
     * The compiled `WebAssembly.Module`. Post it to a worker, and give it to `load` there.
     * @readonly
     */
    this.module = module;
  }

  /**
   * Seeded numbers, the same as C's on every platform. Each call gives one below its `bound`.
   * @param {T.Seed} [seed]
   * @returns {(bound: number) => number}
   */
  random(seed) {
    let state = seedOf(seed);
    return (bound) => {
      const [number, next] = this.#c.rbk_random_below(state, bound);
      state = next;
      return number;
    };
  }

  // Board games

  /**
   * @param {T.System} system
   * @param {Record<string, string | number | undefined>} [options] Such as `{'move-limit': 200}`.
   */
  newGame(system, options) {
    const entries = Object.entries(options === undefined ? {} : requireObject('options', options));
    const words = entries.filter(([, value]) => value !== undefined).map(optionWord);
    const address = this.#c.rbk_game_new(KEYS.system.number(system), words.join(' '));
    return new Game(this.#native, address);
  }

  /**
   * Says what a save, or the first game of a record, belongs to.
   * @param {T.Data} data
   * @returns {{system: T.SystemKey, format: T.Format}}
   */
  peek(data) {
    const [system, format] = this.#c.rbk_peek(bytesOf(data), 0);
    return { system: KEYS.system.key(system), format: KEYS.format.key(format) };
  }

  /**
   * Loads a save, or the first game of a record, and checks every move.
   * @param {T.Data} data
   * @param {T.ReadOptions} [options]
   */
  loadGame(data, options) {
    return new Game(this.#native, this.#c.rbk_read_game(bytesOf(data), {}, assumed(options))[1]);
  }

  /**
   * Goes through a file of games. A faulty one is given with its error, and spoils no other.
   * @param {T.Data} data
   * @param {T.ReadOptions} [options]
   * @returns {Generator<T.Reading, void, undefined>}
   */
  readGames(data, options) {
    return readings(this.#native, bytesOf(data), assumed(options));
  }

  /**
   * Returns the advice on a Sashay setup, or throws why it is illegal.
   * @param {T.Side} side
   * @param {string} setup
   * @returns {T.Advice}
   */
  checkSetup(side, setup) {
    const board = Board.of(this.#native, SYSTEMS.number('sashay'));
    const advice = board.naming(() => this.#c.rbk_sashay_check_setup(SIDES.number(side), setup));
    return { openFiles: board.filesIn(advice.openFiles), exposed: board.squaresIn(advice.exposed) };
  }

  /**
   * A random Sashay setup that follows the advice.
   * @param {T.Side} side
   * @param {T.Seed} [seed] Who knows it knows the Spy.
   */
  botSetup(side, seed) {
    return this.#c.rbk_bot_write_setup(SIDES.number(side), seedOf(seed));
  }

  /**
   * One of all the legal Sashay setups, each equally likely.
   * @param {T.Side} side
   * @param {T.Seed} [seed] Who knows it knows the Spy.
   */
  randomSetup(side, seed) {
    return this.#c.rbk_sashay_write_random_setup(SIDES.number(side), seedOf(seed));
  }

  /** @param {{memory?: number}} [options] In bytes; 16 MiB by default. */
  newSearch(options) {
    return new Search(this.#native, countOf('memory', optionsOf(options, ['memory']).memory));
  }

  /**
   * @param {Iterable<Game>} games Distinct full games of one system.
   * @param {T.BatchOptions} [options]
   */
  newBatch(games, options) {
    return new Batch(this.#native, games, options);
  }

  /**
   * The number that stands for a name in a duel's observation, the same in every release.
   * @param {string} name
   */
  nameCode(name) {
    return this.#native.c.rbk_duel_name_code(name);
  }

  // Masteries

  /** @param {T.TableOptions} [options] */
  newTable(options) {
    const {
      players,
      firstPlayer,
      flags = [],
    } = optionsOf(options, ['players', 'firstPlayer', 'flags']);
    const address = this.#c.rbk_mastery_new({
      players: countOf('players', players),
      firstPlayer: countOf('firstPlayer', firstPlayer),
      flags: KEYS.masteryFlag.bits(flags),
    });
    return new Table(this.#native, address);
  }

  /** @param {ArrayBuffer | ArrayBufferView} save */
  loadTable(save) {
    const address = this.#c.rbk_mastery_new(null);
    try {
      this.#c.rbk_mastery_load_save(address, bytesOf(save));
    } catch (error) {
      this.#c.rbk_mastery_free(address);
      throw error;
    }
    return new Table(this.#native, address);
  }

  /**
   * Compiles cards written as text. A fault is thrown with its `line` and `column`.
   * @param {T.Data} text
   * @param {{script?: boolean}} [options] A script may hold commands as well as definitions.
   */
  compileCards(text, options) {
    const flags = KEYS.cardsFlag.chosen(optionsOf(options, KEYS.cardsFlag.all));
    return new Cards(this.#native, this.#c.rbk_cards_compile(bytesOf(text), flags));
  }

  /**
   * Each form of the cards' language, for help and completion in an editor.
   * @returns {T.CardForm[]}
   */
  cardForms() {
    const lines = this.#c.rbk_cards_write_forms().split('\n').filter(Boolean);
    return lines.map((line) => {
      const [group, pattern, summary] = line.split('\t');
      return { group, pattern, summary };
    });
  }

  /**
   * What is true of every event of one kind.
   * @param {T.EventKind} kind
   */
  eventKind(kind) {
    return eventKindOf(this.#native, KEYS.event.number(kind));
  }

  /**
   * Throws if a card may not be in that part of a deck list, as no mastery may.
   * @param {T.Deck} deck
   * @param {string} name
   */
  checkDeckCard(deck, name) {
    this.#c.rbk_mastery_check_deck_card(0, KEYS.deck.number(deck), name);
  }

  /**
   * @param {string} champion A full name, such as `Ciel, Loyal Valet`.
   * @param {string} bonus Such as `Ciel`.
   */
  nameHasBonus(champion, bonus) {
    return this.#c.rbk_name_has_bonus(champion, bonus) === 1;
  }

  /**
   * The power that Servile Possessions adds.
   * @param {number} omens
   */
  omenPower(omens) {
    return this.#c.rbk_omen_power(omens);
  }

  /**
   * The cards that Servile Possessions draws.
   * @param {number} omens
   */
  omenDraws(omens) {
    return this.#c.rbk_omen_draws(omens);
  }

  /** @param {T.Direction} direction */
  clockwise(direction) {
    return KEYS.direction.key(this.#c.rbk_direction_clockwise(KEYS.direction.number(direction)));
  }

  /** @param {T.Direction} direction */
  opposite(direction) {
    return KEYS.direction.key(this.#c.rbk_direction_opposite(KEYS.direction.number(direction)));
  }

  /**
   * @param {T.Direction} direction
   * @param {T.Direction} other
   */
  isAdjacent(direction, other) {
    const [one, two] = [direction, other].map((key) => KEYS.direction.number(key));
    return this.#c.rbk_direction_is_adjacent(one, two) === 1;
  }

  // Deck lists and duels

  /**
   * Compiles the printed cards, and reads the deck lists, that come with the package. Their texts
   * are a module of their own, so a program that never calls this does not download them.
   * @returns {Promise<T.Shipped>}
   */
  async loadShipped() {
    const files = await import('./shipped.js');
    const texts = { cards: Object.values(files.cards).join('\n'), decks: { ...files.decks } };
    const cards = this.compileCards(texts.cards);
    const lists = Object.entries(texts.decks);
    const decks = lists.map(([name, list]) => [name, this.readDeck(list, cards)]);
    return { cards, decks: Object.fromEntries(decks), texts };
  }

  /**
   * Reads a deck list as players export or type it. One with faults is still read.
   * @param {T.Data} list
   * @param {Cards} cards Where its names are looked up.
   */
  readDeck(list, cards) {
    const text = requireHandle(this.#native, Cards, cards);
    return new DeckList(this.#native, this.#c.rbk_deck_read(text, bytesOf(list)), cards);
  }

  /**
   * Shuffles the decks of players 1 and 2, which were read with the same cards, and runs to the
   * first choice.
   * @param {DeckList} deck1
   * @param {DeckList} deck2
   * @param {T.DuelOptions} [options]
   */
  newDuel(deck1, deck2, options) {
    const given = optionsOf(options, ['seed', 'firstPlayer', 'flags']);
    const [one, two] = [deck1, deck2].map((deck, index) => {
      if (deck instanceof DeckList) return addressOf(this.#native, deck);
      const wanted = 'from readDeck(), or one of the decks of loadShipped()';
      throw mustBe(`Player ${index + 1}'s deck`, wanted, deck);
    });
    const { flags = [] } = given;
    const text = requireHandle(this.#native, Cards, deck1.cards);
    const address = this.#c.rbk_duel_new(text, one, two, seedOf(given.seed), {
      firstPlayer: countOf('firstPlayer', given.firstPlayer),
      flags: KEYS.masteryFlag.only('may-2026', 'august-2026', 'reasons').bits(flags),
    });
    return new Duel(this.#native, address);
  }

  /**
   * Starts a duel on a copy of a table that has been laid out.
   * @param {Table} table
   * @param {{start?: T.DuelStart}} [options] `mid-game` by default.
   */
  duelFromTable(table, options) {
    const { start = 'mid-game' } = optionsOf(options, ['start']);
    const laidOut = requireHandle(this.#native, Table, table);
    const address = this.#c.rbk_duel_from_table(laidOut, KEYS.duelStart.number(start));
    return new Duel(this.#native, address);
  }

  /**
   * Loads a saved duel or view. Undo stops there.
   * @param {ArrayBuffer | ArrayBufferView} save
   */
  loadDuel(save) {
    return new Duel(this.#native, this.#c.rbk_duel_read_save(bytesOf(save)));
  }

  /** The duel's bot, for thinking in slices. */
  newDuelSearch() {
    return new DuelSearch(this.#native);
  }
}

/** @param {[string, unknown]} option */
function optionWord([name, value]) {
  // The options are one text in C, where a space would start another.
  const word = `${name}=${String(value)}`;
  const isPlain = typeof value === 'string' || typeof value === 'number';
  if (isPlain && /^[\w-]+=[\w-]+$/.test(word)) return word;
  throw mustBe(`The option "${name}"`, 'one word or a whole number', value);
}

/** @param {T.ReadOptions} [options] */
function assumed(options) {
  const { system } = optionsOf(options, ['system']);
  return system === undefined ? 0 : SYSTEMS.number(system);
}

/**
 * @param {Native} native
 * @param {Uint8Array} bytes
 * @param {number} system
 * @returns {Generator<T.Reading, void, undefined>}
 */
function* readings(native, bytes, system) {
  // The file is copied in once, and not for each game.
  const file = new Block(native, bytes.length);
  try {
    native.memory.setArray('uint8_t', 'data', file.address, bytes);
    /** @type {Partial<rbk_bookmark>} */
    let bookmark = {};
    for (let index = 0; Number(bookmark.offset ?? 0) < bytes.length; index++) {
      const { offset: before = 0n, lines = 0 } = bookmark;
      const [after, outcome] = readOne(native, file, bookmark, system);
      const [start, end] = [Number(after.recordStart), Number(after.recordEnd)];
      const lead = bytes.subarray(Number(before), start).filter((byte) => byte === 10).length;
      const text = new TextDecoder().decode(bytes.subarray(start, end));
      bookmark = after;
      yield { index, line: lines + lead + 1, text, ...outcome };
    }
  } finally {
    file.free();
  }
}

/**
 * @param {Native} native
 * @param {Block} file
 * @param {Partial<rbk_bookmark>} bookmark
 * @param {number} system
 * @returns {[rbk_bookmark, {game: Game, error: null} | {game: null, error: RulebookError}]}
 */
function readOne(native, file, bookmark, system) {
  try {
    const [after, address] = native.c.rbk_read_game(file, bookmark, system);
    return [after, { game: new Game(native, address), error: null }];
  } catch (error) {
    if (!(error instanceof RulebookError)) throw error;
    return [native.c.rbk_skip_game(file, bookmark), { game: null, error }];
  }
}
