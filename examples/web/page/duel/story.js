// The middle of the table: the phase, the stack and the attack, and what has just happened.
import { html, listed, title } from '../dom.js';
import { cardName } from './faces.js';
import { folded, isNews } from './words.js';

/** @import {Phase} from '../../rulebook/index.js' */
/** @import {Scene} from './room.js' */

/** @type {Phase[]} */
const PHASES = ['wake-up', 'materialize', 'recollection', 'draw', 'main', 'end'];

/** How many events before the fresh ones are still told. */
const EARLIER_EVENTS = 200;

/** @param {Scene} scene */
export function phaseLine({ moment: { table, turnPlayer }, sitting }) {
  const { phase } = table.turn();
  return [
    html('b', {}, sitting.say(`Player ${turnPlayer}'s turn`), ` · ${table.info().turn}`),
    html(
      'ol',
      {},
      PHASES.map((each) => html('li', { 'aria-current': each === phase && 'step' }, title(each))),
    ),
  ];
}

/**
 * The stack from the top, and below it the attack.
 * @param {Scene} scene
 */
export function stackLines({ moment, sitting, read, inspect }) {
  const { table } = moment;
  /** @param {number[]} ids */
  const names = (ids) => listed(folded(ids.flatMap((id) => moment.card(id) ?? []).map(cardName)));
  /** @type {(kind: string, text: string, source: number, player: number) => HTMLElement} */
  const line = (kind, text, source, player) => {
    const attributes = {
      class: player === moment.viewer ? 'own' : null,
      click: () => read(source),
      pointermove: () => inspect(source),
      focus: () => inspect(source),
    };
    return html('li', {}, html('button', attributes, html('small', {}, kind), ' ', text));
  };
  const entries = table.stack().map(({ id, label, sourceName, mastery, source, controller }, i) => {
    const targets = names(table.targets(id));
    const name = [...new Set([sourceName ?? mastery, label])].filter(Boolean).join(': ');
    const place = `${i ? 'Below' : 'Stack'} · ${sitting.name(controller)}`;
    return line(place, targets ? `${name} → ${targets}` : name, source, controller);
  });
  const attack = table.attack();
  if (!attack?.attacker || attack.isDealt) return entries;
  const text = `${names([attack.attacker])} → ${names(attack.defenders)}`;
  return [
    ...entries,
    line(`Attack · power ${attack.power}`, text, attack.attacker, moment.turnPlayer),
  ];
}

/**
 * @param {Scene} scene
 * @param {number} [told] The last event before the viewer's latest choice.
 */
export function newsLines({ moment: { view, info }, sitting }, told = info.lastEvent) {
  const fresh = view.log(undefined, { after: told });
  const all = view.log(undefined, { after: Math.max(told - EARLIER_EVENTS, 0) });
  /** @type {(lines: string[], kind: string | null) => HTMLElement[]} */
  const items = (lines, kind) =>
    folded(lines.filter(isNews).map((line) => sitting.say(line))).map((line) =>
      html('li', { class: kind }, line),
    );
  return [...items(all.slice(0, all.length - fresh.length), null), ...items(fresh, 'fresh')];
}
