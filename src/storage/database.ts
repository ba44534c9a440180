const NAME = 'reversi-elements';
const TABLE = 'saves';
/** Some browsers never answer a request to open. Long, because giving up on a slow one hides the player's saves. */
const OPEN_LIMIT_MS = 10_000;
/** A frozen tab can hold the table, and a lost connection may never say so. */
const TURN_LIMIT_MS = 2000;
const ATTEMPTS = 3;

/** Takes the values that were read, and gives the keys and values to write. */
export type Work = (values: unknown[]) => Iterable<[string, unknown]>;

function open(version?: number): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, version);
    const timer = setTimeout(() => reject(new DOMException('', 'TimeoutError')), OPEN_LIMIT_MS);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    request.onerror = (event) => {
      clearTimeout(timer);
      event.preventDefault();
      reject(new Error());
    };
    request.onsuccess = () => {
      clearTimeout(timer);
      const connection = request.result;
      // Site data is being cleared. The next transaction fails, and opens afresh.
      connection.onversionchange = () => connection.close();
      if (connection.objectStoreNames.contains(TABLE)) {
        resolve(connection);
      } else {
        // Only an upgrade can add the table to a database that something else made without it.
        connection.close();
        resolve(open(connection.version + 1));
      }
    };
  });
}

function run(connection: IDBDatabase, keys: string[], work: Work): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const transaction = connection.transaction(TABLE, 'readwrite');
    const table = transaction.objectStore(TABLE);
    const reads = keys.map((key) => table.get(key));
    const last = reads.at(-1) ?? table.count();
    const timer = setTimeout(giveUp, TURN_LIMIT_MS);
    function giveUp(): void {
      clearTimeout(timer);
      // If its turn does come, it does nothing.
      last.onsuccess = null;
      reject(new Error());
    }
    transaction.oncomplete = resolve;
    transaction.onabort = giveUp;
    last.onsuccess = () => {
      clearTimeout(timer);
      try {
        for (const [key, value] of work(reads.map(({ result }) => result as unknown))) table.put(value, key);
      } catch {
        giveUp();
        transaction.abort();
      }
    };
  });
}

/** The one table in IndexedDB, through a connection that is opened again when it is lost. */
export class Database {
  /** Whether the latest transaction came to nothing, which may have taken seconds. */
  isDown = false;

  #connection?: IDBDatabase;

  /** Reads `keys` and writes what `work` gives, whole or not at all. Resolves to whether it did. */
  async transact(keys: string[], work: Work): Promise<boolean> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        this.#connection ??= await open();
        await run(this.#connection, keys, work);
        this.isDown = false;
        return true;
      } catch (error) {
        this.#connection?.close();
        this.#connection = undefined;
        if (error instanceof DOMException && error.name === 'TimeoutError') break;
      }
    }
    this.isDown = true;
    return false;
  }
}
