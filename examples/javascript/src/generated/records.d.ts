// Generated from the C headers by cmake/bindings/generate. Do not edit.

export type Status =
  | 'ok'
  | 'invalid-argument'
  | 'out-of-memory'
  | 'short-buffer'
  | 'limit'
  | 'unreadable'
  | 'ambiguous'
  | 'corrupt-save'
  | 'newer-save'
  | 'wrong-system'
  | 'invalid-position'
  | 'illegal-move'
  | 'illegal-action'
  | 'illegal-answer'
  | 'wrong-player'
  | 'game-over'
  | 'stale'
  | 'secret';

export type SystemKey =
  | 'magister'
  | 'sashay'
  | 'mastery'
  | 'duel';

export type SideKey =
  | 'none'
  | 'white'
  | 'black'
  | 'spectator'
  | 'referee';

export type Result =
  | 'ongoing'
  | 'white'
  | 'black'
  | 'draw';

export type Ending =
  | 'none'
  | 'capture'
  | 'mate'
  | 'stalemate'
  | 'spy-arrived'
  | 'spy-captured'
  | 'both-spies-captured'
  | 'repetition'
  | 'agreement'
  | 'resignation'
  | 'move-limit'
  | 'timeout'
  | 'abandonment'
  | 'adjudication'
  | 'bare-magisters'
  | 'quiet-limit';

export type MoveFlag =
  | 'requests'
  | 'accepts'
  | 'repeats'
  | 'threatens';

export type NodeFlag =
  | 'main-line'
  | 'unplayable';

export type CommentPlace =
  | 'after'
  | 'before';

export type Glyph =
  | 'good'
  | 'mistake'
  | 'brilliant'
  | 'blunder'
  | 'speculative'
  | 'dubious';

export type PlaneFlag =
  | 'turned'
  | 'suspects';

export type BatchFlag =
  | 'reset'
  | 'look';

export type Level =
  | 'beginner'
  | 'easy'
  | 'medium'
  | 'hard'
  | 'expert';

export type TableFlag =
  | 'guest'
  | 'may-2026'
  | 'auto-pass'
  | 'card-rules'
  | 'august-2026'
  | 'reasons';

export type MasteryViewer =
  | 'spectator';

export type NameKey =
  | 'champion'
  | 'ally'
  | 'specter'
  | 'sheen'
  | 'haunt'
  | 'omen'
  | 'fractured-memories'
  | 'phantasmagoria'
  | 'servile-possessions'
  | 'shifting-currents'
  | 'merlin'
  | 'alice'
  | 'ciel'
  | 'kongming'
  | 'assassin'
  | 'cleric'
  | 'guardian'
  | 'mage'
  | 'skill'
  | 'spell'
  | 'on-ally-kill'
  | 'on-champion-hit'
  | 'sheen-damage'
  | 'graveyard-silence'
  | 'specter-death'
  | 'recycle'
  | 'haunt-mill'
  | 'omen-attack'
  | 'change-direction'
  | 'end-of-suppression';

export type AbilityKind =
  | 'static'
  | 'triggered'
  | 'activated'
  | 'silence'
  | 'power'
  | 'repeat'
  | 'change'
  | 'set-base'
  | 'swap'
  | 'permit'
  | 'alter'
  | 'cost'
  | 'forbid'
  | 'prevent'
  | 'shield'
  | 'add'
  | 'multiply'
  | 'redirect'
  | 'ask-host'
  | 'prevent-all-but'
  | 'enter-rested'
  | 'enter-with'
  | 'tax'
  | 'allow'
  | 'compel'
  | 'instead'
  | 'amend'
  | 'unpreventable'
  | 'limit-influence';

export type Who =
  | 'any'
  | 'self'
  | 'you'
  | 'opponent';

export type Duration =
  | 'removed'
  | 'end-of-combat'
  | 'end-of-turn'
  | 'moved'
  | 'next-turn'
  | 'end-of-next-turn'
  | 'condition-fails'
  | 'end-of-awaited-turn';

export type Per =
  | 'counter'
  | 'mastery-counter'
  | 'omen'
  | 'omen-cost'
  | 'text';

export type Shared =
  | 'class'
  | 'element';

