// Progress out of a store and into it. Tags hear of an import as they hear of another tab's play.
import { SaveFile } from '../storage/save-file.js';
import { formatSave, mergeSave, type SaveText } from '../storage/save-text.js';
import type { Store } from '../storage/store.js';
import { raiseBalance, storedBalance } from '../wallet/stored-wallet.js';

export interface ImportOptions {
  /** Raises the built-in wallet's balance to the text's, as for a restored backup. It never lowers it. */
  coins?: boolean;
}

export async function exportSave(store: Store, storageKey: string): Promise<string> {
  const coins = await storedBalance(store);
  let text = '';
  // Written too, since this may be the first sight of what an installed copy of the first release has played.
  await new SaveFile(store, storageKey).update((save) => {
    text = formatSave(save, coins);
    return true;
  });
  return text;
}

export async function importSave(
  store: Store,
  storageKey: string,
  theirs: SaveText,
  options?: ImportOptions,
): Promise<void> {
  await new SaveFile(store, storageKey).update((save) => {
    mergeSave(save, theirs);
    return true;
  });
  if (options?.coins === true) await raiseBalance(store, theirs.coins);
}
