// Opening a file. Each game that is opened gets a new slot.
import { ask } from '../dialog.js';
import { html, note } from '../dom.js';
import { addDuel, duelIn } from '../duel/open.js';
import { chooseFile } from '../files.js';
import { Match } from '../games/match.js';
import { clearWarning, warn } from '../notice.js';
import { faultText } from './summary.js';

/** @import {Game, Rulebook, RulebookError} from '../../rulebook/index.js' */
/** @typedef {{number: number, game: Game | null, error: RulebookError | null}} FileGame */

/** A file's games, which are read only as far as they are looked at. */
class GameFile {
  /** @type {FileGame[]} */
  #games = [];
  #reader;

  /**
   * @param {Rulebook} rulebook
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  constructor(rulebook, name, bytes) {
    this.name = name;
    // A record of Sashay always has a position, which tells its game.
    this.#reader = rulebook.readGames(bytes, { system: 'magister' });
  }

  /** @param {number} count */
  first(count) {
    while (this.#games.length < count) {
      const { value, done } = this.#reader.next();
      if (done) break;
      this.#games.push({ ...value, number: this.#games.length + 1 });
    }
    return this.#games.slice(0, count);
  }
}

/** @type {GameFile | null} */
let opened = null;

/** The latest file that had several games. */
export function openedFile() {
  return opened;
}

/** @param {Rulebook} rulebook */
export function openFile(rulebook) {
  chooseFile((name, bytes) => {
    clearWarning();
    const duel = duelIn(rulebook, bytes);
    if (duel) return addDuel(rulebook, duel, name);
    const file = new GameFile(rulebook, name, bytes);
    const [first, second] = file.first(2);
    if (second) {
      opened = file;
      if (location.hash === '#saved') dispatchEvent(new Event('hashchange'));
      else location.hash = '#saved';
    } else if (first?.game) {
      addGame(rulebook, first.game);
    } else {
      warn(`Cannot open ${name}. ${first?.error ? faultText(first.error) : 'It holds no game.'}`);
    }
  });
}

/**
 * Adds a copy of a file's game to the list and goes to it, once the reader's warnings are seen.
 * @param {Rulebook} rulebook
 * @param {Game} original
 */
export async function addGame(rulebook, original) {
  const game = original.clone();
  const warnings = original.warnings();
  if (warnings.length) {
    const isCut = !!game.outcome && warnings.some(({ reason }) => reason === 'cut-short');
    const result = `Only its tags say “${game.outcome?.text}”. The moves stop before any end.`;
    const reply = await ask(
      'This record may be incomplete',
      [
        ...warnings.map((warning) => note(faultText(warning), 'warning')),
        isCut && html('p', {}, result),
      ],
      isCut ? ['Open as unfinished', 'Keep the result'] : ['Open'],
    );
    if (!reply) return;
    if (reply.answer === 'Open as unfinished') game.undo();
  }
  const match = new Match(rulebook, game, { warnings: warnings.map(faultText) });
  match.store();
  location.hash = match.slot.address;
}