export type AbilityFlag =
  | 'optional'
  | 'unnegatable'
  | 'targeted'
  | 'conditional'
  | 'granted'
  | 'once'
  | 'once-per-turn'
  | 'slow'
  | 'one-or-more'
  | 'inherited'
  | 'fixed'
  | 'reflexive'
  | 'ephemeral'
  | 'spell';

export type Zone =
  | 'deck'
  | 'material'
  | 'hand'
  | 'memory'
  | 'field'
  | 'graveyard'
  | 'banishment'
  | 'lineage'
  | 'stack'
  | 'outside'
  | 'gone'
  | 'any'
  | 'intent'
  | 'loaded'
  | 'pantheon';

export type CardFlag =
  | 'token'
  | 'face-down'
  | 'ephemeral'
  | 'immortal'
  | 'rested'
  | 'has-power'
  | 'has-life';

export type Printed =
  | 'cost'
  | 'reserve'
  | 'memory'
  | 'x'
  | 'durability'
  | 'immortal';

export type Speed =
  | 'slow'
  | 'fast';

export type CardState =
  | 'distant'
  | 'fostered'
  | 'imbued'
  | 'prepared'
  | 'brewed'
  | 'empowered'
  | 'starcalled'
  | 'preserved'
  | 'transformed'
  | 'copied'
  | 'bestowed';

export type Zero =
  | 'stat';

export type PlaceKey =
  | 'card'
  | 'mastery'
  | 'last-known'
  | 'mastery-id';

export type CardsFlag =
  | 'script';

export type DecisionKind =
  | 'opportunity'
  | 'yes-no'
  | 'direction'
  | 'mode'
  | 'order-triggers'
  | 'order-cards'
  | 'replacement'
  | 'cards'
  | 'numbers'
  | 'targets'
  | 'order-retaliators'
  | 'payment'
  | 'way'
  | 'glimpse'
  | 'weapon'
  | 'attack-target'
  | 'retaliators'
  | 'entry-targets'
  | 'calling'
  | 'names'
  | 'card-name';

export type OptionKey =
  | 'pass'
  | 'no'
  | 'yes';

export type EventKind =
  | 'move'
  | 'move-all'
  | 'draw'
  | 'mill'
  | 'damage'
  | 'add-counters'
  | 'remove-counters'
  | 'move-counters'
  | 'gain-mastery'
  | 'lose-mastery'
  | 'change-direction'
  | 'level-up'
  | 'delevel'
  | 'attack'
  | 'defend'
  | 'retaliate'
  | 'combat-damage'
  | 'end-combat'
  | 'begin-turn'
  | 'end-phase'
  | 'end-turn'
  | 'open-window'
  | 'negate'
  | 'copy'
  | 'lose'
  | 'custom'
  | 'recover'
  | 'rest'
  | 'wake'
  | 'retarget'
  | 'begin-phase'
  | 'wield'
  | 'wake-all'
  | 'skip-phase'
  | 'extra-turn'
  | 'distort-time'
  | 'win'
  | 'tie'
  | 'hand-off'
  | 'become'
  | 'cease'
  | 'gain-control'
  | 'transform'
  | 'pay'
  | 'reveal'
  | 'look'
  | 'glimpse'
  | 'arrange'
  | 'mix'
  | 'roll'
  | 'turn-over'
  | 'gather'
  | 'declare-attack'
  | 'offer-retaliation'
  | 'load'
  | 'make-ephemeral'
  | 'gain-status'
  | 'lose-status'
  | 'empower'
  | 'preserve'
  | 'foster'
  | 'enter'
  | 'die'
  | 'hit'
  | 'kill'
  | 'activate'
  | 'materialize'
  | 'bestow'
  | 'play'
  | 'become-loaded'
  | 'stop-defending'
  | 'trigger'
  | 'stack'
  | 'resolve'
  | 'finish'
  | 'decline'
  | 'drop'
  | 'replace'
  | 'pass'
  | 'shuffle'
  | 'effect'
  | 'limit'
  | 'game-over'
  | 'fizzle'
  | 'name'
  | 'heal'
  | 'target'
  | 'bonus-locked'
  | 'bonus-opened'
  | 'withhold'
  | 'fail'
  | 'counters-lost'
  | 'omens-counted';

export type Holds =
  | 'zone'
  | 'direction'
  | 'event';

