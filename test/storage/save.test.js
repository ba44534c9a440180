import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { isOutdatedFormat, migrateDatabase } from '../../src/storage/migration.ts';
import { readSave } from '../../src/storage/save.ts';
import { parseSave } from '../../src/storage/save-text.ts';
import { Device, upTo } from '../match/device.js';
import { GAMES } from '../support/games.js';
import { exported } from './devices.js';

const round = (id, mode, human, transcript) => ({
  id,
  mode,
  seed: 5,
  human,
  transcript,
  hints: {},
  computerOpened: true,
  changes: 2,
  playedAt: 1,
});
const sound = () => ({
  device: 'here',
  opener: { isComputer: true, changedAt: 3 },
  history: { logs: {}, entries: {} },
  roundsBegun: 9,
  rounds: [round('b', 'easy', 'black', upTo(GAMES.G, 4)), round('a', 'two-players', null, GAMES.D)],
  payments: [{ id: 'c:prize', amount: 5, reason: 'prize', hosted: true, cancelled: false }],
});

const pathsIn = (value) =>
  Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);

function edited(path, value, save = sound()) {
  const owner = path.slice(0, -1).reduce((inner, key) => inner?.[key], save);
  if (typeof owner === 'object' && owner) Reflect.set(owner, path.at(-1), value);
  return save;
}

test('a sound save reads as it was written', () => assert.deepEqual(readSave(sound()), sound()));

test('what is no save at all reads as a new one', () => {
  for (const stored of [null, 7, '<b>', [], new Map(), new Uint8Array(9)])
    assert.deepEqual({ ...readSave(stored), device: '' }, { ...readSave(), device: '' });
});

test('a damaged field is reset, and the rest kept', () => {
  for (const [path, damage, reset] of [
    [['roundsBegun'], '<b>2</b>', 0],
    [['opener', 'isComputer'], 'yes', false],
    [['rounds', 0, 'changes'], 1.5, 0],
    [['rounds', 0, 'seed'], NaN, 0],
    [['rounds', 0, 'hints'], { here: '<b>' }, {}],
    [['rounds', 0, 'transcript'], 'F5 D6', 'f5d6'],
    [['payments'], new Array(2 ** 32 - 1), []],
  ]) {
    assert.deepEqual(readSave(edited(path, damage)), edited(path, reset));
  }
});

test('a round that cannot be played, or a payment that cannot be made, is dropped alone', () => {
  const { rounds, ...rest } = sound();
  for (const [field, damage] of [
    ['transcript', 'f5a1'],
    ['transcript', 'f5'.repeat(1e6)],
    ['human', null],
    ['id', 7],
  ]) {
    const save = readSave(edited(['rounds', 0, field], damage));
    assert.deepEqual(save, { ...rest, rounds: [rounds[1]] });
  }
  for (const [field, damage] of [
    ['amount', -5],
    ['reason', '<b>'],
    ['id', null],
  ]) {
    assert.deepEqual(readSave(edited(['payments', 0, field], damage)), edited(['payments'], []));
  }
});

test('a stored hint on an illegal square is not shown', async () => {
  const device = new Device(sound());
  const { position } = (await device.open('easy')).round;
  device.write('game:test', edited(['rounds', 0, 'hints'], { [position]: 'a1' }));
  assert.equal((await device.open('easy')).round.hint, null);
});

test('whatever is put wherever, the save reads to a fixed point and the game can be played', async () => {
  const anything = fc.anything({
    withBigInt: true,
    withDate: true,
    withMap: true,
    withSparseArray: true,
    withTypedArray: true,
    withNullPrototype: true,
  });
  const plausible = fc.constantFrom('white', 'black', 'hint', 'refund', '__proto__', GAMES.B, GAMES.G, 0, 2 ** 53 - 1);
  const edits = fc.array(fc.tuple(fc.constantFrom(...pathsIn(sound())), fc.oneof(anything, plausible)), {
    maxLength: 6,
  });
  const property = fc.asyncProperty(edits, anything, async (changes, wallet) => {
    const stored = changes.reduce((save, [path, value]) => edited(path, value, save), sound());
    const save = readSave(stored);
    assert.deepEqual(readSave(save), save);
    const device = new Device();
    device.write('game:test', stored);
    device.write('wallet', wallet);
    device.write('history:test', { logs: { device: wallet }, entries: { id: { value: wallet } } });
    const tab = await device.open('easy');
    await tab.do('start', 'easy');
    assert.ok(tab.round.result ?? (await tab.do('play', tab.round.position.legalMoves()[0])));
    assert.ok(parseSave(await exported(device)));
    assert.ok(Number.isSafeInteger(tab.session.balance) && tab.session.balance >= 0);
  });
  await fc.assert(property, { seed: 3, numRuns: 200 });
});

test('a database of version 1 is migrated whatever it holds', () => {
  const sample = JSON.parse(readFileSync(new URL('../fixtures/v1-database.json', import.meta.url), 'utf8'));
  const edits = fc.array(fc.tuple(fc.constantFrom(...pathsIn(sample)), fc.anything()), { maxLength: 6 });
  const property = fc.property(edits, (changes) => {
    const stored = changes.reduce((all, [path, value]) => edited(path, value, all), structuredClone(sample));
    const migrated = { ...stored, ...migrateDatabase(new Map(Object.entries(stored))) };
    assert.deepEqual(
      Object.keys(migrated).filter((key) => !key.startsWith('receipt:') && isOutdatedFormat(migrated[key])),
      [],
    );
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
});
