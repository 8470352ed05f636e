// Prints the plies a second, in CPU time, of random Magister games in Fairy-Stockfish's npm package.
// usage: node ffish.cjs GAMES LONGEST
const { readFileSync } = require("node:fs");
const { join } = require("node:path");

// Where there is a fetch, ffish tries to load its WebAssembly by URL.
delete globalThis.fetch;
const ffish = require("ffish");

const [games, longest] = process.argv.slice(2).map(Number);

function pliesASecond(board) {
  const start = process.cpuUsage();
  let plies = 0;
  for (let game = 0; game < games; game++) {
    board.reset();
    for (let ply = 0; ply < longest; ply++, plies++) {
      const moves = board.legalMoves().split(" ");
      if (moves[0] === "") break;
      board.push(moves[Math.floor(Math.random() * moves.length)]);
    }
  }
  const { user, system } = process.cpuUsage(start);
  return (plies * 1e6) / (user + system);
}

ffish.onRuntimeInitialized = () => {
  ffish.loadVariantConfig(readFileSync(join(__dirname, "../fairy-stockfish-magister.ini"), "utf8"));
  const board = new ffish.Board("magister");
  pliesASecond(board); // Lets the compiler warm up.
  console.log(Math.round(pliesASecond(board)));
};
