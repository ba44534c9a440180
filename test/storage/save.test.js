import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readRecords } from '../../src/model/records.ts';
import { readSave } from '../../src/storage/save.ts';
import { Device, upTo } from '../match/device.js';
import { GAMES } from '../support/games.js';

const round = (id, human, transcript) => ({
  id,
  seed: 5,
  human,
  transcript,
  hints: {},
  computerOpened: true,
  reviewed: false,
});
const sound = () => ({
  version: 1,
  records: readRecords({ easy: { won: 3, drawn: 2, lost: 1 }, 'two-players': { black: 4 } }),
  computerOpens: true,
  roundsBegun: 9,
  rounds: { easy: round('a', 'black', upTo(GAMES.G, 4)), 'two-players': round('b', null, GAMES.D) },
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
    assert.deepEqual(readSave(stored), readSave());
});

test('a damaged field is reset, and the rest kept', () => {
  for (const [path, damage, reset] of [
    [['records', 'easy', 'won'], -1, 0],
    [['records', 'easy', 'drawn'], '<b>2</b>', 0],
    [['records', 'easy', 'lost'], 1.5, 0],
    [['computerOpens'], 'yes', false],
    [['rounds', 'easy', 'seed'], NaN, 0],
    [['rounds', 'easy', 'hints'], { here: '<b>' }, {}],
    [['rounds', 'easy', 'transcript'], 'F5 D6', 'f5d6'],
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
    const save = readSave(edited(['rounds', 'easy', field], damage));
    assert.deepEqual(save, { ...rest, rounds: { 'two-players': rounds['two-players'] } });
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
  device.write('game:test', edited(['rounds', 'easy', 'hints'], { [position]: 'a1' }));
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
    const tab = await device.open('easy');
    await tab.do('start', 'easy');
    assert.ok(tab.round.result ?? (await tab.do('play', tab.round.position.legalMoves()[0])));
    assert.ok(Number.isSafeInteger(tab.session.balance) && tab.session.balance >= 0);
  });
  await fc.assert(property, { seed: 3, numRuns: 500 });
});

test('a write keeps the fields of a later release, at every depth', async () => {
  const device = new Device();
  const later = edited(['records', 'later'], { won: 1 }, edited(['rounds', 'later'], { id: 'z' }));
  const paths = [['extra'], ['records', 'easy', 'extra'], ['rounds', 'easy', 'extra'], ['payments', 0, 'extra']];
  for (const path of paths) edited(path, 'kept', later);
  device.write('game:test', later);
  device.write('more:test', { version: 1, extra: 'kept too' });
  device.write('wallet', { ...device.read('wallet'), extra: 'kept' });
  const tab = await device.open('easy');
  assert.equal(await tab.do('help', 'undo'), true);

  const found = paths.map((path) => path.reduce((inner, key) => inner[key], device.read('game:test')));
  assert.deepEqual([...found, device.read('wallet').extra], Array(5).fill('kept'));
  // Where an installed copy of the first release leaves them alone.
  const { extra, records, rounds } = device.read('more:test');
  assert.deepEqual([extra, records.later, rounds], ['kept too', { won: 1 }, { later: { id: 'z' } }]);
});
