import {
  bitOf,
  countArguments,
  mustBe,
  optionsOf,
  requireList,
  seedOf,
  shown,
} from './arguments.js';
import { cardNumbers, detailNumbers, settled } from './card-fields.js';
import { Cards } from './cards.js';
import { RulebookError, invalidArgument } from './error.js';
import { Handle, addressOf, requireHandle } from './native/handle.js';
import { KEYS } from './native/keys.js';
import { int32_t } from './native/integers.js';
import { Translator, inputsOf, wasRead } from './translator.js';

/** @import {rbk_event, rbk_stop} from './generated/functions.js' */
/** @import {Native} from './native/native.js' */
/** @import * as T from './types.js' */

/** The property of a `Place` that stands for each of C's places. */
const PLACES = /** @type {const} */ ({
  card: 'card',
  player: 'mastery',
  lastKnown: 'last-known',
  masteryId: 'mastery-id',
});

/** @type {T.Zone[]} */

/** What a reply can change. */
const REPLY_FIELDS = ['amount', 'to', 'counter', 'flags'];
const REPLY_FLAGS = KEYS.eventFlag.bits(['failed', 'face-down']);

/** A table of the mastery system, or one player's view of it. Players count from 1. */
export class Table extends Handle {
  #native;
  #c;
  #translator;

  static {
    countArguments(this);
  }

  /**
   * Use `Rulebook.newTable` or `Rulebook.loadTable`.
   * @param {Native} native
   * @param {number} address
   */
  constructor(native, address) {
    super(native, address, native.c.rbk_mastery_free);
    this.#native = native;
    this.#c = native.c;
    this.#translator = new Translator(native, () => this.#table);
  }

  // The table

