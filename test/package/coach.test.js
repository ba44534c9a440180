// The built coach, as a script in Node uses it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyse, formatGame, parseGames, solve } from 'reversi-elements/coach';
import { bestMove, Position } from 'reversi-elements/engine';
import { node } from '../../scripts/run.mjs';
import { GAMES } from '../support/games.js';

const after = (transcript) => transcript.match(/../g).reduce((before, square) => before.play(square), Position.start);

for (const entry of ['reversi-elements/coach', 'reversi-elements/dist/reversi-coach.js']) {
  test(`a script that searches with ${entry} exits by itself, with no timer holding it`, async () => {
    const script = `import { analyse } from '${entry}';
    const { move } = await analyse('${Position.start}', { depth: 2 });
    process.stdout.write(move + process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout'));`;
    assert.match(await node('--input-type=module', '--eval', script), /^(d3|c4|f5|e6)$/);
  });
}

test('positions cross between the engine and the coach', async () => {
  const lastMove = after(GAMES.G.slice(0, -2));
  const { move, score, exact } = await analyse(lastMove);
  assert.deepEqual({ move, score, exact }, { move: 'f8', score: -3, exact: true });
  assert.equal((await solve(String(lastMove), { emptiesToWinner: true })).score, -4);
  const [game] = parseGames(formatGame({ start: lastMove, moves: [move] }, 'ggf'));
  assert.deepEqual([bestMove(game.start), game.moves], ['f8', ['f8']]);
});

test('a cancelled search rejects with the reason, and the next one runs', async () => {
  await assert.rejects(solve(Position.start, { signal: AbortSignal.abort('early') }), /^early$/);
  const cancel = new AbortController();
  const endless = solve(Position.start, { signal: cancel.signal });
  const waiting = new AbortController();
  const queued = analyse(Position.start, { signal: waiting.signal });
  setImmediate(() => waiting.abort('queued'));
  await assert.rejects(queued, /^queued$/);
  cancel.abort('late');
  await assert.rejects(endless, /^late$/);
  assert.ok((await analyse(Position.start, { depth: 1, timeMs: undefined })).move);
});

test('a bad position or option is named, with what is allowed', async () => {
  for (const [search, position, options, message] of [
    [analyse, 'f5d6', {}, /"f5d6" is not a position: use 64/],
    [solve, undefined, {}, /undefined"? is not a position/],
    [analyse, Position.start, 500, /500 is not a set of options: .*timeMs, depth, signal/],
    [analyse, Position.start, { time: 5 }, /"time" is not an option: use timeMs, depth, signal/],
    [analyse, Position.start, { timeMs: NaN }, /NaN is not a value for timeMs: use a number/],
    [analyse, Position.start, { timeMs: '5' }, /"5" is not a value for timeMs/],
    [analyse, Position.start, { depth: 0 }, /0 is not a value for depth: .* 1 to 60/],
    [analyse, Position.start, { signal: new AbortController() }, /for signal: use an AbortSignal/],
    [solve, Position.start, { timeMs: 5 }, /"timeMs" is not an option: use emptiesToWinner, signal/],
    [solve, Position.start, { emptiesToWinner: 1 }, /use true or false/],
  ]) {
    await assert.rejects(search(position, options), { name: 'RangeError', message });
  }
});
