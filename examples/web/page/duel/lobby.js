// Where a duel begins: two decks, and who plays them.
import { choices, field, fill, fromTemplate, html, note, part, titled } from '../dom.js';
import { Refusal, reasonOf } from '../notice.js';
import { pictureFor } from '../table/card.js';
import { LESSONS } from '../workbench/lessons.js';
import { levelField, stopsField } from './sheets.js';
import { Sitting } from './sitting.js';

/** @import {DeckList, Rulebook, RulebookError, Shipped} from '../../rulebook/index.js' */

const PASTED = 'pasted';
const MOST_FAULTS = 8;
const DRAFT_KEY = 'rulebook-duel-terms';

const FIRST_TERMS = {
  deck1: 'ciel-starter',
  deck2: 'merlin-starter',
  list1: '',
  list2: '',
  players: 'against-a-bot',
  level: 'easy',
  first: '1',
  stops: 'routine',
};

/** @type {Promise<Shipped> | undefined} The cards are compiled when they are first needed. */
let shipping;

/** @returns {typeof FIRST_TERMS} The form as it was left, so that no pasted list is lost. */
function lastTerms() {
  try {
    return { ...FIRST_TERMS, ...JSON.parse(localStorage.getItem(DRAFT_KEY) ?? '{}') };
  } catch {
    return FIRST_TERMS;
  }
}

/** @param {object} terms */
function keepTerms(terms) {
  try {
    localStorage.setItem(DRAFT_KEY, JSON.stringify(terms));
  } catch {
    // A full or forbidden storage is reported when the duel itself is stored.
  }
}

/** @param {Record<string, string>} terms */
function firstField({ players, first }) {
  const [one, two] = players === 'two-people' ? ['Player 1', 'Player 2'] : ['You', 'The bot'];
  /** @type {[string, string][]} */
  const firsts = [
    ['1', one],
    ['2', two],
    ['0', 'By lot'],
  ];
  return choices('Who begins', 'first', firsts, first);
}

/** @param {RulebookError} fault */
function faultLine(fault) {
  return fault.line ? `Line ${fault.line}: ${fault.message}.` : reasonOf(fault);
}

/** @param {DeckList} deck */
function championsOf(deck) {
  const names = deck.rows().map(({ name }) => name);
  return names.filter((name) => deck.cards.card(name).types.includes('Champion'));
}

export class Lobby {
  element = fromTemplate('lobby');
  address = '#duel/new';
  #form = /** @type {HTMLFormElement} */ (part(this.element, 'form'));
  #rulebook;

  /** @param {Rulebook} rulebook */
  constructor(rulebook) {
    this.#rulebook = rulebook;
  }

  async show() {
    fill(part(this.element, 'rules'), fromTemplate('duel-rules'));
    const shipped = await (shipping ??= this.#rulebook.loadShipped());
    const last = lastTerms();
    fill(
      part(this.element, 'decks'),
      this.#deckPanel(shipped, 1, last.deck1, last.list1),
      this.#deckPanel(shipped, 2, last.deck2, last.list2),
    );
    fill(
      part(this.element, 'terms'),
      choices('Players', 'players', titled(['against-a-bot', 'two-people']), last.players),
      levelField(this.#rulebook, last.level),
      html('div', { 'data-part': 'first' }, firstField(last)),
      stopsField(last.stops === 'routine'),
    );
    this.#form.addEventListener('input', ({ target }) => {
      keepTerms(this.#fields);
      if (/** @type {HTMLInputElement} */ (target).name === 'players')
        fill(part(this.element, 'first'), firstField(this.#fields));
      this.#describe(shipped);
    });
    this.#form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#start(shipped);
    });
    this.#describe(shipped);
    this.#form.hidden = false;
  }

  get #fields() {
    return /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(this.#form)));
  }

  /**
   * @param {Shipped} shipped
   * @param {number} player
   * @param {string} chosen
   * @param {string} list
   */
  #deckPanel({ decks }, player, chosen, list) {
    const names = Object.entries(decks).map(([name, deck]) => [name, deck.title]);
    const options = [...names, [PASTED, 'Paste a list…']].map(([value, text]) =>
      html('option', { value, selected: value === chosen }, text),
    );
    const area = { name: `list${player}`, rows: 8, spellcheck: 'false', 'aria-label': 'Deck list' };
    return html(
      'div',
      { class: 'deck', 'data-part': `deck${player}` },
      html('div', { class: 'portrait' }),
      field('', html('select', { name: `deck${player}` }, options)),
      html('textarea', { ...area, placeholder: '1 Spirit of Fire\n4 Heavy Swing\n…' }, list),
      html('div', { class: 'findings', role: 'status' }),
    );
  }

  /**
   * Lends a player's deck to `use`. It throws if a pasted list cannot be read at all.
   * @template T
   * @param {Shipped} shipped
   * @param {number} player
   * @param {(deck: DeckList) => T} use
   */
  #withDeck({ cards, decks }, player, use) {
    const { [`deck${player}`]: name, [`list${player}`]: list } = this.#fields;
    if (name !== PASTED) return use(decks[name]);
    if (!list.trim()) throw new Refusal('Paste a list, with a count and a name on each line');
    const deck = this.#rulebook.readDeck(list, cards);
    try {
      return use(deck);
    } finally {
      deck.free();
    }
  }

  /** @param {Shipped} shipped */
  #describe(shipped) {
    const fields = this.#fields;
    const owners =
      fields.players === 'two-people' ? ['Player 1’s', 'Player 2’s'] : ['Your', 'The bot’s'];
    fill(part(this.element, 'refusal'));
    for (const player of [1, 2]) {
      const panel = part(this.element, `deck${player}`);
      const [portrait, label, area, verdict] = /** @type {HTMLElement[]} */ ([...panel.children]);
      fill(/** @type {HTMLElement} */ (label.firstChild), `${owners[player - 1]} deck`);
      area.hidden = fields[`deck${player}`] !== PASTED;
      try {
        this.#withDeck(shipped, player, (deck) => {
          const heroes = championsOf(deck).map((name) => name.split(',')[0]);
          const lesson = Object.values(LESSONS).find(({ champion }) =>
            heroes.includes(champion.split(',')[0]),
          );
          const faults = deck.faults().map(faultLine);
          const more = faults.length - MOST_FAULTS;
          const sizes = `${deck.count('main')} cards, and ${deck.count('material')} material.`;
          fill(portrait, pictureFor(lesson?.champion ?? '', player));
          fill(
            verdict,
            faults.slice(0, MOST_FAULTS).map((fault) => note(fault, 'bad')),
            more > 0 && note(`And ${more} more.`, 'bad'),
            !faults.length && html('small', {}, (area.hidden && lesson?.summary) || sizes),
          );
        });
      } catch (error) {
        fill(portrait, pictureFor('', player));
        fill(verdict, note(reasonOf(error), 'warning'));
      }
    }
  }

  /** @param {Shipped} shipped */
  async #start(shipped) {
    const { players, level, first, stops } = this.#fields;
    try {
      const { duel, titles } = this.#withDeck(shipped, 1, (one) =>
        this.#withDeck(shipped, 2, (two) => ({
          duel: this.#rulebook.newDuel(one, two, { firstPlayer: Number(first) }),
          titles: [one, two].map((deck) => deck.title || 'a pasted list'),
        })),
      );
      const slot = await Sitting.add(duel, {
        bot: players === 'two-people' ? 0 : 2,
        level,
        titles,
        stops,
      });
      location.hash = slot.address;
    } catch (error) {
      fill(part(this.element, 'refusal'), note(reasonOf(error), 'bad'));
    }
  }
}
