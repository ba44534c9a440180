// Unasked reviews, Practice and the words beside a hint, with the real coach.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Position } from '../../src/engine/position.js';
import { host } from '../support/browser.js';
import { button, gameShows, nook, reload, saveOf, sees, timesSpoken, upTo } from '../support/game-page.js';
import { GAMES } from '../support/games.js';

const COACH = '<script type="module" src="reversi-coach.js"></script>';
const call = (page, method, ...values) =>
  page.evaluate(([method, values]) => window.game[method](...values), [method, values]);

test('a lost round is reviewed unasked, and its mistakes come back from the next day, turned round', async (t) => {
  const page = await host(t, COACH + nook('coach mode="hard"'), {
    saved: { 'game:': saveOf({ hard: upTo(GAMES.D, 8) }, 'white') },
    timezoneId: 'UTC',
    before: (blank) => blank.clock.setFixedTime('2027-03-01T12:00Z'),
  });
  await gameShows(page, { result: 'black' });
  await call(page, 'menu');
  await sees(page, /Latest accuracy \d+/);
  assert.equal(await call(page, 'showPractice'), false);
  await button(page, 'Learn').click();
  await button(page, 'Lesson 1').waitFor();

  await page.clock.setFixedTime('2027-03-02T08:00Z');
  await reload(page);
  await page.evaluate(() => addEventListener('reversi-progress', ({ detail }) => (window.progress = detail)));
  await call(page, 'showLearn');
  await button(page, 'Practise').click();
  await timesSpoken(page, 'Find a better move. Last time:');
  const asked = Position.parse(await page.locator('reversi-board').evaluate(({ position }) => position));
  const played = GAMES.D.match(/../g).reduce((all, move) => [...all, all.at(-1).play(move)], [Position.start]);
  assert.ok(asked.turn === 'white' && !played.map(String).includes(String(asked)));
  await button(page, 'Show me').click();
  await page.getByRole('button', { name: /^Your move/, pressed: true }).waitFor();
  const { id, ...progress } = await page.evaluate(() => window.progress);
  assert.deepEqual([typeof id, progress], ['string', { kind: 'practice', mistakes: 0, shown: true }]);
  const better = (await button(page, 'Better').textContent()).match(/[a-h][1-8]/)[0];
  assert.ok(asked.legalMoves().includes(better));

  await button(page, 'Next').last().click();
  while (await button(page, 'Skip').count()) await button(page, 'Skip').click();
  await sees(page, /^0 of \d solved/);
  await button(page, 'Finish').click();
  await button(page, 'Lesson 1').waitFor();
  await page.clock.setFixedTime('2027-03-03T08:00Z');
  assert.equal(await call(page, 'showPractice'), true);
});

test('a hint says why, and against Master it first says that it is thinking', async (t) => {
  // In the last eight squares some idea always shows.
  const page = await host(t, COACH + nook(`coach mode="master" moves="${upTo(GAMES.G, 52)}"`));
  await button(page, 'Hint').click();
  await timesSpoken(page, 'Looking for a good move…');
  await sees(page, /\. It (takes|offers|leaves|enters|gives) /);
  const hint = await page.evaluate(() => window.game.state.hint);
  await timesSpoken(page, `Hint: ${hint}. It `);
});
