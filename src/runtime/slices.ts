const SLICE_MS = 4;

/** A message, not a timer: browsers space timers by 4 ms, and by a second in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = (): void => {
      // An open port would keep Node running.
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Spreads work over short tasks of its own. `beforeSlice` gets the latest step's value, and may throw to stop. */
export async function runInTimeSlices<Result, Progress = void>(
  steps: Iterator<Progress, Result, void>,
  beforeSlice?: (progress?: Progress) => void,
): Promise<Result> {
  let progress: Progress | undefined;
  for (;;) {
    await nextTask();
    beforeSlice?.(progress);
    const end = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
      progress = step.value;
    } while (performance.now() < end);
  }
}

/** Does the same work at once. */
export function runToCompletion<Result>(steps: Iterator<unknown, Result, void>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
