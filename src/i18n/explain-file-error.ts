import { quote } from '../engine/notation.js';
import { GameFileError, MAX_LENGTH, type GameFileErrorCode } from '../files/error.js';
import type { FILE_ERROR_TEXTS } from './en/file-errors.js';
import type { Translate } from './text.js';

const CAUSES = {
  'no-game': 'fileNoGame',
  'too-large': 'fileTooLarge',
  'bad-move': 'fileBadMove',
  'illegal-move': 'fileIllegalMove',
  'bad-position': 'fileBadPosition',
  'no-turn': 'fileNoTurn',
  'board-size': 'fileBoardSize',
  'other-game': 'fileOtherGame',
  unclosed: 'fileUnclosed',
  damaged: 'fileDamaged',
} as const satisfies Record<GameFileErrorCode, string>;

/** Why a text or a file gave no game, and where. */
export function explainFileError(text: Translate<typeof FILE_ERROR_TEXTS>, error: unknown): string {
  if (!(error instanceof GameFileError)) return text('fileUnreadable');
  const { code, value, game, line, move = 1 } = error;
  const cause = text(CAUSES[code], { value: quote(value), move, limit: MAX_LENGTH / 1e6 });
  if (!game) return cause;
  return `${line ? text('filePlace', { game, line }) : text('filePlaceGame', { game })} ${cause}`;
}
