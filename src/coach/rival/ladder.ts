// The player's level against the Rival, as the save's entries keep it.
import { isLevel, TOP_LEVEL } from '../../model/modes.js';
import { positionAfter, resultOf } from '../../model/round.js';
import type { PlayedRound } from '../../plugins/plugin.js';
import { fieldsOf, tallyOf } from '../../runtime/fields.js';
import { entryOf, type Entries } from '../../storage/entries.js';
import type { Save } from '../../storage/save.js';
import { firstLevel } from './first-level.js';
import { LEVELS } from './styles.js';

/** Where the player stands. */
export interface Rung {
  level: number;
  /** The level before the latest step. */
  from: number;
  /** How many results have counted. */
  steps: number;
}

/** One id, so that on an import the later step wins. It also holds that step's round, and the rung `before` it. */
const RUNG_ID = 'rival:rung';
/** An id for each level, so that no import can lower the best. */
const reachedId = (level: number): string => `rival:reached:${level}`;

/** How far the first results move the level. Later ones move it by 1. */
const STRIDES = [3, 3, 2, 2, 2];

export const newcomerAt = (level: number): Rung => ({ level, from: level, steps: 0 });

export function stepFrom({ level, steps }: Rung, outcome: 'won' | 'lost'): Rung {
  const stride = (STRIDES.at(steps) ?? 1) * (outcome === 'won' ? 1 : -1);
  return { level: Math.min(Math.max(level + stride, 1), TOP_LEVEL), from: level, steps: steps + 1 };
}

function readRung(stored: unknown): Rung | undefined {
  const { level, from, steps } = fieldsOf(stored);
  return isLevel(level) ? { level, from: isLevel(from) ? from : level, steps: tallyOf(steps) } : undefined;
}

export const rungIn = (save: Save): Rung => readRung(entryOf(save, RUNG_ID)) ?? newcomerAt(firstLevel(save.records));

export function bestIn(save: Save): number {
  return Math.max(rungIn(save).level, ...LEVELS.filter((level) => entryOf(save, reachedId(level))));
}

/** Whether the latest step was this round's. */
export const isSteppedBy = (save: Save, { id }: PlayedRound): boolean =>
  fieldsOf(entryOf(save, RUNG_ID)).roundId === id;

export function outcomeOf({ transcript, human, helpedBy }: PlayedRound): 'won' | 'helped' | 'drawn' | 'lost' | null {
  const result = resultOf(positionAfter(transcript));
  if (!result) return null;
  if (result === 'draw') return 'drawn';
  if (result !== human) return 'lost';
  return helpedBy ? 'helped' : 'won';
}

/** What a Rival round's result, or its undoing, writes. One that leaves the level writes nothing, and so outdates nothing. */
export function stepFor(round: PlayedRound, save: Save): Entries {
  const stored = fieldsOf(entryOf(save, RUNG_ID));
  const undone = stored.roundId === round.id ? readRung(stored.before) : undefined;
  const outcome = outcomeOf(round);
  if (outcome !== 'won' && outcome !== 'lost') return undone ? { [RUNG_ID]: undone } : {};

  const before = undone ?? readRung(stored) ?? newcomerAt(round.level ?? 1);
  const rung = stepFrom(before, outcome);
  return {
    [RUNG_ID]: { ...rung, roundId: round.id, before },
    [reachedId(Math.max(rung.level, rung.from))]: true,
  };
}
