import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host, load, newTab } from '../support/browser.js';
import {
  button,
  eventsOf,
  nook,
  reaches,
  recordsOf,
  reload,
  saveOf,
  sees,
  showsCoins,
  stateOf,
  stored,
  upTo,
} from '../support/game-page.js';
import { GAMES } from '../support/games.js';

const ALMOST_WON = upTo(GAMES.D, -1);

test('a reload during the last flip of a win: one win, paid once, and its end card', async (t) => {
  const saved = { 'game:': saveOf({ easy: ALMOST_WON }) };
  const page = await host(t, nook(), { saved, reducedMotion: 'no-preference' });
  await page.evaluate(() => addEventListener('reversi-end', () => requestAnimationFrame(() => location.reload())));
  await Promise.all([page.waitForEvent('load'), page.locator('#c5').click()]);
  await reload(page);
  await sees(page, 'You earn 5 coins.');
  await showsCoins(page, 35);
  assert.deepEqual([(await recordsOf(page)).easy, await eventsOf(page, 'end')], [{ won: 1, drawn: 0, lost: 0 }, []]);
});

test('a loss is reopened from its end card after a reload, and losing again counts once', async (t) => {
  const page = await host(t, nook(), { saved: { 'game:': saveOf({ easy: upTo(GAMES.G, -1) }) } });
  await page.locator('#f8').click();
  await reaches(page, 59);
  await reload(page);
  await button(page, 'Undo').click();
  await sees(page.locator('reversi-game'), 'Play again');
  await showsCoins(page, 30);
  await button(page.getByRole('dialog', { name: 'Undo a forced move?' }), 'Undo').click();
  await reaches(page, 58);
  assert.equal((await recordsOf(page)).easy.lost, 0);
  await page.locator('#f8').click();
  await reaches(page, 59);
  await showsCoins(page, 20);
  assert.equal((await recordsOf(page)).easy.lost, 1);
});

/** Plays the winning move, and halts the page inside a transaction, after so many earlier writes. */
function winAndHalt(steps) {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    put.apply(this, args);
    // eslint-disable-next-line no-debugger -- nothing else stops a page dead between two statements
    if (steps-- === 0) debugger;
  };
  return window.game.play('c5');
}

test('a page killed at each write of the final move: the next visit has all of the win or none', async (t) => {
  const next = await host(t, '');
  const endings = new Set();
  let hasSeenDebt = false;
  for (let steps = 0, isHalted = true; isHalted; steps++) {
    await stored(next, { 'history:': {}, 'game:': saveOf({ easy: ALMOST_WON }), wallet: { balance: 30 } });
    const page = await newTab(next, nook());
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Debugger.enable');
    const paused = new Promise((resolve) => devtools.once('Debugger.paused', resolve));
    isHalted = await Promise.race([paused.then(() => true), page.evaluate(winAndHalt, steps).then(() => false)]);
    // A page that is merely closed runs on for a moment.
    if (isHalted) await Promise.race([page.waitForEvent('crash'), devtools.send('Page.crash').catch(() => undefined)]);
    await page.close();
    hasSeenDebt ||= (await stored(next))['game:'].payments?.length > 0;

    await load(next, nook());
    const { wallet, 'game:': save } = await stored(next);
    endings.add(`${(await stateOf(next)).result}, ${(await recordsOf(next)).easy.won} won, ${wallet.balance} coins`);
    assert.deepEqual(save.payments ?? [], []);
    await load(next, '');
  }
  assert.deepEqual([...endings], ['null, 0 won, 30 coins', 'black, 1 won, 35 coins']);
  assert.ok(hasSeenDebt, 'some page closed between the result and its prize');
});
