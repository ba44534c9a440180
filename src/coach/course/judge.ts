import type { Square } from '../../engine/notation.js';
import { playOut, type PlayedMove } from '../../engine/replay.js';
import type { Judge } from '../../study/judges.js';
import { squaresOf } from '../ideas/lines.js';
import type { Consequence } from './answers.js';
import { lineOf, type ExerciseStep } from './lesson.js';

export const rightLines = (exercise: ExerciseStep): PlayedMove[][] =>
  exercise.right.map((moves) => lineOf(exercise, moves));

/** The course's test holds that every wrong move has one. */
export function consequenceOf(exercise: ExerciseStep, square: Square): Consequence | undefined {
  const [[right]] = rightLines(exercise);
  const [tried] = playOut(right.before, [square]);
  return exercise.answers.reduce<Consequence | undefined>((found, answer) => found ?? answer(tried, right), undefined);
}

/** An exercise is solved by one move. The rest of its line plays by itself. */
export function judgeOf(exercise: ExerciseStep): Judge {
  const lines = rightLines(exercise).map(squaresOf);
  return {
    solution: () => Promise.resolve(lines[0][0]),
    verdict(_, square) {
      const line = lines.find(([first]) => first === square);
      return Promise.resolve(
        line
          ? { correct: true, replies: line.slice(1), isSolved: true }
          : { correct: false, line: consequenceOf(exercise, square)?.line ?? [] },
      );
    },
  };
}
