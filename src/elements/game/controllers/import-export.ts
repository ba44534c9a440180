import { exportSave, importSave, type ImportOptions } from '../../../match/import-export.js';
import { TaskQueue } from '../../../runtime/queue.js';
import { browserStore } from '../../../storage/browser-store.js';
import { parseSave, type ParsedSave } from '../../../storage/save-text.js';
import { emit, reportError } from '../../shared/events.js';
import type { SessionController } from './session-controller.js';

/** Exports and imports, in the order called. They work on a tag that is not on a page, too. */
export class ImportExportController {
  readonly #host: Element;
  readonly #sessions: SessionController;
  readonly #storageKey: () => string;
  readonly #queue = new TaskQueue();

  constructor(host: Element, sessions: SessionController, storageKey: () => string) {
    this.#host = host;
    this.#sessions = sessions;
    this.#storageKey = storageKey;
  }

  export(): Promise<string> {
    const storageKey = this.#storageKey();
    return this.#queue.run(() => exportSave(browserStore, storageKey));
  }

  async import(text: unknown, options?: ImportOptions): Promise<boolean> {
    const storageKey = this.#storageKey();
    const theirs = this.#parse(text);
    if (!theirs) return false;
    const rounds = await this.#queue.run(() => importSave(browserStore, storageKey, theirs, options));
    if (this.#host.isConnected) await this.#sessions.run(({ stack }) => stack.catchUp());
    emit(this.#host, 'reversi-import', { storageKey, rounds });
    return true;
  }

  #parse(text: unknown): ParsedSave | undefined {
    try {
      return parseSave(text);
    } catch (error) {
      reportError(this.#host, 'bad-save', `The save was not imported. ${(error as Error).message}`);
      return undefined;
    }
  }
}
