// Starts the library, and shows the room that the address names.
import { load } from '../rulebook/index.js';
import { fill, find, title } from './dom.js';
import { Room } from './games/room.js';
import { warn } from './notice.js';
import { Workbench } from './workbench/workbench.js';

/** @import {Game} from '../rulebook/index.js' */

const rulebook = await load().catch((error) => {
  warn(`The rules library did not load. ${error.message}`);
  throw error;
});

/** @type {Room | Workbench | null} */
let current = null;

/** @param {Game} [opened] A game from a file, to replace the stored one. */
function enter(opened) {
  const name = location.hash.slice(1);
  const place = name === 'sashay' || name === 'masteries' ? name : 'magister';
  document.querySelector('dialog')?.close();
  if (current instanceof Room) current.leave();
  current =
    place === 'masteries' ? new Workbench(rulebook) : new Room(rulebook, place, open, opened);
  fill(find(document, 'main'), current.element);
  current.show();
  document.title = `${title(place)} · Rulebook`;
  for (const link of document.querySelectorAll('nav a')) {
    link.ariaCurrent = link.getAttribute('href') === `#${place}` ? 'page' : null;
  }
}

/** @param {Game} game */
function open(game) {
  history.replaceState(null, '', `#${game.system}`);
  enter(game);
}

addEventListener('hashchange', () => enter());
enter();
