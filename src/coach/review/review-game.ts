import { quoteForError, type Side, type Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { playMoves, type PlayedMove } from '../../engine/replay.js';
import { ideaOfReason, type Idea, type MistakeReason } from '../ideas/index.js';
import { squaresOfLine, trimToLookahead } from '../ideas/lines.js';
import { MAX_WORKERS } from '../search/limits.js';
import type { ScoredMove } from '../search/repeatable.js';
import { scoreMovesForVerdict, type ReviewSearcher } from './move-scores.js';
import { identifyOpening } from './openings.js';
import { findMistakeReason } from './reasons.js';
import { accuracyFromLosses, isMistake, verdictOnMove, type Verdict } from './verdicts.js';

/** The verdict on one move of a game. */
export interface ReviewedMove {
  square: Square;
  side: Side;
  /** The best move there: `square` itself if none is better by a piece. */
  best: Square;
  /** What the move cost, in whole pieces of the final difference. */
  loss: number;
  /** Whether `best` and `loss` are proven. Otherwise they are estimates. */
  exact: boolean;
  /** Whether it cost four pieces or more, or provably changed the outcome. */
  mistake: boolean;
  /** Why it is a mistake, or null where all that is known is the cost. A later release may add codes. */
  reason: string | null;
  /** With a reason: the idea that the move goes against. */
  idea?: Idea;
  /** With a reason: a move within two pieces of the best, of which the reason is not true. */
  better?: Square;
  /** With a reason: how best play goes on after `square`, for up to five moves. */
  line?: Square[];
  /** Present on a move that the player did not choose. It has no verdict: `best` is the move itself, and `loss` is 0. */
  random?: true;
}

/** What `reviewGame` finds. */
export interface GameReview {
  moves: ReviewedMove[];
  /** For each side, from 0 to 100. */
  accuracy: Record<Side, number>;
  /** The opening's English name, if it has one. */
  opening: string | null;
}

/** A move with all that the screen tells of it. */
export interface AnalysedMove extends PlayedMove, Verdict {
  /** Of all the moves that it was chosen from, best first. */
  scores: ScoredMove[];
  reason?: MistakeReason;
  random?: true;
}

export interface AnalysedGame {
  moves: AnalysedMove[];
  /** For the start and the position after each move, the scores of its moves. */
  scores: ScoredMove[][];
  review: GameReview;
}

export interface GameToReview {
  start: Position;
  moves: readonly Square[];
  /** How many of the first moves the players did not choose. */
  randomMoves?: number;
}

interface ExamineOptions {
  signal?: AbortSignal;
  /** Called with each position's final scores, roughly in the order of the game. */
  onScores?(scores: ScoredMove[], index: number): void;
}

/** A host's game, with a `Position` of this bundle. Throws a RangeError for anything else. */
export function validateGameToReview(game: unknown): GameToReview {
  const {
    start,
    moves,
    randomMoves = 0,
  } = Object(game) as { start?: Position | string; moves?: Square[]; randomMoves?: number };
  if (start === undefined || !Array.isArray(moves))
    throw new RangeError(
      `${quoteForError(game)} is not a game: use { start, moves }, a position and a list of squares`,
    );
  if (!Number.isInteger(randomMoves) || randomMoves < 0)
    throw new RangeError(`${quoteForError(randomMoves)} is not a value for randomMoves: use a whole number from 0`);
  return { start: Position.parse(String(start)), moves: [...moves], randomMoves };
}

async function explained(
  searches: ReviewSearcher,
  step: PlayedMove,
  scores: ScoredMove[],
  signal?: AbortSignal,
): Promise<AnalysedMove> {
  const verdict = verdictOnMove(scores, step.square);
  const reason = isMistake(verdict) ? await findMistakeReason(searches, step, scores, signal) : undefined;
  return { ...step, ...verdict, scores, reason };
}

/** What the review of its whole game would find of one move. */
export const judgeMove = async (
  searches: ReviewSearcher,
  step: PlayedMove,
  signal?: AbortSignal,
): Promise<AnalysedMove> =>
  explained(searches, step, await scoreMovesForVerdict(searches, step.before, step.square, signal), signal);

/** Of one side's moves, those that it chose among several count. */
export const accuracyOfSide = (moves: readonly AnalysedMove[]): number =>
  accuracyFromLosses(moves.filter(({ scores, random }) => !random && scores.length > 1).map(({ loss }) => loss));

const reasonFields = ({ code, played, better }: MistakeReason): Pick<ReviewedMove, 'idea' | 'better' | 'line'> => ({
  idea: ideaOfReason(code),
  better: better[0].square,
  line: squaresOfLine(trimToLookahead(played)).slice(1),
});

function summarise(start: Position, moves: readonly AnalysedMove[]): GameReview {
  const accuracyFor = (player: Side): number => accuracyOfSide(moves.filter(({ side }) => side === player));
  return {
    moves: moves.map((move) => {
      const { square, side, best, loss, exact, reason, random } = move;
      const mistake = isMistake(move);
      return {
        square,
        side,
        best,
        loss,
        exact,
        mistake,
        reason: reason?.code ?? null,
        ...(reason && reasonFields(reason)),
        ...(random && { random }),
      };
    }),
    accuracy: { black: accuracyFor('black'), white: accuracyFor('white') },
    opening: identifyOpening([start, ...moves.map(({ after }) => after)]),
  };
}

/** Runs `task` for each index in order, a few at a time, so that every worker is busy but other searches get a turn. */
async function forEachIndex(length: number, task: (index: number) => Promise<void>): Promise<void> {
  let next = 0;
  async function work(): Promise<void> {
    try {
      while (next < length) await task(next++);
    } finally {
      // After a failure, the others start nothing more.
      next = length;
    }
  }
  await Promise.all(Array.from({ length: MAX_WORKERS }, work));
}

/** Judges every move of a game, and explains its mistakes. Throws a RangeError for an illegal move. */
export async function analyseGame(
  searches: ReviewSearcher,
  game: GameToReview,
  options: ExamineOptions = {},
): Promise<AnalysedGame> {
  const { signal } = options;
  const steps = playMoves(game.start, game.moves);
  const positions = [game.start, ...steps.map(({ after }) => after)];
  const scores: ScoredMove[][] = [];
  const moves: AnalysedMove[] = [];
  await forEachIndex(positions.length, async (index) => {
    const position = positions[index];
    const step = steps.at(index);
    const isRandom = index < (game.randomMoves ?? 0);
    scores[index] = await scoreMovesForVerdict(searches, position, isRandom ? undefined : step?.square, signal);
    options.onScores?.(scores[index], index);
    if (!step) return;
    const verdict = verdictOnMove(scores[index], step.square);
    moves[index] = isRandom
      ? { ...step, ...verdict, scores: scores[index], best: step.square, loss: 0, exact: false, random: true }
      : await explained(searches, step, scores[index], signal);
  });
  return { moves, scores, review: summarise(game.start, moves) };
}
