import type { Help, Pricing } from './prices.js';
import { isLost, isUntouched, type Round } from './round.js';

/** Why a help cannot be had now. */
export type HelpRefusal = 'notOffered' | 'notYourTurn' | 'nothingToUndo' | 'resultStands';

export function isOffered(help: Help, { mode, result, rules }: Round): boolean {
  // A host's opponent may be a person, so there is only the next round.
  if (mode === 'opponent') return help === 'restart' && result !== null;
  return rules.edition.prices[help] !== undefined;
}

export function helpRefusalOf(help: Help, round: Round): HelpRefusal | null {
  if (!isOffered(help, round)) return 'notOffered';
  if (help === 'hint') return round.isPersonsTurn ? null : 'notYourTurn';
  if (help === 'restart') return null;
  if (isUntouched(round)) return 'nothingToUndo';
  return round.human && round.result && !isLost(round) ? 'resultStands' : null;
}

export const hasOneMove = ({ position, isPersonsTurn }: Round): boolean =>
  isPersonsTurn && position.legalMoves().length === 1;

/** Whether the rules give this help for nothing, whatever its price. */
export const isFree = (help: Help, round: Round): boolean =>
  !round.counts ||
  !round.human ||
  (help === 'hint' && (round.hint !== null || hasOneMove(round))) ||
  (help === 'restart' && (round.result !== null || round.placed.length <= 1));

export function priceOf(help: Help, round: Round, pricing: Pricing = round.rules.pricing()): number {
  return isFree(help, round) ? 0 : (pricing.prices?.[help] ?? round.rules.edition.prices[help] ?? 0);
}

/** Whether a control asks before it gives this help. */
export function asksFirst(help: Help, round: Round): boolean {
  if (help === 'hint') return false;
  if (help === 'undo') return priceOf(help, round) > 0 && round.placed.at(-1)?.before.legalMoves().length === 1;
  // Also at a price of 0, since the round, or a hint in it, would be lost.
  if (round.human && round.rules.edition.keepsScore) {
    return !isFree(help, round) || (round.counts && !round.result && Object.keys(round.hints).length > 0);
  }
  return !round.result && !isUntouched(round);
}
