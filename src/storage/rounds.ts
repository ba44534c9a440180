// The rounds in a save: every unfinished one that holds play, and the latest of each mode.
import { isSquare, type Side, type Square } from '../engine/notation.js';
import { replayTranscript, transcriptOf } from '../engine/replay.js';
import { isBetweenPeople, isValidLevel, type Mode } from '../model/modes.js';
import { HELPS } from '../model/prices.js';
import type { SavedRound } from '../model/round.js';
import { asArray, asRecord, wholeNumberOr } from '../runtime/fields.js';
import { compareByRank, mergeMaps, readMap, sortedJson, timestampAfter } from './maps.js';
import { outcomeOf, summarizeResultLogs, type ResultLogsByDevice } from './results.js';

export type Rounds = readonly SavedRound[];

const latestFirst = compareByRank<SavedRound>(({ playedAt, id }) => [playedAt, id]);

// The computer's reply is no change, so the longer transcript settles a tie.
const mostChangedFirst = compareByRank<SavedRound>((round) => [
  round.changes,
  round.transcript.length,
  sortedJson({ ...round, hints: 0, playedAt: 0, helpedBy: undefined }),
  round.helpedBy ?? '',
]);

/** Undefined for a round that cannot be replayed. */
export function readRound(stored: unknown): SavedRound | undefined {
  const { id, mode, seed, human, start, transcript, hints, level, ...rest } = asRecord(stored);
  if (typeof id !== 'string' || typeof mode !== 'string' || typeof transcript !== 'string') return undefined;
  if (isBetweenPeople(mode as Mode) ? human !== null : human !== 'black' && human !== 'white') return undefined;
  const helpedBy = HELPS.find((help) => help === rest.helpedBy);
  const from = typeof start === 'string' ? start : undefined;
  try {
    return {
      id,
      mode: mode as Mode,
      seed: wholeNumberOr(seed),
      human: human as Side | null,
      ...(from && { start: from }),
      transcript: transcriptOf(replayTranscript(transcript, from)),
      hints: readMap<Square>(hints, (square) => (isSquare(square) ? square : undefined)),
      computerOpened: rest.computerOpened === true,
      ...(isValidLevel(level) && { level }),
      ...(helpedBy && { helpedBy }),
      changes: wholeNumberOr(rest.changes),
      playedAt: wholeNumberOr(rest.playedAt),
    };
  } catch {
    return undefined;
  }
}

export const readRounds = (stored: unknown): Rounds =>
  asArray(stored)
    .flatMap((round) => readRound(round) ?? [])
    .sort(latestFirst);

/** Whether it is unfinished, and a person has moved in it or been given a hint. */
export const isRoundInPlay = (round: SavedRound): boolean =>
  (round.changes > 0 || Object.keys(round.hints).length > 0) && !outcomeOf(round);

export const latestRound = (rounds: Rounds, mode: Mode): SavedRound | undefined =>
  rounds.find((round) => round.mode === mode);

/** The round that choosing this mode continues. */
export const roundInPlay = (rounds: Rounds, mode: Mode): SavedRound | undefined =>
  rounds.find((round) => round.mode === mode && isRoundInPlay(round));

function prune(rounds: Rounds): Rounds {
  const sorted = rounds.toSorted(latestFirst);
  return sorted.filter((round) => round === latestRound(sorted, round.mode) || isRoundInPlay(round));
}

/**
 * Makes a round its mode's latest. One that was only opened gets the earliest time that does so, and therefore does not
 * displace play on another device.
 */
export function putRound(rounds: Rounds, round: SavedRound, how: 'played' | 'opened'): Rounds {
  const previous = latestRound(rounds, round.mode)?.playedAt ?? 0;
  const playedAt = how === 'played' ? timestampAfter(previous) : previous + 1;
  return prune([{ ...round, playedAt }, ...rounds.filter(({ id }) => id !== round.id)]);
}

/** The copy to keep of one round, if any. It must agree with the logs on how the round ended. */
function mergeCopies(copies: SavedRound[], logs: ResultLogsByDevice): SavedRound[] {
  const { outcomes, restarts } = summarizeResultLogs(logs);
  const [{ id }] = copies;
  const outcome = outcomes.get(id);
  const discardedUpTo = outcome ? -1 : (restarts.get(id) ?? -1);
  const valid = copies.filter((copy) => outcomeOf(copy) === outcome && copy.changes > discardedUpTo);
  return valid
    .sort(mostChangedFirst)
    .slice(0, 1)
    .map((round) => ({
      ...round,
      hints: copies.map(({ hints }) => hints).reduce((a, b) => mergeMaps(a, b, (x, y) => (x < y ? x : y))),
      playedAt: Math.max(...valid.map(({ playedAt }) => playedAt)),
      // A later Undo must beat the unfinished copy that this result displaces.
      changes: outcome ? Math.max(...copies.map(({ changes }) => changes)) : round.changes,
    }));
}

export function mergeRounds(ours: Rounds, theirs: Rounds, logs: ResultLogsByDevice): Rounds {
  const copies = new Map<string, SavedRound[]>();
  for (const round of [...ours, ...theirs]) copies.set(round.id, [...(copies.get(round.id) ?? []), round]);
  return prune([...copies.values()].flatMap((each) => mergeCopies(each, logs)));
}
