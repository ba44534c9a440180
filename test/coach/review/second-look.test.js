import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mergeScores, scoreMovesForVerdict } from '../../../src/coach/review/move-scores.js';
import { analyseGame } from '../../../src/coach/review/review-game.js';
import { isMistake, verdictOnMove } from '../../../src/coach/review/verdicts.js';
import { Position } from '../../../src/engine/index.js';
import { parseTranscript } from '../../../src/engine/notation.js';
import { after } from '../../engine/positions.js';
import { GAMES } from '../../support/games.js';

const [EARLY, LATE] = [20, 32].map((count) => after(GAMES.G.slice(0, 2 * count)));

/** At first each legal move looks `step` worse than the one before. In depth the first leads any other by `deepLoss`. */
function searchesWith({ step, deepLoss, exact = false }) {
  const movesOf = (position) => Position.parse(position).legalMoves();
  const searches = {
    deepSearches: 0,
    scoreMoves: async (position) => movesOf(position).map((move, index) => ({ move, score: 0 - index * step, exact })),
    async searchDeeply(position, { move }) {
      searches.deepSearches++;
      const best = { move: movesOf(position)[0], score: -10, exact: false };
      return move === best.move ? [best] : [best, { move, score: -10 - deepLoss, exact: false }];
    },
    bestLine: async () => [],
  };
  return searches;
}

async function judgeSecondMove(position, settings) {
  const searches = searchesWith(settings);
  const square = position.legalMoves()[1];
  const verdict = verdictOnMove(await scoreMovesForVerdict(searches, position, square), square);
  return { loss: verdict.loss, mistake: isMistake(verdict), deepSearches: searches.deepSearches };
}

test('an estimate is a mistake only if the deeper search says so', async () => {
  for (const position of [EARLY, LATE]) {
    const judge = (deepLoss) => judgeSecondMove(position, { step: 9, deepLoss });
    assert.deepEqual(await judge(1), { loss: 1, mistake: false, deepSearches: 1 });
    assert.deepEqual(await judge(-3), { loss: 0, mistake: false, deepSearches: 1 });
    assert.deepEqual(await judge(5), { loss: 5, mistake: true, deepSearches: 1 });
  }
});

test('a move that looks good is searched again only late in the game, and an exact one never', async () => {
  const looksGood = { step: 1, deepLoss: 6 };
  assert.deepEqual(await judgeSecondMove(EARLY, looksGood), { loss: 1, mistake: false, deepSearches: 0 });
  assert.deepEqual(await judgeSecondMove(LATE, looksGood), { loss: 6, mistake: true, deepSearches: 1 });
  const exact = { step: 4, deepLoss: 0, exact: true };
  assert.deepEqual(await judgeSecondMove(LATE, exact), { loss: 4, mistake: true, deepSearches: 0 });
});

test('moves that were not searched again stay behind the best, and mirror images stay equal', () => {
  const estimates = (moves, scores) => scores.map((score, index) => ({ move: moves[index], score, exact: false }));
  const [a, b, c] = EARLY.legalMoves();
  const merged = mergeScores(EARLY, estimates([a, b, c], [5, 4, 1]), estimates([b], [-6]));
  assert.deepEqual(merged, estimates([b, a, c], [-6, -6, -10]));

  const openings = Position.start.legalMoves();
  const twins = mergeScores(Position.start, estimates(openings, [0, 0, 0, 0]), estimates(openings.slice(2), [2, -3]));
  assert.deepEqual(new Set(twins.map(({ score }) => score)), new Set([2]));
});

test('random opening moves get no verdict, and do not count for accuracy', async () => {
  const game = { start: Position.start, moves: parseTranscript(GAMES.G.slice(0, 20)) };
  const reviewOf = async (randomMoves) =>
    (await analyseGame(searchesWith({ step: 9, deepLoss: 9 }), { ...game, randomMoves })).review;
  const [chosen, dealt] = [await reviewOf(0), await reviewOf(8)];
  assert.ok(chosen.moves.slice(0, 8).some(({ mistake }) => mistake));
  for (const { square, best, loss, mistake, random } of dealt.moves.slice(0, 8))
    assert.deepEqual({ best, loss, mistake, random }, { best: square, loss: 0, mistake: false, random: true });
  assert.deepEqual(dealt.moves.slice(8), chosen.moves.slice(8));
  assert.deepEqual(
    dealt.accuracy,
    (
      await analyseGame(searchesWith({ step: 9, deepLoss: 9 }), {
        start: after(GAMES.G.slice(0, 16)),
        moves: game.moves.slice(8),
      })
    ).review.accuracy,
  );
});
