// Tags notice an import as they notice another tab's play.
import { summarizeResultLogs } from '../storage/results.js';
import { isRoundInPlay } from '../storage/rounds.js';
import { mergeSaves, type SharedSave } from '../storage/save.js';
import { NO_EDIT, SaveFile } from '../storage/save-file.js';
import { formatSave, type ParsedSave } from '../storage/save-text.js';
import type { Store } from '../storage/store.js';
import { raiseBalance, storedBalance } from '../wallet/stored-wallet.js';

export interface ImportOptions {
  /** Raises the built-in wallet's balance to the text's, as for a restored backup. It never lowers it. */
  coins?: boolean;
}

export async function exportSave(store: Store, storageKey: string): Promise<string> {
  const file = new SaveFile(store, storageKey);
  const [coins] = await Promise.all([storedBalance(store), file.update(NO_EDIT)]);
  return formatSave(file.latest, coins);
}

/** How many rounds `after` has that `before` lacks: finished ones, and those in play. */
function roundsGained(before: SharedSave, after: SharedSave): number {
  const [old, merged] = [before, after].map(({ rounds, history: { logs } }) => {
    const { outcomes, counts } = summarizeResultLogs(logs);
    const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
    const ids = new Set([...outcomes.keys(), ...rounds.filter(isRoundInPlay).map(({ id }) => id)]);
    return { ids, unlisted: total - outcomes.size };
  });
  const listed = [...merged.ids].filter((id) => !old.ids.has(id)).length;
  return Math.max(listed + merged.unlisted - old.unlisted, 0);
}

/** Resolves to the number of rounds that came in. */
export async function importSave(
  store: Store,
  storageKey: string,
  theirs: ParsedSave,
  options?: ImportOptions,
): Promise<number> {
  let rounds = 0;
  await new SaveFile(store, storageKey).update((save) => {
    const merged = mergeSaves(save, theirs);
    rounds = roundsGained(save, merged);
    Object.assign(save, merged);
    return true;
  });
  if (options?.coins === true) await raiseBalance(store, theirs.coins);
  return rounds;
}
