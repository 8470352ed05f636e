import { countArguments, mustBe, shown } from './arguments.js';
import { asPrinted } from './card-fields.js';
import { RulebookError } from './error.js';
import { Handle, addressOf } from './native/handle.js';
import { KEYS } from './native/keys.js';
import { readAlone } from './translator.js';

/** @import {Native} from './native/native.js' */
/** @import * as T from './types.js' */

/** A compiled text of cards. A table copies what it needs, so this may be freed at any time. */
export class Cards extends Handle {
  #native;
  #c;

  static {
    countArguments(this);
  }

  /**
   * Use `Rulebook.compileCards`.
   * @param {Native} native
   * @param {number} address
   */
  constructor(native, address) {
    super(native, address, native.c.rbk_cards_free);
    this.#native = native;
    this.#c = native.c;
  }

  /** The cards and masteries that it defines, in the order of the text. */
  names() {
    const statements = this.#c.rbk_cards_list_definitions(this.#cards);
    return statements.map((statement) => this.#c.rbk_cards_write_name(this.#cards, statement));
  }

  /** @param {string} name */
  has(name) {
    return this.#find(name) !== 0;
  }

  /**
   * A definition, as it stands in the text.
   * @param {string} name
   */
  text(name) {
    return this.#c.rbk_cards_write_text(this.#cards, this.#definition(name));
  }

  /**
   * What is printed on a card. It throws for a mastery.
   * @param {string} name
   */
  card(name) {
    const numbers = this.#c.rbk_cards_get_card(this.#cards, this.#definition(name));
    const spell = (/** @type {number} */ each) => this.#c.rbk_cards_spell_name(this.#cards, each);
    return asPrinted(readAlone(this.#native, 'rbk_card', numbers, spell));
  }

  /**
   * The lines that tell players what a card or mastery does. There may be none.
   * @param {string} name
   */
  summary(name) {
    return this.#c.rbk_cards_write_summary(this.#cards, this.#definition(name));
  }

  /**
   * Every statement, each followed by those of its block. A host runs a script from these.
   * @returns {T.Statement[]}
   */
  statements() {
    const statements = [];
    for (let next; (next = this.#statement(statements.length + 1));) statements.push(next);
    return statements;
  }

  get #cards() {
    return addressOf(this.#native, this);
  }

  /** @param {string} name */
  #find(name) {
    if (typeof name !== 'string') throw mustBe('A name', 'a string', name);
    return this.#c.rbk_cards_find(this.#cards, name);
  }

  /** @param {string} name */
  #definition(name) {
    const statement = this.#find(name);
    if (!statement) throw new RulebookError('stale', `This text does not define ${shown(name)}`);
    return statement;
  }

  /**
   * @param {number} id
   * @returns {T.Statement | null} Null past the last.
   */
  #statement(id) {
    const [c, cards] = [this.#c, this.#cards];
    try {
      const { line, parent, next, flags } = c.rbk_cards_get_statement(cards, id);
      return {
        id,
        line,
        parent,
        next,
        flags: KEYS.statementFlag.keysIn(flags),
        name: c.rbk_cards_write_name(cards, id) || null,
        text: c.rbk_cards_write_text(cards, id),
        words: c.rbk_cards_write_words(cards, id).split('\n').filter(Boolean),
        slots: c.rbk_cards_write_slots(cards, id).match(/^.*(?=\t)/gm) ?? [],
      };
    } catch (error) {
      if (error instanceof RulebookError && error.status === 'stale') return null;
      throw error;
    }
  }
}
