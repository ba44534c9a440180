import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { localWallet } from '../../src/wallet/local-wallet.ts';
import { MemoryStore } from '../../src/storage/store.ts';
import { storedWallet } from '../../src/wallet/stored-wallet.ts';

function walletOn(stored) {
  const store = new MemoryStore();
  void store.update(['wallet'], () => ({ wallet: stored }));
  let now = new Date('2026-06-15T12:00');
  const wallet = storedWallet(store, () => now);
  /** The balance at each of these local times. */
  async function visit(...times) {
    const balances = [];
    for (const time of times) {
      now = new Date(`2026-${time}`);
      balances.push(await wallet.balance());
    }
    return balances;
  }
  return { store, wallet, visit };
}

describe('the daily gift', () => {
  for (const [ruling, times, balances] of [
    ['the first visit has 30 and no gift', ['06-15T00:00', '06-15T23:59'], [30, 30]],
    ['a later date pays once', ['06-15T23:59', '06-16T00:01', '06-16T23:59'], [30, 60, 60]],
    ['missed days do not add up', ['06-30T12:00', '07-07T12:00'], [30, 60]],
    [
      'two days back and forth pay nothing',
      ['06-15T12:00', '06-13T12:00', '06-14T12:00', '06-15T12:00'],
      [30, 30, 30, 30],
    ],
    ['a date three days ahead is reset, unpaid', ['06-15T12:00', '06-12T12:00', '06-13T12:00'], [30, 30, 60]],
    [
      'three days back and forward again pay no date twice',
      ['06-14T12:00', '06-15T12:00', '06-16T12:00', '06-12T12:00', '06-15T12:00', '06-16T12:00', '06-17T12:00'],
      [30, 60, 90, 90, 90, 90, 120],
    ],
  ]) {
    test(ruling, async () => assert.deepEqual(await walletOn().visit(...times), balances));
  }

  test('the stored date is not paid again', async () => {
    const { visit } = walletOn({ balance: 5, giftDate: '2026-06-15' });
    assert.deepEqual(await visit('06-12T12:00', '06-15T12:00'), [5, 5]);
  });

  test('spending and earning neither collect it nor lose it', async () => {
    const { wallet } = walletOn({ balance: 5, giftDate: '2026-06-14' });
    await wallet.earn(1, 'prize');
    assert.deepEqual([await wallet.spend(10, 'undo'), await wallet.balance()], [false, 36]);
  });
});

test('the balance never goes below zero, however many spend at once', async () => {
  const { wallet } = walletOn();
  const spent = await Promise.all([15, 20, 15, 1].map((amount) => wallet.spend(amount, 'hint')));
  assert.deepEqual([spent, await wallet.balance()], [[true, false, true, false], 0]);
});

test('an id that succeeded succeeds again with no effect, and one that was refused may be tried again', async () => {
  const { wallet } = walletOn();
  assert.equal(await wallet.spend(40, 'hint', 'fee'), false);
  await wallet.earn(10, 'prize', 'win');
  await wallet.earn(10, 'prize', 'win');
  assert.deepEqual([await wallet.spend(40, 'hint', 'fee'), await wallet.spend(40, 'hint', 'fee')], [true, true]);
  assert.equal(await wallet.balance(), 0);
});

test('an amount that is not a whole number of coins is refused by name', async () => {
  const { wallet } = walletOn();
  for (const amount of [-5, 1.5, NaN, Infinity, '5', undefined]) {
    const error = { name: 'RangeError', message: new RegExp(`${amount}.*whole number`) };
    await assert.rejects(wallet.spend(amount, 'hint'), error);
    await assert.rejects(wallet.earn(amount, 'prize'), error);
  }
  assert.equal(await wallet.balance(), 30);
});

test('a subscriber hears each change once, from any holder of the store, until it stops', async () => {
  const { store, wallet } = walletOn();
  const heard = [];
  const stop = wallet.subscribe((...change) => heard.push(change));
  await wallet.spend(10, 'undo');
  await wallet.spend(99, 'undo');
  await storedWallet(store, () => new Date('2026-06-15T13:00')).earn(5, 'prize');
  await setImmediate();
  stop();
  await wallet.earn(5, 'prize');
  assert.deepEqual(heard, [
    [20, { amount: -10, reason: 'undo' }],
    [25, { amount: 5, reason: 'prize' }],
  ]);
});

test('a damaged wallet keeps whichever field is sound', async () => {
  for (const balance of [-1, 2.5, '900', NaN, 1e99, null, {}]) {
    assert.equal(await walletOn({ balance, giftDate: '2026-06-14' }).wallet.balance(), 60);
  }
  for (const giftDate of ['', 'soon', '2026-99-99', '1', '9999-01-01', 7, null]) {
    assert.deepEqual(await walletOn({ balance: 7, giftDate }).visit('06-15T12:00', '06-16T12:00'), [7, 37]);
  }
});

test('localWallet works from memory where there is no IndexedDB', async () => {
  assert.deepEqual([await localWallet.spend(10, 'undo'), await localWallet.balance()], [true, 20]);
});
