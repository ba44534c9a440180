import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES } from '../support/games.js';
import { Device, quiet, savedRound, Tab, upTo } from './device.js';
import { hostWallet } from './host-wallet.js';

const { D, G } = GAMES;

/**
 * Opens a page, runs `act` on it, and closes it after so many steps: one before and one after each transaction and each
 * call to a host's wallet. Resolves to whether that cut it short.
 */
async function visit(device, wallet, steps, act) {
  const step = async () => (steps-- > 0 ? undefined : new Promise(() => undefined));
  const mortal =
    (owner, method) =>
    async (...args) => {
      await step();
      const result = await owner[method](...args);
      await step();
      return result;
    };
  const { session, match } = new Tab(device, {
    store: { update: mortal(device.store, 'update'), watch: () => () => undefined },
    wallet: wallet && { ...wallet, spend: mortal(wallet, 'spend'), earn: mortal(wallet, 'earn') },
  });
  void session
    .load('easy')
    .then(() => session.refresh())
    .then(() => act?.(match));
  await quiet();
  return steps < 0;
}

/** What a page remembers of fees under way dies with it, which here takes a change of id. */
function forgetFees(device, wallet) {
  const { save } = device;
  const renamed = (id) => id.replace(/^(?!dead:|saved:)/, 'dead:');
  for (const payment of save.payments) {
    const receipt = device.read(`receipt:${payment.id}`);
    if (wallet?.done.has(payment.id)) wallet.done.add(renamed(payment.id));
    payment.id = renamed(payment.id);
    device.write(`receipt:${payment.id}`, receipt);
  }
  device.write('game:test', save);
}

/** Every pair of deaths, in the visit that acts and in the one that tidies up, then a whole visit. */
async function everyEnding(isHosted, round, act) {
  const endings = new Set();
  for (let first = 0, isFirstCut = true; isFirstCut; first++) {
    for (let second = 0, isSecondCut = true; isSecondCut; second++) {
      const device = new Device({ script: G, rounds: { easy: round } });
      const wallet = isHosted ? hostWallet(100) : undefined;
      isFirstCut = await visit(device, wallet, first, act);
      forgetFees(device, wallet);
      isSecondCut = await visit(device, wallet, second);
      await visit(device, wallet, Infinity);
      const { records } = device;
      const { transcript, hints } = device.latest('easy');
      assert.deepEqual(device.save.payments, []);
      const coins = wallet?.coins ?? device.coins;
      endings.add(
        `${transcript.length / 2} moves, ${Object.keys(hints).length} hints, ${records.easy.won} won, ${coins}`,
      );
    }
  }
  return [...endings];
}

const playing = savedRound(upTo(G, 4));
const UNTOUCHED = '4 moves, 0 hints, 0 won, 100';
const CASES = {
  "the person's winning move": [
    savedRound(upTo(D, -1)),
    (match) => match.play('c5'),
    ['8 moves, 0 hints, 0 won, 100', '9 moves, 0 hints, 1 won, 105'],
  ],
  "the computer's losing move": [savedRound(upTo(G, -1), 'white'), undefined, ['59 moves, 0 hints, 1 won, 105']],
  Hint: [playing, (match) => match.help('hint'), [UNTOUCHED, '4 moves, 1 hints, 0 won, 85']],
  Undo: [playing, (match) => match.help('undo'), [UNTOUCHED, '2 moves, 0 hints, 0 won, 90']],
  Restart: [playing, (match) => match.help('restart'), [UNTOUCHED, '0 moves, 0 hints, 0 won, 95']],
};

for (const isHosted of [false, true]) {
  for (const [name, [round, act, endings]] of Object.entries(CASES)) {
    test(`closed at any step of ${name}, with ${isHosted ? "a host's" : 'the built-in'} wallet: all or nothing`, async () => {
      assert.deepEqual(await everyEnding(isHosted, round, act), endings);
    });
  }
}