export type EventFlag =
  | 'together'
  | 'failed'
  | 'combat'
  | 'unpreventable'
  | 'bottom'
  | 'face-down'
  | 'all'
  | 'exact'
  | 'optional'
  | 'adjacent'
  | 'clockwise'
  | 'opposite'
  | 'milled'
  | 'replaced'
  | 'level'
  | 'despite-immortality'
  | 'rested'
  | 'destroyed'
  | 'sacrificed'
  | 'discarded'
  | 'suppressed'
  | 'reserve-cost'
  | 'memory-cost'
  | 'transformed'
  | 'materialized';

export type Cause =
  | 'host'
  | 'resolution'
  | 'report'
  | 'rules'
  | 'combat'
  | 'lethal-damage'
  | 'empty-deck'
  | 'no-champion'
  | 'counter-limit'
  | 'entry-limit'
  | 'endless-loop'
  | 'table-limit'
  | 'no-target'
  | 'left-stack'
  | 'locked'
  | 'silenced'
  | 'used-up'
  | 'no-mastery'
  | 'immortal'
  | 'cleave'
  | 'unnegatable'
  | 'amount-limit'
  | 'depth-limit'
  | 'no-durability'
  | 'timing'
  | 'not-next-level';

export type EntryKind =
  | 'card'
  | 'ability'
  | 'trigger'
  | 'reflexive'
  | 'effect';

export type EntryFlag =
  | 'optional'
  | 'unnegatable'
  | 'targeted'
  | 'copy'
  | 'built-in'
  | 'target-moved'
  | 'spell'
  | 'materialized'
  | 'activated'
  | 'bestowed';

export type Direction =
  | 'north'
  | 'east'
  | 'south'
  | 'west';

export type Deck =
  | 'main'
  | 'material'
  | 'sideboard';

export type Stat =
  | 'power'
  | 'life'
  | 'cost'
  | 'level'
  | 'price'
  | 'reserve'
  | 'memory'
  | 'durability';

export type StopKind =
  | 'idle'
  | 'busy'
  | 'decision'
  | 'resolve'
  | 'confirm'
  | 'target'
  | 'replace'
  | 'request'
  | 'limit'
  | 'game-over'
  | 'hand-off';

export type StatementFlag =
  | 'definition'
  | 'hosts'
  | 'instruction'
  | 'has-block'
  | 'action'
  | 'mastery';

export type Phase =
  | 'wake-up'
  | 'materialize'
  | 'recollection'
  | 'draw'
  | 'main'
  | 'end'
  | 'other';

export type DuelResult =
  | 'ongoing'
  | 'player-1'
  | 'player-2'
  | 'draw';

export type DuelEnding =
  | 'none'
  | 'champion'
  | 'empty-deck'
  | 'effect'
  | 'resignation'
  | 'limit';

export type DuelMoveKind =
  | 'pass'
  | 'activate'
  | 'materialize'
  | 'reclaim'
  | 'use'
  | 'attack'
  | 'target'
  | 'pay'
  | 'choose'
  | 'entry'
  | 'number'
  | 'option'
  | 'yes'
  | 'no'
  | 'done';

export type DuelStart =
  | 'mid-game'
  | 'opening';

export type StateColumn =
  | 'items'
  | 'moves'
  | 'turn'
  | 'turn-side'
  | 'phase'
  | 'to-move'
  | 'winner'
  | 'decision'
  | 'entry'
  | 'card'
  | 'label'
  | 'least'
  | 'most'
  | 'picks'
  | 'combat'
  | 'power'
  | 'columns';

export type PlayerColumn =
  | 'deck'
  | 'material'
  | 'hand'
  | 'memory'
  | 'field'
  | 'graveyard'
  | 'banishment'
  | 'champion'
  | 'mastery'
  | 'direction'
  | 'empowerment'
  | 'columns';

export type ItemKind =
  | 'card'
  | 'entry'
  | 'target'
  | 'counters'
  | 'effect'
  | 'known';

export type ItemColumn =
  | 'kind'
  | 'side'
  | 'zone'
  | 'name'
  | 'label'
  | 'parent'
  | 'target'
  | 'detail'
  | 'amount'
  | 'modes'
  | 'place'
  | 'last-place'
  | 'pick'
  | 'cost'
  | 'level'
  | 'power'
  | 'life'
  | 'damage'
  | 'states'
  | 'rested'
  | 'face-down'
  | 'token'
  | 'ephemeral'
  | 'attacking'
  | 'defending'
  | 'retaliating'
  | 'columns';

