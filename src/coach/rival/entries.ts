import type { SavedRound } from '../../model/round.js';
import type { EntryWrite } from '../../storage/entries.js';
import type { Save } from '../../storage/save.js';
import { ladderWritesForResult } from './ladder.js';
import { recordOneSidedness } from './suggestion.js';

/** What the Rival stores of a result in any mode. */
export const rivalWritesForResult = (round: SavedRound, save: Save): EntryWrite[] => [
  ...recordOneSidedness(round, save),
  ...(round.mode === 'rival' ? ladderWritesForResult(round, save) : []),
];
