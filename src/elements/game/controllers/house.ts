import { asksFirst } from '../../../model/helps.js';
import type { Round } from '../../../model/round.js';
import { emit } from '../../shared/events.js';
import type { Dialogs } from './dialogs.js';

/** The house is a link that a host may route itself. Where rounds are not kept, it asks before it drops one. */
export function pressHouse(event: MouseEvent, host: Element, round: Round | null, dialogs: Dialogs): void {
  const { href } = event.currentTarget as HTMLAnchorElement;
  const mayLeave = (): boolean => emit(host, 'reversi-home', null, { cancelable: true });
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  const dropsRound = round && !round.conditions.edition.keepsScore && asksFirst('restart', round);
  if (dropsRound && !opensElsewhere) {
    event.preventDefault();
    dialogs.ask({ about: 'leave', proceed: () => mayLeave() && host.ownerDocument.location.assign(href) });
  } else if (!mayLeave()) event.preventDefault();
}
