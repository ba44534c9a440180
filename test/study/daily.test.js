import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededRandomInt } from '../../src/engine/random.js';
import { localDate } from '../../src/runtime/dates.js';
import { dailyPuzzle } from '../../src/study/daily.js';
import { brokenConditions, dateAfter } from './daily-conditions.js';
import { winningMoves } from './plain-solver.js';

/** These are promised for good. If one fails, the code is wrong: never change them. */
const PINNED = {
  '2027-03-01': 'O-XXXXOXOOXXOOOXOXOOXOOXOOXOOXOXOOOXOOOXOOXXXOO-OOOOOXO-XXXXXXX- X',
  '2027-03-04': '-XXXXXX-O-XXXX--OOOXXXXXOOOXOOXXOOXOXXOXOXXOXXOXO-OXXOXXOOOOOO-X O',
  '2027-03-06': '-XXXXX----XOOX--OOOXXOXXOOOXOOXXOOXOXXOOOXOXXXOXO-XXXXX-OXXXXXXX O',
  '2027-03-14': '--XXXXX-XOOOOXX-XOOOXXOOXOXOXOOXXOXXOOOXXXXXXOOOX-XXXXO---XXXX-- X',
};

test('a date keeps its puzzle', async () => {
  for (const [date, position] of Object.entries(PINNED)) assert.equal(String(await dailyPuzzle(date)), position);
});

test('a sample of dates, two of each weekday, meets the conditions by a plain solver', async () => {
  const roll = seededRandomInt(16);
  for (let day = 0; day < 14; day++) {
    const date = dateAfter('1960-01-01', 7 * roll(7000) + day);
    const position = await dailyPuzzle(date);
    assert.deepEqual(brokenConditions(date, position, winningMoves(position)), [], date);
  }
});

test('what is not a date is refused', async () => {
  for (const date of ['2027-02-29', '2027-13-01', '2027-3-1', '2027-03-01T00:00', '', undefined, new Date(0)]) {
    await assert.rejects(dailyPuzzle(date), { name: 'RangeError', message: /is not a date/ });
  }
});

test('the local date is the reader’s, on both sides of Greenwich', (context) => {
  const { TZ } = process.env;
  context.after(() => (TZ ? (process.env.TZ = TZ) : delete process.env.TZ));
  const dateIn = (zone) => {
    process.env.TZ = zone;
    return localDate(new Date('2027-03-01T10:30Z'));
  };
  assert.deepEqual(['Pacific/Kiritimati', 'Pacific/Pago_Pago'].map(dateIn), ['2027-03-02', '2027-02-28']);
});
