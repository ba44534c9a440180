import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Position } from '../../src/engine/position.js';
import { MoveTreeCursor } from '../../src/study/cursor.js';

const TIGER = ['f5', 'd6', 'c3', 'd3', 'c4'];
const start = MoveTreeCursor.open({ start: Position.start, moves: TIGER });
const after = (...moves) => String(moves.reduce((position, move) => position.play(move), Position.start));

test('steps through a game, and stays where it is at either end', () => {
  assert.equal(String(start.next().next().previous().position), after('f5'));
  const end = start.goTo(99);
  assert.deepEqual([end.step, String(end.position), end.lastMove.square], [5, after(...TIGER), 'c4']);
  assert.equal(end.next(), end);
  assert.equal(start.previous(), start);
});

test('tried moves leave the step alone, and one call goes back to the game', () => {
  const trying = start.goTo(1).try('f6').try('e6');
  assert.deepEqual([trying.step, trying.isTrying, String(trying.position)], [1, true, after('f5', 'f6', 'e6')]);
  assert.deepEqual([trying.stopTrying().isTrying, String(trying.stopTrying().position)], [false, after('f5')]);
});

test('taking back the whole of a line returns to the game', () => {
  const back = start.goTo(1).try('f6', 'e6').previous().previous();
  assert.deepEqual([back.isTrying, back.next().lastMove.square], [false, 'd6']);
});

test('a move in the middle of a line replaces the rest of it', () => {
  const branched = start.goTo(1).try('f6', 'e6', 'f4').goToTried(1).try('d3');
  assert.deepEqual(
    branched.moves.map(({ square }) => square),
    ['f5', 'f6', 'd3'],
  );
  assert.equal(branched.next(), branched);
});

test('playing the game’s own move is a step forward, where trying it is a line', () => {
  assert.deepEqual([start.play('f5').step, start.play('f5').isTrying], [1, false]);
  assert.deepEqual([start.try('f5').step, start.try('f5').isTrying], [0, true]);
  assert.equal(start.play('e6').isTrying, true);
});

test('an illegal move is refused', () => {
  assert.throws(() => start.try('a1'), RangeError);
});

test('follows variations, nested ones too, with their comments, marks and annotations', () => {
  const ring = { shape: 'ring', square: 'a1' };
  const diagonal = {
    moves: ['f6', 'e6', 'f4'],
    comments: { 0: 'Or:', 1: 'The Diagonal.' },
    marks: { 2: [ring] },
    annotations: { 1: '!?' },
    variations: { 3: [{ moves: ['d6'] }] },
  };
  const game = { start: Position.start, moves: TIGER, comments: { 0: 'Round one' }, variations: { 2: [diagonal] } };
  const cursor = MoveTreeCursor.open(game).next().play('f6');
  assert.deepEqual([cursor.isTrying, cursor.node.comment, cursor.node.annotation], [false, 'Or: The Diagonal.', '!?']);
  assert.deepEqual([cursor.root.comment, cursor.next().node.marks], ['Round one', [ring]]);
  const nested = cursor.next().play('d6');
  assert.deepEqual([nested.isTrying, nested.step, String(nested.position)], [false, 4, after('f5', 'f6', 'e6', 'd6')]);
  assert.equal(nested.next(), nested);
  assert.equal(nested.previous().next().lastMove.square, 'f4');
  assert.equal(nested.goTo(4).lastMove.square, 'd3');
});
