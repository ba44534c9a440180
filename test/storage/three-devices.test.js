import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pickRandom, seededRandomInt } from '../../src/engine/random.ts';
import { storePluginEntries } from '../../src/match/round-edits.ts';
import { Device } from '../match/device.js';
import { hostWallet } from '../match/host-wallet.js';
import { GAMES } from '../support/games.js';
import { exported, fakeTime, meet, take } from './devices.js';

const STORIES = Number(process.env.STORIES ?? 60);
const STEPS = 40;
const DAY = 86_400_000;
/** Short games, won by black and by white. From the start, a round can be taken to either end. */
const ENDINGS = [GAMES.D, GAMES.E];
const PRIZES = { easy: 5, hard: 25 };
const MODES = Object.keys(PRIZES);

/** What the players did, and what each had seen by then. It reads events, and never a save. */
class Expected {
  /** `{ id, mode, isWin, isUndone }` for each time that a round ended. */
  ends = [];
  /** By round id: the most moves and Undos behind any copy, the transcripts that had as many, and the latest Restart. */
  rounds = new Map();

  /** `known` is what one device has seen: `ends`, and the `changes` behind its copy of each round. */
  note(known, events, before) {
    for (const { type, round, isPersons, retracted, restarted } of events) {
      if (restarted && known.changes[before.id])
        this.#round(before).restartedAt = Math.max(this.#round(before).restartedAt, this.#next(known, before));
      if (isPersons || type === 'undo') known.changes[round.id] = this.#next(known, round);
      if (type === 'move' || type === 'undo') this.#noteCopy(round, known.changes[round.id] ?? 0);
      if (retracted) for (const end of known.ends) end.isUndone ||= end.id === round.id;
      if (type === 'end') {
        const end = { id: round.id, mode: round.mode, isWin: round.result === round.human, isUndone: false };
        this.ends.push(end);
        known.ends.push(end);
      }
    }
  }

  /** The rounds that must count, as won or as lost. */
  results(mode, isWin) {
    const standing = this.ends.filter((end) => end.mode === mode && !end.isUndone);
    const won = new Set(standing.filter((end) => end.isWin).map(({ id }) => id));
    return isWin ? won : new Set(standing.map(({ id }) => id).filter((id) => !won.has(id)));
  }

  #next = (known, { id }) => (known.changes[id] ?? 0) + 1;

  #round({ id }) {
    if (!this.rounds.has(id)) this.rounds.set(id, { changes: 0, transcripts: [], restartedAt: 0 });
    return this.rounds.get(id);
  }

  #noteCopy(round, changes) {
    const seen = this.#round(round);
    if (changes > seen.changes) Object.assign(seen, { changes, transcripts: [] });
    if (changes === seen.changes) seen.transcripts.push(round.transcript);
  }
}

function learn(known, other) {
  known.ends.push(...other.ends.filter((end) => !known.ends.includes(end)));
  for (const [id, count] of Object.entries(other.changes)) known.changes[id] = Math.max(known.changes[id] ?? 0, count);
}

/** Plays towards one of the endings, if the round can still reach one. */
async function play({ device, tab }, turns, roll) {
  const open = ENDINGS.filter((game) => game.startsWith(tab.transcript));
  if (!open.length || tab.round.result) return tab.do('help', 'restart');
  device.script = pickRandom(open, roll);
  for (let turn = 0; turn < turns && !tab.round.result; turn++) {
    await tab.do('play', device.script.slice(tab.transcript.length).slice(0, 2));
  }
}

const ACTIONS = [
  (player, roll) => play(player, 1, roll),
  (player, roll) => play(player, 2, roll),
  (player, roll) => play(player, 5, roll),
  ({ tab }, roll) => tab.do('help', pickRandom(['undo', 'undo', 'restart'], roll)),
  ({ tab }, roll) => tab.do('start', pickRandom(MODES, roll)),
  ({ tab }, roll) =>
    tab.session.stack.commit((save) => storePluginEntries(save, [{ id: `${roll(3)}`, value: roll(4) || null }])),
];

