// Generated from the JSDoc by examples/javascript/declare. Do not edit.
export { Batch } from "./batch.js";
export { Cards } from "./cards.js";
export { DeckList } from "./deck-list.js";
export { DuelSearch } from "./duel-search.js";
export { Duel } from "./duel.js";
export { RulebookError } from "./error.js";
export { Game } from "./game.js";
export { load } from "./load.js";
export { Rulebook } from "./rulebook.js";
export { Search } from "./search.js";
export { Table } from "./table.js";
export * from "./types.js";
