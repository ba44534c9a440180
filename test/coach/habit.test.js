import assert from 'node:assert/strict';
import { test } from 'node:test';
import { kernelBytes } from '../../scripts/build/kernel.mjs';
import { readFinishedGames, recordFinishedGame } from '../../src/coach/games/game-list.ts';
import { costliestHabit } from '../../src/coach/habit/habit.ts';
import { habitOfGames, reviewNextGame } from '../../src/coach/habit/own-moves.ts';
import { gamesToReview, mistakeTallyWrite, recentGames } from '../../src/coach/habit/recent-games.ts';
import { habitTrendOf } from '../../src/coach/habit/trend.ts';
import { dueMistakes } from '../../src/coach/practice/schedule.ts';
import { analyseGame } from '../../src/coach/review/review-game.ts';
import { Searcher } from '../../src/coach/search/searcher.ts';
import { parseTranscript } from '../../src/engine/notation.ts';
import { Position } from '../../src/engine/position.ts';
import { storePluginEntries } from '../../src/match/round-edits.ts';
import { logRound } from '../../src/storage/results.ts';
import { Device } from '../match/device.js';
import { GAMES } from '../support/games.js';
import { keepRounds } from '../support/kept-games.js';

const { wasm, weights } = await kernelBytes();
const searcher = await Searcher.load(wasm, weights);
const { signal } = new AbortController();

/** White is wiped out in nine moves. */
const SHORT = { start: Position.start, moves: parseTranscript(GAMES.D), side: 'white' };

const count = (times, cost, stake) => ({ times, cost, stake });
const games = (length, tally) => Array.from({ length }, () => tally);

test('a habit is judged against how often its idea was at stake, and needs enough to go on', () => {
  const tally = { 'few-replies': count(3, 24, 60), 'take-corners': count(2, 20, 22) };
  assert.deepEqual(costliestHabit(games(5, tally)), { idea: 'take-corners', times: 10 });
  assert.equal(costliestHabit(games(2, tally)), null);
  assert.equal(costliestHabit([{ 'take-corners': count(3, 36, 36) }, ...games(4, {})]), null);
  assert.equal(costliestHabit(games(5, { 'guard-corners': count(1, 6, 60) })), null);
});

test('the habit is of the last five games, and its trend needs five before them', () => {
  const { save } = new Device();
  const note = (times) =>
    storePluginEntries(
      save,
      recentGames(save).map((game, index) => mistakeTallyWrite(game, { 'quiet-moves': count(times(index), 30, 10) })),
    );
  keepRounds(save, 0, 9);
  note(() => 2);
  assert.deepEqual(habitTrendOf(save), { idea: 'quiet-moves', times: 10, games: 5, before: undefined });
  keepRounds(save, 9, 12);
  note((index) => (index < 5 ? 1 : 3));
  assert.deepEqual(habitTrendOf(save), { idea: 'quiet-moves', times: 5, games: 5, before: 15 });
  note(() => 'damaged');
  assert.equal(habitTrendOf(save), undefined);
});

test('a finished round is reviewed once, as its whole review would, and a damaged one holds up no other', async () => {
  const { save } = new Device();
  for (const [id, damage] of Object.entries({ damaged: { transcript: 'a1' }, whole: {} })) {
    save.history.logs = logRound(save.history.logs, save.device, id, { outcome: 'easy lost' });
    const entry = recordFinishedGame({ id, mode: 'easy', human: 'white', transcript: GAMES.D });
    storePluginEntries(save, [{ ...entry, value: { ...entry.value, ...damage } }]);
  }
  let writes = 0;
  const write = async (decide) => storePluginEntries(save, decide(save).entries) && writes++;
  for (let call = 0; call < 2; call++) await reviewNextGame(searcher, gamesToReview(save), write, signal);

  const { review } = await analyseGame(searcher, SHORT);
  const explained = review.moves.filter(({ side, reason }) => side === 'white' && reason);
  assert.deepEqual([writes, readFinishedGames(save)[0].accuracy], [1, review.accuracy.white]);
  assert.ok(explained.length);
  assert.deepEqual(
    dueMistakes(save, '2999-01-01')
      .map(({ played }) => played.slice(0, 2))
      .sort(),
    explained.map(({ square }) => square).sort(),
  );
  assert.deepEqual(dueMistakes(save, readFinishedGames(save)[0].date), []);
});

test('findHabit says nothing of one game, refuses what is no list of games with a side, and can be aborted', async () => {
  assert.equal(await habitOfGames(searcher, [SHORT]), null);
  for (const bad of [null, SHORT, [null], [{ ...SHORT, side: 'red' }], [{ ...SHORT, moves: ['a1'] }]])
    await assert.rejects(habitOfGames(searcher, bad), RangeError);
  await assert.rejects(habitOfGames(searcher, [SHORT], AbortSignal.abort()), { name: 'AbortError' });
});
