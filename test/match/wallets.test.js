import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { GAMES } from '../support/games.js';
import { quiet, resume, upTo } from './device.js';
import { hostWallet } from './host-wallet.js';

const { D, G } = GAMES;
const START = upTo(G, 4);
const never = () => new Promise(() => undefined);
const after = (answer) => (operation) => (operation(), answer());
const rejected = () => Promise.reject(new Error('offline'));

const FAULTS = {
  'throws at once': () => assert.fail('offline'),
  'rejects before moving coins': rejected,
  'rejects after moving coins': after(rejected),
  'never answers': never,
  'moves coins and never answers': after(never),
};
const NONSENSE = {
  'moves coins and answers nothing': after(async () => undefined),
  'answers with an object': async () => ({ ok: false }),
};

async function hosted(around, transcript = START, options) {
  const wallet = hostWallet(50);
  wallet.around = around;
  return { wallet, ...(await resume('easy', transcript, { script: G, wallet, ...options })) };
}

/** An `around` that keeps each operation waiting until `finish`. */
function slowly() {
  const waiting = [];
  const around = (operation) => new Promise((resolve) => waiting.push(() => resolve(operation())));
  around.finish = async () => {
    await quiet();
    for (const go of waiting.splice(0)) go();
    await quiet();
  };
  return around;
}

test("a host's wallet replaces the built-in one whole, and every call has its own id", async () => {
  const { wallet, device, tab } = await hosted({});
  device.date = new Date(2026, 5, 20);
  for (const help of ['hint', 'undo']) await tab.do('help', help);
  await tab.follow(START);
  await tab.do('help', 'restart');
  device.script = D;
  await tab.follow(D);
  await tab.do('menu');
  assert.deepEqual(
    wallet.calls.map(({ method, amount, reason }) => `${method} ${amount} ${reason}`),
    ['spend 15 hint', 'spend 10 undo', 'spend 5 restart', 'earn 5 prize'],
  );
  assert.equal(new Set(wallet.calls.map(({ id }) => id.trim())).size, 4);
  assert.deepEqual([tab.session.balance, device.coins, tab.timers], [25, 100, 0]);
});

for (const help of ['hint', 'undo', 'restart']) {
  describe(`the fee for ${help}`, () => {
    test('refused: no help, and the player is told', async () => {
      const { device, tab } = await hosted({ spend: async () => false });
      const before = device.save;
      assert.deepEqual([await tab.do('help', help), device.save, tab.told('refused').length], [false, before, 1]);
    });

    for (const [fault, spend] of Object.entries({ ...FAULTS, ...NONSENSE })) {
      test(`${fault}: no help, told once, play goes on, and nothing is kept`, async () => {
        const { wallet, device, tab } = await hosted({ spend });
        const { rounds } = device.save;
        const given = tab.match.help(help);
        await tab.timeOut();
        assert.deepEqual([await given, device.save.rounds], [false, rounds]);
        await tab.follow(upTo(G, 6));
        await tab.timeOut();
        assert.deepEqual(tab.told('walletFailed'), [{ type: 'walletFailed', isOwed: false }]);
        wallet.around = {};
        await tab.follow(upTo(G, 8));
        assert.deepEqual([wallet.coins, device.save.payments, tab.told('paid')], [50, [], []]);
      });
    }

    test('slow: the help comes with the answer, not before', async () => {
      const spend = slowly();
      const { wallet, device, tab } = await hosted({ spend });
      const { rounds } = device.save;
      const given = tab.match.help(help);
      await quiet();
      assert.deepEqual(device.save.rounds, rounds);
      await spend.finish();
      assert.deepEqual([await given, wallet.coins], [true, 50 - wallet.calls[0].amount]);
      assert.notDeepEqual(device.save.rounds, rounds);
    });

    for (const [meanwhile, act] of Object.entries({
      'the player moves': (tab) => tab.follow(upTo(G, 6)),
      'the player leaves': (tab) => tab.do('menu'),
      'the tag is removed': (tab) => tab.do('disconnect'),
      'patience runs out': (tab) => tab.timeOut(),
    })) {
      test(`slow, and ${meanwhile}: it is refunded`, async () => {
        const spend = slowly();
        const { wallet, device, tab } = await hosted({ spend });
        const given = tab.match.help(help);
        await quiet();
        await act(tab);
        const { rounds } = device.save;
        await spend.finish();
        assert.deepEqual([await given, device.save.rounds, device.save.payments], [false, rounds, []]);
        assert.deepEqual([wallet.coins, wallet.calls.map(({ reason }) => reason)], [50, [help, 'refund']]);
      });
    }
  });
}

