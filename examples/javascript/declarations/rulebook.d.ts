// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/** @import {rbk_bookmark} from './generated/functions.js' */
/** @import {Native} from './native/native.js' */
/** @import * as T from './types.js' */
/** The library, which `load` gives. */
export class Rulebook {
    /**
     * Use `load`.
     * @param {Native} native
     * @param {object} module
     */
    constructor(native: Native, module: object);
    /** @readonly */
    readonly version: string;
    /**
     * The bots' levels, weakest first.
     * @readonly
     * @type {T.Level[]}
     */
    readonly levels: T.Level[];
    /**
     * C's limits, such as `maxPlies` and `masteryMaxCards`.
     * @readonly
     */
    readonly limits: Readonly<T.Limits>;
    /**
     * The number of each column of a duel's observation. `columns` is the length of a row.
     * @readonly
     */
    readonly columns: Readonly<{
        state: Readonly<Record<"decision" | "entry" | "phase" | "power" | "card" | "combat" | "items" | "moves" | "turn" | "turn-side" | "to-move" | "winner" | "label" | "least" | "most" | "picks" | "columns", number>>;
        players: Readonly<Record<"direction" | "deck" | "mastery" | "champion" | "material" | "hand" | "memory" | "field" | "graveyard" | "banishment" | "columns" | "empowerment", number>>;
        items: Readonly<Record<"name" | "side" | "zone" | "place" | "power" | "cost" | "ephemeral" | "token" | "face-down" | "rested" | "damage" | "target" | "level" | "life" | "label" | "columns" | "kind" | "parent" | "detail" | "amount" | "modes" | "last-place" | "pick" | "states" | "attacking" | "defending" | "retaliating", number>>;
        moves: Readonly<Record<"number" | "name" | "label" | "columns" | "kind" | "item", number>>;
    }>;
    /**
     * The numbers in the `kind` column of an observation's items.
     * @readonly
     */
    readonly itemKinds: Readonly<Record<"entry" | "card" | "effect" | "target" | "counters" | "known", number>>;
    /**
     * The compiled `WebAssembly.Module`. Post it to a worker, and give it to `load` there.
     * @readonly
     */
    readonly module: object;
    /**
     * Seeded numbers, the same as C's on every platform. Each call gives one below its `bound`.
     * @param {T.Seed} [seed]
     * @returns {(bound: number) => number}
     */
    random(seed?: T.Seed): (bound: number) => number;
    /**
     * @param {T.System} system
     * @param {Record<string, string | number | undefined>} [options] Such as `{'move-limit': 200}`.
     */
    newGame(system: T.System, options?: Record<string, string | number | undefined>): Game;
    /**
     * Says what a save, or the first game of a record, belongs to.
     * @param {T.Data} data
     * @returns {{system: T.SystemKey, format: T.Format}}
     */
    peek(data: T.Data): {
        system: T.SystemKey;
        format: T.Format;
    };
    /**
     * Loads a save, or the first game of a record, and checks every move.
     * @param {T.Data} data
     * @param {T.ReadOptions} [options]
     */
    loadGame(data: T.Data, options?: T.ReadOptions): Game;
    /**
     * Goes through a file of games. A faulty one is given with its error, and spoils no other.
     * @param {T.Data} data
     * @param {T.ReadOptions} [options]
     * @returns {Generator<T.Reading, void, undefined>}
     */
    readGames(data: T.Data, options?: T.ReadOptions): Generator<T.Reading, void, undefined>;
    /**
     * Returns the advice on a Sashay setup, or throws why it is illegal.
     * @param {T.Side} side
     * @param {string} setup
     * @returns {T.Advice}
     */
    checkSetup(side: T.Side, setup: string): T.Advice;
    /**
     * A random Sashay setup that follows the advice.
     * @param {T.Side} side
     * @param {T.Seed} [seed] Who knows it knows the Spy.
     */
    botSetup(side: T.Side, seed?: T.Seed): string;
    /**
     * One of all the legal Sashay setups, each equally likely.
     * @param {T.Side} side
     * @param {T.Seed} [seed] Who knows it knows the Spy.
     */
    randomSetup(side: T.Side, seed?: T.Seed): string;
    /** @param {{memory?: number}} [options] In bytes; 16 MiB by default. */
    newSearch(options?: {
        memory?: number;
    }): Search;
    /**
     * @param {Iterable<Game>} games Distinct full games of one system.
     * @param {T.BatchOptions} [options]
     */
    newBatch(games: Iterable<Game>, options?: T.BatchOptions): Batch;
    /**
     * The number that stands for a name in a duel's observation, the same in every release.
     * @param {string} name
     */
    nameCode(name: string): number;
    /** @param {T.TableOptions} [options] */
    newTable(options?: T.TableOptions): Table;
    /** @param {ArrayBuffer | ArrayBufferView} save */
    loadTable(save: ArrayBuffer | ArrayBufferView): Table;
    /**
     * Compiles cards written as text. A fault is thrown with its `line` and `column`.
     * @param {T.Data} text
     * @param {{script?: boolean}} [options] A script may hold commands as well as definitions.
     */
    compileCards(text: T.Data, options?: {
        script?: boolean;
    }): Cards;
    /**
     * Each form of the cards' language, for help and completion in an editor.
     * @returns {T.CardForm[]}
     */
    cardForms(): T.CardForm[];
    /**
     * What is true of every event of one kind.
     * @param {T.EventKind} kind
     */
    eventKind(kind: T.EventKind): T.EventKindInfo;
    /**
     * Throws if a card may not be in that part of a deck list, as no mastery may.
     * @param {T.Deck} deck
     * @param {string} name
     */
    checkDeckCard(deck: T.Deck, name: string): void;
    /**
     * @param {string} champion A full name, such as `Ciel, Loyal Valet`.
     * @param {string} bonus Such as `Ciel`.
     */
    nameHasBonus(champion: string, bonus: string): boolean;
    /**
     * The power that Servile Possessions adds.
     * @param {number} omens
     */
    omenPower(omens: number): number;
    /**
     * The cards that Servile Possessions draws.
     * @param {number} omens
     */
    omenDraws(omens: number): number;
    /** @param {T.Direction} direction */
    clockwise(direction: T.Direction): "north" | "east" | "south" | "west";
    /** @param {T.Direction} direction */
    opposite(direction: T.Direction): "north" | "east" | "south" | "west";
    /**
     * @param {T.Direction} direction
     * @param {T.Direction} other
     */
    isAdjacent(direction: T.Direction, other: T.Direction): boolean;
    /**
     * Compiles the printed cards, and reads the deck lists, that come with the package. Their texts
     * are a module of their own, so a program that never calls this does not download them.
     * @returns {Promise<T.Shipped>}
     */
    loadShipped(): Promise<T.Shipped>;
    /**
     * Reads a deck list as players export or type it. One with faults is still read.
     * @param {T.Data} list
     * @param {Cards} cards Where its names are looked up.
     */
    readDeck(list: T.Data, cards: Cards): DeckList;
    /**
     * Shuffles the decks of players 1 and 2, which were read with the same cards, and runs to the
     * first choice.
     * @param {DeckList} deck1
     * @param {DeckList} deck2
     * @param {T.DuelOptions} [options]
     */
    newDuel(deck1: DeckList, deck2: DeckList, options?: T.DuelOptions): Duel;
    /**
     * Starts a duel on a copy of a table that has been laid out.
     * @param {Table} table
     * @param {{start?: T.DuelStart}} [options] `mid-game` by default.
     */
    duelFromTable(table: Table, options?: {
        start?: T.DuelStart;
    }): Duel;
    /**
     * Loads a saved duel or view. Undo stops there.
     * @param {ArrayBuffer | ArrayBufferView} save
     */
    loadDuel(save: ArrayBuffer | ArrayBufferView): Duel;
    /** The duel's bot, for thinking in slices. */
    newDuelSearch(): DuelSearch;
    #private;
}
import type * as T from './types.js';
import { Game } from './game.js';
import { Search } from './search.js';
import { Batch } from './batch.js';
import { Table } from './table.js';
import { Cards } from './cards.js';
import { DeckList } from './deck-list.js';
import { Duel } from './duel.js';
import { DuelSearch } from './duel-search.js';
import type { Native } from './native/native.js';
