import type { Square } from '../../engine/notation.js';
import { createLevelsClient, type LevelsWorkerClient } from './client.js';
import type { MoveSearch, SearchRequest } from './move-search.js';

interface SharedClient {
  client: LevelsWorkerClient;
  users: Set<SharedSearch>;
}

/** By the address of the host's copy of the worker, if it has one. */
const clients = new Map<string | undefined, SharedClient>();

/** One tag's use of the page's worker, which runs from the first search until the last tag leaves. */
export class SharedSearch implements MoveSearch {
  readonly #workerUrl: () => string | undefined;

  constructor(workerUrl: () => string | undefined) {
    this.#workerUrl = workerUrl;
  }

  async findMove(request: SearchRequest, signal: AbortSignal): Promise<Square> {
    const url = this.#workerUrl();
    const shared = clients.get(url) ?? { client: createLevelsClient(url), users: new Set() };
    if (!shared.users.has(this)) this.leave();
    shared.users.add(this);
    clients.set(url, shared);
    return (await shared.client.run(request, signal)).move;
  }

  /** A later search joins again. */
  leave(): void {
    for (const [url, { client, users }] of clients) {
      users.delete(this);
      if (users.size) continue;
      client.stop();
      clients.delete(url);
    }
  }
}
