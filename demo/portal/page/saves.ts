import type { ReversiGame } from '../../reversi.js';
import { call } from './api.js';

/** Merges the server's copy and uploads the outcome. Refused, because another browser came between, it starts again. */
async function exchange(game: ReversiGame): Promise<void> {
  const { text, version } = (await call('download')).answer;
  // A copy that cannot be read may be of a newer release, and must not be overwritten.
  if (text && !(await game.importSave(text))) return;
  const merged = await game.exportSave();
  if (merged !== text && !(await call('upload', { text: merged, version })).answer) await exchange(game);
}

/** Keeps the account's progress alike in every browser. The game never waits for it. */
export function followAccount(game: ReversiGame): void {
  const sync = (): void => {
    navigator.locks
      .request('sync', () => exchange(game))
      .catch((error: unknown) => console.warn('Not synced yet.', error));
  };
  game.addEventListener('reversi-save', sync);
  document.addEventListener('visibilitychange', sync);
  addEventListener('online', sync);
  sync();
}
