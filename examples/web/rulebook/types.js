// The shapes of the values that the module takes and gives. It holds no code.

/** @typedef {'magister' | 'sashay'} System */
/** @typedef {'white' | 'black'} Side */
/** @typedef {Side | 'spectator' | 'referee'} Viewer */
/** @typedef {'beginner' | 'easy' | 'medium' | 'hard' | 'expert'} Level */

/**
 * @typedef {object} BotOptions
 * @property {Level} [level] `medium` by default.
 * @property {bigint | number} [seed] Unpredictable by default.
 * @property {bigint | number} [nodes] About how many positions to look at.
 */

/**
 * @typedef {object} Piece
 * @property {string} square
 * @property {Side} side
 * @property {string} name Such as `Griffin-Knight`. A hidden Spy is a `Dancer`.
 * @property {string} letter Its capital letter.
 */

/**
 * @typedef {object} Move
 * @property {string} move As `Game.moves` lists it.
 * @property {string} notation As a record has it.
 * @property {Side} side
 * @property {string | null} piece A Spy is a `Dancer`. Null when accepting a draw.
 * @property {'sashay' | 'waltz' | 'glide' | 'pirouette' | null} kind
 * @property {string[]} path The square it leaves, each step of a waltz, and the square it reaches.
 * @property {string[]} captured The squares whose pieces it captures.
 * @property {('requests' | 'accepts' | 'repeats' | 'threatens')[]} flags
 */

/**
 * @typedef {object} Outcome
 * @property {Side | 'draw'} result
 * @property {string} ending A stable key, such as `mate` or `spy-arrived`.
 * @property {string} text One English line.
 */

/**
 * @typedef {object} Advice
 * @property {string[]} openFiles The columns that no piece blocks.
 * @property {string[]} exposed The squares whose pieces one enemy move could capture.
 */

/** @typedef {'north' | 'east' | 'south' | 'west'} Direction */
/**
 * @typedef {'deck' | 'material' | 'hand' | 'memory' | 'field' | 'graveyard' | 'banishment'
 *   | 'lineage' | 'stack' | 'outside' | 'gone'} Zone
 */

/**
 * A card, or a player's mastery.
 * @typedef {{card: number} | {player: number}} Place
 */

/**
 * @typedef {object} TableOptions
 * @property {number} [players] 2 to 8.
 * @property {number} [firstPlayer]
 * @property {('may-2026' | 'auto-pass')[]} [flags]
 */

/**
 * @typedef {object} TableInfo See `rbk_mastery_info`.
 * @property {string[]} flags
 * @property {number} turn
 * @property {number} players
 * @property {number} turnPlayer
 * @property {boolean} isOver
 * @property {number} winner
 * @property {boolean} isView
 * @property {number} viewer
 */

/**
 * @typedef {object} Player See `rbk_player`.
 * @property {string | null} name
 * @property {number} champion
 * @property {string | null} mastery
 * @property {number} masteryId
 * @property {Direction | null} direction
 * @property {boolean} hasLost
 */

/**
 * @typedef {object} CardFields
 * @property {Zone} zone
 * @property {string | null} name
 * @property {string | null} element
 * @property {string[]} types
 * @property {string[]} subtypes
 * @property {('token' | 'face-down' | 'ephemeral' | 'immortal')[]} flags
 * @property {string | null} masteryIcon
 * @property {Direction[]} directionIcons
 */
/**
 * See `rbk_card`.
 * @typedef {CardFields & Record<'id' | 'alias' | 'tag' | 'owner' | 'controller' | 'cost' | 'power'
 *   | 'life' | 'damage', number>} Card
 */

/**
 * See `rbk_ability`.
 * @typedef {{kind: string}
 *   & Record<'id' | 'holder' | 'card' | 'controller' | 'tag' | 'amount' | 'needsCount' | 'uses'
 *     | 'modes', number>
 *   & Record<'label' | 'mastery' | 'zone' | 'duration' | 'event' | 'subject' | 'agent' | 'type'
 *     | 'subtype' | 'except' | 'about' | 'from' | 'to' | 'needsBonus' | 'needsMastery'
 *     | 'needsCounter' | 'cardCounter' | 'destination', string | null>
 *   & Record<'flags' | 'withFlags' | 'withoutFlags' | 'needsFacing', string[]>} Ability
 */

/**
 * An action or event, with `text` as one English line. See `rbk_event`.
 * @typedef {{kind: string, text: string, flags: string[], to: string | Direction[] | null}
 *   & Record<'id' | 'player' | 'card' | 'source' | 'target' | 'entry' | 'amount' | 'tag' | 'ability'
 *     | 'attack' | 'formerAlias' | 'causeEntry' | 'causeEvent', number>
 *   & Record<'from' | 'counter' | 'mastery' | 'label' | 'cause' | 'cardName' | 'sourceName'
 *     | 'targetName' | 'causeLabel', string | null>} TableEvent
 */

/**
 * Something on the stack or waiting for it, with `text` as one English line. See `rbk_entry`.
 * @typedef {{kind: string, text: string, flags: string[]}
 *   & Record<'id' | 'controller' | 'source' | 'target' | 'ability' | 'tag' | 'amount' | 'uses'
 *     | 'masteryId' | 'mode', number>
 *   & Record<'label' | 'sourceName' | 'mastery', string | null>} Entry
 */

/**
 * Why a table has stopped, and the event that this is about. See `rbk_stop`.
 * @typedef {{kind: string, event: TableEvent | null}
 *   & Record<'player' | 'entry' | 'ability' | 'source' | 'tag' | 'stage', number>
 *   & Record<'cause' | 'label', string | null>} Stop
 */

/**
 * @typedef {object} Decision An answer is from `least` to `most` of the options' values.
 * @property {number} id Tells it from earlier decisions, so that a late answer can be refused.
 * @property {string} kind
 * @property {string} text
 * @property {number} player
 * @property {number} entry
 * @property {number} least
 * @property {number} most
 * @property {{value: number, text: string}[]} options Empty in another player's view.
 */

/**
 * @typedef {object} Attack See `rbk_attack`.
 * @property {number} id
 * @property {number} attacker
 * @property {number[]} defenders
 * @property {number} power
 * @property {number} bonus
 * @property {boolean} isDealt
 */

export {};
