import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { pickRandom, seededRandomInt } from '../../src/engine/random.ts';
import { GAMES } from '../support/games.js';
import { Device, quiet, resume, upTo } from './device.js';
import { hostWallet } from './host-wallet.js';

const { D, G } = GAMES;
const rejected = () => Promise.reject(new Error('offline'));

/** Holds every call of a wallet. Each can be `run`, which moves the coins, and later `answer`ed or made to `fail`. */
function holdCalls(wallet) {
  const held = [];
  const hold = (operation) =>
    new Promise((resolve, reject) => {
      let outcome;
      const run = () => (outcome ??= operation());
      held.push({ run, answer: () => (resolve(run()), quiet()), fail: () => (reject(new Error('lost')), quiet()) });
    });
  wallet.around = { spend: hold, earn: hold };
  return held;
}

for (const first of ['refusal', 'success']) {
  test(`a late fee is refused and its repeat taken, with the ${first} heard first: it goes back`, async () => {
    const wallet = hostWallet(5);
    const held = holdCalls(wallet);
    const { device, tab } = await resume('easy', upTo(G, 4), { script: G, wallet });
    void tab.match.help('undo');
    await quiet();
    held[0].run();
    await tab.timeOut();
    wallet.coins += 50;
    await tab.follow(upTo(G, 6));
    held[1].run();
    await tab.timeOut();
    wallet.around = {};
    for (const call of first === 'refusal' ? held : held.toReversed()) await call.answer();
    assert.deepEqual([wallet.coins, device.save.payments], [55, []]);
  });
}

const feesLeft = (count) =>
  Array.from({ length: count }, (_, id) => ({ id: `${id}:hint`, amount: 15, reason: 'hint', hosted: true }));

test('a fee left by a closed page goes back though the wallet stays slow', async () => {
  const wallet = hostWallet(50);
  const held = holdCalls(wallet);
  const device = new Device({ payments: feesLeft(1) });
  const tab = await device.open();
  tab.owners.addWallet('test', wallet);
  tab.session.useWallet(wallet, true);
  void tab.session.refresh();
  for (const call of [0, 1]) {
    await tab.timeOut();
    await held[call].answer();
  }
  assert.deepEqual([wallet.coins, device.save.payments], [50, []]);
});

describe('100 failed fees', () => {
  async function pileUp() {
    const wallet = hostWallet(50);
    wallet.around = { spend: rejected };
    const { device, tab } = await resume('easy', upTo(G, 4), { script: G, wallet });
    for (let fee = 0; fee < 100; fee++) await tab.do('help', 'undo');
    const balances = [];
    wallet.subscribe((coins) => balances.push(coins));
    wallet.calls.length = 0;
    return { wallet, device, tab, balances };
  }

  test('cost a move a few calls, and go back one at a time', async () => {
    const { wallet, device, tab, balances } = await pileUp();
    await tab.follow(upTo(G, 6));
    assert.ok(wallet.calls.length <= 2, `${wallet.calls.length} calls for a move and its reply`);
    wallet.around = {};
    await tab.follow(upTo(G, 8));
    assert.ok(wallet.calls.length <= 6, `${wallet.calls.length} calls for four moves`);
    await tab.do('menu');
    assert.deepEqual([Math.min(...balances), wallet.coins, device.save.payments], [40, 50, []]);
  });

  test('do not drain a wallet that takes again but cannot yet give', async () => {
    const { wallet, tab } = await pileUp();
    wallet.around = { earn: rejected };
    await tab.follow(upTo(G, 12));
    for (let visit = 0; visit < 3; visit++) await tab.do('refresh');
    assert.equal(wallet.coins, 30);
  });
});

test('a payment that the wallet will never take does not hold up the others', async () => {
  const wallet = hostWallet(50);
  const spend = (amount, reason, id) => (id === '0:hint' ? rejected() : wallet.spend(amount, reason, id));
  const device = new Device({ payments: feesLeft(4) });
  await device.open(undefined, { wallet: { ...wallet, spend } });
  assert.deepEqual([wallet.coins, device.save.payments.map(({ id }) => id)], [50, ['0:hint']]);
});

