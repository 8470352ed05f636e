import { pick } from '../dialog.js';
import { title } from '../dom.js';
import { download } from '../files.js';
import { studiedRecord } from '../study/notebook.js';

/** @import {Rulebook, Viewer} from '../../rulebook/index.js' */
/** @import {Match} from './match.js' */

/**
 * Saves a game and its study as PGN. While Sashay runs, the file's name says which Spies it gives
 * away.
 * @param {Rulebook} rulebook
 * @param {Match} match
 * @param {Viewer} viewer Whose view the board shows.
 */
export async function saveRecord(rulebook, match, viewer) {
  const { game, hasSecrets } = match;
  if (game.system !== 'sashay' || game.outcome)
    return download(`${game.system}.pgn`, studiedRecord(rulebook, match, 'referee'));

  /** @type {[string, Viewer, string][]} */
  const copies = [['A spectator’s copy', 'spectator', 'Names no Spy, so it is safe to share.']];
  const side = hasSecrets ? viewer : game.viewer;
  if (side === 'white' || side === 'black') {
    const name = title(side);
    copies.push([`${name}’s copy`, side, `Names ${name}’s Spy: keep it from the other player.`]);
  }
  if (game.viewer === 'referee')
    copies.push(['The whole game', 'referee', 'Names both Spies. Only this one can be continued.']);

  const chosen = copies.length > 1 ? await pick('Save which record?', copies) : 'spectator';
  if (!chosen) return;
  const secrets = {
    spectator: 'no-spy',
    white: 'white-spy',
    black: 'black-spy',
    referee: 'both-spies',
  };
  download(`sashay-shows-${secrets[chosen]}.pgn`, studiedRecord(rulebook, match, chosen));
}
