// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/** A game of Magister or Sashay, or one viewer's view of it. */
export class Game extends Handle {
    /**
     * Use `Rulebook.newGame` or `Rulebook.loadGame`.
     * @param {Native} native
     * @param {number} address
     */
    constructor(native: Native, address: number);
    /** @readonly */
    readonly system: T.System;
    /** @readonly */
    readonly files: number;
    /** @readonly */
    readonly ranks: number;
    clone(): Game;
    /**
     * A new game made of what `viewer` may know.
     * @param {T.Viewer} viewer
     */
    view(viewer: T.Viewer): Game;
    /**
     * A full game that agrees with all that this view knows. Each possible Spy is equally likely.
     * @param {T.Seed} [seed]
     */
    sample(seed?: T.Seed): Game;
    /**
     * Starts again from a position, with no setup step.
     * @param {string} position
     */
    setPosition(position: string): void;
    /**
     * Returns to the start. A game that began with setups waits for new ones, unless it is given
     * `randomSetups` or a `seed` for them.
     * @param {{randomSetups?: boolean, seed?: T.Seed}} [options]
     */
    reset(options?: {
        randomSetups?: boolean;
        seed?: T.Seed;
    }): void;
    /** Whose view this is; `referee` for a full game. */
    get viewer(): "white" | "black" | "spectator" | "referee";
    get turn(): "white" | "black";
    get plies(): number;
    /** The plies that count towards the house rule `quiet-limit`. */
    get quietPlies(): number;
    /** 1, unless the starting position gave another. */
    get firstMoveNumber(): number;
    /** Starts at 1 and rises with every change. See `submit`. */
    get revision(): number;
    /** Of the pieces and the side to move. It covers every Spy that this game or view knows. */
    get hash(): bigint;
    /** @returns {T.Outcome | null} Null while the game goes on. */
    get outcome(): T.Outcome | null;
    /** The sides whose setup is not in. */
    get awaited(): ("white" | "black")[];
    /** The sides whose draw offer stands. */
    get offers(): ("white" | "black")[];
    /** The side whose draw request is pending. */
    get requester(): "white" | "black" | null;
    /** @returns {Record<string, string>} The options that are not at their default. */
    get options(): Record<string, string>;
    /**
     * The position as text.
     * @param {T.Viewer} [viewer] Whose knowledge to give. A running Sashay game needs one.
     */
    position(viewer?: T.Viewer): string;
    /**
     * In the order of their squares.
     * @param {T.Viewer} [viewer] Whose knowledge to give. A running Sashay game needs one.
     */
    pieces(viewer?: T.Viewer): T.Piece[];
    /**
     * @param {string} square
     * @param {T.Viewer} [viewer] Whose knowledge to give. A running Sashay game needs one.
     */
    pieceAt(square: string, viewer?: T.Viewer): T.Piece | null;
    /**
     * Magister: the squares whose pieces of `side` attack `square`.
     * @param {T.Side} side
     * @param {string} square
     */
    attackers(side: T.Side, square: string): string[];
    /**
     * Sashay: the squares that can hold `side`'s Spy, for all that this game or view knows.
     * @param {T.Side} side
     */
    suspects(side: T.Side): string[];
    /**
     * Sashay: places one side's pieces.
     * @param {T.Side} side
     * @param {string} setup
     */
    setUp(side: T.Side, setup: string): void;
    /** Every legal move: `b1c3`, and where they apply `a3a4=` and `accept`. */
    moves(): string[];
    /** @param {string} from */
    destinations(from: string): string[];
    /**
     * Says what a move would do, or throws why it is illegal.
     * @param {string} move
     */
    check(move: string): T.Move;
    /**
     * Plays a move, and says what it did.
     * @param {string} move
     */
    play(move: string): T.Move;
    /**
     * `play` for servers. It also refuses a move out of turn, and one that was chosen before the
     * latest change.
     * @param {T.Side} side Take it from the connection, never from the message.
     * @param {string} move
     * @param {number} revision The last that the player was sent.
     */
    submit(side: T.Side, move: string, revision: number): T.Move;
    /** Takes back the last move or ending. */
    undo(): void;
    /** The moves played, oldest first. */
    history(): T.Move[];
    /**
     * A move in words, with the pieces that it captures and the end that it brings about.
     * @param {string | number} move One to try now, or the index of one in `history`.
     */
    consequences(move: string | number): T.Consequences;
    /** @param {T.Side} side */
    offerDraw(side: T.Side): void;
    /** @param {T.Side} side */
    acceptDraw(side: T.Side): void;
    /** @param {T.Side} side */
    resign(side: T.Side): void;
    /**
     * @param {T.Outcome['result']} result
     * @param {'timeout' | 'abandonment' | 'adjudication'} ending
     */
    end(result: T.Outcome["result"], ending: "timeout" | "abandonment" | "adjudication"): void;
    /**
     * The game as PGN.
     * @param {T.Viewer} [viewer] Whose knowledge to give. A running Sashay game needs one.
     */
    record(viewer?: T.Viewer): string;
    /**
     * The game as compact bytes.
     * @param {T.Viewer} [viewer] Whose knowledge to give. A running Sashay game needs one.
     * @returns {T.Bytes}
     */
    save(viewer?: T.Viewer): T.Bytes;
    /**
     * Replaces everything with a save of the same system, as a client does on each update.
     * @param {ArrayBuffer | ArrayBufferView} save
     */
    loadSave(save: ArrayBuffer | ArrayBufferView): void;
    /**
     * Replaces everything with the first game of a record.
     * @param {T.Data} record
     */
    loadRecord(record: T.Data): void;
    /**
     * What was doubtful in the record that this was loaded from.
     * @returns {T.Warning[]}
     */
    warnings(): T.Warning[];
    /** @returns {Record<string, string>} */
    tags(): Record<string, string>;
    /**
     * @param {string} name
     * @param {string | null} value Null removes the tag.
     */
    setTag(name: string, value: string | null): void;
    /** Whether it has any comment, glyph or variation. */
    get hasAnnotations(): boolean;
    clearAnnotations(): void;
    /**
     * A move of the game's tree. In the main line a node's id is its ply, and 0 is the start.
     * @param {number} id
     * @returns {T.GameNode}
     */
    node(id: number): T.GameNode;
    /**
     * A new game that has been played up to a node, without annotations.
     * @param {number} node
     */
    cloneAt(node: number): Game;
    /**
     * @param {number} node
     * @param {string | null} text Null or blank deletes the comment.
     * @param {T.CommentPlace} [place] `after` the move by default.
     */
    setComment(node: number, text: string | null, place?: T.CommentPlace): void;
    /**
     * @param {number} node
     * @param {readonly (number | T.Glyph)[]} glyphs PGN's numbers, or the keys of the first six.
     */
    setGlyphs(node: number, glyphs: readonly (number | T.Glyph)[]): void;
    /**
     * Adds a move after a node, and returns its own. At the end of a line it continues that line,
     * the main line included; elsewhere it starts a variation.
     * @param {number} node
     * @param {string} move
     */
    addMove(node: number, move: string): number;
    /**
     * Swaps a node's variation with the line that it replaces, and returns the node's new id.
     * @param {number} node
     */
    promoteVariation(node: number): number;
    /**
     * Deletes a node outside the main line, and all that follows it.
     * @param {number} node
     */
    deleteVariation(node: number): void;
    /** Actions are moves as dense numbers, from 0 up to this. */
    get actionCount(): number;
    /** `moves`, as numbers. */
    actions(): number[];
    /** @param {string} move */
    actionOf(move: string): number;
    /** @param {number} action */
    moveOf(action: number): string;
    /**
     * The fastest way to play one move.
     * @param {number} action
     */
    playAction(action: number): void;
    /**
     * An action's number on the board turned to the side to move, and likewise back again.
     * @param {number} action
     */
    turnedAction(action: number): number;
    /**
     * A byte for each action: 1 if it is legal.
     * @param {{turned?: boolean}} [options]
     * @returns {T.Bytes}
     */
    mask(options?: {
        turned?: boolean;
    }): T.Bytes;
    /**
     * The board as planes with a byte for each square: one for each of White's kinds of piece, then
     * Black's, then one that is all 1 when Black is to move.
     * @param {T.Viewer} viewer
     * @param {T.PlaneOptions} [options]
     * @returns {T.Bytes}
     */
    planes(viewer: T.Viewer, options?: T.PlaneOptions): T.Bytes;
    /**
     * Plays random moves on a scratch position, and says how that ended.
     * @param {{seed?: T.Seed, maxPlies?: number}} [options]
     * @returns {T.Playout}
     */
    playout(options?: {
        seed?: T.Seed;
        maxPlies?: number;
    }): T.Playout;
    /**
     * Counts the legal sequences of `depth` moves.
     * @param {number} depth
     */
    perft(depth: number): bigint;
    /**
     * A bot's choice for the side to move.
     * @param {T.BotOptions} [options]
     */
    botMove(options?: T.BotOptions): string;
    /**
     * Whether a bot that plays `side` would take a draw now.
     * @param {T.Side} side
     * @param {T.BotOptions} [options]
     */
    botAcceptsDraw(side: T.Side, options?: T.BotOptions): boolean;
    /**
     * The best lines. Without a `level`, `nodes` or `depth` it looks at 200,000 positions.
     * @param {T.SearchOptions} [options]
     */
    analyse(options?: T.SearchOptions): T.Line[];
    #private;
}
import { Handle } from './native/handle.js';
import type * as T from './types.js';
import type { Native } from './native/native.js';