export type MoveColumn =
  | 'kind'
  | 'item'
  | 'name'
  | 'label'
  | 'number'
  | 'columns';

export type MagisterPiece =
  | 'magister'
  | 'golem'
  | 'griffin-knight'
  | 'sorcerer'
  | 'basilisk'
  | 'acolyte';

export type MagisterMate =
  | 'wins'
  | 'played-out'
  | 'draws';

export type MagisterBare =
  | 'play-on'
  | 'draw';

export type SashayPiece =
  | 'master'
  | 'dancer'
  | 'spy';

export type SashayKind =
  | 'sashay'
  | 'waltz'
  | 'glide'
  | 'pirouette';

export type SashayBothSpies =
  | 'mover-loses'
  | 'mover-wins'
  | 'draw';

export type SashayArrival =
  | 'wins'
  | 'must-survive';

export type Format =
  | 'record'
  | 'save';

export interface Limits {
  readonly maxMoves: number;
  readonly maxPlies: number;
  readonly maxQuietLimit: number;
  readonly maxPerftDepth: number;
  readonly maxRecordBytes: number;
  readonly maxNesting: number;
  readonly maxWarnings: number;
  readonly maxTags: number;
  readonly maxTagBytes: number;
  readonly searchMinMemory: number;
  readonly searchMaxMemory: number;
  readonly searchMaxDepth: number;
  readonly searchMaxLine: number;
  readonly masteryMaxPlayers: number;
  readonly masteryMaxCards: number;
  readonly masteryMaxAbilities: number;
  readonly masteryMaxSilences: number;
  readonly masteryMaxTraits: number;
  readonly masteryMaxNames: number;
  readonly masteryMaxNameBytes: number;
  readonly masteryMaxDefinitions: number;
  readonly masteryMaxDefinedAbilities: number;
  readonly masteryMaxAmount: number;
  readonly masteryMaxCounterKinds: number;
  readonly masteryMaxDefenders: number;
  readonly masteryMaxTargets: number;
  readonly masteryMaxActions: number;
  readonly masteryMaxEntries: number;
  readonly masteryMaxChain: number;
  readonly masteryMaxSteps: number;
  readonly masteryMaxDependencies: number;
  readonly masteryMaxCosts: number;
  readonly masteryMaxEvents: number;
  readonly cardsMaxBytes: number;
  readonly cardsMaxDepth: number;
  readonly cardsMaxKeywords: number;
  readonly cardsMaxNesting: number;
  readonly listMaxLines: number;
  readonly listMaxCopies: number;
  readonly duelMaxMoves: number;
  readonly duelUndoMoves: number;
  readonly duelMaxRows: number;
  readonly duelUsualItems: number;
  readonly duelUsualMoves: number;
}

/** What is true of the table as a whole. */
export interface TableInfo {
  /** The rbk_mastery_options::flags that the table was made with. */
  flags: TableFlag[];
  /** Starts at 1 and rises with each `begin-turn`. */
  turn: number;
  /** The number of players, including those who have lost. */
  players: number;
  /** Whose turn it is. */
  turnPlayer: number;
  /** 1 once the game has ended. */
  isOver: boolean;
  /** Who won; 0 for a draw or a game that goes on. */
  winner: number;
  /** 1 for a view. */
  isView: boolean;
  /** Whose view it is; 0 for a spectator's. */
  viewer: number;
  /** How many events the log has dropped for want of room, since it was last cleared. */
  droppedEvents: number;
}

/** A player. */
export interface Player {
  /** Read-only. The player's champion, which tops the lineage; or 0. */
  champion: number;
  /** Read-only. An id for the player's mastery, which is new each time that one is gained; 0
   * without one. */
  masteryId: number;
  /** What descriptions call the player; by default `Player 1` and so on. */
  name: string | null;
  /** The player's mastery, or 0. */
  mastery: string | null;
  /** Where the mastery faces; 0 if it has no direction. */
  direction: Direction | null;
  /** Read-only. 1 once the player has lost. */
  hasLost: boolean;
}

/** What a mastery is, apart from its abilities. */
export interface Definition {
  /** Its name. */
  name: string | null;
  /** Its class, such as `mage`. */
  className: string | null;
  /** Its type, such as `spell`. */
  type: string | null;
  /** Where it faces at first; 0 if it has no direction. */
  direction: Direction | null;
}

