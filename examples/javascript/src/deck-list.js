import { countArguments } from './arguments.js';
import { RulebookError } from './error.js';
import { Handle, addressOf } from './native/handle.js';
import { KEYS } from './native/keys.js';
import { readAlone } from './translator.js';

/** @import {Cards} from './cards.js' */
/** @import {Native} from './native/native.js' */
/** @import * as T from './types.js' */

/** A deck list that has been read, and checked against the Standard format. It never changes. */
export class DeckList extends Handle {
  #native;
  #c;

  static {
    countArguments(this);
  }

  /**
   * Use `Rulebook.readDeck`.
   * @param {Native} native
   * @param {number} address
   * @param {Cards} cards
   */
  constructor(native, address, cards) {
    super(native, address, native.c.rbk_deck_free);
    this.#native = native;
    this.#c = native.c;
    /**
     * The cards that it was read with.
     * @readonly
     */
    this.cards = cards;
  }

  /** It may be empty. */
  get title() {
    return this.#c.rbk_deck_write_title(this.#deck);
  }

  /**
   * Its cards, in the order of the list. An unreadable line makes no row.
   * @returns {T.DeckRow[]}
   */
  rows() {
    return Array.from({ length: this.#c.rbk_deck_count_rows(this.#deck) }, (_, index) => ({
      name: this.#c.rbk_deck_write_name(this.#deck, index),
      ...readAlone(this.#native, 'rbk_deck_row', this.#c.rbk_deck_get_row(this.#deck, index)),
    }));
  }

  /**
   * How many cards are in a part. Every copy counts.
   * @param {T.Deck} [part] The main deck by default.
   */
  count(part) {
    const number = KEYS.deck.number(part === undefined ? 'main' : part);
    return this.#c.rbk_deck_count_cards(this.#deck, number);
  }

  /** Each fault with its line, those of a whole part last. */
  faults() {
    return Array.from({ length: this.#c.rbk_deck_count_faults(this.#deck) }, (_, index) => {
      const fault = this.#c.rbk_deck_get_fault(this.#deck, index);
      return new RulebookError(KEYS.status.key(fault.status), fault.message, fault);
    });
  }

  /** Throws the first of the faults, if there is one. */
  check() {
    this.#c.rbk_deck_check(this.#deck);
  }

  get #deck() {
    return addressOf(this.#native, this);
  }
}
