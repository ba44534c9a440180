import type { Square } from '../../engine/notation.js';
import { playMoves, type PlayedMove } from '../../engine/replay.js';
import type { PuzzleJudge } from '../../study/judges.js';
import { squaresOfLine } from '../ideas/lines.js';
import { playStepMoves, type ExerciseStep } from './lesson.js';
import type { WrongMoveConsequence } from './wrong-move-checks.js';

export const solutionLines = (exercise: ExerciseStep): PlayedMove[][] =>
  exercise.right.map((moves) => playStepMoves(exercise, moves));

/** The course's test holds that every wrong move has one. */
export function wrongMoveConsequence(exercise: ExerciseStep, square: Square): WrongMoveConsequence | undefined {
  const [[right]] = solutionLines(exercise);
  const [tried] = playMoves(right.before, [square]);
  return exercise.answers.reduce<WrongMoveConsequence | undefined>(
    (found, answer) => found ?? answer(tried, right),
    undefined,
  );
}

/** An exercise is solved by one move. The rest of its line plays by itself. */
export function createExerciseJudge(exercise: ExerciseStep): PuzzleJudge {
  const lines = solutionLines(exercise).map(squaresOfLine);
  return {
    solution: () => Promise.resolve(lines[0][0]),
    verdict(_, square) {
      const line = lines.find(([first]) => first === square);
      return Promise.resolve(
        line
          ? { correct: true, replies: line.slice(1), isSolved: true }
          : { correct: false, line: wrongMoveConsequence(exercise, square)?.line ?? [] },
      );
    },
  };
}
