import { requireText } from './error.js';
import { exactly } from './layout.js';
import { Handle, seedOf } from './native.js';
import { Translator } from './translator.js';

/** @import {Fields} from './layout.js' */
/** @import {Argument, Native} from './native.js' */
/** @import {Ability, Attack, Card, Decision, Entry, Place, Player} from './types.js' */
/** @import {Stop, TableEvent, TableInfo, Zone} from './types.js' */

/** @param {number} value The number of a player, or an id. */
function id(value) {
  return /** @type {number} */ (exactly('uint32_t', 'An id', value));
}

/** A table of the mastery system, or one player's view of it. Players count from 1. */
export class Table {
  #native;
  #handle;
  #translator;

  /**
   * Use `Rulebook.newTable` or `Rulebook.loadTable`.
   * @param {Native} native
   * @param {number} address
   */
  constructor(native, address) {
    this.#native = native;
    this.#handle = new Handle(native, address, 'rbk_mastery_free');
    this.#translator = new Translator(native, this.#handle);
  }

  /** Frees the table now, rather than when it is collected. */
  free() {
    this.#handle.free();
  }

  clone() {
    return new Table(this.#native, this.#number('clone'));
  }

  /**
   * A read-only table made of what a player may know.
   * @param {number} player 0 for a spectator.
   */
  view(player) {
    return new Table(this.#native, this.#number('view', id(player)));
  }

  save() {
    return this.#native.bytes('rbk_mastery_write_save', this.#handle.address);
  }

  /** @returns {TableInfo} */
  info() {
    return this.#read('mastery_info', 'get_info');
  }

  /**
   * @param {number} player
   * @returns {Player}
   */
  player(player) {
    return this.#read('player', 'get_player', id(player));
  }

  /**
   * Lays out a player's name, mastery or direction, without events.
   * @param {number} player
   * @param {Partial<Player>} changes
   */
  setPlayer(player, changes) {
    const before = this.player(player);
    if ('mastery' in changes && changes.mastery !== before.mastery) before.direction = null;
    this.#check('set_player', player, this.#translator.write('player', { ...before, ...changes }));
  }

  /**
   * @param {number} player
   * @param {string} name Such as `Merlin`.
   */
  hasBonus(player, name) {
    return this.#call('has_bonus', id(player), this.#call('find_name', requireText(name))) === 1;
  }

  /**
   * @param {number} player
   * @returns {Card[]}
   */
  omens(player) {
    return this.#list('list_omens', id(player), 0).map((card) => this.card(card));
  }

  /**
   * Lays out a card at the end of its zone, without events, and returns its id.
   * @param {Partial<Card> & {owner: number}} card
   */
  addCard(card) {
    return this.#number('add_card', this.#translator.write('card', card));
  }

  /**
   * @param {number} card
   * @param {Partial<Card>} changes
   */
  setCard(card, changes) {
    this.#check(
      'set_card',
      this.#translator.write('card', { ...this.card(card), ...changes, id: card }),
    );
  }

  /**
   * @param {number} card
   * @returns {Card}
   */
  card(card) {
    return this.#read('card', 'get_card', id(card));
  }

  /**
   * A zone's cards, a deck's from the top. A view throws for a zone that it cannot see.
   * @param {number} player
   * @param {Zone} zone
   */
  cards(player, zone) {
    return this.#list('list_cards', id(player), this.#zone(zone)).map((card) => this.card(card));
  }

  /**
   * @param {number} player
   * @param {Zone} zone
   * @returns {number}
   */
  countCards(player, zone) {
    return this.#call('count_cards', id(player), this.#zone(zone));
  }

  /**
   * @param {number} player
   * @param {bigint | number} [seed] Unpredictable by default.
   */
  shuffle(player, seed) {
    this.#check('shuffle', id(player), seedOf(seed));
  }

  /**
   * @param {Place} place
   * @returns {Record<string, number>} By kind, such as `{sheen: 3}`.
   */
  counters(place) {
    const where = this.#place(place);
    return Object.fromEntries(
      this.#list('list_counters', ...where).map((kind) => [
        this.#translator.name(kind),
        this.#call('count_counters', ...where, kind),
      ]),
    );
  }

  /**
   * Lays out counters, without events.
   * @param {Place} place
   * @param {string} kind
   * @param {number} count
   */
  setCounters(place, kind, count) {
    const amount = exactly('int32_t', 'count', count);
    this.#check('set_counters', ...this.#place(place), this.#translator.intern(kind), amount);
  }

  /**
   * Adds an ability or effect, and returns its id.
   * @param {Partial<Ability> & {kind: string}} ability
   */
  addAbility(ability) {
    return this.#number('add_ability', this.#translator.write('ability', ability));
  }

  /** @param {number} ability */
  removeAbility(ability) {
    this.#check('remove_ability', id(ability));
  }

  /**
   * The abilities that a card has now, or all those of a player's mastery.
   * @param {Place} place
   * @returns {Ability[]}
   */
  abilities(place) {
    const abilities =
      'card' in place
        ? this.#list('list_card_abilities', id(place.card))
        : this.#list('list_mastery_abilities', id(place.player));
    return abilities.map((ability) => this.#read('ability', 'get_ability', ability));
  }

  /**
   * Whether an ability works now: it is in its zone, unlocked, and not lost.
   * @param {number} ability
   */
  abilityIsActive(ability) {
    return this.#call('ability_is_active', id(ability)) === 1;
  }

  /**
   * Proposes an action, which happens during `step`.
   * @param {Partial<TableEvent> & {kind: string}} action
   */
  act(action) {
    this.#check('act', this.#translator.write('event', action));
  }

  /**
   * Puts a card or ability on the stack, or lets a trigger wait, and returns the entry's id.
   * @param {Partial<Entry> & {kind: string}} entry
   */
  push(entry) {
    return this.#number('push', this.#translator.write('entry', entry));
  }

  /**
   * Runs the table until it needs its host.
   * @returns {Stop}
   */
  step() {
    return { ...this.#read('stop', 'step'), event: this.#event('get_stop_event') };
  }

  /** How the latest of the proposed actions ended. */
  outcome() {
    return this.#event('get_outcome');
  }

  /** Serves the stop `resolve`: ends the resolution once its actions have happened. */
  endResolution() {
    this.#check('end_resolution');
  }

  /**
   * Serves the stop `confirm`.
   * @param {boolean} triggers
   */
  confirm(triggers) {
    this.#check('confirm', Number(triggers));
  }

  /**
   * Serves the stop `target`.
   * @param {number} card 0 if there is no legal target.
   */
  setTarget(card) {
    this.#check('set_target', id(card));
  }

  /**
   * Serves the stop `replace`.
   * @param {Partial<TableEvent>} [changes] To the action's `amount`, `to` or `flags`.
   */
  reply(changes) {
    const action = { ...this.#event('get_stop_event'), ...changes };
    this.#check('reply', this.#translator.write('event', action));
  }

  /** @returns {Decision | null} */
  decision() {
    const { id, kind, player, entry, least, most } = this.#read('decision', 'get_decision');
    if (!kind) return null;
    const { isView, viewer } = this.info();
    const values = isView && viewer !== player ? [] : this.#list('list_options');
    const options = values.map((value, at) => ({ value, text: this.#text('describe_option', at) }));
    return { id, kind, text: this.#text('describe_decision'), player, entry, least, most, options };
  }

  /**
   * Serves the stop `decision`.
   * @param {number} player
   * @param {number[]} values
   */
  answer(player, values) {
    this.#check('answer', id(player), Uint32Array.from(values, id), values.length);
  }

  /** The stack from the top. */
  stack() {
    return this.#list('list_stack').map((entry) => this.entry(entry));
  }

  /** The triggers that wait to be stacked. */
  waiting() {
    return this.#list('list_waiting').map((entry) => this.entry(entry));
  }

  /**
   * A waiting, stacked or resolving entry.
   * @param {number} entry
   * @returns {Entry}
   */
  entry(entry) {
    const fields = this.#read('entry', 'get_entry', id(entry));
    return { ...fields, text: this.#text('describe_entry', entry) };
  }

  /** @returns {Attack | null} */
  attack() {
    const attack = this.#read('attack', 'get_attack');
    return attack.id ? { ...attack, defenders: this.#list('list_defenders') } : null;
  }

  /** The log, oldest first. */
  events() {
    return Array.from(
      { length: this.#call('count_events') },
      (_, index) => /** @type {TableEvent} */ (this.#event('get_event', index)),
    );
  }

  clearEvents() {
    this.#call('clear_events');
  }

  /**
   * @param {string} verb
   * @param {Argument[]} inputs
   * @returns {[string, ...Argument[]]}
   */
  #on(verb, inputs) {
    return [`rbk_mastery_${verb}`, this.#handle.address, ...inputs];
  }

  /** @type {(verb: string, ...inputs: Argument[]) => any} */
  #call = (verb, ...inputs) => this.#native.call(...this.#on(verb, inputs));

  /** @type {(verb: string, ...inputs: Argument[]) => void} */
  #check = (verb, ...inputs) => this.#native.check(...this.#on(verb, inputs));

  /** @type {(verb: string, ...inputs: Argument[]) => number} */
  #number = (verb, ...inputs) => this.#native.number(...this.#on(verb, inputs));

  /** @type {(verb: string, ...inputs: Argument[]) => number[]} */
  #list = (verb, ...inputs) => this.#native.list(...this.#on(verb, inputs));

  /** @type {(verb: string, ...inputs: Argument[]) => string} */
  #text = (verb, ...inputs) => this.#native.text(...this.#on(verb, inputs));

  /** @type {(struct: string, verb: string, ...inputs: Argument[]) => any} */
  #read = (struct, verb, ...inputs) =>
    this.#translator.read(struct, this.#native.get(struct, ...this.#on(verb, inputs)));

  /**
   * @param {string} verb
   * @param {...Argument} inputs
   * @returns {TableEvent | null}
   */
  #event(verb, ...inputs) {
    /** @type {Fields} */
    const numbers = this.#native.get('event', ...this.#on(verb, inputs));
    if (!numbers.kind) return null;
    const text = this.#text('describe_event', this.#native.pack('event', numbers));
    return { ...this.#translator.read('event', numbers), text };
  }

  /** @param {Zone} zone */
  #zone(zone) {
    return this.#native.keys('zone').number(zone);
  }

  /** @param {Place} place */
  #place(place) {
    const places = this.#native.keys('RBK_ON_CARD');
    if ('card' in place) return [places.number('card'), id(place.card)];
    return [places.number('mastery'), id(place.player)];
  }
}
