import { isOutdatedFormat, migrateDatabase } from './migration.js';
import type { StoreWrites } from './store.js';

const NAME = 'reversi-elements';
const TABLE = 'saves';
/** Some browsers never answer a request to open. Long, because giving up on a slow one hides the player's saves. */
const OPEN_LIMIT_MS = 10_000;
/** A frozen tab can hold the table, and a lost connection may never say so. */
const TURN_LIMIT_MS = 2000;
const ATTEMPTS = 3;

/** Takes the values that were read, and gives what to write. */
type Transaction = (stored: Map<string, unknown>) => StoreWrites | undefined;

function open(factory: IDBFactory, version?: number): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = factory.open(NAME, version);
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
        resolve(open(factory, connection.version + 1));
      }
    };
  });
}

/** Resolves to whether the database was migrated first, which happens in the same transaction. */
function run(connection: IDBDatabase, keys: string[], work: Transaction): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const transaction = connection.transaction(TABLE, 'readwrite');
    const table = transaction.objectStore(TABLE);
    const reads = keys.map((key) => table.get(key));
    const last = reads.at(-1) ?? table.count();
    const timer = setTimeout(giveUp, TURN_LIMIT_MS);
    let migrated: StoreWrites | undefined;

    function giveUp(): void {
      clearTimeout(timer);
      // If its turn does come, it does nothing.
      last.onsuccess = null;
      reject(new Error());
    }

    function write(migrate?: () => StoreWrites): void {
      try {
        migrated = migrate?.();
        const read = keys.map((key, index): [string, unknown] => [key, reads[index].result]);
        // `work` gets all that was migrated, to play on from if it cannot be written.
        const stored = new Map([...read, ...Object.entries(migrated ?? {})]);
        for (const [key, value] of Object.entries({ ...migrated, ...work(stored) })) {
          if (value === undefined) table.delete(key);
          else table.put(value, key);
        }
      } catch {
        giveUp();
        transaction.abort();
      }
    }

    transaction.oncomplete = () => resolve(!!migrated);
    transaction.onabort = giveUp;
    last.onsuccess = () => {
      clearTimeout(timer);
      if (!reads.some(({ result }) => isOutdatedFormat(result))) {
        write();
        return;
      }
      const [allKeys, all] = [table.getAllKeys(), table.getAll()];
      const everything = (): Map<unknown, unknown> => new Map(allKeys.result.map((key, at) => [key, all.result[at]]));
      all.onsuccess = () => write(() => migrateDatabase(everything()));
    };
  });
}

/** The one table in IndexedDB, through a connection that is opened again when it is lost. */
export class Database {
  /** Whether the latest transaction failed, which may have taken seconds. */
  isDown = false;

  readonly #factory: () => IDBFactory;
  readonly #onMigrated: () => void;
  #connection?: IDBDatabase;

  constructor(factory: () => IDBFactory, onMigrated: () => void) {
    this.#factory = factory;
    this.#onMigrated = onMigrated;
  }

  /** Reads `keys` and writes what `work` gives, whole or not at all. Resolves to whether it did. */
  async transact(keys: string[], work: Transaction): Promise<boolean> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        this.#connection ??= await open(this.#factory());
        if (await run(this.#connection, keys, work)) this.#onMigrated();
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
