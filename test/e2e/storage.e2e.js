import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { hostWallet } from '../match/host-wallet.js';
import { host, HOST_URL, load, newPage, publish } from '../support/browser.js';
import {
  button,
  eventsOf,
  nook,
  playTurn,
  reaches,
  recordsOf,
  reload,
  saveOf,
  sees,
  showsCoins,
  skipTimeUntil,
  stateOf,
  stored,
  timesSpoken,
  upTo,
} from '../support/game-page.js';
import { GAMES } from '../support/games.js';

const ORIGIN = new URL(HOST_URL).origin;
const NOT_SAVING = 'Progress cannot be saved';
const errorCodes = async (page) => (await eventsOf(page, 'error')).map(({ code }) => code);

/** Plays, pays, leaves and returns with 30 coins in hand, having been told once that nothing is saved. */
async function playsOnInMemory(page) {
  await playTurn(page);
  await button(page, 'Hint').click();
  await showsCoins(page, 15);
  await page.waitForFunction(() => window.game.state.hint);
  const state = await stateOf(page);
  await page.evaluate(() => window.game.menu().then(() => window.game.start('easy')));
  assert.deepEqual(await stateOf(page), state);
  await playTurn(page);
  assert.deepEqual([await timesSpoken(page, NOT_SAVING), await errorCodes(page)], [1, ['storage-failed']]);
}

const BLOCKS = {
  'access throws': () => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const name of ['indexedDB', 'BroadcastChannel']) Object.defineProperty(window, name, { get });
  },
  'the database never opens': () => (IDBFactory.prototype.open = () => ({})),
};

for (const [fault, block] of Object.entries(BLOCKS)) {
  test(`${fault}: play goes on in memory, and that is said once`, async (t) => {
    const page = await newPage(t);
    await page.clock.install();
    await page.goto(await publish(`<script>(${block})()</script>${nook()}`));
    await skipTimeUntil(page, sees(page, NOT_SAVING));
    await playsOnInMemory(page);
  });
}

test('the quota is full: play goes on from what was stored, and that is said once', async (t) => {
  const page = await newPage(t);
  await page.goto(HOST_URL);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: ORIGIN, quotaSize: 1 });
  await playsOnInMemory(await load(page, nook()));
  assert.deepEqual(await stored(page), {});
});

/** Waits until the database holds the round on show, and gives the stored balance. */
async function isSaved(page) {
  const { mode, transcript } = await stateOf(page);
  for (;;) {
    const saved = await stored(page);
    if (saved['game:'].rounds.find((round) => round.mode === mode).transcript === transcript)
      return saved.wallet.balance;
  }
}

test('one aborted transaction, then a closed connection: every move is saved, and nothing is said', async (t) => {
  const page = await host(t, nook('mode="two-players"'));
  await page.evaluate(async () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      IDBObjectStore.prototype.put = put;
      this.put(...args).onsuccess = () => {
        this.transaction.abort();
        this.transaction.db.close();
      };
    };
    for (const square of ['f5', 'd6', 'c3', 'd3', 'c4']) await window.game.play(square);
  });
  assert.deepEqual(await errorCodes(page), []);
  await reload(page);
  assert.equal((await stateOf(page)).transcript, 'f5d6c3d3c4');
});

test('a database that exists without its store is given one', async (t) => {
  const page = await newPage(t);
  await page.goto(HOST_URL);
  await page.evaluate(() => new Promise((done) => (indexedDB.open('reversi-elements').onsuccess = () => done())));
  await playTurn(await load(page, nook()));
  assert.deepEqual([await isSaved(page), await errorCodes(page)], [30, []]);
});

/** Markup that holds the table, as a frozen tab does, from `hold()` until `isHeld` is false. */
const TABLE_HOLDER = `<script>{
  window.hold = () => new Promise((resolve) => {
    window.isHeld = true;
    indexedDB.open('reversi-elements').onsuccess = ({ target }) => {
      const table = target.result.transaction('saves', 'readwrite').objectStore('saves');
      const again = () => window.isHeld && (table.count().onsuccess = again);
      resolve(void again());
    };
  });
}</script>`;

test('a transaction that never gets its turn ends neither play nor saving', async (t) => {
  const page = await host(t, TABLE_HOLDER + nook(), {
    saved: { 'game:other': saveOf({ easy: 'f5d6' }) },
    before: (blank) => blank.clock.install(),
  });
  await skipTimeUntil(
    page,
    page.evaluate(() => window.hold().then(() => window.game.play('f5'))),
  );
  await reaches(page, 2);
  await playsOnInMemory(page);
  await page.evaluate(() => (window.isHeld = false));
  await playTurn(page);
  assert.equal(await isSaved(page), 15);

  // A save that could not be read meanwhile is not overwritten: both rounds are kept.
  await skipTimeUntil(
    page,
    page.evaluate(() => window.hold().then(() => Object.assign(window.game, { storageKey: 'other' }).ready)),
  );
  assert.equal((await stateOf(page)).transcript, '');
  await page.evaluate(() => ((window.isHeld = false), window.game.play('d3')));
  await page.evaluate(async () => {
    while (!(await window.game.exportSave()).includes('"f5d6"')) await new Promise(requestAnimationFrame);
  });
  assert.match((await stateOf(page)).transcript, /^d3/);
});

