// A few words by which to know a game. They tell no secret.
import { counted, title } from '../dom.js';
import { Match, SIDES } from '../games/match.js';
import { moveCount } from '../games/moves.js';
import { resultLine } from '../games/status.js';

/** @import {Game, Rulebook} from '../../rulebook/index.js' */

/**
 * @param {Rulebook} rulebook
 * @param {Game} game
 */
export function summaryOfGame(rulebook, game) {
  const match = new Match(rulebook, game);
  const state = game.outcome
    ? resultLine(game.outcome)
    : match.isReplay
      ? 'Replay'
      : game.awaited.length
        ? 'Setting up'
        : 'Unfinished';
  const copy = {
    referee: null,
    spectator: 'A spectator’s copy, with no Spy',
    white: 'White’s copy, with White’s Spy',
    black: 'Black’s copy, with Black’s Spy',
  }[game.viewer];
  return {
    players: SIDES.map((side) => match.name(side)).join(' against '),
    details: [title(game.system), match.tags.Event, counted(moveCount(game), 'move'), state, copy],
  };
}
