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
  | 'mastery';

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
  | 'change-direction';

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
  | 'forbid'
  | 'prevent'
  | 'shield'
  | 'add'
  | 'multiply'
  | 'redirect'
  | 'ask-host'
  | 'prevent-all-but'
  | 'enter-rested'
  | 'enter-with';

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
  | 'end-of-next-turn';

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
  | 'intent';

export type CardFlag =
  | 'token'
  | 'face-down'
  | 'ephemeral'
  | 'immortal'
  | 'rested'
  | 'has-power'
  | 'has-life';

export type Zero =
  | 'stat';

export type PlaceKey =
  | 'card'
  | 'mastery'
  | 'last-known'
  | 'mastery-id';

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
  | 'order-retaliators';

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
  | 'hand-off'
  | 'make-ephemeral'
  | 'enter'
  | 'die'
  | 'hit'
  | 'kill'
  | 'activate'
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
  | 'rested';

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
  | 'depth-limit';

export type Direction =
  | 'north'
  | 'east'
  | 'south'
  | 'west';

export type Deck =
  | 'main'
  | 'material'
  | 'sideboard';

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
  | 'spell';

export type Stat =
  | 'power'
  | 'life'
  | 'cost'
  | 'level'
  | 'price';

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

export type CardsFlag =
  | 'script';

export type StatementFlag =
  | 'definition'
  | 'hosts'
  | 'instruction'
  | 'has-block'
  | 'action'
  | 'mastery';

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
  readonly masteryMaxEvents: number;
  readonly cardsMaxBytes: number;
  readonly cardsMaxDepth: number;
  readonly cardsMaxNesting: number;
}

/** What is true of the table as a whole. */
export interface TableInfo {
  /** The options' flags. */
  flags: TableFlag[];
  /** Starts at 1 and rises with each `begin-turn`. */
  turn: number;
  /** How many there are, those who have lost included. */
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
  /** Read-only. The top card of the lineage, or 0. */
  champion: number;
  /** Read-only. New each time a mastery is gained; 0 without one. */
  masteryId: number;
  /** What descriptions call the player; by default `Player 1` and so on. */
  name: string | null;
  /** The player's mastery, or 0. */
  mastery: string | null;
  /** Where it faces; 0 if it has no direction. */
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

/** A card or token. Its stats are base values: see @ref mastery_stats. */
export interface Card {
  /** The host's id for it, which never changes. *Out*, when adding. */
  id: number;
  /** Read-only. Its id in views: a new one with each change of zone. */
  alias: number;
  /** The host's number for the printed card, seen with its name. */
  tag: number;
  /** Its reserve cost. */
  cost: number;
  /** Its power. */
  power: number;
  /** Its life; 0 for none, and then no damage is lethal. */
  life: number;
  /** The damage on it, while it is on the field. */
  damage: number;
  /** Its full name, such as `Merlin, Kingslayer`. */
  name: string | null;
  /** Its element. */
  element: string | null;
  /** Such as `ally`; unused places are 0. */
  types: string[];
  /** Classes and subtypes, such as `specter`. */
  subtypes: string[];
  /** Its owner, who never changes. */
  owner: number;
  /** Its owner, unless it is another's object or in their lineage. */
  controller: number;
  /** Where it is; the main deck by default. */
  zone: Zone;
  /** `token` and the like. */
  flags: CardFlag[];
  /** A mastery whose icon it shows, which has no rules effect. */
  masteryIcon: string | null;
  /** The directions it shows, likewise. */
  directionIcons: Direction[];
  /** A champion's level. */
  level: number;
}

/** An ability or effect. It belongs to a card (`holder`), to a mastery (`mastery`), or, as
 * the effect of a resolution does, to neither (`controller`). A filter or restriction left
 * at 0 always holds. */
export interface Ability {
  /** Read-only. Its id. */
  id: number;
  /** The card that has it. */
  holder: number;
  /** Filter: the event's card is this one. Without `holder` or `mastery`, it ends when that
   * moves. */
  card: number;
  /** The host's number, by which it knows what to do. */
  tag: number;
  /** What its kind says. */
  amount: number;
  /** Restriction: this many `needsCounter` on the controller's mastery. */
  needsCount: number;
  /** Read-only. How often it has been activated, triggered or applied. */
  uses: number;
  /** Filter: the event has all these, such as `combat`. */
  withFlags: EventFlag[];
  /** Filter: it has none of these. */
  withoutFlags: EventFlag[];
  /** `triggered` and the like. */
  kind: AbilityKind;
  /** `optional` and the like. */
  flags: AbilityFlag[];
  /** What descriptions call it. */
  label: string | null;
  /** The mastery that has it. */
  mastery: string | null;
  /** Whose effect it is. *Out* for a card's or a mastery's. */
  controller: number;
  /** Where its holder must be; the field by default. */
  zone: Zone | null;
  /** `removed` and the like. */
  duration: Duration | null;
  /** The kind of event that it triggers on, repeats or replaces. */
  event: EventKind | null;
  /** Filter: `self` or the like, for the event's card or player. */
  subject: Who | null;
  /** Filter: likewise, for its source, or else who is resolving. */
  agent: Who | null;
  /** Filter: the card has this type, subtype or element. */
  type: string | null;
  /** Filter: it has this one too. */
  subtype: string | null;
  /** Filter: it lacks this one. */
  except: string | null;
  /** Filter: the event's `counter`, `mastery` or `label`. */
  about: string | null;
  /** Filter: the event's `from`. */
  from: Zone | Direction | Direction[] | EventKind | null;
  /** Filter: the event's `to`. */
  to: Zone | Direction | Direction[] | EventKind | null;
  /** Restriction: a Name Bonus. */
  needsBonus: string | null;
  /** Restriction: the controller has this mastery. */
  needsMastery: string | null;
  /** The kind of counter for `needsCount`. */
  needsCounter: string | null;
  /** Restriction: the mastery faces one of this set of directions. */
  needsFacing: Direction[];
  /** Restriction: its holder has such a counter, as an omen does. */
  needsMarker: string | null;
  /** A kind of counter on the event's card. A trigger notes in rbk_entry::amount how many the
   * card has, or had if it moved. A replacement needs one there and removes it, as bulwark
   * does. A continuous effect covers only cards that have one. */
  cardCounter: string | null;
  /** The zone for `redirect`. */
  destination: Zone | null;
  /** "Choose one": a trigger's number of modes, up to 16. */
  modes: number;
  /** The card that made an effect, and is the source of its triggers. */
  source: number;
  /** The stats that it changes: `power` and the like. */
  stats: Stat[];
  /** `omen` or the like, to make `amount` a count. */
  per: Per | null;
  /** The kind of counter that `per` counts, or that a card enters with. */
  counter: string | null;
  /** Restriction: Level N+, up to 255. */
  needsLevel: number;
  /** Restriction: `class` and the like. */
  needsShared: Shared[];
  /** Whose next turn `duration` means; its controller's by default. */
  whoseTurn: number;
  /** If set, it is given to a live set of cards, and each uses it as its own: those in this
   * zone. A keyword, trigger, activated ability or replacement can be given. */
  givenZone: Zone | null;
  /** The set holds `you`'s cards, or the like. */
  givenWho: Who | null;
  /** They have this type, subtype or element. */
  givenType: string | null;
  /** They have such a counter. */
  givenMarker: string | null;
  /** This and the rest go to its entries: see `rbkEntry`. */
  leastTargets: number;
  /** Likewise. */
  mostTargets: number;
  /** Likewise. */
  targetWho: Who | null;
  /** Likewise. */
  targetZone: Zone | null;
  /** Likewise. */
  targetType: string | null;
  /** Likewise. */
  targetExcept: string | null;
}

/** An action or event. What it says of a card is as it was then, whatever has happened since. */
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
  /** The host's own number, or the entry's or ability's. It is public. */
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
  /** Whom it happens to. Where `card` is enough: its controller. */
  player: number;
  /** What rbk_event_kind::from says. */
  from: Zone | Direction | Direction[] | EventKind | null;
  /** What rbk_event_kind::to says. */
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
  /** `zone` and the like; 0 for nothing, or a host's number. */
  from: Holds | null;
  /** Likewise. */
  to: Holds | null;
}

