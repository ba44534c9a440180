import assert from 'node:assert/strict';
import { test } from 'node:test';
import { masterMove } from '../../src/coach/master/master.js';
import { Position } from '../../src/engine/position.js';
import { GAMES } from '../support/games.js';

const positionsOf = (transcript) =>
  transcript.match(/../g).reduce((all, square) => [...all, all.at(-1).play(square)], [Position.start]);
const POSITIONS = positionsOf(GAMES.G);

test('in the opening, the seed chooses among the moves within two pieces of the best', async () => {
  const position = POSITIONS[7];
  const moves = position.legalMoves();
  // For the opponent, so the first move is the best, and each later one is a piece worse.
  const analyse = async (next) => ({ score: moves.findIndex((move) => String(position.play(move)) === next) });
  const choices = () =>
    Promise.all(Array.from({ length: 40 }, (_, seed) => masterMove(analyse, String(position), seed)));
  assert.ok(moves.length > 3);
  assert.deepEqual(new Set(await choices()), new Set(moves.slice(0, 3)));
  assert.deepEqual(await choices(), await choices());
});

test('once eight pieces are placed, it plays the best move of a second’s search', async () => {
  const { signal } = new AbortController();
  const position = String(POSITIONS[8]);
  const asked = [];
  const analyse = async (...question) => asked.push(question) && { move: 'b5' };
  assert.equal(await masterMove(analyse, position, 1, signal), 'b5');
  assert.deepEqual(asked, [[position, { timeMs: 1000, signal }]]);
});

test('it plays an only move without a search', async () => {
  const forced = POSITIONS.find((position) => position.legalMoves().length === 1);
  assert.equal(await masterMove(assert.fail, String(forced), 1), forced.legalMoves()[0]);
});
