import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load, newPage } from '../support/browser.js';
import { button, nook, reload, sees, showsCoins, timesSpoken } from '../support/game-page.js';

for (const [timezoneId, offset] of Object.entries({ 'Pacific/Auckland': '+12:00', 'America/Los_Angeles': '-07:00' })) {
  test(`${timezoneId}: UTC midnight pays nothing, local midnight pays once, and a week away pays 30`, async (t) => {
    const page = await newPage(t, { timezoneId });
    const setClock = (time) => page.clock.setFixedTime(new Date(`2026-06-${time}${offset}`));
    await setClock('15T00:01');
    await load(page, nook());
    const balance = () => page.evaluate(() => window.game.menu().then(() => window.Reversi.localWallet.balance()));

    // All of one local day, which has a UTC midnight in it.
    await setClock('15T23:59');
    await reload(page);
    assert.equal(await balance(), 30);

    await setClock('16T00:01');
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await sees(page, 'Daily gift: 30 coins!');
    assert.deepEqual([await balance(), await timesSpoken(page, 'Daily gift')], [60, 1]);

    await setClock('15T23:00');
    assert.equal(await balance(), 60);
    await setClock('16T09:00');
    await reload(page);
    await showsCoins(page, 60);

    await setClock('17T09:00');
    await button(page, 'Menu').click();
    await showsCoins(page, 90);

    await setClock('24T09:00');
    await reload(page);
    await sees(page, 'Daily gift: 30 coins!');
    assert.deepEqual([await balance(), await page.getByRole('dialog').count()], [120, 0]);
  });
}