  clone() {
    return new Table(this.#native, this.#c.rbk_mastery_clone(this.#table));
  }

  /**
   * A read-only table made of what a player may know.
   * @param {T.TableViewer} viewer
   */
  view(viewer) {
    return new Table(this.#native, this.#c.rbk_mastery_view(this.#table, viewerOf(viewer)));
  }

  /**
   * The table as compact bytes.
   * @param {T.TableViewer | 'referee'} [viewer] Whose view to save, or `referee` for everything. A
   *   table with hidden cards needs one.
   * @returns {T.Bytes}
   */
  save(viewer) {
    if (viewer === undefined) this.#c.rbk_mastery_check_no_viewer(this.#table);
    if (viewer === undefined || viewer === 'referee') {
      return this.#c.rbk_mastery_write_save(this.#table);
    }
    const view = this.view(viewer);
    try {
      return view.save('referee');
    } finally {
      view.free();
    }
  }

  /** @returns {T.TableInfo} */
  info() {
    return this.#translator.read('rbk_mastery_info', this.#c.rbk_mastery_get_info(this.#table));
  }

  /**
   * Where the turn is.
   * @returns {T.Turn}
   */
  turn() {
    return this.#translator.read('rbk_turn', this.#c.rbk_mastery_get_turn(this.#table));
  }

  /**
   * Seeds all that the table does at random.
   * @param {T.Seed} [seed] Keep it secret from the players.
   */
  setSeed(seed) {
    this.#c.rbk_mastery_set_seed(this.#table, seedOf(seed));
  }

  /**
   * The hidden cards that a view's viewer keeps track of. The host's table has none.
   * @returns {T.KnownCard[]}
   */
  knownCards() {
    const length = this.#c.rbk_mastery_count_known_cards(this.#table);
    return Array.from({ length }, (_, index) => {
      const numbers = this.#c.rbk_mastery_get_known_card(this.#table, index);
      return this.#translator.read('rbk_known_card', numbers);
    });
  }

  // Players and masteries

  /**
   * This works at every stop.
   * @param {number} player
   */
  concede(player) {
    this.#c.rbk_mastery_concede(this.#table, player);
  }

  /**
   * @param {number} player
   * @returns {T.Player}
   */
  player(player) {
    return this.#translator.read('rbk_player', this.#c.rbk_mastery_get_player(this.#table, player));
  }

  /**
   * Lays out a player's name, mastery or direction, without events.
   * @param {number} player
   * @param {T.Given<T.Player>} changes
   */
  setPlayer(player, changes) {
    const before = this.player(player);
    const given = inputsOf('rbk_player', changes);
    const { mastery = before.mastery, direction = before.direction } = given;
    // C would ignore a direction for a mastery that has none.
    const definition = mastery === null ? null : this.definition(mastery);
    if (
      direction &&
      direction !== before.direction &&
      direction !== 'none' &&
      !definition?.direction
    ) {
      throw invalidArgument(`${mastery ?? 'A player with no mastery'} faces no direction`);
    }
    const isFresh = definition?.name !== before.mastery;
    const after = { ...before, ...(isFresh && { direction: null }), ...given };
    this.#c.rbk_mastery_set_player(
      this.#table,
      player,
      this.#translator.write('rbk_player', after),
    );
  }

  /**
   * @param {number} player
   * @param {string} name Such as `Merlin`.
   */
  hasBonus(player, name) {
    const bonus = this.#translator.find(name);
    return this.#c.rbk_mastery_has_bonus(this.#table, this.#seat(player), bonus) === 1;
  }

  /**
   * The sheen on a player's Fractured Memories.
   * @param {number} player
   */
  sheen(player) {
    return this.#c.rbk_mastery_count_sheen(this.#table, this.#seat(player));
  }

  /**
   * @param {number} player
   * @param {string} [trait] Only those with this type, subtype or element.
   */
  omens(player, trait) {
    const name = trait === undefined ? 0 : this.#translator.find(trait);
    const omens = this.#c.rbk_mastery_list_omens(this.#table, this.#seat(player), name);
    return name || trait === undefined ? omens.map((card) => this.card(card)) : [];
  }

  /**
   * A view counts face-down omens too.
   * @param {number} player
   */
  countOmens(player) {
    return this.#c.rbk_mastery_count_omens(this.#table, this.#seat(player));
  }

  /**
   * Defines a mastery of the host's. Give it abilities with `addAbility({mastery, ...})`.
   * @param {T.Given<T.Definition> & {name: string}} definition
   */
  define(definition) {
    this.#c.rbk_mastery_define(this.#table, this.#translator.write('rbk_definition', definition));
  }

  /**
   * @param {string} mastery
   * @returns {T.Definition}
   */
  definition(mastery) {
    const name = this.#translator.find(mastery);
    if (!name) throw new RulebookError('stale', `${shown(mastery)} is not a mastery`);
    const numbers = this.#c.rbk_mastery_get_definition(this.#table, name);
    return this.#translator.read('rbk_definition', numbers);
  }

  /**
   * Throws if a card may not be in that part of a deck list, as no mastery of this table may.
   * @param {T.Deck} deck
   * @param {string} name
   */
  checkDeckCard(deck, name) {
    this.#c.rbk_mastery_check_deck_card(this.#table, KEYS.deck.number(deck), name);
  }

  // Cards and counters

  /**
   * Lays out a card at the end of its zone, without events, and returns its id.
   * @param {T.Given<T.Card> & {owner: number}} card
   */
  addCard(card) {
    return this.#c.rbk_mastery_add_card(this.#table, cardNumbers(this.#translator, card));
  }

  /**
   * Changes a card, without events. A field that is undefined stays as it is.
   * @param {number} card
   * @param {T.Given<T.Card>} changes
   */
  setCard(card, changes) {
    const given = inputsOf('rbk_card', changes);
    if (given.zone === null) throw mustBe('zone', 'a zone, such as "gone"', null);
    const numbers = cardNumbers(this.#translator, changes, this.card(card));
    this.#c.rbk_mastery_set_card(this.#table, { ...numbers, id: card });
  }

  /**
   * @param {number} card
   * @returns {T.Card}
   */
  card(card) {
    const numbers = this.#c.rbk_mastery_get_card(this.#table, card);
    return settled(this.#translator.read('rbk_card', numbers));
  }

  /**
   * Whether a card is face up, and now has this type, class, subtype or element.
   * @param {number} card
   * @param {string} trait
   */
  cardIs(card, trait) {
    return this.#c.rbk_mastery_card_is(this.#table, card, this.#translator.find(trait)) === 1;
  }

  /**
   * The id of the card that a viewer knows by `alias`, or 0.
   * @param {T.TableViewer} viewer
   * @param {number} alias
   */
  findCard(viewer, alias) {
    return this.#c.rbk_mastery_find_card(this.#table, viewerOf(viewer), alias);
  }

  /**
   * A zone's cards, a deck's from the top. A view throws for a zone that it cannot see.
   * @param {number} player
   * @param {T.Zone} zone
   */
  cards(player, zone) {
    const cards = this.#c.rbk_mastery_list_cards(this.#table, player, KEYS.zone.number(zone));
    return cards.map((card) => this.card(card));
  }

  /**
   * @param {number} player
   * @param {T.Zone} zone
   */
  countCards(player, zone) {
    return this.#c.rbk_mastery_count_cards(this.#table, this.#seat(player), KEYS.zone.number(zone));
  }

  /**
   * A card's stats as effects leave them. One that it does not have is null.
   * @param {number} card
   * @returns {Record<T.Stat, number | null>}
   */
  stats(card) {
    const numbers = this.#c.rbk_mastery_get_stats(this.#table, card);
    const has = KEYS.stat.keysIn(numbers.stats);
    const stats = KEYS.stat.all.map((stat) => [stat, has.includes(stat) ? numbers[stat] : null]);
    return Object.fromEntries(stats);
  }

  /**
   * The amount of a card's keyword, as in Retort 2. It is 0 for a plain one, and null without it.
   * @param {number} card
   * @param {string} keyword
   */
  keyword(card, keyword) {
    const name = this.#translator.find(keyword);
    const [has, amount] = this.#c.rbk_mastery_has_keyword(this.#table, card, name);
    return this.#truth(has) ? amount : null;
  }

  /**
   * The id of the object that a card with Link is linked to, or 0.
   * @param {number} card
   */
  linkedObject(card) {
    return this.#c.rbk_mastery_linked_object(this.#table, card);
  }

  /**
   * @param {number} player
   * @param {T.Seed} [seed]
   */
  shuffle(player, seed) {
    this.#c.rbk_mastery_shuffle(this.#table, player, seedOf(seed));
  }

  /**
   * @param {T.Place} place
   * @returns {Record<string, number>} By kind, such as `{sheen: 3}`.
   */
  counters(place) {
    const where = placeOf(place);
    return Object.fromEntries(
      this.#c
        .rbk_mastery_list_counters(this.#table, ...where)
        .map((kind) => [
          this.#translator.name(kind),
          this.#c.rbk_mastery_count_counters(this.#table, ...where, kind),
        ]),
    );
  }

  /**
   * Lays out counters, without events.
   * @param {T.Place} place
   * @param {string} kind
   * @param {number} count
   */
  setCounters(place, kind, count) {
    const [where, amount] = [placeOf(place), int32_t('count', count)];
    this.#c.rbk_mastery_set_counters(this.#table, ...where, this.#translator.intern(kind), amount);
  }

  // Abilities

  /**
   * Adds an ability or effect, and returns its id.
   * @param {T.Given<T.Ability> & {kind: T.AbilityKind}} ability
   */
  addAbility(ability) {
    const numbers = this.#translator.write('rbk_ability', ability);
    return this.#c.rbk_mastery_add_ability(this.#table, numbers);
  }

  /** @param {number} ability */
  removeAbility(ability) {
    this.#c.rbk_mastery_remove_ability(this.#table, ability);
  }

  /**
   * @param {number} ability
   * @returns {T.Ability}
   */
  ability(ability) {
    const numbers = this.#c.rbk_mastery_get_ability(this.#table, ability);
    return this.#translator.read('rbk_ability', numbers);
  }

  /**
   * The abilities that a card has now, or all those of a player's mastery.
   * @param {{card: number} | {player: number}} place
   */
  abilities(place) {
    const [kind, id] = placeOf(optionsOf(/** @type {any} */ (place), ['card', 'player']));
    const abilities =
      KEYS.place.key(kind) === 'card'
        ? this.#c.rbk_mastery_list_card_abilities(this.#table, id)
        : this.#c.rbk_mastery_list_mastery_abilities(this.#table, id);
    return abilities.map((ability) => this.ability(ability));
  }

  /**
   * The effects that a player controls and no card or mastery has, oldest first.
   * @param {number} player
   */
  effects(player) {
    const effects = this.#c.rbk_mastery_list_effects(this.#table, player);
    return effects.map((effect) => this.ability(effect));
  }

  /**
   * Whether an ability works now: it is in its zone, unlocked, and not lost.
   * @param {number} ability
   */
  abilityIsActive(ability) {
    return this.#truth(this.#c.rbk_mastery_ability_is_active(this.#table, ability));
  }

  // Actions and events

  /**
   * Proposes an action, which happens during `step`.
   * @param {T.Action} action
   */
  act(action) {
    this.#c.rbk_mastery_act(this.#table, this.#action(action));
  }

  /** How the latest of the proposed actions ended. */
  outcome() {
    return this.#event(this.#c.rbk_mastery_get_outcome(this.#table));
  }

  /** @returns {T.Attack | null} */
  attack() {
    const numbers = this.#c.rbk_mastery_get_attack(this.#table);
    if (!numbers.id) return null;
    const defenders = this.#c.rbk_mastery_list_defenders(this.#table);
    return { ...this.#translator.read('rbk_attack', numbers), defenders };
  }

  /** The log, oldest first. */
  events() {
    return Array.from({ length: this.#c.rbk_mastery_count_events(this.#table) }, (_, index) => {
      const event = this.#event(this.#c.rbk_mastery_get_event(this.#table, index));
      return /** @type {T.TableEvent} */ (event);
    });
  }

  /**
   * An event of this table as one English line, perhaps with some of its fields changed.
   * @param {T.TableEvent} event
   */
  describe(event) {
    return this.#c.rbk_mastery_describe_event(
      this.#table,
      this.#translator.writeWhole('rbk_event', event),
    );
  }

  clearEvents() {
    this.#c.rbk_mastery_clear_events(this.#table);
  }

  // Playing and paying

  /**
   * Begins a play with all its steps and costs. Step next.
   * @param {number} player
   * @param {T.Play} play
   */
  play(player, play) {
    this.#c.rbk_mastery_play(this.#table, player, ...idsOf(play));
  }

  /**
   * Throws why a player could not complete a play.
   * @param {number} player
   * @param {T.Play} play
   */
  checkPlay(player, play) {
    this.#c.rbk_mastery_check_play(this.#table, player, ...idsOf(play));
  }

  /**
   * Every play that a player could complete now, cards before abilities.
   * @param {number} player
   * @returns {{card: number, ability: number}[]}
   */
  plays(player) {
    const ids = this.#c.rbk_mastery_list_plays(this.#table, player);
    return ids.flatMap((card, at) => (at % 2 ? [] : { card, ability: ids[at + 1] }));
  }

  /**
   * The speed that a card or ability has now.
   * @param {T.Play} play
   * @returns {T.Speed}
   */
  speed(play) {
    return KEYS.speed.key(this.#c.rbk_mastery_get_speed(this.#table, ...idsOf(play)));
  }

  /**
   * The greatest costs that a player could pay.
   * @param {number} player
   * @param {number} [card] The card to be paid for.
   */
  funds(player, card) {
    const id = card === undefined ? 0 : card;
    const [reserve, memory] = this.#c.rbk_mastery_get_funds(this.#table, player, id);
    return { reserve, memory };
  }

  /**
   * @param {number} player
   * @param {string} element
   */
  isEnabled(player, element) {
    const seat = this.#seat(player);
    // A view takes no new name.
    if (this.info().isView && !this.#translator.find(element)) return /^norm$/i.test(element);
    const name = this.#translator.intern(element);
    return this.#truth(this.#c.rbk_mastery_is_enabled(this.#table, seat, name));
  }

  /**
   * Throws if a card has an element that the player needs and lacks.
   * @param {number} player
   * @param {number} card
   */
  checkElements(player, card) {
    this.#c.rbk_mastery_check_elements(this.#table, player, card);
  }

  /**
   * How many more levels the next Spell card that a player activates this turn has.
   * @param {number} player
   */
  empowerment(player) {
    return this.#c.rbk_mastery_empowerment(this.#table, this.#seat(player));
  }

  // Combat

  /** The ids of the objects that may declare an attack now. */
  attackers() {
    return this.#c.rbk_mastery_list_attackers(this.#table);
  }

  /** The ids of the objects that must attack before the main phase ends. */
  compelled() {
    return this.#c.rbk_mastery_list_compelled(this.#table);
  }

  /**
   * Returns the reserve that an attack would cost, or throws why it may not be declared.
   * @param {number} attacker
   * @param {{weapon?: number, target?: number}} [choices] What is left out is still to be chosen.
   *   For an attack with no weapon, give the attacker as `weapon`.
   */
  checkAttack(attacker, choices) {
    const { weapon = 0, target = 0 } = optionsOf(choices, ['weapon', 'target']);
    return this.#c.rbk_mastery_check_attack(this.#table, attacker, weapon, target);
  }

  /**
   * The ids of the weapons with which an object may attack now.
   * @param {number} attacker
   */
  weapons(attacker) {
    return this.#c.rbk_mastery_list_weapons(this.#table, attacker);
  }

  /**
   * The ids of the objects that an attacker may attack now.
   * @param {number} attacker
   * @param {{weapon?: number}} [choices] As for `checkAttack`.
   */
  attackTargets(attacker, choices) {
    const { weapon = 0 } = optionsOf(choices, ['weapon']);
    return this.#c.rbk_mastery_list_attack_targets(this.#table, attacker, weapon);
  }

  /**
   * Throws why a unit may not retaliate against the attack under way.
   * @param {number} unit
   */
  checkRetaliation(unit) {
    this.#c.rbk_mastery_check_retaliation(this.#table, unit);
  }

  /**
   * The ids of the cards that are loaded into an object.
   * @param {number} object
   */
  loaded(object) {
    return this.#c.rbk_mastery_list_loaded(this.#table, object);
  }

  // The stack

  /**
   * Puts a card or ability on the stack, or lets a trigger wait, and returns the entry's id.
   * @param {T.NewEntry} entry
   */
  push(entry) {
    return this.#c.rbk_mastery_push(this.#table, this.#entry(entry));
  }

  /**
   * Throws why `push` would refuse an entry.
   * @param {T.NewEntry} entry
   */
  checkPush(entry) {
    this.#c.rbk_mastery_check_push(this.#table, this.#entry(entry));
  }

  /**
   * The ids of the cards that an entry could target if it were pushed now.
   * @param {T.NewEntry} entry
   */
  legalTargets(entry) {
    return this.#c.rbk_mastery_list_legal_targets(this.#table, this.#entry(entry));
  }

  /**
   * The ids of the targets that an entry still has.
   * @param {number} entry
   */
  targets(entry) {
    return this.#c.rbk_mastery_list_targets(this.#table, entry);
  }

  /**
   * Those targets, each with what it was chosen for.
   * @param {number} entry
   * @returns {T.Target[]}
   */
  targetDetails(entry) {
    return this.targets(entry).map((_, at) =>
      this.#c.rbk_mastery_get_target(this.#table, entry, at),
    );
  }

  /** The stack from the top. */
  stack() {
    return this.#c.rbk_mastery_list_stack(this.#table).map((entry) => this.entry(entry));
  }

  /** The triggers that wait to be stacked. */
  waiting() {
    return this.#c.rbk_mastery_list_waiting(this.#table).map((entry) => this.entry(entry));
  }

  /**
   * A waiting, stacked or resolving entry.
   * @param {number} entry
   * @returns {T.Entry}
   */
  entry(entry) {
    const numbers = this.#c.rbk_mastery_get_entry(this.#table, entry);
    const text = this.#c.rbk_mastery_describe_entry(this.#table, entry);
    return { ...this.#translator.read('rbk_entry', numbers), text };
  }

  /**
   * The event that triggered an entry.
   * @param {number} entry
   */
  entryEvent(entry) {
    return this.#event(this.#c.rbk_mastery_get_entry_event(this.#table, entry));
  }

  /**
   * Removes a waiting or stacked entry, negatable or not.
   * @param {number} entry
   */
  dropEntry(entry) {
    this.#c.rbk_mastery_drop_entry(this.#table, entry);
  }

  /**
   * Begins a resolution that was never on the stack, so that several actions happen with no state
   * checks or triggers between.
   * @param {T.Given<T.Entry>} effect Its `controller`, `source`, `tag` and `label`.
   */
  beginResolution(effect) {
    this.#c.rbk_mastery_begin_resolution(this.#table, this.#entry(effect));
  }

  /**
   * Sets the `amount` of the host's resolving entry, to carry it to the next stage.
   * @param {number} amount
   */
  setEntryAmount(amount) {
    this.#c.rbk_mastery_set_entry_amount(this.#table, amount);
  }

  // Stops

  /**
   * Runs the table until it needs its host.
   * @returns {T.Stop}
   */
  step() {
    return this.#stop(this.#c.rbk_mastery_step(this.#table));
  }

  /**
   * Where the table stands, without running it.
   * @returns {T.Stop}
   */
  stop() {
    return this.#stop(this.#c.rbk_mastery_get_stop(this.#table));
  }

  /** Serves the stop `resolve`: ends the resolution once its actions have happened. */
  endResolution() {
    this.#c.rbk_mastery_end_resolution(this.#table);
  }

  /**
   * Serves the stop `confirm`.
   * @param {boolean} [triggers] False vetoes the trigger.
   */
  confirm(triggers) {
    this.#c.rbk_mastery_confirm(
      this.#table,
      triggers === undefined ? 1 : bitOf('triggers', triggers),
    );
  }

  /**
   * Serves the stop `target`.
   * @param {number} card 0 if there is no legal target.
   */
  setTarget(card) {
    this.#c.rbk_mastery_set_target(this.#table, card);
  }

  /**
   * Serves the stops `replace`, `request` and `hand-off`.
   * @param {T.Given<T.TableEvent>} [changes] To the action's `amount`, `to` or `counter`, or its
   *   flags `failed` and `face-down`.
   */
  reply(changes) {
    const before = this.#c.rbk_mastery_get_stop_event(this.#table);
    if (changes === undefined || !before.kind) return this.#c.rbk_mastery_reply(this.#table, null);
    const action = {
      ...this.#translator.read('rbk_event', before),
      ...inputsOf('rbk_event', changes),
    };
    const after = this.#translator.write('rbk_event', action);
    for (const [name, value] of Object.entries(after)) {
      const old = before[/** @type {keyof rbk_event} */ (name)];
      const isRead =
        name === 'flags' ? !(value & ~old & ~REPLY_FLAGS) : REPLY_FIELDS.includes(name);
      if (!isRead && value !== old)
        throw invalidArgument(`A reply cannot change ${name} like that`);
    }
    this.#c.rbk_mastery_reply(this.#table, after);
  }

  // Decisions

  /** @returns {T.Decision | null} */
  decision() {
    const [c, table] = [this.#c, this.#table];
    const decision = this.#translator.read('rbk_decision', c.rbk_mastery_get_decision(table));
    if (!decision.kind) return null;
    const { isView, viewer } = this.info();
    const values = isView && viewer !== decision.player ? [] : c.rbk_mastery_list_options(table);
    const options = values.map((value, index) => ({
      value,
      text: c.rbk_mastery_describe_option(table, index),
    }));
    return { ...decision, text: c.rbk_mastery_describe_decision(table), options };
  }

  /**
   * Serves the stop `decision`.
   * @param {number} player
   * @param {T.Choice | readonly T.Choice[]} values One of the options, or several.
   */
  answer(player, values) {
    const { kind } = this.#c.rbk_mastery_get_decision(this.#table);
    if (typeof values !== 'object') {
      this.#c.rbk_mastery_choose(this.#table, player, optionOf(this.#translator, kind, values));
    } else {
      const options = requireList('values', values).map((value) =>
        optionOf(this.#translator, kind, value),
      );
      this.#c.rbk_mastery_answer(this.#table, player, options);
    }
  }

  /**
   * Asks a question of the host's. Step next; once it is answered, read `lastAnswer`.
   * @param {T.Given<T.DecisionFields> & {kind: T.DecisionKind, player: number}} question
   * @param {readonly T.Choice[]} [options] None for `yes-no`.
   */
  ask(question, options) {
    const numbers = this.#translator.write('rbk_decision', question);
    const values = requireList('options', options === undefined ? [] : options).map((each) =>
      optionOf(this.#translator, numbers.kind, each),
    );
    this.#c.rbk_mastery_ask(this.#table, numbers, values);
  }

  lastAnswer() {
    return this.#c.rbk_mastery_list_answer(this.#table);
  }

  // Cards as text

  /**
   * Lays out the card that a text defines, with its abilities, and returns its id.
   * @param {Cards} cards
   * @param {string} name
   * @param {T.Given<T.Card> & {owner: number}} details Each field replaces the text's, even with 0,
   *   null or an empty array. `flags` and `printed` are added.
   */
  addDefinedCard(cards, name, details) {
    const text = this.#cards(cards);
    const [numbers, cleared] = detailNumbers(this.#translator, details);
    const card = this.#c.rbk_mastery_add_defined_card(this.#table, text, name, numbers);
    if (Object.keys(cleared).length) this.setCard(card, cleared);
    return card;
  }

  /**
   * Defines a text's masteries, so that players can gain them.
   * @param {Cards} cards
   */
  loadMasteries(cards) {
    this.#c.rbk_mastery_load_masteries(this.#table, this.#cards(cards));
  }

  /**
   * Brings one definition to the table and lays out nothing, so that another text can summon it.
   * @param {Cards} cards
   * @param {string} name
   */
  loadDefinition(cards, name) {
    this.#c.rbk_mastery_load_definition(this.#table, this.#cards(cards), name);
  }

  /**
   * What a card or mastery says for players. It is empty if the table lacks that definition.
   * @param {string} name
   */
  summary(name) {
    const known = this.#translator.find(name);
    return known ? this.#c.rbk_mastery_write_summary(this.#table, known) : '';
  }

  /**
   * Returns what the host should charge for a card or ability, or throws why it cannot be activated.
   * @param {T.NewEntry} entry
   */
  quote(entry) {
    return this.#c.rbk_mastery_quote(this.#table, this.#entry(entry));
  }

  /**
   * Runs one of a script's commands, as the turn player. Step next.
   * @param {Cards} script
   * @param {number} statement Its `id`.
   * @param {{x?: number, firstTag?: number}} [options] The value of X. A statement of the host's is
   *   handed off with its id plus `firstTag` as the stop's `tag`.
   */
  runCommand(script, statement, options) {
    const { x = 0, firstTag = 0 } = optionsOf(options, ['x', 'firstTag']);
    this.#c.rbk_mastery_run_command(this.#table, this.#cards(script), statement, x, firstTag);
  }

  /**
   * Applies the clauses of a script's `card`, `cards` or `set` to a card, which is not yet laid out.
   * @param {Cards} script
   * @param {number} statement Its `id`.
   * @param {T.Given<T.Card>} card
   * @param {T.Given<T.TableEvent>} [meanings] Of `you`, X and the like, as in a hand-off's event.
   * @returns {T.Card}
   */
  fillCard(script, statement, card, meanings = {}) {
    const text = this.#cards(script);
    const event = this.#translator.write('rbk_event', meanings);
    const before = this.#translator.write('rbk_card', card);
    const filled = this.#c.rbk_mastery_fill_card(this.#table, text, statement, event, before);
    return settled(this.#translator.read('rbk_card', filled));
  }

  /**
   * The id of the one card that a script would mean by a name.
   * @param {string} name
   */
  findNamedCard(name) {
    return this.#c.rbk_mastery_find_named_card(this.#table, name);
  }

  // Guest mode

  /**
   * Reports an action that has already happened in the host's own game. Step next.
   * @param {T.Action} event
   */
  report(event) {
    this.#c.rbk_mastery_report(this.#table, this.#action(event));
  }

  /** Takes the next waiting trigger, for the host's own stack; null if none waits. */
  takeTrigger() {
    const entry = this.#c.rbk_mastery_take_trigger(this.#table);
    return entry ? this.entry(entry) : null;
  }

  /**
   * Begins to resolve a taken or pushed entry. Step next.
   * @param {number} entry
   */
  resolve(entry) {
    this.#c.rbk_mastery_resolve(this.#table, entry);
  }

  get #table() {
    return addressOf(this.#native, this);
  }

  /**
   * @param {rbk_stop} numbers
   * @returns {T.Stop}
   */
  #stop(numbers) {
    const stop = this.#translator.read('rbk_stop', numbers);
    const isIdle = stop.kind === 'idle';
    stop.event = isIdle ? null : this.#event(this.#c.rbk_mastery_get_stop_event(this.#table));
    return stop;
  }

  /**
   * A yes or no that the table had to work out. It gives -1 if that passed a limit.
   * @param {number} answer
   */
  #truth(answer) {
    if (answer < 0) this.#native.memory.check(KEYS.status.number('limit'));
    return answer === 1;
  }

  /**
   * Checks a player's number for a query that would answer 0 for anyone.
   * @param {number} player
   */
  #seat(player) {
    const { players } = this.#c.rbk_mastery_get_info(this.#table);
    if (player >= 1 && player <= players) return player;
    throw mustBe('player', `from 1 to ${players}`, player);
  }

  /** @param {Cards} cards */
  #cards(cards) {
    return requireHandle(this.#native, Cards, cards);
  }

  /** @param {T.Given<T.Entry>} entry */
  #entry(entry) {
    return this.#translator.write('rbk_entry', entry);
  }

  /**
   * C refuses a field that an action would ignore, unless its `cause` shows that a table gave it.
   * @param {T.Action} action
   */
  #action(action) {
    if (wasRead('rbk_event', action)) return this.#translator.writeWhole('rbk_event', action);
    return this.#translator.write('rbk_event', action);
  }

  /**
   * @param {rbk_event} numbers
   * @returns {T.TableEvent | null}
   */
  #event(numbers) {
    if (!numbers.kind) return null;
    const event = this.#translator.read('rbk_event', numbers);
    event.text = this.#c.rbk_mastery_describe_event(this.#table, numbers);
    return event;
  }
}

/**
 * @param {T.Play} play
 * @returns {[card: number, ability: number]}
 */
function idsOf(play) {
  const { card = 0, ability = 0 } = optionsOf(play, ['card', 'ability']);
  return [card, ability];
}

/** @param {T.TableViewer} viewer */
function viewerOf(viewer) {
  return typeof viewer === 'string' ? KEYS.masteryViewer.number(viewer) : viewer;
}

/**
 * @param {Partial<Record<keyof typeof PLACES, number>>} place
 * @returns {[number, number]}
 */
function placeOf(place) {
  const names = /** @type {(keyof typeof PLACES)[]} */ (Object.keys(PLACES));
  const given = optionsOf(place, names);
  const [name, another] = names.filter((each) => given[each] !== undefined);
  if (!name || another) throw invalidArgument(`A place has exactly one of: ${names.join(', ')}`);
  return [KEYS.place.number(PLACES[name]), /** @type {number} */ (given[name])];
}

/**
 * @param {Translator} translator
 * @param {number} decision Its kind, which says what words can be options.
 * @param {T.Choice} choice
 */
function optionOf(translator, decision, choice) {
  if (typeof choice !== 'string') return choice;
  const kind = KEYS.decision.key(decision);
  const word = /** @type {any} */ (choice);
  if (kind === 'opportunity') return KEYS.option.only('pass').number(word);
  if (kind === 'yes-no') return KEYS.option.only('no', 'yes').number(word);
  if (kind === 'names' || kind === 'card-name') return translator.intern(choice);
  if (kind !== 'direction') throw mustBe('This option', 'a number', choice);
  return choice === 'no' ? KEYS.option.number('no') : KEYS.direction.number(word);
}
