// What each event of a round writes in the save. Each runs inside one transaction, so it happens whole or not at all.
import type { Side, Square } from '../engine/notation.js';
import { mix } from '../engine/random.js';
import { hasLevels, isBetweenPeople, type Mode } from '../model/modes.js';
import type { Help } from '../model/prices.js';
import {
  beforeLastPlaced,
  isUntouched,
  positionAfter,
  roundOf,
  type RoundRules,
  type Round,
  type SavedRound,
} from '../model/round.js';
import { newId } from '../runtime/id.js';
import { listResult } from '../storage/results.js';
import type { Save } from '../storage/save.js';
import { tick, witness } from '../storage/stamps.js';

/** Where a new round's seed and level come from. */
export interface RoundFactory {
  seed: () => number | undefined;
  /** For a mode that has levels. */
  level: (save: Save, rules: RoundRules) => number | undefined;
}

function amend(save: Save, round: Round, changes: Partial<SavedRound>): Round {
  const saved = { ...round.saved, ...changes };
  save.rounds[round.mode] = saved;
  save.stamps[round.mode] = tick(save.clock);
  return roundOf(saved, round.mode, round.rules);
}

/**
 * The stamp for a round that the person has done nothing in. It comes just after the mode's last one, so that opening a
 * mode on one device does not displace real play on another.
 */
function idleStamp(save: Save, mode: Mode): number {
  const stamp = (save.stamps[mode] ?? 0) + 1;
  witness(save.clock, stamp);
  return stamp;
}

function setOpener(save: Save, computerOpens: boolean): void {
  save.computerOpens = computerOpens;
  save.stamps.opener = tick(save.clock);
}

function seat(save: Save, mode: Mode, { edition, practice }: RoundRules): Side | null {
  if (isBetweenPeople(mode)) return null;
  if (practice?.human) return practice.human;
  if (practice?.start || (practice && edition.keepsScore)) {
    return positionAfter(practice.moves, practice.start).turn ?? 'black';
  }
  return save.computerOpens ? 'white' : 'black';
}

/** Whether a round that nobody has moved in has the wrong sides or level, since a result has changed those. */
export function isOutdated(save: Save, round: Round, factory: RoundFactory): boolean {
  const { mode, rules, human, level } = round;
  if (!round.counts || !isUntouched(round)) return false;
  return human !== seat(save, mode, rules) || (hasLevels(mode) && level !== factory.level(save, rules));
}

/** A paid Restart counts against the next round to be finished, however often that is replaced meanwhile. */
function levelFields(save: Save, mode: Mode, rules: RoundRules, factory: RoundFactory): Partial<SavedRound> {
  const last = save.rounds[mode];
  const isRestarted = last?.helpedBy === 'restart' && !roundOf(last, mode, rules).result;
  return { level: factory.level(save, rules), ...(isRestarted && { helpedBy: 'restart' }) };
}

/** Replaces the mode's round. One cut short keeps its sides. */
export function begin(save: Save, mode: Mode, rules: RoundRules, factory: RoundFactory, old?: Round): void {
  const { edition, practice } = rules;
  if (!edition.keepsScore) save.rounds = {};
  save.rounds[mode] = {
    id: newId(),
    seed: mix(factory.seed() ?? Math.floor(Math.random() * 2 ** 32), save.roundsBegun++),
    human: old && !old.result ? old.human : seat(save, mode, rules),
    ...(practice?.start ? { start: practice.start } : {}),
    transcript: practice?.moves ?? '',
    hints: {},
    computerOpened: false,
    reviewed: false,
    ...(hasLevels(mode) && levelFields(save, mode, rules, factory)),
  };
  const discardsPlay = old && !old.result && !isUntouched(old);
  save.stamps[mode] = discardsPlay ? tick(save.clock) : idleStamp(save, mode);
}

/** Adds a move, and gives the round after it. The last one books the result. */
export function place(save: Save, before: Round, square: Square): Round {
  const { mode, rules, transcript } = before;
  const round = roundOf({ ...before.saved, transcript: transcript + square }, mode, rules);
  if (!round.result || !round.counts) {
    save.rounds[mode] = round.saved;
    save.stamps[mode] = isUntouched(round) ? idleStamp(save, mode) : tick(save.clock);
    return round;
  }
  listResult(save, mode, round.saved);
  if (!round.human) return amend(save, round, {});
  const computerOpened = save.computerOpens;
  setOpener(save, round.human === 'black');
  return amend(save, round, { computerOpened });
}

export function takeBack(save: Save, round: Round): Round {
  const transcript = beforeLastPlaced(round);
  if (round.result && round.counts) {
    listResult(save, round.mode, { ...round.saved, transcript });
    if (round.human) setOpener(save, round.computerOpened);
  }
  return amend(save, round, { transcript });
}

export function showHint(save: Save, round: Round, square: Square): void {
  amend(save, round, { hints: { ...round.hints, [String(round.position)]: square } });
}

/** Call it after the help itself is written, which stamps the round. */
export function markHelped(save: Save, mode: Mode, help: Help): void {
  const saved = save.rounds[mode];
  if (saved && hasLevels(mode)) save.rounds[mode] = { helpedBy: help, ...saved };
}

export function markReviewed(save: Save, round: Round): void {
  // Listed anew, so that it also outlasts an earlier Undo on another device.
  if (round.id in save.history.results) listResult(save, round.mode, round.saved);
  amend(save, round, { reviewed: true });
}
