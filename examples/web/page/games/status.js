// Says how the game stands, and what the players can do about it.
import { PRIMARY, button, html, note, title } from '../dom.js';
import { otherSide } from './match.js';
import { victimsOf } from './moment.js';
import { endangered } from './stage.js';

/** @import {Consequences, Game, Move, Outcome, Piece, Side} from '../../rulebook/index.js' */
/** @import {Match} from './match.js' */
/** @import {Moment} from './moment.js' */
/** @import {Message} from './stage.js' */

/**
 * @typedef {object} Replies
 * @property {() => void} playAgain
 * @property {() => void} study
 * @property {(side: Side) => void} accept
 * @property {(side: Side) => void} decline
 */

/**
 * The library's words for a move call every Spy a Dancer. This names those that `before` knows.
 * @param {Move} move
 * @param {Consequences} consequences
 * @param {Piece[]} before The pieces before the move.
 */
export function moveSentence(move, { text }, before) {
  const mover = before.find(({ square }) => square === move.path[0]);
  let words = mover?.name === 'Spy' ? text.replace('Dancer', 'Spy') : text;
  for (const { name, square } of victimsOf(move, before))
    words = words.replace(`Dancer on ${square}`, `${name} on ${square}`);
  return `${title(move.side)}’s ${words}.`;
}

/** @param {Moment} moment */
export function lastMoveLine({ view, move, before }) {
  return move && html('p', {}, moveSentence(move, view.consequences(view.plies - 1), before));
}

/**
 * The library's line for a result, unless that would speak of plies.
 * @param {Outcome} outcome
 */
export function resultLine({ ending, text }) {
  return ending === 'quiet-limit' ? 'Draw for lack of progress' : text;
}

/**
 * The result, and what the library's word for the ending means.
 * @param {Game} game One that is over.
 */
export function resultSentence({ outcome, turn, options }) {
  if (!outcome) return '';
  const side = title(turn);
  /** @type {Record<string, string>} */
  const meanings = {
    mate: `${side}’s Magister is attacked, and no move can save it.`,
    stalemate: `${side} has no legal move, but its Magister is not attacked.`,
    repetition: 'A position came back, and the request for a draw was accepted.',
    'spy-arrived': 'It has reached the far rank.',
    'spy-captured': 'It has no open side.',
    'move-limit': `A house rule ends the game after ${options['move-limit']} moves, counting both sides’.`,
    'quiet-limit': `A house rule allows only ${options['quiet-limit']} such moves in a row, counting both sides’.`,
    adjudication: 'The record gives this result, and no reason for it.',
  };
  return `${resultLine(outcome)}. ${meanings[outcome.ending] ?? ''}`.trim();
}

/** @param {Match} match */
function headline(match) {
  const { outcome, turn } = match.game;
  if (outcome?.result === 'draw') return 'A draw';
  if (outcome)
    return outcome.result === match.person ? 'You win!' : `${match.name(outcome.result)} wins`;
  if (match.isReplay) return 'Replay';
  if (match.isBotsTurn) return 'The bot is thinking…';
  if (match.notes.offerer) return `${title(match.notes.offerer)} offers a draw`;
  return match.bot ? 'Your move' : `${title(turn)} to move`;
}

/**
 * @param {Match} match
 * @param {Replies} replies
 * @returns {Omit<Message, 'heading'> | null} Null unless a person has a draw to answer.
 */
function drawQuestion(match, { accept, decline }) {
  const { offerer } = match.notes;
  const proposer = offerer ?? match.game.requester;
  if (!proposer || !match.isRunning || proposer === match.person) return null;
  const side = otherSide(proposer);
  const text = offerer
    ? `${title(side)}, do you agree to a draw?`
    : `${title(proposer)} requests a draw by repetition. Accept, or make a move that repeats nothing.`;
  return {
    lines: [note(text, 'warning')],
    replies: [
      button(`Accept for ${title(side)}`, () => accept(side)),
      offerer && button('Decline', () => decline(side)),
    ],
  };
}

/**
 * @param {Match} match
 * @param {Moment} moment The present.
 * @param {string} goal The game's, for a newcomer.
 * @param {Replies} replies
 * @returns {Message}
 */
export function statusOf(match, moment, goal, replies) {
  const { game, notes } = match;
  const heading = headline(match);
  const lastMove = lastMoveLine(moment);
  if (game.outcome) {
    return {
      heading,
      lines: [html('p', { class: 'outcome' }, resultSentence(game)), lastMove],
      replies: [
        button('Play again', replies.playAgain, PRIMARY),
        button('Study this game', replies.study),
      ],
    };
  }
  const question = drawQuestion(match, replies);
  const isThreatened = !match.isBotsTurn && endangered(moment.view).length > 0;
  const lines = [
    ...(question?.lines ?? []),
    notes.remark && note(notes.remark, 'warning'),
    isThreatened &&
      note('Your Magister is attacked: move it, block, or capture the attacker.', 'bad'),
    match.isReplay && note('This record keeps a Spy secret, so it can only be replayed.'),
    notes.areSpiesKnown && note('Both Spies have been seen, so both stay in sight.', 'warning'),
    !question && lastMove,
    match.isRunning && game.plies < 2 && note(`${goal} Choose any piece to see how it moves.`),
  ];
  return { heading, lines, replies: question?.replies };
}
