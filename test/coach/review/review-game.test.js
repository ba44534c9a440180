import assert from 'node:assert/strict';
import { test } from 'node:test';
import { kernelBytes } from '../../../scripts/build/kernel.mjs';
import { ReviewCommentary } from '../../../src/coach/review/commentary.js';
import { openingName } from '../../../src/coach/review/openings.js';
import { analyseGame, validateGameToReview } from '../../../src/coach/review/review-game.js';
import { ReviewSession } from '../../../src/coach/review/review-session.js';
import { ENGLISH } from '../../../src/coach/review/texts.js';
import { Searcher } from '../../../src/coach/search/searcher.js';
import { Position } from '../../../src/engine/index.js';
import { parseTranscript } from '../../../src/engine/notation.js';
import { parseGames } from '../../../src/files/index.js';
import { openingsTexts as openings } from '../../../src/i18n/de/openings.js';
import { createTranslator } from '../../../src/i18n/translator.js';
import { after } from '../../engine/positions.js';
import { GAMES } from '../../support/games.js';
import { confirm } from '../ideas/confirm.js';

const { wasm, weights } = await kernelBytes();
const searcher = await Searcher.load(wasm, weights);
const text = createTranslator(ENGLISH, () => ({ lang: 'en' }));

const gameOf = (transcript) => ({ start: Position.start, moves: parseTranscript(transcript) });
const ENDING = { start: after(GAMES.G.slice(0, 90)), moves: parseTranscript(GAMES.G.slice(90)) };

async function studied(game, learner) {
  const study = new ReviewSession(game, learner, searcher);
  await study.run(new AbortController().signal, () => undefined);
  return { study, words: new ReviewCommentary(text, 'nook', study) };
}

test('each move gets a verdict, and every reason is true of the board', async () => {
  const { study, words } = await studied(gameOf(GAMES.D), null);
  const { moves, review } = study.findings;
  assert.deepEqual(review.moves[0], {
    square: 'e6',
    side: 'black',
    best: 'e6',
    loss: 0,
    exact: false,
    mistake: false,
    reason: null,
  });
  assert.equal(review.opening, 'Perpendicular');
  const { reason, idea, better, line } = review.moves[7];
  assert.deepEqual([reason, idea, line], ['wiped-out', 'few-replies', ['c5']]);
  assert.ok(moves[7].before.legalMoves().includes(better));
  assert.ok(review.accuracy.white < review.accuracy.black);
  for (const move of moves) assert.ok(move.before.legalMoves().includes(move.best));
  for (const move of moves.filter((each) => each.reason)) confirm(move.reason, words.explanation(move));
  assert.deepEqual((await analyseGame(searcher, gameOf(GAMES.D))).review, review);
});

test('the exact losses of an ending add up to its result, and its lines end on their scores', async () => {
  const { moves, scores } = await analyseGame(searcher, ENDING);
  const lead = (position, side) => (side === 'white' ? -1 : 1) * (position.count().black - position.count().white);
  const lost = moves.reduce((sum, { side, loss }) => sum + (side === moves[0].side ? loss : -loss), 0);
  assert.equal(scores[0][0].score - lost, lead(moves.at(-1).after, moves[0].side));
  const mistakes = moves.filter(({ reason }) => reason);
  assert.ok(mistakes.length > 3);
  for (const { side, score, loss, reason } of mistakes) {
    const [played, better] = [reason.played, reason.better].map((line) => lead(line.at(-1).after, side) + 0);
    assert.equal(played, score);
    assert.ok(better >= score + loss - 2);
  }
});

test('with 20 empty squares a verdict is exact, and with 21 it is an estimate', async () => {
  const [start, moves] = [after(GAMES.G.slice(0, 78)), parseTranscript(GAMES.G.slice(78, 82))];
  const [estimate, exact] = (await analyseGame(searcher, { start, moves })).moves;
  assert.deepEqual([estimate.exact, exact.exact], [false, true]);
  const [best, played] = [await searcher.solve(String(exact.before)), await searcher.solve(String(exact.after))];
  assert.deepEqual([exact.score, exact.loss], [0 - played.score, best.score + played.score]);
});

test('nobody is blamed for the first eight moves of a game that its file marks as XOT', async () => {
  const [game] = parseGames(`[Variant "XOT"]\n\n${GAMES.D}`);
  const { study, words } = await studied(game, null);
  assert.deepEqual(study.points, []);
  assert.deepEqual(study.findings.review.accuracy, { black: 100, white: 100 });
  assert.match(words.spoken(8), /^Move 8\. Sapphire played \w\d\. A random opening move\./);
  assert.match(words.spoken(9), /The best move/);
});

test('what is no game, or has an illegal move, is refused with a RangeError', async () => {
  for (const game of [
    null,
    'f5',
    { moves: [] },
    { start: Position.start },
    { start: 'x', moves: [] },
    { ...gameOf(''), randomMoves: '8' },
  ])
    assert.throws(() => validateGameToReview(game), RangeError);
  for (const move of ['a1', 7, undefined])
    await assert.rejects(
      analyseGame(searcher, validateGameToReview({ start: String(Position.start), moves: ['f5', move] })),
      RangeError,
    );
});

test('of many slips without a reason, only the last is headed as losing the win', async () => {
  const { study, words } = await studied(ENDING, 'black');
  const slips = study.findings.moves.filter((move) => words.outcome(move));
  for (const move of slips) move.reason = undefined;
  assert.ok(slips.length > 2);
  assert.deepEqual(
    slips.filter((move) => words.heading(move) === 'The win slipped away'),
    [slips.at(-1)],
  );
});

test('a file’s names replace the sides’ names, and a mirror image of the best move is the best move', async () => {
  const { words } = await studied({ ...gameOf('d3c5'), black: 'Blue team' }, null);
  assert.match(words.spoken(1), /^Move 1\. Blue team played d3\. The best move\. Estimate: /);
  assert.match(words.spoken(2), /^Move 2\. Sapphire played c5\..* Blue team to move: the coach would play \w\d\./);
  assert.equal(words.colour('black'), 'Blue team is Ruby');
});

test('a player is not told that Black is Black, the Rival is called by name, and a plain opening is translated', async () => {
  const { study } = await studied({ ...gameOf('d3c5'), black: 'black', white: 'Black' }, null);
  const inArcade = new ReviewCommentary(text, 'arcade', study);
  assert.deepEqual([inArcade.colour('black'), inArcade.colour('white')], [undefined, 'Black is White']);
  const againstRival = new ReviewCommentary(
    text,
    'nook',
    new ReviewSession(gameOf('d3c5'), 'black', searcher),
    () => 'Rival',
  );
  assert.equal(againstRival.comment(2).detail, 'Rival played c5.');
  const german = createTranslator(ENGLISH, () => ({ lang: 'de', locale: openings }));
  const names = ['Perpendicular', "Leader's Tiger", 'Stephenson'].map((name) => openingName(german, name));
  assert.deepEqual(names, ['Senkrechte', 'Leaders Tiger', 'Stephenson']);
});

test('a corner that is lost after the better move too is not given as the reason', async () => {
  const [start, moves] = [after('c4e3f5c5e2f6b6c3c2g5g6d6e6b2d3e7g7d2h5h6'), ['f7']];
  const { study, words } = await studied({ start, moves }, 'black');
  const [move] = study.findings.moves;
  assert.doesNotMatch(move.reason?.code ?? '', /corner-(lost|offered)/);
  if (move.reason) confirm(move.reason, words.explanation(move));
});
