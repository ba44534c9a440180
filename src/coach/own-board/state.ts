// The board's state, as the stack of screens and the save keep it.
import type { Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import type { ReviewedGame } from '../../plugins/coach-contract.js';
import type { PluginWrite } from '../../plugins/plugin.js';
import { asRecord } from '../../runtime/fields.js';
import { getPluginEntry } from '../../storage/queries.js';
import type { Save } from '../../storage/save.js';
import { deserializeGame } from '../review/screen/state.js';
import type { PositionDraft } from './draft.js';
import { VariationExplorer } from './explorer.js';

/** A page over the board itself. */
export type OwnBoardPageState = { name: 'setup'; draft?: PositionDraft } | { name: 'play' | 'share' };

/** `human`, `mode` and `level` are what Play from here offers first. Without a game or a text, the saved board opens. */
export interface OwnBoardState extends ReviewedGame {
  /** The moves to the position on show, which need not be in the game. Absent, its main line. */
  path?: Square[];
  page?: OwnBoardPageState;
}

/** What is there on the next visit. */
export interface SavedBoard extends Pick<OwnBoardState, 'game' | 'path'> {
  hidesScores?: boolean;
}

const ENTRY = 'own-board';

export function readSavedBoard(save: Save): SavedBoard {
  try {
    return asRecord(JSON.parse(getPluginEntry(save, ENTRY) as string));
  } catch {
    return {};
  }
}

/** It is stored as text, since variations may nest deeper than an entry can. */
export function saveBoard(save: Save, board: SavedBoard): PluginWrite | undefined {
  const value = JSON.stringify(board);
  return value === getPluginEntry(save, ENTRY) ? undefined : { entries: [{ id: ENTRY, value }] };
}

/** What is no legal game opens as the usual start. */
export function openExplorer(state: OwnBoardState, saved: SavedBoard): VariationExplorer {
  const { game, path } = state.game ? state : saved;
  const explorer = new VariationExplorer(deserializeGame(game) ?? { start: Position.start, moves: [] });
  if (!Array.isArray(path)) return explorer;
  // A game that is explored again from its review has the lines that were tried last time.
  const earlier = deserializeGame(saved.game);
  if (earlier) explorer.merge(earlier);
  explorer.follow(path);
  return explorer;
}
