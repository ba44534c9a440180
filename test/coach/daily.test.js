// The prize and the streak of Today's puzzle, on devices without a DOM.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dateFormatter, dayBefore, today } from '../../src/coach/calendar.ts';
import {
  currentStreak,
  puzzleStatusOn,
  recordPuzzleSolved,
  recordSolutionShown,
} from '../../src/coach/daily/puzzle-log.ts';
import { dailyPuzzleMenuEntry, describePuzzleReward } from '../../src/coach/daily/words.ts';
import { DAILY_TEXTS } from '../../src/i18n/en/daily.ts';
import { createTranslator } from '../../src/i18n/translator.ts';
import { Device, quiet } from '../match/device.js';
import { hostWallet } from '../match/host-wallet.js';
import { exported, meet, take } from '../storage/devices.js';

const march = (day) => `2027-03-${String(day).padStart(2, '0')}`;
const solve = (tab, date) => tab.do('write', (save) => recordPuzzleSolved(save, date, tab.pricing, 'test'));
const showMe = (tab, date) => tab.do('write', (save) => recordSolutionShown(save, date));
const translate = (english) => createTranslator(english, () => ({ lang: 'en' }));

async function after(dates, options) {
  const device = new Device({ coins: 0 });
  const tab = await device.open(undefined, options);
  for (const date of dates) await solve(tab, date);
  return { device, tab };
}

/** For the length of a test, gives a way to set the moment and the time zone. */
function traveller(t) {
  const { TZ } = process.env;
  t.after(() => (TZ === undefined ? delete process.env.TZ : (process.env.TZ = TZ)));
  t.mock.timers.enable({ apis: ['Date'] });
  return (moment, zone) => {
    process.env.TZ = zone;
    t.mock.timers.setTime(Date.parse(moment));
    return today();
  };
}

test('each day pays once, and the streak lasts until a whole day is missed', async () => {
  const { device, tab } = await after([1, 2, 2, 3].map(march));
  assert.equal(device.coins, 30);
  assert.deepEqual(
    [3, 4, 5].map((day) => currentStreak(device.save, march(day))),
    [3, 3, 0],
  );
  await solve(tab, march(5));
  assert.deepEqual([device.coins, currentStreak(device.save, march(5))], [40, 1]);
});

test('a streak crosses a year, a leap day and both changes of the clocks', async (t) => {
  const goTo = traveller(t);
  for (const first of ['2027-12-30', '2028-02-27', '2027-03-13', '2027-11-06']) {
    const { device, tab } = await after([]);
    for (let day = 0; day < 4; day++) {
      const noon = new Date(Date.parse(`${first}T17:00Z`) + day * 86_400_000);
      await solve(tab, goTo(noon.toISOString(), 'America/New_York'));
    }
    assert.deepEqual([device.coins, currentStreak(device.save, today())], [40, 4], first);
  }
});

test('the date turns at local midnight, and a puzzle counts for the date it was opened on', async (t) => {
  const goTo = traveller(t);
  const { device, tab } = await after([]);
  const opened = goTo('2027-03-01T23:59:59+05:45', 'Asia/Kathmandu');
  const next = goTo('2027-03-02T00:00:00+05:45', 'Asia/Kathmandu');
  assert.deepEqual([opened, next], [march(1), march(2)]);
  await solve(tab, opened);
  assert.equal(dailyPuzzleMenuEntry({ save: device.save, pricing: {}, translate }).prize, 10);
  await solve(tab, next);
  assert.deepEqual([device.coins, currentStreak(device.save, next)], [20, 2]);
});

test('a journey west over the date line pays nothing twice, and keeps the streak', async (t) => {
  const goTo = traveller(t);
  const { device, tab } = await after([march(1), march(2), goTo('2027-03-02T20:00Z', 'Pacific/Auckland')]);
  assert.equal(goTo('2027-03-03T05:00Z', 'Pacific/Honolulu'), march(2));
  assert.equal(await solve(tab, today()), false);
  assert.deepEqual([device.coins, currentStreak(device.save, today())], [30, 3]);
  assert.equal(dateFormatter('en', { day: 'numeric', month: 'long' })(today()), 'March 2');
  assert.equal(dateFormatter('en', { day: 'numeric', month: 'short' })(dayBefore('2027-01-01')), 'Dec 31, 2026');
});

test('a clock set back pays nothing and ends no streak, and one that was ahead hides none', async () => {
  const { device, tab } = await after([10, 11].map(march));
  assert.equal(currentStreak(device.save, march(4)), 2);
  await solve(tab, march(4));
  assert.equal(device.coins, 20);
  await solve(tab, '2099-01-01');
  await solve(tab, march(12));
  assert.deepEqual([device.coins, currentStreak(device.save, march(12))], [30, 3]);
});

