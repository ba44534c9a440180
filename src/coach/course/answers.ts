// Answers to wrong tries. Each is worked out from the board, and is given only where it is true.
import type { Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import { playOut, type PlayedMove } from '../../engine/replay.js';
import { perfectMoves } from '../../study/solver.js';
import { emptyCornerBeside, exposedBy, isCorner, isOnEdge, regionOf, safePieces } from '../ideas/board.js';
import { finalCount } from '../ideas/drawing.js';
import { repliesTo } from '../ideas/lines.js';
import { arrows, exposed, flipped, replies, rings, safe, type Drawing } from './drawings.js';
import type { AnswerName } from './texts/types.js';

/** What a wrong try leads to. */
export interface Consequence {
  name: AnswerName;
  /** For its sentence, beside those of `placeholderValues`. */
  values?: Record<string, string | number>;
  /** The moves that are played after the try. */
  line?: Square[];
  marks: Drawing[];
}

export type WrongMoveCheck = (tried: PlayedMove, right: PlayedMove) => Consequence | undefined;

const when = (holds: boolean, consequence: Consequence): Consequence | undefined => (holds ? consequence : undefined);

const replyCount = (move: PlayedMove): number => repliesTo(move).length;

export const targetMissed =
  (target: Square): WrongMoveCheck =>
  (tried) =>
    when(!tried.flipped.includes(target), {
      name: 'targetMissed',
      values: { target },
      marks: [arrows, rings(target, 'target')],
    });

export const fewerFlips: WrongMoveCheck = (tried, right) =>
  when(tried.flipped.length < right.flipped.length, {
    name: 'fewerFlips',
    values: { count: tried.flipped.length },
    marks: [flipped],
  });

export const extraFlips: WrongMoveCheck = (tried, right) =>
  when(tried.flipped.length > right.flipped.length, { name: 'extraFlips', marks: [flipped] });

export const centreLeft: WrongMoveCheck = (tried) =>
  when(!tried.flipped.some((square) => /[de][45]/.test(square)), { name: 'centreLeft', marks: [flipped] });

export const cornerMissed: WrongMoveCheck = (tried, right) =>
  when(isCorner(right.square) && !isCorner(tried.square), {
    name: 'cornerMissed',
    marks: [rings(right.square, 'corner')],
  });

export const cornerOffered: WrongMoveCheck = (tried) => {
  const corner = repliesTo(tried).find(isCorner);
  return corner && { name: 'cornerOffered', values: { corner }, line: [corner], marks: [arrows] };
};

export const besideCorner: WrongMoveCheck = (tried) => {
  const corner = emptyCornerBeside(tried);
  return corner && { name: 'besideCorner', values: { corner }, marks: [rings(corner, 'cornerAtRisk')] };
};

export const manyFlips: WrongMoveCheck = (tried, right) =>
  when(tried.flipped.length > right.flipped.length && replyCount(tried) > replyCount(right), {
    name: 'manyFlips',
    marks: [flipped, replies],
  });

export const piecesExposed: WrongMoveCheck = (tried, right) =>
  when(exposedBy(tried).length > exposedBy(right).length, {
    name: 'piecesExposed',
    values: { count: exposedBy(tried).length },
    marks: [exposed, replies],
  });

export const manyReplies: WrongMoveCheck = (tried, right) =>
  when(replyCount(tried) > replyCount(right), {
    name: 'manyReplies',
    marks: [replies],
  });

export const edgeLost: WrongMoveCheck = (tried) => {
  const lostTo = (reply: Square): Square[] => tried.after.flips(reply).filter(isOnEdge);
  const reply = repliesTo(tried)
    .sort((one, other) => lostTo(other).length - lostTo(one).length)
    .find((each) => lostTo(each).length > 1);
  if (!reply) return undefined;
  const lost = lostTo(reply);
  return {
    name: 'edgeLost',
    values: { reply, lost: lost.length },
    line: [reply],
    marks: [rings(lost.join(''), 'flipped')],
  };
};

/** For an exercise whose right move is a wedge. */
export const gapMissed: WrongMoveCheck = (_, right) => ({ name: 'gapMissed', marks: [rings(right.square, 'gap')] });

export const fewerSafe: WrongMoveCheck = (tried, right) => {
  const [before, count, most] = [tried.before, tried.after, right.after].map(
    (each) => safePieces(each, 'black').length,
  );
  return when(count < most, {
    name: count > before ? 'fewerSafe' : 'noneSafe',
    values: { count: count - before },
    marks: [safe],
  });
};

/** Perfect play to the end. It is quick enough only with a few empty squares. */
function ending(position: Position): Square[] {
  if (!position.turn) return [];
  const search = perfectMoves(position);
  let result = search.next();
  while (!result.done) result = search.next();
  const [move] = result.value;
  return [move, ...ending(position.play(move))];
}

export const gameLost: WrongMoveCheck = (tried) => {
  const line = ending(tried.after);
  const [own, other] = finalCount([tried, ...playOut(tried.after, line)]);
  return when(own < other && tried.after.turn === 'white', {
    name: 'gameLost',
    values: { reply: line[0] },
    line,
    marks: [],
  });
};

/** For the last two squares. */
export const miscounted: WrongMoveCheck = (tried, right) => {
  const lost = gameLost(tried, right);
  return lost && when(lost.line?.length === 1, { ...lost, name: 'miscounted', marks: [flipped] });
};

export const evenRegion: WrongMoveCheck = (tried, right) => {
  const region = regionOf(tried.before, tried.square);
  const lost = gameLost(tried, right);
  const last = playOut(tried.after, lost?.line ?? []).findLast(({ square }) => region.includes(square));
  return lost && when(region.length % 2 === 0 && last?.side === 'white', { ...lost, name: 'evenRegion' });
};
