import assert from 'node:assert/strict';
import { test } from 'node:test';
import { send } from '../storage/devices.js';
import { GAMES } from '../support/games.js';
import { Device, resume, Tab, upTo } from './device.js';

const { D, G } = GAMES;

test('Back retraces the way: practice, its page, the finished round, the menu', async () => {
  const { device, tab } = await resume('easy', G, { script: D });
  const state = {};
  await tab.do('open', { name: 'review', state });
  const before = [device.save, device.coins];
  await tab.do('practise', { moves: upTo(D, 6) }, 'easy');
  assert.equal(await tab.do('help', 'hint'), true);
  await tab.follow(D);
  assert.deepEqual([tab.round.result, tab.round.prize, device.save, device.coins], ['black', 0, ...before]);

  await tab.do('back');
  assert.deepEqual([tab.screen, tab.told('start').length], ['review', 2]);
  assert.equal(tab.session.stack.top.state, state);
  await tab.do('back');
  assert.deepEqual([tab.screen, tab.transcript], ['round', G]);
  await tab.do('back');
  assert.deepEqual([tab.screen, await tab.do('back')], ['menu', false]);
});

test('two presses of Back in one instant go back once', async () => {
  const { tab } = await resume('easy', G);
  await tab.do('open', { name: 'review' });
  await Promise.all([tab.do('back'), tab.do('back')]);
  assert.equal(tab.screen, 'round');
});

test('Back goes through a screen’s own pages, and a change of state adds no step', async () => {
  const tab = await new Device().open();
  for (const state of ['summary', 'steps']) await tab.do('open', { name: 'review', state });
  await tab.do('replace', { name: 'review', state: 'step 2' });
  assert.equal(await tab.do('replace', { name: 'games', state: 'too late' }), false);
  assert.deepEqual(
    tab.session.stack.states.map(({ state }) => state),
    [undefined, 'summary', 'step 2'],
  );
  await tab.do('back');
  assert.equal(tab.session.stack.top.state, 'summary');
  await tab.do('back');
  assert.equal(tab.screen, 'menu');
});

test('a stack that was written down comes back on another page, with its practice round as it stood', async () => {
  const { device, tab } = await resume('easy', G, { script: D });
  await tab.do('open', { name: 'review', state: { page: 3 } });
  await tab.do('practise', { moves: upTo(D, 2), level: 12 }, 'rival');
  tab.events = [];
  await tab.follow(upTo(D, 6));
  assert.equal(tab.told('navigate').length, 4);
  const written = JSON.parse(JSON.stringify(tab.session.stack.states));

  const reloaded = new Tab(device);
  await reloaded.session.load(undefined, written);
  const { mode, level, transcript, counts } = reloaded.round;
  assert.deepEqual(
    [mode, level, transcript, counts, reloaded.told('screen').length],
    ['rival', 12, upTo(D, 6), false, 1],
  );
  await reloaded.do('help', 'restart');
  assert.equal(reloaded.transcript, upTo(D, 2));
  assert.equal(await reloaded.do('restore', written.slice(0, 2)), true);
  assert.deepEqual([reloaded.screen, reloaded.transcript], ['round', G]);
});

test('a written stack is shown only as far as it makes sense, and never a screen over a round in progress', async () => {
  const { tab } = await resume('easy', upTo(G, 4));
  const [menu, round] = tab.session.stack.states;
  for (const [screens, shown] of [
    [[menu, round, { name: 'review' }], 'round'],
    [[menu, { name: 'unknown' }, { name: 'games' }], 'menu'],
    [[menu, { name: 'games' }, { name: 'round', state: { round: { transcript: 'a1' } } }], 'games'],
    [[menu, { name: 'round', state: { mode: 'unknown' } }], 'menu'],
    [[7, null], 'menu'],
    [[], 'menu'],
  ]) {
    assert.deepEqual([await tab.do('restore', screens), tab.screen], [false, shown]);
  }
});

test('the Arcade opens a page until the first move, and nothing is played beneath it', async () => {
  const tab = await new Device().open('casual', { edition: 'arcade' });
  assert.deepEqual([await tab.do('open', { name: 'review' }), await tab.do('play', 'f5')], [true, false]);
  await tab.do('back');
  assert.deepEqual([await tab.do('play', 'f5'), await tab.do('open', { name: 'review' })], [true, false]);
});

test('resume shows a finished round, where start begins the next', async () => {
  const { tab } = await resume('easy', G);
  await tab.do('menu');
  await tab.do('resume', 'easy');
  assert.equal(tab.transcript, G);
  await tab.do('start', 'easy');
  assert.equal(tab.transcript, '');
});

test('an older stack never wipes an Arcade round in progress', async () => {
  const tab = await new Device().open('casual', { edition: 'arcade' });
  const older = tab.session.stack.states;
  await tab.do('start', 'thoughtful');
  await tab.do('play', 'f5');
  assert.deepEqual([await tab.do('restore', older), tab.round.mode], [false, 'thoughtful']);
});

test('a round finished on another device takes the place of no board here, nor after a reload', async () => {
  const elsewhere = new Device({ script: D });
  await (await elsewhere.open('easy')).follow(D);
  const [{ device, tab }, fresh] = [await resume('easy', upTo(G, 4)), new Device()];
  const untouched = await fresh.open('easy');
  for (const each of [device, fresh]) await send(elsewhere, each);
  const reloaded = new Tab(device);
  await reloaded.session.load(undefined, tab.session.stack.states);
  assert.deepEqual(
    [reloaded.transcript, untouched.transcript, await untouched.do('play', 'f5')],
    [upTo(G, 4), '', true],
  );
});
