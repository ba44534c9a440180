// The fixtures were stored by the releases themselves, in Chromium. The expected values are what those releases showed.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { currentStreak, puzzleStatusOn } from '../../src/coach/daily/puzzle-log.ts';
import { readFinishedGames } from '../../src/coach/games/game-list.ts';
import { bestRivalLevel, readLadderStanding } from '../../src/coach/rival/ladder.ts';
import { exportSave, importSave } from '../../src/match/import-export.ts';
import { recordsOf } from '../../src/storage/queries.ts';
import { parseSave } from '../../src/storage/save-text.ts';
import { Device, recordsWith } from '../match/device.js';
import { failCalls, TestDatabase, until } from './database.js';
import { take } from './devices.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const [FIRST, DATABASE] = ['v1-first-database.json', 'v1-database.json'].map((name) => JSON.parse(fixture(name)));
const EXPORT = fixture('v1-export.txt');
const OPTIONS = { storageKey: '', date: new Date(2026, 11, 31, 12) };

async function holding(values) {
  const database = new TestDatabase();
  await database.dump(values);
  return database;
}

function assertWhole(save) {
  const records = { rival: { won: 3, lost: 1 }, easy: { won: 3 }, hard: { lost: 1 }, 'two-players': { black: 2 } };
  assert.deepEqual(recordsOf(save, ['rival']), recordsWith(records));
  const rounds = Object.entries({ ...DATABASE['game:'].rounds, ...DATABASE['more:'].rounds });
  assert.equal(save.rounds.length, rounds.length);
  for (const [mode, old] of rounds) {
    const round = save.rounds.find((each) => each.mode === mode);
    for (const field of Object.keys(old)) if (field !== 'reviewed') assert.deepEqual(round[field], old[field], field);
  }
  assert.deepEqual([save.opener.isComputer, save.roundsBegun], [false, DATABASE['game:'].roundsBegun]);
  assert.deepEqual([readLadderStanding(save).level, bestRivalLevel(save)], [10, 12]);
  assert.deepEqual([currentStreak(save, '2026-12-31'), puzzleStatusOn(save, '2026-12-31')], [1, 'shown']);
  assert.deepEqual(
    readFinishedGames(save).map(({ mode, level, accuracy }) => [mode, level, accuracy].join(' ').trim()),
    ['easy', 'two-players', 'rival 12 41', 'rival 10', 'rival 7', 'rival 4'],
  );
}

test('a database opens whole, with every storage key, and only keys of version 2 are left', async () => {
  const database = await holding(DATABASE);
  const { session } = await database.open(undefined, OPTIONS);
  assertWhole(session.stack.save);
  assert.deepEqual(session.stack.save.payments, [...DATABASE['game:'].payments, ...DATABASE['more:'].payments]);

  const stored = await database.dump();
  const receipts = Object.keys(DATABASE).filter((key) => key.startsWith('receipt:'));
  const values = ['game:', 'game:club', 'history:', 'history:club', 'settings', 'wallet'];
  assert.deepEqual(Object.keys(stored), [...values, ...receipts].sort());
  assert.deepEqual(new Set(values.map((key) => stored[key].version)), new Set([2]));
  assert.deepEqual(stored.settings, { version: 2, sound: false, namesFlips: true });
  assert.deepEqual(stored.wallet, { ...DATABASE.wallet, version: 2, giftDates: DATABASE.gifts.dates });
  assert.equal((await database.open('hard', { ...OPTIONS, storageKey: 'club' })).transcript, 'd3c5f6e3');
});

test('an exported text opens whole, and adds nothing to the database that it came from', async () => {
  const device = new Device();
  await take(device, EXPORT, { coins: true });
  assertWhole(device.save);
  assert.equal(device.coins, 126);

  const { store } = await (await holding(DATABASE)).open(undefined, OPTIONS);
  const before = await exportSave(store, '');
  assert.deepEqual([await importSave(store, '', parseSave(EXPORT)), await exportSave(store, '')], [0, before]);
});

test('the first release’s database opens with its counts, and its last loss can be undone', async () => {
  const tab = await (await holding(FIRST)).open('hard', OPTIONS);
  const records = { easy: { won: 2 }, 'two-players': { black: 1 } };
  assert.deepEqual(tab.session.records, recordsWith({ ...records, hard: { lost: 1 } }));
  assert.ok(await tab.match.help('undo'));
  assert.deepEqual([tab.session.records, tab.session.balance], [recordsWith(records), 40]);
});

test('what the first release played beside a later one is counted', async () => {
  const values = structuredClone(DATABASE);
  const { records, rounds } = values['game:'];
  records.medium.won += 2;
  records.hard.lost--;
  rounds.hard.transcript = rounds.hard.transcript.slice(0, 20);
  const { session } = await (await holding(values)).open(undefined, OPTIONS);
  assert.deepEqual([session.records.medium.won, session.records.hard.lost, session.records.easy.won], [2, 0, 3]);
});

test('a page cut off at any write of the migration changes nothing, and the next visit opens it whole', async (t) => {
  let [writes, cutAt] = [0, Infinity];
  failCalls(t, ['put', 'delete'], () => writes++ === cutAt);
  let cuts = 0;
  for (; ; cuts++) {
    const database = await holding(DATABASE);
    const link = {
      // The page is gone after its first attempt.
      get isBlocked() {
        return writes > 0;
      },
    };
    [writes, cutAt] = [0, cuts];
    const { store } = await database.open(undefined, { ...OPTIONS, link });
    cutAt = Infinity;
    if (!store.failed) break;
    assert.deepEqual(await database.dump(), DATABASE);
    assertWhole((await database.open(undefined, OPTIONS)).session.stack.save);
  }
  assert.equal(cuts, 10);
});

test('a database that is too full to migrate is played from memory, and counts nothing twice later', async (t) => {
  const database = await holding(FIRST);
  let isFull = true;
  failCalls(t, ['put'], () => isFull);
  const tab = await database.open('two-players', OPTIONS);
  await tab.match.play('d3');
  assert.deepEqual([tab.store.failed, tab.transcript], [true, 'f5d6c3d3']);
  isFull = false;
  await until(() =>
    tab.session
      .refresh()
      .then(() => database.dump())
      .then(() => !tab.store.failed),
  );
  const { session, transcript } = await database.open('two-players', OPTIONS);
  assert.deepEqual([session.records.easy.won, transcript], [2, 'f5d6c3d3']);
});

test('a migrated save outlasts a visit whose first open failed', async () => {
  const database = await holding(DATABASE);
  await database.open(undefined, OPTIONS);
  const link = { isBlocked: true };
  const { session, store } = await database.open(undefined, { ...OPTIONS, link });
  link.isBlocked = false;
  await until(() =>
    session
      .refresh()
      .then(() => database.dump())
      .then(() => !store.failed),
  );
  await session.refresh();
  assertWhole(session.stack.save);
});