/** Something that waits, is on the stack, or is resolving. It outlives its source and
 * ability. */
export interface EntryFields {
  /** Read-only. Its id. */
  id: number;
  /** The card that it is, or comes from; 0 for a mastery's own. */
  source: number;
  /** The card that it targets, or the first of several. */
  target: number;
  /** The ability that it comes from; 0 in a view. */
  ability: number;
  /** The host's number, by which it knows what to do. */
  tag: number;
  /** Its X; a trigger's is from its event. 0 in a view if it is secret. */
  amount: number;
  /** Read-only. Which use of its ability this is, from 1. */
  uses: number;
  /** Read-only. The gained mastery that it comes from. */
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
  /** Up to 16. Without `mode`, its controller chooses among that many. */
  modes: number;
  /** The targets that it needs; 0 for "up to". */
  leastTargets: number;
  /** The targets that it may have. */
  mostTargets: number;
  /** A legal target is `you`'s or the like; anyone's by default. */
  targetWho: Who | null;
  /** It is in this zone; the field by default. */
  targetZone: Zone | null;
  /** It has this type, subtype or element. */
  targetType: string | null;
  /** It lacks this one. */
  targetExcept: string | null;
}

/** Where a table has stopped. */
export interface StopFields {
  /** The entry that is resolving, or that needs a target. */
  entry: number;
  /** The ability of that entry, or the one to confirm or to apply. */
  ability: number;
  /** Its source. */
  source: number;
  /** Its tag. */
  tag: number;
  /** How far the host has got with this entry or action, from 0. It rises by one when the stop
   * comes back after a question, and at `resolve` and `target` after any change too. */
  stage: number;
  /** `idle` and the like. */
  kind: StopKind;
  /** Its controller; or who decides, or has won. */
  player: number;
  /** At `limit`, which one: `endless-loop` and the like. */
  cause: Cause | null;
  /** The label of the entry or ability. */
  label: string | null;
}

/** A decision. Other players' views show only its `id`, `kind`, `player` and `entry`. */
export interface DecisionFields {
  /** Read-only. New each time anything is asked. Refuse a remote answer to another. */
  id: number;
  /** Read-only. The entry that it is about; for Opportunity, the top one. */
  entry: number;
  /** The host's number for its own question. */
  tag: number;
  /** The fewest options in an answer. */
  least: number;
  /** The most. When asking, 0 means exactly one, or all for an order. */
  most: number;
  /** `yes-no` and the like; 0 if nothing is asked. */
  kind: DecisionKind;
  /** Who decides. */
  player: number;
  /** The wording of the host's question. */
  label: string | null;
  /** Read-only. 1 if the host asked it. */
  isHost: boolean;
}

/** The attack under way. */
export interface AttackFields {
  /** 0 outside combat, and then so is the rest. */
  id: number;
  /** The attacking card; 0 once it has left the field or changed sides. */
  attacker: number;
  /** The damage it would deal now, `bonus` included. */
  power: number;
  /** The part that comes from `power` effects. */
  bonus: number;
  /** 1 after its combat damage. */
  isDealt: boolean;
}
