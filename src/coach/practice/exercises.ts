import { parseTranscript } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { playOut } from '../../engine/replay.js';
import type { Save } from '../../storage/save.js';
import { reasonFor, type MistakeReason } from '../ideas/index.js';
import { mirrored, SYMMETRIES } from '../search/symmetry.js';
import { dueMistakes, type KeptMistake } from './schedule.js';

const MOST_IN_A_SITTING = 5;

/** A kept mistake on a board that is turned or mirrored. */
export interface MistakeExercise {
  mistake: KeptMistake;
  reason: MistakeReason;
}

/** Undefined for a damaged entry, and for one whose reason this release does not give. */
export function exerciseFor(mistake: KeptMistake): MistakeExercise | undefined {
  // Another way round each time, and never as it was played.
  const symmetry = 1 + ((mistake.loss + mistake.seen) % (SYMMETRIES - 1));
  try {
    const { position, toImage } = mirrored(Position.parse(mistake.position), symmetry);
    const [played, better] = [mistake.played, mistake.better].map((line) =>
      playOut(position, parseTranscript(line).map(toImage)),
    );
    const reason = played.length && better.length ? reasonFor({ played, better }) : undefined;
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
    const exercise = exerciseFor(mistake);
    if (exercise && exercises.push(exercise) === MOST_IN_A_SITTING) break;
  }
  return exercises;
}
