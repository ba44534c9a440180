// What a lesson's file holds. Its words are in texts/, under the lesson's id and each step's name.
import { parseTranscript } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { playMoves, replayTranscript, type PlayedMove } from '../../engine/replay.js';
import { finalCountText } from '../ideas/drawing.js';
import { legalRepliesTo } from '../ideas/lines.js';
import type { MarkDrawer } from './drawings.js';
import type { WrongMoveCheck } from './wrong-move-checks.js';

interface Board {
  /** The moves that lead to the position. The side then to move becomes Ruby. */
  game: string;
  /** Whether the two sides' counts are shown. */
  isCounted?: boolean;
}

/** A step that shows something. */
export interface ExampleStep extends Board {
  /** Moves that play by themselves. */
  line?: string;
  /** Drawn once they have been played. */
  marks?: MarkDrawer[];
}

/** A step that asks for a move. */
export interface ExerciseStep extends Board {
  /** Each right move, followed by any moves that show its point. Show me plays the first. */
  right: string[];
  /** Any other move gets the first of these that fits it. */
  answers: WrongMoveCheck[];
  /** Drawn with the question. */
  clues?: MarkDrawer[];
  /** Drawn at the end of a right line. */
  marks?: MarkDrawer[];
}

export type LessonStep = ExampleStep | ExerciseStep;

/** The steps in order, by name. */
export type Lesson = Record<string, LessonStep>;

export const isExercise = (step: LessonStep): step is ExerciseStep => 'right' in step;

const SWAPPED: Partial<Record<string, string>> = { X: 'O', O: 'X' };

/** The learner is always Ruby, so the colours are swapped where the game has Sapphire to move. */
export function stepStartPosition({ game }: Board): Position {
  const position = replayTranscript(game).at(-1)?.after ?? Position.start;
  if (position.turn !== 'white') return position;
  return Position.parse(String(position).replace(/[XO]/g, (piece) => SWAPPED[piece] ?? piece));
}

export const playStepMoves = (board: Board, moves = ''): PlayedMove[] =>
  playMoves(stepStartPosition(board), parseTranscript(moves));

/**
 * What a step's words may quote of its line: the first move's `square`, its `flips` and `replies`, how many the second
 * move flips `back`, and the `own` and `other` counts at the end.
 */
export function placeholderValues(line: readonly PlayedMove[]): Record<string, string | number> {
  if (!line.length) return {};
  const [own, other] = finalCountText(line);
  const [flips, back = 0] = line.map(({ flipped }) => flipped.length);
  return { square: line[0].square, flips, replies: legalRepliesTo(line[0]).length, back, own, other };
}
