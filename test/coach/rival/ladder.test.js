// The Rival's level, prizes and words, through real rounds on a device without a DOM.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rivalWritesForResult } from '../../../src/coach/rival/entries.ts';
import { estimateStartingLevel } from '../../../src/coach/rival/first-level.ts';
import { bestRivalLevel, readLadderStanding } from '../../../src/coach/rival/ladder.ts';
import { describeRival, rivalEndCard } from '../../../src/coach/rival/words.ts';
import { createTranslator } from '../../../src/i18n/translator.ts';
import { Device, DRAW, recordsWith, savedRound, upTo } from '../../match/device.js';
import { hostWallet } from '../../match/host-wallet.js';
import { fakeTime, meet, send } from '../../storage/devices.js';
import { GAMES } from '../../support/games.js';

const plugin = { onResult: rivalWritesForResult };
const viewOf = ({ save }) => ({ save, translate: (english) => createTranslator(english, () => ({ lang: 'en' })) });
const endingOf = (device, { round }) => rivalEndCard(round.saved, viewOf(device));
const standing = ({ save }) => [readLadderStanding(save).level, bestRivalLevel(save)];

/** By outcome, and then by the person's side. */
const SCRIPTS = {
  won: { black: GAMES.D, white: GAMES.E },
  lost: { black: GAMES.E, white: GAMES.D },
  drawn: { black: DRAW, white: DRAW },
  'won narrowly': { black: GAMES.F, white: GAMES.G },
  'lost narrowly': { black: GAMES.G, white: GAMES.F },
};

const open = (device, mode, options) => device.open(mode, { plugin, ...options });

const scriptFor = (device, outcome) =>
  (device.script = SCRIPTS[outcome][device.save.opener.isComputer ? 'white' : 'black']);

async function play(device, tab, outcome, mode = 'rival') {
  scriptFor(device, outcome);
  await tab.do('start', mode);
  await tab.follow(device.script);
}

async function after(outcomes, options) {
  const device = new Device(options);
  const tab = await open(device);
  for (const outcome of outcomes) await play(device, tab, outcome);
  return { device, tab };
}

test('the first results take longer strides, a draw takes none, and the level stays from 1 to 20', async () => {
  const { device, tab } = await after([]);
  const levels = [];
  for (const outcome of ['lost', 'won', 'drawn', 'won', 'lost', 'won', 'won', 'lost', ...Array(15).fill('won')]) {
    await play(device, tab, outcome);
    levels.push(readLadderStanding(device.save).level);
  }
  assert.deepEqual(levels.slice(0, 9), [1, 4, 4, 6, 4, 6, 7, 6, 7]);
  assert.deepEqual(levels.slice(-3), [19, 20, 20]);
  assert.deepEqual(device.records.rival, { won: 19, drawn: 1, lost: 3 });
});

test('a narrow result moves the level by one, even among the first', async () => {
  const { device, tab } = await after([]);
  const levels = [];
  for (const outcome of ['won narrowly', 'won', 'lost narrowly', 'won narrowly']) {
    await play(device, tab, outcome);
    levels.push(readLadderStanding(device.save).level);
  }
  assert.deepEqual(levels, [2, 5, 4, 5]);
});

test('the first level follows from the records', () => {
  const levelFor = (records) => estimateStartingLevel(recordsWith(records));
  const levels = [
    { easy: { won: 9, lost: 3 } },
    { easy: { won: 9 }, medium: { won: 9, lost: 3 }, hard: { lost: 8 } },
    { medium: { won: 9 }, hard: { won: 5, lost: 5 }, master: { lost: 3 } },
  ].map(levelFor);
  assert.ok(levels[0] > 1 && levels[0] + 2 < levels[1] && levels[1] + 4 < levels[2] && levels[2] < 20, String(levels));
  assert.deepEqual([{}, { master: { lost: 4 } }, { master: { won: 5 } }].map(levelFor), [1, 1, 20]);
});

