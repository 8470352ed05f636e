// What happens next: the decision that waits, the next step of combat, or the next phase.
import { button, fill, html, listed, title } from '../dom.js';
import { isEndPhase, nameOf, nextTurn, resolveTop } from './host.js';

/** @import {Attack, Decision, Table} from '../../rulebook/index.js' */
/** @import {Child} from '../dom.js' */
/** @import {Perform} from './host.js' */

const PRIMARY = { class: 'button primary' };

/**
 * @param {string} heading
 * @param {string} text
 * @param {Child[]} buttons
 * @param {Child} [between]
 */
function prompt(heading, text, buttons, between) {
  return [
    html('h2', {}, heading),
    html('p', {}, text),
    between,
    html('div', { class: 'buttons' }, buttons),
  ];
}

/**
 * @param {Table} table
 * @param {Perform} perform
 */
export function promptFor(table, perform) {
  const { isOver, winner, turn, turnPlayer } = table.info();
  const decision = table.decision();
  const attack = table.attack();
  if (isOver)
    return prompt(
      winner ? `${nameOf(table, winner)} wins` : 'A draw',
      'Undo, or lay out a new table.',
      [],
    );
  if (decision) return decisionPrompt(table, decision, perform);
  if (attack) return combatPrompt(table, attack, perform);
  if (isEndPhase(table)) {
    return prompt(`${nameOf(table, turnPlayer)}’s end phase`, 'The stack is empty.', [
      button('Next turn', () => perform(nextTurn), PRIMARY),
    ]);
  }
  return prompt(`Turn ${turn}: ${nameOf(table, turnPlayer)}`, 'Choose any card to act with it.', [
    button(
      'Go to the end phase',
      () => perform((next) => next.act({ kind: 'end-phase' })),
      PRIMARY,
    ),
  ]);
}

/**
 * @param {Table} table
 * @param {Attack} attack
 * @param {Perform} perform
 */
function combatPrompt(table, { attacker, defenders, power, bonus }, perform) {
  if (!attacker || !defenders.length) {
    return prompt('Combat', 'A fighter has left the field.', [
      button('End combat', () => perform((next) => next.act({ kind: 'end-combat' })), PRIMARY),
    ]);
  }
  /** @param {number[]} retaliators */
  const deal = (retaliators) =>
    perform((next) => {
      for (const card of retaliators) next.act({ kind: 'retaliate', card });
      next.act({ kind: 'combat-damage' });
    });
  const targets = listed(defenders.map((card) => table.card(card).name ?? ''));
  const text = `${table.card(attacker).name} attacks ${targets} with power ${power}${bonus ? `, a bonus of +${bonus} included` : ''}.`;
  return prompt('Combat', text, [
    button('Deal damage', () => deal([]), PRIMARY),
    button('With retaliation', () => deal(defenders)),
  ]);
}

/**
 * @param {Table} table
 * @param {Decision} decision
 * @param {Perform} perform
 */
function decisionPrompt(table, { kind, text, player, options, most }, perform) {
  const name = nameOf(table, player);
  /** @param {Decision['options']} chosen */
  const answer = (chosen) =>
    perform((next) =>
      next.answer(
        player,
        chosen.map(({ value }) => value),
      ),
    );
  if (kind === 'opportunity') {
    return prompt(
      `${name} may respond`,
      `Next to resolve: ${table.stack()[0]?.text ?? 'nothing'}`,
      [
        button('Resolve', () => perform(resolveTop), { ...PRIMARY, title: 'Everyone passes' }),
        button(`Pass for ${name}`, () => answer(options)),
      ],
    );
  }
  if (most > 1) {
    const order = [...options];
    return prompt(
      `${name} decides`,
      text,
      [button('Keep this order', () => answer(order), PRIMARY)],
      orderList(order),
    );
  }
  return prompt(
    `${name} decides`,
    text,
    options.map((option) =>
      button(title(option.text), () => answer([option]), { class: 'button accent' }),
    ),
  );
}

/** @param {Decision['options']} order It is rearranged in place. */
function orderList(order) {
  const list = html('ol', { class: 'order' });
  /**
   * @param {number} index
   * @param {number} step
   */
  const mover = (index, step) =>
    button(
      step < 0 ? '↑' : '↓',
      () => {
        order.splice(index + step, 0, ...order.splice(index, 1));
        draw();
      },
      {
        class: 'button small',
        'aria-label': `Move ${order[index].text} ${step < 0 ? 'up' : 'down'}`,
        disabled: !order[index + step],
      },
    );
  const draw = () =>
    fill(
      list,
      order.map(({ text }, index) =>
        html('li', {}, html('span', {}, text), mover(index, -1), mover(index, 1)),
      ),
    );
  draw();
  return list;
}
