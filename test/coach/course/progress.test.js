// The course's progress and prize, on devices without a DOM.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LESSON_IDS } from '../../../src/coach/course/chapters.ts';
import { finishedLessons, nextCourseStep, recordFinishedLesson } from '../../../src/coach/course/progress.ts';
import { courseProgressText } from '../../../src/coach/course/words.ts';
import { createTranslator } from '../../../src/i18n/translator.ts';
import { Device } from '../../match/device.js';
import { hostWallet } from '../../match/host-wallet.js';
import { meet } from '../../storage/devices.js';
import { GAMES } from '../../support/games.js';

const finish = (tab, id) => tab.do('write', (save) => recordFinishedLesson(save, id, tab.pricing, 'test'));
const translate = (english) => createTranslator(english, () => ({ lang: 'en' }));
const noteOf = ({ save }) => courseProgressText({ save, translate, modeName: (mode) => mode });

async function after(ids, options) {
  const device = new Device({ coins: 0, script: GAMES.D });
  const tab = await device.open(undefined, options);
  for (const id of ids) await finish(tab, id);
  return { device, tab };
}

test('a lesson pays once, also when two tabs finish it together', async () => {
  const { device, tab } = await after(['edges', 'edges']);
  const other = await device.open();
  await Promise.all([finish(tab, 'rules'), finish(other, 'rules')]);
  assert.deepEqual([device.coins, finishedLessons(device.save)], [10, ['rules', 'edges']]);
});

test('lessons finished on two devices add up, and neither pays for the other’s', async () => {
  const [phone, laptop] = [await after(['rules']), await after(['counting'])];
  await meet(phone.device, laptop.device);
  const { coins } = phone.device;
  await finish(phone.tab, 'counting');
  assert.equal(phone.device.coins, coins);
  for (const { device } of [phone, laptop]) assert.deepEqual(finishedLessons(device.save), ['rules', 'counting']);
});

test('a host’s wallet pays only where the lesson’s prize is named', async () => {
  const wallet = hostWallet(0);
  const { device, tab } = await after([], { wallet });
  tab.pricing = { isHosted: true };
  await finish(tab, 'rules');
  tab.pricing = { isHosted: true, prizes: { lesson: { win: 2 } } };
  await finish(tab, 'rules');
  await finish(tab, 'edges');
  assert.deepEqual([wallet.coins, finishedLessons(device.save)], [2, ['rules', 'edges']]);
});

test('the next step follows the furthest lesson, and then returns to what was left', async () => {
  const { device, tab } = await after([]);
  assert.deepEqual(noteOf(device), { note: '12 short lessons', tag: 'New here?' });
  for (const id of LESSON_IDS.slice(1, 4)) await finish(tab, id);
  assert.deepEqual(noteOf(device), { note: 'Next: Beat easy' });
  assert.deepEqual(nextCourseStep(device.save, 'rules'), { challenge: 'easy' });
  await tab.do('start', 'easy');
  await tab.follow(GAMES.D);
  assert.deepEqual(noteOf(device), { note: 'Next: Quiet moves' });
  for (const id of LESSON_IDS.slice(4)) await finish(tab, id);
  assert.deepEqual(nextCourseStep(device.save), { challenge: 'hard' });
  assert.deepEqual(nextCourseStep(device.save, 'edges'), { challenge: 'medium' });
});
