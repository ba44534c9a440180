// Answers to wrong tries. Each is worked out from the board, and is given only where it is true.
import type { Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import { playMoves, type PlayedMove } from '../../engine/replay.js';
import { perfectMoves } from '../../study/solver.js';
import {
  emptyCornerBeside,
  emptyRegionAround,
  isCorner,
  isOnEdge,
  piecesExposedBy,
  safePieces,
} from '../ideas/board.js';
import { finalCountText } from '../ideas/drawing.js';
import { legalRepliesTo } from '../ideas/lines.js';
import {
  drawExposedPieces,
  drawFlipArrows,
  drawFlippedPieces,
  drawReplies,
  drawRings,
  drawSafePieces,
  type MarkDrawer,
} from './drawings.js';
import type { WrongMoveTextKey } from './texts/types.js';

/** What a wrong try leads to. */
export interface WrongMoveConsequence {
  name: WrongMoveTextKey;
  /** For its sentence, beside those of `placeholderValues`. */
  values?: Record<string, string | number>;
  /** The moves that are played after the try. */
  line?: Square[];
  marks: MarkDrawer[];
}

export type WrongMoveCheck = (tried: PlayedMove, right: PlayedMove) => WrongMoveConsequence | undefined;

const when = (holds: boolean, consequence: WrongMoveConsequence): WrongMoveConsequence | undefined =>
  holds ? consequence : undefined;

const replyCount = (move: PlayedMove): number => legalRepliesTo(move).length;

export const checkMissedTarget =
  (target: Square): WrongMoveCheck =>
  (tried) =>
    when(!tried.flipped.includes(target), {
      name: 'targetMissed',
      values: { target },
      marks: [drawFlipArrows, drawRings(target, 'target')],
    });

export const checkFewerFlips: WrongMoveCheck = (tried, right) =>
  when(tried.flipped.length < right.flipped.length, {
    name: 'fewerFlips',
    values: { count: tried.flipped.length },
    marks: [drawFlippedPieces],
  });

export const checkExtraFlips: WrongMoveCheck = (tried, right) =>
  when(tried.flipped.length > right.flipped.length, { name: 'extraFlips', marks: [drawFlippedPieces] });

export const checkLeavesCentre: WrongMoveCheck = (tried) =>
  when(!tried.flipped.some((square) => /[de][45]/.test(square)), { name: 'centreLeft', marks: [drawFlippedPieces] });

export const checkMissedCorner: WrongMoveCheck = (tried, right) =>
  when(isCorner(right.square) && !isCorner(tried.square), {
    name: 'cornerMissed',
    marks: [drawRings(right.square, 'corner')],
  });

export const checkOffersCorner: WrongMoveCheck = (tried) => {
  const corner = legalRepliesTo(tried).find(isCorner);
  return corner && { name: 'cornerOffered', values: { corner }, line: [corner], marks: [drawFlipArrows] };
};

export const checkBesideCorner: WrongMoveCheck = (tried) => {
  const corner = emptyCornerBeside(tried);
  return corner && { name: 'besideCorner', values: { corner }, marks: [drawRings(corner, 'cornerAtRisk')] };
};

export const checkManyFlips: WrongMoveCheck = (tried, right) =>
  when(tried.flipped.length > right.flipped.length && replyCount(tried) > replyCount(right), {
    name: 'manyFlips',
    marks: [drawFlippedPieces, drawReplies],
  });

export const checkExposedPieces: WrongMoveCheck = (tried, right) =>
  when(piecesExposedBy(tried).length > piecesExposedBy(right).length, {
    name: 'piecesExposed',
    values: { count: piecesExposedBy(tried).length },
    marks: [drawExposedPieces, drawReplies],
  });

export const checkManyReplies: WrongMoveCheck = (tried, right) =>
  when(replyCount(tried) > replyCount(right), {
    name: 'manyReplies',
    marks: [drawReplies],
  });

export const checkLostEdge: WrongMoveCheck = (tried) => {
  const lostTo = (reply: Square): Square[] => tried.after.flips(reply).filter(isOnEdge);
  const reply = legalRepliesTo(tried)
    .sort((one, other) => lostTo(other).length - lostTo(one).length)
    .find((each) => lostTo(each).length > 1);
  if (!reply) return undefined;
  const lost = lostTo(reply);
  return {
    name: 'edgeLost',
    values: { reply, lost: lost.length },
    line: [reply],
    marks: [drawRings(lost.join(''), 'flipped')],
  };
};

/** For an exercise whose right move is a wedge. */
export const checkMissedWedge: WrongMoveCheck = (_, right) => ({
  name: 'gapMissed',
  marks: [drawRings(right.square, 'gap')],
});

export const checkFewerSafePieces: WrongMoveCheck = (tried, right) => {
  const [before, count, most] = [tried.before, tried.after, right.after].map(
    (each) => safePieces(each, 'black').length,
  );
  return when(count < most, {
    name: count > before ? 'fewerSafe' : 'noneSafe',
    values: { count: count - before },
    marks: [drawSafePieces],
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

export const checkLosesGame: WrongMoveCheck = (tried) => {
  const line = ending(tried.after);
  const [own, other] = finalCountText([tried, ...playMoves(tried.after, line)]);
  return when(own < other && tried.after.turn === 'white', {
    name: 'gameLost',
    values: { reply: line[0] },
    line,
    marks: [],
  });
};

/** For the last two squares. */
export const checkMiscountedEnding: WrongMoveCheck = (tried, right) => {
  const lost = checkLosesGame(tried, right);
  return lost && when(lost.line?.length === 1, { ...lost, name: 'miscounted', marks: [drawFlippedPieces] });
};

export const checkEvenRegion: WrongMoveCheck = (tried, right) => {
  const region = emptyRegionAround(tried.before, tried.square);
  const lost = checkLosesGame(tried, right);
  const last = playMoves(tried.after, lost?.line ?? []).findLast(({ square }) => region.includes(square));
  return lost && when(region.length % 2 === 0 && last?.side === 'white', { ...lost, name: 'evenRegion' });
};
