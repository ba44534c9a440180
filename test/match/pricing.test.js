import assert from 'node:assert/strict';
import { test } from 'node:test';
import { needsConfirmation } from '../../src/model/helps.ts';
import { NO_COINS } from '../../src/model/prices.ts';
import { GAMES } from '../support/games.js';
import { DRAW, quiet, resume, upTo } from './device.js';
import { hostWallet } from './host-wallet.js';

const { D, G } = GAMES;

test('a host’s price is charged and told, and what it leaves out keeps its default', async () => {
  const { device, tab } = await resume('easy', upTo(G, 4), { script: G });
  tab.pricing = { prices: { hint: 3 } };
  await tab.do('help', 'hint');
  await tab.do('help', 'undo');
  assert.deepEqual([tab.told('paid').map(({ amount }) => amount), device.coins], [[3, 10], 87]);
});

test('an amount of 0 calls no wallet, and a Restart that loses a round still asks', async () => {
  const wallet = hostWallet(0);
  const { tab } = await resume('easy', upTo(D, 8), { script: D, wallet });
  tab.pricing = { prices: { hint: 0, undo: 0, restart: 0 }, prizes: { easy: { win: 0 } } };
  assert.equal(needsConfirmation('restart', tab.round), true);
  assert.deepEqual([await tab.do('help', 'hint'), await tab.do('help', 'undo')], [true, true]);
  await tab.follow(D);
  assert.deepEqual([tab.round.result, wallet.calls], ['black', []]);
});

test('a host’s prize for a win leaves the draw’s at its default', async () => {
  for (const [script, human, prize] of [
    [D, 'black', 7],
    [DRAW, 'white', 15],
  ]) {
    const { device, tab } = await resume('hard', upTo(script, -1), { human });
    tab.pricing = { prizes: { hard: { win: 7 } } };
    await tab.follow(script);
    assert.deepEqual([tab.round.prize, device.coins], [prize, 100 + prize]);
  }
});

test('a price that changes while the hint is being found is not the one charged', async () => {
  const { device, tab } = await resume('easy', '', { isHeld: true });
  tab.pricing = { prices: { hint: 3 } };
  const hinting = tab.do('help', 'hint');
  await quiet();
  tab.pricing = { prices: { hint: 40 } };
  await tab.release();
  assert.deepEqual([await hinting, device.coins], [true, 97]);
});

test('a finished round tells the prize that was paid, though the prizes change afterwards', async () => {
  const { device, tab } = await resume('easy', upTo(D, -1));
  await tab.follow(D);
  tab.pricing = { prizes: { easy: { win: 40 } } };
  await tab.do('refresh');
  assert.deepEqual([tab.round.prize, device.coins], [5, 105]);
});

test('without coins no wallet is called, helps are free and a win pays nothing', async () => {
  const wallet = { ...hostWallet(0), balance: assert.fail, subscribe: assert.fail };
  const { tab } = await resume('easy', upTo(D, 6), { script: D });
  tab.pricing = NO_COINS;
  tab.session.useWallet(wallet, true);
  assert.deepEqual([await tab.do('help', 'hint'), await tab.do('help', 'undo')], [true, true]);
  await tab.follow(D);
  await tab.do('menu');
  assert.deepEqual(
    [tab.told('end')[0].round.prize, tab.session.balance, wallet.calls, tab.told('walletFailed')],
    [0, null, [], []],
  );
});
