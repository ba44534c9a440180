// What each action in a round writes in the save. Each runs inside one transaction, so it happens whole or not at all.
import type { Side, Square } from '../engine/notation.js';
import { hashIntegers } from '../engine/random.js';
import { isBetweenPeople, type Mode } from '../model/modes.js';
import type { Help } from '../model/prices.js';
import {
  beforeLastPlaced,
  deriveRound,
  hasNoHumanMove,
  positionAfter,
  type Round,
  type RoundRules,
  type SavedRound,
} from '../model/round.js';
import type { Plugin } from '../plugins/plugin.js';
import { newId } from '../runtime/id.js';
import { writePluginEntries, type EntryWrite } from '../storage/entries.js';
import { timestampAfter } from '../storage/maps.js';
import { logRound, outcomeOf, undoResult, type ResultLogItem } from '../storage/results.js';
import { isRoundInPlay, latestRound, putRound, roundInPlay } from '../storage/rounds.js';
import type { Save } from '../storage/save.js';

/** Where a new round's seed and level come from. */
export interface RoundFactory {
  seed: () => number | undefined;
  /** Undefined for a mode without levels. */
  level: (save: Save, mode: Mode, rules: RoundRules) => number | undefined;
}

function amend(save: Save, round: Round, changes: Partial<SavedRound>): Round {
  const saved = { ...round.saved, ...changes };
  save.rounds = putRound(save.rounds, saved, saved.changes || isRoundInPlay(saved) ? 'played' : 'opened');
  return deriveRound(saved, round.rules);
}

function log(save: Save, roundId: string, item: Omit<ResultLogItem, 'number'>): void {
  save.history = { ...save.history, logs: logRound(save.history.logs, save.device, roundId, item) };
}

export function logResult(save: Save, round: SavedRound): void {
  log(save, round.id, { outcome: outcomeOf(round) });
}

function setOpener(save: Save, isComputer: boolean): void {
  save.opener = { isComputer, changedAt: timestampAfter(save.opener.changedAt) };
}

function personsSide(save: Save, mode: Mode, { edition, practice }: RoundRules): Side | null {
  if (isBetweenPeople(mode)) return null;
  if (practice?.human) return practice.human;
  if (practice?.start || (practice && edition.keepsScore)) {
    return positionAfter(practice.moves, practice.start).turn ?? 'black';
  }
  return save.opener.isComputer ? 'white' : 'black';
}

/** Whether a round that nobody has moved in has the wrong sides or level, since a result has changed those. */
function isOutdated(save: Save, round: Round, factory: RoundFactory): boolean {
  const { mode, rules, human, level } = round;
  if (!round.counts || !hasNoHumanMove(round)) return false;
  return human !== personsSide(save, mode, rules) || level !== factory.level(save, mode, rules);
}

function newRound(save: Save, mode: Mode, rules: RoundRules, factory: RoundFactory): SavedRound {
  const { practice } = rules;
  const level = factory.level(save, mode, rules);
  return {
    id: newId(),
    mode,
    seed: hashIntegers(factory.seed() ?? Math.floor(Math.random() * 2 ** 32), save.roundsBegun++),
    human: personsSide(save, mode, rules),
    ...(practice?.start && { start: practice.start }),
    transcript: practice?.moves ?? '',
    hints: {},
    computerOpened: false,
    ...(level && { level }),
    changes: 0,
    playedAt: 0,
  };
}

/** Puts `next` in the place of an unfinished round. Copies of that with up to `changes` changes go on other devices too. */
function replace(save: Save, old: Round, next: SavedRound, changes: number): void {
  if (old.counts && isRoundInPlay(old.saved)) log(save, old.id, { restartedAt: changes });
  // A paid Restart counts against the next round to be finished, however often that is replaced meanwhile.
  const round: SavedRound = old.helpedBy === 'restart' ? { ...next, helpedBy: 'restart' } : next;
  save.rounds = putRound(save.rounds, round, 'opened').filter(({ id }) => id !== old.id);
}

/** Makes the mode's round in play its latest, or begins one. Gives whether the save has changed. */
export function openRound(save: Save, mode: Mode, rules: RoundRules, factory: RoundFactory): boolean {
  const latest = latestRound(save.rounds, mode);
  const saved = roundInPlay(save.rounds, mode) ?? latest;
  const old = saved && deriveRound(saved, rules);
  if (!old || old.result) {
    if (!rules.edition.keepsScore) save.rounds = [];
    save.rounds = putRound(save.rounds, newRound(save, mode, rules, factory), 'opened');
  } else if (isOutdated(save, old, factory)) {
    replace(save, old, newRound(save, mode, rules, factory), old.changes);
  } else if (saved === latest) {
    return false;
  } else {
    save.rounds = putRound(save.rounds, old.saved, 'opened');
  }
  return true;
}

/** After a result it goes on to the next round. Otherwise it begins afresh, with the same sides. */
export function restartRound(save: Save, round: Round, factory: RoundFactory): void {
  const { mode, rules, human, changes } = round;
  if (round.result) openRound(save, mode, rules, factory);
  else replace(save, round, { ...newRound(save, mode, rules, factory), human }, changes + 1);
}

/** Adds a move, and gives the round after it. The last one books the result. */
export function placePiece(save: Save, before: Round, square: Square): Round {
  const changes = before.changes + Number(before.isPersonsTurn);
  const round = deriveRound({ ...before.saved, transcript: before.transcript + square, changes }, before.rules);
  if (!round.result || !round.counts) return amend(save, round, {});
  logResult(save, round.saved);
  const computerOpened = save.opener.isComputer;
  if (round.human) setOpener(save, round.human === 'black');
  return amend(save, round, { computerOpened });
}

export function takeBack(save: Save, round: Round): Round {
  if (round.result && round.counts) {
    save.history = { ...save.history, logs: undoResult(save.history.logs, round.id) };
    if (round.human) setOpener(save, round.computerOpened);
  }
  return amend(save, round, { transcript: beforeLastPlaced(round), changes: round.changes + 1 });
}

export function showHint(save: Save, round: Round, square: Square): void {
  amend(save, round, { hints: { ...round.hints, [String(round.position)]: square } });
}

/** Call it after the help itself is written, which makes its round the latest. */
export function markHelped(save: Save, mode: Mode, help: Help): void {
  const latest = latestRound(save.rounds, mode);
  save.rounds = save.rounds.map((round) => (round === latest && round.level ? { helpedBy: help, ...round } : round));
}

export const pluginWritesForResult = (plugins: Plugin[], round: SavedRound, save: Save): EntryWrite[] =>
  plugins.flatMap((plugin) => plugin.onResult?.(round, save) ?? []);

/** Stores a plugin's entries. Gives whether there were any. */
export function storePluginEntries(save: Save, writes: EntryWrite[]): boolean {
  if (writes.length) save.history = { ...save.history, entries: writePluginEntries(save.history.entries, writes) };
  return writes.length > 0;
}
