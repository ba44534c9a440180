import type { Side, Square } from '../engine/notation.js';
import { Position } from '../engine/position.js';
import { replayTranscript, type PlayedMove } from '../engine/replay.js';
import type { EditionRules } from './editions.js';
import { MODES, type Mode, type ModeRules, type ModeTable } from './modes.js';
import { prizeForResult, type Help, type Pricing } from './prices.js';

export type Result = Side | 'draw';

/** Where practice rounds begin. */
export interface PracticeStart {
  /** A position string. Absent, it is the usual start. */
  start?: string;
  /** A transcript from there. */
  moves: string;
  /** The person's side. Absent, it is the side to move. */
  human?: Side;
  /** For an opponent with levels. Absent, it is the player's own. */
  level?: number;
}

/** What a round is played under. */
export interface RoundRules {
  edition: EditionRules;
  practice?: PracticeStart;
  /** The name of the host's own opponent. */
  opponentName?: string;
  /** The host's amounts as they are now. They may change at any time. */
  pricing: () => Pricing;
  /** The modes of the plugins that have arrived. */
  pluginModes: () => ModeTable;
}

/** All that a round is: everything else is derived by replaying it. */
export interface SavedRound {
  id: string;
  mode: Mode;
  seed: number;
  human: Side | null;
  /** The position string that the transcript counts from. Only a practice round has one. */
  start?: string;
  transcript: string;
  /** Hints already shown, by position string. */
  hints: Readonly<Record<string, Square>>;
  /** The opener flag before this round's result moved it, for Undo to put back. */
  computerOpened: boolean;
  /** The level that it began at, against an opponent with levels. */
  level?: number;
  /** In such a round, the first help that the rules do not give for nothing. */
  helpedBy?: Help;
  /** How many moves and Undos a person has made in it. Of two copies, the one with more wins. */
  changes: number;
  /** Orders the rounds of a mode. */
  playedAt: number;
}

/** A saved round with everything that follows from it. */
export interface Round extends Readonly<SavedRound> {
  readonly saved: SavedRound;
  readonly rules: RoundRules;
  readonly steps: readonly PlayedMove[];
  /** The placements that a person made in this round. */
  readonly placed: readonly PlayedMove[];
  readonly position: Position;
  readonly result: Result | null;
  readonly isPersonsTurn: boolean;
  readonly hint: Square | null;
  /** Whether the result enters the record. */
  readonly counts: boolean;
  readonly prize: number;
}

export function positionAfter(transcript: string, start?: string): Position {
  return replayTranscript(transcript, start).at(-1)?.after ?? (start ? Position.parse(start) : Position.start);
}

export function resultOf(position: Position): Result | null {
  if (position.turn) return null;
  const { black, white } = position.count();
  if (black === white) return 'draw';
  return black > white ? 'black' : 'white';
}

export const rulesOfMode = (mode: Mode, rules: RoundRules): ModeRules | undefined =>
  MODES[mode] ?? rules.pluginModes()[mode];

function prizeFor({ mode, result, human, level, rules }: Round): number {
  if (!result) return 0;
  const prize = prizeForResult(mode, rulesOfMode(mode, rules), rules.pricing(), level);
  if (result === 'draw') return prize.draw;
  return result === human ? prize.win : 0;
}

export function deriveRound(saved: SavedRound, rules: RoundRules): Round {
  const { mode, human, start, transcript, hints } = saved;
  const { edition, practice } = rules;
  const steps = replayTranscript(transcript, start);
  const position = positionAfter(transcript, start);
  const result = resultOf(position);
  const isPerson = (side: Side | null): boolean => side !== null && side === (human ?? side);
  const givenMoves = (practice?.moves.length ?? 0) / 2;
  const hint = hints[String(position)] as Square | undefined;
  const counts = edition.keepsScore && !practice;
  const level = rulesOfMode(mode, rules)?.prizePerLevel ? (saved.level ?? 1) : undefined;
  return {
    ...saved,
    saved,
    level,
    rules,
    steps,
    placed: steps.slice(givenMoves).filter(({ side }) => isPerson(side)),
    position,
    result,
    isPersonsTurn: isPerson(position.turn),
    hint: hint && position.flips(hint).length ? hint : null,
    counts,
    get prize() {
      return counts ? prizeFor(this) : 0;
    },
  };
}

export const isLost = ({ human, result }: Round): boolean =>
  human !== null && result !== null && result !== 'draw' && result !== human;

/** Whether no person has moved in it yet, so that nothing is lost with it. */
export const hasNoHumanMove = ({ placed }: Round): boolean => !placed.length;

/** The transcript up to just before a person's last placement: what Undo leaves. */
export function beforeLastPlaced({ transcript, steps, placed }: Round): string {
  const last = placed.at(-1);
  return last ? transcript.slice(0, 2 * steps.indexOf(last)) : '';
}

/** Whether a person has done nothing between two readings of a round. The computer may have replied. */
export const isSameTurn = (a: Round, b: Round): boolean =>
  a.id === b.id && beforeLastPlaced(a) === beforeLastPlaced(b) && a.placed.at(-1)?.square === b.placed.at(-1)?.square;
