// The Rival and the coach's menu on a host's page, with the real coach.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { replayTranscript } from '../../src/engine/replay.js';
import { host } from '../support/browser.js';
import {
  button,
  eventsOf,
  gameShows,
  nook,
  playTurn,
  recordsOf,
  reload,
  saveOf,
  sees,
  showsCoins,
  stateOf,
  timesSpoken,
  upTo,
} from '../support/game-page.js';
import { GAMES } from '../support/games.js';
import { LANGUAGES } from '../support/languages.js';

const COACH = '<script type="module" src="reversi-coach.js"></script>';
const progressOf = (page) => page.evaluate(() => window.game.progress);

const atLevel = (level, transcript = '') => ({
  'more:': { rounds: { rival: { id: 'saved', seed: 1, human: 'black', transcript, level } } },
  'history:': { entries: { 'rival:rung': { value: { level, from: level - 1, steps: 9 }, stamp: 1 } } },
});

test('a win is shown, spoken, paid and kept, and the next round is a level up', async (t) => {
  const page = await host(t, COACH + nook('coach'), { saved: atLevel(7, upTo(GAMES.D, 8)) });
  await button(page, 'Play the computer').press('Enter');
  await page.getByRole('button', { name: /^Rival.*Continue.*Up 1 · Your best is 7.*Level 7.*17 coins/ }).press('Enter');
  await page.locator('#c5').click();
  await showsCoins(page, 47);
  await timesSpoken(page, 'You go up from level 7 to 8. Your best is level 8. The Play level 8 button');
  await reload(page);
  assert.deepEqual(await progressOf(page), { rivalLevel: 8, rivalBest: 8, streak: 0, lessons: [] });
  assert.deepEqual((await recordsOf(page)).rival, { won: 1, drawn: 0, lost: 0 });
  await page.evaluate(() => window.game.resume('rival'));
  await button(page, 'Play level 8').click();
  await sees(page, 'Rival, level 8');
});

test('its moves are those of rivalMove, and its hints the coach’s', async (t) => {
  const page = await host(t, COACH + nook('coach mode="rival"'), { saved: atLevel(12) });
  for (let turns = 0; turns < 3; turns++) await playTurn(page);
  await page.evaluate(() => window.game.hint());
  await sees(page, 'The star marks a good move.');
  const { transcript, hint } = await stateOf(page);
  const [{ roundSeed }] = await eventsOf(page, 'start');
  const positions = replayTranscript(transcript).map(({ before }) => String(before));
  const asked = await page.evaluate(
    async ([positions, seed]) => {
      const { reviewGame, rivalMove, scoreMoves } = await import('./reversi-coach.js');
      const refusal = (...values) => rivalMove(positions[0], ...values).catch(String);
      const start = window.game.state.position;
      // A mistake gets the review's deeper search, which is also the hint's.
      const worst = (await scoreMoves(start)).at(-1).move;
      return {
        moves: await Promise.all(positions.map((position) => rivalMove(position, 12, seed))),
        best: (await reviewGame({ start, moves: [worst] })).moves[0].best,
        refusals: [await refusal(21, 1), await refusal(3, 0.5)],
      };
    },
    [positions, roundSeed],
  );
  const replies = (moves) => moves.filter((_, index) => index % 2);
  assert.deepEqual([replies(asked.moves), asked.best], [replies(transcript.match(/../g)), hint]);
  assert.match(asked.refusals.join(), /RangeError: 21 is not a level.*RangeError: 0.5 is not a seed/);
});

test('the suggestion on an end card starts a round against it', async (t) => {
  const earlier = { 'rival:latest': { value: [{ id: 'earlier', mode: 'easy', isOneSided: true }], stamp: 1 } };
  const results = { earlier: { value: 'easy won', stamp: 1 } };
  const saved = { 'game:': saveOf({ easy: upTo(GAMES.D, 8) }), 'history:': { results, entries: earlier } };
  const page = await host(t, COACH + nook('coach mode="easy"'), { saved });
  await page.locator('#c5').click();
  await timesSpoken(page, 'try the Rival');
  await button(page, 'Try next Rival').click();
  await gameShows(page, { mode: 'rival' });
});

test('a tag without the coach has no trace of it', async (t) => {
  const page = await host(t, COACH + nook(''), { saved: atLevel(7) });
  assert.deepEqual(Object.keys(await recordsOf(page)), ['easy', 'medium', 'hard', 'master', 'two-players']);
  assert.deepEqual(await progressOf(page), { rivalLevel: 0, rivalBest: 0, streak: 0, lessons: [] });
  assert.equal(await page.locator('[part~=mode]').count(), 4);
});

test('in each language the menu and its opponents fit a phone', async (t) => {
  const tagsIn = (lang) => [
    nook(`coach lang="${lang}" style="width: 390px; height: 720px"`),
    nook(`coach lang="${lang}" style="width: 390px; height: 720px" storage-key="newcomer"`),
    nook(`coach lang="${lang}" style="width: 320px; height: 760px"`),
  ];
  const locales = LANGUAGES.map((lang) => `<script type="module" src="locales/${lang}.js"></script>`);
  const tags = ['en', ...LANGUAGES].flatMap(tagsIn);
  const page = await host(t, [COACH, ...locales, ...tags].join(''), { saved: atLevel(12, 'f5d6') });
  const scrolled = () =>
    page.locator('.scroller').evaluateAll((all) => all.map((box) => box.scrollHeight - box.clientHeight));
  assert.deepEqual(await scrolled(), Array(tags.length).fill(0));
  await page
    .locator('reversi-game')
    .evaluateAll((all) => Promise.all(all.map((game) => game.showScreens([{ name: 'menu' }, { name: 'opponents' }]))));
  assert.equal(await button(page, 'ライバル').count(), 3);
  assert.deepEqual(await scrolled(), Array(tags.length).fill(0));
});
