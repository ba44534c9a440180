import type { Square } from '../../engine/notation.js';
import { AiClient } from './client.js';
import type { Question, Thinker } from './thinker.js';

interface Share {
  client: AiClient;
  users: Set<SharedThinker>;
}

/** By the address of the host's copy of the worker, if it has one. */
const shares = new Map<string | undefined, Share>();

/** One tag's use of the page's worker, which runs from the first question until the last tag leaves. */
export class SharedThinker implements Thinker {
  readonly #workerUrl: () => string | undefined;

  constructor(workerUrl: () => string | undefined) {
    this.#workerUrl = workerUrl;
  }

  think(question: Question, signal: AbortSignal): Promise<Square> {
    const url = this.#workerUrl();
    const share = shares.get(url) ?? { client: new AiClient(url), users: new Set() };
    if (!share.users.has(this)) this.leave();
    share.users.add(this);
    shares.set(url, share);
    return share.client.think(question, signal);
  }

  /** A later question joins again. */
  leave(): void {
    for (const [url, { client, users }] of shares) {
      users.delete(this);
      if (users.size) continue;
      client.dispose();
      shares.delete(url);
    }
  }
}
