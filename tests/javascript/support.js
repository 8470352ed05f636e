import { readFileSync } from 'node:fs';
import { load } from '../../examples/javascript/src/index.js';

export const root = new URL('../../', import.meta.url);
export const wasm = readFileSync(new URL('build/web/rulebook.wasm', root));
export const rulebook = await load(wasm);

/** The library as it is built into the package, which alone has the shipped cards and decks. */
export async function packaged() {
  return (await import(new URL('build/web/site/rulebook/index.js', root))).load();
}

/** The rows of a table in tests/data, without its heading. */
export function rowsOf(name) {
  const lines = readFileSync(new URL(`tests/data/${name}`, root), 'utf8')
    .trim()
    .split('\n');
  return lines.slice(1).map((line) => line.split('\t'));
}

export function gameAt(system, position, moves = []) {
  const game = rulebook.newGame(system);
  if (position) game.setPosition(position);
  for (const move of moves) game.play(move);
  return game;
}

export const BALL = 'm4m/1d2d1/ddsddd/6/6/DDDSDD/1D2D1/M4M w';
export const BALL_WITH_ANOTHER_BLACK_SPY = 'm4m/1d2s1/dddddd/6/6/DDDSDD/1D2D1/M4M w';
