import type { Steps } from '../../files/read.js';
import { nextTask } from '../../runtime/slices.js';

/** Far enough below a long task's 50 ms to leave room for a slow step and a collection of garbage. */
const SLICE_MS = 8;

/** Runs the steps with pauses for the page. It rejects once `signal` aborts. */
export async function runInSlices<Outcome>(
  steps: Steps<Outcome>,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Outcome> {
  for (;;) {
    await nextTask();
    signal.throwIfAborted();
    const deadline = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && performance.now() < deadline) step = steps.next();
    if (step.done) return step.value;
    onProgress(step.value);
  }
}
