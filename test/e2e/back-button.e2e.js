import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host, publish } from '../support/browser.js';
import { launchShell } from '../support/e2e.js';
import { nook, playTurn, reaches, ready, showsCoins, stateOf } from '../support/game-page.js';

// Playwright cannot follow a page out of the back/forward cache, so the shared browser has that turned off.
const WITH_CACHE = { args: ['--enable-bfcache'], ignoreDefaultArgs: ['--disable-back-forward-cache'] };

const WATCH_CACHE = `<script>addEventListener('pageshow', ({ persisted }) => (window.wasCached = persisted))</script>`;

for (const [when, elsewhere] of Object.entries({
  'coins are spent on another page': '<coin-wallet></coin-wallet>',
  'another page spends coins and plays on': nook(),
})) {
  test(`${when}: Back restores a current board and balance, and the pending reply lands once`, async (t) => {
    const browser = await launchShell(WITH_CACHE);
    t.after(() => browser.close());
    const page = await host(t, `${WATCH_CACHE}<reversi-game mode="easy" reply-delay="1500"></reversi-game>`, {
      browser,
    });
    const next = await publish(elsewhere);
    await page.evaluate((next) => void window.game.play('f5').then(() => location.assign(next)), next);
    await page.waitForURL(next);
    await ready(page);
    await page.evaluate(() => window.Reversi.localWallet.spend(12, 'another game'));
    const playsOn = elsewhere === nook();
    if (playsOn) await reaches(page, 2).then(() => playTurn(page));
    const moves = playsOn ? 4 : 2;

    await page.goBack({ waitUntil: 'commit' });
    await reaches(page, moves);
    await showsCoins(page, 18);
    assert.equal(await page.evaluate(() => window.wasCached), true, 'the back/forward cache was used');
    await page.evaluate(() => (window.game.replyDelay = 0));
    await playTurn(page);
    const told = await page.evaluate(() => window.events.map(({ square }) => square ?? '').join(''));
    assert.equal(told, (await stateOf(page)).transcript);
  });
}
