// The coach's folder: what is fetched when, and a file that does not arrive.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host } from '../support/browser.js';
import { button, eventsOf, nook } from '../support/game-page.js';
import { GAMES } from '../support/games.js';

const PAGE = `<script type="module" src="reversi-coach.js?v=2"></script>${nook('coach')}`;
const PARTS = /\/reversi-coach\/(?!worker)/;

const fileOf = (url) => new URL(url).pathname.split('/').at(-1);

test('the coach draws its menu alone, and fetches each part once, when it is first needed', async (t) => {
  const fetched = [];
  const before = (page) =>
    page.on('request', (request) => PARTS.test(request.url()) && fetched.push(fileOf(request.url())));
  const hasFetched = (name) => fetched.some((file) => file.startsWith(name));
  const page = await host(t, PAGE, { before });
  for (const row of ['Play now', 'Today’s puzzle', 'My games']) await button(page, row).waitFor();
  assert.deepEqual(fetched, []);

  await button(page, 'My games').click();
  await page.locator('reversi-coach-games').waitFor();
  assert.deepEqual(['games', 'daily', 'review', 'engine'].filter(hasFetched), ['games']);
  await page.evaluate(() => window.game.showPuzzle());
  await page.locator('reversi-puzzle reversi-board').waitFor();
  assert.deepEqual(['games', 'daily', 'review', 'engine'].filter(hasFetched), ['games', 'daily']);
  await page.evaluate((text) => window.game.review(text), GAMES.D);
  await page.getByRole('heading', { name: 'Turning points' }).waitFor();
  assert.deepEqual(fetched, [...new Set(fetched)]);
  assert.equal(await page.evaluate(() => window.litHtmlVersions.length), 2, 'the game’s Lit and the coach’s');
});

test('A part fails: a screen whose shared file is missing or cut short names it, and opens when asked again', async (t) => {
  const page = await host(t, PAGE);
  // Older browsers remember a 404, and every browser remembers a script that was cut short.
  const faults = [{ status: 404 }, { contentType: 'text/javascript', body: 'export default (' }];
  for (const [index, fault] of faults.entries()) {
    await page.route('**/reversi-coach/chunk-*', (route) => route.fulfill(fault));
    await page.evaluate(() => window.game.showGames());
    await page.waitForFunction((expected) => window.seen.errors.length === expected, index + 1);
    await page.evaluate(() => window.game.menu());
  }
  for (const { code, message } of await eventsOf(page, 'error')) {
    assert.equal(code, 'load-failed');
    assert.match(message, /http:\S+\/reversi-coach\/chunk-\w+\.js/);
  }
  await page.unrouteAll();
  await button(page, 'My games').click();
  await page.locator('reversi-coach-games').waitFor();
});

test('A part fails: without the engine Master does not move, and Ask again fetches it', async (t) => {
  const page = await host(t, PAGE);
  await page.route('**/reversi-coach/engine-*', (route) => route.abort());
  await page.evaluate(() => window.game.start('master'));
  await page.locator('#f5').click();
  await button(page, 'Ask again').waitFor();
  assert.deepEqual(await page.evaluate(() => window.seen.computerMoves), []);
  assert.match((await eventsOf(page, 'error'))[0].message, /http:\S+\/reversi-coach\/engine-\w+\.js/);
  await page.unrouteAll();
  await button(page, 'Ask again').click();
  await page.waitForFunction(() => window.seen.computerMoves.length === 1);
});
