// What a plugin may do with the save.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { entriesOf } from '../../src/storage/entries.ts';
import { GAMES } from '../support/games.js';
import { Device, resume, upTo } from './device.js';

const claimPrize = (save) =>
  entriesOf(save).paid ? undefined : { entries: { paid: true }, prize: { id: 'today', amount: 10 } };

test('a prize that its entries note is paid once, though two tabs ask at the same time', async () => {
  const device = new Device();
  const tabs = [await device.open(), await device.open()];
  const written = await Promise.all(tabs.map((tab) => tab.do('write', claimPrize)));
  assert.deepEqual([written, device.coins, device.save.payments], [[true, false], 110, []]);
});

test('a tag that is set to practice stores and pays nothing', async () => {
  const device = new Device();
  const tab = await device.open('easy', { practice: { moves: '' } });
  assert.deepEqual([await tab.do('write', claimPrize), device.coins, entriesOf(device.save)], [false, 100, {}]);
});

test('what it makes of a result, and of its undoing, is stored with them and at no other move', async () => {
  const plugin = () => ({ onResult: ({ mode, transcript }) => ({ [mode]: transcript }) });
  const { device, tab } = await resume('easy', upTo(GAMES.G, -5), { script: GAMES.G, plugin });
  const readings = new Set();
  tab.onChange = () => readings.add(`${device.save.records.easy.lost} ${entriesOf(device.save).easy?.length}`);
  await tab.follow(GAMES.G);
  await tab.do('help', 'undo');
  assert.deepEqual([...readings], ['0 undefined', '1 118', '0 116']);
});

test('a loss that it opens from a list is final, and only that round is touched', async () => {
  const { device, tab } = await resume('easy', GAMES.G);
  await tab.do('menu');
  assert.equal(await tab.do('markReviewedById', 'easy', 'an earlier one'), false);
  assert.equal(await tab.do('markReviewedById', 'easy', 'saved'), true);
  await tab.do('resume', 'easy');
  assert.deepEqual([await tab.do('help', 'undo'), device.coins], [false, 100]);
});
