// The rules of Magister, Sashay and the masteries of Grand Archive, for browsers and Node.
export { Batch } from './batch.js';
export { Cards } from './cards.js';
export { DeckList } from './deck-list.js';
export { DuelSearch } from './duel-search.js';
export { Duel } from './duel.js';
export { RulebookError } from './error.js';
export { Game } from './game.js';
export { load } from './load.js';
export { Rulebook } from './rulebook.js';
export { Search } from './search.js';
export { Table } from './table.js';
export * from './types.js';
