import { parseTranscript } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { playMoves } from '../../engine/replay.js';
import type { Save } from '../../storage/save.js';
import { firstMatchingReason, type MistakeReason } from '../ideas/index.js';
import { applySymmetry, SYMMETRY_COUNT } from '../search/symmetry.js';
import { countLeftOn, dueMistakes, type ScheduledMistake } from './schedule.js';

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

/** What is left of today's practice. A new mistake with the day and reason of one already chosen comes last. */
export function dueExercises(save: Save, today: string): MistakeExercise[] {
  const count = countLeftOn(save, today);
  const chosen: MistakeExercise[] = [];
  const repeats: MistakeExercise[] = [];
  for (const mistake of dueMistakes(save, today)) {
    const exercise = exerciseForMistake(mistake);
    if (!exercise) continue;
    const isAlike = (other: MistakeExercise): boolean =>
      other.mistake.date === mistake.date && other.reason.code === exercise.reason.code;
    (!mistake.seen && chosen.some(isAlike) ? repeats : chosen).push(exercise);
    if (chosen.length === count) break;
  }
  return [...chosen, ...repeats].slice(0, count);
}
