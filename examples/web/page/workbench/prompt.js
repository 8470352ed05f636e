// What happens next: the decision that waits, the next step of combat, or the next phase.
import { ask } from '../dialog.js';
import { PRIMARY, button, fill, html, listed, title } from '../dom.js';
import { act } from './deeds.js';
import { nameOf, phaseOf } from './host.js';
import { isAboutCards } from './script.js';

/** @import {Attack, Decision} from '../../rulebook/index.js' */
/** @import {Child} from '../dom.js' */
/** @import {Deed, Take} from './deeds.js' */
/** @import {Situation} from './situation.js' */
/** @typedef {{heading: string, body: Child | Child[], replies: Child[]}} Prompt */

/**
 * @param {Decision} decision
 * @param {number[]} indexes Of its options.
 * @returns {Deed}
 */
export function answer({ text, options }, indexes) {
  const chosen = indexes.map((index) => ({ index, text: options[index].text }));
  return { kind: 'answer', question: text, chosen };
}

/**
 * @param {Situation} situation
 * @param {number} card
 */
export function fullName(situation, card) {
  const { controller, name } = situation.table.card(card);
  return `${nameOf(controller)}’s ${name}`;
}

/**
 * @param {Situation} situation
 * @param {Take} take
 * @returns {Prompt}
 */
export function promptFor(situation, take) {
  const { table } = situation;
  const { isOver, winner, turn, turnPlayer } = table.info();
  const decision = table.decision();
  const attack = table.attack();
  if (isOver) {
    const heading = winner ? `${nameOf(winner)} wins` : 'A draw';
    return { heading, body: 'Undo, or lay out a new table.', replies: [] };
  }
  if (decision) return decisionPrompt(situation, decision, take);
  if (attack) return combatPrompt(situation, attack, take);
  if (phaseOf(table) === 'end') {
    const next = () => take(act({ kind: 'end-turn' }), act({ kind: 'begin-turn' }));
    return {
      heading: `${nameOf(turnPlayer)}’s end phase`,
      body: 'The stack is empty.',
      replies: [button('Next turn', next, PRIMARY)],
    };
  }
  return {
    heading: `Turn ${turn}: ${nameOf(turnPlayer)}`,
    body: 'Choose any card to act with it.',
    replies: [button('Go to the end phase', () => take(act({ kind: 'end-phase' })), PRIMARY)],
  };
}

/**
 * @param {Situation} situation
 * @param {Attack} attack
 * @param {Take} take
 * @returns {Prompt}
 */
function combatPrompt(situation, { attacker, defenders, power, bonus }, take) {
  if (!attacker || !defenders.length) {
    const end = button('End combat', () => take(act({ kind: 'end-combat' })), PRIMARY);
    return { heading: 'Combat', body: 'A fighter has left the field.', replies: [end] };
  }
  /** @param {number[]} retaliators */
  const deal = (retaliators) =>
    take(
      ...retaliators.map((card) => act({ kind: 'retaliate', card: situation.labelOf(card) })),
      act({ kind: 'combat-damage' }),
    );
  const targets = listed(defenders.map((card) => fullName(situation, card)));
  const included = bonus ? `, a bonus of +${bonus} included` : '';
  return {
    heading: 'Combat',
    body: `${fullName(situation, attacker)} attacks ${targets} with power ${power}${included}.`,
    replies: [
      button('Deal damage', () => deal([]), PRIMARY),
      button('With retaliation', () => deal(defenders)),
    ],
  };
}

/**
 * @param {Situation} situation
 * @param {Decision} decision
 * @param {Take} take
 * @returns {Prompt}
 */
function decisionPrompt(situation, decision, take) {
  const { kind, text, player, options, least, most } = decision;
  const name = nameOf(player);
  if (kind === 'opportunity') {
    return {
      heading: `${name} may respond`,
      body: `Next to resolve: ${situation.table.stack()[0]?.text ?? 'nothing'}`,
      replies: [
        button('Resolve', () => take({ kind: 'resolve' }), {
          ...PRIMARY,
          title: 'Everyone passes',
        }),
        button(`Pass for ${name}`, () => take(answer(decision, [0]))),
      ],
    };
  }
  const labels = options.map(({ value, text }) =>
    isAboutCards(kind) ? fullName(situation, value) : title(text),
  );
  const isOneWord = least === 1 && most === 1 && labels.length <= 4 && labels.join('').length <= 24;
  /** @param {number[] | null} indexes */
  const give = (indexes) => indexes && take(answer(decision, indexes));
  const chooser = kind.startsWith('order')
    ? button('Choose the order…', async () => give(await askOrder(text, labels)), PRIMARY)
    : button('Choose…', async () => give(await askSome(decision, labels)), PRIMARY);
  return {
    heading: `${name} decides`,
    body: text,
    replies: isOneWord
      ? labels.map((label, index) => button(label, () => give([index]), { class: 'button accent' }))
      : [chooser],
  };
}

/**
 * @param {Decision} decision
 * @param {string[]} labels
 */
async function askSome({ text, least, most }, labels) {
  const type = least === 1 && most === 1 ? 'radio' : 'checkbox';
  const boxes = labels.map((_, index) =>
    html('input', { type, name: 'option', checked: index < least }),
  );
  const count = least === most ? least : `from ${least} to ${most}`;
  const list = boxes.map((box, index) => html('label', { class: 'tick' }, box, labels[index]));
  const reply = await ask(
    `Choose ${count}`,
    [html('p', {}, text), html('div', {}, list)],
    ['Choose'],
  );
  return reply && boxes.flatMap(({ checked }, index) => (checked ? index : []));
}

/**
 * @param {string} question
 * @param {string[]} labels
 */
async function askOrder(question, labels) {
  const order = labels.map((_, index) => index);
  const list = html('ol', { class: 'order' });
  /** @type {(place: number, step: number) => HTMLElement} */
  const mover = (place, step) => {
    const swap = () => {
      order.splice(place + step, 0, ...order.splice(place, 1));
      draw();
    };
    return button(step < 0 ? '↑' : '↓', swap, {
      'aria-label': `Move ${labels[order[place]]} ${step < 0 ? 'up' : 'down'}`,
      'data-key': `${order[place]} ${step}`,
      'data-repeat': 'order',
      disabled: order[place + step] === undefined,
    });
  };
  const draw = () =>
    fill(
      list,
      order.map((index, place) =>
        html('li', {}, html('span', {}, labels[index]), mover(place, -1), mover(place, 1)),
      ),
    );
  draw();
  return (
    (await ask('Choose the order', [html('p', {}, question), list], ['Keep this order'])) && order
  );
}
