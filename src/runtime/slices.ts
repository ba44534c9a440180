const SLICE_MS = 6;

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

/** Spreads work over short tasks of its own. */
export async function inSlices<Result>(steps: Iterator<void, Result, void>): Promise<Result> {
  for (;;) {
    await nextTask();
    const end = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
  }
}
