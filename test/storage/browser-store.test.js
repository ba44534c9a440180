// Play that was kept in memory, once the database works again.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { upTo } from '../match/device.js';
import { GAMES } from '../support/games.js';
import { failCalls, follow, TestDatabase, until } from './database.js';

const { D, G } = GAMES;

async function comesBack(tab) {
  await tab.session.refresh();
  await until(() => !tab.store.failed);
  await tab.session.refresh();
}

test('Storage returns: a round won in memory joins an older save and another tab’s play, coins too', async () => {
  const database = new TestDatabase();
  const other = await database.open('hard', { script: D });
  await follow(other, D);
  const link = { isBlocked: true };
  const tab = await database.open('easy', { link, script: D });
  await follow(tab, D);
  assert.deepEqual([tab.session.balance, tab.told('storageFailed').length], [35, 1]);
  await other.do('start', 'two-players');
  await follow(other, 'f5d6');

  link.isBlocked = false;
  await comesBack(tab);
  const { session, transcript } = await database.open('two-players');
  assert.deepEqual([session.records.easy.won, session.records.hard.won, transcript], [1, 1, 'f5d6']);
  assert.deepEqual([session.balance, tab.session.balance, session.stack.save.payments], [60, 60, []]);
});

test('one round played in memory and in another tab keeps the further copy, and a fee is paid once', async (t) => {
  const database = new TestDatabase();
  const [tab, other] = [await database.open('easy', { script: G }), await database.open('easy', { script: G })];
  let failsFrom = Infinity;
  let writes = 0;
  failCalls(t, ['put'], () => writes++ >= failsFrom);
  await follow(other, upTo(G, 2));
  await tab.session.refresh();
  // The fee is stored as open, and then nothing more.
  failsFrom = writes + 1;
  assert.ok(await tab.match.help('hint'));
  await follow(tab, upTo(G, 8));
  assert.ok(tab.store.failed);

  failsFrom = Infinity;
  await follow(other, upTo(G, 4));
  await comesBack(tab);
  const { session, transcript } = await database.open('easy');
  assert.deepEqual([transcript, session.balance, session.stack.save.payments], [upTo(G, 8), 15, []]);
});

test('a history that could not be read is read again before it is written', async (t) => {
  const database = new TestDatabase();
  const [tab, other] = [await database.open(undefined, { script: D }), await database.open('hard', { script: D })];
  await follow(other, D);
  let isUnreadable = true;
  failCalls(t, ['get'], (key) => isUnreadable && key === 'history:test');
  await tab.session.refresh();
  assert.ok(tab.store.failed);
  isUnreadable = false;
  await comesBack(tab);
  await tab.do('start', 'two-players');
  await follow(tab, D);
  const { records } = (await database.open()).session;
  assert.deepEqual([records.hard.won, records['two-players'].black], [1, 1]);
});

test('a gift that both collected is paid once', async () => {
  const database = new TestDatabase();
  await database.open();
  const link = { isBlocked: true };
  const tab = await database.open(undefined, { link });
  const date = (tab.device.date = new Date(2026, 5, 16, 12));
  await tab.session.refresh();
  await database.open(undefined, { date });
  link.isBlocked = false;
  await comesBack(tab);
  assert.equal((await database.dump()).wallet.balance, 60);
});

test('a value that cannot be read is left alone, and play goes on in memory', async (t) => {
  const database = new TestDatabase();
  await follow(await database.open('easy', { script: D }), D);
  const before = await database.dump();
  failCalls(t, ['get'], (key) => key === 'history:test');
  const tab = await database.open('two-players');
  await follow(tab, 'f5d6c3');
  assert.deepEqual([await database.dump(), tab.told('storageFailed').length], [before, 1]);
});

test('a newer format that is found when the database returns is left alone', async () => {
  const database = new TestDatabase();
  const link = { isBlocked: true };
  const tab = await database.open('easy', { link, script: D });
  await follow(tab, D);
  const before = await database.dump({ 'game:test': { version: 3 } });
  link.isBlocked = false;
  await tab.session.refresh();
  await database.dump();
  await tab.session.refresh();
  assert.deepEqual([await database.dump(), tab.store.failed, tab.session.records.easy.won], [before, true, 1]);
});
