// The cards and masteries that a table can use, each with its text.

/** @import {Card, Rulebook} from '../../rulebook/index.js' */

/** @param {URL} url */
async function fetchText(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Cannot fetch ${url}: status ${response.status}.`);
  return response.text();
}

/** The stand-ins, and the files of examples/cards. */
export async function fetchCardFiles() {
  const index = new URL('../../cards/index.txt', import.meta.url);
  const names = (await fetchText(index)).split('\n').filter(Boolean);
  const urls = [
    new URL('stand-ins.cards', import.meta.url),
    ...names.map((name) => new URL(name, index)),
  ];
  return Promise.all(urls.map(fetchText));
}

export class Catalogue {
  #rulebook;
  #texts;
  /** @type {Map<string, string[]>} */
  #abilities = new Map();

  /**
   * Throws the first fault, with its line and column.
   * @param {Rulebook} rulebook
   * @param {string[]} files Of two definitions of one name, the later counts.
   */
  constructor(rulebook, files) {
    this.#rulebook = rulebook;
    this.#texts = new Map(files.flatMap((file) => this.#definitionsIn(file)));
    // The last file is compiled as it stands and first, so that a fault has its place in that.
    const last = files.at(-1) ?? '';
    const own = new Map(this.#definitionsIn(last));
    const rest = [...this.#texts].filter(([name]) => !own.has(name)).map(([, text]) => text);
    this.cards = rulebook.compileCards([last, ...rest].join('\n\n'));
  }

  /**
   * @param {string} file
   * @returns {[name: string, text: string][]}
   */
  #definitionsIn(file) {
    // A script may speak of cards that it does not define.
    const cards = this.#rulebook.compileCards(file, { script: true });
    const definitions = cards.names().map((name) => [name, cards.text(name).trim()]);
    cards.free();
    return /** @type {[string, string][]} */ (definitions);
  }

  /**
   * This catalogue with some definitions added or changed.
   * @param {string} file
   */
  with(file) {
    return new Catalogue(this.#rulebook, [[...this.#texts.values()].join('\n'), file]);
  }

  /** @param {string} file */
  namesIn(file) {
    return this.#definitionsIn(file).map(([name]) => name);
  }

  /** @param {string | null} name */
  text(name) {
    return this.#texts.get(name ?? '');
  }

  get masteries() {
    return [...this.#texts]
      .filter(([, text]) => /^define\s+mastery/i.test(text))
      .map(([name]) => name);
  }

  /**
   * Every card as it is printed, by name.
   * @returns {(Card & {name: string})[]}
   */
  printed() {
    const table = this.#rulebook.newTable();
    const { masteries } = this;
    const cards = [...this.#texts.keys()]
      .filter((name) => !masteries.includes(name))
      .map((name) => ({
        ...table.card(table.addDefinedCard(this.cards, name, { owner: 1 })),
        name,
      }));
    table.free();
    return cards.sort((a, b) => a.name.localeCompare(b.name));
  }

  /**
   * The labels of a card's printed abilities.
   * @param {string} name
   */
  abilitiesOf(name) {
    if (!this.#abilities.has(name)) {
      const cards = this.#rulebook.compileCards(this.text(name) ?? '', { script: true });
      const labels = cards
        .statements()
        .filter(({ parent, words }) => parent === 1 && words[0].toLowerCase() === 'ability')
        .map(({ words }) => words[1].replace(/^"/, ''));
      cards.free();
      this.#abilities.set(name, labels);
    }
    return this.#abilities.get(name) ?? [];
  }

  /**
   * The names that a text speaks of, and those that their definitions do in turn. A name that is
   * only a word of the text is counted too, which does no harm.
   * @param {string} text
   */
  namesBehind(text) {
    /** @type {Set<string>} */
    const found = new Set();
    const queue = [text];
    while (queue.length) {
      const words = queue.pop()?.toLowerCase() ?? '';
      for (const [name, definition] of this.#texts) {
        if (found.has(name) || !words.includes(name.toLowerCase())) continue;
        found.add(name);
        queue.push(definition);
      }
    }
    return [...found];
  }
}
