import { Position } from '../../../src/engine/index.js';

const lead = (position, side) => {
  const { black, white } = position.count();
  return side === 'black' ? black - white : white - black;
};

/** The piece difference for `side` after the best play to the end, by plain minimax. */
export function perfectScore(position, side) {
  if (!position.turn) return lead(position, side);
  const scores = position.legalMoves().map((move) => perfectScore(position.play(move), side));
  return position.turn === side ? Math.max(...scores) : Math.min(...scores);
}

/** An `analyse` that is exact with up to `empties` squares left, and otherwise only counts pieces a move ahead. */
export const analyser = (empties) => async (text) => {
  const position = Position.parse(text);
  const exact = text.slice(0, 64).split('-').length - 1 <= empties;
  const [best] = position
    .legalMoves()
    .map((move) => ({ move, score: (exact ? perfectScore : lead)(position.play(move), position.turn), exact }))
    .sort((a, b) => b.score - a.score);
  return best;
};
