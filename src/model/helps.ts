import type { Help, Pricing } from './prices.js';
import { hasNoHumanMove, isLost, type Round } from './round.js';

/** Why a help cannot be had now. */
export type HelpRefusal = 'notOffered' | 'notYourTurn' | 'nothingToUndo' | 'resultStands';

export function isHelpOffered(help: Help, { mode, result, rules }: Round): boolean {
  // A host's opponent may be a person, so there is only the next round.
  if (mode === 'opponent') return help === 'restart' && result !== null;
  return rules.edition.prices[help] !== undefined;
}

export function helpRefusalOf(help: Help, round: Round): HelpRefusal | null {
  if (!isHelpOffered(help, round)) return 'notOffered';
  if (help === 'hint') return round.isPersonsTurn ? null : 'notYourTurn';
  if (help === 'restart') return null;
  if (hasNoHumanMove(round)) return 'nothingToUndo';
  return round.human && round.result && !isLost(round) ? 'resultStands' : null;
}

export const hasOnlyOneMove = ({ position, isPersonsTurn }: Round): boolean =>
  isPersonsTurn && position.legalMoves().length === 1;

/** Whether the rules give this help for nothing, whatever its price. */
export const isHelpFree = (help: Help, round: Round): boolean =>
  !round.counts ||
  !round.human ||
  (help === 'hint' && (round.hint !== null || hasOnlyOneMove(round))) ||
  (help === 'restart' && (round.result !== null || round.placed.length <= 1));

export function priceOfHelp(help: Help, round: Round, pricing: Pricing = round.rules.pricing()): number {
  return isHelpFree(help, round) ? 0 : (pricing.prices?.[help] ?? round.rules.edition.prices[help] ?? 0);
}

/** Whether a control asks before it gives this help. */
export function needsConfirmation(help: Help, round: Round): boolean {
  if (help === 'hint') return false;
  if (help === 'undo') return priceOfHelp(help, round) > 0 && round.placed.at(-1)?.before.legalMoves().length === 1;
  // Also at a price of 0, since the round, or a hint in it, would be lost.
  if (round.human && round.rules.edition.keepsScore) {
    return !isHelpFree(help, round) || (round.counts && !round.result && Object.keys(round.hints).length > 0);
  }
  return !round.result && !hasNoHumanMove(round);
}