for (const key of ['game:', 'wallet']) {
  test(`"${key}" in a newer format is left untouched`, async (t) => {
    const newer = { version: 3, balance: 900, rounds: 'in another shape' };
    const page = await host(t, nook(), { saved: { [key]: newer } });
    await playsOnInMemory(page);
    assert.deepEqual((await stored(page))[key], newer);
  });
}

test('garbage: the sound fields are kept, nothing stored becomes markup, and saving resumes', async (t) => {
  const markup = '<img id="stored" src="x">';
  const round = { id: markup, seed: markup, human: 'black', transcript: 'f5d6', hints: { [markup]: markup } };
  const saved = {
    'game:': {
      version: markup,
      records: { easy: { won: 7, lost: markup }, hard: markup },
      rounds: { easy: round, hard: { ...round, transcript: markup }, [markup]: round },
      payments: [markup, { id: markup, amount: 2, reason: 'refund' }, { id: 'x', amount: markup, reason: markup }],
    },
    wallet: { balance: markup, giftDate: markup, last: { amount: 1, reason: markup } },
    settings: markup,
  };
  const page = await host(t, nook(), { saved });
  await showsCoins(page, 32);
  await playTurn(page);
  const inRound = await page.locator('img').count();
  await button(page, 'Menu').click();
  await page.locator('reversi-menu').waitFor();
  assert.deepEqual([inRound, await page.locator('img').count(), await errorCodes(page)], [0, 0, []]);
  await reload(page);
  assert.deepEqual((await recordsOf(page)).easy, { won: 7, drawn: 0, lost: 0 });
  assert.match((await stateOf(page)).transcript, /^f5d6....$/);
});

const CLEARINGS = {
  'site data is cleared': async (page) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Storage.clearDataForOrigin', { origin: ORIGIN, storageTypes: 'all' });
  },
  'the database is deleted': (page) =>
    page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase('reversi-elements').onsuccess = () => done()))),
};

for (const [how, clear] of Object.entries(CLEARINGS)) {
  test(`${how} mid-round: the round carries on to its prize, and is saved again`, async (t) => {
    const page = await host(t, nook(), {
      saved: { 'game:': saveOf({ easy: upTo(GAMES.D, -1) }), wallet: { balance: 99 } },
    });
    await clear(page);
    await page.locator('#c5').click();
    await showsCoins(page, 35);
    await reload(page);
    assert.deepEqual([(await stateOf(page)).transcript, (await recordsOf(page)).easy.won], [GAMES.D, 1]);
  });
}

test('the Arcade stores nothing', async (t) => {
  const page = await host(t, nook('edition="arcade"'));
  await playTurn(page);
  await reload(page);
  assert.deepEqual([(await stateOf(page)).transcript, await page.evaluate(() => indexedDB.databases())], ['', []]);
});

test('a save of format version 1 opens whole', async (t) => {
  const page = await newPage(t, { timezoneId: 'UTC' });
  await page.clock.setFixedTime(new Date('2026-12-25T20:00Z'));
  const saved = JSON.parse(await readFile(new URL('../fixtures/v1-first-database.json', import.meta.url), 'utf8'));
  await load(page, nook('mode="hard"'), saved);
  const start = (mode) => page.evaluate((mode) => window.game.start(mode).then(() => window.game.state), mode);
  const none = { won: 0, drawn: 0, lost: 0 };
  assert.deepEqual(await recordsOf(page), {
    easy: { ...none, won: 2 },
    medium: none,
    hard: { ...none, lost: 1 },
    master: none,
    'two-players': { black: 1, drawn: 0, white: 0 },
  });
  await page.getByRole('button', { name: 'Sound', pressed: false }).waitFor();
  const lost = await stateOf(page);
  assert.deepEqual([lost.human, lost.result], ['white', 'black']);
  assert.equal((await start('two-players')).transcript, 'f5d6c3');
  assert.equal((await start('easy')).human, 'white');
  const { transcript, hint } = await start('medium');
  assert.deepEqual([transcript, hint], ['c4e3f5e6f6g6f3c5', 'd3']);

  await page.evaluate(() => window.Reversi.localWallet.earn(5, 'prize', '1jc82sk92j8351k3rehr:prize'));
  await showsCoins(page, 20);
  await page.clock.setFixedTime(new Date('2026-12-26T01:00Z'));
  await reload(page);
  await showsCoins(page, 50);

  // The prize that a host's wallet failed to pay is still owed.
  await page.evaluate(`void (game.wallet = (${hostWallet})(0))`);
  await showsCoins(page, 5);
});
