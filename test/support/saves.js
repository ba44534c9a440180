/** A save that holds one round for each mode named. */
export function saveOf(transcripts, human = 'black') {
  const round = ([mode, transcript]) => [mode, { id: crypto.randomUUID(), seed: 1, human, transcript }];
  return { version: 1, rounds: Object.fromEntries(Object.entries(transcripts).map(round)) };
}

/** Runs in a page. Writes `entries` into the game's database, and resolves to all that it holds. */
export function database(entries) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open('reversi-elements');
    request.onupgradeneeded = () => request.result.createObjectStore('saves');
    request.onsuccess = () => {
      const transaction = request.result.transaction('saves', 'readwrite');
      const table = transaction.objectStore('saves');
      for (const [key, value] of Object.entries(entries)) table.put(value, key);
      const [keys, values] = [table.getAllKeys(), table.getAll()];
      transaction.onabort = reject;
      transaction.oncomplete = () =>
        resolve(Object.fromEntries(keys.result.map((key, at) => [key, values.result[at]])));
      request.result.close();
    };
  });
}
