import assert from 'node:assert/strict';
import { test } from 'node:test';
import { asked } from '../../examples/web/page/duel/words.js';

test('a duel’s question is put as the card’s name and what it asks', () => {
  const questions = {
    'You choose yes or no for Peppered Chef: Sacrifice another ally?':
      'Peppered Chef: Sacrifice another ally?',
    'You choose yes or no for Merlin: Pay 2? If you do, you will summon Memorite Blade.':
      'Merlin: Pay 2? If you do, you will summon Memorite Blade.',
    'You choose yes or no for Library Witch. Use this optional ability?':
      'Library Witch: Use this optional ability?',
    'You choose yes or no for Phantasmagoria: whether to put the whole graveyard under the deck.':
      'Phantasmagoria: put the whole graveyard under the deck?',
    'Player 2 chooses cards for Undeniable Truth: sacrifice 1 of your allies':
      'Undeniable Truth: sacrifice 1 of your allies',
    'You choose cards to pay with for Fan of Seven Debts.':
      'Choose cards to pay with for Fan of Seven Debts.',
  };
  for (const [line, heading] of Object.entries(questions)) assert.equal(asked(line), heading);
});
