// What a plugin may do with the save.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { getPluginEntry } from '../../src/storage/queries.ts';
import { GAMES } from '../support/games.js';
import { Device, resume, upTo } from './device.js';

const claimPrize = (save) =>
  getPluginEntry(save, 'paid')
    ? undefined
    : { entries: [{ id: 'paid', value: true }], prize: { id: 'today', amount: 10 } };

test('a prize that its entries note is paid once, though two tabs ask at the same time', async () => {
  const device = new Device();
  const tabs = [await device.open(), await device.open()];
  const written = await Promise.all(tabs.map((tab) => tab.do('write', claimPrize)));
  assert.deepEqual([written, device.coins, device.save.payments], [[true, false], 110, []]);
});

test('a tag that is set to practice stores and pays nothing', async () => {
  const device = new Device();
  const tab = await device.open('easy', { practice: { moves: '' } });
  assert.deepEqual([await tab.do('write', claimPrize), device.coins, device.save.history.entries], [false, 100, {}]);
});

test('what it makes of a result is stored with that result, and at no other move', async () => {
  const plugin = { onResult: ({ mode, transcript }) => [{ id: mode, value: transcript }] };
  const { device, tab } = await resume('easy', upTo(GAMES.G, -5), { script: GAMES.G, plugin });
  const readings = new Set();
  tab.onChange = () => readings.add(`${device.records.easy.lost} ${getPluginEntry(device.save, 'easy')?.length}`);
  await tab.follow(GAMES.G);
  assert.deepEqual([...readings], ['0 undefined', '1 118']);
});
