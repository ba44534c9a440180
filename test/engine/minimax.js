import { finalScore, mover, moves, nameOf, play, read } from '../support/array-rules.js';

function minimax(cells, side, depth, evaluate) {
  const turn = mover(cells, side);
  if (!turn) return finalScore(cells, side);
  if (turn !== side) return -minimax(cells, turn, depth, evaluate);
  if (!depth) return evaluate(cells, side);
  return Math.max(...moves(cells, side).map((move) => -minimax(play(cells, side, move), -side, depth - 1, evaluate)));
}

/** The squares with the best score by plain minimax on an array, with no pruning. */
export function minimaxMoves(position, depth, evaluate) {
  const { cells, side } = read(String(position));
  const legal = moves(cells, side);
  const scores = legal.map((move) => -minimax(play(cells, side, move), -side, depth - 1, evaluate));
  return legal.filter((_, index) => scores[index] === Math.max(...scores)).map(nameOf);
}
