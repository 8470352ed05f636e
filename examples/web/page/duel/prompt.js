// What the room asks, a tip for someone who is new to the game, and the buttons that answer.
import { PRIMARY, button, html, note } from '../dom.js';

/** @import {DecisionKind} from '../../rulebook/index.js' */
/** @import {Scene} from './room.js' */
/** @typedef {{heading: string, lines?: (HTMLElement | false)[], answers?: (HTMLElement | false)[]}} Prompt */

/** @type {Partial<Record<DecisionKind, string>>} */
const TIPS = {
  payment: 'Cards from your hand go to your memory, and come back in your next turn.',
  'attack-target': 'Bring the champion’s life to 0 to win. Allies heal as each turn ends.',
  weapon: 'A weapon adds its power, and wears out with use.',
  retaliators: 'A defender may rest to strike back at the attacker.',
  'order-cards': 'Choose them one at a time, beginning with the highest.',
  glimpse: 'These are the top cards of your deck.',
};

/** @param {string | undefined} text */
function tip(text) {
  return !!text && html('p', {}, text);
}

/**
 * A question names only the card that asks it, and that card's text says what is at stake.
 * @param {Scene} scene
 */
function askingText({ moment: { entry, table } }) {
  const name = entry?.sourceName ?? entry?.mastery;
  return tip(name ? table.summary(name) : undefined);
}

/**
 * @param {Scene} scene
 * @returns {Prompt}
 */
function ending({ moment, sitting }) {
  const [verdict, cause] = sitting.say(moment.view.question).split(/: (.*)/);
  const again = button('New duel…', () => (location.hash = '#duel/new'), PRIMARY);
  const why = cause && `${cause[0].toUpperCase()}${cause.slice(1)}.`;
  return { heading: verdict, lines: [tip(why)], answers: [again] };
}

/**
 * The turn player keeps the screen and asks aloud for a response, as at a table. The question comes
 * whatever the other's hand holds, so it tells nothing.
 * @param {Scene} scene
 * @returns {Prompt}
 */
function askingAcross({ moment, sitting, choose, waive, handOver }) {
  const name = sitting.name(moment.view.turn);
  return {
    heading: sitting.say(moment.view.question),
    lines: [tip(`Ask ${name} whether they want the screen, to respond.`)],
    answers: [
      button('Hand over', handOver),
      button('Pass all turn', waive),
      button('They pass', () => choose('pass'), PRIMARY),
    ],
  };
}

/**
 * @param {Scene} scene
 * @returns {Prompt}
 */
function opportunity(scene) {
  const { moment, sitting, choose, waive } = scene;
  const { table, viewer, entry } = moment;
  const isOwnTurn = moment.turnPlayer === viewer;
  const canPlay = moment.moves.some(({ kind }) => kind !== 'pass');
  /** @param {string} label */
  const pass = (label) => !!moment.moveOf('pass') && button(label, () => choose('pass'), PRIMARY);
  if (isOwnTurn && !entry && !table.attack() && table.turn().phase === 'main') {
    const wish = moment.moveOf('attack') ? 'play it or to attack' : 'play it';
    const advice = canPlay ? `Choose a glowing card to ${wish}.` : 'Nothing more can be played.';
    const goal = table.info().turn <= 2 ? 'Bring the other champion’s life to 0. ' : '';
    return {
      heading: sitting.say(`Player ${viewer}'s main phase`),
      lines: [tip(moment.moveOf('pass') ? goal + advice : 'One of your units has to attack.')],
      answers: [pass(sitting.terms.passesRoutinely[viewer] ? 'End turn' : 'End phase')],
    };
  }
  return {
    heading: sitting.say(moment.view.question),
    lines: [askingText(scene) || tip(canPlay ? 'Respond with a glowing card, or pass.' : '')],
    answers: [!isOwnTurn && button('Pass all turn', waive), pass('Pass')],
  };
}

/**
 * @param {Scene} scene
 * @returns {Prompt}
 */
function question(scene) {
  const { moment, sitting, paySuggested } = scene;
  const heading = sitting
    .say(moment.view.question)
    .replace(/^You ([co])(?=hoose|rder)/, (_, first) => first.toUpperCase());
  if (!moment.decision) {
    const text =
      'Level up your champion, or bring out a Regalia. Its cost banishes cards from memory.';
    return { heading, lines: [tip(text)] };
  }
  const { kind } = moment.decision;
  const isFromHand = moment.moves.some(({ card }) => moment.card(card)?.zone === 'hand');
  const text = kind === 'payment' && !isFromHand ? undefined : TIPS[kind];
  return {
    heading,
    lines: [tip(text) || askingText(scene)],
    answers: [kind === 'payment' && button('Pay as suggested', paySuggested, PRIMARY)],
  };
}

/**
 * @param {Scene} scene
 * @returns {Prompt}
 */
export function promptFor(scene) {
  const { moment, sitting, advice, choose } = scene;
  const { view, decision } = moment;
  if (!view.turn) return ending(scene);
  if (!moment.isWaiting) {
    const isOwnTurn = moment.turnPlayer === moment.viewer;
    return { heading: isOwnTurn ? 'Playing on…' : 'The bot is playing…' };
  }
  if (!moment.viewer) return { heading: `${sitting.name(view.turn)} is to move` };
  if (!moment.isAsked) return askingAcross(scene);

  const isOpportunity = decision?.kind === 'opportunity';
  const { heading, lines = [], answers = [] } = (isOpportunity ? opportunity : question)(scene);
  const hasOneRetaliator = decision?.kind === 'retaliators' && decision.options.length === 1;
  const plain = moment.moves
    .filter(({ kind }) => !(isOpportunity && kind === 'pass'))
    .filter(({ card }) => !card || hasOneRetaliator)
    .map(({ move, text, card }) =>
      button(card ? 'Retaliate' : sitting.say(text), () => choose(move), {
        'data-key': move,
        'data-advised': advice?.moves.includes(move),
      }),
    );
  return {
    heading,
    lines: advice?.text ? [note(advice.text, 'good')] : lines,
    answers: [...plain, ...answers],
  };
}