test('a win at level n pays 2n + 3 and a draw n, and the opponent is told the level', async () => {
  const { device, tab } = await after(['won']);
  assert.equal(device.coins, 105);
  await play(device, tab, 'drawn');
  assert.equal(device.coins, 109);
  await play(device, tab, 'won');
  assert.deepEqual([device.coins, new Set(tab.questions.map(({ level }) => level))], [120, new Set([1, 4])]);
});

test('a host’s wallet pays only the amounts that its prizes name, whatever the level', async () => {
  const [device, wallet] = [new Device(), hostWallet(0)];
  const tab = await open(device, undefined, { wallet });
  tab.pricing = { isHosted: true };
  await play(device, tab, 'won');
  tab.pricing = { isHosted: true, prizes: { rival: { win: 2 } } };
  await play(device, tab, 'drawn');
  assert.deepEqual(wallet.calls, []);
  await play(device, tab, 'won');
  assert.deepEqual([wallet.coins, standing(device)], [2, [7, 7]]);
});

const HELPS = {
  'a Hint': (tab) => tab.do('help', 'hint'),
  'an Undo': (tab) => tab.do('help', 'undo'),
  'a paid Restart': (tab) => tab.do('help', 'restart'),
  'a paid Restart and then a free one': (tab) => tab.do('help', 'restart').then(() => tab.do('help', 'restart')),
};

for (const [name, help] of Object.entries(HELPS)) {
  test(`a win after ${name} pays but leaves the level, and the next one moves it`, async () => {
    const device = new Device({ script: GAMES.D });
    const tab = await open(device, 'rival');
    await tab.follow(upTo(GAMES.D, 4));
    assert.ok(await help(tab));
    const { coins } = device;
    await tab.follow(GAMES.D);
    assert.deepEqual([device.coins - coins, standing(device)], [5, [1, 1]]);
    assert.match(endingOf(device, tab).note, /^With help, the level stays/);
    await play(device, tab, 'won');
    assert.deepEqual(standing(device), [4, 4]);
  });
}

test('a free Restart costs no level', async () => {
  const device = new Device({ script: GAMES.D });
  const tab = await open(device, 'rival');
  await tab.follow(upTo(GAMES.D, 2));
  await tab.do('help', 'restart');
  await tab.follow(GAMES.D);
  assert.deepEqual(standing(device), [4, 4]);
});

test('undoing a loss restores the level, and losing again takes it down once', async () => {
  const { device, tab } = await after(['won', 'won']);
  const before = readLadderStanding(device.save);
  await play(device, tab, 'lost');
  assert.deepEqual(endingOf(device, tab), {
    badge: { caption: 'Level down', figure: '7 → 5' },
    note: 'Your best is level 7.',
    spoken: 'You go down from level 7 to 5.',
    nextRound: 'Play level 5',
  });
  assert.equal(describeRival(viewOf(device)).note, 'Down 2 · Your best is 7');
  await tab.do('help', 'undo');
  assert.deepEqual(readLadderStanding(device.save), before);
  await tab.follow(device.script);
  assert.deepEqual([standing(device), device.records.rival.lost], [[5, 7], 1]);
});

test('a round keeps its level through an import, but an untouched one is dealt again', async (t) => {
  const time = fakeTime(t);
  const [begun, untouched] = [new Device({ script: GAMES.D }), new Device()];
  const tabs = [await open(begun, 'rival'), await open(untouched, 'rival')];
  const { device: ahead } = await after(['won', 'won']);
  time.now += 60_000;
  await tabs[0].follow(upTo(GAMES.D, 2));
  await send(ahead, begun);
  assert.equal(describeRival(viewOf(begun)).icon.figure, '7');
  await tabs[0].follow(GAMES.D);
  assert.deepEqual([tabs[0].round.level, tabs[0].round.prize, standing(begun)], [1, 5, [9, 9]]);

  for (let wins = 0; wins < 4; wins++) await play(untouched, tabs[1], 'won', 'hard');
  await tabs[1].do('start', 'rival');
  assert.ok(tabs[1].round.level > 15);
});

