// Devices whose saves meet, each with a clock of its own.
import { exportSave, importSave } from '../../src/match/transfer.ts';
import { parseSave } from '../../src/storage/save-text.ts';
import { quiet } from '../match/device.js';

export const exported = (device) => exportSave(device.store, 'test');

export async function take(device, text, options) {
  await importSave(device.store, 'test', parseSave(text), options);
  await quiet();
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

const pick = (from, ...names) => Object.fromEntries(names.map((name) => [name, from[name]]));

/** Edits `game:` as the first release does: it reads and writes that key alone, without what it does not know. */
export function asFirstRelease(device, edit) {
  const { records, rounds, payments, ...rest } = structuredClone(device.read('game:test'));
  const ROUND = ['id', 'seed', 'human', 'transcript', 'hints', 'computerOpened', 'reviewed'];
  const save = {
    ...pick(rest, 'version', 'computerOpens', 'roundsBegun'),
    records: pick(records, 'easy', 'medium', 'hard', 'master', 'two-players'),
    rounds: Object.fromEntries(Object.entries(rounds).map(([mode, round]) => [mode, pick(round, ...ROUND)])),
    payments: payments.map((payment) => pick(payment, 'id', 'amount', 'reason', 'hosted', 'cancelled')),
  };
  edit(save);
  device.write('game:test', save);
  return quiet();
}
