import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SITE_URL, visit } from '../support/browser.js';
import { computerAnswers, gameShows, sees } from '../support/game-page.js';
import { GAMES } from '../support/games.js';

const LINK = `#game=${GAMES.D}`;
const press = (page, name) => page.getByRole('button', { name }).first().click();
const follow = (page, hash) => page.evaluate((hash) => void (location.hash = hash), hash);
const says = (page, words) => page.getByRole('alert').getByText(words).waitFor();

test("a review's address opens it again, and for somebody else leaves their round unseen and untouched", async (t) => {
  const page = await visit(t, 'nook.html?mode=two-players');
  await gameShows(page, { mode: 'two-players' });
  for (const square of GAMES.D.match(/../g)) await page.locator('reversi-game').evaluate((g, s) => g.play(s), square);
  await press(page, 'Review');
  const address = `${SITE_URL}nook.html?mode=two-players${LINK}`;
  await page.waitForURL(address);
  await page.reload();
  await gameShows(page, { screen: 'review', transcript: GAMES.D });
  await press(page, 'Back');
  await page.waitForURL(`${SITE_URL}nook.html?mode=two-players`);
  await page.locator('reversi-game').evaluate((game) => game.restart().then(() => game.play('f5')));

  const other = await page.context().newPage();
  await other.addInitScript(() => addEventListener('reversi-start', () => (window.hasShownRound = true)));
  await other.goto(address);
  await other.getByRole('heading', { name: /won, 13–0/ }).waitFor();
  assert.equal(await other.evaluate(() => window.hasShownRound), undefined);
  await press(other, 'Back');
  await other.waitForURL(`${SITE_URL}nook.html`);
  await press(other, /^Continue/);
  await gameShows(other, { transcript: 'f5' });
});

test('a link followed during a Nook round keeps it, and a bad one says why', async (t) => {
  const page = await visit(t, 'nook.html?mode=easy');
  await computerAnswers(page);
  const { transcript } = await gameShows(page);
  for (const [game, words] of [
    ['f5f5', 'move 2 is not legal'],
    ['<b>', 'move 1 is not legal'],
  ]) {
    await follow(page, `#game=${game}`);
    await says(page, words);
    assert.equal(page.url(), `${SITE_URL}nook.html?mode=easy`);
    await gameShows(page, { screen: 'round', transcript });
  }
  await follow(page, `#game=${transcript}`);
  await gameShows(page, { screen: 'review' });
  const { link } = await page
    .waitForFunction(() => window.game.state.link && window.game.state)
    .then((state) => state.jsonValue());
  await follow(page, new URL(link).hash.slice(0, -1));
  await page.locator('.toast').getByText('cut short').waitFor();
  await follow(page, LINK);
  await page.waitForURL(`${SITE_URL}nook.html${LINK}`);
  await page.goto(link);
  await page.waitForURL(`${SITE_URL}nook.html#game=${transcript}`);
  await press(page, 'Back');
  await press(page, /^Continue/);
  await gameShows(page, { screen: 'round', transcript });
});

test('the Arcade opens a link, then a fresh game, which no link replaces', async (t) => {
  const page = await visit(t, `arcade.html${LINK}`);
  await page.getByRole('heading', { name: /won, 13–0/ }).waitFor();
  await press(page, 'Back');
  await computerAnswers(page);
  const { transcript } = await gameShows(page);
  assert.equal(page.url(), `${SITE_URL}arcade.html`);
  await follow(page, LINK);
  await sees(page, 'Finish this game first');
  await gameShows(page, { screen: 'round', transcript });
});

test('without the coach, a link says so and the game plays', async (t) => {
  const before = (page) => page.route('**/reversi-coach.js', (route) => route.abort());
  const page = await visit(t, `arcade.html${LINK}`, { before });
  await sees(page, 'cannot open that link');
  await computerAnswers(page);
});
