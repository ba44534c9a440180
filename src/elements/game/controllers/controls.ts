import { helpRefusalOf, needsConfirmation, priceOfHelp } from '../../../model/helps.js';
import type { Mode } from '../../../model/modes.js';
import type { Help } from '../../../model/prices.js';
import { type Round } from '../../../model/round.js';
import type { RoundControls } from '../layout.js';
import type { GameActions } from './actions.js';
import type { DialogController } from './dialogs.js';

/** What a round's buttons do: the tag's actions, after a confirmation where one is needed. */
export function roundControls(
  round: Round,
  balance: number | null,
  actions: GameActions,
  dialogs: DialogController,
): RoundControls {
  // The prices as they are drawn, whatever the host sets before a press is answered.
  const pricing = round.rules.pricing();
  return {
    help(help: Help) {
      const proceed = (): unknown => actions.help(help, pricing);
      const fee = priceOfHelp(help, round, pricing);
      const isWithinReach = !helpRefusalOf(help, round) && fee <= (balance ?? Infinity);
      if (help !== 'hint' && isWithinReach && needsConfirmation(help, round))
        dialogs.ask({ about: help, fee, proceed });
      else proceed();
    },
    pickOpponent(mode: Mode) {
      if (mode === round.mode) return;
      const proceed = (): unknown => actions.start(mode);
      if (needsConfirmation('restart', round)) dialogs.ask({ about: 'restart', proceed, mode });
      else proceed();
    },
    review: () => void actions.reviewRound(),
    askAgain: () => void actions.askAgain(),
  };
}
