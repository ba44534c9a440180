import type { Side, Square } from '../engine/notation.js';
import { Position } from '../engine/position.js';
import { replay, type Step } from '../engine/replay.js';
import { MODES, type Mode } from './modes.js';
import type { SavedRound } from '../storage/save.js';
import { type EditionRules } from './editions.js';

export type Result = Side | 'draw';

/** What every round of a match is played under. */
export interface Terms {
  edition: EditionRules;
  /** The transcript that practice rounds begin after. */
  practice?: string;
}

/** A saved round with everything that follows from it. */
export interface Round extends Readonly<SavedRound> {
  readonly terms: Terms;
  readonly mode: Mode;
  readonly steps: readonly Step[];
  /** The placements that a person made in this round. */
  readonly placed: readonly Step[];
  readonly position: Position;
  readonly result: Result | null;
  readonly isPersonsTurn: boolean;
  readonly hint: Square | null;
  /** Whether the result enters the record. */
  readonly counts: boolean;
  readonly prize: number;
}

export const positionAfter = (transcript: string): Position => replay(transcript).at(-1)?.after ?? Position.start;

function resultOf(position: Position): Result | null {
  if (position.turn) return null;
  const { black, white } = position.count();
  if (black === white) return 'draw';
  return black > white ? 'black' : 'white';
}

export function roundOf(saved: SavedRound, mode: Mode, terms: Terms): Round {
  const { human, transcript, hints } = saved;
  const steps = replay(transcript);
  const position = positionAfter(transcript);
  const result = resultOf(position);
  const isPerson = (side: Side | null): boolean => side !== null && side === (human ?? side);
  const hint = hints[String(position)];
  const counts = terms.edition.keepsScore && terms.practice === undefined;
  const prizes = counts && result ? MODES[mode].prize : undefined;
  return {
    ...saved,
    terms,
    mode,
    steps,
    placed: steps.slice((terms.practice?.length ?? 0) / 2).filter(({ side }) => isPerson(side)),
    position,
    result,
    isPersonsTurn: isPerson(position.turn),
    hint: hint && position.flips(hint).length ? hint : null,
    counts,
    prize: (result === 'draw' ? prizes?.draw : result === human ? prizes?.win : 0) ?? 0,
  };
}

export const isLost = ({ human, result }: Round): boolean =>
  human !== null && result !== null && result !== 'draw' && result !== human;

/** The transcript up to just before a person's last placement: what Undo leaves. */
export function beforeLastPlaced({ transcript, steps, placed }: Round): string {
  return transcript.slice(0, 2 * Math.max(steps.indexOf(placed[placed.length - 1]), 0));
}

/** Whether a person has done nothing between two readings of a round. The computer may have replied. */
export const isSameTurn = (a: Round, b: Round): boolean =>
  a.id === b.id && beforeLastPlaced(a) === beforeLastPlaced(b) && a.placed.at(-1)?.square === b.placed.at(-1)?.square;
