import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chromium } from 'playwright-core';
import { newPage, scratchFolder, SITE_PAGES, SITE_URL, SMALL_PHONE, visit } from '../support/browser.js';
import { launchOptions } from '../support/e2e.js';
import { gameShows } from '../support/game-page.js';

/** Stands in for the browser's offer, whose prompt a test cannot answer. */
const offerInstall = (page) =>
  page.evaluate(() => {
    const prompt = async () => (window.prompts = (window.prompts ?? 0) + 1);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt', { cancelable: true }), { prompt }));
  });

const onIPhone = (standalone) => ({
  hasTouch: true,
  before: (page) => page.addInitScript((value) => Object.assign(navigator, { standalone: value }), standalone),
});

test('Chromium finds every page installable', async (t) => {
  // Neither a private window nor the headless shell installs anything, so this takes the whole browser and a profile.
  const context = await chromium.launchPersistentContext(await scratchFolder(t), await launchOptions());
  try {
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    const obstacles = async () => (await session.send('Page.getInstallabilityErrors')).installabilityErrors;
    await page.goto(`${SITE_URL}icons/icon.svg`);
    assert.notDeepEqual(await obstacles(), []);
    for (const path of SITE_PAGES) {
      await page.goto(SITE_URL + path);
      assert.deepEqual(await obstacles(), [], path);
    }
  } finally {
    await context.close();
  }
});

test("Install opens the browser's prompt, and goes once the app is installed", async (t) => {
  const page = await visit(t, 'nook.html');
  const install = page.getByRole('button', { name: 'Install' });
  await gameShows(page);
  assert.equal(await install.isVisible(), false);
  await offerInstall(page);
  await install.click();
  assert.equal(await page.evaluate(() => window.prompts), 1);

  await offerInstall(page);
  await page.getByRole('button', { name: /^Play now/ }).click();
  await install.waitFor({ state: 'hidden' });
  await page.goBack();
  await install.waitFor();
  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  assert.equal(await install.isVisible(), false);
});

test('on an iPhone, Install tells of Share, and is absent from the installed app', async (t) => {
  const page = await visit(t, 'arcade.html', onIPhone(false));
  const note = page.getByText('Add to Home Screen');
  await page.getByRole('button', { name: 'Install' }).tap();
  await note.waitFor();
  await page.keyboard.press('Escape');
  await note.waitFor({ state: 'hidden' });

  const app = await visit(t, 'arcade.html', onIPhone(true));
  await gameShows(app);
  assert.equal(await app.locator('#install').isVisible(), false);
});

test('the note about Share stays hidden in a browser without popovers', async (t) => {
  const page = await visit(t, 'nook.html');
  await gameShows(page);
  // Such a browser takes no notice of the attribute.
  await page.locator('#install-note').evaluate((note) => note.removeAttribute('popover'));
  assert.equal(await page.getByText('Add to Home Screen').isVisible(), false);
});

for (const locale of ['en', 'de', 'es', 'fr', 'ja', 'nl']) {
  test(`Install fits both headers at 320 px and moves nothing, in ${locale}`, async (t) => {
    const page = await newPage(t, { viewport: SMALL_PHONE, locale, serviceWorkers: 'block' });
    const boxes = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    for (const path of ['nook.html', 'arcade.html']) {
      await page.goto(SITE_URL + path);
      await gameShows(page);
      await page.locator('reversi-game').evaluate((game) => game.ready);
      const controls = 'a:visible, button:visible:not(#install), reversi-board';
      const before = await boxes(controls);
      await offerInstall(page);
      assert.deepEqual(await boxes(controls), before, path);

      const [{ left, right, top, bottom, width }] = await boxes('#install');
      assert.ok(width >= 44 && left >= 0 && right <= SMALL_PHONE.width && top < 24, path);
      const covered = before.filter((box) => box.left < right && box.right > left && box.top < bottom);
      assert.deepEqual(covered, [], path);
    }
  });
}
