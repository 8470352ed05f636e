// The values that the module takes and gives. Those that come straight from C are generated.
import type { Cards } from './cards.js';
import type { DeckList } from './deck-list.js';
import type { RulebookError } from './error.js';
import type { Game } from './game.js';
import type * as C from './generated/records.js';
import type { Copy } from './native/types.js';

export * from './generated/records.js';

/** A path or URL, bytes, a `WebAssembly.Module`, a `Response`, or a promise of any of them. */
export type WasmSource = string | object;
export type Bytes = Copy<Uint8Array>;

/** A record or a save. */
export type Data = string | ArrayBuffer | ArrayBufferView;
/** A whole number of up to 64 bits. Left out, it is unpredictable. */
export type Seed = bigint | number;

// Board games

export type System = 'magister' | 'sashay';
export type Side = 'white' | 'black';
export type Viewer = Side | 'spectator' | 'referee';

export interface Piece {
  square: string;
  side: Side;
  /** Such as `Griffin-Knight`. A hidden Spy is a `Dancer`. */
  name: string;
  /** Its capital letter. */
  letter: string;
}

export interface Move {
  /** As `Game.moves` lists it. */
  move: string;
  /** As a record has it. */
  notation: string;
  side: Side;
  /** A Spy is a `Dancer`. Null when accepting a draw. */
  piece: string | null;
  kind: C.SashayKind | null;
  /** The square it leaves, each step of a waltz, and the square it reaches. */
  path: string[];
  /** The squares whose pieces it captures. */
  captured: string[];
  flags: C.MoveFlag[];
}

export interface Consequences {
  /** One English line, without the side or a full stop. */
  text: string;
  /** A Spy is a `Dancer`. */
  captures: Piece[];
  /** Null if the game goes on. A dry run in Sashay never tells. */
  outcome: Omit<Outcome, 'text'> | null;
}

export interface Outcome {
  result: Side | 'draw';
  ending: C.Ending;
  /** One English line. */
  text: string;
}

export interface Advice {
  /** The columns that no piece blocks. */
  openFiles: string[];
  /** The squares whose pieces one enemy move could capture. */
  exposed: string[];
}

export interface ReadOptions {
  /** The game to assume for a record that names none. */
  system?: System;
}

/** One game of a file. */
export type Reading = {
  /** From 0. */
  index: number;
  /** Where it starts, from 1. */
  line: number;
  /** Its part of the file. */
  text: string;
} & ({ game: Game; error: null } | { game: null; error: RulebookError });

export interface Warning {
  /** A stable key, such as `cut-short`. */
  reason: string;
  message: string;
  line: number;
  column: number;
}

/** A move and the position after it, in a game's tree. */
export interface GameNode {
  id: number;
  parent: number | null;
  /** The node that continues its line. */
  next: number | null;
  /** The next node with the same parent: a variation that replaces this one. */
  alternative: number | null;
  /** `next`, and then each of its alternatives. */
  children: number[];
  ply: number;
  moveNumber: number;
  isMainLine: boolean;
  /** It stands for a variation of a record that could not be played. `comment` is that text. */
  isUnplayable: boolean;
  /** Null at the start, and where it is unplayable. */
  move: Move | null;
  consequences: Consequences | null;
  comment: string;
  commentBefore: string;
  /** PGN's numbers: 1 is `!`, 2 is `?`. */
  glyphs: number[];
}

export interface PlaneOptions {
  /** For Black, reverse the ranks and put Black's planes first. */
  turned?: boolean;
  /** Sashay: add a plane for each side, of the Dancers that may be its Spy. */
  suspects?: boolean;
}

export interface Playout {
  /** `ongoing` if it ran out of plies. */
  result: C.Result;
  ending: C.Ending;
  plies: number;
}

