// Opening and saving record files.
import { ask } from '../dialog.js';
import { html } from '../dom.js';
import { clearWarning, reasonOf, warn } from '../notice.js';

/** @import {Game, Rulebook, Viewer} from '../../rulebook/index.js' */
/** @import {Match} from './match.js' */

/**
 * @param {Rulebook} rulebook
 * @param {(game: Game) => void} open
 */
export function openRecord(rulebook, open) {
  const input = html('input', { type: 'file' });
  input.addEventListener('change', async () => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      // As bytes, because the library knows the encodings that records come in.
      const game = rulebook.loadGame(new Uint8Array(await file.arrayBuffer()));
      clearWarning();
      open(game);
    } catch (/** @type {any} */ error) {
      const place = error.line ? `, at line ${error.line}, column ${error.column}` : '';
      warn(`Cannot open ${file.name}${place}. ${reasonOf(error)}`);
    }
  });
  input.click();
}

/**
 * @param {Match} match
 * @param {Viewer} viewer Whose view the board shows.
 */
export async function saveRecord({ game, hasSecrets, isRunning }, viewer) {
  let isWhole = true;
  if (hasSecrets && isRunning) {
    const text =
      'The whole game can be opened and continued, but its file names both Spies. What you see is safe to share, and can only be replayed.';
    const reply = await ask(
      'Save which record?',
      [html('p', {}, text)],
      ['The whole game', 'What I see'],
    );
    if (!reply) return;
    isWhole = reply.answer === 'The whole game';
  }
  const record = (isWhole ? game : game.view(viewer)).record();
  const href = URL.createObjectURL(new Blob([record], { type: 'application/x-chess-pgn' }));
  html('a', { href, download: `${game.system}.pgn` }).click();
  URL.revokeObjectURL(href);
}
