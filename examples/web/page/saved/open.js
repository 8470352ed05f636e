// Opening a file. Each game that is opened gets a new slot.
import { ask } from '../dialog.js';
import { html, note } from '../dom.js';
import { addDuel, duelIn } from '../duel/open.js';
import { chooseFile } from '../files.js';
import { Match } from '../games/match.js';
import { clearWarning, faultText, warn } from '../notice.js';
import { GameFile, keepFile } from './game-files.js';

/** @import {Game, Rulebook} from '../../rulebook/index.js' */

/** @param {Rulebook} rulebook */
export function openFile(rulebook) {
  chooseFile(async (name, bytes) => {
    clearWarning();
    const duel = duelIn(rulebook, bytes);
    if (duel) return addDuel(rulebook, duel, name);
    const file = new GameFile(rulebook, { name, bytes });
    const [first, second] = file.first(2);
    if (second) {
      await keepFile(rulebook, file);
      if (location.hash === '#saved') dispatchEvent(new Event('hashchange'));
      else location.hash = '#saved';
    } else if (first?.game) {
      addGame(rulebook, first.game, name);
    } else {
      warn(`Cannot open ${name}. ${first?.error ? faultText(first.error) : 'It holds no game.'}`);
    }
  });
}

/**
 * Adds a copy of a file's game to the list and goes to it, once the reader's warnings are seen.
 * @param {Rulebook} rulebook
 * @param {Game} original
 * @param {string} file The file's name.
 */
export async function addGame(rulebook, original, file) {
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
  const match = new Match(rulebook, game, { file, warnings: warnings.map(faultText) });
  match.store();
  location.hash = match.slot.address;
}
