// The build writes shipped.js from examples/cards and examples/decks. Each has its files by name.
export const cards: Record<string, string>;
export const decks: Record<string, string>;
