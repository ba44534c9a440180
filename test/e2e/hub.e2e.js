import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SITE_URL, visit } from '../support/browser.js';
import { button, computerAnswers, gameShows } from '../support/game-page.js';
import { GAMES } from '../support/games.js';

const coins = (page, count) => page.getByRole('img', { name: `${count} coins` }).waitFor();

test('each box opens its game, and the house leads back', async (t) => {
  const page = await visit(t, '');
  for (const [name, state] of [
    ['Reversi against the computer', { screen: 'menu' }],
    ['Reversi for two', { mode: 'two-players' }],
    ['Reversi Arcade', { mode: 'casual' }],
    ['Today’s puzzle', { screen: 'puzzle' }],
  ]) {
    await page.getByRole('link', { name }).press('Enter');
    await gameShows(page, state);
    await page.getByRole('link', { name: /home/i }).press('Enter');
    await page.waitForURL(SITE_URL);
  }
});

test("the Arcade's house asks before it drops a game", async (t) => {
  const page = await visit(t, 'arcade.html');
  await computerAnswers(page);
  await page.getByRole('link', { name: /home/i }).click();
  await button(page, 'Leave').press('Enter');
  await page.waitForURL(SITE_URL);
});

test('a short screen shows the names of the games, in Japanese too', async (t) => {
  const page = await visit(t, '', { locale: 'ja' });
  await page.getByRole('link', { name: 'リバーシ アーケード' }).waitFor();
  assert.doesNotMatch(await page.locator('main').innerText(), /Reversi|Arcade/);
  for (const [width, height, names] of [
    [568, 320, 3],
    [480, 320, 3],
    [320, 568, 3],
    [320, 454, 1],
  ]) {
    await page.setViewportSize({ width, height });
    const boxes = await page
      .locator('.box span')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const onShow = boxes.filter(({ right, bottom }) => right <= width && bottom <= height);
    assert.equal(onShow.length, names, `${width}x${height}`);
  }
});

test('Double tap: the second tap on a box does nothing on the page that it opens', async (t) => {
  const page = await visit(t, '', { viewport: { width: 390, height: 720 } });
  const box = await page.getByRole('link', { name: 'against the computer' }).boundingBox();
  const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: 'left', clickCount: 1 };
  // Each tap carries its own time, so a slow page load here changes nothing.
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  async function tap(seconds) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await session.send('Input.dispatchMouseEvent', { ...spot, type, timestamp: start + seconds });
    }
  }

  await tap(0);
  await page.waitForURL(/nook/);
  await button(page, 'Today’s puzzle').waitFor();
  // Chromium drops all input until a new page has been painted.
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
  await page.evaluate(() => window.game.addEventListener('click', () => (window.taps = (window.taps ?? 0) + 1)));
  await page.evaluate(() => (window.keepClickTimes = true));
  for (const seconds of [0.1, 0.45, 0.6]) await tap(seconds);
  await page.waitForFunction(() => window.taps);
  assert.equal(await page.evaluate(() => window.taps), 1);
});

test('"for two" begins the next round when the last one is over', async (t) => {
  const page = await visit(t, 'nook.html?mode=two-players');
  await gameShows(page, { mode: 'two-players' });
  await page.locator('reversi-game').evaluate(async (game, moves) => {
    for (const square of moves.match(/../g)) await game.play(square);
  }, GAMES.D);
  await gameShows(page, { result: 'black' });
  await page.goto(SITE_URL);
  await page.getByRole('link', { name: 'for two' }).click();
  await gameShows(page, { mode: 'two-players', transcript: '' });
});

test('the wallet follows a game in another tab', async (t) => {
  const hub = await visit(t, '');
  await coins(hub, 30);
  const game = await hub.context().newPage();
  await game.goto(`${SITE_URL}nook.html?mode=easy`);
  await game.getByRole('button', { name: /^Hint/ }).click();
  await coins(hub, 15);
});

test('the daily gift is announced once, without a dialog', async (t) => {
  const page = await visit(t, '', { before: (page) => page.clock.setFixedTime('2027-03-01T12:00') });
  await coins(page, 30);
  assert.equal(await page.locator('#gift').textContent(), '');

  await page.clock.setFixedTime('2027-03-02T12:00');
  await page.reload();
  await page.getByRole('status').getByText('Daily gift: 30 coins!').waitFor();
  await coins(page, 60);
  assert.equal(await page.getByRole('dialog').count(), 0);

  await page.reload();
  await coins(page, 60);
  assert.equal(await page.locator('#gift').textContent(), '');
});