/** A card or token. It holds base stats; rbk_mastery_get_stats() adds counters and effects. */
export interface Card {
  /** Its id, which never changes and is for the host alone. *Out*, when adding. */
  id: number;
  /** Read-only. Its id in views. It gets a new one with each change of zone, so that no player
   * can follow it through a hidden zone. */
  alias: number;
  /** A number of the host's choice for the printed card. Whoever can see the card's name can
   * see this too. */
  tag: number;
  /** Its reserve cost or its memory cost: see `printed`. */
  cost: number;
  /** Its power. */
  power: number;
  /** Its life. With 0 it has no life stat, and cannot die of damage. */
  life: number;
  /** The damage on it, while it is on the field. */
  damage: number;
  /** Its full name, such as `Merlin, Kingslayer`. */
  name: string | null;
  /** Its element, or the first of several. */
  element: string | null;
  /** Types and supertypes, such as Unique; unused places are 0. */
  types: string[];
  /** Such as `specter`. A class counts here too. */
  subtypes: string[];
  /** Its owner, who never changes. */
  owner: number;
  /** The player who controls it. That is its owner, unless it is on another player's field or
   * in their lineage. */
  controller: number;
  /** Where it is; the main deck by default. */
  zone: Zone;
  /** `token` and the like. */
  flags: CardFlag[];
  /** A mastery whose icon it shows, which has no rules effect. */
  masteryIcon: string | null;
  /** The set of directions whose icons it shows, which have no rules effect. */
  directionIcons: Direction[];
  /** A champion's level. */
  level: number;
  /** The durability that is printed on it. */
  durability: number | null;
  /** Such as `mage`; unused places are 0. */
  classes: string[];
  /** Its elements after the first. */
  moreElements: string[];
  /** The name of the definition that is its back face, if it has one. */
  back: string | null;
  /** `memory` and the like. */
  printed: Printed[];
  /** `fast` or `slow`; 0 if none is printed. */
  speed: Speed | null;
  /** `distant` and the like. */
  states: CardState[];
}

/** An ability or effect. Set `holder` for a card's ability, `mastery` for a mastery's, or
 * `controller` for an effect that belongs to neither, such as one that a resolution leaves
 * behind. */
