import assert from 'node:assert/strict';
import { test } from 'node:test';
import { costliestIdea, turningPoints } from '../../../src/coach/review/turning-points.js';

const move = (loss, code, side = 'black') => ({ side, loss, score: -loss, exact: false, reason: code && { code } });

test('mistakes with a reason come first, and are of different ideas where they can be', () => {
  const moves = [move(30), move(20, 'corner-offered'), move(18, 'corner-lost'), move(5, 'moves-given')];
  assert.deepEqual(turningPoints([...moves, move(4, 'edge-lost')], 'black'), [2, 4, 5]);
  assert.deepEqual(turningPoints(moves, 'black'), [2, 3, 4]);
  assert.deepEqual(turningPoints(moves.slice(0, 3), 'black'), [2, 3, 1]);
});

test('the idea to take away is the one that cost the learner most in all, and is among the turning points', () => {
  const moves = [
    ...['corner-missed', 'edge-lost', 'miscounted'].map((code) => move(10, code)),
    ...[5, 6, 5].map((loss) => move(loss, 'pieces-exposed')),
    move(40, 'corner-lost', 'white'),
  ];
  assert.equal(costliestIdea(moves, 'black'), 'quiet-moves');
  assert.deepEqual(turningPoints(moves, 'black'), [1, 2, 5]);
  assert.equal(costliestIdea(moves, null), 'guard-corners');
  assert.equal(costliestIdea([move(30), move(2)], 'black'), undefined);
});
