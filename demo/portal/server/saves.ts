import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';

/** In bytes: the most that `importSave` takes. */
export const SAVE_LIMIT = 50_000_000;

export interface Reply {
  status: number;
  type?: string;
  etag?: string;
  body?: string;
}

/** Any version will do, so that a new release of the game needs no change here. */
function isSave(text: string): boolean {
  try {
    const { format, version } = JSON.parse(text) as Record<string, unknown>;
    return format === 'reversi-elements-save' && Number.isInteger(version);
  } catch {
    return false;
  }
}

/** One account's save, as `keepInSync` asks for it. */
export class StoredSave {
  #stored?: { body: string; etag: string };

  get(): Reply {
    return this.#stored ? { status: 200, ...this.#stored } : { status: 404 };
  }

  /** Takes an upload only from a browser that has merged the latest copy. In a database, this is one transaction. */
  put(body: string, headers: IncomingHttpHeaders): Reply {
    if (!isSave(body)) return { status: 400, body: 'That is not a text from exportSave.' };
    const isLatest = this.#stored ? headers['if-match'] === this.#stored.etag : headers['if-none-match'] === '*';
    if (!isLatest) return { status: 412 };
    this.#stored = { body, etag: `"${createHash('sha256').update(body).digest('hex')}"` };
    return { status: 204 };
  }
}
