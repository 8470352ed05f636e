// Says how the game stands, and what the player can do about it.
import { button, html, picture, title } from '../dom.js';
import { otherSide } from './match.js';
import { describeMove } from './panels.js';

/** @import {Game, Side} from '../../rulebook/index.js' */
/** @import {Match, Moment} from './match.js' */

const PRIMARY = { class: 'button primary' };

/**
 * The square of the Magister of the side to move, if it is attacked.
 * @param {Game} view
 */
export function endangered(view) {
  return view
    .pieces()
    .filter(({ name, side }) => name === 'Magister' && side === view.turn)
    .filter(({ square, side }) => view.attackers(otherSide(side), square).length)
    .map(({ square }) => square);
}

/** @param {Match} match */
function headline(match) {
  const { outcome, turn } = match.game;
  if (outcome?.result === 'draw') return 'A draw';
  if (outcome)
    return match.bot && outcome.result === match.person
      ? 'You win!'
      : `${match.name(outcome.result)} wins`;
  if (match.isReplay) return 'Replay';
  if (match.isBotsTurn) return 'The bot is thinking…';
  return match.bot ? 'Your move' : `${title(turn)} to move`;
}

/**
 * @param {Match} match
 * @param {Moment} moment
 * @param {boolean} isPast
 * @param {{resume: () => void, playAgain: () => void, acceptDraw: (side: Side) => void}} actions
 */
export function statusLines(
  match,
  { view, move, before },
  isPast,
  { resume, playAgain, acceptDraw },
) {
  const { outcome, requester, plies } = match.game;
  const lastMove = move && html('p', {}, describeMove(move, before));
  if (isPast) {
    const heading = html('h2', {}, `Looking back: ${view.plies} of ${plies}`);
    return [heading, lastMove, button('Back to the game', resume, PRIMARY)];
  }
  const heading = html('h2', {}, headline(match));
  if (outcome) {
    const result = html('p', { class: 'outcome' }, `${outcome.text}.`);
    return [heading, result, lastMove, button('Play again', playAgain, PRIMARY)];
  }
  const proposer = match.drawProposer;
  if (!proposer) return [heading, lastMove];
  const side = otherSide(proposer);
  const proposal =
    proposer === requester
      ? 'has repeated a position and requests a draw. Accept, or make a move that repeats none.'
      : `offers a draw, until ${title(side)} moves.`;
  const note = html('p', { class: 'note warning' }, `${title(proposer)} ${proposal}`);
  return [
    heading,
    lastMove,
    note,
    button(`Accept the draw for ${title(side)}`, () => acceptDraw(side)),
  ];
}

/**
 * The tip to show before a piece is chosen.
 * @param {Match} match
 * @param {Game} view
 * @param {boolean} canMove
 * @param {string} goal
 * @returns {[text: string, tone?: string]}
 */
export function openingTip(match, view, canMove, goal) {
  if (match.isReplay) return ['This record keeps a Spy secret, so it can only be replayed.'];
  if (canMove && endangered(view).length) {
    return ['Your Magister is attacked: move it, block, or capture the attacker.', 'bad'];
  }
  if (!canMove || view.plies > 1) return [''];
  return [`${goal} Choose any piece to see how it moves.`];
}

/**
 * The screen between two people's turns.
 * @param {Side} next
 * @param {() => void} lift
 */
export function curtain(next, lift) {
  const [name, other] = [title(next), title(otherSide(next))];
  return [
    picture('Master', next),
    html('h2', {}, `Pass to ${name}`),
    html('p', {}, `${other}, look away: the next screen shows ${name}’s Spy.`),
    button(`I am ${name}`, lift, PRIMARY),
  ];
}