export interface Ability {
  /** Read-only. Its id. */
  id: number;
  /** The card that has it. */
  holder: number;
  /** Filter: it applies only to this card, or to events that happen to it. An effect with
   * neither `holder` nor `mastery` ends when this card changes zone. */
  card: number;
  /** A number of the host's choice, which tells it at a stop what the ability does. */
  tag: number;
  /** Its number, whose meaning depends on `kind`. */
  amount: number;
  /** Restriction: its controller's mastery has at least this many counters of the kind
   * `needsCounter`. */
  needsCount: number;
  /** Read-only. How often it has been activated, triggered or applied. */
  uses: number;
  /** Filter: the event has all these, such as `combat`. */
  withFlags: EventFlag[];
  /** Filter: the event has none of these flags. */
  withoutFlags: EventFlag[];
  /** `triggered` and the like. */
  kind: AbilityKind;
  /** `optional` and the like. */
  flags: AbilityFlag[];
  /** What descriptions call it. */
  label: string | null;
  /** The mastery that has it. */
  mastery: string | null;
  /** The player whose effect it is. *Out*, if a card or a mastery has the ability. */
  controller: number;
  /** Where its holder must be; the field by default. */
  zone: Zone | null;
  /** `removed` and the like. */
  duration: Duration | null;
  /** The kind of event that it triggers on, repeats or replaces. */
  event: EventKind | null;
  /** Filter: whose card the event happens to, or which player: `self` or the like. */
  subject: Who | null;
  /** Filter: whose card is the event's source: `self` or the like. For an event with no source,
   * it tests the controller of the entry that is resolving. */
  agent: Who | null;
  /** Filter: the card has this type, subtype or element. */
  type: string | null;
  /** Filter: the card also has this type, subtype or element. */
  subtype: string | null;
  /** Filter: the card does not have this type, subtype or element. */
  except: string | null;
  /** Filter: the event has this name as its `counter`, `mastery` or `label`. */
  about: string | null;
  /** Filter: the event starts from this zone or direction. */
  from: Zone | Direction | Direction[] | EventKind | null;
  /** Filter: the event ends in this zone or direction. */
  to: Zone | Direction | Direction[] | EventKind | null;
  /** Restriction: its controller has this Name Bonus. */
  needsBonus: string | null;
  /** Restriction: the controller has this mastery. */
  needsMastery: string | null;
  /** The kind of counter for `needsCount`. */
  needsCounter: string | null;
  /** Restriction: the mastery faces one of this set of directions. */
  needsFacing: Direction[];
  /** Restriction: its holder has a counter of this kind, such as `omen`. */
  needsMarker: string | null;
  /** A kind of counter on the card that the ability applies to. A trigger's rbk_entry::amount
   * is how many of them that card has, or had before it moved. A replacement applies only if
   * the card has one, and removes it, as for a bulwark counter. A continuous effect covers
   * only the cards that have one. */
  cardCounter: string | null;
  /** The zone for `redirect`. */
  destination: Zone | null;
  /** "Choose one": a trigger's number of modes, up to 16. */
  modes: number;
  /** The card that made an effect, and is the source of its triggers. */
  source: number;
  /** The stats that it changes: `power` and the like. */
  stats: Stat[];
  /** What `amount` is multiplied by: `omen` or the like; or 0. */
  per: Per | null;
  /** The kind of counter that `per` counts, or that a card enters with. */
  counter: string | null;
  /** Restriction: Level N+, up to 255. */
  needsLevel: number;
  /** Restriction: `class` and the like. */
  needsShared: Shared[];
  /** Whose next turn `duration` means; its controller's by default. */
  whoseTurn: number;
  /** If this is set, the ability is given to other cards, as in "allies you control have
   * Taunt". Whichever cards are in this zone and pass the three fields below have it, for as
   * long as they do. A keyword, trigger, activated ability or replacement can be given. */
  givenZone: Zone | null;
  /** Whose cards it is given to: `you` or the like. */
  givenWho: Who | null;
  /** It is given only to cards with this type, subtype or element. */
  givenType: string | null;
  /** It is given only to cards with a counter of this kind. */
  givenMarker: string | null;
  /** The fewest targets that its entries need; 0 for "up to". */
  leastTargets: number;
  /** The most targets that its entries may have: see `rbkEntry`. */
  mostTargets: number;
  /** Whose cards it may target: `you` or the like; anyone's by default. */
  targetWho: Who | null;
  /** The zone that a target must be in; the field by default. */
  targetZone: Zone | null;
  /** A type, subtype or element that a target must have. */
  targetType: string | null;
  /** A type, subtype or element that a target must not have. */
  targetExcept: string | null;
}

/** An action or event. The names in it are those that its cards had when it happened. */
export interface EventFields {
  /** Read-only. Its number in the log. */
  id: number;
  /** The card that it happens to. */
  card: number;
  /** The card that does it; by default the resolving entry's source. */
  source: number;
  /** The defender, or the card that counters move to. */
  target: number;
  /** The stack entry that it happens to. */
  entry: number;
  /** How much or how many. */
  amount: number;
  /** `together` and the like. */
  flags: EventFlag[];
  /** A number of the host's choice, or the tag of the entry or ability. Every player can see
   * it. */
  tag: number;
  /** Read-only. The ability concerned; 0 in a view. */
  ability: number;
  /** Read-only. The attack that was under way. */
  attack: number;
  /** Read-only. The alias that `card` had before it moved. */
  formerAlias: number;
  /** Read-only. The entry that was resolving. */
  causeEntry: number;
  /** Read-only. The event that led to it, or that triggered its entry. */
  causeEvent: number;
  /** `move` and the like. */
  kind: EventKind;
  /** The player it happens to. If it happens to a card, this is by default the card's
   * controller. */
  player: number;
  /** The zone or direction that it starts from, or what its kind says. */
  from: Zone | Direction | Direction[] | EventKind | null;
  /** The zone or direction that it ends in. */
  to: Zone | Direction | Direction[] | EventKind | null;
  /** A kind of counter. */
  counter: string | null;
  /** A mastery. */
  mastery: string | null;
  /** The name of a custom event, or the entry's or ability's label. */
  label: string | null;
  /** Read-only. `host` and the like. */
  cause: Cause | null;
  /** Read-only. The name of `card`. */
  cardName: string | null;
  /** Read-only. The name of `source`. */
  sourceName: string | null;
  /** Read-only. The name of `target`. */
  targetName: string | null;
  /** Read-only. The label of `causeEntry`, or else its source's name. */
  causeLabel: string | null;
}

