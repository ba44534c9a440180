import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host, newTab } from '../support/browser.js';
import {
  button,
  eventsOf,
  nook,
  playTurn,
  reaches,
  recordsOf,
  reload,
  saveOf,
  showsCoins,
  stateOf,
  stored,
  timesSpoken,
  upTo,
} from '../support/game-page.js';
import { GAMES } from '../support/games.js';

const each = (pages, act) => Promise.all(pages.map(act));

/** One visitor's tabs, one for each of `bodies`. */
async function tabs(t, [body, ...others], saved) {
  const first = await host(t, body, { saved });
  return [first, ...(await each(others, (other) => newTab(first, other)))];
}

test('with 15 coins, two tabs press Hint: one hint, and a balance of 0', async (t) => {
  const saved = { wallet: { balance: 15 } };
  const pages = await tabs(t, [nook(), nook()], saved);
  await each(pages, (page) => button(page, 'Hint').click({ force: true }));
  await each(pages, (page) => page.waitForFunction(() => window.game.state.hint));
  await each(pages, (page) => showsCoins(page, 0));
  assert.equal(Object.keys((await stored(pages[0]))['game:'].rounds[0].hints).length, 1);
});

test('a win in each of two tabs: both count, and both are paid', async (t) => {
  const saved = { 'game:': saveOf({ easy: upTo(GAMES.D, -1), hard: upTo(GAMES.D, -1) }) };
  const pages = await tabs(t, [nook(), nook('mode="hard"')], saved);
  await each(pages, (page) => page.locator('#c5').click());
  for (const page of pages) {
    await showsCoins(page, 60);
    await page.waitForFunction(() => window.game.records.easy.won + window.game.records.hard.won === 2);
  }
  assert.deepEqual((await recordsOf(pages[0])).hard, { won: 1, drawn: 0, lost: 0 });
});

test('a round open in two tabs is one round, and the sound setting is shared and kept', async (t) => {
  const pages = await tabs(t, [nook(), nook()]);
  await playTurn(pages[0]);
  await reaches(pages[1], 2);
  await playTurn(pages[1]);
  await reaches(pages[0], 4);
  assert.deepEqual(await stateOf(pages[0]), await stateOf(pages[1]));
  for (const page of pages) assert.equal((await eventsOf(page, 'move')).length, 4);

  const silenced = pages[1].getByRole('button', { name: 'Sound', pressed: false });
  await button(pages[0], 'Sound').click();
  await silenced.waitFor();
  await reload(pages[1]);
  await silenced.waitFor();
});

test('four tabs make 50 wallet operations each at once, and the balance is exact', async (t) => {
  const pages = await tabs(t, Array(4).fill('<coin-wallet></coin-wallet>'));
  const work = (tab) => {
    const { localWallet } = window.Reversi;
    const operations = Array.from({ length: 50 }, async (_, index) => {
      // Every tab claims the same 10 prizes, which must be paid once between them.
      if (index % 5 === 0) return localWallet.earn(3, 'prize', `shared ${index}`).then(() => 0);
      if (index % 5 === 1) return localWallet.earn(7, 'prize', `${tab} ${index}`).then(() => 7);
      return (await localWallet.spend(4, 'hint', `${tab} ${index}`)) ? -4 : null;
    });
    return Promise.all(operations);
  };
  const changes = (await each(pages, (page, tab) => page.evaluate(work, tab))).flat();
  const balance = changes.reduce((sum, change) => sum + change, 30 + 10 * 3);
  assert.ok(balance >= 0 && changes.includes(null) && changes.includes(-4), 'some fees are paid and some refused');
  assert.equal((await stored(pages[0])).wallet.balance, balance);
  await each(pages, (page) => page.getByRole('img', { name: new RegExp(`^${balance} coins?$`) }).waitFor());
});

test('two Nook tags and an Arcade tag keep keys, dialogs and replies apart, with one gift', async (t) => {
  const saved = { wallet: { balance: 30, giftDate: '2020-01-01' } };
  const tags = [nook(), nook('mode="easy" storage-key="other"'), nook('edition="arcade"')];
  const twice = '<script src="reversi.iife.js"></script><script type="module" src="reversi.js"></script>';
  const page = await host(t, `<coin-wallet></coin-wallet>${tags.join('')}${twice}`, { saved });
  const [first, second, arcade] = await page.locator('reversi-game').all();
  const lengths = () =>
    page.locator('reversi-game').evaluateAll((all) => all.map(({ state }) => state.transcript.length / 2));
  await showsCoins(page, 60);
  assert.equal(await timesSpoken(page, 'Daily gift'), 1);

  await button(second, 'How to play').click();
  await second.locator('dialog').waitFor();
  await first.locator('td[tabindex="0"]').focus();
  for (const key of ['f', '5', 'Enter', 'Escape']) await page.keyboard.press(key);
  await reaches(page, 2);
  assert.deepEqual(await lengths(), [2, 0, 0]);
  assert.deepEqual(await each([first, second, arcade], (tag) => tag.locator('dialog').count()), [0, 1, 0]);

  await arcade.locator('#d3').click();
  await page.waitForFunction(() => window.events.filter(({ by }) => by === 'computer').length === 2);
  assert.deepEqual(await lengths(), [2, 0, 2]);

  // The global now belongs to a later copy of the script than the one that defined the tags.
  await page.evaluate(() => window.Reversi.localWallet.spend(10, 'another game'));
  await showsCoins(page, 50);
  assert.deepEqual(Object.keys(await stored(page)), ['game:', 'game:other', 'wallet']);
});
