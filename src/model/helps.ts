import type { Help } from './prices.js';
import { isLost, type Round } from './round.js';

/** Why a help cannot be had now. */
export type Obstacle = 'notOffered' | 'notYourTurn' | 'nothingToUndo' | 'resultStands';

export function obstacleTo(help: Help, round: Round): Obstacle | null {
  if (round.conditions.edition.prices[help] === undefined) return 'notOffered';
  if (help === 'hint') return round.isPersonsTurn ? null : 'notYourTurn';
  if (help === 'restart') return null;
  if (!round.placed.length) return 'nothingToUndo';
  return round.human && round.result && (!isLost(round) || round.reviewed) ? 'resultStands' : null;
}

export const hasOneMove = ({ position, isPersonsTurn }: Round): boolean =>
  isPersonsTurn && position.legalMoves().length === 1;

export function priceOf(help: Help, round: Round): number {
  const isFree =
    !round.counts ||
    !round.human ||
    (help === 'hint' && (round.hint !== null || hasOneMove(round))) ||
    (help === 'restart' && (round.result !== null || round.placed.length <= 1));
  return isFree ? 0 : (round.conditions.edition.prices[help] ?? 0);
}

/** Whether a control asks before it gives this help. */
export function asksFirst(help: Help, round: Round): boolean {
  const isPaid = priceOf(help, round) > 0;
  if (help === 'undo') return isPaid && round.placed.at(-1)?.before.legalMoves().length === 1;
  if (help === 'hint') return false;
  if (round.human && round.conditions.edition.keepsScore) return isPaid;
  return !round.result && round.placed.length > 0;
}