/** `turned` also turns the actions, masks and pieces to match. */
export interface BatchOptions extends PlaneOptions {
  /** For random moves and setups. */
  seed?: Seed;
  /** Start each game again when it ends, after reporting its result. */
  reset?: boolean;
  /** Have each step overwrite the last one's `masks`, `planes` and `pieces`, which is faster. */
  reuseArrays?: boolean;
  /** The arrays to fill in; `['masks']` by default. */
  outputs?: readonly ('masks' | 'planes' | 'pieces')[];
}

/**
 * Each array has the games one after another. One that is not among the `outputs` is empty. Every
 * array is new and yours to keep, unless the batch has `reuseArrays`.
 */
export interface BatchStep {
  /** After the move, before any reset. */
  results: C.Result[];
  turns: Side[];
  /** `Game.mask`. */
  masks: Bytes;
  /** `Game.planes`, for the side to move. */
  planes: Bytes;
  /** A set of squares for each side and kind of piece, as the side to move sees them. */
  pieces: Copy<BigUint64Array>;
}

// Bots and search

export interface BotOptions {
  /** `medium` by default. */
  level?: C.Level;
  seed?: Seed;
  /** About how many positions to look at. */
  nodes?: bigint | number;
}

/** With no `level`, `nodes` or `depth`, a search goes on until it finds a forced result. */
export interface SearchOptions {
  /** Whose knowledge to use. By default a view's own viewer, and else the side to move. */
  viewer?: Viewer;
  /** Play as this level of bot; full strength by default. */
  level?: C.Level;
  /** Left out, a search with a `level` varies, and one at full strength repeats. */
  seed?: Seed;
  /** Stop after this many positions. */
  nodes?: bigint | number;
  /** Stop when this depth is complete. */
  depth?: number;
  /** How many of the best moves to score; one by default. */
  lines?: number;
}

export interface RunOptions<Info = SearchInfo> {
  /** An `AbortSignal`. What has been found so far can still be read. */
  signal?: { readonly aborted: boolean };
  /** Called after each slice. */
  onProgress?: (info: Info) => void;
}

export interface SearchInfo {
  /** It has reached a limit or a forced result. */
  done: boolean;
  nodes: number;
  /** The last depth that is complete. */
  depth: number;
}

/** One of the best moves. Its numbers are for the side to move. */
export interface Line {
  move: string;
  /** The expected play, starting with `move`. */
  moves: string[];
  /** 0 is level, 100 a clear lead, and beyond 29000 a forced result. */
  score: number;
  /** The plies to a forced win, or minus those to a forced loss; else 0. */
  mate: number;
  /** The expected result: 0 for a loss, 0.5 for a draw, 1 for a win. */
  expected: number;
  depth: number;
}

// Masteries

/** Any of a record's fields. One that is undefined counts as left out. */
export type Given<T> = { [Name in keyof T]?: Readonly<T[Name]> | undefined };

/** The fields of a card that are not numbers. */
export type CardFields = Pick<
  C.Card,
  'zone' | 'name' | 'element' | 'types' | 'subtypes' | 'flags' | 'masteryIcon' | 'directionIcons'
>;

/** What a `define card` prints. A stat that the card lacks is null. */
export interface PrintedCard
  extends
    Omit<CardFields, 'zone' | 'name'>,
    Pick<C.Card, 'classes' | 'moreElements' | 'speed' | 'back' | 'printed' | 'tag'>,
    Record<'cost' | 'power' | 'life' | 'level' | 'durability', number | null> {
  name: string;
}

/** A card to play, or an activated ability with the card that has it. */
export interface Play {
  card?: number;
  ability?: number;
}

/** A player, or 0 or `spectator`. */
export type TableViewer = number | C.MasteryViewer;

/**
 * Where counters are: on a card, on a player's mastery, on a card just before it last changed
 * zone, or on a gained mastery that may since have been lost.
 */
export type Place =
  { card: number } | { player: number } | { lastKnown: number } | { masteryId: number };

export interface TableOptions {
  /** 2 to 8. */
  players?: number;
  firstPlayer?: number;
  flags?: readonly C.TableFlag[];
}

/** An action or event. */
export interface TableEvent extends C.EventFields {
  /** One English line. */
  text: string;
}

