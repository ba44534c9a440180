// What each event of a round writes in the save. Each runs inside one transaction, so it happens whole or not at all.
import type { Side, Square } from '../engine/notation.js';
import { mix } from '../engine/random.js';
import { isBetweenPeople, type Mode } from '../model/modes.js';
import { recordOf } from '../model/records.js';
import {
  beforeLastPlaced,
  isLost,
  positionAfter,
  roundOf,
  type Conditions,
  type Round,
  type SavedRound,
} from '../model/round.js';
import { newId } from '../runtime/id.js';
import type { Save } from '../storage/save.js';

function amend(save: Save, round: Round, changes: Partial<SavedRound>): Round {
  const saved = { ...round.saved, ...changes };
  save.rounds[round.mode] = saved;
  return roundOf(saved, round.mode, round.conditions);
}

function columnOf(round: Round): string {
  if (round.result === 'draw') return 'drawn';
  if (!round.human) return String(round.result);
  return isLost(round) ? 'lost' : 'won';
}

function tally(save: Save, round: Round, by: number): void {
  const record = recordOf(save.records, round.mode);
  const column = columnOf(round);
  record[column] = Math.max(record[column] + by, 0);
}

function seat(save: Save, mode: Mode, { edition, practice }: Conditions): Side | null {
  if (isBetweenPeople(mode)) return null;
  if (practice?.human) return practice.human;
  if (practice?.start || (practice && edition.keepsScore)) {
    return positionAfter(practice.moves, practice.start).turn ?? 'black';
  }
  return save.computerOpens ? 'white' : 'black';
}

/** Replaces the mode's round. One cut short keeps its sides. */
export function begin(save: Save, mode: Mode, conditions: Conditions, seed: number | undefined, old?: Round): void {
  const { edition, practice } = conditions;
  if (!edition.keepsScore) save.rounds = {};
  save.rounds[mode] = {
    id: newId(),
    seed: mix(seed ?? Math.floor(Math.random() * 2 ** 32), save.roundsBegun++),
    human: old && !old.result ? old.human : seat(save, mode, conditions),
    ...(practice?.start ? { start: practice.start } : {}),
    transcript: practice?.moves ?? '',
    hints: {},
    computerOpened: false,
    reviewed: false,
  };
}

/** Adds a move, and gives the round after it. The last one books the result. */
export function place(save: Save, before: Round, square: Square): Round {
  const round = amend(save, before, { transcript: before.transcript + square });
  if (!round.result || !round.counts) return round;
  tally(save, round, 1);
  if (!round.human) return round;
  const computerOpened = save.computerOpens;
  save.computerOpens = round.human === 'black';
  return amend(save, round, { computerOpened });
}

export function takeBack(save: Save, round: Round): void {
  if (round.result && round.counts) {
    tally(save, round, -1);
    if (round.human) save.computerOpens = round.computerOpened;
  }
  amend(save, round, { transcript: beforeLastPlaced(round) });
}

export function showHint(save: Save, round: Round, square: Square): void {
  amend(save, round, { hints: { ...round.hints, [String(round.position)]: square } });
}

export function markReviewed(save: Save, round: Round): void {
  amend(save, round, { reviewed: true });
}
