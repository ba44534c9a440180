import { mover, moves, nameOf, play, read } from '../support/array-rules.js';

const lead = (cells, side) => side * cells.reduce((total, cell) => total + cell, 0);

/** The final margin for `side`, whose turn it would be, by minimax with no pruning. */
function margin(cells, side) {
  const turn = mover(cells, side);
  if (!turn) return lead(cells, side);
  const best = Math.max(...moves(cells, turn).map((move) => -margin(play(cells, turn, move), -turn)));
  return turn === side ? best : -best;
}

/** The final margin of each legal move, by its square, for the side that makes it. It shares no code with the engine. */
export function margins(position) {
  const { cells, side } = read(String(position));
  return new Map(moves(cells, side).map((move) => [nameOf(move), -margin(play(cells, side, move), -side) + 0]));
}

/** Whether `side` can force a lead of `target` or more. It stops at the first proof, so it reaches ten empty squares. */
function reaches(cells, side, target) {
  const turn = mover(cells, side);
  if (!turn) return lead(cells, side) >= target;
  if (turn !== side) return !reaches(cells, turn, 1 - target);
  return moves(cells, side).some((move) => !reaches(play(cells, side, move), -side, 1 - target));
}

export function winningMoves(position) {
  const { cells, side } = read(String(position));
  return moves(cells, side)
    .filter((move) => !reaches(play(cells, side, move), -side, 0))
    .map(nameOf);
}
