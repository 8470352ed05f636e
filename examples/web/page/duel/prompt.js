// What the room asks, a tip for someone who is new to the game, and the buttons that answer.
import { PRIMARY, button, html, note } from '../dom.js';
import { answered, asked } from './words.js';

/** @import {DecisionKind, DuelMove} from '../../rulebook/index.js' */
/** @import {Scene} from './room.js' */
/** @typedef {{heading: string, lines?: (HTMLElement | false)[], answers?: (HTMLElement | false)[]}} Prompt */

/** @type {Partial<Record<DecisionKind, string>>} */
const TIPS = {
  payment: 'Hand cards go to your memory until your next turn. Stars mark a suggestion.',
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
function askingText({ moment }) {
  const { entry, decision, table } = moment;
  const name = entry?.sourceName ?? entry?.mastery ?? moment.card(decision?.card ?? 0)?.name;
  const text = name && table.summary(name);
  return !!text && html('p', { class: 'card-says' }, text);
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
    lines: [tip(`Ask ${name} aloud. To respond, or to look at their hand, they need the screen.`)],
    answers: [
      button('Hand over', handOver),
      button('They pass all turn', waive),
      button('They pass', () => choose('pass'), PRIMARY),
    ],
  };
}

/**
 * A move in the words of its button.
 * @param {Scene} scene
 * @param {DuelMove} move
 */
export function labelOf({ moment, sitting }, { kind, text }) {
  if (kind !== 'pass' || !moment.isFreeToAct) return sitting.say(text);
  return sitting.terms.passesRoutinely[moment.viewer] ? 'End turn' : 'End phase';
}

/**
 * @param {Scene} scene
 * @returns {Prompt}
 */
function opportunity(scene) {
  const { moment, sitting, advice, choose, waive } = scene;
  const { table, viewer } = moment;
  const canPlay = moment.moves.some(({ kind }) => kind !== 'pass');
  const move = moment.moveOf('pass');
  const look = { ...PRIMARY, 'data-advised': advice?.moves.includes('pass') };
  const pass = !!move && button(labelOf(scene, move), () => choose('pass'), look);
  if (moment.isFreeToAct) {
    const wish = moment.moveOf('attack') ? 'play it or to attack' : 'play it';
    const next = canPlay ? `Choose a glowing card to ${wish}.` : 'Nothing more can be played.';
    const goal = table.info().turn <= 2 ? 'Bring the other champion’s life to 0. ' : '';
    return {
      heading: sitting.say(`Player ${viewer}'s main phase`),
      lines: [tip(move ? goal + next : 'One of your units has to attack.')],
      answers: [pass],
    };
  }
  return {
    heading: sitting.say(moment.view.question),
    lines: [askingText(scene) || tip(canPlay ? 'Respond with a glowing card, or pass.' : '')],
    answers: [moment.turnPlayer !== viewer && button('Pass all turn', waive), pass],
  };
}

/**
 * @param {Scene} scene
 * @returns {Prompt}
 */
function question(scene) {
  const { moment, sitting, paySuggested } = scene;
  const heading = asked(sitting.say(moment.view.question), moment.entry?.label);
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
    if (moment.isFreeToAct && view.moves().join() === 'pass')
      return { heading: 'Your turn is over', lines: [tip('Nothing more can be played.')] };
    return { heading: moment.turnPlayer === moment.viewer ? 'Playing on…' : 'The bot is playing…' };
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
      button(card ? 'Retaliate' : answered(sitting.say(text)), () => choose(move), {
        'data-key': move,
        'data-advised': advice?.moves.includes(move),
      }),
    );
  const buttons = [...plain, ...answers].filter(Boolean);
  return {
    heading,
    lines: advice?.text ? [note(advice.text, 'good')] : lines,
    answers: buttons.length ? buttons : [html('small', {}, 'Choose a glowing card.')],
  };
}
