// What each event of a round writes in the save. Each runs inside one transaction, so it happens whole or not at all.
import type { Side, Square } from '../engine/notation.js';
import { mix } from '../engine/random.js';
import type { Mode } from '../model/modes.js';
import type { Records } from '../model/records.js';
import type { Save, SavedRound } from '../storage/save.js';
import { beforeLastPlaced, isLost, positionAfter, roundOf, type Round, type Terms } from '../model/round.js';

import { newId } from '../runtime/id.js';

function amend(save: Save, round: Round, changes: Partial<SavedRound>): Round {
  const { id, seed, human, transcript, hints, computerOpened, reviewed } = round;
  const saved = { id, seed, human, transcript, hints, computerOpened, reviewed, ...changes };
  save.rounds[round.mode] = saved;
  return roundOf(saved, round.mode, round.terms);
}

function tally(save: Save, round: Round, by: number): void {
  const record = save.records[round.mode as keyof Records] as Record<string, number>;
  const outcome = round.human ? (isLost(round) ? 'lost' : 'won') : String(round.result);
  const column = round.result === 'draw' ? 'drawn' : outcome;
  record[column] = Math.max(record[column] + by, 0);
}

function seat(save: Save, mode: Mode, { edition, practice }: Terms): Side | null {
  if (mode === 'two-players') return null;
  if (!edition.keepsScore) return 'black';
  if (practice !== undefined) return positionAfter(practice).turn ?? 'black';
  return save.computerOpens ? 'white' : 'black';
}

/** Replaces the mode's round. One cut short keeps its sides. */
export function begin(save: Save, mode: Mode, terms: Terms, seed: number | undefined, old?: Round): void {
  if (!terms.edition.keepsScore) save.rounds = {};
  save.rounds[mode] = {
    id: newId(),
    seed: mix(seed ?? Math.floor(Math.random() * 2 ** 32), save.roundsBegun++),
    human: old && !old.result ? old.human : seat(save, mode, terms),
    transcript: terms.practice ?? '',
    hints: {},
    computerOpened: false,
    reviewed: false,
  };
}

/** Adds a move. The last one books the result, and writes down the prize as owed. */
export function place(save: Save, before: Round, square: Square, hosted: boolean): void {
  const round = amend(save, before, { transcript: before.transcript + square });
  if (!round.result || !round.counts) return;
  tally(save, round, 1);
  if (!round.human) return;
  amend(save, round, { computerOpened: save.computerOpens });
  save.computerOpens = round.human === 'black';
  if (round.prize) {
    save.payments.push({ id: `${round.id}:prize`, amount: round.prize, reason: 'prize', hosted, cancelled: false });
  }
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
