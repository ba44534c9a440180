import { quote, type Side, type Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { playOut, type Step } from '../../engine/replay.js';
import { usualDepth, type ScoredMove } from '../search/repeatable.js';
import type { Searcher } from '../search/searcher.js';
import { LINE_LENGTH, type Line, type Lines } from './lines.js';
import { openingOf } from './openings.js';
import { findReason, type Reason } from './reasons.js';
import { accuracyOf, isMistake, verdictOn, type Verdict } from './verdicts.js';

export type Searches = Pick<Searcher, 'scoreMoves' | 'bestLine'>;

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
}

/** What `reviewGame` finds. */
export interface GameReview {
  moves: ReviewedMove[];
  /** For each side, from 0 to 100. */
  accuracy: Record<Side, number>;
  /** The opening's English name, if it has one. */
  opening: string | null;
}

/** A move with all that the screen tells of it. Only a mistake has lines. */
export interface Finding extends Step, Verdict {
  lines?: Lines;
  reason?: Reason;
}

export interface Findings {
  moves: Finding[];
  /** For the start and the position after each move, the scores of its moves. */
  scores: ScoredMove[][];
  review: GameReview;
}

interface Options {
  signal?: AbortSignal;
  /** Hears of each position's scores, in the order of the game. */
  onScores?(scores: ScoredMove[], index: number): void;
}

/** A host's game, with a `Position` of this bundle. Throws a RangeError for anything else. */
export function checkGame(game: unknown): { start: Position; moves: Square[] } {
  const { start, moves } = Object(game) as { start?: Position | string; moves?: Square[] };
  if (start === undefined || !Array.isArray(moves))
    throw new RangeError(`${quote(game)} is not a game: use { start, moves }, a position and a list of squares`);
  return { start: Position.parse(String(start)), moves: [...moves] };
}

/** The lines after a move and after another. An exact line runs to the end of the game. */
export async function findLines(
  searches: Searches,
  before: Position,
  { square, best, exact }: Verdict,
  signal?: AbortSignal,
): Promise<Lines> {
  const limits = { depth: usualDepth(before) - 1, length: exact ? Infinity : LINE_LENGTH - 1, signal };
  const lineAfter = async (move: Square): Promise<Line> =>
    playOut(before, [move, ...(await searches.bestLine(String(before.play(move)), limits))]);
  return { played: await lineAfter(square), better: await lineAfter(best) };
}

function summarise(start: Position, moves: readonly Finding[]): GameReview {
  const accuracyFor = (player: Side): number =>
    accuracyOf(
      moves.filter(({ side, before }) => side === player && before.legalMoves().length > 1).map(({ loss }) => loss),
    );
  return {
    moves: moves.map((move) => {
      const { square, side, best, loss, exact } = move;
      return { square, side, best, loss, exact, mistake: isMistake(move), reason: move.reason?.code ?? null };
    }),
    accuracy: { black: accuracyFor('black'), white: accuracyFor('white') },
    opening: openingOf([start, ...moves.map(({ after }) => after)]),
  };
}

/** Judges every move of a game, and explains its mistakes. Throws a RangeError for an illegal move. */
export async function examineGame(
  searches: Searches,
  game: { start: Position; moves: readonly Square[] },
  options: Options = {},
): Promise<Findings> {
  const { signal } = options;
  const steps = playOut(game.start, game.moves);
  const scores: ScoredMove[][] = [];
  const moves: Finding[] = [];
  for (const [index, position] of [game.start, ...steps.map(({ after }) => after)].entries()) {
    scores[index] = await searches.scoreMoves(String(position), { signal });
    options.onScores?.(scores[index], index);
    const step = steps.at(index);
    if (!step) break;
    const verdict = verdictOn(scores[index], step.square);
    const lines = isMistake(verdict) ? await findLines(searches, position, verdict, signal) : undefined;
    moves.push({ ...step, ...verdict, lines, reason: lines && findReason(lines) });
  }
  return { moves, scores, review: summarise(game.start, moves) };
}
