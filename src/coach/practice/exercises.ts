import { parseTranscript } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { playMoves } from '../../engine/replay.js';
import type { Save } from '../../storage/save.js';
import { firstMatchingReason, type MistakeReason } from '../ideas/index.js';
import { applySymmetry, SYMMETRY_COUNT } from '../search/symmetry.js';
import { dueMistakes, type ScheduledMistake } from './schedule.js';

const MOST_IN_A_SITTING = 5;

/** A kept mistake on a board that is turned or mirrored. */
export interface MistakeExercise {
  mistake: ScheduledMistake;
  reason: MistakeReason;
}

/** Undefined for a damaged entry, and for one whose reason this release does not give. */
export function exerciseForMistake(mistake: ScheduledMistake): MistakeExercise | undefined {
  // Another way round each time, and never as it was played.
  const symmetry = 1 + ((mistake.loss + mistake.seen) % (SYMMETRY_COUNT - 1));
  try {
    const { position, toImage } = applySymmetry(Position.parse(mistake.position), symmetry);
    const [played, better] = [mistake.played, mistake.better].map((line) =>
      playMoves(position, parseTranscript(line).map(toImage)),
    );
    const reason = played.length && better.length ? firstMatchingReason({ played, better }) : undefined;
    return reason && { mistake, reason };
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** What one sitting offers. */
export function dueExercises(save: Save, today: string): MistakeExercise[] {
  const exercises: MistakeExercise[] = [];
  for (const mistake of dueMistakes(save, today)) {
    const exercise = exerciseForMistake(mistake);
    if (exercise && exercises.push(exercise) === MOST_IN_A_SITTING) break;
  }
  return exercises;
}
