import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SITE_URL, visit } from '../support/browser.js';
import { button, gameShows, saveOf, stored } from '../support/game-page.js';
import { GAMES } from '../support/games.js';

const isAt = (page, path) => page.waitForURL(SITE_URL + path);
const endCard = (page) => page.locator('[part~=end-card]');
const lastReview = async (page) => (await page.waitForFunction(() => window.reviewed)).jsonValue();

const watchReviews = (page) =>
  page.addInitScript(() => addEventListener('reversi-review', ({ detail }) => (window.reviewed = detail)));

/** From the hub, continues a round against Easy and loses it with its last move. */
async function lose(t) {
  const page = await visit(t, '', { before: watchReviews });
  await stored(page, { 'game:': saveOf({ easy: GAMES.G.slice(0, -2) }) });
  await page.getByRole('link', { name: 'against the computer' }).click();
  await button(page, 'Continue').press('Enter');
  await page.locator(`#${GAMES.G.slice(-2)}`).press('Enter');
  await endCard(page).waitFor();
  return page;
}

async function paste(page, game) {
  await page.getByText('Open or save a game').click();
  await page.getByRole('textbox').fill(game);
  await button(page, 'Review text').click();
}

test('Back and Forward keep a lost round with its Undo, and Back from its review gives its end card', async (t) => {
  const page = await lose(t);
  await page.goBack();
  await gameShows(page, { screen: 'menu' });
  await page.goForward();
  await gameShows(page, { screen: 'round', transcript: GAMES.G });
  await button(endCard(page), 'Undo').waitFor();

  await page.evaluate(() => window.game.review());
  await isAt(page, `nook.html?mode=easy#game=${GAMES.G}`);
  await page.goBack();
  await endCard(page).waitFor();
  await isAt(page, 'nook.html?mode=easy');
  await page.goForward();
  await gameShows(page, { screen: 'review' });

  await page.reload();
  assert.deepEqual(await lastReview(page), { transcript: GAMES.G, human: 'black' });
  await page.evaluate(() => history.go(-2));
  await gameShows(page, { screen: 'menu' });
  await page.evaluate(() => history.go(2));
  await gameShows(page, { screen: 'review', transcript: GAMES.G });

  // The game's own arrow goes back through the same entries, so the hub is still next after the menu.
  await button(page, 'Back').press('Enter');
  await isAt(page, 'nook.html?mode=easy');
  await page.evaluate(() => window.game.menu());
  await isAt(page, 'nook.html');
  await page.goBack();
  await isAt(page, '');
});

test('the address names another game opened in the review, and a reload keeps its names and the round beneath it', async (t) => {
  const page = await lose(t);
  await page.evaluate(() => window.game.review());
  await paste(page, `[Black "Ann"] [White "Bo"] ${GAMES.D}`);
  await isAt(page, `nook.html?mode=easy#game=${GAMES.D}`);
  await page.reload();
  assert.deepEqual(await lastReview(page), { transcript: GAMES.D, human: null });
  await page.getByRole('heading', { name: /^Ann won/ }).waitFor();
  await page.goBack();
  await gameShows(page, { screen: 'round', transcript: GAMES.G });
});

test('Back goes back one page, and a reload returns to the same page or practice round', async (t) => {
  const page = await lose(t);
  const heading = (name) => page.getByRole('heading', { name, level: 3 }).waitFor();
  await page.evaluate(() => window.game.review());
  for (const name of ['Step through', 'Next move', 'Next move', 'Explore', 'Play from here', 'Play$']) {
    await button(page, name).press('Enter');
  }
  await gameShows(page, { screen: 'round', transcript: GAMES.G.slice(0, 4) });
  await page.waitForFunction(() => history.state.screens.length === 6);
  await page.reload();
  await gameShows(page, { screen: 'round', mode: 'easy', transcript: GAMES.G.slice(0, 4) });
  await page.goBack();
  await button(page, 'Play from here').waitFor();
  await page.goBack();
  await heading('Move 2 of 59');
  await page.reload();
  await heading('Move 2 of 59');
  await page.goBack();
  await heading(/^You lost/);
  await page.goBack();
  await gameShows(page, { screen: 'round', transcript: GAMES.G });
});

test('a reload keeps an earlier day’s puzzle', async (t) => {
  const page = await visit(t, 'nook.html#screen=puzzle');
  await page.getByText('to move and win').first().waitFor();
  await page.locator('reversi-puzzle').evaluate(async (puzzle) => {
    const { solve } = await import('./reversi-coach.js');
    while (!puzzle.state.position.endsWith('-')) await puzzle.attempt((await solve(puzzle.state.position)).move);
  });
  await button(page, 'Earlier puzzle').press('Enter');
  const heading = page.getByRole('heading', { name: /^Earlier puzzle/ });
  const title = await heading.textContent();
  await page.waitForFunction(() => history.state.screens.at(-1).state);
  await page.reload();
  assert.equal(await heading.textContent(), title);
});

test("the Arcade's review leads back to its result, and after a reload knows who played", async (t) => {
  const page = await visit(t, 'arcade.html', { before: watchReviews });
  await gameShows(page);
  const transcript = await page.evaluate(async () => {
    const { game } = window;
    game.replyDelay = 0;
    while (!game.state.result) {
      if (game.state.turn === 'black') await game.play(game.state.legal[0]);
      else await new Promise((next) => game.addEventListener('reversi-move', next, { once: true }));
    }
    await game.review();
    return game.state.transcript;
  });
  await isAt(page, `arcade.html#game=${transcript}`);
  await page.goBack();
  await gameShows(page, { screen: 'round', transcript });
  await page.goForward();
  await gameShows(page, { screen: 'review' });
  await page.reload();
  await page
    .getByText(/^(You|Computer) /)
    .first()
    .waitFor();
  assert.deepEqual(await lastReview(page), { transcript, human: 'black' });
  await page.goBack();
  await gameShows(page, { screen: 'round', transcript: '' });
});

test('a level chosen the moment the menu shows is kept', async (t) => {
  const before = (page) =>
    page.addInitScript(() => {
      addEventListener('reversi-screen', () => setTimeout(() => window.game.start('easy')), { once: true });
    });
  const page = await visit(t, 'nook.html', { before });
  await isAt(page, 'nook.html?mode=easy');
  await page.evaluate(() => window.game.ready);
  await gameShows(page, { mode: 'easy' });
});