/** What is true of every event of one kind. */
export interface EventKindInfo {
  /** The flags that an action of this kind reads. */
  flags: EventFlag[];
  /** 1 if it can be proposed, and replaced. */
  isAction: boolean;
  /** 1 if abilities can trigger on it. */
  canTrigger: boolean;
  /** What rbk_event::from holds, such as `zone`. It is 0 if that field is unused, or holds a
   * number of the host's. */
  from: Holds | null;
  /** What rbk_event::to holds, such as `zone`. It is 0 if that field is unused, or holds a
   * number of the host's. */
  to: Holds | null;
}

/** An entry: a card or ability that waits to go on the stack, is on it, or is resolving. It
 * stays even if its source or its ability goes away. To push a card that a text defines, set
 * only `kind` and `source`. */
export interface EntryFields {
  /** Read-only. Its id. */
  id: number;
  /** The card that was activated, or that has the ability; 0 if a mastery has the ability. */
  source: number;
  /** The card that it targets, or the first of several. */
  target: number;
  /** The ability that it comes from; 0 in a view. */
  ability: number;
  /** A number of the host's choice, which tells it at `resolve` what the entry does. */
  tag: number;
  /** Its X. A trigger takes this from the event that triggered it. A view shows 0 for an X that
   * came from hidden cards. */
  amount: number;
  /** Read-only. Which use of its ability this is, from 1. */
  uses: number;
  /** Read-only. The rbk_player::mastery_id of the mastery that it comes from. */
  masteryId: number;
  /** `card` and the like. */
  kind: EntryKind;
  /** Its controller; by default its source's. */
  controller: number;
  /** `optional` and the like. */
  flags: EntryFlag[];
  /** The chosen mode, from 1. */
  mode: number;
  /** What descriptions call it. */
  label: string | null;
  /** Read-only. The name of `source`, as last known. */
  sourceName: string | null;
  /** Read-only. The name of the mastery that it comes from. */
  mastery: string | null;
  /** How many modes it has, up to 16. Unless `mode` is set, its controller chooses one. */
  modes: number;
  /** The fewest targets that it needs; 0 for "up to". */
  leastTargets: number;
  /** The most targets that it may have. */
  mostTargets: number;
  /** Whose cards it may target: `you` or the like; anyone's by default. */
  targetWho: Who | null;
  /** The zone that a target must be in; the field by default. */
  targetZone: Zone | null;
  /** A type, subtype or element that a target must have. */
  targetType: string | null;
  /** A type, subtype or element that a target must not have. */
  targetExcept: string | null;
  /** Read-only. All its chosen modes, with bit `n` for mode `n`. `mode` is the lowest of them. */
  chosenModes: number[];
}

/** Where a table has stopped. */
export interface StopFields {
  /** The entry that is resolving, or that needs a target. */
  entry: number;
  /** The ability of that entry, or the one to confirm or to apply. */
  ability: number;
  /** The card that the entry or ability comes from. */
  source: number;
  /** The tag of the entry or ability. */
  tag: number;
  /** How often the table has come back to this stop, so that the host knows how far it has got.
   * It starts at 0, and rises by one after a question from rbk_mastery_ask(). At `resolve` and
   * `target` it also rises whenever the host changes the table and steps. */
  stage: number;
  /** `idle` and the like. */
  kind: StopKind;
  /** The controller of the entry or ability. At `decision` it is the player who decides, and at
   * `game-over` the winner. */
  player: number;
  /** At `limit`, which limit: `endless-loop` and the like. */
  cause: Cause | null;
  /** The label of the entry or ability. */
  label: string | null;
}

/** A decision. Other players' views show only its `id`, `kind`, `player` and `entry`. */
export interface DecisionFields {
  /** Read-only. An id that is new for each question. Have a remote player send it with their
   * answer, so that a late answer is not taken for the next question's. */
  id: number;
  /** Read-only. The entry that it is about; for Opportunity, the top one. */
  entry: number;
  /** The host's number for its own question. */
  tag: number;
  /** The fewest options in an answer. */
  least: number;
  /** The most options in an answer. For rbk_mastery_ask(), 0 means exactly one option, or all
   * of them if the question asks for an order. */
  most: number;
  /** `yes-no` and the like; 0 if nothing is asked. */
  kind: DecisionKind;
  /** Who decides. */
  player: number;
  /** The wording of a host's or a text's question. */
  label: string | null;
  /** Read-only. 1 if the host asked it. */
  isHost: boolean;
  /** Read-only. The object that a question is about, if a text asks it once for each of
   * several, or the object whose optional replacement is offered. */
  card: number;
}