test('on an import the level with more steps wins, a draw is no change, and the best is never lowered', async (t) => {
  const time = fakeTime(t);
  const { device: earlier } = await after(['won', 'won', 'won']);
  time.now += 60_000;
  const { device: later } = await after(['won']);
  time.now += 60_000;
  const { device: drawn } = await after(['drawn']);
  await meet(earlier, later, drawn);
  assert.deepEqual([earlier, later, drawn].map(standing), Array(3).fill([9, 9]));
});

test('two one-sided rounds in a row against one other opponent suggest the Rival', async () => {
  const { device, tab } = await after([]);
  const suggests = async (outcome, mode) => {
    await play(device, tab, outcome, mode);
    return endingOf(device, tab)?.leadsTo === 'rival';
  };
  assert.equal(await suggests('won', 'easy'), false);
  assert.equal(await suggests('lost', 'hard'), false);
  await tab.do('help', 'undo');
  await tab.follow(device.script);
  assert.equal(endingOf(device, tab), undefined);
  assert.equal(await suggests('lost', 'hard'), true);
  assert.equal(await suggests('lost narrowly', 'hard'), false);
  assert.equal(await suggests('lost', 'hard'), false);
});

test('practice is at the player’s level or the one asked for, and moves nothing', async () => {
  const { device } = await after(['won']);
  device.script = GAMES.D;
  const own = await open(device, 'rival', { practice: { moves: '' } });
  await own.follow(GAMES.D);
  const asked = await open(device, 'rival', { practice: { moves: '', level: 12 } });
  assert.deepEqual([own.round.level, asked.round.level, standing(device), device.coins], [4, 12, [4, 4], 105]);
});

test('a stored level that makes no sense counts as the first', async () => {
  const rounds = { rival: { ...savedRound('e6f4'), level: 1e9 } };
  const device = new Device({ script: GAMES.D, rounds, entries: { 'rival:rung': { value: { level: '7' } } } });
  const tab = await open(device, 'rival');
  await tab.follow(GAMES.D);
  assert.deepEqual([device.coins, standing(device)], [105, [4, 4]]);
});

test('a first result steps from the level that restored records give, not from the round’s own', async () => {
  const device = new Device({ script: GAMES.D });
  const tab = await open(device, 'rival');
  await tab.follow(upTo(GAMES.D, 2));
  await send(new Device({ records: { hard: { won: 5, lost: 5 } } }), device);
  const { level } = readLadderStanding(device.save);
  await tab.follow(GAMES.D);
  assert.ok(level > 10);
  assert.equal(endingOf(device, tab).badge.figure, `${level} → ${level + 3}`);
});

test('a loss that was won on another device takes no level away', async () => {
  const { device: one, tab } = await after(['won', 'won']);
  one.script = GAMES.G;
  await tab.do('start', 'rival');
  await tab.follow('e6f4');
  const two = new Device({ script: GAMES.D });
  await send(one, two);
  const other = await open(two, 'rival');
  await other.follow(GAMES.D);
  await tab.follow(GAMES.G);
  await tab.do('help', 'undo');
  await tab.follow(GAMES.G);
  await meet(one, two);
  assert.deepEqual([tab.round.result, readLadderStanding(one.save).level], ['black', 7]);
});

test('New device: a restored level 15 and Hard round outlast a first round and a first move', async () => {
  const entries = { 'rival:rung': { value: { level: 15, from: 14, steps: 50 } } };
  const old = new Device({
    entries,
    records: { rival: { won: 32, lost: 18 } },
    rounds: { hard: savedRound(upTo(GAMES.G, 40)) },
  });
  const { device, tab } = await after(['won']);
  device.script = GAMES.E;
  await tab.do('start', 'hard');
  await tab.follow(upTo(GAMES.E, 3));
  assert.equal(await send(old, device), 51);
  assert.deepEqual([readLadderStanding(device.save).level, device.records.rival.won], [15, 33]);
  await tab.follow(GAMES.E);
  device.script = GAMES.G;
  await tab.do('help', 'restart');
  assert.deepEqual([tab.transcript, tab.told('start').at(-1).resumed], [upTo(GAMES.G, 40), true]);
  await tab.follow(GAMES.G);
  assert.deepEqual(device.records.hard, { won: 1, drawn: 0, lost: 1 });
});
