// Devices whose saves meet, each with a clock of its own.
import { exportSave, importSave } from '../../src/match/import-export.ts';
import { parseSave } from '../../src/storage/save-text.ts';
import { quiet } from '../match/device.js';

export const exported = (device) => exportSave(device.store, 'test');

export async function take(device, text, options) {
  const rounds = await importSave(device.store, 'test', parseSave(text), options);
  await quiet();
  return rounds;
}

export const send = async (from, to) => take(to, await exported(from));

export async function meet(...devices) {
  for (const device of devices.slice(1)) await send(device, devices[0]);
  for (const device of devices.slice(1)) await send(devices[0], device);
}

/** For the length of a test, `Date.now` is `time.now + time.error`. */
export function fakeTime(t) {
  const time = { now: Date.UTC(2026, 5, 15), error: 0 };
  const { now } = Date;
  Date.now = () => time.now + time.error;
  t.after(() => (Date.now = now));
  return time;
}
