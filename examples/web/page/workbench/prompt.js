// What happens next: the decision that waits, the next step of combat, or the next phase.
import { ask } from '../dialog.js';
import { PRIMARY, button, field, fill, html, listed, title } from '../dom.js';
import { Refusal } from '../notice.js';
import { nameOf } from './host.js';
import { askNumber } from './numbers.js';
import { command } from './situation.js';
import { fullName, isAboutCards, optionWords, quoted } from './words.js';

/** @import {Attack, Decision, Stop, Table} from '../../rulebook/index.js' */
/** @import {Child} from '../dom.js' */
/** @import {Deed, Take} from './situation.js' */
/** @typedef {{heading: string, body: Child | Child[], replies: Child[]}} Prompt */

/**
 * @param {Table} table
 * @param {Decision} decision
 * @param {number[]} indexes Of its options.
 * @returns {Deed}
 */
export function answer(table, decision, indexes) {
  const words = optionWords(table, decision);
  return { kind: 'answer', question: decision.text, words: indexes.map((index) => words[index]) };
}

/**
 * @param {Table} table
 * @param {Take} take
 * @returns {Prompt}
 */
export function promptFor(table, take) {
  const stop = table.stop();
  const { isOver, winner, turn, turnPlayer } = table.info();
  const decision = table.decision();
  const attack = table.attack();
  if (isOver) {
    const heading = winner ? `${nameOf(winner)} wins` : 'A draw';
    return { heading, body: 'Undo, or lay out a new table.', replies: [] };
  }
  if (decision) return decisionPrompt(table, decision, take);
  if (stop.kind === 'hand-off') return handOffPrompt(table, stop, take);
  if (attack) return combatPrompt(table, attack, take);
  const { phase } = table.turn();
  if (phase === 'end') {
    return {
      heading: `${nameOf(turnPlayer)}’s end phase`,
      body: 'The stack is empty.',
      replies: [
        button('Next turn', () => take(command('end turn'), command('begin turn')), PRIMARY),
      ],
    };
  }
  return {
    heading: `Turn ${turn}: ${nameOf(turnPlayer)}`,
    body: `It is the ${phase} phase. Choose any card to act with it.`,
    replies: [
      button('Go to the end phase', () => take(command('begin end phase')), PRIMARY),
      ...['materialize', 'recollection', 'main']
        .filter((other) => other !== phase)
        .map((other) =>
          button(title(other), () =>
            take(other === 'recollection' ? { kind: other } : command(`begin phase ${other}`)),
          ),
        ),
    ],
  };
}

/**
 * A text asks its host for something. Only a user's own card does, or one of release 1.1.
 * @param {Table} table
 * @param {Stop} stop
 * @param {Take} take
 * @returns {Prompt}
 */
function handOffPrompt(table, { label, event }, take) {
  const { amount = 0, card = 0, player = 0 } = event ?? {};
  /** @param {'yes' | 'no' | number} given */
  const reply = (given) => take({ kind: 'hand-off', label, answer: given });
  async function askAmount() {
    const given = await askNumber(`${label}`, 'How much was done', amount);
    if (given !== null) reply(given);
  }
  return {
    heading: `${nameOf(player)}: ${label} ${amount || ''}`,
    body: `${card ? `It concerns ${fullName(table, card)}. ` : ''}The table leaves this to its host. Is it done, or true?`,
    replies: [
      button('Yes', () => reply('yes'), { class: 'button accent' }),
      button('No', () => reply('no'), { class: 'button accent' }),
      button('A number…', askAmount),
    ],
  };
}

/**
 * @param {Table} table
 * @param {Attack} attack
 * @param {Take} take
 * @returns {Prompt}
 */
function combatPrompt(table, { attacker, defenders, power, bonus }, take) {
  if (!attacker || !defenders.length) {
    const end = button('End combat', () => take(command('end combat')), PRIMARY);
    return { heading: 'Combat', body: 'A fighter has left the field.', replies: [end] };
  }
  const targets = listed(defenders.map((card) => fullName(table, card)));
  const included = bonus ? `, a bonus of +${bonus} included` : '';
  return {
    heading: 'Combat',
    body: `${fullName(table, attacker)} attacks ${targets} with power ${power}${included}.`,
    replies: [
      button('Deal damage', () => take(command('deal combat damage')), PRIMARY),
      button('Offer retaliation', () => take(command('offer retaliation'))),
    ],
  };
}

/**
 * @param {Table} table
 * @param {Decision} decision
 * @param {Take} take
 * @returns {Prompt}
 */
function decisionPrompt(table, decision, take) {
  const { kind, text, player, options, least, most } = decision;
  const name = nameOf(player);
  if (kind === 'opportunity') {
    return {
      heading: `${name} may respond`,
      body: `Next to resolve: ${table.stack()[0]?.text ?? 'nothing'}`,
      replies: [
        button('Resolve', () => take({ kind: 'resolve' }), {
          ...PRIMARY,
          title: 'Everyone passes',
        }),
        button(`Pass for ${name}`, () => take(answer(table, decision, [0]))),
      ],
    };
  }
  const labels = options.map(({ value, text }) =>
    isAboutCards(decision) ? fullName(table, value) : title(text),
  );
  const isOneWord = least === 1 && most === 1 && labels.length <= 4 && labels.join('').length <= 24;
  /** @param {number[] | null} indexes */
  const give = (indexes) => indexes && take(answer(table, decision, indexes));
  if (kind === 'card-name') {
    const askAndAnswer = async () => {
      const card = await askCardName(text, labels);
      if (card) take({ kind: 'answer', question: text, words: [quoted(card)] });
    };
    const replies = [button('Name a card…', askAndAnswer, PRIMARY)];
    return { heading: `${name} decides`, body: text, replies };
  }
  if (!options.length)
    return {
      heading: `${name} has nothing to choose`,
      body: text,
      replies: [button('Go on', () => give([]), PRIMARY)],
    };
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
 * @param {string} question
 * @param {string[]} names Any other is an answer too.
 */
async function askCardName(question, names) {
  const input = html('input', { name: 'card', list: 'names', autocomplete: 'off' });
  const options = names.map((value) => html('option', { value }));
  const body = [field(question, input), html('datalist', { id: 'names' }, options)];
  const reply = await ask('Name a card', body, ['Choose'], ({ fields }) => {
    if (!/^[^"#][^"]*$/.test(fields.card.trim())) throw new Refusal('Give a name, without quotes');
  });
  return reply?.fields.card.trim();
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
