import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ENGLISH } from '../../src/i18n/en/index.js';
import { host } from '../support/browser.js';
import { tour } from '../support/tour.js';

const MARKUP = `"'><mark>x</mark>`;

/** Locators see into shadow roots. */
const assertNoMarkup = async (page, where) => assert.equal(await page.locator('mark').count(), 0, where);

test('markup in every message is shown as text, on every screen', async (t) => {
  const page = await host(t, '<reversi-game></reversi-game>');
  const messages = Object.fromEntries(Object.keys(ENGLISH).map((key) => [key, MARKUP]));
  await page.locator('reversi-game').evaluate((game, texts) => (game.messages = texts), messages);
  await tour(page, async (stop) => {
    await assertNoMarkup(page, stop);
    assert.ok(await page.getByText(MARKUP).count(), stop);
  });
});

test("a message's placeholders reach only the values that it is given", async (t) => {
  const page = await host(t, '<coin-wallet></coin-wallet>');
  const coins = "{count} {constructor} {__proto__} $& $'";
  await page.locator('coin-wallet').evaluate((tag, text) => (tag.messages = { coins: text }), coins);
  await page.getByRole('img', { name: coins.replace('{count}', '30'), exact: true }).waitFor();
});

test('markup in any attribute of any tag stays text', async (t) => {
  const page = await host(t, '<reversi-game></reversi-game><reversi-board></reversi-board><coin-wallet></coin-wallet>');
  await page.evaluate(async (markup) => {
    for (const tag of document.querySelectorAll('reversi-game, reversi-board, coin-wallet')) {
      for (const name of ['lang', ...tag.constructor.observedAttributes]) tag.setAttribute(name, markup);
    }
    await document.querySelector('reversi-game').start('easy');
  }, MARKUP);
  const game = page.locator('reversi-game');
  await game.locator('#a1').press('?');
  await game.locator('dialog').waitFor();
  await assertNoMarkup(page);
  const hrefs = await game.locator('a').evaluateAll((links) => links.map((link) => link.getAttribute('href')));
  assert.deepEqual([...new Set(hrefs)], [MARKUP]);
  assert.deepEqual([...new Set(await page.evaluate(() => window.seen.errors))], ['bad-attribute']);
});

test("markup in a wallet's balance, reason or error never reaches the page", async (t) => {
  const page = await host(t, '<reversi-game mode="easy"></reversi-game><coin-wallet></coin-wallet>');
  const hinted = await page.evaluate(async (markup) => {
    const listeners = [];
    const fail = () => Promise.reject(new Error(markup));
    const subscribe = (listener) => (listeners.push(listener), () => {});
    const [game, coinWallet] = document.querySelectorAll('reversi-game, coin-wallet');
    game.wallet = coinWallet.wallet = { balance: async () => markup, spend: fail, earn: fail, subscribe };
    await game.ready;
    for (const listener of listeners) {
      listener(markup, { amount: markup, reason: 'gift' });
      listener(50, { amount: markup, reason: 'gift' });
      listener(60, { amount: 10, reason: markup });
    }
    return game.hint();
  }, MARKUP);
  assert.equal(hinted, false);
  await assertNoMarkup(page);
  assert.equal(await page.getByText('<mark>').count(), 0);
  assert.deepEqual([...new Set(await page.evaluate(() => window.seen.errors))], ['wallet-failed']);
});
