// The worker's side. It runs from the coach's own file, or bundled alone as a blob.
import { loadSearcher, runJob, type Job, type KernelText, type Outcome } from './job.js';
import type { Searcher } from './searcher.js';

/** The kernel comes first. After it, an id with a job asks for a search, and an id alone cancels one. */
export type Order = { kernel: KernelText } | { id: number; job?: Job };
export type Reply = 'alive' | 'failed' | { id: number; outcome: Outcome };

/** The name that tells the coach's file that it was started as the worker. */
export const WORKER_NAME = 'reversi-coach';
/** How often a busy worker shows that it is alive. */
export const PULSE_MS = 500;

const reply = (message: Reply): void => postMessage(message);

export function serve(): void {
  const jobs = new Map<number, AbortController>();
  let searcher: Promise<Searcher>;

  async function search(id: number, job: Job): Promise<void> {
    const cancel = new AbortController();
    const pulse = setInterval(reply, PULSE_MS, 'alive');
    jobs.set(id, cancel);
    try {
      reply({ id, outcome: await runJob(await searcher, job, cancel.signal) });
    } catch {
      if (!cancel.signal.aborted) reply('failed');
    }
    clearInterval(pulse);
    jobs.delete(id);
  }

  addEventListener('message', ({ data }: MessageEvent<Order>) => {
    if ('kernel' in data) searcher = loadSearcher(data.kernel);
    else if (data.job) void search(data.id, data.job);
    else jobs.get(data.id)?.abort();
  });
}
