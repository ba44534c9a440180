export type Fetch = (url: string | URL, init: RequestInit) => Promise<Response>;

export interface DownloadedSave {
  /** Empty if the server has no copy. */
  text: string;
  etag: string | null;
}

interface Reply extends DownloadedSave {
  status: number;
  ok: boolean;
}

/** One account's save on the host's server. */
export class ServerCopy {
  readonly #url: string | URL;
  readonly #fetch: Fetch;
  readonly #timeoutMs: number;
  readonly #signal: AbortSignal;

  constructor(url: string | URL, fetch: Fetch, timeoutMs: number, signal: AbortSignal) {
    this.#url = url;
    // The browser's fetch throws if it is called as another object's method.
    this.#fetch = (...request): Promise<Response> => fetch(...request);
    this.#timeoutMs = timeoutMs;
    this.#signal = signal;
  }

  async download(): Promise<DownloadedSave> {
    const reply = await this.#request({ method: 'GET' });
    if (reply.status === 404) return { text: '', etag: null };
    if (!reply.ok) throw this.#error('GET', `answered ${reply.status}`);
    return reply;
  }

  /** Replaces the copy that was downloaded. Resolves to false if another device has changed it since. */
  async upload(body: string, replaced: DownloadedSave): Promise<boolean> {
    for (const headers of this.#preconditions(replaced)) {
      const { status, ok } = await this.#request({ method: 'PUT', headers, body });
      if (ok) return true;
      if (status !== 412) throw this.#error('PUT', `answered ${status}`);
    }
    return false;
  }

  /**
   * A proxy that compresses turns the ETag `"7"` into `W/"7"`, which its server does not match. Other servers make
   * weak ETags themselves and expect them back unchanged. So a weak ETag is tried in both forms.
   */
  #preconditions({ text, etag }: DownloadedSave): Record<string, string>[] {
    if (etag) return [...new Set([etag.replace(/^W\//, ''), etag])].map((tag) => ({ 'If-Match': tag }));
    if (!text) return [{ 'If-None-Match': '*' }];
    throw this.#error('GET', 'gave no ETag (another origin must list it in Access-Control-Expose-Headers)');
  }

  async #request(init: RequestInit & { method: string }): Promise<Reply> {
    const request = new AbortController();
    const cancel = (): void => request.abort();
    const send = async (): Promise<Reply> => {
      const response = await this.#fetch(this.#url, { ...init, cache: 'no-store', signal: request.signal });
      const { status, ok, headers } = response;
      return { status, ok, etag: headers.get('ETag'), text: await response.text() };
    };
    this.#signal.throwIfAborted();
    this.#signal.addEventListener('abort', cancel);
    const timer = setTimeout(cancel, this.#timeoutMs);
    // A host's own fetch may ignore the signal.
    const aborted = new Promise<never>((_, reject) => request.signal.addEventListener('abort', reject));
    try {
      return await Promise.race([send(), aborted]);
    } catch (cause) {
      throw this.#error(init.method, request.signal.aborted ? 'timed out' : `failed (${String(cause)})`);
    } finally {
      clearTimeout(timer);
      this.#signal.removeEventListener('abort', cancel);
    }
  }

  #error(method: string, problem: string): Error {
    return new Error(`${method} ${String(this.#url)} ${problem}.`);
  }
}
