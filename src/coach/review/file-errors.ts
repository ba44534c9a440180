import { quote } from '../../engine/notation.js';
import { GameFileError, MAX_LENGTH, type GameFileErrorCode } from '../../files/index.js';
import type { ReviewText } from './texts.js';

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
} as const satisfies Record<GameFileErrorCode, string>;

/** Why a text or a file gave no game, and where. */
export function explainError(text: ReviewText, error: unknown): string {
  if (!(error instanceof GameFileError)) return text('fileUnreadable');
  const { code, value, game, line = 1, move = 1 } = error;
  const cause = text(CAUSES[code], { value: quote(value), move, limit: MAX_LENGTH / 1e6 });
  return game ? `${text('filePlace', { game, line })} ${cause}` : cause;
}
