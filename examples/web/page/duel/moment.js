// One viewer's view of a duel at one stop. The room is drawn from this alone.
import { refusalOf, unlessRefused, whyNot } from '../notice.js';

/** @import {Card, Duel, DuelMove, Zone} from '../../rulebook/index.js' */

/** @param {Card} card */
export function isUnit({ types }) {
  return types.includes('Ally') || types.includes('Champion');
}

export class Moment {
  /**
   * @param {Duel} duel
   * @param {number} viewer A player, or 0 for a spectator.
   * @param {boolean} isWaiting The duel waits for a person, and not for the bot or a pause.
   */
  constructor(duel, viewer, isWaiting) {
    this.viewer = viewer;
    this.view = duel.view(viewer || 'spectator');
    this.table = this.view.table();
    this.info = this.view.info();
    this.decision = this.table.decision();
    this.turnPlayer = this.table.info().turnPlayer;
    this.isWaiting = isWaiting;
    this.isAsked = isWaiting && viewer > 0 && this.view.turn === viewer;
    this.moves = this.isAsked ? this.view.moves().map((move) => this.view.check(move)) : [];
    /** The question is something other than what to play. */
    this.isQuestion = !!this.decision && this.decision.kind !== 'opportunity';
    const isOfCards = this.moves.some(({ card }) => card);
    const picks = isOfCards ? (this.decision?.options.slice(0, this.info.picks) ?? []) : [];
    /** The cards that are chosen so far. */
    this.picked = picks.map(({ value }) => value);
  }

  free() {
    this.table.free();
    this.view.free();
  }

  /**
   * Null for a card that is hidden or gone.
   * @param {number} id
   */
  card(id) {
    return id ? unlessRefused(() => this.table.card(id)) : null;
  }

  /**
   * @param {number} player
   * @param {Zone} zone
   * @returns {Card[] | null} Null if the viewer may not look there.
   */
  cards(player, zone) {
    return unlessRefused(() => this.table.cards(player, zone));
  }

  /** The entry that the question is about, or that is on top of the stack. */
  get entry() {
    const id = this.decision?.entry;
    return id ? unlessRefused(() => this.table.entry(id)) : null;
  }

  /** It is the viewer's main phase and their move, with nothing on the stack and no attack. */
  get isFreeToAct() {
    const { table, viewer } = this;
    const isOwn = this.turnPlayer === viewer && this.view.turn === viewer && !this.isQuestion;
    return isOwn && !this.entry && !table.attack() && table.turn().phase === 'main';
  }

  /** @param {number} card */
  movesWith(card) {
    return this.moves.filter((move) => move.card === card);
  }

  /** @param {DuelMove['kind']} kind */
  moveOf(kind) {
    return this.moves.find((move) => move.kind === kind);
  }

  /**
   * Why each thing that the viewer might want of a card cannot be done now.
   * @param {Card} card
   * @returns {string[]}
   */
  refusals(card) {
    const { view, table } = this;
    if (!this.isAsked || this.isQuestion || !card.name || card.controller !== this.viewer)
      return [];
    /** @type {[string, () => void][]} */
    const wishes = table
      .abilities({ card: card.id })
      .filter(({ kind, zone }) => kind === 'activated' && (zone ?? 'field') === card.zone)
      .map(({ id, label }) => [
        `Cannot use ${label ?? 'its ability'}`,
        () => view.checkPlay({ card: card.id, ability: id }),
      ]);
    const play = () => view.checkPlay({ card: card.id });
    if (['hand', 'material', 'memory'].includes(card.zone))
      wishes.unshift(['Cannot be played', play]);
    // A locked ability is not among the card's, but the refusal of the card itself tells of it.
    else if (refusalOf(play)?.reason === 'inactive') wishes.push(['Cannot use an ability', play]);
    if (card.zone === 'field' && isUnit(card))
      wishes.unshift(['Cannot attack', () => view.checkAttack(card.id)]);
    return wishes.flatMap(([wish, check]) => {
      const reason = whyNot(check);
      return reason ? [`${wish}. ${reason}`] : [];
    });
  }
}