function checkRounds(saved, expected, totals) {
  for (const [id, { changes, transcripts, restartedAt }] of expected.rounds) {
    const ends = expected.ends.filter((end) => end.id === id);
    const kept = saved.find((round) => round.id === id);
    if (ends.some((end) => !end.isUndone)) {
      assert.ok(!kept || ENDINGS.includes(kept.transcript) || kept.transcript.length > 20, 'a finished round reopened');
    } else if (ends.length) {
      assert.ok(kept || restartedAt, 'an undone loss vanished');
    } else if (changes > restartedAt) {
      assert.ok(
        transcripts.some((moves) => kept?.transcript.startsWith(moves)),
        'the furthest copy vanished',
      );
      totals.unfinished++;
    } else if (changes) {
      assert.equal(kept, undefined, 'a restarted round came back');
      totals.restarted++;
    }
  }
}

async function runStory(seed, time, totals) {
  const roll = seededRandomInt(seed);
  const wallet = hostWallet(1000);
  const expected = new Expected();
  const exports = [];
  const players = [];
  for (const before of [0, 2, 2]) {
    const device = new Device({ records: { easy: { won: before } } });
    const tab = await device.open(pickRandom(MODES, roll), { wallet });
    players.push({
      device,
      tab,
      known: { ends: [], changes: {} },
      error: pickRandom([0, 0, 400 * DAY, -400 * DAY], roll),
    });
  }

  for (let step = 0; step < STEPS; step++) {
    const player = pickRandom(players, roll);
    const { device, tab, known } = player;
    time.now += roll(2) * roll(DAY);
    time.error = player.error;
    // So that the computer opens as one of the endings does.
    if (!tab.round?.transcript || tab.round.result) device.script = pickRandom(ENDINGS, roll);
    if (!tab.round) await tab.do('start', pickRandom(MODES, roll));
    if (roll(2) || !exports.length) {
      const before = tab.round;
      tab.events = [];
      await pickRandom(ACTIONS, roll)(player, roll);
      expected.note(known, tab.events, before);
      exports.push({ text: await exported(device), known: { ends: [...known.ends], changes: { ...known.changes } } });
    } else {
      const calls = wallet.calls.length;
      const incoming = roll(2) ? exports.at(-1) : pickRandom(exports, roll);
      await take(device, incoming.text);
      learn(known, incoming.known);
      assert.equal(wallet.calls.length, calls, 'an import called the wallet');
    }
  }

  const devices = players.map(({ device }) => device);
  await meet(...devices);
  const agreed = await exported(devices[0]);
  for (const device of devices) assert.equal(await exported(device), agreed, 'the devices differ');

  for (const { text } of [{ text: agreed }, pickRandom(exports, roll)]) {
    await take(devices[0], text);
    checkRounds(devices[0].save.rounds, expected, totals);
    for (const mode of MODES) {
      const [won, lost] = [true, false].map((isWin) => expected.results(mode, isWin).size);
      assert.deepEqual(devices[0].records[mode], { won: won + (mode === 'easy' ? 4 : 0), drawn: 0, lost });
    }
  }
  const prizes = MODES.reduce((sum, mode) => sum + expected.results(mode, true).size * PRIZES[mode], 0);
  const fees = wallet.calls.filter(({ method }) => method === 'spend').reduce((sum, { amount }) => sum + amount, 0);
  assert.equal(wallet.coins, 1000 + prizes - fees);
  totals.undone += expected.ends.filter(({ isUndone }) => isUndone).length;
  totals.finishedTwice += expected.ends.length - new Set(expected.ends.map(({ id }) => id)).size;
  totals.claimedAgain += wallet.calls.length - wallet.done.size;
}

test('three devices with wrong clocks converge, and lose or double no result, round or prize', async (t) => {
  const time = fakeTime(t);
  const totals = { unfinished: 0, restarted: 0, undone: 0, finishedTwice: 0, claimedAgain: 0 };
  for (let seed = 0; seed < STORIES; seed++) {
    await runStory(seed, time, totals).catch((cause) =>
      Promise.reject(new Error(`Seed ${seed}: ${cause.message}`, { cause })),
    );
  }
  t.diagnostic(JSON.stringify(totals));
  for (const [what, times] of Object.entries(totals)) assert.ok(times > 0, `"${what}" never happened`);
});
