// Building elements. A string is always text, never markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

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
 * @param {string} label
 * @param {(event: Event) => void} click
 * @param {Attributes} [attributes]
 */
export function button(label, click, attributes = {}) {
  return html('button', { type: 'button', class: 'button', click, ...attributes }, label);
}

/**
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} chosen
 * @param {Attributes} attributes
 */
export function select(label, options, chosen, attributes) {
  const items = options.map(([value, text]) =>
    html('option', { value, selected: value === chosen }, text),
  );
  return html(
    'label',
    { class: 'field' },
    html('span', {}, label),
    html('select', { 'aria-label': label, ...attributes }, items),
  );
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
 * Replaces an element's children. The keyboard's focus stays on the control of the same name, or
 * else moves to the main button.
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  /** @param {Element} control */
  const nameOf = (control) => control.getAttribute('aria-label') ?? control.textContent;
  const focused = parent.contains(document.activeElement) && document.activeElement;
  parent.replaceChildren(...nodes(children));
  if (!focused) return;
  const controls = /** @type {HTMLElement[]} */ ([...parent.querySelectorAll('button, select')]);
  const heir =
    controls.find((control) => nameOf(control) === nameOf(focused)) ??
    controls.find((control) => control.matches('.primary'));
  heir?.focus({ preventScroll: true });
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

/** @param {string} key Such as `spy-arrived`, which gives `Spy arrived`. */
export function title(key) {
  return key.charAt(0).toUpperCase() + key.slice(1).replaceAll('-', ' ');
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat('en-GB').format(items);
}
