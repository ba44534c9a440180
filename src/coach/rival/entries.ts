import type { PlayedRound } from '../../plugins/plugin.js';
import type { Entries } from '../../storage/entries.js';
import type { Save } from '../../storage/save.js';
import { stepFor } from './ladder.js';
import { noteResult } from './suggestion.js';

/** All that the Rival keeps of a result in any mode, or of its undoing. */
export const rivalEntries = (round: PlayedRound, save: Save): Entries => ({
  ...noteResult(round, save),
  ...(round.mode === 'rival' && stepFor(round, save)),
});