test('a fee whose answer was lost once comes back without another move', async () => {
  const { wallet, tab } = await hosted({});
  wallet.around.spend = after(() => ((wallet.around = {}), rejected()));
  assert.deepEqual([await tab.do('help', 'hint'), wallet.coins], [false, 50]);
  assert.deepEqual(
    wallet.calls.map(({ reason }) => reason),
    ['hint', 'hint', 'refund'],
  );
});

test('a slow Undo still happens when the computer replies meanwhile, but not when its reply loses', async () => {
  for (const [human, moves, expected] of [
    ['black', 5, [true, START, 40]],
    ['white', -1, [false, G, 55]],
  ]) {
    const spend = slowly();
    const { wallet, tab } = await hosted({ spend }, upTo(G, moves), { human, isHeld: true });
    const given = tab.match.help('undo');
    await tab.release();
    await spend.finish();
    assert.deepEqual([await given, tab.transcript, wallet.coins], expected);
  }
});

describe('a prize', () => {
  for (const [fault, earn] of Object.entries(FAULTS)) {
    test(`${fault}: the win counts, the player is told, and the next visit pays it once`, async () => {
      const { wallet, device, tab } = await hosted({ earn }, upTo(D, -1));
      const played = tab.match.play('c5');
      await quiet();
      assert.deepEqual([tab.round.result, tab.session.records.easy.won], ['black', 1]);
      await tab.timeOut();
      assert.deepEqual([await played, tab.told('walletFailed')], [true, [{ type: 'walletFailed', isOwed: true }]]);
      await tab.do('help', 'restart');
      wallet.around = {};
      await device.open();
      assert.equal(device.coins, 100, "a host's debt is not paid from the built-in wallet");
      await device.open(undefined, { wallet });
      await device.open(undefined, { wallet });
      assert.deepEqual([wallet.coins, device.save.payments], [55, []]);
    });
  }
});

test('a refund that fails is kept and paid on the next visit', async () => {
  const spend = slowly();
  const { wallet, device, tab } = await hosted({ spend, earn: rejected });
  void tab.match.help('hint');
  await quiet();
  await tab.do('menu');
  await spend.finish();
  assert.deepEqual([wallet.coins, tab.told('walletFailed')], [35, [{ type: 'walletFailed', isOwed: true }]]);
  wallet.around = {};
  await device.open(undefined, { wallet });
  assert.deepEqual([wallet.coins, device.save.payments], [50, []]);
});

test('a fee that another page has given up for lost buys nothing', async () => {
  const spend = slowly();
  const { wallet, device, tab } = await hosted({ spend });
  const given = tab.match.help('hint');
  await quiet();
  const { save } = device;
  save.payments[0].cancelled = true;
  device.write('game:test', save);
  await spend.finish();
  assert.deepEqual([await given, tab.round.hint, wallet.coins], [false, null, 50]);
});

describe('a wallet that misbehaves', () => {
  for (const [fault, methods] of Object.entries({
    'has a balance that rejects': { balance: rejected },
    'has a balance that is no number': { balance: async () => '<b>50</b>' },
    'has no methods': { balance: undefined, subscribe: undefined, spend: undefined, earn: undefined },
    'reports nonsense': { balance: async () => NaN, subscribe: (listener) => listener(undefined, 7) },
  })) {
    test(`${fault}: the player is told, and plays on`, async () => {
      const wallet = { ...hostWallet(50), ...methods };
      const { tab } = await resume('easy', START, { script: G, wallet });
      assert.deepEqual([tab.session.balance, tab.told('walletFailed').length], [null, 1]);
      await tab.follow(upTo(G, 8));
      await tab.do('disconnect');
    });
  }
});
