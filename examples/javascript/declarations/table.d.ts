// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/** A table of the mastery system, or one player's view of it. Players count from 1. */
export class Table extends Handle {
    /**
     * Use `Rulebook.newTable` or `Rulebook.loadTable`.
     * @param {Native} native
     * @param {number} address
     */
    constructor(native: Native, address: number);
    clone(): Table;
    /**
     * A read-only table made of what a player may know.
     * @param {T.TableViewer} viewer
     */
    view(viewer: T.TableViewer): Table;
    /**
     * The table as compact bytes.
     * @param {T.TableViewer | 'referee'} [viewer] Whose view to save, or `referee` for everything. A
     *   table with hidden cards needs one.
     * @returns {T.Bytes}
     */
    save(viewer?: T.TableViewer | "referee"): T.Bytes;
    /** @returns {T.TableInfo} */
    info(): T.TableInfo;
    /**
     * Where the turn is.
     * @returns {T.Turn}
     */
    turn(): T.Turn;
    /**
     * Seeds all that the table does at random.
     * @param {T.Seed} [seed] Keep it secret from the players.
     */
    setSeed(seed?: T.Seed): void;
    /**
     * The hidden cards that a view's viewer keeps track of. The host's table has none.
     * @returns {T.KnownCard[]}
     */
    knownCards(): T.KnownCard[];
    /**
     * This works at every stop.
     * @param {number} player
     */
    concede(player: number): void;
    /**
     * @param {number} player
     * @returns {T.Player}
     */
    player(player: number): T.Player;
    /**
     * Lays out a player's name, mastery or direction, without events.
     * @param {number} player
     * @param {T.Given<T.Player>} changes
     */
    setPlayer(player: number, changes: T.Given<T.Player>): void;
    /**
     * @param {number} player
     * @param {string} name Such as `Merlin`.
     */
    hasBonus(player: number, name: string): boolean;
    /**
     * The sheen on a player's Fractured Memories.
     * @param {number} player
     */
    sheen(player: number): number;
    /**
     * @param {number} player
     * @param {string} [trait] Only those with this type, subtype or element.
     */
    omens(player: number, trait?: string): T.Card[];
    /**
     * A view counts face-down omens too.
     * @param {number} player
     */
    countOmens(player: number): number;
    /**
     * Defines a mastery of the host's. Give it abilities with `addAbility({mastery, ...})`.
     * @param {T.Given<T.Definition> & {name: string}} definition
     */
    define(definition: T.Given<T.Definition> & {
        name: string;
    }): void;
    /**
     * @param {string} mastery
     * @returns {T.Definition}
     */
    definition(mastery: string): T.Definition;
    /**
     * Throws if a card may not be in that part of a deck list, as no mastery of this table may.
     * @param {T.Deck} deck
     * @param {string} name
     */
    checkDeckCard(deck: T.Deck, name: string): void;
    /**
     * Lays out a card at the end of its zone, without events, and returns its id.
     * @param {T.Given<T.Card> & {owner: number}} card
     */
    addCard(card: T.Given<T.Card> & {
        owner: number;
    }): number;
    /**
     * Changes a card, without events. A field that is undefined stays as it is.
     * @param {number} card
     * @param {T.Given<T.Card>} changes
     */
    setCard(card: number, changes: T.Given<T.Card>): void;
    /**
     * @param {number} card
     * @returns {T.Card}
     */
    card(card: number): T.Card;
    /**
     * Whether a card is face up, and now has this type, class, subtype or element.
     * @param {number} card
     * @param {string} trait
     */
    cardIs(card: number, trait: string): boolean;
    /**
     * The id of the card that a viewer knows by `alias`, or 0.
     * @param {T.TableViewer} viewer
     * @param {number} alias
     */
    findCard(viewer: T.TableViewer, alias: number): number;
    /**
     * A zone's cards, a deck's from the top. A view throws for a zone that it cannot see.
     * @param {number} player
     * @param {T.Zone} zone
     */
    cards(player: number, zone: T.Zone): T.Card[];
    /**
     * @param {number} player
     * @param {T.Zone} zone
     */
    countCards(player: number, zone: T.Zone): number;
    /**
     * A card's stats as effects leave them. One that it does not have is null.
     * @param {number} card
     * @returns {Record<T.Stat, number | null>}
     */
    stats(card: number): Record<T.Stat, number | null>;
    /**
     * The amount of a card's keyword, as in Retort 2. It is 0 for a plain one, and null without it.
     * @param {number} card
     * @param {string} keyword
     */
    keyword(card: number, keyword: string): number | null;
    /**
     * The id of the object that a card with Link is linked to, or 0.
     * @param {number} card
     */
    linkedObject(card: number): number;
    /**
     * @param {number} player
     * @param {T.Seed} [seed]
     */
    shuffle(player: number, seed?: T.Seed): void;
    /**
     * @param {T.Place} place
     * @returns {Record<string, number>} By kind, such as `{sheen: 3}`.
     */
    counters(place: T.Place): Record<string, number>;
    /**
     * Lays out counters, without events.
     * @param {T.Place} place
     * @param {string} kind
     * @param {number} count
     */
    setCounters(place: T.Place, kind: string, count: number): void;
    /**
     * Adds an ability or effect, and returns its id.
     * @param {T.Given<T.Ability> & {kind: T.AbilityKind}} ability
     */
    addAbility(ability: T.Given<T.Ability> & {
        kind: T.AbilityKind;
    }): number;
    /** @param {number} ability */
    removeAbility(ability: number): void;
    /**
     * @param {number} ability
     * @returns {T.Ability}
     */
    ability(ability: number): T.Ability;
    /**
     * The abilities that a card has now, or all those of a player's mastery.
     * @param {{card: number} | {player: number}} place
     */
    abilities(place: {
        card: number;
    } | {
        player: number;
    }): T.Ability[];
    /**
     * The effects that a player controls and no card or mastery has, oldest first.
     * @param {number} player
     */
    effects(player: number): T.Ability[];
    /**
     * Whether an ability works now: it is in its zone, unlocked, and not lost.
     * @param {number} ability
     */
    abilityIsActive(ability: number): boolean;
    /**
     * Proposes an action, which happens during `step`.
     * @param {T.Action} action
     */
    act(action: T.Action): void;
    /** How the latest of the proposed actions ended. */
    outcome(): T.TableEvent | null;
    /** @returns {T.Attack | null} */
    attack(): T.Attack | null;
    /** The log, oldest first. */
    events(): T.TableEvent[];
    /**
     * An event of this table as one English line, perhaps with some of its fields changed.
     * @param {T.TableEvent} event
     */
    describe(event: T.TableEvent): string;
    clearEvents(): void;
    /**
     * Begins a play with all its steps and costs. Step next.
     * @param {number} player
     * @param {T.Play} play
     */
    play(player: number, play: T.Play): void;
    /**
     * Throws why a player could not complete a play.
     * @param {number} player
     * @param {T.Play} play
     */
    checkPlay(player: number, play: T.Play): void;
    /**
     * Every play that a player could complete now, cards before abilities.
     * @param {number} player
     * @returns {{card: number, ability: number}[]}
     */
    plays(player: number): {
        card: number;
        ability: number;
    }[];
    /**
     * The speed that a card or ability has now.
     * @param {T.Play} play
     * @returns {T.Speed}
     */
    speed(play: T.Play): T.Speed;
    /**
     * The greatest costs that a player could pay.
     * @param {number} player
     * @param {number} [card] The card to be paid for.
     */
    funds(player: number, card?: number): {
        reserve: number;
        memory: number;
    };
    /**
     * @param {number} player
     * @param {string} element
     */
    isEnabled(player: number, element: string): boolean;
    /**
     * Throws if a card has an element that the player needs and lacks.
     * @param {number} player
     * @param {number} card
     */
    checkElements(player: number, card: number): void;
    /**
     * How many more levels the next Spell card that a player activates this turn has.
     * @param {number} player
     */
    empowerment(player: number): number;
    /** The ids of the objects that may declare an attack now. */
    attackers(): number[];
    /** The ids of the objects that must attack before the main phase ends. */
    compelled(): number[];
    /**
     * Returns the reserve that an attack would cost, or throws why it may not be declared.
     * @param {number} attacker
     * @param {{weapon?: number, target?: number}} [choices] What is left out is still to be chosen.
     *   For an attack with no weapon, give the attacker as `weapon`.
     */
    checkAttack(attacker: number, choices?: {
        weapon?: number;
        target?: number;
    }): number;
    /**
     * The ids of the weapons with which an object may attack now.
     * @param {number} attacker
     */
    weapons(attacker: number): number[];
    /**
     * The ids of the objects that an attacker may attack now.
     * @param {number} attacker
     * @param {{weapon?: number}} [choices] As for `checkAttack`.
     */
    attackTargets(attacker: number, choices?: {
        weapon?: number;
    }): number[];
    /**
     * Throws why a unit may not retaliate against the attack under way.
     * @param {number} unit
     */
    checkRetaliation(unit: number): void;
    /**
     * The ids of the cards that are loaded into an object.
     * @param {number} object
     */
    loaded(object: number): number[];
    /**
     * Puts a card or ability on the stack, or lets a trigger wait, and returns the entry's id.
     * @param {T.NewEntry} entry
     */
    push(entry: T.NewEntry): number;
    /**
     * Throws why `push` would refuse an entry.
     * @param {T.NewEntry} entry
     */
    checkPush(entry: T.NewEntry): void;
    /**
     * The ids of the cards that an entry could target if it were pushed now.
     * @param {T.NewEntry} entry
     */
    legalTargets(entry: T.NewEntry): number[];
    /**
     * The ids of the targets that an entry still has.
     * @param {number} entry
     */
    targets(entry: number): number[];
    /**
     * Those targets, each with what it was chosen for.
     * @param {number} entry
     * @returns {T.Target[]}
     */
    targetDetails(entry: number): T.Target[];
    /** The stack from the top. */
    stack(): T.Entry[];
    /** The triggers that wait to be stacked. */
    waiting(): T.Entry[];
    /**
     * A waiting, stacked or resolving entry.
     * @param {number} entry
     * @returns {T.Entry}
     */
    entry(entry: number): T.Entry;
    /**
     * The event that triggered an entry.
     * @param {number} entry
     */
    entryEvent(entry: number): T.TableEvent | null;
    /**
     * Removes a waiting or stacked entry, negatable or not.
     * @param {number} entry
     */
    dropEntry(entry: number): void;
    /**
     * Begins a resolution that was never on the stack, so that several actions happen with no state
     * checks or triggers between.
     * @param {T.Given<T.Entry>} effect Its `controller`, `source`, `tag` and `label`.
     */
    beginResolution(effect: T.Given<T.Entry>): void;
    /**
     * Sets the `amount` of the host's resolving entry, to carry it to the next stage.
     * @param {number} amount
     */
    setEntryAmount(amount: number): void;
    /**
     * Runs the table until it needs its host.
     * @returns {T.Stop}
     */
    step(): T.Stop;
    /**
     * Where the table stands, without running it.
     * @returns {T.Stop}
     */
    stop(): T.Stop;
    /** Serves the stop `resolve`: ends the resolution once its actions have happened. */
    endResolution(): void;
    /**
     * Serves the stop `confirm`.
     * @param {boolean} [triggers] False vetoes the trigger.
     */
    confirm(triggers?: boolean): void;
    /**
     * Serves the stop `target`.
     * @param {number} card 0 if there is no legal target.
     */
    setTarget(card: number): void;
    /**
     * Serves the stops `replace`, `request` and `hand-off`.
     * @param {T.Given<T.TableEvent>} [changes] To the action's `amount`, `to` or `counter`, or its
     *   flags `failed` and `face-down`.
     */
    reply(changes?: T.Given<T.TableEvent>): void;
    /** @returns {T.Decision | null} */
    decision(): T.Decision | null;
    /**
     * Serves the stop `decision`.
     * @param {number} player
     * @param {T.Choice | readonly T.Choice[]} values One of the options, or several.
     */
    answer(player: number, values: T.Choice | readonly T.Choice[]): void;
    /**
     * Asks a question of the host's. Step next; once it is answered, read `lastAnswer`.
     * @param {T.Given<T.DecisionFields> & {kind: T.DecisionKind, player: number}} question
     * @param {readonly T.Choice[]} [options] None for `yes-no`.
     */
    ask(question: T.Given<T.DecisionFields> & {
        kind: T.DecisionKind;
        player: number;
    }, options?: readonly T.Choice[]): void;
    lastAnswer(): number[];
    /**
     * Lays out the card that a text defines, with its abilities, and returns its id.
     * @param {Cards} cards
     * @param {string} name
     * @param {T.Given<T.Card> & {owner: number}} details Each field replaces the text's, even with 0,
     *   null or an empty array. `flags` and `printed` are added.
     */
    addDefinedCard(cards: Cards, name: string, details: T.Given<T.Card> & {
        owner: number;
    }): number;
    /**
     * Defines a text's masteries, so that players can gain them.
     * @param {Cards} cards
     */
    loadMasteries(cards: Cards): void;
    /**
     * Brings one definition to the table and lays out nothing, so that another text can summon it.
     * @param {Cards} cards
     * @param {string} name
     */
    loadDefinition(cards: Cards, name: string): void;
    /**
     * What a card or mastery says for players. It is empty if the table lacks that definition.
     * @param {string} name
     */
    summary(name: string): string;
    /**
     * Returns what the host should charge for a card or ability, or throws why it cannot be activated.
     * @param {T.NewEntry} entry
     */
    quote(entry: T.NewEntry): number;
    /**
     * Runs one of a script's commands, as the turn player. Step next.
     * @param {Cards} script
     * @param {number} statement Its `id`.
     * @param {{x?: number, firstTag?: number}} [options] The value of X. A statement of the host's is
     *   handed off with its id plus `firstTag` as the stop's `tag`.
     */
    runCommand(script: Cards, statement: number, options?: {
        x?: number;
        firstTag?: number;
    }): void;
    /**
     * Applies the clauses of a script's `card`, `cards` or `set` to a card, which is not yet laid out.
     * @param {Cards} script
     * @param {number} statement Its `id`.
     * @param {T.Given<T.Card>} card
     * @param {T.Given<T.TableEvent>} [meanings] Of `you`, X and the like, as in a hand-off's event.
     * @returns {T.Card}
     */
    fillCard(script: Cards, statement: number, card: T.Given<T.Card>, meanings?: T.Given<T.TableEvent>): T.Card;
    /**
     * The id of the one card that a script would mean by a name.
     * @param {string} name
     */
    findNamedCard(name: string): number;
    /**
     * Reports an action that has already happened in the host's own game. Step next.
     * @param {T.Action} event
     */
    report(event: T.Action): void;
    /** Takes the next waiting trigger, for the host's own stack; null if none waits. */
    takeTrigger(): T.Entry | null;
    /**
     * Begins to resolve a taken or pushed entry. Step next.
     * @param {number} entry
     */
    resolve(entry: number): void;
    #private;
}
import { Handle } from './native/handle.js';
import type * as T from './types.js';
import { Cards } from './cards.js';
import type { Native } from './native/native.js';