/** The attack under way. */
export interface AttackFields {
  /** Its id. Outside combat this and all the fields below are 0. */
  id: number;
  /** The attacking card; 0 once it has left the field or changed sides. */
  attacker: number;
  /** The damage it would deal now, `bonus` included. */
  power: number;
  /** The part of `power` from effects on the attack itself, such as that of Servile
   * Possessions. */
  bonus: number;
  /** 1 after its combat damage. */
  isDealt: boolean;
}

/** One target of an entry. */
export interface Target {
  /** The targeted card, or the source of the targeted entry. */
  card: number;
  /** The targeted entry, or 0 if the target is a card. */
  entry: number;
  /** The mode that it was chosen for, or 0 if it is for the whole entry. */
  mode: number;
  /** Which `targets` clause of that mode or entry it is for, from 0. */
  group: number;
}

/** A hidden card that a viewer has seen, and where they can be sure that it is now. */
export interface KnownCard {
  /** Its id in the view if it lies face up in a material deck, and else 0. */
  card: number;
  /** In a deck: the highest place that it can be in, where the top card has place 1. Else 0. */
  firstPlace: number;
  /** In a deck: the lowest place that it can be in. Else 0. */
  lastPlace: number;
  /** Its name. */
  name: string | null;
  /** Whose zone it is in. */
  owner: number;
  /** A deck, material deck, hand or memory, or face down in banishment. */
  zone: Zone;
  /** `memory` if it may be there instead of in the hand, and else 0. */
  otherZone: Zone | null;
}

/** Where the turn is. */
export interface Turn {
  /** The phase under way. A turn that has begun no phase counts as in its main phase. */
  phase: Phase;
  /** The phase for the host to begin next, or 0 after the end phase. If beginning it fails, the
   * phase is skipped, and this then gives the one after it. */
  nextPhase: Phase | null;
  /** Whose turn is next, which may be an extra one. */
  nextPlayer: number;
  /** 1 if the materialize phase comes after the main phase. */
  isDistorted: boolean;
}

/** The copies of one card in one part of a deck. */
export interface DeckRowFields {
  /** `main`, `material` or `sideboard`. */
  part: Deck;
  /** The sum of all the lines that name the card in that part. */
  copies: number;
  /** The first of those lines, from 1. */
  line: number;
  /** The card's statement in the `rbkCards` that the list was read with. */
  definition: number;
}

/** Where a duel stands. */
export interface DuelInfo {
  /** The moves so far, as `RBK_DUEL_MAX_MOVES` counts them. */
  moves: number;
  /** How many times rbk_duel_undo() would succeed. */
  undoable: number;
  /** How many moves rbk_duel_take_back() would take back. */
  halfMade: number;
  /** How many of the decision's options, from its first, are chosen. */
  picks: number;
  /** The id of the latest event, for rbk_duel_write_log(). */
  lastEvent: number;
  /** 1 for a view. */
  isView: boolean;
  /** The player whose view it is, or else 0. */
  viewer: number;
  /** 1 if the player to move may pass an Opportunity that is seldom used: any but that of their
   * own main phase, and those that answer the opponent's entry or attack. No hidden card
   * affects this, so a front end may pass here on a player's standing order. It is 0 in
   * others' views. */
  isRoutine: boolean;
  /** Like `isRoutine`, for a player who has said that they are done with this turn. It is 1 for
   * every Opportunity that they may pass, except to answer the opponent's entry in their own
   * turn. */
  isWaivable: boolean;
}

/** What a move is. Its ids are those of rbk_duel_table(), and 0 where they do not apply. */
export interface DuelMoveFields {
  /** The move's number. */
  move: number;
  /** `pass` and the like. */
  kind: DuelMoveKind;
  /** Who makes it. */
  player: number;
  /** The table's decision that waits, such as `weapon`. */
  decision: DecisionKind | null;
  /** The card that it plays or chooses, or whose ability it uses. */
  card: number;
  /** The ability that it uses. */
  ability: number;
  /** The decision's option that it chooses. */
  option: number;
}
