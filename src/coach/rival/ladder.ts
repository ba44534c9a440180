// The player's level against the Rival, as the save's entries keep it.
import { isValidLevel, TOP_LEVEL } from '../../model/modes.js';
import { positionAfter, resultOf, type SavedRound } from '../../model/round.js';
import { asRecord, wholeNumberOr } from '../../runtime/fields.js';
import type { EntryWrite } from '../../storage/entries.js';
import { getPluginEntry, recordsOf, resultOfRound } from '../../storage/queries.js';
import type { Save } from '../../storage/save.js';
import { estimateStartingLevel } from './first-level.js';
import { RIVAL_LEVELS } from './styles.js';

/** Where the player stands. */
export interface LadderStanding {
  level: number;
  /** The level before the latest step. */
  from: number;
  /** How many results have counted. */
  steps: number;
}

/** One id, so that on an import the level with more steps wins. It also holds the latest step's round, and `before`. */
const LEVEL_ID = 'rival:level';
/** An id for each level, so that no import can lower the best. */
const reachedId = (level: number): string => `rival:reached:${level}`;

/** How far the first results move the level, if they are one-sided. Any other moves it by 1. */
const STEP_SIZES = [3, 3, 2, 2, 2];

export const initialLadderStanding = (level: number): LadderStanding => ({ level, from: level, steps: 0 });

/** `own` and `other` are the two sides' pieces at the end, which must differ. */
export function standingAfterResult({ level, steps }: LadderStanding, own: number, other: number): LadderStanding {
  const isOneSided = Math.max(own, other) >= 2 * Math.min(own, other);
  const size = (isOneSided ? (STEP_SIZES.at(steps) ?? 1) : 1) * Math.sign(own - other);
  return { level: Math.min(Math.max(level + size, 1), TOP_LEVEL), from: level, steps: steps + 1 };
}

function readStanding(stored: unknown): LadderStanding | undefined {
  const { level, from, steps } = asRecord(stored);
  return isValidLevel(level)
    ? { level, from: isValidLevel(from) ? from : level, steps: wholeNumberOr(steps) }
    : undefined;
}

/** A step down counts only while its loss does: that may have been undone, or won on another device. */
function latestStep(save: Save): Record<string, unknown> {
  const step = asRecord(getPluginEntry(save, LEVEL_ID));
  const { level, from, roundId, before } = step;
  const isDown = level === 1 || wholeNumberOr(level) < wholeNumberOr(from);
  return isDown && typeof roundId === 'string' && resultOfRound(save, roundId) !== 'rival lost'
    ? asRecord(before)
    : step;
}

export const readLadderStanding = (save: Save): LadderStanding =>
  readStanding(latestStep(save)) ?? initialLadderStanding(estimateStartingLevel(recordsOf(save)));

export function bestRivalLevel(save: Save): number {
  return Math.max(
    readLadderStanding(save).level,
    ...RIVAL_LEVELS.filter((level) => getPluginEntry(save, reachedId(level))),
  );
}

/** Whether the latest step was this round's. */
export const wasLevelChangedByRound = (save: Save, { id }: SavedRound): boolean => latestStep(save).roundId === id;

export function ladderOutcomeOf({
  transcript,
  human,
  helpedBy,
}: SavedRound): 'won' | 'helped' | 'drawn' | 'lost' | null {
  const result = resultOf(positionAfter(transcript));
  if (!result) return null;
  if (result === 'draw') return 'drawn';
  if (result !== human) return 'lost';
  return helpedBy ? 'helped' : 'won';
}

/** A result that leaves the level writes nothing, so it counts as no change in a merge. */
export function ladderWritesForResult(round: SavedRound, save: Save): EntryWrite[] {
  const outcome = ladderOutcomeOf(round);
  if (outcome !== 'won' && outcome !== 'lost') return [];
  const stored = asRecord(getPluginEntry(save, LEVEL_ID));
  const before = (stored.roundId === round.id && readStanding(stored.before)) || readLadderStanding(save);
  const { black, white } = positionAfter(round.transcript).count();
  const after =
    round.human === 'black' ? standingAfterResult(before, black, white) : standingAfterResult(before, white, black);
  return [
    { id: LEVEL_ID, value: { ...after, roundId: round.id, before } },
    { id: reachedId(Math.max(after.level, after.from)), value: true },
  ];
}
