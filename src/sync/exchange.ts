import type { ReversiGame } from '../elements/game/reversi-game.js';
import type { ServerCopy } from './server-copy.js';

/** How often an upload may lose a race with another device before that counts as a failure. */
const ATTEMPTS = 4;

/** Each device has its own balance, so a difference in `coins` alone is no reason to upload. */
const withoutCoins = (save: string): string => JSON.stringify({ ...(JSON.parse(save) as object), coins: 0 });

/**
 * Imports the server's copy, and uploads the result if it differs. `checkCurrent` throws once the game's storage key
 * is no longer the copy's, so that one account's play never reaches another's.
 */
export async function syncOnce(game: ReversiGame, copy: ServerCopy, checkCurrent: () => void): Promise<void> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const theirs = await copy.download();
    checkCurrent();
    if (theirs.text && !(await game.importSave(theirs.text))) {
      throw new Error('The server’s copy is no save, or is of a newer release. It was left as it is.');
    }
    checkCurrent();
    const ours = await game.exportSave();
    checkCurrent();
    if (theirs.text && withoutCoins(theirs.text) === withoutCoins(ours)) return;
    if (await copy.upload(ours, theirs)) return;
  }
  throw new Error(`The server answered 412 to ${ATTEMPTS} uploads in a row. Does it match If-Match with its ETag?`);
}
