// Building elements. A string is always text, never markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

export const CONTROLS = 'a, button, input, select, summary, textarea';

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function listens for the event of that name.
 * @param {(Child | Child[])[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, '');
    else if (isShown(value)) element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {unknown} value */
function isShown(value) {
  return value !== false && value !== null && value !== undefined;
}

/** @param {(Child | Child[])[]} children */
function nodes(children) {
  return children
    .flat()
    .filter(isShown)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * A disabled button is only marked as such, so that it can keep the keyboard's focus. guard.js
 * holds back its clicks.
 * @param {string} label
 * @param {(event: Event) => void} click
 * @param {Attributes} [attributes]
 */
export function button(label, click, { disabled, ...attributes } = {}) {
  const state = { 'aria-disabled': disabled ? 'true' : null };
  return html('button', { type: 'button', class: 'button', click, ...state, ...attributes }, label);
}

export const PRIMARY = { class: 'button primary' };

/**
 * @param {string} text
 * @param {'plain' | 'good' | 'warning' | 'bad'} [tone]
 */
export function note(text, tone = 'plain') {
  return html('p', { class: `note ${tone}` }, text);
}

/**
 * A row of radio buttons.
 * @param {string} label
 * @param {string} name
 * @param {[value: string, text: string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} [choose]
 */
export function choices(label, name, options, chosen, choose) {
  const radios = options.map(([value, text]) => {
    const state = { checked: value === chosen, change: () => choose?.(value) };
    const radio = html('input', { type: 'radio', name, value, 'data-key': name + value, ...state });
    return html('label', {}, radio, text);
  });
  return html(
    'fieldset',
    { class: `choices ${name}` },
    html('legend', {}, label),
    html('div', {}, radios),
  );
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return html('label', { class: 'field' }, html('span', {}, label), control);
}

/**
 * One of the drawings in pieces.svg.
 * @param {string} name
 * @param {string} side
 */
export function picture(name, side) {
  const drawing = svg('use', { href: `pieces.svg#${name.toLowerCase()}` });
  return svg(
    'svg',
    { class: `picture ${side}`, viewBox: '0 0 100 100', 'aria-hidden': 'true' },
    drawing,
  );
}

/**
 * What tells a control from all others, and from one drawing to the next.
 * @param {Element} control
 */
function keyOf(control) {
  const scope = control.closest('[data-scope]')?.getAttribute('data-scope');
  return `${scope} ${control.getAttribute('data-key') ?? control.ariaLabel ?? control.textContent}`;
}

/**
 * Replaces an element's children. The keyboard's focus stays on the same control. If that is gone
 * it rests on the parent, where a key that is pressed once too often does nothing.
 * @param {HTMLElement | SVGElement} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const key = focused && focused !== parent && parent.contains(focused) && keyOf(focused);
  parent.replaceChildren(...nodes(children));
  if (!key) return;
  const controls = /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(CONTROLS)]);
  focus(controls.find((control) => keyOf(control) === key) ?? parent);
}

/** @param {HTMLElement | SVGElement} element It need not be a control. */
export function focus(element) {
  if (!element.matches(`${CONTROLS}, [tabindex]`)) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/**
 * A copy of one of index.html's templates.
 * @param {string} id
 */
export function fromTemplate(id) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
  return /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
}

/**
 * @param {ParentNode} parent
 * @param {string} selector One that must match.
 */
export function find(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * One of the places that a template leaves to be filled.
 * @param {ParentNode} parent
 * @param {string} name
 */
export function part(parent, name) {
  return find(parent, `[data-part="${name}"]`);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** @param {string} key Such as `spy-arrived`, which gives `Spy arrived`. */
export function title(key) {
  return key.charAt(0).toUpperCase() + key.slice(1).replaceAll('-', ' ');
}

/**
 * Options for `choices`.
 * @param {readonly string[]} keys
 * @returns {[string, string][]}
 */
export function titled(keys) {
  return keys.map((key) => [key, title(key)]);
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat('en-GB').format(items);
}
