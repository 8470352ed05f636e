// This is only compiled. Each mistake must be one that the declarations catch.
import { RulebookError, load } from 'rulebook';
import type { Game, Line, Move, Reading, Rulebook, Search, Table } from 'rulebook';

// These types are part of the interface.
export type { Ability, Advice, Attack, BotOptions, Card, CardFields, Decision } from 'rulebook';
export type { Direction, Entry, Level, Outcome, Piece, Place, Player, Side, Stop } from 'rulebook';
export type { System, TableEvent, TableInfo, TableOptions, Viewer, Zone } from 'rulebook';

const rulebook: Rulebook = await load();
const game: Game = rulebook.newGame('sashay', { 'move-limit': 200 });
const table: Table = rulebook.newTable({ flags: ['reasons'] });
const search: Search = rulebook.newSearch();

export const move: Move = game.play('a3a4');
export const bytes: Uint8Array = game.save('white');
export const lines: Line[] = search.lines();
export const count: bigint = game.perft(2);
export const reason = (error: unknown) => error instanceof RulebookError && error.reason;
export const plies = (each: Reading): number => (each.error ? 0 : each.game.plies);

table.setCard(1, { zone: undefined, types: ['Ally'] as const });
table.addCard(table.card(1));
table.confirm();

// @ts-expect-error
rulebook.newGame('chess');
// @ts-expect-error
rulebook.newTable(4);
// @ts-expect-error
game.save('red');
// @ts-expect-error
game.history('white');
// @ts-expect-error
game.botMove({ levle: 'hard' });
// @ts-expect-error
game.outcome.text;
// @ts-expect-error
table.act({ kind: 'explode' });
// @ts-expect-error
table.addCard({ owner: 1, zone: 'yard' });
// @ts-expect-error
table.events()[0].flags.includes('faild');
