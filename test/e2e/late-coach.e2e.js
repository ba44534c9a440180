// Games while the coach's script is still on its way.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host, SITE_URL, visit } from '../support/browser.js';
import { button, computerAnswers, gameShows, HOLD_LONG_TIMERS, nook, runOutOfPatience } from '../support/game-page.js';

const PHONE = { width: 390, height: 844 };

/** Gives the page, and a way to let the coach through. */
async function visitWithoutCoach(t, path) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const before = (page) => page.route('**/reversi-coach.js', (route) => held.then(() => route.continue()));
  return { page: await visit(t, path, { before, viewport: PHONE }), release };
}

const boxesOf = (page) =>
  page
    .locator('reversi-game')
    .locator('button, reversi-board')
    .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));

for (const [path, arrival] of [
  ['nook.html', 'Today’s puzzle'],
  ['arcade.html', 'Master'],
]) {
  test(`${path} is played before the coach arrives, which then moves nothing`, async (t) => {
    const { page, release } = await visitWithoutCoach(t, path);
    if (path === 'nook.html') await button(page, 'Easy').click();
    await computerAnswers(page);
    if (path === 'nook.html') await button(page, 'Menu').click();
    await button(page, path === 'nook.html' ? 'Easy' : 'Casual').waitFor();
    await page.mouse.move(0, 0);
    const boxes = await boxesOf(page);
    assert.equal(await button(page, arrival).count(), 0);
    release();
    await button(page, arrival).waitFor();
    assert.deepEqual(await boxesOf(page), boxes);
  });
}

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

test('a coach that is overdue leaves no empty rows, and is still welcome', async (t) => {
  const page = await host(t, HOLD_LONG_TIMERS + nook('coach'));
  const held = page.locator('.held');
  await held.first().waitFor({ state: 'attached' });
  const [warning] = await Promise.all([page.waitForEvent('console'), runOutOfPatience(page)]);
  assert.match(warning.text(), /reversi-coach\.js has not loaded/);
  assert.equal(await held.count(), 0);
  await page.addScriptTag({ url: 'reversi-coach.js', type: 'module' });
  await button(page, 'Master').waitFor();
});
