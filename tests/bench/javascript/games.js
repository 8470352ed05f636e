// usage: node games.js MODULE FFISH, which are folders; tests/bench/run does this.
// Plays random games through the JavaScript interfaces, and compares their plies a second.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

const STARTS = {
  magister: 'gksmb/aaaaa/5/AAAAA/GKSMB w',
  sashay: 'm4m/1d2d1/ddsddd/6/6/DDDSDD/1D2D1/M4M w',
};
const LONGEST = 100;
const ROUND_MICROSECONDS = 300_000;

const [folder, ffishFolder] = process.argv.slice(2).map((path) => resolve(path));
const rulebook = await (await import(`${folder}/index.js`)).load();

// Where there is a fetch, ffish tries to load its WebAssembly by URL.
delete globalThis.fetch;
const ffish = createRequire(import.meta.url)(ffishFolder);
await new Promise((ready) => (ffish.onRuntimeInitialized = ready));
ffish.loadVariantConfig(
  readFileSync(new URL('../fairy-stockfish-magister.ini', import.meta.url), 'utf8'),
);

let state = 1;

/** Returns a function that plays one game, and counts its plies. */
function player(restart, list, play) {
  return () => {
    restart();
    let plies = 0;
    for (let moves; plies < LONGEST && (moves = list()).length; plies++) {
      state = (state * 48271) % 2147483647;
      play(moves[state % moves.length]);
    }
    return plies;
  };
}

function rate(work) {
  const start = process.cpuUsage();
  for (let plies = 0; ;) {
    plies += work();
    const { user, system } = process.cpuUsage(start);
    if (user + system > ROUND_MICROSECONDS) return plies / (user + system);
  }
}

function race(title, ours, theirs) {
  for (const warming of [ours, theirs]) rate(warming);
  const rounds = Array.from({ length: 5 }, () => [rate(ours), rate(theirs)]);
  const [a, b] = rounds.sort(([a, b], [c, d]) => a / b - c / d)[2];
  console.log(
    `${title}: ${a.toFixed(3)} and ${b.toFixed(3)} million a second; ${(a / b).toFixed(1)} times`,
  );
}

for (const [system, start] of Object.entries(STARTS)) {
  const game = rulebook.newGame(system);
  const byText = player(
    () => game.setPosition(start),
    () => game.moves(),
    (move) => game.play(move),
  );
  const byNumber = player(
    () => game.setPosition(start),
    () => game.actions(),
    (action) => game.playAction(action),
  );
  const games = Array.from({ length: 256 }, () =>
    rulebook.newGame(system, { 'move-limit': LONGEST }),
  );
  for (const each of games) each.setPosition(start);
  const batch = rulebook.newBatch(games, { seed: 1, reset: true, reuseArrays: true });

  race(`${system}, actions, against text`, byNumber, byText);
  race(
    `${system}, batches of 256 with masks, against text`,
    () => batch.step().turns.length,
    byText,
  );
  if (system === 'magister') {
    const board = new ffish.Board('magister');
    const list = () => board.legalMoves().split(' ').filter(Boolean);
    race(
      'magister, moves as text, against ffish',
      byText,
      player(
        () => board.reset(),
        list,
        (move) => board.push(move),
      ),
    );
  }
}
