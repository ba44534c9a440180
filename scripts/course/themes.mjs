// What makes a position a clear exercise. A theme picks the right moves from the board alone, and must have a visible
// fault for every other move. The search then has to agree.
import { isCorner, isOnEdge, neighboursOf } from '../../src/coach/ideas/board.js';

const risksCorner = (move) => move.offersCorner || move.isBesideCorner;
const isLeast = (key) => (move, moves) => moves.every((other) => other === move || other[key] > move[key]);
const isLeastOfSound = (key) => (move, moves) =>
  !risksCorner(move) &&
  isLeast(key)(
    move,
    moves.filter((other) => !risksCorner(other)),
  );
const flipsMore = (wrong, right) => wrong.flips > right.flips;
const isWedge = ({ step: { square, before, side } }) =>
  isOnEdge(square) &&
  !isCorner(square) &&
  neighboursOf(square).filter(
    (each) =>
      isOnEdge(each) &&
      (/[18]/.test(square) ? each[1] === square[1] : each[0] === square[0]) &&
      before.at(each) &&
      before.at(each) !== side,
  ).length === 2;

/**
 * - `empties`, `moves`: the least and most empty squares, and legal moves.
 * - `isRight(move, moves)`: whether the theme asks for the move.
 * - `isFaulty(wrong, right)`: must hold of every other move. `isTempting(wrong, right)`: of one at least.
 * - `decides`: the right move must win, and every other lose.
 */
