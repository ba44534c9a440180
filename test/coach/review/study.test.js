import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Commentary } from '../../../src/coach/review/commentary.js';
import { turningPoints } from '../../../src/coach/review/mistakes.js';
import { Study } from '../../../src/coach/review/study.js';
import { ENGLISH } from '../../../src/coach/review/texts.js';
import { Position } from '../../../src/engine/index.js';
import { parseTranscript } from '../../../src/engine/notation.js';
import { format } from '../../../src/i18n/text.js';
import { played } from '../../engine/positions.js';
import { GAMES } from '../../support/games.js';
import { analyser, perfectScore } from './analysers.js';

const WHOLE = { start: Position.start, moves: parseTranscript(GAMES.G) };

const english = (key, values) => format(ENGLISH[key], 'en', values);

async function studied(game, analyse) {
  const study = new Study(game, analyse);
  await study.run(new AbortController().signal, () => {});
  return study;
}

test('what is called exact, a win, a draw or a loss is so with perfect play', async () => {
  const claims = new Set();
  for (const start of fc.sample(played(5, 6), { seed: 1, numRuns: 120 })) {
    const moves = [];
    for (let at = start; at.turn; at = at.play(moves.at(-1))) moves.push(at.legalMoves()[0]);
    const study = await studied({ start, moves }, analyser(6));
    const words = new Commentary(english, 'arcade', study, null);
    for (const [index, { side, square, before }] of study.moves.entries()) {
      const scoreOf = (move) => perfectScore(before.play(move), side);
      const outcomeOf = (move) => ['loses', 'draws', 'wins'][Math.sign(scoreOf(move)) + 1];
      const said = words.spoken(index + 1);
      assert.equal(/The (best|only) move/.test(said), scoreOf(square) === perfectScore(before, side), said);
      for (const [, move, outcome] of said.matchAll(/(\w\d) (wins|draws|loses)/g)) {
        claims.add(outcome);
        assert.equal(outcomeOf(move), outcome, said);
      }
      for (const [, best, count] of said.matchAll(/(\w\d) is exactly (\d+)/g)) {
        claims.add('cost');
        assert.equal(scoreOf(best) - scoreOf(square), Number(count), said);
      }
      for (const [, leader, count] of said.matchAll(/Exact: (\w+) ahead by (\d+)/g)) {
        claims.add('lead');
        assert.equal(perfectScore(before.play(square), leader.toLowerCase()), Number(count), said);
      }
    }
  }
  assert.deepEqual([...claims].sort(), ['cost', 'draws', 'lead', 'loses', 'wins']);
});

test('an estimate is never worded as certain', async () => {
  const study = await studied(WHOLE, analyser(5));
  const words = new Commentary(english, 'nook', study, 'black');
  for (let number = 0; number < 55; number++) {
    assert.match(words.spoken(number), /Estimate: /);
    assert.doesNotMatch(words.spoken(number), /exact|best play|[{}]/i);
  }
  assert.match(words.spoken(56), /Exact: /);
  assert.match(words.spoken(59), /Final score: You 30, Computer 33\.$/);
});

test('scores that swing with the depth and the side to move invent no mistakes', async () => {
  // Every move is as good as any other, but whoever is to move seems far ahead. This game has no pass.
  const game = { start: Position.start, moves: WHOLE.moves.slice(0, 20) };
  const study = await studied(game, async (text, { depth }) => ({
    move: Position.parse(text).legalMoves()[0],
    score: 10 + depth,
    exact: false,
  }));
  assert.deepEqual(
    study.judgements.map(({ best }) => best),
    game.moves,
  );
  assert.deepEqual(turningPoints(study, null), []);
});

test('the whole graph comes first, and a cancelled study asks for nothing more', async () => {
  const controller = new AbortController();
  const depths = [];
  const study = new Study(WHOLE, (text, { depth, signal }) => {
    assert.equal(signal.aborted, false);
    depths.push(depth);
    return analyser(0)(text);
  });
  const stopOnceDrawn = () => study.standings.length === 60 && controller.abort();
  await assert.rejects(study.run(controller.signal, stopOnceDrawn), { name: 'AbortError' });
  assert.deepEqual([...new Set(depths)], [4, 3]);
  assert.equal(study.progress, 0);
});
