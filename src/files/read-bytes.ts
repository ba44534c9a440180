import { decodeText } from './decode.js';
import { GameFileError, MAX_FILE_LENGTH } from './error.js';
import { isWthor, readWthor } from './formats/wthor.js';
import type { GameList } from './game.js';
import type { ReadSteps } from './read.js';
import { readGamesFromText } from './read-text.js';

/** Reads a file in small steps. It needs the encoding detector, so a page should `import()` it when a file is chosen. */
export function* readGamesFromBytes(bytes: Uint8Array): ReadSteps<GameList> {
  if (bytes.length > MAX_FILE_LENGTH) throw new GameFileError('too-large');
  if (isWthor(bytes)) return yield* readWthor(bytes);
  let text;
  try {
    text = yield* decodeText(bytes);
  } catch {
    throw new GameFileError('no-game');
  }
  return yield* readGamesFromText(text);
}