test('two tabs that solve at once are paid once', async () => {
  const { device, tab } = await after([]);
  const other = await device.open();
  const outcomes = await Promise.all([solve(tab, march(1)), solve(other, march(1))]);
  assert.deepEqual([outcomes.sort(), device.coins], [[false, true], 10]);
});

test('Show me holds for its date in every tab, and costs nothing after solving', async () => {
  const { device, tab } = await after([march(1)]);
  await showMe(tab, march(1));
  await showMe(tab, march(2));
  const reloaded = await device.open();
  await solve(reloaded, march(2));
  assert.deepEqual(
    [1, 2, 3].map((day) => puzzleStatusOn(device.save, march(day))),
    ['solved', 'shown', 'open'],
  );
  await solve(reloaded, march(3));
  assert.deepEqual([device.coins, currentStreak(device.save, march(3))], [20, 1]);
});

test('a page closed before the wallet answers is paid by the next, under the same id', async () => {
  for (const isCredited of [false, true]) {
    const wallet = hostWallet(0);
    wallet.around.earn = (credit) => new Promise(() => isCredited && credit());
    const { device, tab } = await after([], { wallet });
    tab.pricing = { isHosted: true, prizes: { puzzle: { win: 7 } } };
    void solve(tab, march(1));
    await quiet();
    tab.session.disconnect();
    delete wallet.around.earn;
    await solve(await device.open(undefined, { wallet }), march(1));
    const call = { method: 'earn', amount: 7, reason: 'prize', id: 'puzzle:test:2027-03-01' };
    assert.deepEqual([wallet.calls, wallet.coins, device.save.payments], [[call, call], 7, []]);
  }
});

test("a host's wallet is not called unless its prizes name the puzzle, but the day counts", async () => {
  const wallet = hostWallet(0);
  const { device, tab } = await after([], { wallet });
  tab.pricing = { isHosted: true };
  await solve(tab, march(1));
  assert.deepEqual([wallet.calls, currentStreak(device.save, march(1))], [[], 1]);
});

test('an import joins the days of both devices, pays nothing, and lets no day pay again', async () => {
  const [phone, laptop] = [await after([1, 3].map(march)), await after([2, 4].map(march))];
  const older = await exported(phone.device);
  await showMe(phone.tab, march(4));
  await showMe(laptop.tab, march(5));
  await meet(phone.device, laptop.device);
  for (const { device, tab } of [phone, laptop]) {
    await take(device, older);
    for (const day of [3, 4, 5]) await solve(tab, march(day));
    assert.deepEqual([device.coins, currentStreak(device.save, march(5))], [20, 4]);
  }
});

test('left open overnight, the screen gives the streak as it then stands, and does not speak of tomorrow', async (t) => {
  const goTo = traveller(t);
  const { device, tab } = await after([1, 2].map(march));
  const stake = (day, now) => {
    goTo(`${march(now)}T08:00Z`, 'UTC');
    return describePuzzleReward(translate(DAILY_TEXTS), { save: device.save, pricing: {} }, march(day));
  };
  assert.deepEqual(
    [stake(2, 3), stake(2, 4)],
    ['Your streak is 2 days. A new puzzle is ready.', 'A new puzzle is ready.'],
  );
  await showMe(tab, march(3));
  assert.equal(stake(3, 4), 'A new puzzle is ready.');
});

test('the menu and the screen promise only what would be given', async (t) => {
  traveller(t)('2027-03-03T12:00Z', 'UTC');
  const { device, tab } = await after([]);
  const words = (pricing) => {
    const view = { save: device.save, pricing, translate };
    const { note, prize } = dailyPuzzleMenuEntry(view);
    return [note, prize, describePuzzleReward(translate(DAILY_TEXTS), view, today())];
  };
  assert.deepEqual(words({}), ['A new one every day', 10, 'Solve it yourself for 10 coins.']);
  assert.deepEqual(words(undefined), ['A new one every day', 0, 'This one is just for practice.']);
  await solve(tab, march(2));
  assert.deepEqual(words({}), ['1 day in a row', 10, 'Solve it yourself for 10 coins and 2 days in a row.']);
  assert.deepEqual(words({ isHosted: true }), ['1 day in a row', 0, 'Solve it yourself for day 2 of your streak.']);
  await solve(tab, march(3));
  assert.deepEqual(words({}), ['Solved · 2 days in a row', 0, '2 days in a row. Come back tomorrow.']);
});
