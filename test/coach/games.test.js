// The rounds that My games keeps, through real play on devices without a DOM.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { currentStreak, puzzleStatusOn } from '../../src/coach/daily/puzzle-log.ts';
import { gamesToPgn } from '../../src/coach/games/export.ts';
import {
  readFinishedGames,
  recordAccuracies,
  recordFinishedGame,
  winLossOrDraw,
} from '../../src/coach/games/game-list.ts';
import { describeGameResult, ENGLISH, myGamesMenuEntry } from '../../src/coach/games/words.ts';
import { storeReview } from '../../src/coach/habit/store-review.ts';
import { parseGames } from '../../src/files/index.ts';
import { createTranslator } from '../../src/i18n/translator.ts';
import { Device, DRAW, savedRound, upTo } from '../match/device.js';
import { exported, fakeTime, meet, take } from '../storage/devices.js';
import { GAMES } from '../support/games.js';
import { keepRounds } from '../support/kept-games.js';

const plugin = { onResult: (round) => [recordFinishedGame(round)] };
const translate = (english) => createTranslator(english, () => ({ lang: 'en' }));
const ids = ({ save }) => readFinishedGames(save).map(({ id }) => id);
const results = ({ save }) => readFinishedGames(save).map((game) => `${game.mode} ${winLossOrDraw(game)}`);

/** Plays black's part of a game. */
async function play(device, mode, script, options) {
  const tab = await device.open(undefined, { plugin, ...options });
  device.script = script;
  await tab.do('start', mode);
  await tab.follow(script);
  return tab;
}

const review = (tab) =>
  storeReview(
    (decide) => tab.do('write', decide),
    (game) => game.transcript === tab.transcript,
    [],
  );

test('finished rounds are listed newest first, even after the clock is set back, and practice is not', async (t) => {
  const time = fakeTime(t);
  const device = new Device();
  await play(device, 'easy', GAMES.D);
  time.error = -1e9;
  await play(device, 'hard', GAMES.D);
  await play(device, 'two-players', DRAW);
  await play(device, 'medium', GAMES.D, { practice: { moves: '' } });
  assert.deepEqual(results(device), ['two-players drawn', 'hard lost', 'easy won']);
  const [, lost, won] = readFinishedGames(device.save);
  const { black, white } = won;
  assert.deepEqual(
    [lost, won].map((game) => describeGameResult(translate(ENGLISH), game)),
    [`Lost ${white}–${black}`, `Won ${black}–${white}`],
  );
});

test('an undone loss leaves the list, on other devices too, and is listed once when finished again', async () => {
  const [phone, laptop] = [new Device(), new Device()];
  const tab = await play(phone, 'easy', GAMES.G);
  await meet(phone, laptop);
  assert.deepEqual(results(laptop), ['easy lost']);
  await tab.do('help', 'undo');
  await meet(phone, laptop);
  assert.deepEqual([results(phone), results(laptop)], [[], []]);
  await tab.follow(GAMES.G);
  assert.deepEqual(results(phone), ['easy lost']);
});

test('one round finished on two devices is listed once', async () => {
  const rounds = { easy: savedRound(upTo(GAMES.G, 50)) };
  const devices = [new Device({ rounds }), new Device({ rounds })];
  for (const device of devices) await play(device, 'easy', GAMES.G);
  await meet(...devices);
  assert.deepEqual(devices.map(ids), [['saved'], ['saved']]);
});

test('a review on either device gives the game its accuracy on both, and the menu shows it', async () => {
  const [phone, laptop] = [new Device(), new Device()];
  const note = ({ save }) => myGamesMenuEntry({ save, translate }).note;
  assert.equal(note(phone), 'Look back and improve');
  await play(phone, 'easy', GAMES.D);
  await meet(phone, laptop);
  assert.equal(note(laptop), '1 round to review');
  const tab = await laptop.open('easy');
  assert.deepEqual([await review(tab), await review(tab)], [true, false]);
  await meet(phone, laptop);
  assert.deepEqual([note(phone), ids(phone).length], ['Latest accuracy 100', 1]);
});

test('the last 200 are listed and 250 stored, which an older copy cannot add to', async () => {
  const device = new Device();
  const tab = await device.open();
  const keep = (from, to) => tab.session.stack.commit((save) => keepRounds(save, from, to));
  await keep(0, 200);
  const older = await exported(device);
  await keep(200, 280);
  await take(device, older);
  const latest = Array.from({ length: 200 }, (_, index) => `round ${279 - index}`);
  assert.deepEqual(ids(device), latest);
  await (await play(device, 'easy', GAMES.G)).do('help', 'undo');
  assert.deepEqual(ids(device), latest);
  assert.equal(Object.keys(device.save.history.entries).length, 250);
});

test('one round lost on one device and won on another is listed as won', async () => {
  const rounds = { easy: savedRound('e6f4') };
  const devices = [new Device({ rounds }), new Device({ rounds })];
  await play(devices[0], 'easy', GAMES.D);
  await play(devices[1], 'easy', GAMES.G);
  await meet(...devices);
  assert.deepEqual(devices.map(results), [['easy won'], ['easy won']]);
});

test('a damaged entry is left out', async () => {
  const device = new Device();
  const tab = await play(device, 'easy', GAMES.D);
  const [[id, { value }]] = Object.entries(device.save.history.entries);
  for (const damage of [{ date: '2027-13-45' }, { accuracy: '<b>' }, { transcript: 5 }, { level: 99 }, { human: 1 }]) {
    await tab.do('write', () => ({
      entries: [
        { id, value: { ...value, ...damage } },
        { id: 'puzzle:solved:soon', value: true },
      ],
    }));
    assert.deepEqual([ids(device), currentStreak(device.save, '2027-03-01')], [[], 0]);
  }
});

test('a stored export opens with its games, its streak and its Show me', async () => {
  const device = new Device();
  await take(device, readFileSync(new URL('../fixtures/export-learning.json', import.meta.url), 'utf8'));
  const games = readFinishedGames(device.save).map(({ mode, level, date, accuracy }) => [mode, level, date, accuracy]);
  assert.deepEqual(games, [
    ['rival', 7, '2027-03-03', 67],
    ['two-players', undefined, '2027-03-03', undefined],
    ['hard', undefined, '2027-03-02', 62],
    ['rival', 7, '2027-03-02', undefined],
  ]);
  assert.deepEqual([currentStreak(device.save, '2027-03-03'), puzzleStatusOn(device.save, '2027-03-03')], [2, 'shown']);
});

test('a reviewed round between two people keeps both accuracies, once', async (t) => {
  fakeTime(t);
  const device = new Device();
  const tab = await play(device, 'two-players', DRAW);
  const note = () => tab.do('write', (save) => recordAccuracies(save, () => true, { black: 80, white: 55 }));
  assert.deepEqual([await note(), await note()], [true, false]);
  assert.deepEqual(readFinishedGames(device.save)[0].accuracies, { black: 80, white: 55 });
});

test('all games are saved as one PGN text that reads back, the oldest first', () => {
  const games = [
    { transcript: GAMES.D, date: '2026-03-02', mode: 'hard' },
    { transcript: GAMES.G, date: '2026-03-01', mode: 'easy' },
  ];
  const read = parseGames(gamesToPgn(games, ({ mode }, side) => (side === 'black' ? 'You' : mode)));
  assert.deepEqual(
    read.map(({ moves, black, white, date }) => [moves.join(''), black, white, date]),
    [
      [GAMES.G, 'You', 'easy', '2026.03.01'],
      [GAMES.D, 'You', 'hard', '2026.03.02'],
    ],
  );
});