export type Action = Given<TableEvent> & { kind: C.EventKind };

/** Something that waits, is on the stack, or is resolving. */
export interface Entry extends C.EntryFields {
  /** One English line. */
  text: string;
}

export type NewEntry = Given<Entry> & { kind: C.EntryKind };

/** Why a table has stopped. */
export interface Stop extends C.StopFields {
  /** The event that this is about. */
  event: TableEvent | null;
}

/** An answer is from `least` to `most` of the options' values. */
export interface Decision extends C.DecisionFields {
  text: string;
  /** Empty in another player's view. */
  options: { value: number; text: string }[];
}

/** An option's `value`, or the word for it. Where a name is asked for, that is the name. */
export type Choice = number | C.OptionKey | C.Direction | (string & {});

/** One statement of a text of cards. */
export interface Statement {
  /** From 1. */
  id: number;
  line: number;
  /** The statement whose block it is in, or 0. */
  parent: number;
  /** The statement after its block, which may be one past the last. */
  next: number;
  flags: C.StatementFlag[];
  /** What it defines. */
  name: string | null;
  /** The statement with its block, as it stands in the text. */
  text: string;
  /** One that was in quotes starts with `"`. */
  words: string[];
  /** For each word, the slot of the host's that it fills, such as `CARD`, or else `''`. */
  slots: string[];
}

export interface CardForm {
  group: string;
  pattern: string;
  summary: string;
}

export interface Attack extends C.AttackFields {
  defenders: number[];
}

// Deck lists and duels

/** The copies of one card in one part of a deck. */
export interface DeckRow extends C.DeckRowFields {
  /** As its definition spells it. */
  name: string;
}

/** The printed cards and the deck lists that come with the package. */
export interface Shipped {
  cards: Cards;
  /** By name, such as `ciel-starter`. */
  decks: Record<string, DeckList>;
  /** What those were made from, to add cards of your own to or to edit. */
  texts: { cards: string; decks: Record<string, string> };
}

export type DuelViewer = number | 'spectator' | 'referee';

export interface ObservationOptions {
  /** 256 by default. More items than this throw, with the number needed as the `subject`. */
  itemRows?: number;
  /** 128 by default. */
  moveRows?: number;
}

/** Arrays that hold one row after another, with 0 in the unused rows. */
export interface Observation {
  /** The other four are parts of this one, in this order. */
  numbers: Int32Array;
  state: Int32Array;
  /** The viewer's row, then the opponent's. */
  players: Int32Array;
  /** A row for each card, entry and so on. Row 0 stands for none. */
  items: Int32Array;
  /** A row for each of the viewer's `moves()`. */
  moves: Int32Array;
}

export interface DuelOptions {
  /** It shuffles, and by default picks who begins. Keep it secret from the players. */
  seed?: Seed;
  firstPlayer?: number;
  flags?: readonly ('may-2026' | 'august-2026' | 'reasons')[];
}

/** What a legal move of a duel is. Its ids are those of `Duel.table`. */
export interface DuelMove extends Omit<C.DuelMoveFields, 'move'> {
  /** As `Duel.moves` lists it. */
  move: string;
  /** One English line, which tells like cards apart. */
  text: string;
}

export interface DuelOutcome {
  result: Exclude<C.DuelResult, 'ongoing'>;
  /** 0 for a draw. */
  winner: number;
  ending: C.DuelEnding;
  /** One English line. */
  text: string;
}

export interface DuelPlayout {
  /** `ongoing` if it ran out of moves. */
  result: C.DuelResult;
  ending: C.DuelEnding;
  moves: number;
}

export interface DuelSearchInfo {
  /** It has made up its mind, as it does at once when there is only one move. */
  done: boolean;
  nodes: number;
}

/** A legal move of a duel, and how good it looks. */
export interface DuelLine {
  move: string;
  /** The mover's chance of winning after it, from 0 to 1. A draw counts as half a win. */
  expected: number;
  /** How many samples it was tried in. With 0 the chance is a first guess. */
  samples: number;
}
