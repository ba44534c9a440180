import assert from 'node:assert/strict';
import { test } from 'node:test';
import { node } from '../../../scripts/run.mjs';
import { stepStartPosition } from '../../../src/coach/course/lesson.ts';

test('the search for exercises prints a game that leads to its theme', async () => {
  const printed = await node('--import=tsx', 'scripts/course/find-positions.mjs', '--themes=pass', '--each=1');
  const position = stepStartPosition({ game: /^pass (\w+)/.exec(printed)[1] });
  assert.ok(position.legalMoves().some((move) => position.play(move).turn === 'black'));
});
