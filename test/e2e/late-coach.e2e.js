// Games while the coach's script is still on its way.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SITE_URL, visit } from '../support/browser.js';
import { button, computerAnswers, gameShows } from '../support/game-page.js';

const PHONE = { width: 390, height: 844 };

/** Gives the page, and a way to let the coach through. */
async function visitWithoutCoach(t, path) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const before = (page) => page.route('**/reversi-coach.js', (route) => held.then(() => route.continue()));
  return { page: await visit(t, path, { before, viewport: PHONE }), release };
}

test('a coach that does not arrive is explained, leaves no empty row, and is still welcome', async (t) => {
  const { page, release } = await visitWithoutCoach(t, 'nook.html');
  await page.getByText('The coach has not loaded').waitFor();
  const rows = await page.locator('reversi-menu strong').allInnerTexts();
  assert.deepEqual(rows, ['Easy', 'Medium', 'Hard', 'Two players', 'Game by link']);
  await button(page, 'Easy').click();
  await computerAnswers(page);
  const { transcript } = await gameShows(page);
  release();
  await page.waitForFunction(() => window.game.progress.rivalLevel);
  await gameShows(page, { screen: 'round', transcript });
  await button(page, 'Menu').press('Enter');
  await button(page, 'Today’s puzzle').waitFor();
  assert.equal(await page.getByText('has not loaded').count(), 0);
});

test('an address that names a screen of the coach waits for it, and shows no other first', async (t) => {
  for (const [query, wanted] of [
    ['screen=puzzle', { screen: 'puzzle' }],
    ['mode=rival', { screen: 'round', mode: 'rival' }],
  ]) {
    const { page, release } = await visitWithoutCoach(t, `nook.html?${query}`);
    assert.equal(await page.evaluate(() => !!customElements.get('reversi-game')), false);
    release();
    await gameShows(page, wanted);
    assert.equal(page.url(), `${SITE_URL}nook.html?${query}`);
  }
});