export const THEMES = {
  pass: {
    empties: [2, 2],
    moves: [2, 2],
    isRight: (move) => move.step.passed,
    isFaulty: (wrong) => wrong.replies > 0,
    decides: true,
  },
  corner: {
    empties: [32, 48],
    moves: [3, 7],
    isRight: (move) => move.isCorner,
    isTempting: flipsMore,
  },
  'corner-with-edge': {
    empties: [24, 44],
    moves: [3, 7],
    isRight: (move) => move.isCorner && move.safeGained >= 4,
    isTempting: flipsMore,
  },
  'beside-corner': {
    empties: [24, 48],
    moves: [3, 5],
    isRight: (move) => !risksCorner(move) && !move.isCorner && !move.isCornerThreatened,
    isFaulty: (wrong) => wrong.isBesideCorner,
    isTempting: (wrong) => wrong.offersCorner,
  },
  'hidden-offer': {
    empties: [22, 46],
    moves: [3, 6],
    isRight: (move) => !risksCorner(move) && !move.isCorner && !move.isCornerThreatened,
    isFaulty: risksCorner,
    isTempting: (wrong) => !wrong.isBesideCorner,
  },
  'few-flips': {
    empties: [38, 52],
    moves: [3, 6],
    isRight: (move, moves) => !move.isCorner && !move.safeGained && isLeastOfSound('flips')(move, moves),
    isFaulty: (wrong, right) => wrong.offersCorner || (flipsMore(wrong, right) && wrong.replies > right.replies),
    isTempting: (wrong, right) => !risksCorner(wrong) && wrong.flips >= right.flips + 3,
  },
  'out-of-moves': {
    empties: [30, 46],
    moves: [1, 2],
    isRight: (move, moves) => move.lead >= 12 && moves.every((each) => each.offersCorner),
    isExample: true,
  },
  quiet: {
    empties: [32, 50],
    moves: [3, 7],
    isRight: (move) => move.exposed === 0 && !risksCorner(move),
    isFaulty: (wrong, right) => wrong.offersCorner || (wrong.exposed >= 2 && wrong.replies > right.replies),
    isTempting: (wrong) => !risksCorner(wrong),
  },
  'quiet-with-more-flips': {
    empties: [28, 48],
    moves: [3, 7],
    isRight: (move) => move.exposed === 0 && move.flips >= 2 && !risksCorner(move),
    isFaulty: (wrong, right) => wrong.offersCorner || (wrong.exposed >= 1 && wrong.replies > right.replies),
    isTempting: (wrong, right) => !risksCorner(wrong) && wrong.flips < right.flips,
  },
  'few-replies': {
    empties: [22, 50],
    moves: [3, 6],
    isRight: (move, moves) =>
      move.replies > 0 &&
      move.replies <= 5 &&
      !move.isCorner &&
      !move.safeGained &&
      !risksCorner(move) &&
      isLeast('replies')(move, moves),
    isFaulty: (wrong, right) => wrong.replies >= right.replies + 2,
    isTempting: (wrong, right) => !risksCorner(wrong) && wrong.flips <= right.flips,
  },
  'forced-reply': {
    empties: [16, 46],
    moves: [3, 9],
    isRight: (move) => move.replies <= 2 && move.winsCorner && !move.isCorner,
    isFaulty: (wrong, right) => wrong.replies > right.replies && !wrong.isCorner,
  },
  'take-edge': {
    empties: [30, 48],
    moves: [3, 7],
    isRight: (move) => move.edgeFlips >= 2 && !move.edgeAtRisk && !risksCorner(move) && !move.isCorner,
    isFaulty: (wrong) => !wrong.edgeFlips && !wrong.isCorner,
  },
  'hold-edge': {
    empties: [26, 48],
    moves: [3, 6],
    isRight: (move) => isOnEdge(move.step.square) && !move.edgeAtRisk && !move.offersCorner && !move.isCorner,
    isFaulty: (wrong) => wrong.edgeAtRisk >= 2,
  },
  wedge: {
    empties: [22, 46],
    moves: [3, 7],
    isRight: (move) => isWedge(move) && move.winsCorner && !move.offersCorner,
    isFaulty: (wrong) => !wrong.isCorner && !isWedge(wrong),
  },
  safe: {
    empties: [20, 42],
    moves: [3, 7],
    isRight: (move) => !move.isCorner && move.safeGained >= 3 && !move.offersCorner,
    isFaulty: (wrong) => !wrong.safeGained,
    isTempting: flipsMore,
  },
  safest: {
    empties: [16, 38],
    moves: [3, 6],
    isRight: (move) => !move.isCorner && move.safeGained >= 4 && !move.offersCorner,
    isFaulty: (wrong, right) => wrong.safeGained <= right.safeGained - 3 && !wrong.isCorner,
    isTempting: (wrong) => wrong.safeGained > 0,
  },
  ...Object.fromEntries(
    [3, 5, 7].map((empties) => [
      `odd-region-${empties}`,
      {
        empties: [empties, empties],
        moves: [2, 4],
        isRight: (move) => move.region % 2 === 1 && (empties === 3 || move.region > 1),
        isFaulty: (wrong) => wrong.replies > 0,
        isTempting: flipsMore,
        decides: true,
      },
    ]),
  ),
  ...Object.fromEntries(
    [2, 3, 4].map((empties) => [
      `count-${empties}`,
      {
        empties: [empties, empties],
        moves: [2, 3],
        isRight: (move, moves) => move.replies > 0 && move.flips <= 4 && isLeast('flips')(move, moves),
        isFaulty: (wrong) => wrong.flips <= 6,
        decides: true,
      },
    ]),
  ),
  'count-most': {
    empties: [2, 3],
    moves: [2, 3],
    isRight: (move, moves) => move.flips <= 6 && moves.every((other) => other === move || other.flips < move.flips - 1),
    isFaulty: (wrong) => wrong.replies > 0,
    decides: true,
  },
  'safe-diagonal': {
    empties: [12, 34],
    moves: [3, 4],
    isRight: (move) =>
      move.isBesideCorner && !isOnEdge(move.step.square) && !move.offersCorner && !move.isCornerThreatened,
    isFaulty: (wrong) => wrong.offersCorner,
    isTempting: (wrong) => !wrong.isBesideCorner,
  },
  'corner-can-wait': {
    empties: [3, 5],
    moves: [2, 3],
    isRight: (move) => !move.isCorner && move.winsCorner && !move.offersCorner,
    isFaulty: (wrong) => wrong.isCorner,
    decides: true,
  },
  sacrifice: {
    empties: [4, 6],
    moves: [2, 3],
    isRight: (move) => move.offersCorner && !move.isCornerThreatened,
    isTempting: (wrong) => !wrong.isCorner && wrong.replies > 0,
    decides: true,
  },
};
