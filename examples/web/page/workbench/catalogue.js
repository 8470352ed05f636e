// The cards and masteries that a table can use, each with its text.

/** @import {Rulebook, Statement} from '../../rulebook/index.js' */

/** The start of a definition that is no card or mastery, with its kind and name. */
const TERM = /^\s*define\s+((?:keyword|counter|status)\s+(?:"[^"\n]*"|\S+))/gim;

/**
 * The texts that are not replaced.
 * @param {Map<string, string>} texts
 * @param {Map<string, string>} replacements
 */
function without(texts, replacements) {
  return [...texts].filter(([name]) => !replacements.has(name)).map(([, text]) => text);
}

/**
 * @param {Statement} statement
 * @returns {string | null} Null unless it is an ability or a keyword.
 */
function labelOf({ words }) {
  return /^(ability|has)$/i.test(words[0]) ? words[1].replace(/^"/, '') : null;
}

export class Catalogue {
  #rulebook;
  /** @type {Map<string, string>} */
  #texts;
  /** @type {Map<string, string>} */
  #terms;
  /** @type {Map<string, Statement[]>} */
  #statements = new Map();

  /**
   * Throws the first fault, with its line and column.
   * @param {Rulebook} rulebook
   * @param {string} file
   * @param {Catalogue} [base] Its definitions count too, unless the file has their names.
   */
  constructor(rulebook, file, base) {
    this.#rulebook = rulebook;
    const [texts, terms] = this.#definitionsIn(file, base);
    this.#texts = new Map([...(base ? base.#texts : []), ...texts]);
    this.#terms = new Map([...(base ? base.#terms : []), ...terms]);
    // The file is compiled as it stands and first, so that a fault has its place in that.
    const rest = [...without(this.#terms, terms), ...without(this.#texts, texts)];
    this.cards = rulebook.compileCards([file, ...rest].join('\n\n'));
  }

  /**
   * A file's cards and masteries, and its keywords, counters and statuses. Each is a text by name.
   * @param {string} file
   * @param {Catalogue} [base] Whose keywords the file may use.
   */
  #definitionsIn(file, base) {
    /** @type {Map<string, string>} */
    const terms = new Map([...file.matchAll(TERM)].map(([, name]) => [name.toLowerCase(), '']));
    const known = base ? without(base.#terms, terms) : [];
    // A script may speak of cards that it does not define.
    const cards = this.#rulebook.compileCards([file, ...known].join('\n\n'), { script: true });
    const texts = new Map(cards.names().map((name) => [name, cards.text(name).trim()]));
    for (const { text } of terms.size ? cards.statements() : []) {
      const name = [...text.matchAll(TERM)].at(0)?.[1].toLowerCase();
      if (name && terms.has(name)) terms.set(name, text.trim());
    }
    cards.free();
    return [texts, terms];
  }

  /**
   * This catalogue with some definitions added or changed.
   * @param {string} file
   */
  with(file) {
    return new Catalogue(this.#rulebook, file, this);
  }

  /**
   * This catalogue with some definitions as they once were, which mostly they still are.
   * @param {string[]} texts
   */
  keeping(texts) {
    const current = new Set(this.#texts.values());
    return texts.every((text) => current.has(text)) ? this : this.with(texts.join('\n'));
  }

  /** @param {string} file */
  namesIn(file) {
    return [...this.#definitionsIn(file, this)[0].keys()];
  }

  /** The definitions of its own keywords, counters and statuses. */
  get terms() {
    return [...this.#terms.values()];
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

  /** Every card as it is printed, by name. */
  printed() {
    const { masteries } = this;
    const names = [...this.#texts.keys()].filter((name) => !masteries.includes(name));
    return names.sort((a, b) => a.localeCompare(b)).map((name) => this.cards.card(name));
  }

  /**
   * The statements that stand directly in a definition.
   * @param {string | null} name
   */
  #partsOf(name) {
    const text = this.text(name);
    if (!text) return [];
    if (!this.#statements.has(text)) {
      const cards = this.#rulebook.compileCards([text, ...this.terms].join('\n'), { script: true });
      this.#statements.set(
        text,
        cards.statements().filter(({ parent }) => parent === 1),
      );
      cards.free();
    }
    return this.#statements.get(text) ?? [];
  }

  /**
   * The labels of a card's printed abilities and keywords.
   * @param {string} name
   */
  abilitiesOf(name) {
    return this.#partsOf(name).flatMap((statement) => labelOf(statement) ?? []);
  }

  /**
   * The statement of an ability.
   * @param {string | null} name
   * @param {string | null} label
   */
  #abilityOf(name, label) {
    // A short form such as `on enter` starts with its label.
    const opens = (/** @type {Statement} */ { text }) =>
      text.trim().toLowerCase().startsWith(`${label?.toLowerCase()} `);
    return this.#partsOf(name).find((part) => labelOf(part) === label || opens(part));
  }

  /**
   * Whether a card, or one of its abilities, uses an X that its text does not work out itself.
   * @param {string | null} name
   * @param {string | null} [label] The ability's.
   */
  takesX(name, label) {
    if (!name || !this.text(name)) return false;
    if (!label && this.cards.card(name).printed.includes('x')) return true;
    const code = (this.#abilityOf(name, label ?? 'resolves')?.text ?? '').replace(
      /"[^"\n]*"|#.*/g,
      '',
    );
    // After `let` or `choose`, and in an ability that it makes, X is another number.
    return /\bX\b/.test(code.trim().split(/\b(?:let|choose) X\b|\sability\s/)[0]);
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

  /**
   * The definitions of those names.
   * @param {string} text
   */
  textsBehind(text) {
    return this.namesBehind(text).flatMap((name) => this.text(name) ?? []);
  }
}
