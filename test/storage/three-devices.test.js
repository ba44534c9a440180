import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pick, seededDice } from '../../src/engine/random.ts';
import { entriesOf, writeEntries } from '../../src/storage/entries.ts';
import { Device } from '../match/device.js';
import { hostWallet } from '../match/host-wallet.js';
import { GAMES } from '../support/games.js';
import { exported, fakeTime, meet, take } from './devices.js';

const STORIES = 40;
const STEPS = 40;
const DAY = 86_400_000;
/** Short games, won by black and by white. From the start, a round can be taken to either end. */
const ENDINGS = [GAMES.D, GAMES.E];
const PRIZES = { easy: 5, hard: 25 };
const MODES = Object.keys(PRIZES);

/** What the players saw happen, which the merged records are checked against. */
class Witness {
  /** By round id: its mode, whether it was ever won, and whether it was ever lost or had a loss undone. */
  rounds = new Map();

  onEvents(events) {
    for (const { type, round, retracted } of events) {
      if (type !== 'end' && !retracted) continue;
      const seen = this.rounds.get(round.id) ?? { mode: round.mode };
      if (type === 'undo') seen.undone = true;
      else seen[round.result === round.human ? 'won' : 'lost'] = true;
      this.rounds.set(round.id, seen);
    }
  }

  count(mode, holds) {
    return [...this.rounds.values()].filter((seen) => seen.mode === mode && holds(seen)).length;
  }
}

async function runStory(seed, time, totals) {
  const roll = seededDice(seed);
  const wallet = hostWallet(1000);
  const witness = new Witness();
  const texts = [];
  const players = [];
  for (const before of [0, 2, 2]) {
    const device = new Device({ records: { easy: { won: before } } });
    const tab = await device.open(pick(MODES, roll), { wallet });
    players.push({ device, tab, error: pick([0, 0, 400 * DAY, -400 * DAY], roll) });
  }

  /** Plays towards one of the endings, if the round can still reach one. */
  async function play({ device, tab }, turns) {
    const open = ENDINGS.filter((game) => game.startsWith(tab.transcript));
    if (!open.length || tab.round.result) return tab.do('help', 'restart');
    device.script = pick(open, roll);
    for (let turn = 0; turn < turns && !tab.round.result; turn++) {
      await tab.do('play', device.script.slice(tab.transcript.length).slice(0, 2));
    }
  }
  const PLAYS = [
    (player) => play(player, 1),
    (player) => play(player, 5),
    (player) => play(player, 5),
    ({ tab }) => tab.do('help', pick(['undo', 'undo', 'restart'], roll)),
    ({ tab }) => tab.do('start', pick(MODES, roll)),
    ({ tab }) => tab.session.scene.commit((save) => writeEntries(save, { [roll(3)]: roll(4) || null })),
  ];

  for (let step = 0; step < STEPS; step++) {
    const player = pick(players, roll);
    const { device, tab } = player;
    time.now += roll(2) * roll(DAY);
    time.error = player.error;
    // So that the computer opens as one of the endings does.
    if (!tab.transcript || tab.round.result) device.script = pick(ENDINGS, roll);
    if (roll(3) || !texts.length) {
      tab.events = [];
      await pick(PLAYS, roll)(player);
      witness.onEvents(tab.events);
      texts.push(await exported(device));
    } else {
      const calls = wallet.calls.length;
      await take(device, roll(2) ? texts.at(-1) : pick(texts, roll));
      assert.equal(wallet.calls.length, calls, `seed ${seed}: an import called the wallet`);
    }
  }

  const devices = players.map(({ device }) => device);
  await meet(...devices);
  const agreed = await exported(devices[0]);
  for (const device of devices) {
    await take(device, pick(texts, roll));
    assert.equal(await exported(device), agreed, `seed ${seed}`);
    assert.deepEqual(
      [device.save.records, entriesOf(device.save)],
      [devices[0].save.records, entriesOf(devices[0].save)],
    );
  }

  let prizes = 0;
  for (const mode of MODES) {
    const { won, lost } = devices[0].save.records[mode];
    const wins = witness.count(mode, (seen) => seen.won);
    const sure = witness.count(mode, (seen) => !seen.won && !seen.undone);
    const undone = witness.count(mode, (seen) => !seen.won && seen.undone);
    assert.equal(won, wins + (mode === 'easy' ? 4 : 0), `seed ${seed}`);
    assert.ok(lost >= sure && lost <= sure + undone, `seed ${seed}: ${lost} losses`);
    prizes += wins * PRIZES[mode];
    totals.won += wins;
    totals.lost += sure;
    totals.undone += undone;
    totals.wonAndLost += witness.count(mode, (seen) => seen.won && seen.lost);
  }
  const fees = wallet.calls.filter(({ method }) => method === 'spend').reduce((sum, { amount }) => sum + amount, 0);
  assert.equal(wallet.coins, 1000 + prizes - fees, `seed ${seed}`);
  totals.claimedAgain += wallet.calls.length - wallet.done.size;
}

test('three devices that swap saves in any order agree, count each result once, and are paid once', async (t) => {
  const time = fakeTime(t);
  const totals = { won: 0, lost: 0, undone: 0, wonAndLost: 0, claimedAgain: 0 };
  for (let seed = 0; seed < STORIES; seed++) await runStory(seed, time, totals);
  t.diagnostic(JSON.stringify(totals));
  for (const [what, times] of Object.entries(totals)) assert.ok(times > 0, `"${what}" never happened`);
});
