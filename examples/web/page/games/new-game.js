// The dialog that sets the terms of a new game.
import { ask } from '../dialog.js';
import { choices, html, title, titled } from '../dom.js';
import { houseRuleFields, optionsFrom } from './house-rules.js';
import { Match, SIDES } from './match.js';

/** @import {Rulebook} from '../../rulebook/index.js' */

/**
 * Asks for the terms, and goes to the new game.
 * @param {Rulebook} rulebook
 * @param {Match} match The last one, whose terms are offered again.
 */
export async function newGame(rulebook, { game, bot, person }) {
  const { system } = game;
  const players = titled(['against-a-bot', 'two-people']);
  const reply = await ask(
    `New game of ${title(system)}`,
    [
      choices('Players', 'players', players, bot ? 'against-a-bot' : 'two-people'),
      choices('Level', 'level', titled(rulebook.levels), bot?.level ?? 'easy'),
      choices('Your side', 'side', titled([...SIDES, 'either']), person ?? 'white'),
      html(
        'details',
        { open: Object.keys(game.options).length > 0 },
        html('summary', {}, 'House rules'),
        houseRuleFields(game),
      ),
      html('small', {}, 'The game that you leave stays under Saved.'),
    ],
    ['Start'],
    ({ fields }) => optionsFrom(system, fields),
  );
  if (!reply) return;
  const { fields } = reply;
  const level = rulebook.levels.find((known) => known === fields.level);
  location.hash = Match.start(rulebook, system, {
    level: (fields.players !== 'two-people' && level) || null,
    side: SIDES.find((side) => side === fields.side) ?? SIDES[Math.floor(Math.random() * 2)],
    options: optionsFrom(system, fields),
  }).slot.address;
}
