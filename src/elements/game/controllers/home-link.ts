import { hasNoHumanMove, type Round } from '../../../model/round.js';
import { emit } from '../../shared/events.js';
import type { DialogController } from './dialogs.js';

function isDroppedByLeaving(round: Round): boolean {
  const isUnsavedGame = !round.rules.edition.keepsScore || round.mode === 'opponent';
  return isUnsavedGame && !round.result && !hasNoHumanMove(round);
}

/** The house is a link that a host may route itself. It asks before it drops a game that is not saved. */
export function onHomeClick(event: MouseEvent, host: Element, round: Round | null, dialogs: DialogController): void {
  const { href } = event.currentTarget as HTMLAnchorElement;
  const mayLeave = (): boolean => emit(host, 'reversi-home', null, { cancelable: true });
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (round && isDroppedByLeaving(round) && !opensElsewhere) {
    event.preventDefault();
    dialogs.ask({ about: 'leave', proceed: () => mayLeave() && host.ownerDocument.location.assign(href) });
  } else if (!mayLeave()) event.preventDefault();
}
