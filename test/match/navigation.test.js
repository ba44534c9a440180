import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES } from '../support/games.js';
import { Device, resume, upTo } from './device.js';

const { D, G } = GAMES;

test('Back retraces the way: practice, its page, the finished round, the menu', async () => {
  const { device, tab } = await resume('easy', G, { script: D });
  const page = {};
  await tab.do('open', 'review', page);
  const before = [device.save, device.coins];
  await tab.do('practise', { moves: upTo(D, 6) }, 'easy');
  assert.equal(await tab.do('help', 'hint'), true);
  await tab.follow(D);
  assert.deepEqual([tab.round.result, tab.round.prize, device.save, device.coins], ['black', 0, ...before]);

  await tab.do('back');
  assert.deepEqual([tab.screen, tab.told('start').length], ['review', 2]);
  assert.equal(tab.session.scene.place.page, page);
  await tab.do('back');
  assert.deepEqual([tab.screen, tab.transcript], ['round', G]);
  await tab.do('back');
  assert.deepEqual([tab.screen, await tab.do('back')], ['menu', false]);
});

test('two presses of Back in one instant go back once', async () => {
  const { tab } = await resume('easy', G);
  await tab.do('open', 'review', {});
  await Promise.all([tab.do('back'), tab.do('back')]);
  assert.equal(tab.screen, 'round');
});

test('a page may take Back for itself', async () => {
  const tab = await new Device().open();
  const innerPages = [true, false];
  await tab.do('open', 'review', { back: () => innerPages.shift() });
  await tab.do('back');
  assert.equal(tab.screen, 'review');
  await tab.do('back');
  assert.equal(tab.screen, 'menu');
});

test('the Arcade opens a page until the first move, and nothing is played beneath it', async () => {
  const tab = await new Device().open('casual', { edition: 'arcade' });
  assert.deepEqual([await tab.do('open', 'review', {}), await tab.do('play', 'f5')], [true, false]);
  await tab.do('back');
  assert.deepEqual([await tab.do('play', 'f5'), await tab.do('open', 'review', {})], [true, false]);
});

test('resume shows a finished round, where start begins the next', async () => {
  const { tab } = await resume('easy', G);
  await tab.do('menu');
  await tab.do('resume', 'easy');
  assert.equal(tab.transcript, G);
  await tab.do('start', 'easy');
  assert.equal(tab.transcript, '');
});
