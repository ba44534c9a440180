import type { SavedRound } from '../../model/round.js';
import type { EntryWrite } from '../../storage/entries.js';
import type { Save } from '../../storage/save.js';
import { stepFor } from './ladder.js';
import { noteResult } from './suggestion.js';

/** What the Rival stores of a result in any mode. */
export const rivalEntries = (round: SavedRound, save: Save): EntryWrite[] => [
  ...noteResult(round, save),
  ...(round.mode === 'rival' ? stepFor(round, save) : []),
];
