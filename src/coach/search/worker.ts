// The worker's side. It is bundled alone, and runs from its file or a blob.
import { loadSearcher, runSearchJob, type Base64Kernel, type SearchJob, type SearchJobResult } from './job.js';
import type { Searcher } from './searcher.js';

/** The kernel comes first. After it, an id with a job asks for a search, and an id alone cancels one. */
export type WorkerMessage = { kernel: Base64Kernel } | { id: number; job?: SearchJob };

/** It has no outcome if the search failed, and the page then replaces the worker. */
export interface WorkerReply {
  outcome?: SearchJobResult;
}

/** A search may take minutes, so a busy worker shows this often that it is alive. */
const HEARTBEAT_MS = 500;

export function serveSearchJobs(): void {
  const jobs = new Map<number, AbortController>();
  let searcher: Promise<Searcher>;

  async function search(id: number, job: SearchJob): Promise<void> {
    const cancel = new AbortController();
    const heartbeat = setInterval(() => postMessage('alive'), HEARTBEAT_MS);
    jobs.set(id, cancel);
    try {
      postMessage({ id, outcome: await runSearchJob(await searcher, job, cancel.signal) });
    } catch {
      if (!cancel.signal.aborted) postMessage({ id });
    }
    clearInterval(heartbeat);
    jobs.delete(id);
  }

  addEventListener('message', ({ data }: MessageEvent<WorkerMessage>) => {
    if ('kernel' in data) searcher = loadSearcher(data.kernel);
    else if (data.job) void search(data.id, data.job);
    else jobs.get(data.id)?.abort();
  });
}
