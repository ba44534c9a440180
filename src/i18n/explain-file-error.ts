import { quoteForError } from '../engine/notation.js';
import { GameFileError, MAX_FILE_LENGTH, MAX_GAMES, MAX_NESTING, type GameFileErrorCode } from '../files/error.js';
import type { FILE_ERROR_TEXTS } from './en/file-errors.js';
import type { Translate } from './text.js';

const CAUSES = {
  'no-game': 'fileNoGame',
  'too-large': 'fileTooLarge',
  'too-many': 'fileTooMany',
  'too-deep': 'fileTooDeep',
  'no-moves': 'fileNoMoves',
  'bad-mark': 'fileBadMark',
  'wrong-turn': 'fileWrongTurn',
  unopened: 'fileUnopened',
  'bad-move': 'fileBadMove',
  'illegal-move': 'fileIllegalMove',
  'bad-position': 'fileBadPosition',
  'no-turn': 'fileNoTurn',
  'board-size': 'fileBoardSize',
  'other-game': 'fileOtherGame',
  unclosed: 'fileUnclosed',
  damaged: 'fileDamaged',
} as const satisfies Record<GameFileErrorCode, string>;

const LIMITS: Partial<Record<GameFileErrorCode, number>> = {
  'too-large': MAX_FILE_LENGTH / 1e6,
  'too-many': MAX_GAMES,
  'too-deep': MAX_NESTING,
};

/** The cause alone. It may begin with a small letter, since it follows the place. */
export const explainFileCause = (
  text: Translate<typeof FILE_ERROR_TEXTS>,
  { code, value, move = 1 }: GameFileError,
): string => text(CAUSES[code], { value: quoteForError(value), move, limit: LIMITS[code] ?? 0 });

/** Why a text or a file gave no game, and where. */
export function explainFileError(text: Translate<typeof FILE_ERROR_TEXTS>, error: unknown): string {
  if (!(error instanceof GameFileError)) return text('fileUnreadable');
  const { game, line } = error;
  const cause = explainFileCause(text, error);
  if (!game) return cause;
  return `${line ? text('filePlace', { game, line }) : text('filePlaceGame', { game })} ${cause}`;
}