test('with slow, late, lost and reordered answers, only the helps that were given are paid for', async (t) => {
  const totals = { paid: 0, refused: 0, refunds: 0, prizes: 0 };
  for (let seed = 0; seed < 150; seed++) {
    const roll = seededRandomInt(seed);
    let expected = pickRandom([0, 5, 20, 60], roll);
    const wallet = hostWallet(expected);
    const { device, tab } = await resume('easy', upTo(D, 4), { script: D, wallet });
    const held = holdCalls(wallet);
    const finish = (how) => held.length && held.splice(roll(held.length), 1)[0][how]();
    const ACTIONS = [
      () => void tab.match.help(pickRandom(['undo', 'hint'], roll)),
      () => void tab.match.help(pickRandom(['undo', 'restart'], roll)),
      () => void tab.match.play(D.slice(tab.transcript.length).slice(0, 2) || 'a1'),
      () => void tab.session.refresh(),
      () => tab.timeOut(),
      () => held.length && pickRandom(held, roll).run(),
      () => finish('answer'),
      () => finish(roll(2) ? 'answer' : 'fail'),
      () => roll(2) || ((wallet.coins += 10), (expected += 10)),
    ];
    for (let step = 0; step < 30; step++) {
      await pickRandom(ACTIONS, roll)();
      await quiet();
    }
    wallet.around = {};
    while (held.length) await finish('answer');
    await tab.do('refresh');
    const prizes = device.records.easy.won;
    const fees = tab.told('paid').reduce((sum, { amount }) => sum + amount, 0);
    assert.deepEqual([wallet.coins, device.save.payments], [expected + 5 * prizes - fees, []], `seed ${seed}`);
    totals.paid += tab.told('paid').length;
    totals.refused += tab.told('refused').length;
    totals.refunds += wallet.calls.filter(({ reason }) => reason === 'refund').length;
    totals.prizes += prizes;
  }
  t.diagnostic(JSON.stringify(totals));
  for (const [what, times] of Object.entries(totals)) assert.ok(times >= 10, `"${what}" happened ${times} times`);
});

test('fees that the wallet always throws on do not keep back a refund behind them', async () => {
  const payment = (id, reason) => ({ id, amount: 10, reason, hosted: true, cancelled: true });
  const device = new Device({ payments: [payment('a', 'undo'), payment('b', 'undo'), payment('c:refund', 'refund')] });
  const wallet = hostWallet(0);
  wallet.around.spend = rejected;
  await device.open(undefined, { wallet });
  assert.deepEqual([wallet.coins, device.save.payments.map(({ id }) => id)], [10, ['a', 'b']]);
});

describe('accounts', () => {
  const walletOf = (accountId) => Object.assign(hostWallet(0), { accountId });

  async function owedTo(wallet) {
    wallet.around.earn = rejected;
    const { device, tab } = await resume('easy', upTo(D, -1), { wallet });
    await tab.follow(D);
    wallet.around = {};
    return { device, tab };
  }

  test("one account's prize waits for that account, whichever wallet comes between", async () => {
    const own = walletOf('a');
    const { device, tab } = await owedTo(own);
    for (const wallet of [walletOf('b'), walletOf(undefined)]) {
      tab.session.useWallet(wallet, true);
      await tab.do('refresh');
      assert.deepEqual(wallet.calls, []);
    }
    await device.open(undefined, { wallet: own });
    assert.deepEqual([own.coins, device.coins, device.save.payments], [5, 100, []]);
  });

  test('one wallet object may change its account, also while a fee is out', async () => {
    const wallet = Object.assign(hostWallet(50), { accountId: 'a' });
    const held = holdCalls(wallet);
    const { device, tab } = await resume('easy', upTo(G, 4), { wallet });
    void tab.match.help('undo');
    await tab.timeOut();
    Object.assign(wallet, { accountId: 'b', around: {} });
    await held[0].answer();
    await tab.do('refresh');
    assert.equal(wallet.calls.length, 1);
    wallet.accountId = 'a';
    await tab.do('refresh');
    assert.deepEqual([wallet.coins, device.save.payments], [50, []]);
  });

  test('a number counts as an account, and as its string', async () => {
    const { device } = await owedTo(walletOf(7));
    const [other, same] = [walletOf(8), walletOf('7')];
    for (const wallet of [other, same]) await device.open(undefined, { wallet });
    assert.deepEqual([other.coins, same.coins], [0, 5]);
  });

  test('without an account, a prize waits for the wallet that owes it, or for the first one of a later page', async () => {
    const { device, tab } = await owedTo(walletOf(undefined));
    const [next, later] = [walletOf(undefined), walletOf(undefined)];
    tab.owners.addWallet('test', next);
    tab.session.useWallet(next, true);
    await tab.do('refresh');
    await device.open(undefined, { wallet: later });
    assert.deepEqual([next.calls, later.coins], [[], 5]);
  });
});
