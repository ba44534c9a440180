import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hostWallet } from '../match/host-wallet.js';
import { host, load, newPage, publish } from '../support/browser.js';
import {
  button,
  eventsOf,
  HOLD_LONG_TIMERS,
  nook,
  playTurn,
  reaches,
  recordsOf,
  runOutOfPatience,
  saveOf,
  sees,
  showsCoins,
  stateOf,
  stored,
  upTo,
} from '../support/game-page.js';
import { GAMES } from '../support/games.js';

/** A game with a host's wallet of 50 coins, set before the tag is defined. `alter` runs in the page. */
const hosted = (alter = () => undefined) =>
  `${HOLD_LONG_TIMERS}${nook()}<script>window.wallet = game.wallet = (${hostWallet})(50); (${alter})(wallet)</script>`;

const asked = (page) => page.waitForFunction(() => window.wallet.calls.length);

test("a host's wallet is shown and charged in place of the built-in one: three quick presses cost 15", async (t) => {
  const page = await host(t, hosted());
  await button(page, 'Hint').click({ clickCount: 3 });
  await sees(page, 'The star marks');
  await showsCoins(page, 35);
  assert.deepEqual(
    [await page.evaluate(() => window.wallet.calls.length), (await stored(page)).wallet],
    [1, undefined],
  );
});

test('it refuses: no hint, and the player is told', async (t) => {
  const page = await host(
    t,
    hosted((wallet) => (wallet.around.spend = async () => false)),
  );
  await button(page, 'Hint').click();
  await sees(page, 'The wallet declined');
  assert.equal((await stateOf(page)).hint, null);
  await playTurn(page);
});

test('it charges and then throws: no hint, the player and the host are told, and the fee comes back', async (t) => {
  const failing = (wallet) =>
    (wallet.around.spend = (charge) => {
      charge();
      throw new Error('offline');
    });
  const page = await host(t, hosted(failing));
  await button(page, 'Hint').click();
  await sees(page, 'The wallet is not answering');
  await showsCoins(page, 35);
  assert.deepEqual([(await stateOf(page)).hint, (await eventsOf(page, 'error'))[0].code], [null, 'wallet-failed']);
  await page.evaluate(() => (window.wallet.around = {}));
  await playTurn(page);
  await showsCoins(page, 50);
});

test('it is slow: play goes on, the player is told, and the late fee is given back', async (t) => {
  const slow = (wallet) =>
    (wallet.around.spend = (charge) => new Promise((resolve) => (window.answer = () => resolve(charge()))));
  const page = await host(t, hosted(slow));
  await button(page, 'Hint').click();
  await asked(page);
  await playTurn(page);
  await runOutOfPatience(page);
  await sees(page, 'The wallet is not answering');
  await page.evaluate(() => window.answer());
  await sees(page, '15 coins given back');
  await showsCoins(page, 50);
});

test('it never answers at all: the board and the methods do not wait for it', async (t) => {
  const dead = (wallet) => (wallet.balance = () => new Promise(() => undefined));
  const page = await newPage(t);
  await page.goto(await publish(hosted(dead)));
  await page.locator('#f5').click();
  await reaches(page, 2);
  const hasStarted = await page.evaluate(() => {
    window.game.mode = undefined;
    return window.game.start('hard');
  });
  assert.deepEqual([hasStarted, await eventsOf(page, 'error')], [true, []]);
  await runOutOfPatience(page);
  await sees(page, 'The wallet is not answering');
});

test('it cannot pay a prize: the win counts, the player is told, and the next visit pays', async (t) => {
  const page = await host(
    t,
    hosted((wallet) => (wallet.around.earn = () => Promise.reject(new Error('offline')))),
    { saved: { 'game:': saveOf({ easy: upTo(GAMES.D, -1) }) } },
  );
  await page.locator('#c5').click();
  await sees(page, 'Your coins will follow');
  await load(page, hosted());
  await showsCoins(page, 55);
  assert.deepEqual([(await recordsOf(page)).easy.won, (await stored(page))['game:'].payments], [1, []]);
});
