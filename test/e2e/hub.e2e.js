import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SITE_URL, visit } from '../support/browser.js';
import { gameShows } from '../support/game-page.js';
import { GAMES } from '../support/games.js';

const coins = (page, count) => page.getByRole('img', { name: `${count} coins` }).waitFor();

for (const [name, state] of [
  ['Reversi against the computer', { screen: 'menu' }],
  ['Reversi for two', { mode: 'two-players' }],
  ['Reversi Arcade', { mode: 'casual' }],
]) {
  test(`"${name}" opens its game, and the house leads back`, async (t) => {
    const page = await visit(t, '');
    await page.getByRole('link', { name }).click();
    await gameShows(page, state);
    await page.getByRole('link', { name: /home/i }).click();
    await page.waitForURL(SITE_URL);
  });
}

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
