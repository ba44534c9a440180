import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axeFaults } from '../support/axe.js';
import { SITE_PAGES, SITE_URL, SMALL_PHONE, visit } from '../support/browser.js';
import { computerAnswers, gameShows } from '../support/game-page.js';
import { GAMES } from '../support/games.js';

const choose = (page, name) => page.getByRole('button', { name }).first().click();

test('a reload returns to the round, and on the menu stays there', async (t) => {
  const page = await visit(t, 'nook.html');
  await choose(page, /^Play now/);
  await computerAnswers(page);
  const { transcript } = await gameShows(page);
  await page.reload();
  await gameShows(page, { mode: 'rival', transcript });

  await choose(page, /menu/i);
  await page.waitForURL(`${SITE_URL}nook.html`);
  await page.reload();
  assert.equal((await gameShows(page)).screen, 'menu');
});

test("a reload returns to a finished round's end card", async (t) => {
  const page = await visit(t, 'nook.html?mode=two-players');
  await gameShows(page, { mode: 'two-players' });
  for (const square of GAMES.D.match(/../g)) await page.locator('reversi-game').evaluate((g, s) => g.play(s), square);
  await page.reload();
  await page.locator('[part~=end-card]').waitFor();
  assert.equal((await gameShows(page)).transcript, GAMES.D);
});

test('Back leads from a round to the menu to the hub, however many rounds were opened', async (t) => {
  const page = await visit(t, '');
  await page.getByRole('link', { name: 'against the computer' }).click();
  for (const name of [/^Play now/, /menu/i, /^Play the computer/, /^Hard/]) {
    await page.getByRole('button', { name }).first().press('Enter');
  }
  await page.waitForURL(/mode=hard/);

  await page.goBack();
  await gameShows(page, { screen: 'menu' });
  await page.goForward();
  await gameShows(page, { mode: 'hard' });
  await page.goBack();
  await gameShows(page, { screen: 'menu' });
  await page.goBack();
  await page.waitForURL(SITE_URL);
});

test('an unknown mode in the address gives the menu', async (t) => {
  const page = await visit(t, 'nook.html?mode=chess&x=1');
  await page.waitForURL(`${SITE_URL}nook.html?x=1`);
  assert.equal((await gameShows(page)).screen, 'menu');
});

test("the pages take the browser's language, or else English", async (t) => {
  const page = await visit(t, '', { locale: 'de-AT' });
  await page.getByRole('link', { name: 'gegen den Computer' }).click();
  await gameShows(page);
  assert.equal(await page.locator('[part~=table]').evaluate((table) => table.closest('[lang]').lang), 'de');
  assert.equal((await page.locator('#install').textContent()).trim(), 'Installieren');

  const other = await visit(t, 'nook.html', { locale: 'fi' });
  await other.getByRole('button', { name: /^(Play now|Continue)/ }).waitFor();
  assert.equal(await other.locator('html').getAttribute('lang'), 'en');
});

/** On these the game has the whole viewport. */
const GAME_PAGES = ['nook.html', 'arcade.html'];

for (const path of SITE_PAGES.filter((each) => each !== 'guidebook/')) {
  test(`/${path} fits a small phone, passes axe, and has no dead link`, async (t) => {
    const page = await visit(t, path, { viewport: SMALL_PHONE });
    if (path === 'article.html') await page.getByText('to move and win').nth(1).waitFor();
    else await (path ? gameShows(page) : page.getByRole('img', { name: '30 coins' }).waitFor());
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), SMALL_PHONE.width);
    if (GAME_PAGES.includes(path)) {
      assert.deepEqual(await page.locator('[part~=table]').boundingBox(), { x: 0, y: 0, ...SMALL_PHONE });
      assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), SMALL_PHONE.height);
    }
    assert.deepEqual(await axeFaults(page), []);

    const links = await page.locator('a[href]').evaluateAll((all) => all.map(({ href }) => href));
    assert.notEqual(links.length, 0);
    for (const link of links) assert.equal((await page.request.get(link)).status(), 200, link);
  });
}
