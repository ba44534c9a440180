import type { Side, Square } from '../engine/notation.js';
import type { PlayedMove } from '../engine/replay.js';
import type { HelpRefusal } from '../model/helps.js';
import type { LinkError } from '../model/link.js';
import type { Mode } from '../model/modes.js';
import { hasNoHumanMove, type Round } from '../model/round.js';
import type { Screen } from '../model/screens.js';
import type { PaymentEvent } from '../wallet/payments.js';

export type LinkRefusal = LinkError | 'unavailable' | 'busy';

/** Something that happened. The same events feed the status, speech, sound and the host's events. */
export type GameEvent =
  | { type: 'screen'; screen: Screen }
  | { type: 'navigate' }
  | { type: 'start'; round: Round; resumed: boolean; restarted: boolean }
  | { type: 'move'; round: Round; step: PlayedMove; isPersons: boolean }
  | { type: 'pass'; round: Round; side: Side }
  | { type: 'end' | 'hint' | 'askedAgain'; round: Round }
  | { type: 'undo'; round: Round; transcript: string; squares: Square[]; retracted: boolean }
  | { type: 'opponentFailed' | 'hintFailed'; round: Round; cause: string }
  | { type: 'linkRefused'; cause: LinkRefusal }
  | { type: 'illegal'; square: Square; isTaken: boolean }
  | { type: 'unavailable'; obstacle: HelpRefusal }
  | { type: 'modeMissing' | 'modeArrived'; mode: Mode }
  | { type: 'storageFailed' | 'loadFailed' | 'hintAsked' }
  | PaymentEvent;

/** What happened between two readings of the round on screen, in this tab or in another. */
export function eventsBetween(before: Round | null, round: Round, arrival: 'begun' | 'resumed'): GameEvent[] {
  if (before?.id !== round.id) {
    const isNew = hasNoHumanMove(round);
    const restarted = isNew && before?.mode === round.mode && !before.result && before.rules === round.rules;
    return [{ type: 'start', round, resumed: arrival === 'resumed' || !isNew, restarted }];
  }
  let kept = 0;
  while (kept < before.steps.length && before.steps[kept].square === round.steps.at(kept)?.square) kept++;

  const events: GameEvent[] = [];
  if (kept < before.steps.length) {
    const squares = before.steps.slice(kept).map(({ square }) => square);
    events.push({
      type: 'undo',
      round,
      transcript: round.transcript.slice(0, 2 * kept),
      squares,
      retracted: !!before.result,
    });
  }
  for (const step of round.steps.slice(kept)) {
    events.push({ type: 'move', round, step, isPersons: round.placed.includes(step) });
    if (step.passed) events.push({ type: 'pass', round, side: step.passed });
    if (!step.after.turn) events.push({ type: 'end', round });
  }
  if (round.hint && (events.length || !before.hint)) events.push({ type: 'hint', round });
  return events;
}
