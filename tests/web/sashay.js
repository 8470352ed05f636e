import assert from 'node:assert/strict';
import { BALL, BALL_WITH_ANOTHER_BLACK_SPY, gameAt, rulebook } from '../javascript/support.js';
import {
  click,
  newGame,
  openRecord,
  pageTest,
  play,
  press,
  reply,
  savedRecord,
  shows,
  slowPageTest,
  spies,
  square,
  squaresWith,
  watchWorkers,
} from './browser.js';

/** Rearranges the shuffled camp, by moves and swaps, until it has these pieces on these squares. */
async function arrange(page, side, wanted) {
  const settled = [];
  for (const [name, squares] of Object.entries(wanted)) {
    for (const to of squares.split(' ')) {
      const places = await squaresWith(page, `[data-piece="${side} ${name}"]`);
      if (!places.includes(to))
        await play(page, places.find((from) => !settled.includes(from)) + to);
      settled.push(to);
    }
  }
}

async function playInTurns(page, ...moves) {
  for (const move of moves) {
    await click(page.getByRole('button', { name: /^I am/ }));
    await play(page, move);
  }
}

slowPageTest(
  'two people set up and play a whole game, each seeing one Spy',
  'sashay',
  async (page) => {
    await newGame(page, 'Two people');
    await press(page, 'I am White');
    await arrange(page, 'white', { Spy: 'd3', Master: 'a1 f1', Dancer: 'a3 b3 c3 e3 f3 b2 e2' });
    await press(page, 'Ready');
    assert.deepEqual(await squaresWith(page, ':not([data-piece=""])'), []);
    await press(page, 'I am Black');
    await arrange(page, 'black', { Spy: 'c6', Master: 'a8 f8', Dancer: 'a6 b6 d6 e6 f6 b7 e7' });
    await press(page, 'Ready');

    for (const [side, spy, move] of [
      ['White', 'd3', 'a3a4'],
      ['Black', 'c6', 'd6d7'],
      ['White', 'd3', 'f3f4'],
      ['Black', 'c6', 'd7c7'],
      ['White', 'd3', 'd3d8'],
    ]) {
      await shows(page, '.curtain', `Pass to ${side}`);
      assert.deepEqual(await spies(page), []);
      await press(page, `I am ${side}`);
      assert.deepEqual(await spies(page), [spy]);
      await play(page, move);
    }
    await shows(page, '.status', /White wins.*White’s Spy sashays/s);
    assert.deepEqual(await spies(page), ['c6', 'd8']);
    assert.equal(rulebook.loadGame((await savedRecord(page)).text).outcome.ending, 'spy-arrived');
  },
);

slowPageTest('the setup screen advises, refuses, and survives a reload', 'sashay', async (page) => {
  await shows(page, '.status .good', 'Sound');
  await arrange(page, 'white', { Spy: 'c3', Master: 'e3 e1', Dancer: 'a3 b3 d3 a1 b1 c1 d1' });
  await shows(page, '.status .warning', 'column f');
  await play(page, 'd3d6');
  await shows(page, '.status .bad', 'three lit ranks');
  await page.keyboard.press('Escape');
  await play(page, 'd3a2');
  await shows(page, '.status .bad', 'a1');
  assert.ok(await page.getByRole('button', { name: 'Ready' }).isDisabled());
  await page.reload();
  await shows(page, '.status .bad', 'a1');
  await press(page, 'Shuffle');
  await press(page, 'Ready');
  await shows(page, '.status', 'Your move');
  assert.equal((await squaresWith(page, '[data-piece="black Dancer"]')).length, 8);
});

pageTest('the page is the same wherever the hidden Spy is', 'sashay', async (page) => {
  const visits = [];
  for (const position of [BALL, BALL_WITH_ANOTHER_BLACK_SPY]) {
    const game = gameAt('sashay', position, ['a3a4', 'c6c5']);
    game.setTag('Black', 'Easy bot');
    await openRecord(page, game.record('referee'));
    const pages = [];
    for (const step of [
      () => square(page, 'c5').click(),
      () => square(page, 'e7').click(),
      () => play(page, 'c3c6'),
      () => press(page, 'Previous move'),
      () => press(page, 'First position'),
    ]) {
      await step();
      pages.push(await page.content());
    }
    assert.deepEqual(await spies(page), ['d3']);
    visits.push([pages, (await savedRecord(page, 'White’s copy')).text]);
  }
  assert.deepEqual(visits[0], visits[1]);

  await openRecord(page, visits[0][1]);
  await shows(page, '.status', 'can only be replayed');
  assert.deepEqual(await squaresWith(page, '.liftable'), []);
});

pageTest('the worker is sent the view of the bot, and nothing else', 'sashay', async (page) => {
  const sent = await watchWorkers(page);
  await openRecord(page, `[Variant "sashay"]\n[Black "Easy bot"]\n[FEN "${BALL}"]\n\n1. a3a4 *`);
  await shows(page, '.status', 'Your move');
  const [{ save, ...rest }] = await sent();
  const { seed } = rest;
  assert.deepEqual(rest, { id: 1, seed, question: { kind: 'move', side: 'black', level: 'easy' } });
  assert.equal(
    rulebook.loadGame(Uint8Array.from(save)).position(),
    'm4m/1d2d1/ddsddd/6/D5/1DDDDD/1D2D1/M4M b',
  );
});

pageTest('capturing your own Spy is marked, and needs a second thought', 'sashay', async (page) => {
  await openRecord(page, gameAt('sashay', '5s/6/6/6/6/6/d5/S3D1 w').record('referee'));
  await playInTurns(page, 'e1b1');
  await shows(page, 'dialog', 'you lose');
  await reply(page, 'Cancel');
  assert.deepEqual(await squaresWith(page, '.costly'), ['b1']);
  await click(square(page, 'b1'));
  await reply(page, 'Move anyway');
  await shows(page, '.status', /Black wins.*capturing White's Spy on a1/s);
});

slowPageTest('a repetition can request a draw', 'sashay', async (page) => {
  await openRecord(
    page,
    gameAt('sashay', BALL, ['a3a4', 'f6f5', 'a4a3', 'f5f6']).record('referee'),
  );
  await playInTurns(page, 'a3a4');
  await press(page, 'Request a draw');
  await playInTurns(page, 'f6f5');
  await shows(page, '.status .bad', /repe/);
  await press(page, 'Accept for Black');
  await shows(page, '.outcome', 'repetition');
});

slowPageTest(
  'a waltz is animated along its path, and its capture is shown',
  'sashay',
  async (page) => {
    const game = gameAt('sashay', '5s/6/6/D5/dD4/6/6/M4S w');
    const waltz = game.check('a1a3');
    assert.deepEqual([waltz.path, waltz.captured], [['a1', 'b2', 'a3'], ['a4']]);
    await openRecord(page, game.record('referee'));
    await page.evaluate(() => {
      const animate = Element.prototype.animate;
      window.animated = [];
      Element.prototype.animate = function (frames, options) {
        window.animated.push([
          this.parentNode.dataset.square,
          frames.map?.(({ translate }) => translate) ?? this.className,
        ]);
        return animate.call(this, frames, options);
      };
    });
    await playInTurns(page, 'a1a3');
    assert.deepEqual(await page.evaluate(() => window.animated), [
      ['a4', 'piece ghost'],
      ['a3', ['0% 200%', '100% 100%', '0% 0%']],
    ]);
    assert.equal(await page.getByRole('img', { name: 'Captured: Dancer' }).count(), 1);
  },
  { reducedMotion: 'no-preference' },
);
