// Draws the eye to what has changed on the field since the last drawing.
import { html } from '../dom.js';

/** @import {Moment} from './moment.js' */

export class Motion {
  /** @type {Map<number, number> | null} The damage on each object, by its id. */
  #damage = null;

  /**
   * @param {HTMLElement} room It has just been drawn.
   * @param {Moment} moment
   */
  show(room, { table }) {
    const before = this.#damage;
    const objects = [1, 2].flatMap((player) => table.cards(player, 'field'));
    this.#damage = new Map(objects.map(({ id, damage }) => [id, damage]));
    if (!before) return;
    for (const { id, damage } of objects) {
      const tile = room.querySelector(`.in-play [data-key="${id}"]`);
      const dealt = damage - (before.get(id) ?? damage);
      if (!before.has(id)) tile?.classList.add('arrived');
      if (dealt > 0) tile?.append(html('span', { class: 'blow' }, `−${dealt}`));
    }
  }
}
