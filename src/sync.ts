import type { ReversiGame } from './elements/game/reversi-game.js';
import { asRecord } from './runtime/fields.js';
import { startSync, type SyncOptions } from './sync/scheduler.js';

export type { SyncOptions, SyncStatus } from './sync/scheduler.js';

/**
 * Keeps the game's save and the server's copy in step, and gives a function that stops it. It syncs at once, after
 * play, when `storageKey` changes and when the player returns to the page. The game never waits for it.
 *
 * @example
 * const stop = keepInSync(game, { url: (storageKey) => `/saves/${encodeURIComponent(storageKey)}` });
 */
export function keepInSync(game: ReversiGame, options: SyncOptions): () => void {
  if (asRecord(game).localName !== 'reversi-game') throw new TypeError('keepInSync needs a <reversi-game> element.');
  if (typeof asRecord(options).url !== 'function') {
    throw new TypeError('keepInSync needs the option url: a function from a storage key to an address.');
  }
  return startSync(game, options);
}
